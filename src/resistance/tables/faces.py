"""Each person's portrait, as an index. It is dealt on joining, so it says nothing of a role."""

from collections.abc import Iterable
from random import SystemRandom
from typing import Final

from msgspec.structs import replace

from resistance.tables.names import BOT_NAMES
from resistance.tables.state import Person

PEOPLE_FACES: Final = 20
BOT_FACES: Final = 10


def dealt_a_face(person: Person, others: Iterable[Person]) -> Person:
    """One who brings a face keeps it if it is free, and a bot's goes with its name. With none
    free, one waits until seated.
    """
    free = _free(person, others)
    if person.bot and person.name in BOT_NAMES[:BOT_FACES]:
        person = replace(person, face=BOT_NAMES.index(person.name))
    if person.face in free:
        return person
    return replace(person, face=SystemRandom().choice(free)) if free else person


def with_own_face(person: Person, others: Iterable[Person]) -> Person:
    """Mends a face that is taken, or that an old log lacks, the same way at each replay."""
    free = _free(person, others)
    if person.face in free:
        return person
    return replace(person, face=free[0] if free else 0)


def _free(person: Person, others: Iterable[Person]) -> list[int]:
    count = BOT_FACES if person.bot else PEOPLE_FACES
    taken = {each.face for each in others if bool(each.bot) == bool(person.bot)}
    return [face for step in range(count) if (face := (person.id + step) % count) not in taken]
