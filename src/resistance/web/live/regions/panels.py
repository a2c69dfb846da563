"""What stands behind the tabs."""

from resistance.tables.view import Member
from resistance.web.live.regions.scene import Inputs, Scene


def chat(scene: Scene) -> Inputs | None:
    if not scene.view.chat:
        return None
    return {"lines": scene.view.chat, "players": [each.name for each in scene.table.players]}


def chat_form(scene: Scene) -> Inputs | None:
    mine = scene.view.mine
    if not mine:
        return None
    withheld = scene.running and not scene.seated
    return {"mine": mine, "withheld": withheld, "may_state": scene.running and not withheld}


def stances(scene: Scene) -> Inputs | None:
    if not (scene.game and scene.running and scene.seated):
        return None
    checked = bool(scene.game.board.namings)
    return {"players": scene.table.players, "sharing": _sharing(scene), "checked": checked}


def notes(scene: Scene) -> Inputs | None:
    if not (scene.game and scene.running and scene.seated):
        return None
    first_turn = scene.table.turn - scene.game.turn
    return {"players": scene.table.players, "sharing": _sharing(scene), "round": first_turn}


def _sharing(scene: Scene) -> tuple[Member, ...]:
    """Nobody on a device of one's own, so that one drawing serves them all."""
    return scene.seated if len(scene.seated) > 1 else ()


def hints(scene: Scene) -> Inputs | None:
    game, draft = scene.game, scene.table.draft
    if game is None or not scene.running or not scene.table.settings.hints:
        return None
    return {"board": game.board, "team": scene.drafted or None, "mission": draft.mission}


def chips(scene: Scene) -> Inputs | None:
    return {"rules": scene.table.settings.rules} if scene.game else None
