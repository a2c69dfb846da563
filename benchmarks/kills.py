"""SIGKILL servers at random moments while tables play, then check what the players were told.

Run from the checkout: python -m benchmarks.kills [--kills N] [--only sqlite|postgresql]
"""

import argparse
import json
import os
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from random import Random

import httpx

from resistance import Record
from resistance.game import replay
from resistance.tables.keys import key_of
from tests.support.api import NAMES, Table
from tests.support.postgres import running_postgres, sql
from tests.support.servers import ServerProcess

PEOPLE, BOTS = 5, 2
RULES = (
    {},
    {"plot_cards": True},
    {"trapper": True, "special_roles": ["reverser", "spy_reverser"]},
    {"sergeant": True, "special_roles": ["defector", "spy_defector"]},
    {"inquisitor": True, "special_roles": ["commander", "troublemaker", "trickster", "wraith"]},
    {"plot_cards": True, "targeting": True, "special_roles": ["lunatic", "brute"]},
)
STUCK_AFTER_SECONDS = 120
_STANCES = ("suspect", "trust")


class Players:
    """One table's people. They send each request to any server, and again until it is answered."""

    def __init__(self, servers, seed, club):
        self._rules = RULES[seed % len(RULES)]
        self.table = Table(servers[0], PEOPLE, BOTS, rules=self._rules, club=club)
        self.questions = Counter()
        self.acknowledged = []
        self.games = []
        self.resent = 0
        self._servers = servers
        self._dice = Random(seed)
        self._ids = count()
        self._version = 0
        self._stated = []

    def play(self, stop, pause=0.0):
        """Game after game; the one in which `stop` is set is played to its end."""
        while not (self.games and stop.is_set()):
            view, told, moved_at = self._send(0, {"type": "start"}), {}, time.monotonic()
            self._stated = []
            while view["phase"] != "over":
                assert time.monotonic() - moved_at < STUCK_AFTER_SECONDS, "the game is stuck"
                time.sleep(pause)
                if awaited := [seat for seat in view["waiting_for"] if seat < PEOPLE]:
                    view = self._move(self._dice.choice(awaited), view, told)
                    moved_at = time.monotonic()
                else:
                    time.sleep(0.02)
                    view = self._request("GET", "", self.table.onlooker)
            _check_record(view["record"], told, self._stated, plain=not self._rules)
            self.games.append(view["game_id"])
            self._send(0, {"type": "rematch"})

    def check_log(self, database):
        """Each acknowledged command is stored once, and so is each line of chat and each game."""
        code = self.table.code
        query = "SELECT version, command_key, body FROM log WHERE code = :code ORDER BY version"
        versions, keys, bodies = zip(*sql(database, query, code=code), strict=True)
        assert list(versions) == list(range(1, len(versions) + 1)), "the log has a gap"
        assert [key for key in keys if key] == [key for key, _, _ in self.acknowledged]
        sent = {key: [seat] for key, seat, command in self.acknowledged if "turn" in command}
        for key, body in zip(keys, bodies, strict=True):
            movers = [e["seat"] for e in json.loads(body)["events"] if e["type"] == "Moved"]
            people = [seat for seat in movers if seat < PEOPLE]
            assert people == sent.get(key, []), "a move is lost or doubled"
        events = [event for body in bodies for event in json.loads(body)["events"]]
        lines = [event["line"].get("text") for event in events if event["type"] == "Said"]
        said = [command["text"] for _, _, command in self.acknowledged if "text" in command]
        assert [line for line in lines if line] == said, "a line is lost or doubled"
        assert [event["game_id"] for event in events if event["type"] == "Started"] == self.games
        assert {*self.games} <= {game for (game,) in sql(database, "SELECT id FROM games")}

    def _move(self, seat, view, told):
        dice = self._dice
        if dice.random() < 0.2:
            # Unlike a move, a line could be stored twice without the rules noticing.
            self._send(seat, {"type": "say", "text": f"Line {len(self.acknowledged)}"})
        if dice.random() < 0.15:
            said = {"about": dice.randrange(PEOPLE + BOTS), "stance": dice.choice(_STANCES)}
            self._send(seat, {"type": "state", **said})
            self._stated.append((seat, *said.values()))
        move = {"type": "answer", "turn": view["turn"], **_any_answer(view, dice)}
        self.questions[view["phase"]] += 1
        assert (view["turn"], seat) not in told, "an acknowledged move was asked for again"
        told[view["turn"], seat] = len(view["record"]["proposals"]), view["phase"], move
        return self._send(seat, move)

    def _send(self, seat, command):
        player, command = self.table.seats[seat], command | {"id": next(self._ids)}
        view = self._request("POST", "/commands", player, command)
        key = key_of(key_of(self.table.code, player.token), str(command["id"]))
        self.acknowledged.append((key, seat, command))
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


def _any_answer(view, dice):
    """By the view's `question` alone, so that it plays under any rules."""
    question = view["question"]
    if question["shape"] == "confirm" or (question["optional"] and dice.random() < 0.3):
        return {}
    options = question["options"]
    if question["shape"] == "option":
        # Mostly the first, which approves or succeeds, so that games run their length.
        return {"option": options[0] if dice.random() < 0.5 else dice.choice(options)}
    if question["count"] is None:
        choice = dice.choice(view["choices"])
        return {"seats": sorted(dice.sample(options, choice["size"])), "mission": choice["mission"]}
    return {"seats": sorted(dice.sample(options, question["count"]))}


def _check_record(record, told, stated, *, plain):
    """Modules and roles may change a team or a card, so only a plain game's are compared."""
    replay(Record.from_json(json.dumps(record)))
    statements = [(s["seat"], s["about"], s["stance"]) for s in record.get("statements", ())]
    assert [each for each in statements if each[0] < PEOPLE] == stated, "a statement is wrong"
    proposals = record["proposals"]
    for (_, seat), (known, phase, move) in told.items():
        if phase == "vote":
            assert (seat in proposals[known]["approve"]) == (move["option"] == "approve")
        elif phase == "proposal" and plain:
            assert proposals[known]["team"] == move["seats"]
        elif phase == "mission" and plain:
            assert (seat in proposals[known - 1]["saboteurs"]) == (move["option"] == "fail")


def _check_club(server, club, games):
    """Each game is in its history once, and counts once for each of its people."""
    path = f"/api/clubs/{club}"
    records = server.http.get(f"{path}/records").raise_for_status().text.splitlines()
    assert len(records) == games, "the club has lost or doubled a game"
    members = server.http.get(path).raise_for_status().json()["members"]
    assert {each["name"]: each["games"] for each in members} == dict.fromkeys(NAMES[:PEOPLE], games)


def play_through(trouble, servers, database, *, tables, pause=0.0):
    """Play at several tables while `trouble` runs. Raises AssertionError, or returns counts."""
    founded = servers[0].http.post("/api/clubs", json={"name": "Úterý"}).raise_for_status()
    club, stop = founded.json()["code"], threading.Event()
    crowd = [Players(servers, seed, club) for seed in range(tables)]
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
    counts["kinds"] = len(set().union(*(players.questions for players in crowd)))
    _check_club(servers[0], club, counts["games"])
    return counts


def kill_at_random(servers, kills):
    """Mostly one server at a time, and now and then all at once."""
    dice = Random(kills)
    while kills > 0:
        time.sleep(dice.uniform(0.1, 0.7))
        victims = (servers if dice.random() < 0.2 else [dice.choice(servers)])[:kills]
        for server in victims:
            server.kill()
        for server in victims:
            server.start()
            if (kills := kills - 1) and kills % 100 == 0:
                print(f"{kills} kills to go", file=sys.stderr)


def survive_kills(database, folder, *, servers, kills, tables, pause=0.0, kind=ServerProcess):
    settings = {"RESISTANCE_RATE_LIMIT": "off", "RESISTANCE_BOT_DELAY": "0.01"}
    running = [kind(database, folder / "log", **settings) for _ in range(servers)]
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


def main(kills, only):
    from benchmarks.forked import ForkedServer

    os.environ["OMP_NUM_THREADS"] = "1"
    print("| Database | Servers | Kills | Commands acknowledged | Cut off and resent | Games |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, servers, usual_kills in (("SQLite", 1, 1000), ("PostgreSQL", 2, 200)):
        if only not in (None, name.lower()):
            continue
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            database, began = f"sqlite:///{folder}/tables.db", time.monotonic()
            if name == "PostgreSQL":
                database = stack.enter_context(running_postgres(durable=True)).new_database()
            load = {"servers": servers, "kills": kills or usual_kills, "tables": 12}
            counts = survive_kills(database, Path(folder), **load, kind=ForkedServer)
            log = Path(folder, "log").read_text(encoding="utf-8", errors="replace")
        row = (servers, load["kills"], counts["commands"], counts["resent"], counts["games"])
        print(f"| {name} | {' | '.join(f'{each:,}' for each in row)} |", flush=True)
        took, errors = (
            time.monotonic() - began,
            [line for line in log.splitlines() if "ERROR" in line],
        )
        print(
            f"{took:.0f} s, {counts['kinds']} kinds of question", *errors, sep="\n", file=sys.stderr
        )
    print("No acknowledged command was lost or doubled, and every game finished.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.kills", description=__doc__)
    parser.add_argument("--kills", type=int, help="1,000 on SQLite and 200 on PostgreSQL")
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    main(**vars(parser.parse_args()))
