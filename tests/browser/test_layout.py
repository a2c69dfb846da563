"""The table fits every screen, at every size of game, in each language."""

import math

import pytest
from playwright.sync_api import expect

from resistance.wording import LANGUAGES
from tests.support.api import Table
from tests.support.finished import finished
from tests.support.phones import SMALL, TV
from tests.support.servers import server_thread

LONG_NAMES = ["WWWWWWWWWWWWWWWWWWWW", *(f"{letter}řemysl Žluťoučkýýýý" for letter in "BCDFGHJK")]
PHONES = [SMALL, (360, 640), (390, 780), (568, 320), (844, 390), (768, 1024), (1280, 720)]
EVERYTHING = {
    "preset": "published",
    "targeting": True,
    "inquisitor": True,
    "special_roles": ["commander"],
}


def crowded(server, count):
    table = Table(server, 1, rules=EVERYTHING, timers={"proposal": 600, "mission": 600})
    table.seats += [table.join(name) for name in LONG_NAMES[: count - 1]]
    return table


def at_sizes(phone, sizes):
    for width, height in sizes:
        phone.page.set_viewport_size({"width": width, "height": height})
        try:
            phone.check_table()
        except AssertionError as error:
            raise AssertionError(f"{width}×{height}, {phone.state()[0]}: {error}") from None


@pytest.mark.parametrize("count", range(5, 11))
def test_nothing_overlaps_or_leaves_the_screen(server, phones, phone_at, count):
    table = crowded(server, count)
    languages = (("cs", "en"), ("de", "es"))[count % 2]
    pages = [phone_at(table.host, size=SMALL, language=language) for language in languages]
    screen = phones(server, size=TV, language=languages[count // 2 % 2])
    screen.open(f"/t/{table.code}/screen")
    for number, phase in enumerate(("lobby", "proposal", "vote", "mission", "shot", "over")):
        if phase == "proposal":
            table.start()
        table.play_until(phase)
        for offset, phone in enumerate(pages):
            phone.reach(phase)
            # The smallest screen always; the others take turns between the two languages.
            at_sizes(phone, [*PHONES[1 + (number + offset) % 2 :: 2], SMALL])
        screen.reach(phase)
        at_sizes(screen, [(TV, (1280, 720))[number % 2]])


def test_players_who_are_away_leave_the_table_in_view(database, phone_at):
    with server_thread(database, away_after=0.5) as server:
        table = crowded(server, 10).start()
        table.play_until("vote")
        phone = phone_at(table.host, size=SMALL, language="cs")
        expect(phone(".seat.gone")).to_have_count(9)
        expect(phone("#notices .notice")).to_have_count(0)
        phone.button("Pro").click()
        expect(phone("#notices .notice")).to_have_count(1)
        at_sizes(phone, [(390, 664), (667, 375), (1280, 720)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_five_tabs_fit(server, phone_at, language):
    table = Table(server, hints=True).start()
    phone = phone_at(table.host, language=language)
    table.seats[1].send("say", text="Ahoj")
    expect(phone("#unread")).to_have_text("1")
    spills = "tabs => tabs.filter(tab => tab.scrollWidth > tab.clientWidth).map(tab => tab.id)"
    for size in (SMALL, (568, 320)):
        at_sizes(phone, [size])
        assert phone("[role=tab]").evaluate_all(spills) == []


@pytest.mark.parametrize("size", [SMALL, (667, 375)])
def test_the_first_page_shows_its_ways_in_without_scrolling(server, phones, size):
    phone = phones(server, size=size).open("/")
    for name in ("Start a table for friends", "Play against bots"):
        expect(phone.button(name)).to_be_in_viewport(ratio=1)


def test_the_check_sees_an_overlap(server, phone_at):
    phone = phone_at(Table(server).start().host)
    phone.check_table()
    phone(".table").evaluate("table => table.style.setProperty('--seat-width', '300px')")
    with pytest.raises(AssertionError, match="overlaps"):
        phone.check_table()


def test_players_sit_clockwise_with_you_at_the_bottom(server, phone_at):
    phone = phone_at(Table(server, 7).start().seats[3])
    phone.check_table()
    table = phone(".table").bounding_box()
    angles = []
    for seat in (3, 4, 5, 6, 0, 1, 2):
        box = phone(f"[data-seat='{seat}']").bounding_box()
        x, y = (
            box[axis] + box[side] / 2 - table[axis] - table[side] / 2
            for axis, side in (("x", "width"), ("y", "height"))
        )
        angles.append(round(math.degrees(math.atan2(-x, y))) % 360)
    assert angles[0] == 0
    assert angles == sorted(set(angles))


def test_seven_players_history_shows_while_you_vote(server, phone_at):
    table = Table(server, 7).start()
    table.play_until("vote")
    for _ in range(8):
        table.answer(approve=False)
    phone = phone_at(table.seats[2], size=(390, 780))
    for part in (".history table", ".table", ".ballot-button >> nth=1"):
        expect(phone(part)).to_be_in_viewport(ratio=1)
    expect(phone(".history tbody td")).to_have_count(28)


TINY = """() => [...document.querySelectorAll("body *")]
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .filter((each) => each.checkVisibility())
    .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12)
    .map((each) => each.outerHTML)"""


def test_no_text_is_under_twelve_pixels(server, phone_at):
    table = crowded(server, 10)
    phone = phone_at(table.host, size=SMALL)

    def check():
        phone.page.wait_for_load_state()
        assert phone.page.evaluate(TINY) == []

    check()
    table.start().play_until("vote")
    table.answer(approve=False)
    table.play_until("vote")
    phone.reach("vote")
    check()
    phone.tab("history")
    check()
    for path in ("/", "/narrator?players=8", finished(table)[0] + "?proposal=2"):
        phone.open(path)
        check()


def test_the_hosts_form_takes_the_tables_room_until_another_tab_is_tapped(server, phone_at):
    host = phone_at(Table(server).host, size=(390, 780)).tab("rules")
    assert host("#panel-rules").bounding_box()["height"] > 550
    host.check_fit()
    host.tab("players").check_table()
