"""The one question, and the reveals that take its place for a moment."""

from typing import Any

from resistance.game import IllegalMove
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS
from resistance.web.live.scene import Inputs, Scene, settled
from resistance.web.pages.table.lobby.regions import offer_to_split


def dock(scene: Scene) -> Inputs | None:
    """The one question that this device is asked now, or else what the table waits for."""
    game, table = scene.game, scene.table
    if scene.view.moved_to:
        return {"part": "moved", "moved_to": scene.view.moved_to, "name": scene.view.moved_as}
    by_hands = bool(scene.raising_hands)
    if game and by_hands and (scene.seated or scene.hosting):
        asked = {"board": game.board, "turn": table.turn, "me": scene.me}
        return {"part": "hands", **asked, **_hands_entered(scene)}
    if game and scene.acting:
        shared = scene.shared
        # A ballot or a hand on a device of one's own names nobody, so one drawing serves all.
        unwatched = game.phase == "mission" and not game.board.collect_cards().step
        nameless = not shared and (game.phase == "vote" or unwatched)
        return {
            "part": "move",
            "board": game.board,
            "phase": game.phase,
            "turn": table.turn,
            "player": None if nameless else scene.acting,
            "shared": shared,
            "sealed": game.sealed,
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
        "swaps": table.swaps,
    }
    solo = sum(not each.bot for each in table.players + table.onlookers) == 1
    if game:
        waiting = {"board": game.board, "phase": game.phase, "sealed": game.sealed}
        waiting |= {"by_hands": by_hands, **_hands_entered(scene)}
        people = [each for each in table.players if not (each.bot or each.stand_in)]
        nudges = scene.me and not by_hands and any(map(scene.awaits, people))
        waiting["nudge"] = table.turn if nudges else None
        return {"part": "wait", "game_id": table.game_id, "solo": solo, **waiting, **common}
    lobby = {
        "count": len(table.players),
        "alone": bool(scene.seated) and sum(not each.bot for each in table.players) == 1,
        "misfit": _misfit(scene),
        "split": offer_to_split(scene, with_queue=True),
        "other_table": table.other_table,
    }
    return {"part": "lobby", **lobby, **common}


def stage(scene: Scene) -> Inputs | None:
    game = scene.game
    if game is None:
        return None
    return {"board": settled(game), "revealed": game.revealed, "round": scene.round}


def _hands_entered(scene: Scene) -> Inputs:
    table, shown = scene.table, scene.table.hands
    if shown is None or shown.counts_at is None:
        return {"entered": None}
    names = (each.name for each in table.players + table.onlookers if each.id == shown.by)
    return {"entered": shown, "entered_by": next(names, "")}


def _newcomer(scene: Scene) -> Inputs:
    """`full`: this device gets no seat before a game has been played without it."""
    table, view, me = scene.table, scene.view, scene.me
    wanting = sum(not (each.bot or each.watching) for each in table.players + table.onlookers)
    # A game's end frees every seat for the queue, but a lobby frees none.
    seats = 2 * MAX_PLAYERS if scene.game else MAX_PLAYERS
    return {
        "onlooker": me,
        "full": me.id not in table.next_to_sit if me else wanting >= seats,
        "removed": view.removed,
        "names_offered": table.in_club and scene.site.offers_names(scene.connection),
        "asking": any(claim.part == "asker" for claim in view.claims),
    }


def _misfit(scene: Scene) -> tuple[str, dict[str, Any]] | None:
    """Why the roles do not fit the table as it would start, as an error's code and parameters."""
    try:
        scene.table.settings.rules.roles(max(len(scene.table.players), MIN_PLAYERS))
    except IllegalMove as error:
        return error.code, error.params
    return None
