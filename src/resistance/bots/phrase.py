"""What a bot says, as a code with its figures, so that each reader gets it in their language."""

from msgspec import Struct

from resistance.game import Role


class Phrase(Struct, frozen=True, omit_defaults=True):
    """`wording.talk` puts it into words. Chances are in whole percents.

    In table talk `code` is a topic, and `take` picks one of its wordings. A fact on the board
    may follow it, as its `because`.
    """

    code: str
    seats: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()
    take: int = 0
    because: "Phrase | None" = None
    roles: tuple[Role, ...] = ()


def percent(chance: float) -> int:
    """Rounded, but never to 0 or 100 unless it is all but exactly so."""
    if chance < 1e-6 or chance > 1 - 1e-6:
        return round(100 * chance)
    return min(max(round(100 * chance), 1), 99)
