"""A finished game's awards. Each rests on one fact, and none on a move that a stand-in made."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from resistance.deduction.analysis import Analysis
from resistance.game import Board, Proposal, Reason, Record, Side
from resistance.game.records.record import StandInMove
from resistance.game.roles import Card
from resistance.game.seats import Seats
from resistance.game.sightings import fates
from resistance.wording import Words
from resistance.wording.evidence import ngettext, percent
from resistance.wording.language import N_

MOST_AWARDS: Final = 3
_MOST_SHARING: Final = 2
# A loyal player is wronged once suspicion has risen this far above where everyone starts.
_WRONGED_BY: Final = 0.15


class Kind(StrEnum):
    """The most telling first."""

    DEAD_SHOT = auto()
    GHOST = auto()
    SHARP_EYE = auto()
    SCAPEGOAT = auto()
    DECOY = auto()
    WRECKER = auto()
    CAPTAIN = auto()
    FAVOURITE = auto()
    SCEPTIC = auto()


class Award(Struct, frozen=True):
    """Its kind says which fields apply. Several seats share it if they tie."""

    kind: Kind
    seats: Seats
    count: int = 0
    total: int = 0
    chance: float = 0.0


# Each title and its sentence, which has a plural if the award can be shared.
_TEXTS: Final[dict[Kind, tuple[str, str | tuple[str, str]]]] = {
    Kind.DEAD_SHOT: (N_("Dead Shot"), N_("{names} has one shot, and wins the game with it.")),
    Kind.GHOST: (N_("The Ghost"), N_("{names} is a spy, yet ends with only {chance} suspicion.")),
    Kind.SHARP_EYE: (
        N_("Sharpest Eye"),
        ngettext(
            "{names} votes the right way on {number} of the {total} teams.",
            "{names} each vote the right way on {number} of the {total} teams.",
        ),
    ),
    Kind.SCAPEGOAT: (
        N_("The Scapegoat"),
        N_("{names} is loyal all along, yet suspicion reaches {chance}."),
    ),
    Kind.DECOY: (
        N_("The Decoy"),
        N_("{names} draws the final shot, and so saves the resistance."),
    ),
    Kind.WRECKER: (
        N_("The Wrecker"),
        ngettext("{names} sinks {missions}.", "{names} each sink {missions}."),
    ),
    Kind.CAPTAIN: (
        N_("The Captain"),
        ngettext(
            "{names} leads {missions} to success.", "{names} each lead {missions} to success."
        ),
    ),
    Kind.FAVOURITE: (
        N_("First Pick"),
        ngettext(
            "{names} is picked {number} times by other leaders.",
            "{names} are each picked {number} times by other leaders.",
        ),
    ),
    Kind.SCEPTIC: (
        N_("The Sceptic"),
        ngettext(
            "{names} votes against {number} of the {total} teams.",
            "{names} each vote against {number} of the {total} teams.",
        ),
    ),
}


def awards(record: Record, analysis: Analysis) -> list[Award]:
    """Of a whole record. Awards wait if many share them, if one deed earns them, or if their
    winner has one already.
    """
    earned = [each for each in _earned(record, analysis) if each.seats]
    given: list[Award] = []
    while earned and len(given) < MOST_AWARDS:
        honoured = {seat for each in given for seat in each.seats}
        best = min(
            earned,
            key=lambda a: (len(a.seats) > _MOST_SHARING, a.count == 1, bool(honoured & {*a.seats})),
        )
        if len(best.seats) > _MOST_SHARING and len(given) == MOST_AWARDS - 1:
            break
        earned.remove(best)
        given.append(best)
    return given


def award_texts(words: Words, award: Award, players: Sequence[str]) -> tuple[str, str]:
    """Its title, and the sentence that says who earned it, and how."""
    title, sentence = _TEXTS[award.kind]
    params = {
        "names": words.listed([players[seat] for seat in award.seats]),
        "number": award.count,
        "total": award.total,
        "missions": words.ngettext("a mission", "{count} missions", award.count),
        "chance": percent(words, award.chance),
    }
    if isinstance(sentence, str):
        return words.gettext(title), words.gettext(sentence, **params)
    return words.gettext(title), words.ngettext(*sentence, len(award.seats), **params)


def _earned(record: Record, analysis: Analysis) -> Iterator[Award]:
    board, rows = analysis.board, analysis.suspicion
    assert record.roles
    assert board.outcome
    seats = range(len(board.players))
    roles = record.roles

    def spies_on(board: Board) -> set[int]:
        return {seat for seat in seats if board.side_of(roles[seat]) is Side.SPIES}

    spies_at = {n: spies_on(board.at_vote(n)) for n, _ in enumerate(board.proposals, 1)}
    # What is said of a spy or of a loyal player must have held all game.
    spies = spies_on(board).intersection(*spies_at.values())
    loyal = sorted(set(seats).difference(spies_on(board), *spies_at.values()))
    # Any move shifts suspicion, and how others see a player.
    unaided = set(seats) - {each.seat for each in record.stand_in_moves}

    def own(seat: int, phase: str) -> dict[int, Proposal]:
        numbered = enumerate(board.proposals, 1)
        return {
            n: p for n, p in numbered if StandInMove(n, phase, seat) not in record.stand_in_moves
        }

    def won(proposal: Proposal) -> bool:
        return proposal.fails is not None and bool(board.results[proposal.mission - 1])

    def most(kind: Kind, counts: Mapping[int, int], least: int = 1) -> Award:
        top = max(counts.values(), default=0)
        winners = tuple(seat for seat, count in counts.items() if count == top >= least)
        return Award(kind, winners, top, len(board.proposals))

    shot_by_bot = any(each.phase == "shot" for each in record.stand_in_moves)
    if board.outcome.reason is Reason.SHOT_HIT and record.assassin is not None and not shot_by_bot:
        yield Award(Kind.DEAD_SHOT, (record.assassin,))
    ghost = min(spies_on(board), key=lambda seat: rows[-1][seat])
    if ghost in unaided & spies and rows[-1][ghost] < rows[0][ghost]:
        yield Award(Kind.GHOST, (ghost,), chance=rows[-1][ghost])
    votes = {seat: own(seat, "vote").values() for seat in seats}
    right = {
        s: sum(
            (s in p.approve) == spies_at[n].isdisjoint(p.team) for n, p in own(s, "vote").items()
        )
        for s in loyal
    }
    yield most(Kind.SHARP_EYE, right, least=len(board.proposals) // 2 + 1)
    peak, wronged = max((row[seat], seat) for row in rows for seat in loyal)
    if wronged in unaided and peak >= rows[0][wronged] + _WRONGED_BY:
        yield Award(Kind.SCAPEGOAT, (wronged,), chance=peak)
    if record.target in unaided - spies_on(board) and board.outcome.reason is Reason.SHOT_MISSED:
        assert record.target is not None
        yield Award(Kind.DECOY, (record.target,))
    wrecked = {
        seat: sum(
            seat in (record.proposals[number - 1].saboteurs or ())
            and fates(board, number, seat, [Card.FAIL]).get(Card.FAIL) is Card.FAIL
            and not won(each)
            for number, each in own(seat, "mission").items()
        )
        for seat in sorted(spies)
    }
    yield most(Kind.WRECKER, wrecked)
    led = {s: sum(p.leader == s and won(p) for p in own(s, "proposal").values()) for s in loyal}
    yield most(Kind.CAPTAIN, led)
    picked = [p for leader in seats for p in own(leader, "proposal").values() if p.leader == leader]
    wanted = {s: sum(s in p.team and s != p.leader for p in picked) for s in seats}
    yield most(Kind.FAVOURITE, wanted, least=2)
    yield most(Kind.SCEPTIC, {s: sum(s not in p.approve for p in votes[s]) for s in seats}, least=2)
