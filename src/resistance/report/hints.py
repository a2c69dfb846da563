"""Live hints, from the board alone: they are the same for everyone, and so give nothing away."""

from collections.abc import Iterable

from msgspec import Struct

from resistance.deduction import believe
from resistance.deduction.evidence import proofs
from resistance.game import Board
from resistance.game.seats import sorted_seats
from resistance.wording import Words
from resistance.wording.evidence import percent, sentence, team_hint


class Hints(Struct, frozen=True):
    """`chances` and `percents` are each seat's chance of being a spy. All texts are plain.

    `team_chance` is that of too few spies on the team to fail its mission; None with no team.
    """

    chances: tuple[float, ...]
    percents: tuple[str, ...]
    team_chance: float | None
    team_sentence: str | None
    certain: tuple[str, ...]


def hints(
    board: Board, words: Words, team: Iterable[int] | None = None, mission: int | None = None
) -> Hints:
    """`team` and `mission` default to the board's. Raises IllegalMove for a seat that is none."""
    belief = believe(board)
    chances = tuple(belief.seats.tolist())
    seats = board.team if team is None else sorted_seats(team, len(board.players))
    mission = mission or board.mission
    needed = board.fails_needed(mission) if mission else 1
    team_chance = belief.clean(seats, needed) if seats else None
    return Hints(
        chances,
        tuple(percent(words, chance) for chance in chances),
        team_chance,
        None if team_chance is None else team_hint(words, team_chance, needed),
        tuple(sentence(words, board, fact) for fact in proofs(board, belief.possible)),
    )
