"""Whole games by taps, at phone size, on an origin that is no secure context."""

import re

from playwright.sync_api import expect

from tests.support.api import NAMES, Seat
from tests.support.phones import SMALL, TV, play_until

LONG_NAMES = [
    "Přemysl Žluťoučký ml",
    "WWWWWWWWWWWWWWWWWWWW",
    "<b>Jo</b> & <i>Jo</i",
    "Bohuslava Nejedlíkov",
    "Květoslav Šťastný st",
    "Drahomíra Řeháčková ",
    "Maximilián Wolfgangs",
    "Anastázie Hvězdářová",
    "Svatopluk Čtvrtníček",
    "Oldřiška Ďáblíčkovaa",
]
LOWEST_EDGE = """Math.max(...[...document.querySelectorAll(".play, .side > *, .dock")]
    .map((each) => each.getBoundingClientRect().bottom))"""


def inspector(*checks):
    """Runs these checks the first time that each phase asks a question."""
    seen = set()

    def look(phone, phase):
        if phase not in seen:
            seen.add(phase)
            for check in checks:
                getattr(phone, check)()

    look.seen = seen
    return look


def test_five_phones_and_a_shared_screen_play_a_game_and_a_rematch(server, phones):
    ada, *others = [phones(server) for _ in range(5)]
    ada.open("/").check_access()
    assert ada.page.evaluate("isSecureContext") is False
    code = ada.host("Ada")
    screen = phones(server, size=TV).open(f"/t/{code}/screen")
    expect(screen(".qr svg")).to_be_visible()
    for phone, name in zip(others, NAMES[1:], strict=False):
        phone.join(code, name)
    expect(screen(".roster .name")).to_have_text(NAMES[:5])
    ada.check_access()
    screen.check_access()
    ada.start()

    everyone = [ada, *others]
    cards = [phone.role_card() for phone in everyone]
    spies = [seat for seat, card in enumerate(cards) if "Your role: Spy" in card]
    assert len(spies) == 2
    assert f"Spies you know: {NAMES[spies[1]]}" in cards[spies[0]]
    assert all("Your goal" in card for card in cards)

    look = inspector("check_access", "check_fit")
    play_until([*everyone, screen], look=look, sabotage=True)
    assert look.seen == {"briefing", "proposal", "vote", "mission"}
    for phone in (ada, others[-1], screen):
        expect(phone(".ending")).to_contain_text("Three missions failed.")
        expect(phone(".seat.spies .name")).to_have_text([NAMES[seat] for seat in spies])
        expect(phone(".history tbody td")).to_have_count(15)
    expect(ada(".mission.lost")).to_have_count(3)
    ada.check_access()
    screen.check_access()

    ada.button("Play again").click()
    scores = [f"★ {int(seat in spies)}/1" for seat in range(5)]
    for phone in (others[0], screen):
        expect(phone(".roster .score")).to_have_text(scores)
    ada.tab("rules")("#setup-more > summary").click()
    ada.page.get_by_label("Isolated spies").check()
    expect(others[0]("#in_force")).to_contain_text("do not learn who the other spies are")


def test_ten_long_names_in_czech_at_320_px_with_every_module(server, phones):
    names = [name.strip() for name in LONG_NAMES]
    host, guest = (phones(server, size=SMALL, language="cs") for _ in range(2))
    code = host.host(names[0])
    guest.join(code, names[1])
    for name in names[2:]:
        guest.add_player(name)
    host.tab("rules")("#setup-more > summary").click()
    host("[name='rules.inquisitor']").check()
    expect(guest("#in_force")).to_contain_text("držitel žetonu")
    host.page.get_by_label("Cílené útoky").check()
    expect(guest("#in_force")).to_contain_text("Vůdce vybírá")
    host("[data-setup=roles]").click()
    expect(guest("#in_force")).to_contain_text("Krtek")
    host.check_fit()
    host.check_access()
    screen = phones(server, size=TV, language="cs").open(f"/t/{code}/screen")
    assert screen.page.evaluate(LOWEST_EDGE) <= TV[1]
    host.start()

    look = inspector("check_fit", "check_access")
    play_until([host, guest, screen], look=look)
    expect(screen(".seats .name")).to_have_text(names)
    assert screen.page.evaluate(LOWEST_EDGE) <= TV[1]
    assert look.seen == {"briefing", "proposal", "vote", "mission", "check", "shot"}
    expect(host(".ending")).to_contain_text("Tři mise uspěly")
    expect(host(".seats .name")).to_have_text(names)
    expect(host(".history tbody bdi")).to_have_text(names)
    checker = host if hasattr(host, "finding") else guest
    assert re.search("Tvoje prověrka: .* – (Odboj|Špion)", checker.finding)
    host.check_fit()
    host.check_access()


def test_one_tap_from_the_first_page_starts_a_game_against_bots(server, phones):
    phone = phones(server).open("/")
    phone("main summary").click()
    phone.page.get_by_label("Your side against bots").select_option(label="Spies")
    phone.button("Play against bots").click()
    phone.page.wait_for_url("**/t/*")  # The role's button shows before its script has loaded.
    assert "Your role: Spy" in phone.role_card()
    phone("#seats").get_by_role("button", name="Echo").click()
    phone.button("Ask…").click()
    phone.button("Whom do you suspect?").click()
    expect(phone("#chat")).to_contain_text("@Echo Whom do you suspect?")
    expect(phone("#chat .from-bot .speaker")).to_have_text("Echo")
    play_until([phone], sabotage=True)
    view = Seat(server, phone.page.url.rpartition("/")[2]).view()
    expect(phone(".ending")).to_have_class(re.compile(f"ending {view['winner']}"))
    phone.page.get_by_role("link", name="Replay and analysis").click()
    expect(phone.page).to_have_url(re.compile(f"/games/{view['game_id']}"))
