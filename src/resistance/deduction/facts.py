"""Findings as codes with parameters, to be worded at the edge."""

from enum import StrEnum, auto

from msgspec import Struct

from resistance.game.seats import Seats


class Code(StrEnum):
    # Certain.
    FAILS_PROVE_NOTHING = auto()
    NOTHING_PROVED = auto()
    CONTRADICTION = auto()
    SPIES_ON_TEAM = auto()
    SIDES_CHANGED = auto()
    PROVED_SPIES = auto()
    PROVED_LOYAL = auto()
    SETS_LEFT = auto()
    # Likely.
    NO_EVIDENCE = auto()
    LIKELIEST_SET = auto()
    OTHER_SET = auto()
    TRUE_SET = auto()
    # Evidence.
    ON_FAILED = auto()
    ON_ALL_FAILED = auto()
    LEADS_FAILED = auto()
    APPROVES_ALL_FAILED = auto()
    BACKS_FAILED_FROM_OUTSIDE = auto()
    REJECTS_SUCCEEDED = auto()
    REJECTS_LAST_CHANCE = auto()
    REJECTS_ALL_FAILED = auto()
    REJECTS_FAILED = auto()
    ONLY_SUCCEEDS = auto()
    CONFESSES = auto()
    SEEN_AS_SPY = auto()
    SEEN_FAILING = auto()
    SEEN_AS_LOYAL = auto()
    SUSPECTED = auto()
    TRUSTED = auto()
    DOUBTFUL_CLAIM = auto()
    # In a player's review.
    KNOWN_SPIES = auto()
    VOTES_AS_IF_SEEING = auto()


class Fact(Struct, frozen=True):
    """One finding. Its code says which fields apply; `proposal` counts from 1."""

    code: Code
    seats: Seats = ()
    missions: tuple[int, ...] = ()
    proposal: int = 0
    count: int = 0
    total: int = 0
    chance: float = 0.0
    others: Seats = ()
