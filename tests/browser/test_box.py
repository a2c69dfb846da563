"""The modules of the box at a live table."""

from playwright.sync_api import expect

from tests.support import api
from tests.support.api import NAMES, Table
from tests.support.box import EVERYTHING, PLOT, play_boldly, stacked
from tests.support.phones import SMALL, play_until
from tests.support.servers import eventually

# Notes each reveal's caption and cards, and then skips it.
_WATCH = """() => {
    window.told = [];
    const spotlight = document.getElementById("spotlight");
    new MutationObserver(() => {
        if (!spotlight.firstChild) return;
        const cards = [...document.querySelectorAll(".middle .flip [data-hides]")];
        const caption = spotlight.querySelector(".verdict > *").textContent;
        told.push([caption, ...cards.map((card) => card.dataset.hides).sort()].join(" "));
        setTimeout(() => spotlight.click());
    }).observe(spotlight, { childList: true });
}"""


def test_a_small_phone_is_told_all_that_happens_and_nothing_covers_anything(
    server, phone_at, monkeypatch
):
    monkeypatch.setattr(api, "NAMES", [f"{name} Wawrzyniaková" for name in NAMES])
    with stacked(plot=[*PLOT[:4], "strong_leader", "open_up"], defector=["switch"]):
        table = Table(server, 10, rules=EVERYTHING).start()
    table.play_until("trap")
    phone = phone_at(table.seats[1], size=SMALL)
    phone.check_table()
    phone("#seat-1 .seat").click()
    expect(phone("#stances .card-list")).to_contain_text("overturn an approved team")
    phone("#stances [data-key^=no_confidence] input").check()
    expect(phone("#seat-1 .passing [data-card]")).to_have_attribute("data-card", "no_confidence")
    phone.page.keyboard.press("Escape")

    phone.page.evaluate(_WATCH)
    table.answer()
    expected = [
        "Ada Wawrzyniaková takes out the card of Ada Wawrzyniaková",
        "Mission 1 succeeded. success success success",
        "Bořek Wawrzyniaková draws: In the Spotlight, Strong Leader, Open Up",
    ]
    eventually(lambda: phone.page.evaluate("told.length") >= len(expected))
    assert phone.page.evaluate("told") == expected
    expect(phone(".dock .advice")).to_contain_text("whose card everyone will see")
    phone.check_table()
    phone.check_access()

    # Ada opens up to Bořek, who has not moved.
    table.play_until("open_up")
    table.answer()
    assert "Ada Wawrzyniaková\nSpy" in phone.secret()
    phone.open(f"/t/{table.code}").page.evaluate(_WATCH)
    expect(phone("#secret-dialog")).to_be_hidden()
    table.seats[1].send("set_to_pass", card="no_confidence", passing=False)
    while (view := table.onlooker.view())["phase"] != "shot":
        play_boldly(table, view)
    phone.reach("shot")
    for _ in range(phone.open(f"/t/{table.code}")("[data-secret]").count() - 1):
        phone.secret()
    expect(phone(".changed")).to_have_text("Defectors have changed sides")
    phone.check_table()
    table.seats[1].send("say", text="Speech takes the place of the latest event.")
    expect(phone(".middle:has(.bubble) .latest")).to_have_css("display", "none")
    table.answer()
    phone.reach("over")
    expect(phone(".ending h2")).to_have_text("You won")
    expect(phone(".turncoat:visible")).to_contain_text("Dealt a spy, now loyal")
    expect(phone("#seat-1 .resistance [aria-label='Dealt a spy, now loyal']")).to_be_visible()
    phone.check_table()


def test_a_shared_device_goes_to_whoever_is_shown_a_side_and_they_may_declare_it(server, phone_at):
    table = Table(server, people=1, rules={"plot_cards": True})
    phone = phone_at(table.host)
    for _ in range(5):
        table.host.send("add_bot", bot="simple")
    phone.add_player("Gita")
    with stacked(["spy"] * 3 + ["resistance"] * 4, plot=["establish_confidence"]):
        phone.start()
        play_until([phone], "establish_confidence")
    phone.tap(".dock [data-lift]")
    expect(phone("[data-submit]")).to_have_text(
        "Tap a player", use_inner_text=True, ignore_case=True
    )
    phone(".seat:has-text('Gita') input").click()
    phone.tap("[data-submit]")
    phone.reach("give")
    expect(phone("#secrets .pass")).to_have_text("Pass to Gita")
    expect(phone("#secrets [data-peek]")).to_be_hidden()
    phone.tap("#secrets [data-lift]")
    sheet = phone("#secret-dialog").bounding_box()
    assert "Your check: Ada – Spy" in phone.role_card("#secrets")
    assert phone("#secret-dialog").bounding_box() == sheet
    phone.button("I saw a loyal player").click()
    expect(phone("#secret-dialog")).to_be_hidden()
    said = table.host.view()["record"]["statements"]
    assert [(s["about"], s["stance"]) for s in said if s["seat"] == 6] == [(0, "saw_loyal")]


def test_a_card_that_was_seen_can_be_declared(server, phone_at):
    table = Table(server, rules={"trapper": True}).start()
    table.play_until("trap")
    phone = phone_at(table.host, size=SMALL)
    phone("#seat-1 input").click()
    expect(phone("#seat-1 .played")).to_be_hidden()  # It would cover the mark of the pick.
    phone.tap("[data-submit]")
    phone.reach("proposal")
    phone.button("I saw a Success").click()
    expect(phone("#chat")).to_contain_text("I saw the card of Bořek: Success.")
    phone("#seat-2 button").click()
    phone.check_fit()
    phone.button("I saw a Fail").click()
    expect(phone("#seat-2 .standing")).to_have_attribute(
        "title", "Said to have played Fail by: Ada."
    )
    said = table.host.view()["record"]["statements"]
    assert [(s["about"], s["stance"]) for s in said] == [(1, "saw_success"), (2, "saw_fail")]
