"""What happens to someone who is not looking is told where they will see it."""

import re

from playwright.sync_api import expect

from resistance.storage import StorageDown
from tests.support.api import Table
from tests.support.clock import HandClock
from tests.support.phones import SMALL, TV, USUAL
from tests.support.servers import server_thread


def test_a_timers_vote_is_told_to_its_player_alone_until_they_have_read_it(database, phone_at):
    clock = HandClock()
    with server_thread(database, clock=clock, outage_after=3600) as server:
        table = Table(server, timers={"vote": 30}).start()
        table.play_until("vote")
        late, other = phone_at(table.seats[4], size=SMALL), phone_at(table.seats[3])
        for seat in table.seats[:4]:
            seat.move("vote", approve=True)
        clock.advance(31)
        late.reach("mission")
        told = "Time ran out (Voting), so a bot decided for: Eliška"
        expect(late.page.get_by_text(told)).to_be_in_viewport()
        late.page.reload()
        late.check_fit()
        late.button("Got it").click()
        late.page.reload()
        expect(late.page.get_by_text(told)).to_be_hidden()
        other.reach("mission")
        expect(other("#notices")).to_be_empty()


def test_a_refused_request_a_moved_seat_and_an_abandoned_game_are_told(server, phones, phone_at):
    table = Table(server).start()
    asker, owner = phones(server).open(f"/t/{table.code}"), phone_at(table.seats[1])
    screen = phones(server, size=TV).open(f"/t/{table.code}/screen")
    asker.button("Get my seat back").click()
    asker("[data-post=claims] select").select_option(label="Bořek")
    asker.button("Ask for the seat").click()
    owner.button("No, I am still here").click()
    expect(asker(".notice:visible p")).to_have_text(["Bořek is still here, and keeps the seat."])

    moved = table.enter("/offers/accept", table.seats[1].post("/offers").json())
    expect(owner(".notice:visible p")).to_have_text(["Bořek moves to another device."])

    player = phone_at(table.seats[4])
    for seat in (table.host, moved, table.seats[2]):
        seat.send("abandon")
    for page in (player, screen):
        expect(page(".notice:visible p")).to_have_text(["The table has abandoned the game."])
    table.start()
    expect(player("#notices .notice")).to_have_count(0)


def test_the_vote_names_the_team_beside_its_tip(server, phone_at):
    table = Table(server).start()
    table.play_until("vote")
    for size in (SMALL, USUAL):
        phone = phone_at(table.seats[3], size=size)
        expect(phone(".dock .coach")).to_be_visible()
        expect(phone(".dock").get_by_text("Ada, Bořek")).to_be_visible()
        phone.check_fit()
        phone.check_table()


def expect_a_still_timer(phone):
    timer = phone("[role=timer][data-ui-still]")
    shown = timer.inner_text()
    phone.page.clock.fast_forward("10:00")
    phone.page.clock.run_for(500)
    assert timer.inner_text() == shown != "0:00"


def test_the_timer_stands_still_while_the_server_is_down(server_process, phone_at):
    server = server_process()
    phone = phone_at(Table(server, timers={"briefing": 300}).start().host)
    phone.page.clock.install()
    phone.page.reload()
    server.kill()
    expect_a_still_timer(phone)
    server.start()
    expect(phone("[role=timer]:not([data-ui-still])")).to_have_text(re.compile("^[345]:"))


def test_the_timer_stands_still_while_the_database_is_down(database, phone_at, monkeypatch):
    async def refuse(*_):
        raise StorageDown

    clock = HandClock()
    with server_thread(database, clock=clock, outage_after=3) as server:
        phone = phone_at(Table(server, timers={"briefing": 300}).start().host)
        with monkeypatch.context() as patch:
            patch.setattr(server.site.hall.store._writer, "transact", refuse)
            clock.advance(600)
            expect(phone("[role=timer][data-ui-still]")).to_have_text(re.compile("^5:0[01]"))
            expect(phone("#offline")).to_be_hidden()
        expect(phone("[role=timer]:not([data-ui-still])")).to_be_visible()
