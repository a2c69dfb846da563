"""SIGKILL servers at random moments while tables play, then check what the players were told.

Run from the checkout: python -m benchmarks.kills [KILLS]
"""

import json
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random

import httpx

from resistance.tables.keys import key_of
from tests.support.api import Table, plain_move
from tests.support.postgres import running_postgres, sql
from tests.support.servers import ServerProcess

PEOPLE, BOTS = 4, 2
STUCK_AFTER_SECONDS = 120


class Players:
    """One table's people. They send each request to any server, and again until it is answered."""

    def __init__(self, servers, seed):
        self.table = Table(servers[0], PEOPLE, BOTS)
        self.acknowledged = []
        self.games = []
        self.resent = 0
        self._servers = servers
        self._dice = Random(seed)
        self._ids = count()
        self._version = 0

    def play(self, stop, pause=0.0):
        """Game after game; the one in which `stop` is set is played to its end."""
        while not (self.games and stop.is_set()):
            view, told, moved_at = self._send(0, {"type": "start"}), {}, time.monotonic()
            while view["phase"] != "over":
                assert time.monotonic() - moved_at < STUCK_AFTER_SECONDS, "the game is stuck"
                time.sleep(pause)
                if awaited := [seat for seat in view["waiting_for"] if seat < PEOPLE]:
                    view = self._move(self._dice.choice(awaited), view, told)
                    moved_at = time.monotonic()
                else:
                    time.sleep(0.02)
                    view = self._request("GET", "", self.table.onlooker)
            _check_record(view["record"], told)
            self.games.append(view["game_id"])
            self._send(0, {"type": "rematch"})

    def check_log(self, database):
        """Each acknowledged command is stored once, and so is each line of chat and each game."""
        code = self.table.code
        query = "SELECT version, command_key, body FROM log WHERE code = :code ORDER BY version"
        versions, keys, bodies = zip(*sql(database, query, code=code), strict=True)
        assert list(versions) == list(range(1, len(versions) + 1)), "the log has a gap"
        assert [key for key in keys if key] == [key for key, _ in self.acknowledged]
        events = [event for body in bodies for event in json.loads(body)["events"]]
        lines = [event["line"].get("text") for event in events if event["type"] == "Said"]
        said = [command["text"] for _, command in self.acknowledged if "text" in command]
        assert [line for line in lines if line] == said, "a line is lost or doubled"
        assert [event["game_id"] for event in events if event["type"] == "Started"] == self.games
        assert {*self.games} <= {game for (game,) in sql(database, "SELECT id FROM games")}

    def _move(self, seat, view, told):
        dice = self._dice
        if dice.random() < 0.2:
            # Unlike a move, a line could be stored twice without the rules noticing.
            self._send(seat, {"type": "say", "text": f"Line {len(self.acknowledged)}"})
        move = plain_move(view, approve=dice.random() < 0.7, sabotage=dice.random() < 0.3)
        assert (view["turn"], seat) not in told, "an acknowledged move was asked for again"
        told[view["turn"], seat] = len(view["record"]["proposals"]), move
        return self._send(seat, move)

    def _send(self, seat, command):
        player, command = self.table.seats[seat], command | {"id": next(self._ids)}
        view = self._request("POST", "/commands", player, command)
        key = key_of(key_of(self.table.code, player.token), str(command["id"]))
        self.acknowledged.append((key, command))
        return view

    def _request(self, method, route, seat, body=None):
        give_up = time.monotonic() + STUCK_AFTER_SECONDS
        while time.monotonic() < give_up:
            http = self._dice.choice(self._servers).http
            with suppress(httpx.ConnectError):
                try:
                    answer = http.request(
                        method, seat.path + route, json=body, headers=seat.headers
                    )
                except (httpx.ReadError, httpx.WriteError, httpx.RemoteProtocolError):
                    answer = None
                if answer is not None and answer.status_code != 503:
                    assert answer.status_code == 200, answer.text
                    view = answer.json()
                    assert view["version"] >= self._version, "the table went back in time"
                    self._version = view["version"]
                    return view
                self.resent += body is not None
            time.sleep(0.05)
        raise AssertionError("no server answers")


def _check_record(record, told):
    for (_, seat), (known, move) in told.items():
        if move["type"] == "propose":
            assert record["proposals"][known]["team"] == move["team"]
        elif move["type"] == "vote":
            assert (seat in record["proposals"][known]["approve"]) == move["approve"]
        elif move["type"] == "play":
            assert (seat in record["proposals"][known - 1]["saboteurs"]) == move["sabotage"]


def play_through(trouble, servers, database, *, tables, pause=0.0):
    """Play at several tables while `trouble` runs. Raises AssertionError, or returns counts."""
    crowd, stop = [Players(servers, seed) for seed in range(tables)], threading.Event()
    with ThreadPoolExecutor(tables) as threads:
        playing = [threads.submit(players.play, stop, pause) for players in crowd]
        try:
            trouble()
        finally:
            stop.set()
        for each in playing:
            each.result()
    counts = Counter()
    for players in crowd:
        players.check_log(database)
        counts.update(games=len(players.games), commands=len(players.acknowledged))
        counts.update(resent=players.resent)
    return counts


def kill_at_random(servers, kills):
    """Mostly one server at a time, and now and then all at once."""
    dice = Random(kills)
    while kills > 0:
        time.sleep(dice.uniform(0.1, 1))
        victims = (servers if dice.random() < 0.2 else [dice.choice(servers)])[:kills]
        for server in victims:
            server.kill()
        for server in victims:
            server.start()
        kills -= len(victims)


def survive_kills(database, folder, *, servers, kills, tables, pause=0.0):
    settings = {"RESISTANCE_RATE_LIMIT": "off", "RESISTANCE_BOT_DELAY": "0.01"}
    running = [ServerProcess(database, folder / "log", **settings) for _ in range(servers)]
    try:
        for server in running:
            server.start()
        return play_through(
            lambda: kill_at_random(running, kills), running, database, tables=tables, pause=pause
        )
    finally:
        for server in running:
            if server.process:
                server.kill()
            server.http.close()


def main(kills=50):
    print("| Database | Servers | Kills | Commands acknowledged | Cut off and resent | Games |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, running_postgres(durable=True) as postgres:
        for name, database, servers in (
            ("SQLite", f"sqlite:///{folder}/tables.db", 1),
            ("PostgreSQL", postgres.new_database(), 2),
        ):
            counts = survive_kills(database, Path(folder), servers=servers, kills=kills, tables=12)
            row = (servers, kills, counts["commands"], counts["resent"], counts["games"])
            print(f"| {name} | {' | '.join(f'{each:,}' for each in row)} |", flush=True)
    print("No acknowledged command was lost or doubled, and every game finished.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
