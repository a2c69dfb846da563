"""Talk, Notes, the tips of a first game, the lobby's table, and the way in."""

import re

from playwright.sync_api import expect

from tests.support.api import Seat, Table
from tests.support.phones import SMALL, play_until


def test_talk_shows_at_the_seat_and_counts_as_unread_until_it_is_opened(server, phone_at):
    table = Table(server, 10).start()
    phone = phone_at(table.host, size=SMALL)
    with phone.time_stopped():
        table.seats[2].send("say", text="<b>Hm</b> " * 20)
        expect(phone(".bubble")).to_contain_text("<b>Hm</b>")
        expect(phone("[data-ui-speaking] .name")).to_have_text("Cyril")
    phone.check_table()
    table.seats[3].send("say", text="Second")
    table.host.send("say", text="My own")
    expect(phone("#chat")).to_contain_text("My own")
    phone.page.reload()
    expect(phone("#unread")).to_have_text("2")
    phone.tab("talk")
    expect(phone(".line.begins")).to_have_text("Game 1 begins.")
    expect(phone("[data-ui-first-unread]")).to_contain_text("Hm")
    phone.page.reload()
    expect(phone("#unread")).to_be_empty()


def test_tabs_follow_the_arrow_keys_and_a_question_brings_the_table_back(server, phone_at):
    table = Table(server).start()
    table.play_until("proposal")
    phone = phone_at(table.seats[1], size=SMALL)
    phone("#tab-table").press("ArrowRight")
    expect(phone(".history")).to_be_visible()
    phone.check_access()
    table.answer()
    expect(phone(".table")).to_be_visible()


def test_notes_stay_on_the_device_show_on_request_and_end_with_the_game(server, phone_at):
    table = Table(server).start()
    phone, sent = phone_at(table.host), []
    version = table.host.view()["version"]
    phone.page.on("request", lambda request: sent.append(request.method))
    phone.tab("notes")
    suspect = phone.page.get_by_role("group", name="Cyril").get_by_label("I suspect")
    suspect.check()
    expect(phone("[data-seat='2'] .note")).to_be_visible()
    phone.check_access()
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    expect(phone(".note, [data-about] :checked")).to_have_count(0)
    phone.page.reload()
    expect(phone(".note")).to_have_count(0)
    phone.tab("notes")
    expect(suspect).to_be_checked()
    assert "POST" not in sent and table.host.view()["version"] == version
    table.play_until("over")
    table.host.send("rematch", deal=True)
    phone.page.reload()
    phone.tab("notes")
    expect(suspect).not_to_be_checked()


def test_each_player_of_a_shared_phone_has_notes_of_their_own(server, phones):
    phone = phones(server)
    phone.host("Ada")
    phone.add_player("Bořek")
    phone.start()
    for name, marks_before in (("Ada", 0), ("Bořek", 0), ("Ada", 1)):
        phone.tab("history").tab("notes")
        expect(phone(".marks")).to_be_hidden()
        phone("#notes").get_by_role("button", name=name).click()
        expect(phone(".note")).to_have_count(marks_before)
        phone("[data-about='3'] [value=trust]").check()


def test_tips_last_one_game_or_until_they_are_dismissed(server, phone_at):
    table = Table(server).start()
    table.play_until("proposal")
    newcomer = phone_at(table.host)
    expect(newcomer(".prompt p:visible")).to_contain_text("Tap the players")
    newcomer(".seat").first.click()
    expect(newcomer(".prompt p:visible")).to_contain_text("The red 5")
    table.play_until("mission")
    newcomer.reach("mission")
    impatient = phone_at(table.seats[1])
    expect(newcomer(".coach:visible")).to_contain_text("Spies want a Fail")
    newcomer("[data-key=success] input").click()
    expect(newcomer(".coach:visible")).to_contain_text("turns face down")
    impatient.button("No more tips").click()
    impatient.page.reload()
    expect(impatient(".coach:visible")).to_have_count(0)
    table.play_until("over")
    newcomer.reach("over")
    table.host.send("rematch", deal=True)
    newcomer.page.reload()
    expect(newcomer(".coach")).to_be_hidden()
    newcomer.button("Menu").click()
    newcomer.page.get_by_label("Tips for a first game").check()
    expect(newcomer(".coach")).to_be_visible()


def test_the_host_drags_seats_and_anyone_changes_their_face(server, phone_at):
    table = Table(server, 4)
    host, guest = phone_at(table.host), phone_at(table.seats[1])
    host("[data-seat='1']").drag_to(host("[data-seat='3']"))
    expect(guest(".roster .name")).to_have_text(["Ada", "Dana", "Cyril", "Bořek"])
    expect(host("[data-ui-picked]")).to_have_count(0)
    host.button("Seat a bot").click()
    expect(guest("[data-seat='4'] .face")).to_have_attribute("data-face", re.compile("^b"))
    for phone, seat in ((guest, 3), (host, 0)):
        phone(f"[data-seat='{seat}']").click()
        expect(phone("#faces :disabled")).to_have_count(4)
        phone.check_access()
        free = phone("#faces button:enabled").first
        face = free.locator(".face").get_attribute("data-face")
        free.click()
        expect(host(f"[data-seat='{seat}'] .face")).to_have_attribute("data-face", face)


def test_a_game_against_bots_takes_four_choices_and_plays_again_with_them(server, phones):
    phone = phones(server).open("/")
    phone("main summary").click()
    choices = {"players": "7", "level": "simple", "side": "spies", "setup": "boxed"}
    for field, value in choices.items():
        phone(f"[name={field}]").select_option(value)
    phone.button("Play against bots").click()
    phone.page.wait_for_url("**/t/*")
    token = next(c["value"] for c in phone.context.cookies() if c["name"] == "resistance_device")
    me = Seat(server, phone.page.url.rpartition("/")[2], token)
    play_until([phone], sabotage=True)
    phone.button("Play again").click()
    phone.reach("briefing")
    view = me.view()
    assert [player["level"] for player in view["players"]] == [None] + ["simple"] * 6
    assert (view["you"]["role"], view["rules"]["preset"]) == ("spy", "published")


def test_a_first_visit_is_under_200_kb_with_its_font_and_art(server, phones):
    phone, finished = phones(server), []
    phone.page.on("requestfinished", lambda request: finished.append(request))
    phone.open("/").button("Play against bots").click()
    phone.page.wait_for_url("**/t/*")
    phone.role_card()
    phone.page.wait_for_load_state("networkidle")
    weights = {}
    for request in finished:
        sizes = request.sizes()
        weights.setdefault(request.url, sizes["responseBodySize"] + sizes["responseHeadersSize"])
    for name in ("display.ttf", "faces.svg", "roles.svg", "cards.svg", "pieces.svg"):
        assert any(url.endswith(name) and weight > 1000 for url, weight in weights.items()), name
    assert sum(weights.values()) < 200_000
