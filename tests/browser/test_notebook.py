"""Noting a game with real cards, by taps."""

import json
from base64 import b64decode

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from resistance.cli import app
from tests.support.phones import SMALL

LONG_NAMES = [f"{letter}řemysl Žluťoučkýýýý" for letter in "BCDFGHJKPT"]


def at_entry(phone, number):
    expect(phone(f".dock[data-key=entry-{number}]")).to_be_visible()


def pick(phone, *seats):
    """One real tap; the rest are scripted, since each real one costs many frames."""
    phone(f".seats input[value='{seats[0]}']").click()
    phone(".seats input").evaluate_all(
        "(all, seats) => all.forEach((each) => seats.includes(+each.value) && each.click())",
        list(seats[1:]),
    )


def enter(phone, button="[data-submit]"):
    number = int(phone(".dock").get_attribute("data-key").removeprefix("entry-"))
    phone.tap(button)
    at_entry(phone, number + 1)


@pytest.fixture
def started(server, phones):
    phone = phones(server).open("/notebook")
    phone("[data-name='0']").fill("<b>Jo</b>")
    phone("#start").click()
    at_entry(phone, 0)
    return phone


def test_a_whole_game_of_ten_long_names_in_czech_on_a_small_phone(server, phones):
    phone = phones(server, size=SMALL, language="cs")
    phone.open('/notebook?players=10&rules={"targeting":true}')
    expect(phone("[data-name]")).to_have_count(10)
    for seat, name in enumerate(LONG_NAMES):
        phone(f"[data-name='{seat}']").fill(name)
    phone("#first-leader").select_option(label=LONG_NAMES[2])
    phone("[data-setup=roles]").click()
    expect(phone("#setup-more > summary")).to_contain_text("Krtek")
    phone("#setup-more > summary").click()
    phone("[name='rules.inquisitor']").check()
    expect(phone("#setup-more > summary")).to_contain_text("Inkvizitor")
    phone.check_fit()
    phone("#start").click()
    at_entry(phone, 0)

    def in_reach():
        phone.check_reach()
        phone.check_fit()

    for mission, size in ((3, 4), (1, 3), (5, 5)):
        in_reach()
        phone.tap(f".target input[value='{mission}']")
        pick(phone, *range(size))
        enter(phone)
        in_reach()
        phone.tap("#everyone")
        pick(phone, 9)
        expect(phone("[data-count]")).to_have_text("9:1")
        if mission == 1:
            phone.check_access()
        enter(phone)
        phone.check_fit()
        phone("#export").scroll_into_view_if_needed()
        enter(phone, ".fails button >> nth=0")
        if mission == 1:
            expect(phone(".dock h2")).to_contain_text(f"{LONG_NAMES[1]} prověřuje")
            in_reach()
            pick(phone, 7)
            enter(phone)
    in_reach()
    pick(phone, 0)
    phone("[name=assassin]").select_option("9")
    enter(phone, "button:has-text('Zásah')")
    expect(phone(".ending h2")).to_have_text("Vítězí špioni")

    phone.tap("#move .primary")
    expect(phone("#problem")).to_contain_text("Role musí odpovídat kartám ve hře")
    expect(phone(".unmasking")).to_be_in_viewport(ratio=0.5)
    phone.check_fit()
    roles = {0: "commander", 1: "bodyguard", 6: "blind_spy", 7: "deep_cover"}
    for seat, role in (roles | {8: "false_commander", 9: "spy"}).items():
        phone("[data-role]").nth(seat).select_option(role)
    enter(phone, "#move .primary")
    phone.tap("#analyse")
    expect(phone("#analysis h2").first).to_be_in_viewport()

    with phone.page.expect_download() as download:
        phone("#export").click()
    path = download.value.path()
    checked = CliRunner().invoke(app, ["check", str(path), "--json"])
    assert json.loads(checked.stdout) == {"ok": True, "winner": "spies"}
    record = json.loads(path.read_bytes())
    assert (record["players"], record["first_leader"]) == (LONG_NAMES, 2)
    assert [each["mission"] for each in record["proposals"]] == [3, 1, 5]
    assert record["proposals"][1]["check"] == {"inquisitor": 1, "target": 7}
    assert (record["assassin"], record["target"], record["roles"][7]) == (9, 0, "deep_cover")


def test_the_set_up_keeps_what_is_typed_and_says_what_is_wrong(server, phones):
    laptop = phones(server, size=(1280, 800)).open("/notebook")
    laptop("[data-name='0']").click()
    laptop.page.keyboard.type("Ada\nJana\njana\nDana\nEva\n\n")
    expect(laptop("[data-name='5']")).to_be_focused()
    laptop.page.keyboard.type("Filip")
    laptop.page.reload()
    expect(laptop("[data-name='5']")).to_have_value("Filip")
    laptop.page.route("**/notebook", lambda unanswered: None, times=1)
    laptop("#first-leader").select_option(label="Dana")
    laptop("#start").click()
    expect(laptop("#problem")).to_contain_text("too like “Jana”")
    laptop.check_access()
    laptop.button("Remove: jana").click()
    expect(laptop("[data-name]")).to_have_count(5)
    laptop.button("Move up: Dana").click()
    expect(laptop("[data-name='1']")).to_have_value("Dana")
    laptop("#start").click()
    expect(laptop(".seat .name")).to_have_text(["Ada", "Dana", "Jana", "Eva", "Filip"])
    expect(laptop(".dock h2")).to_have_text("Dana leads. Tap the team.")


def test_undo_gives_the_entry_back_to_be_corrected(started):
    phone = started
    expect(phone("#undo")).to_be_disabled()
    pick(phone, 0)
    expect(phone("[data-submit]")).to_be_disabled()
    pick(phone, 3)
    enter(phone)
    pick(phone, 0, 1)
    enter(phone)
    expect(phone(".latest")).to_contain_text("Team rejected, 2 to 3.")
    phone("#analyse").click()
    expect(phone("#analysis .an-chart")).to_be_visible()
    phone("#undo").click()
    expect(phone("[data-count]")).to_have_text("2:3")
    expect(phone("#analysis .an-chart")).to_have_count(0)
    pick(phone, 4)
    enter(phone)
    expect(phone(".latest")).to_contain_text("Team approved, 3 to 2.")


def test_no_entry_is_lost_to_a_dead_connection_a_reload_or_a_second_tab(started):
    phone = started
    pick(phone, 0, 1)
    phone.context.set_offline(True)
    phone.tap("[data-submit]")
    expect(phone("#offline")).to_be_visible()
    phone.context.set_offline(False)
    at_entry(phone, 1)
    expect(phone("#offline")).to_be_hidden()

    phone.tap("#everyone")
    phone.context.set_offline(True)
    phone.tap("[data-submit]")
    expect(phone("#offline")).to_be_visible()
    phone.page.goto("about:blank")
    phone.context.set_offline(False)
    phone.open("/notebook?lang=cs")
    at_entry(phone, 2)
    expect(phone(".latest")).to_contain_text("Tým schválen 5:0.")

    second = phone.context.new_page()
    second.goto(phone.page.url)
    second.locator(".fails button").last.click()
    expect(phone(".latest")).to_contain_text("Mise 1 selhala.")


def test_mending_a_name_starting_anew_and_leaving_damaged_notes(started):
    phone = started
    pick(phone, 0, 1)
    enter(phone)
    phone("#edit").click()
    phone("[data-name='1']").fill("Bořek")
    phone.button("Back to the game").click()
    at_entry(phone, 1)

    phone.page.once("dialog", lambda question: question.dismiss())
    phone("#new-game").click()
    assert '"entries":[{' in phone.page.evaluate("localStorage['resistance.notebook']")
    phone.page.once("dialog", lambda question: question.accept())
    phone("#new-game").click()
    phone.button("Start the game").click()
    at_entry(phone, 0)
    expect(phone(".seat .name").nth(0)).to_have_text("<b>Jo</b>")
    expect(phone(".seat .name").nth(1)).to_have_text("Bořek")

    damaged = json.dumps({"accepted": {"players": ["Ada"], "started": True}})
    phone.page.evaluate("text => localStorage.setItem('resistance.notebook', text)", damaged)
    phone.page.reload()
    expect(phone("#problem")).to_have_text("A game needs 5 to 10 players, not 1.")
    phone("#new-game").click()
    expect(phone("[data-name]")).to_have_count(5)


def test_entries_that_are_taken_back_return_by_redo_or_behind_a_mended_one(started):
    phone = started
    pick(phone, 0, 1)
    enter(phone)
    enter(phone)
    expect(phone("#redo")).to_be_disabled()
    for button, entry in (("#undo", 1), ("#undo", 0), ("#redo", 1)):
        phone(button).click()
        at_entry(phone, entry)
    phone.page.reload()
    enter(phone, "#redo")
    expect(phone(".latest")).to_contain_text("Team rejected, 0 to 5.")
    phone("#undo").click()
    at_entry(phone, 1)
    enter(phone)
    expect(phone("#redo")).to_be_disabled()

    for entry in 1, 0:
        phone("#undo").click()
        at_entry(phone, entry)
    pick(phone, 1, 2)
    phone.tap("[data-submit]")
    expect(phone("#mended")).to_contain_text("Later entries kept: 1.")
    phone.check_fit()
    phone.button("Take them back").click()
    at_entry(phone, 1)
    enter(phone, "#redo")
    phone.page.reload()
    at_entry(phone, 2)
    record = json.loads(b64decode(phone("#export").get_attribute("href").partition(",")[2]))
    assert [(each["team"], each["approve"]) for each in record["proposals"]] == [([0, 2], [])]


def test_the_game_the_names_and_the_settings_outlast_a_clearing_of_storage(started):
    phone = started

    def a_week_later(path):
        phone.open("/rules")
        phone.page.evaluate("localStorage.clear()")
        phone.open(path)

    pick(phone, 0, 1)
    enter(phone)
    a_week_later("/notebook")
    at_entry(phone, 1)
    expect(phone(".seat .name").first).to_have_text("<b>Jo</b>")

    phone.open("/narrator")
    phone("[data-setup=avalon]").click()
    phone.page.wait_for_function("() => document.cookie.includes('commander')")
    phone.open("/")
    phone("[data-remember]").first.fill("Bořek; 1")
    phone.page.wait_for_function("() => document.cookie.includes('resistance.name=')")
    a_week_later("/")
    expect(phone("[data-remember]").first).to_have_value("Bořek; 1")
    phone.open("/narrator")
    expect(phone(".deck")).to_contain_text("Merlin")


def test_the_seat_order_is_mended_in_mid_game_and_a_misfit_names_its_mission(started):
    phone = started
    pick(phone, 0, 2)
    enter(phone)
    pick(phone, 2)
    enter(phone)
    phone("#edit").click()
    phone("[data-name='2']").fill("Cyril")
    phone.button("Move up: Player 3").click()
    expect(phone("[data-name='1']")).to_have_value("Cyril")
    phone("#setup-more > summary").click()
    phone("[name='rules.targeting']").check()
    expect(phone("#problem")).to_contain_text("so far, from mission 1 on.")
    phone("[name='rules.targeting']").uncheck()
    phone.button("Back to the game").click()
    expect(phone(".dock h2")).to_contain_text("Cyril leads.")
    record = json.loads(b64decode(phone("#export").get_attribute("href").partition(",")[2]))
    assert (record["proposals"][0]["team"], record["proposals"][0]["approve"]) == ([0, 1], [1])


@pytest.mark.parametrize("at_once", [True, False])
def test_the_narrators_set_up_replaces_a_noted_game_after_asking(started, at_once):
    phone = started
    pick(phone, 0, 1)
    enter(phone)
    phone.open("/narrator?players=7")
    phone("[data-setup=avalon]").click()
    expect(phone(".deck")).to_contain_text("Merlin")
    answers = [True] if at_once else [False, True]
    phone.page.on("dialog", lambda asked: asked.accept() if answers.pop(0) else asked.dismiss())
    with phone.page.expect_event("dialog"):
        phone("#script a").click()
    if not at_once:
        at_entry(phone, 1)
        phone("#new-game").click()
    expect(phone("[data-name]")).to_have_count(7)
    expect(phone("[data-name='0']")).to_have_value("<b>Jo</b>")
    expect(phone("#setup-more > summary")).to_contain_text("Merlin")


def test_a_round_with_modules_is_noted_by_taps_and_taken_back(server, phones):
    phone = phones(server, size=SMALL).open("/notebook")
    phone("#setup-more > summary").click()
    phone(".group summary").nth(1).click()
    for choice in ("[value*=spy_defector]", "[value='[\"reverser\"]']", "[name$=plot_cards]"):
        phone(choice).check()
    expect(phone("#setup-more > summary")).to_contain_text("Plot cards")
    expect(phone("#setup-more > summary")).to_contain_text("Reverser, Defector, Spy defector")
    phone("#start").click()
    phone.button("Opinion Maker").click()
    for entry, seats in ((1, [3]), (2, [0, 1])):
        at_entry(phone, entry)
        for seat in seats:
            phone(f"#seat-{seat} input").check()
        phone("[data-submit]").click()
    phone.button("Reject").click()
    phone("#everyone").click()
    expect(phone("[data-count]")).to_have_text("4:1")
    phone("[data-submit]").click()
    reversed_once = phone.page.get_by_role("group", name="1 Reverse").get_by_role("button")
    expect(reversed_once).to_have_count(2)
    phone.check_fit()
    reversed_once.first.click()
    expect(phone(".latest")).to_contain_text("Mission 1 failed.")
    phone("#undo").click()
    reversed_once.last.click()
    expect(phone(".latest")).to_contain_text("Mission 1 succeeded.")
