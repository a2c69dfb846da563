"""A full server turns newcomers away, and puts off all but people's moves."""

import asyncio

import pytest

from resistance.tables.errors import TryAgain
from resistance.tables.hosting import keeper, load
from resistance.tables.hosting.load import Load, Tick
from tests.support.api import Table, refusal
from tests.support.servers import eventually, server_thread


def after_a_second_of(seconds, share, tables):
    judged = Load()
    for _ in range(load.TICKS_JUDGED):
        judged.judge(Tick(seconds, seconds * share, set(map(str, range(tables)))))
    return judged


@pytest.mark.parametrize(
    ("seconds", "share", "tables", "full"),
    [
        pytest.param(0.1, 0.9, 500, True, id="a busy core"),
        pytest.param(0.3, 0.4, 50, True, id="late on a shared core"),
        pytest.param(0.1, 0.6, 500, False, id="room to spare"),
        pytest.param(0.1, 1.0, 30, False, id="a few programs flat out"),
        pytest.param(0.5, 0.2, 2, False, id="a slow laptop"),
    ],
)
def test_a_server_is_full_only_if_many_games_would_wait(seconds, share, tables, full):
    assert after_a_second_of(seconds, share, tables).full is full


def test_one_long_pause_is_no_overload():
    judged = after_a_second_of(0.1, 0.3, 100)
    judged.judge(Tick(3, 3, set()))
    assert not judged.full


def test_work_that_gives_way_trickles_through_and_the_rest_is_refused(monkeypatch):
    monkeypatch.setattr(load, "GIVE_WAY_SECONDS", 0.5)
    monkeypatch.setattr(load, "FULL_FOR_SECONDS", 600)

    async def crowd():
        full = after_a_second_of(0.1, 0.9, 500)
        return await asyncio.gather(*(full.give_way() for _ in range(50)), return_exceptions=True)

    outcomes = [type(each) for each in asyncio.run(crowd())]
    assert outcomes.count(TryAgain) >= 45 and outcomes[0] is type(None)


def test_a_full_server_refuses_newcomers_plays_on_and_recovers(database, monkeypatch):
    monkeypatch.setattr(load, "GIVE_WAY_SECONDS", 0)
    monkeypatch.setattr(keeper, "GIVE_WAY_SECONDS", 0.01)
    with server_thread(database) as server, monkeypatch.context() as crowded:
        lobby, table, http = Table(server, 1), Table(server, 4, bots=1).start(), server.http
        # One table is now a crowd, and any use of the core too much.
        crowded.setattr(load, "TABLES_THAT_CROWD_A_CORE", 1)
        crowded.setattr(load, "FULL_SHARE_OF_A_CORE", 0)
        crowded.setattr(load, "FULL_FOR_SECONDS", 600)
        table.answer()
        eventually(lambda: server.site.hall.load.full)

        name, navigating = {"name": "Jana"}, {"accept": "text/html"}
        for answer in (
            http.post("/api/tables", json=name),
            lobby.onlooker.post("/players", name),
            table.onlooker.post("/onlookers", name),
            http.post("/notebook/analysis", json={}),
        ):
            assert refusal(answer) == (503, "server_busy")
            assert answer.headers["retry-after"]
        form = http.post("/", data=name, headers=navigating)
        assert form.status_code == 503
        assert "The server is full" in form.text and 'value="Jana"' in form.text

        move_code = table.host.post("/offers").json()
        table.seats[0] = table.enter("/offers/accept", move_code)
        replay = f"/games/{table.play_until('over')['game_id']}"
        put_off = http.get(replay, headers=navigating)
        assert put_off.status_code == 503 and "One moment" in put_off.text

        crowded.undo()
        server.site.hall.load._full_until = 0
        assert http.get(replay).is_success and lobby.join("Jana")
