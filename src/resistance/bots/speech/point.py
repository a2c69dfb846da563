"""One thing to say, before it is put in a character's words."""

from typing import NamedTuple

from resistance.bots.phrase import Phrase
from resistance.game import Remark, Stance


class Point(NamedTuple):
    """A phrase, the stance that it takes on the seats that it names, and the remark it makes."""

    phrase: Phrase
    stance: Stance | None = None
    remark: Remark | None = None


def point(
    topic: str,
    *seats: int,
    stance: Stance | None = None,
    a: int | None = None,
    because: Phrase | None = None,
    remark: Remark | None = None,
) -> Point:
    return Point(Phrase(topic, seats, () if a is None else (a,), because=because), stance, remark)
