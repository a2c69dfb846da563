"""The regions of a table's page. Each function gives all that its template may show.

None leaves a region empty. No region holds a secret: the role card is fetched apart.
One that shows who is awaited, or the draft, must be known to progress.py.
"""

from collections.abc import Callable
from typing import Any, Final

from msgspec.structs import replace
from starlette.requests import HTTPConnection

from resistance.bots import DEFAULT_BOT, LEVELS
from resistance.game import Board, IllegalMove, View
from resistance.game.phases import Proposing, Voting
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS
from resistance.tables.view import DeviceView, Member
from resistance.web.serving.addresses import is_local
from resistance.web.site import Site, host_name

Inputs = dict[str, Any]


class Scene:
    """A device's view, with what many regions ask of it.

    `me` speaks for the device: the host if they are on it. `acting` is its next awaited player.
    """

    def __init__(
        self, code: str, view: DeviceView, screen: bool, site: Site, connection: HTTPConnection
    ) -> None:
        self.code, self.view, self.screen = code, view, screen
        self.site, self.connection = site, connection
        self.table = table = view.table
        self.game = game = table.game
        self.seated = tuple([each for each in view.mine if each.seat is not None])
        self.hosting = table.host in self.seated
        self.me = table.host if self.hosting else view.mine[0] if view.mine else None
        self.running = game is not None and bool(game.waiting_for)
        awaited = game.waiting_for if game else ()
        self.acting: Member | None = next(
            (each for each in self.seated if each.seat in awaited and not each.stand_in), None
        )


def bar(scene: Scene) -> Inputs | None:
    peekers = scene.seated if scene.running else ()
    return {"code": scene.code, "mine": scene.view.mine, "peekers": peekers}


def notices(scene: Scene) -> Inputs | None:
    table, seated = scene.table, scene.seated
    awaited = scene.game.waiting_for if scene.game and seated else ()
    missing = [p for p in table.players if not (p.online or p.stand_in) and p.seat in awaited]
    host = table.host
    host_away = seated and not scene.running and host and (host.stand_in or not host.online)
    shown = {
        "claims": scene.view.claims,
        "vote": None if scene.view.abandoning is False else table.abandon_vote,
        "stood_in": [each for each in seated if each.stand_in],
        "missing": missing,
        "away_host": host if host_away and not scene.hosting else None,
    }
    if not any(shown.values()):
        return None
    return shown | {
        "me": seated[0] if seated else None,
        "agreed": scene.view.abandoning,
        "some_gone": not all(each.online or each.stand_in for each in table.players),
    }


def qr(scene: Scene) -> Inputs | None:
    if scene.game:
        return None
    settings = scene.table.settings
    origin = scene.site.share_origin(scene.connection, settings.address)
    return {"code": scene.code, "origin": origin, "locked": settings.locked}


def invite(scene: Scene) -> Inputs | None:
    if (shown := qr(scene)) is None:
        return None
    site = scene.site
    addresses = () if site.public_url else site.addresses()
    return shown | {
        "unreachable": not (site.public_url or addresses) and is_local(host_name(scene.connection)),
        "addresses": addresses if scene.hosting else (),
        "at_home": not site.public_url,
        "me": scene.me if scene.hosting else None,
        "screen": scene.screen,
    }


def roster(scene: Scene) -> Inputs | None:
    if scene.game:
        return None
    table, mine = scene.table, scene.view.mine
    return {"players": table.players, "host": table.host, "mine": mine, "hosting": scene.hosting}


def guests(scene: Scene) -> Inputs | None:
    if (shown := roster(scene)) is None:
        return None
    table = scene.table
    return shown | {
        "onlookers": table.onlookers,
        "levels": LEVELS,
        "default_level": DEFAULT_BOT,
        "game_id": None if scene.screen else table.game_id,
        "last_outcome": table.last_outcome,
    }


def faces(scene: Scene) -> Inputs | None:
    people = [each for each in scene.table.players if not each.bot]
    return {"worn": {each.face: each for each in people}} if scene.seated else None


def setup(scene: Scene) -> Inputs | None:
    if scene.game or not scene.hosting:
        return None
    table = scene.table
    return {"settings": table.settings, "players": table.players, "me": scene.me}


def chips(scene: Scene) -> Inputs | None:
    return {"rules": scene.table.settings.rules} if scene.game else None


def in_force(scene: Scene) -> Inputs | None:
    if scene.game:
        return None
    table = scene.table
    leader = [each.name for each in table.players if each.id == table.settings.first_leader]
    return {
        "settings": table.settings,
        "first_leader": leader[0] if leader else None,
    }


def board(scene: Scene) -> Inputs | None:
    if scene.game is None:
        return None
    current = scene.game.board.mission or scene.table.draft.mission
    return {"board": _settled(scene.game), "current": current}


def timer(scene: Scene) -> Inputs | None:
    clock = scene.table.clock
    if clock.deadline is None and not clock.paused:
        return None
    return {"clock": clock, "me": scene.seated[0] if scene.seated else None}


def latest(scene: Scene) -> Inputs | None:
    return {"board": _settled(scene.game)} if scene.game else None


def seats(scene: Scene) -> Inputs | None:
    game, table = scene.game, scene.table
    if game is None:
        return None
    picking = scene.acting and game.phase not in ("briefing", "vote", "mission")
    return {
        "board": game.board,
        "phase": game.phase,
        "waiting_for": game.waiting_for,
        "revealed": game.revealed,
        "players": table.players,
        "draft": table.draft.team,
        "picking": table.turn if picking else None,
        "may_ask": bool(scene.seated) and scene.running,
    }


def history(scene: Scene) -> Inputs | None:
    game = scene.game
    if game is None:
        return None
    return {"board": _settled(game), "revealed": game.revealed, "players": scene.table.players}


def notes(scene: Scene) -> Inputs | None:
    if not (scene.game and scene.running and scene.seated):
        return None
    first_turn = scene.table.turn - scene.game.turn
    return {"players": scene.table.players, "seated": scene.seated, "round": first_turn}


def ending(scene: Scene) -> Inputs | None:
    game = scene.game
    if game is None or game.revealed is None or (outcome := game.board.outcome) is None:
        return None
    roles = game.revealed.deal.roles
    won = {
        roles[each.seat].side is outcome.winner for each in scene.seated if each.seat is not None
    }
    return {"board": game.board, "won": won.pop() if len(won) == 1 else None}


def hints(scene: Scene) -> Inputs | None:
    game, draft = scene.game, scene.table.draft
    if game is None or not scene.running or not scene.table.settings.hints:
        return None
    return {"board": game.board, "team": draft.team or None, "mission": draft.mission}


def stage(scene: Scene) -> Inputs | None:
    game = scene.game
    if game is None:
        return None
    first_turn = scene.table.turn - game.turn
    return {"board": _settled(game), "revealed": game.revealed, "round": first_turn}


def chat(scene: Scene) -> Inputs | None:
    if not scene.view.chat:
        return None
    return {"lines": scene.view.chat, "players": [each.name for each in scene.table.players]}


def chat_form(scene: Scene) -> Inputs | None:
    mine = scene.view.mine
    return {"mine": mine, "withheld": scene.running and not scene.seated} if mine else None


def dock(scene: Scene) -> Inputs | None:
    """The one question that this device is asked now, or else what the table waits for."""
    game, table = scene.game, scene.table
    if game and scene.acting:
        shared = len(scene.seated) > 1
        # A ballot or a hand on a device of one's own names nobody, so one drawing serves all.
        nameless = not shared and game.phase in ("vote", "mission")
        return {
            "part": "move",
            "board": game.board,
            "phase": game.phase,
            "turn": table.turn,
            "player": None if nameless else scene.acting,
            "shared": shared,
            "drafted_mission": table.draft.mission,
        }
    common = {
        "code": scene.code,
        "screen": scene.screen,
        "stranger": not scene.view.mine and not scene.screen,
        "onlooker": None,
        **({} if scene.seated or scene.screen else _newcomer(scene)),
        "locked": table.settings.locked,
        "host": table.host,
        # Until the game ends, the host waits like anyone else, and shares their drawing.
        "hosting": scene.hosting and not scene.running,
    }
    solo = sum(not each.bot for each in table.players + table.onlookers) == 1
    if game:
        waiting = {"board": game.board, "phase": game.phase, "waiting_for": game.waiting_for}
        return {"part": "wait", "game_id": table.game_id, "solo": solo, **waiting, **common}
    lobby = {
        "count": len(table.players),
        "alone": sum(not each.bot for each in table.players) == 1,
        "misfit": _misfit(scene),
    }
    return {"part": "lobby", **lobby, **common}


def menu(scene: Scene) -> Inputs | None:
    table = scene.table
    return {
        "code": scene.code,
        "players": table.players,
        "onlookers": table.onlookers,
        "mine": scene.view.mine,
        "seated": scene.seated,
        "me": scene.me,
        "hosting": scene.hosting,
        "locked": table.settings.locked,
        "avalon_names": table.settings.avalon_names,
        "running": scene.running,
        "in_lobby": scene.game is None,
    }


def whose_role(scene: Scene) -> Inputs | None:
    return {"seated": scene.seated} if scene.running and scene.seated else None


def guide(scene: Scene) -> Inputs | None:
    return {"rules": scene.table.settings.rules}


def _newcomer(scene: Scene) -> Inputs:
    """`full`: the next game has no seat for this device."""
    table, view, me = scene.table, scene.view, scene.me
    promised = sum(not each.bot for each in table.players) + len(table.next_to_sit)
    return {
        "onlooker": me,
        "full": me.id not in table.next_to_sit if me else promised >= MAX_PLAYERS,
        "removed": view.removed,
        "asking": any(claim.part == "asker" for claim in view.claims),
    }


def _settled(game: View) -> Board:
    """The board without the team that is being voted on, for regions that show only the past."""
    board = game.board
    return replace(board, phase=Proposing()) if isinstance(board.phase, Voting) else board


def _misfit(scene: Scene) -> tuple[str, dict[str, Any]] | None:
    """Why the roles do not fit the table as it would start, as an error's code and parameters."""
    try:
        scene.table.settings.rules.roles(max(len(scene.table.players), MIN_PLAYERS))
    except IllegalMove as error:
        return error.code, error.params
    return None


def template_of(region: str) -> str:
    on_any_table = region in ("board", "latest", "seats", "ending", "history")
    return f"{'board' if on_any_table else 'table/regions'}/{region}.html"


Region = Callable[[Scene], Inputs | None]

SCREEN_REGIONS: Final[tuple[Region, ...]] = (
    *(notices, qr, invite, roster, guests, in_force, board, timer, latest, seats),
    *(chips, ending, history, hints, stage, chat, dock),
)
TABLE_REGIONS: Final = (
    *SCREEN_REGIONS,
    bar,
    setup,
    chat_form,
    menu,
    whose_role,
    guide,
    faces,
    notes,
)
