"""One device's games, which players know as "your record". They count as in a club of one."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Final

from msgspec import Struct

from resistance.bots import LEVELS
from resistance.clubs.games import Filed
from resistance.game import Side
from resistance.standings import METHOD, START, Count, Profile, Season, profile
from resistance.standings.facts import SeatFacts

GAMES_LISTED: Final = 30
# A habit that has been mended should drop out.
GAMES_REVIEWED: Final = 20
NOBODY: Final = -1
_OWNER: Final = 1


class Note(Struct, frozen=True):
    """A game in which the device held these `seats`, each with a hash of the name that it bore.

    Of several, the owner may have `chosen` one, or NOBODY. `slips` has each reviewed seat's.
    """

    id: str
    at: float
    filed: Filed
    seats: dict[int, str]
    practice: bool = False
    chosen: int | None = None
    slips: dict[int, tuple[str, ...]] = {}

    @property
    def level(self) -> str | None:
        """That of the bots, if they had every other seat and were all alike."""
        bots = [each for each in self.filed.bots if each]
        alone = len(bots) == len(self.filed.bots) - 1 and len({*bots}) == 1
        return bots[0] if alone and bots[0] in LEVELS else None

    def own_seat(self, names: Collection[str] = ()) -> int | None:
        """On a shared phone, the one seat that bears any of the owner's `names`."""
        if self.chosen is not None:
            return None if self.chosen == NOBODY else self.chosen
        seats = [seat for seat, name in self.seats.items() if name in names or len(self.seats) == 1]
        return seats[0] if len(seats) == 1 else None


class Entry(Struct, frozen=True):
    """A game as it is listed. `seat` is the owner's, and `gain` is what it did to a rating."""

    note: Note
    seat: int | None
    gain: int | None = None

    @property
    def played(self) -> SeatFacts | None:
        return None if self.seat is None else self.note.filed.facts.seats[self.seat]

    @property
    def counts(self) -> bool:
        return bool(self.played and not self.played.by_bot and not self.note.practice)


class Logbook(Struct, frozen=True):
    """`ratings` are by the bots' level, and like `recent` they come the latest first.

    `slips` counts the games with each mistake, of so many `reviewed`, the commonest first.
    `unreviewed` has a seat for each game that has yet to be.
    """

    sides: dict[Side, Count] = {}
    ratings: dict[str, Profile[int]] = {}
    recent: tuple[Entry, ...] = ()
    slips: dict[str, int] = {}
    reviewed: int = 0
    unreviewed: dict[str, int] = {}
    method: int = METHOD


def summed(notes: Iterable[Note]) -> Logbook:
    """A rating compares with the bots at the table, so each level has a season of its own."""
    in_order = sorted(notes, key=lambda each: each.at)
    names = {each.seats[seat] for each in in_order if (seat := each.own_seat()) is not None}
    sides, seasons, entries = dict.fromkeys(Side, Count()), dict[str, Season[int]](), list[Entry]()
    for note in in_order:
        entry = Entry(note, note.own_seat(names))
        if entry.counts and entry.played:
            sides[entry.played.side] += Count(int(entry.played.won), 1)
            if level := note.level:
                seasons[level] = seasons.pop(level, Season())  # To the end, as the latest.
                entry = Entry(note, entry.seat, _rate(seasons[level], entry))
        entries.append(entry)
    entries.reverse()
    latest = [(e.note, e.seat) for e in entries if e.counts and e.seat is not None][:GAMES_REVIEWED]
    reviewed = [note.slips[seat] for note, seat in latest if seat in note.slips]
    return Logbook(
        sides,
        {level: profile(seasons[level], _OWNER) for level in reversed(seasons)},
        tuple(entries[:GAMES_LISTED]),
        dict(Counter(slip for slips in reviewed for slip in slips).most_common()),
        len(reviewed),
        {note.id: seat for note, seat in latest if seat not in note.slips},
    )


def _rate(season: Season[int], entry: Entry) -> int:
    facts, career = entry.note.filed.facts, season.careers.get(_OWNER)
    before = career.curve[-1].rating if career else START
    members = [_OWNER if seat == entry.seat else None for seat in range(len(facts.seats))]
    season.add(facts, members, entry.note.at)
    return season.careers[_OWNER].curve[-1].rating - before
