"""Each step of a game as one phone shows it."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.api import Table
from tests.support.phones import SMALL, TV


def test_a_brushed_name_or_card_is_not_final_and_everyone_sees_the_draft(server, phone_at):
    table = Table(server).start()
    table.play_until("proposal")
    leader, watcher = phone_at(table.host), phone_at(table.seats[4])
    submit = leader("[data-submit]")
    for seat in (0, 1, 2):
        leader(f".seats input[value='{seat}']").click()
    expect(submit).to_be_disabled()
    expect(watcher(".seat.drafted .name")).to_have_text(["Ada", "Bořek", "Cyril"])
    leader(".seats input[value='1']").click()
    expect(watcher(".seat.drafted .name")).to_have_text(["Ada", "Cyril"])
    assert table.host.view()["phase"] == "proposal"
    submit.click()
    expect(watcher(".dock")).to_contain_text("Ada, Cyril")

    table.answer()
    leader.reach("mission")
    expect(watcher(".dock")).to_contain_text("The resistance wants Success.")
    leader("[data-key=fail] input").click()
    leader("[data-key=success] input").click()
    assert table.host.view()["waiting_for"] == [0, 2]
    submit.click()
    expect(leader(".dock")).to_contain_text("Waiting for: Cyril")
    view = table.seats[2].move("play", sabotage=False)
    assert view["record"]["proposals"][0]["fails"] == 0


def test_nothing_spoils_a_mission_before_its_last_card_and_the_result_stays(server, phone_at):
    table = Table(server).start()
    table.play_until("mission")
    phone = phone_at(table.seats[1], reduced_motion="no-preference")
    table.seats[1].move("play", sabotage=True)
    expect(phone(".dock")).to_contain_text("Waiting for: Ada")
    phone.page.evaluate("""() => {
        window.steps = [];
        const everything = { subtree: true, childList: true, attributes: true };
        new MutationObserver(() => steps.push([
            document.querySelectorAll(".cards .turned").length,
            document.querySelectorAll(".mission.lost, .history .result, .latest.lost").length,
            document.title.includes("Your turn"),
        ].join())).observe(document.documentElement, everything);
    }""")
    table.host.move("play", sabotage=False)
    expect(phone(".mission.lost")).to_have_count(1)
    steps = list(dict.fromkeys(phone.page.evaluate("steps")))
    assert steps == ["0,0,false", "1,0,false", "2,0,false", "0,3,true"]
    table.answer()
    expect(phone(".dock")).to_contain_text("Send this team on mission 2?")
    expect(phone(".latest")).to_contain_text("Mission 1 failed. 1 Fail card.")


def test_a_tie_says_why_it_passed_and_every_vote_stays_readable_without_colour(server, phone_at):
    table = Table(server, 6).start()
    table.play_until("vote")
    phone = phone_at(table.seats[5])
    expect(phone(".chips")).to_contain_text("A tie approves")
    with phone.time_stopped():
        for seat, player in enumerate(table.seats):
            player.move("vote", approve=seat < 3)
        expect(phone("#announcer")).to_contain_text("Team approved, 3 to 3.")
        ballots = phone(".seat .ballot").evaluate_all("all => all.map(each => each.dataset.card)")
        assert ballots == ["approve"] * 3 + ["reject"] * 3
    expect(phone(".latest")).to_contain_text("Under these rules, a tie approves.")
    shapes = phone(".history tbody td").evaluate_all(
        "cells => cells.map(cell => getComputedStyle(cell, '::before').clipPath)"
    )
    assert [shape == shapes[0] for shape in shapes] == [True] * 3 + [False] * 3
    expect(phone(".history td.in")).to_have_count(2)


def test_the_fifth_proposal_warns_and_the_board_marks_what_matters(server, phone_at):
    table = Table(server, 10, rules={"preset": "published"}).start()
    table.play_until("proposal")
    phone = phone_at(table.seats[4], size=SMALL)
    expect(phone(".seat:has(.fifth) .name")).to_have_text("Eliška")
    expect(phone(".mission:has(.two-fails) .label")).to_have_accessible_name("Mission 4")
    for _ in range(8):
        table.answer(approve=False)
    phone.page.reload()
    expect(phone(".dock .warning")).to_have_text(
        "Fifth proposal: if it is rejected, the spies win."
    )
    expect(phone(".step.used")).to_have_count(4)
    phone.check_fit()


def test_a_phone_on_its_side_shows_the_seats_the_action_and_a_whole_reveal(server, phone_at):
    table = Table(server, 10, rules={"targeting": True}, timers={"proposal": 600}).start()
    table.play_until("proposal")
    phone = phone_at(table.host, size=(667, 320))
    phone.check_fit()
    expect(phone(".seat").last).to_be_in_viewport(ratio=1)
    assert phone(".timer").bounding_box()["y"] + 44 <= phone(".targets").bounding_box()["y"]
    with phone.time_stopped():
        table.play_until("mission")
        expect(phone("#spotlight .verdict")).to_be_in_viewport(ratio=1)


def test_a_leader_finds_every_seat_clear_of_the_dock_when_the_turn_comes(server, phone_at):
    table = Table(server, 1, rules={"targeting": True, "inquisitor": True})
    table.seats += [table.join(f"{letter}řemysl Žluťoučkýýýý") for letter in "BCDFGHJKP"]
    table.host.send("configure", timers={"proposal": 600})
    table.start().play_until("check")
    phone = phone_at(table.seats[2], size=SMALL, language="cs")
    phone.tab("history")
    table.answer()
    expect(phone(".seats input")).to_have_count(10)
    phone.check_reach()
    phone = phone_at(table.seats[2], size=SMALL, language="cs")
    phone.check_reach()


def test_the_dock_makes_way_for_a_line_typed_above_the_keyboard(server, phone_at):
    table = Table(server).start()
    table.play_until("proposal")
    phone = phone_at(table.seats[2], size=SMALL)
    phone.tab("talk")("#chat-line").click()
    phone.page.set_viewport_size({"width": 320, "height": 300})
    expect(phone(".dock")).to_be_hidden()
    table.answer()
    expect(phone(".dock")).to_have_text("Send this team on mission 1?", use_inner_text=True)
    for part in ("#chat-line", ".dock"):
        expect(phone(part)).to_be_in_viewport(ratio=1)
    # The keyboard goes, and the line keeps the focus.
    phone.page.set_viewport_size({"width": 667, "height": 375})
    expect(phone.button("Approve")).to_be_visible()
    phone.page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
    expect(phone(".dock").get_by_text("Ada, Bořek")).to_be_visible()
    phone.check_fit()


def test_the_shared_screen_shows_each_players_hint_at_their_seat(server, phones):
    table = Table(server, 4, hints=True)
    table.join("Přemysl Žluťoučký")
    screen = phones(server, size=TV).open(f"/t/{table.start().code}/screen")
    expect(screen("#seats li[data-ui-chance='40%']")).to_have_count(5)
    drawn = screen("#seats li").first.evaluate("li => getComputedStyle(li, '::after').content")
    assert drawn == '"40%"'


def test_the_role_is_in_the_page_only_on_request_by_keyboard_too(server, phone_at):
    table = Table(server).start()
    phone = phone_at(table.host)
    assert "Your role" not in phone.page.content()
    toggle = phone("#bar [data-peek-toggle]")
    toggle.press("Enter")
    expect(phone("#role-card")).to_contain_text("Your role")
    phone.check_access()
    phone.page.keyboard.press("Tab")
    expect(phone("#role-card")).to_be_empty()
    phone("#bar [data-peek]").tap()
    expect(phone("#toast")).to_contain_text("Keep your finger")
    expect(phone("#role-card")).to_be_empty()


def test_a_whole_game_by_keyboard_with_every_phase_announced(server, phone_at):
    table = Table(server)
    phone = phone_at(table.host)
    page, announcer = phone.page, phone("#announcer")
    table.start()
    while table.host.view()["phase"] != "over":
        view = table.host.view()
        if 0 in view["waiting_for"]:
            phone.reach(view["phase"])
            expect(announcer).to_contain_text(phone(".dock h2").inner_text())
            if view["phase"] == "proposal":
                for name in ("Ada", "Bořek"):
                    page.get_by_role("checkbox", name=name).press("Space")
            elif view["phase"] == "mission":
                page.get_by_role("radio", name="Success").press("Space")
            label = re.compile("I am ready|Propose this team|^Approve$|Play this card")
            phone("#dock").get_by_role("button", name=label).press("Enter")
            expect(phone(f".dock[data-key^='{view['turn']}-']")).to_have_count(0)
        if table.host.view()["turn"] == view["turn"]:
            table.answer()
    expect(announcer).to_contain_text("The resistance wins. Three missions succeeded.")
    assert "Your role" not in announcer.inner_text()


def test_help_opens_over_a_game_and_a_half_typed_line_survives_updates(server, phone_at):
    table = Table(server, rules={"special_roles": ["commander"]}, hints=True).start()
    phone = phone_at(table.seats[3])
    phone.tab("talk")("#chat-line").fill("I am lo")
    table.host.send("say", text="<b>Jo</b>")
    table.play_until("vote")
    expect(phone("#chat")).to_contain_text("Ada <b>Jo</b>")
    expect(phone("#hints")).to_contain_text("40%")
    expect(phone("#chat-line")).to_be_focused()
    phone.page.keyboard.type("yal\n")
    expect(phone("#chat")).to_contain_text("Dana I am loyal")
    expect(phone("#chat-line")).to_have_value("")
    for button, dialog, text in (("How to play", "help", "Commander"), ("Menu", "menu", "Dana")):
        phone.button(button).click()
        expect(phone(f"#{dialog}-dialog")).to_contain_text(text)
        phone.check_access()
        phone.check_fit()
        phone.page.keyboard.press("Escape")


@pytest.mark.parametrize("muted", [False, True])
def test_a_cue_marks_your_turn_unless_muted(server, phone_at, muted):
    table = Table(server)
    phone = phone_at(table.host)
    phone.button("Menu").click()
    phone("#cues").set_checked(not muted)
    phone.page.reload()
    phone.page.evaluate("""() => {
        window.cues = [];
        navigator.vibrate = () => cues.push("buzz");
        OscillatorNode.prototype.stop = () => cues.push("tone");
    }""")
    phone.start()
    expect(phone.page).to_have_title(re.compile("Your turn"))
    assert phone.page.evaluate("cues") == ([] if muted else ["tone", "tone", "buzz"])
    # With no wake lock on this origin, a tap starts the video that stands in for one.
    phone.page.wait_for_function("() => document.querySelector('video')?.paused === false")
    table.host.move("ready")
    expect(phone.page).to_have_title(f"{table.code} · Resistance")


def test_the_wake_lock_is_asked_for_again_on_return(server, phones):
    phone = phones(server, origin=server.url)
    phone.context.add_init_script(
        "window.locks = []; navigator.wakeLock.request = async () => locks[locks.push({}) - 1]"
    )
    phone.open(f"/t/{Table(server, 1).code}")
    phone.page.wait_for_function("() => locks.length === 1")
    phone.page.evaluate("locks[0].released = true")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_function("() => locks.length === 2")


def test_a_clock_that_is_ten_minutes_fast_shows_the_same_time_left(server, phones, phone_at):
    table = Table(server, timers={"briefing": 300}).start()
    host, screen = phone_at(table.host), phones(server, size=TV)
    host.page.clock.set_system_time(time.time() + 600)
    host.page.reload()
    screen.open(f"/t/{table.code}/screen")
    for page in (host, screen):
        minutes, seconds = page("[role=timer]").inner_text().split(":")
        left = table.host.view()["deadline"] - time.time()
        assert int(minutes) * 60 + int(seconds) == pytest.approx(left, abs=15)
    host.page.get_by_role("button", name="Pause").click()
    expect(screen(".timer")).to_contain_text("Paused")
