"""Time during which a table could not be reached counts for none of its clocks."""

import asyncio
from contextlib import ExitStack

import pytest

from resistance.storage import StorageDown
from tests.support.api import Seat, Table, refusal
from tests.support.clock import HandClock
from tests.support.servers import eventually, server_thread

HOUR = 3600


class Evening:
    """One server, or two on PostgreSQL, and the three ways in which they all go dark."""

    def __init__(self, database):
        self.clock, self._database, self._stack = HandClock(), database, ExitStack()
        self.servers = []

    def start(self, **pace):
        usual = {"clock": self.clock, "outage_after": 30, "away_after": 20, "rate_limits": False}
        count = 1 if self._database.startswith("sqlite") else 2
        for _ in range(count):
            server = server_thread(self._database, **usual | pace)
            self.servers.append(self._stack.enter_context(server))

    def stop(self):
        self._stack.close()
        self.servers.clear()

    def at(self, seat):
        return Seat(self.servers[-1], seat.code, seat.token)

    def serve_for(self, seconds):
        self.clock.advance(seconds)
        uptime = self.servers[0].site.hall.uptime
        eventually(lambda: uptime._beat_at == self.clock.now())

    def stopped(self):
        self.stop()
        self.clock.advance(HOUR)
        self.start()

    def asleep(self):
        self.clock.advance(HOUR)

    def database_down(self):
        tried = set()

        async def refuse(*_):
            tried.add(asyncio.get_running_loop())
            raise StorageDown

        stores = [server.site.hall.store for server in self.servers]
        with pytest.MonkeyPatch.context() as patch:
            for store in stores:
                patch.setattr(store._writer, "transact", refuse)
                patch.setattr(store._writer, "append", refuse)
            for _ in range(HOUR // 20):
                self.clock.advance(20)
            tried.clear()
            eventually(lambda: len(tried) == len(stores))


@pytest.fixture
def evening(either_database, monkeypatch):
    monkeypatch.setattr("resistance.tables.hosting.hall.BEAT_EVERY_SECONDS", 0.05)
    evening = Evening(either_database)
    evening.start()
    yield evening
    evening.stop()


@pytest.mark.parametrize("outage", [Evening.stopped, Evening.asleep, Evening.database_down])
def test_every_clock_goes_on_from_where_it_stood(evening, outage):
    timed = Table(evening.servers[0], timers={"vote": 30}).start()
    timed.play_until("vote")
    waiting, lobby = Table(evening.servers[0]).start(), Table(evening.servers[0])
    ids = [seat.id for seat in waiting.seats]
    offer = waiting.seats[4].post("/offers").json()
    waiting.enter("/claims", {"player": ids[3]})
    waiting.seats[1].send("abandon")
    evening.serve_for(5)

    outage(evening)

    def left(seat, find):
        return find(evening.at(seat).view()) - evening.clock.now()

    eventually(lambda: left(timed.host, lambda view: view["deadline"]) == 25)
    assert evening.at(timed.host).move("vote", approve=False)["waiting_for"] == [1, 2, 3, 4]
    eventually(lambda: left(waiting.host, lambda view: view["abandon_vote"]["ends"]) == 55)
    assert left(waiting.host, lambda view: view["claims"][0]["wait_ends"]) == 15
    # Nobody is away, though nobody has been heard for an hour, nor idle, though awaited as long.
    stand_in = evening.at(waiting.host).attempt("hand_to_bot", player=ids[2])
    assert refusal(stand_in) == (409, "player_present")
    take_over = evening.at(lobby.seats[1]).attempt("make_host", player=ids[1])
    assert refusal(take_over) == (403, "host_present")
    assert evening.at(waiting.onlooker).post("/offers/accept", offer).status_code == 201

    evening.serve_for(25)
    eventually(lambda: evening.at(timed.onlooker).view()["phase"] != "vote")
    assert 0 not in evening.at(timed.onlooker).view()["record"]["proposals"][0]["approve"]


def test_a_timer_that_was_nearly_up_leaves_time_to_reconnect(evening):
    table = Table(evening.servers[0], timers={"briefing": 30}).start()
    evening.serve_for(29)
    evening.stopped()
    eventually(lambda: evening.at(table.host).view()["deadline"] == evening.clock.now() + 10)


def test_a_stand_in_still_waits_for_its_player_to_object(evening):
    evening.stop()
    evening.start(idle_after=0)
    table = Table(evening.servers[0]).start()
    table.seats[1].send("hand_to_bot", player=table.host.id)
    evening.asleep()
    eventually(lambda: evening.clock.now() + 19 in evening.clock.alarms)
    assert evening.at(table.host).send("take_back")["waiting_for"] == [0, 1, 2, 3, 4]


def test_an_outage_revives_no_move_code_that_had_expired(evening):
    evening.stop()
    evening.start(offer_expiry=10)
    table = Table(evening.servers[0])
    offer = table.host.post("/offers").json()
    evening.serve_for(10)
    evening.stopped()
    late = evening.at(table.onlooker).post("/offers/accept", offer)
    assert refusal(late) == (404, "unknown_move_code")
