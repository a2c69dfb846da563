"""Seeded games as text: all that the engine, the HTTP API and the bot protocol show of them.

This runs on the released code too, so it keeps to what both have.
"""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from random import Random

import msgspec

from resistance import Deal, Game, Play, Rules, Vote
from resistance.bots.protocol import write_request

NAMES = ["Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita", "Hugo", "Ivana", "Jana"]
COMMANDER = ["commander"]
ALL_ROLES = ["commander", "bodyguard", "false_commander", "deep_cover", "blind_spy"]

# The players, the rules, and the ending for which a seed is sought.
GAMES = {
    "basic": (5, {}, "three_failures"),
    "published": (7, {"preset": "published"}, "three_successes"),
    "tie_rejects": (6, {"tie_approves": False}, "five_rejections"),
    "only_spies_sabotage": (5, {"anyone_may_sabotage": False}, "three_failures"),
    "two_fails": (7, {"two_fails_on_mission_four": True}, "three_successes"),
    "leader_keeps_role": (6, {"leader_keeps_role": True}, "three_successes"),
    "targeting": (5, {"targeting": True}, "three_successes"),
    "isolated_spies": (5, {"isolated_spies": True}, "three_failures"),
    "inquisitor": (7, {"inquisitor": True}, "three_failures"),
    "commander": (5, {"special_roles": COMMANDER}, "shot_hit"),
    "bodyguard": (5, {"special_roles": ALL_ROLES[:2]}, "shot_missed"),
    "false_commander": (5, {"special_roles": ALL_ROLES[:3]}, "shot_missed"),
    "deep_cover": (
        5,
        {"special_roles": [*COMMANDER, "deep_cover"], "assassin_role": "deep_cover"},
        "shot_hit",
    ),
    "blind_spy": (5, {"special_roles": [*COMMANDER, "blind_spy"]}, "three_failures"),
    "everything": (
        10,
        {"preset": "published", "targeting": True, "inquisitor": True, "special_roles": ALL_ROLES},
        "shot_missed",
    ),
}

_OWN = ("you.", "seat", "role", "known_spies", "sabotaged", "commanders", "assassin", "findings")
_SERVE_WITH_A_SEEDED_DEAL = """
from random import Random
from resistance import Deal, cli
draw = Deal.draw
Deal.draw = lambda players, dice, *rest, **named: draw(players, Random(0), *rest, **named)
cli.main()
"""


@contextmanager
def serving(folder):
    """Gives the port of a real server."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-c", _SERVE_WITH_A_SEEDED_DEAL, "serve", "--no-browser"]
    command += ["--host", "127.0.0.1", "--port", str(port), "--database", f"sqlite:///{folder}/db"]
    variables = os.environ | {"RESISTANCE_RATE_LIMIT": "off"}
    with subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL) as server:
        try:
            while True:
                assert server.poll() is None
                try:
                    call(port, "/healthz")
                    break
                except OSError:
                    time.sleep(0.1)
            yield port
        finally:
            server.kill()


def call(port, path, body=None, token=None):
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        text = response.read().decode()
    assert response.status < 300, text
    return text


def random_game(start, dice):
    """The moves, and the ending. A random player, since trained bots change."""
    game, moves = start, []
    while game.waiting_for:
        seat = dice.choice(game.waiting_for)
        move = dice.choice(game.view(seat).legal_moves())
        if isinstance(move, Vote):
            move = Vote(dice.random() < 0.6)
        elif isinstance(move, Play):
            move = Play(dice.random() < 0.25)
        moves.append((seat, move))
        game = game.play(seat, move)
    return moves, game.outcome.reason


def playthrough(name, port, shown):
    """The lines of one game. `shown(channel, field)` says whether a field is compared."""
    players, options, ending = GAMES[name]
    rules = Rules.from_dict(options)
    game = Game.start(NAMES[:players], Deal.draw(players, Random(0), rules), rules)
    tries = (random_game(game, Random(seed)) for seed in range(5000))
    moves = next(moves for moves, reason in tries if reason == ending)

    opened = json.loads(call(port, "/api/tables", {"name": NAMES[0], "rules": options}))
    table, tokens = f"/api/tables/{opened['code']}", {0: opened["token"]}
    for seat in range(1, players):
        tokens[seat] = json.loads(call(port, f"{table}/players", {"name": NAMES[seat]}))["token"]
    viewers = [*tokens, None]

    def send(seat, command):
        return json.loads(call(port, f"{table}/commands", command, tokens[seat]))

    def api_views():
        return {seat: _steady(call(port, table, token=tokens.get(seat))) for seat in viewers}

    def look():
        yield from engine.changes({seat: _plain(game.view(seat)) for seat in viewers})
        yield from api.changes(api_views())
        asked = (game.waiting_for or tokens) if game.turn else ()
        yield from bot.changes({s: json.loads(write_request(game.view(s), 1)) for s in asked})

    engine, api, bot = (_Channel(channel, shown) for channel in ("engine", "api", "bot"))
    yield "# lobby"
    send(1, {"type": "say", "text": "Ahoj"})
    yield from api.changes(api_views())
    turn = send(0, {"type": "start"})["turn"]
    yield "# start"
    yield from look()
    played, peeked = [], set()
    for seat, move in moves:
        before, game = game.view(), game.play(seat, move)
        turn = send(seat, msgspec.to_builtins(move) | {"turn": turn})["turn"]
        played.append(f"{seat}:{_short(msgspec.structs.astuple(move))[1:-1]}")
        # After each phase, and once in the middle of each kind.
        if game.turn != before.turn or before.phase not in peeked:
            peeked.add(before.phase)
            yield f"# {before.phase} {' '.join(played)}"
            yield from look()
            played = []
    yield f"record engine {game.record().to_json()}"
    yield f"record api {call(port, f'{table}/record').strip()}"


class _Channel:
    """Writes what has changed for each viewer: once, as `*`, where it is the same for all."""

    def __init__(self, name, shown):
        self.name, self.shown, self.seen = name, shown, {}

    def changes(self, views):
        views = {viewer: dict(self._leaves(view, "", "")) for viewer, view in views.items()}
        first = next(iter(views.values()), {})
        shared = {
            path: value
            for path, value in first.items()
            if not path.startswith(_OWN) and all(v.get(path) == value for v in views.values())
        }
        own = {
            who: {p: v for p, v in view.items() if p not in shared} for who, view in views.items()
        }
        for viewer, now in {"*": shared, **own}.items():
            before, self.seen[viewer] = self.seen.get(viewer, {}), now
            words = [f"{p}={v}" for p, v in sorted(now.items()) if before.get(p) != v]
            words += [f"-{path}" for path in sorted(before.keys() - now.keys())]
            if words:
                yield f"{self.name} {'onlooker' if viewer is None else viewer} {' '.join(words)}"

    def _leaves(self, value, path, field):
        if isinstance(value, dict):
            for key, each in value.items():
                # A record of these games gains no field.
                if field.startswith(".record") or self.shown(self.name, f"{field}.{key}"[1:]):
                    yield from self._leaves(each, f"{path}.{key}", f"{field}.{key}")
        elif isinstance(value, list | tuple) and value and isinstance(value[0], dict):
            for number, each in enumerate(value):
                fields = ",".join(f"{p}:{v}" for p, v in sorted(self._leaves(each, "", field)))
                yield f"{path}.{number}"[1:], f"{{{fields}}}"
        else:
            yield path[1:], _short(value)


def _short(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _plain(view):
    moves = {"legal_moves": len(view.legal_moves())} if view.legal_moves() else {}
    return msgspec.to_builtins(view) | {"phase": view.phase} | moves


def _steady(text):
    """Without what may differ: a random id, the count of versions, and the table's own notices."""
    view = json.loads(text)
    view |= {field: type(view[field]).__name__ for field in ("game_id", "version")}
    return view | {"chat": [line for line in view["chat"] if line["kind"] != "notice"]}
