"""What stands behind the tabs."""

from collections import Counter

from resistance.game.sightings import checks, handles_cards
from resistance.tables.decisions.passing import passable
from resistance.tables.state import last_heard
from resistance.tables.view import Sitter
from resistance.web.live.scene import Inputs, Scene, settled
from resistance.web.render.pieces import lays_cards, rule_of


def chat(scene: Scene) -> Inputs | None:
    if not scene.view.chat:
        return None
    lines, players = scene.view.chat, scene.table.players
    own = [last_heard(lines, each.name) for each in scene.seated if scene.running]
    return {
        "lines": lines,
        "players": [each.name for each in players],
        "ids": [each.id for each in players],
        "retractable": [line for line in own if line],
    }


def recap(scene: Scene) -> Inputs | None:
    """The team and the last votes, kept in view above the chat."""
    game = scene.game
    if game is None or not scene.running or not (game.board.proposals or game.board.team):
        return None
    return {"board": game.board}


def chat_form(scene: Scene) -> Inputs | None:
    mine = scene.view.mine
    if not mine:
        return None
    withheld = scene.running and not scene.seated
    may_state = scene.running and not withheld
    awaited = may_state and any(each.bot or each.stand_in for each in scene.table.players)
    return {"mine": mine, "withheld": withheld, "may_state": may_state, "awaited": awaited}


def stances(scene: Scene) -> Inputs | None:
    if not (scene.game and scene.running and scene.seated):
        return None
    board = scene.game.board
    seen = {"checked": bool(checks(board)), "hand": board.hand if handles_cards(board) else ()}
    due = {"voting": board.phase.name == "vote", "shooting": board.missions_over}
    roles = tuple(dict.fromkeys(board.rules.special_roles))
    return {
        "players": scene.table.players,
        "sharing": _sharing(scene),
        "roles": roles,
        **seen,
        **due,
    }


def notes(scene: Scene) -> Inputs | None:
    if not (scene.game and scene.running and scene.seated):
        return None
    return {"players": scene.table.players, "sharing": _sharing(scene), "round": scene.round}


def cards(scene: Scene) -> Inputs | None:
    """`tokens` are those that have a rule, each with its count."""
    if not (scene.game and scene.running and lays_cards(scene.game.board.rules)):
        return None
    board, mine = settled(scene.game), [each.seat for each in scene.seated]
    ruled = [each for each in board.tokens if rule_of(each.kind)]
    return {
        "board": board,
        "players": scene.table.players,
        "tokens": sorted(Counter(ruled).items(), key=lambda each: each[0].seat not in mine),
        "passable": [each for each in passable(board) if each.seat in mine],
        "passing": scene.view.passing,
    }


def _sharing(scene: Scene) -> tuple[Sitter, ...]:
    """Nobody on a device of one's own, so that one drawing serves them all."""
    return scene.seated if len(scene.seated) > 1 else ()


def hints(scene: Scene) -> Inputs | None:
    game, draft = scene.game, scene.table.draft
    if game is None or not scene.running or not scene.table.settings.hints:
        return None
    return {"board": game.board, "team": draft.team or None, "mission": draft.mission}


def chips(scene: Scene) -> Inputs | None:
    return {"rules": scene.table.settings.rules} if scene.game else None
