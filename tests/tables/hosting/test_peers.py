"""Two servers on one PostgreSQL, with no sticky sessions."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from resistance.storage.peers import OVERDUE_SECONDS
from resistance.tables.decisions import chores
from resistance.tables.hosting.hall import Hall
from tests.support.api import Seat, Table, plain_move, refusal
from tests.support.clock import HandClock
from tests.support.postgres import sql
from tests.support.servers import eventually, server_thread
from tests.support.watching import view_until, watching


@pytest.fixture
def pair(shared_database):
    with ExitStack() as stack:

        def start(**pace):
            servers = [stack.enter_context(server_thread(shared_database, **pace)) for _ in "AB"]
            eventually(lambda: len(listeners(shared_database)) == 2)
            return servers

        yield start


def listeners(database):
    query = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = :name"
    return sql(database, query, name=database.rpartition("/")[2])


def on(server, seat):
    return Seat(server, seat.code, seat.token)


def online(server, table):
    room = server.site.hall._rooms[table.code]
    return [player.name for player in room.table.players if player.key in room.presence.online]


def test_moves_and_chat_reach_a_socket_on_the_other_server(pair):
    a, b = pair()
    table = Table(a)
    with watching(on(b, table.seats[1])) as socket:
        table.host.send("say", text="Ahoj")
        assert view_until(socket, lambda view: view["chat"])["chat"][0]["text"] == "Ahoj"
        table.seats = [on((a, b)[n % 2], seat) for n, seat in enumerate(table.seats)]
        over = table.start().play_until("over")
        assert view_until(socket, lambda view: view["winner"])["record"] == over["record"]


def test_a_server_hears_only_of_the_tables_that_it_holds(pair, monkeypatch):
    a, b = pair()
    heard, hear = [], b.site.hall.heard
    monkeypatch.setattr(b.site.hall, "heard", lambda *news: (heard.append(news[0]), hear(*news)))
    foreign, shared = Table(a), Table(a)
    with watching(on(b, shared.onlooker)) as socket:
        for number in range(3):
            foreign.host.send("say", text="Not for the other server")
            shared.host.send("say", text=f"Line {number}")
            view_until(socket, lambda view, lines=number + 1: len(view["chat"]) == lines)
    assert set(heard) == {shared.code}


def test_a_move_made_before_the_others_know_who_holds_the_table_is_not_missed(pair, monkeypatch):
    a, b = pair()
    table, peers = Table(a), b.site.hall.store.peers
    renew, may_renew = peers._renew, threading.Event()
    monkeypatch.setattr(peers, "_renew", lambda *what: may_renew.wait(20) and renew(*what))
    with watching(on(b, table.onlooker)) as socket:
        table.host.send("say", text="Ahoj")
        may_renew.set()
        assert view_until(socket, lambda view: view["chat"])


def test_a_server_that_hears_nothing_still_never_answers_from_the_past(pair, monkeypatch):
    monkeypatch.setattr(Hall, "heard", lambda *_: None)
    a, b = pair()
    table = Table(a, 4)
    on(b, table.host).view()
    late = table.join("Eliška")
    assert on(b, late).send("say", text="My token is new to you")["you"]["seat"] == 4
    turn = table.host.send("start")["turn"]
    assert on(b, table.host).send("ready", turn=turn, id=1)["waiting_for"] == [1, 2, 3, 4]
    assert table.host.send("ready", turn=turn, id=1)["waiting_for"] == [1, 2, 3, 4]
    table.seats[1].send("ready", turn=turn)
    assert refusal(on(b, table.seats[1]).attempt("ready", turn=turn)) == (409, "already_answered")
    table.host.send("pause")
    # To a server that missed the pause, this would seem to change nothing.
    assert on(b, table.host).send("pause", paused=False)["paused"] is False
    assert table.onlooker.view()["paused"] is False


def test_answers_sent_to_both_servers_at_once_each_count_once(pair):
    a, b = pair()
    table = Table(a).start()
    with ThreadPoolExecutor(10) as threads:
        for _ in range(6):
            view = table.onlooker.view()
            senders = [on(s, table.seats[n]) for n in view["waiting_for"] for s in (a, b)]
            move = plain_move(view)
            answers = list(threads.map(lambda s, move=move: s.post("/commands", move), senders))
            for pairs in zip(answers[::2], answers[1::2], strict=True):
                assert sorted(answer.status_code for answer in pairs) == [200, 409]
            after = table.onlooker.view()
            assert after["version"] - view["version"] == len(view["waiting_for"])


def test_news_missed_while_reconnecting_is_caught_up(pair, shared_database, monkeypatch):
    # Deaf from the start: earlier news could leave a catch-up under way, which would find the line.
    monkeypatch.setattr(Hall, "heard", lambda *_: None)
    a, b = pair()
    table = Table(a)
    with watching(on(b, table.host)) as socket:
        table.host.send("say", text="Unheard")
        with pytest.raises(TimeoutError):
            socket.recv(0.3)
        for (pid,) in listeners(shared_database):
            sql(shared_database, "SELECT pg_terminate_backend(:pid)", pid=pid)
        assert view_until(socket, lambda view: view["chat"])["chat"][0]["text"] == "Unheard"
        monkeypatch.undo()
        table.host.send("say", text="Heard")
        view_until(socket, lambda view: len(view["chat"]) == 2)


def test_a_screen_that_polls_one_server_quiets_the_phones_of_another(pair):
    a, b = pair()
    path = f"/t/{Table(a).code}"
    b.http.get(f"{path}/screen/live")
    assert "data-screen-sounds" not in b.http.get(path).text
    b.http.get(f"{path}/screen/live?sounds=on")
    eventually(lambda: "data-screen-sounds" in a.http.get(path).text)


def test_presence_is_shared_and_ends_with_a_dead_servers_lease(shared_database):
    clock = HandClock()

    def become(server, names):
        eventually(lambda: clock.advance(600) or online(server, table) == names)

    with server_thread(shared_database, clock=clock) as a:
        table = Table(a).start()
        dana = table.seats[3].id
        become(a, [])
        with server_thread(shared_database, clock=clock) as b:
            with watching(on(b, table.seats[3])):
                eventually(lambda: online(a, table) == ["Dana"])
                # She is connected, and has kept nobody waiting.
                table.seats[3] = on(b, table.seats[3])
                table.seats[3].move("ready")
                answer = table.host.attempt("hand_to_bot", player=dana)
                assert refusal(answer) == (409, "player_present")
                eventually(lambda: online(b, table) == ["Ada", "Dana"])
                become(b, ["Dana"])
                # As after an outage: it is given up for dead, and must show its players again.
                sql(shared_database, "WITH gone AS (DELETE FROM servers) DELETE FROM presence")
                eventually(lambda: len(sql(shared_database, "SELECT * FROM servers")) == 2)
                eventually(lambda: sql(shared_database, "SELECT * FROM presence"))
            become(a, [])
            table.seats[3].view()
            eventually(lambda: online(a, table) == ["Dana"])
        assert online(a, table) == ["Dana"]
        sql(shared_database, "UPDATE servers SET lease_ends = 0")
        eventually(lambda: online(a, table) == [])
        assert table.host.send("hand_to_bot", player=dana)["players"][3]["stand_in"]


def test_one_server_thinks_for_the_bots_though_both_hold_the_table(pair, monkeypatch):
    thought, think = [], chores.think

    def counting(*arguments):
        plan = think(*arguments)
        thought.extend((plan.turn, seat) for seat in plan.moves)
        return plan

    monkeypatch.setattr(chores, "think", counting)
    a, b = pair(clock=HandClock())
    table = Table(a, 2, bots=3)
    table.seats[1] = on(b, table.seats[1])
    table.start().play_until("over")
    assert len(set(thought)) == len(thought) > 12


def test_bots_and_timers_go_on_in_time_when_their_server_is_killed(shared_database, server_process):
    doomed = server_process(database=shared_database, RESISTANCE_BOT_DELAY="1000")
    table = Table(doomed, 1, bots=4, timers={"briefing": 2000}).start()
    doomed.kill()

    def last_entry():
        ((body,),) = sql(shared_database, "SELECT body FROM log ORDER BY version DESC LIMIT 1")
        entry = json.loads(body)
        return entry["at"], [each["seat"] for each in entry["events"] if each["type"] == "Moved"]

    clock, (started, _) = HandClock(), last_entry()
    with server_thread(shared_database, clock=clock, bot_delay=1000) as survivor:
        # The survivor takes the table before its work is due, not once that is overdue.
        clock.advance(started + 998.5 - clock.now())
        eventually(
            lambda: table.code in survivor.site.hall._rooms and started + 999 in clock.alarms
        )
        clock.advance(2)
        eventually(lambda: last_entry() == (clock.now(), [1, 2, 3, 4]))
        clock.advance(1000)
        eventually(lambda: last_entry() == (clock.now(), [0]))


def test_work_is_taken_from_a_server_that_lives_but_hangs(pair):
    a, _ = pair(clock=(clock := HandClock()))
    table = Table(a, 1, bots=4)
    # It still holds its lock, but does no chores and looks for none.
    a.site.hall._rooms[table.code]._keep = lambda _at: None
    a.site.hall.store.due_tables = lambda *_: asyncio.sleep(0, [])
    table.start()
    clock.advance(OVERDUE_SECONDS + 1)
    eventually(lambda: table.host.view()["waiting_for"] == [0])
