"""What lies on the table."""

from msgspec.structs import replace

from resistance.game import Shape
from resistance.web.live.scene import Inputs, Scene, settled


def board(scene: Scene) -> Inputs | None:
    if scene.game is None:
        return None
    board = scene.game.board
    # A module's step leaves the round's mission at stake.
    resumed = replace(board, phase=board.interrupted) if board.interrupted else board
    current = resumed.mission or scene.table.draft.mission
    return {"board": settled(scene.game), "current": current}


def latest(scene: Scene) -> Inputs | None:
    return {"board": settled(scene.game)} if scene.game else None


def seats(scene: Scene) -> Inputs | None:
    game, table = scene.game, scene.table
    if game is None:
        return None
    picking = game.question and game.question.shape is Shape.SEATS and scene.acting
    return {
        "board": game.board,
        "phase": game.phase,
        "marked": True,
        "passing": scene.view.passing,
        "revealed": game.revealed,
        "players": table.players,
        "picking": table.turn if picking else None,
        "may_ask": bool(scene.seated) and scene.running,
        "hands": _hands(scene),
    }


def _hands(scene: Scene) -> Inputs | None:
    shown, voters = scene.table.hands, scene.raising_hands
    if shown and shown.counts_at:
        voters = tuple(seat for seat in voters if seat in shown.approve + shown.reject)
        return {"entering": False, "voters": voters, "approve": shown.approve}
    if voters and (scene.seated or scene.hosting):
        return {"entering": True, "voters": voters, "approve": shown.approve if shown else ()}
    return None


def ending(scene: Scene) -> Inputs | None:
    game = scene.game
    if game is None or game.revealed is None or game.board.outcome is None:
        return None
    roles = game.revealed.deal.roles
    mine = [roles[each.seat] for each in scene.seated if each.seat is not None]
    won = {game.board.has_won(role) for role in mine}
    return {
        "board": game.board,
        "roles": roles,
        "won": won.pop() if len(won) == 1 else None,
        "turned": tuple(role for role in mine if game.board.side_of(role) is not role.side),
    }


def history(scene: Scene) -> Inputs | None:
    game = scene.game
    if game is None:
        return None
    return {
        "board": settled(game),
        "revealed": game.revealed,
        "players": scene.table.players,
        "stand_ins": scene.table.stand_in_moves,
    }
