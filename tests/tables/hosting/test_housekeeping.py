"""What a server keeps in memory and on disk follows the tables that are in use."""

import asyncio
import gc
import json
import time
import weakref
from contextlib import closing

from resistance.storage import Store
from resistance.tables.commands import Abandon, AddBot, Start
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.hall import Hall, Keeping
from tests.support.api import Table, refusal
from tests.support.postgres import sql
from tests.support.servers import eventually, server_thread
from tests.support.watching import view_until, watching


def test_an_idle_table_leaves_memory_and_comes_back_the_same(either_database):
    with server_thread(either_database, keeping=Keeping(in_memory=0.5)) as server:
        hall = server.site.hall
        idle, watched = Table(server).start(), Table(server)
        timed = Table(server, timers={"briefing": 600}).start()
        view = idle.host.view()
        with watching(idle.onlooker):
            server.http.get(f"/t/{idle.code}").raise_for_status()
            room = weakref.ref(eventually(lambda: hall._rooms.get(idle.code)))
        with watching(watched.host) as socket:
            eventually(lambda: hall._rooms.keys() == {watched.code, timed.code})
            eventually(lambda: (gc.collect(), room())[1] is None)
            watched.host.send("say", text="Still here")
            view_until(socket, lambda view: view["chat"])
        assert idle.host.view() == view
        assert idle.host.move("ready")["waiting_for"] == [1, 2, 3, 4]


def test_wrong_codes_leave_nothing_in_memory(database):
    with server_thread(database) as server:
        assert refusal(server.http.get("/api/tables/BBBBB")) == (404, "no_such_table")
        assert server.site.hall.tables_in_memory == 0


def test_an_old_table_is_deleted_even_under_a_forgotten_screen_and_its_game_stays(either_database):
    with server_thread(either_database, keeping=Keeping(0.2, stored=3600)) as server:
        old, new = Table(server), Table(server)
        game_id = old.start().play_until("over", approve=False)["game_id"]
        with watching(old.onlooker) as socket:
            age = "UPDATE tables SET changed_at = :at WHERE code = :code"
            sql(either_database, age, at=time.time() - 3601, code=old.code)
            assert json.loads(socket.recv(20))["error"]["code"] == "no_such_table"
        assert refusal(old.host.get()) == (404, "no_such_table")
        assert sql(either_database, "SELECT DISTINCT code FROM log") == [(new.code,)]
        assert server.http.get(f"/games/{game_id}/record").json()["winner"] == "spies"


def test_a_full_server_opens_no_table_until_one_is_idle_but_serves_its_own(database):
    with server_thread(database, keeping=Keeping(in_memory=1, most_in_memory=1)) as server:
        table = Table(server, 1)

        def open_table():
            return server.http.post("/api/tables", json={"name": "Ada"})

        with watching(table.host):
            assert refusal(open_table()) == (503, "too_many_tables")
            table.join("Bořek")
        eventually(lambda: open_table().is_success)
        assert len(table.host.view()["players"]) == 2


def test_loading_the_two_hundredth_game_reads_one_entry_like_the_first(database):
    async def play(store):
        hall, sizes = Hall(store, Pace(bot_delay=600)), []
        async with hall.running():
            room = await hall.create("token", "Ada", {})
            for command in [AddBot(bot="simple")] * 4 + [Start(), Abandon()] * 200:
                await room.command(room.key("token"), command)
                if isinstance(command, Start):
                    sizes.append(list(map(len, (await store.tail(room.code)).bodies)))
        return sizes

    with closing(Store(database)) as store:
        sizes = asyncio.run(play(store))
    assert {len(entries) for entries in sizes} == {1}
    # The snapshot grows only until its chat is full.
    assert sizes[199][0] < 1.02 * sizes[100][0]
