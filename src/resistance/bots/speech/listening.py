"""What a line means at this moment of the game. The reader itself knows only the names."""

from resistance.game import Board, Kind, Remark, Shoot
from resistance.hearing import Heard, hear


def hear_at(board: Board, text: str, seat: int, *, drafting: bool = False) -> Heard:
    """`drafting` is whether a leader shows a team that is not yet proposed."""
    heard = hear(text, board.players, seat)
    if board.phase.name == Shoot.phase:
        # "Shoot Dana" and "Dana is Merlin" both point at one seat, and nothing else is open now.
        named = [each for each in heard.named if each != seat and each not in heard.addressed]
        doubts = any(stance.accuses for _, stance in heard.statements)
        if len(named) == 1 and (doubts or not heard.statements) and not _asks(heard):
            return heard._replace(statements=(), remarks=(Remark(Kind.SUGGEST, (*named,)),))
    if drafting or (board.interrupted or board.phase).name == "vote":
        return heard
    # With no team on the table, "bad team" is about a vote that is over.
    return heard._replace(remarks=tuple(e for e in heard.remarks if e.kind is not Kind.URGE))


def _asks(heard: Heard) -> bool:
    return any(each.kind is Kind.ASK for each in heard.remarks)
