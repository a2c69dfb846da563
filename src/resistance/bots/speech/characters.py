"""A bot's voice and temper. They go with its name, which it has before any role is dealt."""

from typing import Final, NamedTuple
from zlib import crc32


class Character(NamedTuple):
    """`voice` is the place of its own line in each topic. It accuses a seat that is this much
    likelier a spy than a stranger is, and its own accuser already at `strikes_back`.
    """

    voice: int
    accuses: float
    strikes_back: float
    talkative: int


VETERAN: Final = Character(1, accuses=0.18, strikes_back=0.12, talkative=2)
WORRIER: Final = Character(2, accuses=0.12, strikes_back=0.12, talkative=3)
HOTHEAD: Final = Character(3, accuses=0.08, strikes_back=-0.05, talkative=4)
JOKER: Final = Character(4, accuses=0.15, strikes_back=0.08, talkative=3)
ANALYST: Final = Character(5, accuses=0.12, strikes_back=0.05, talkative=3)
CHARACTERS: Final = (VETERAN, WORRIER, HOTHEAD, JOKER, ANALYST)

_BY_NAME: Final = {
    **dict.fromkeys(("Atlas", "Orion"), VETERAN),
    **dict.fromkeys(("Echo", "Vega"), WORRIER),
    **dict.fromkeys(("Kobra", "Zenit"), HOTHEAD),
    **dict.fromkeys(("Luna", "Delta"), JOKER),
    **dict.fromkeys(("Nova", "Sonar"), ANALYST),
}


def character(name: str) -> Character:
    return _BY_NAME.get(name) or CHARACTERS[crc32(name.encode()) % len(CHARACTERS)]
