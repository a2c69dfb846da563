"""What the public history proves, and what stands out in it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from resistance.deduction.cards import played
from resistance.deduction.facts import Code, Fact
from resistance.deduction.logic import Mask, certainties, fewest_spies
from resistance.game import Board, Proposal, Stance
from resistance.game.claims import claims
from resistance.game.records.record import StandInMove
from resistance.game.roles import Card
from resistance.game.rules import REJECTIONS_TO_LOSE
from resistance.game.sightings import fates

# How much a pattern says for each mission or voice: above zero against the player. This only picks
# the sentences worth showing; the chances come from the model.
_TELLING: Final = {
    Code.ON_ALL_FAILED: 3.0,
    Code.ON_FAILED: 2.0,
    Code.REJECTS_LAST_CHANCE: 3.0,
    Code.BACKS_FAILED_FROM_OUTSIDE: 1.5,
    Code.LEADS_FAILED: 1.2,
    Code.APPROVES_ALL_FAILED: 1.6,
    Code.REJECTS_SUCCEEDED: 0.5,
    Code.REJECTS_FAILED: -0.8,
    Code.REJECTS_ALL_FAILED: -1.5,
    Code.ONLY_SUCCEEDS: -2.0,
    Code.CONFESSES: 10.0,
    Code.DOUBTFUL_CLAIM: 4.0,
    Code.SEEN_AS_SPY: 4.0,
    Code.SEEN_FAILING: 4.0,
    Code.SUSPECTED: 0.7,
    Code.TRUSTED: -0.7,
    Code.SEEN_AS_LOYAL: -4.0,
}
_SAID: Final = {
    Stance.SUSPECT: Code.SUSPECTED,
    Stance.TRUST: Code.TRUSTED,
    Stance.SAW_SPY: Code.SEEN_AS_SPY,
    Stance.SAW_FAIL: Code.SEEN_FAILING,
    Stance.SAW_LOYAL: Code.SEEN_AS_LOYAL,
}
# A vote that more of the table casts singles out nobody.
_COMMON_VOTE: Final = 2 / 3
_DOUBTFUL: Final = 0.25
_MOST_A_PLAYER: Final = 2
_MOST: Final = 8


def proofs(board: Board, mask: Mask) -> tuple[Fact, ...]:
    """What is certain, given the sets of spies that are still possible."""
    if not mask.any():
        return (Fact(Code.CONTRADICTION),)
    facts = [Fact(Code.FAILS_PROVE_NOTHING)] if board.rules.anyone_may_sabotage else []
    for number in played(board):
        if count := fewest_spies(board, number):
            each = board.proposals[number - 1]
            facts.append(Fact(Code.SPIES_ON_TEAM, each.team, (each.mission,), count=count))
    if board.sides_changed:
        facts.append(Fact(Code.SIDES_CHANGED))
    spies, loyal = certainties(len(board.players), mask)
    if spies:
        facts.append(Fact(Code.PROVED_SPIES, spies, count=len(spies)))
    if loyal:
        facts.append(Fact(Code.PROVED_LOYAL, loyal, count=len(loyal)))
    if not mask.all():
        facts.append(Fact(Code.SETS_LEFT, count=int(mask.sum()), total=len(mask)))
    return tuple(facts or [Fact(Code.NOTHING_PROVED)])


def evidence(
    board: Board, suspicion: Sequence[float], stand_ins: Sequence[StandInMove]
) -> tuple[Fact, ...]:
    """The patterns that best explain who has gained suspicion and who has lost it."""
    start = board.spy_count / len(board.players)
    weighed = [
        (_TELLING[fact.code] * fact.count * (chance - start), fact)
        for seat, chance in enumerate(suspicion)
        for fact in most_telling(board, seat, suspicion, stand_ins, against=chance > start)
        if chance != start
    ]
    chosen = [fact for _, fact in sorted(weighed, key=lambda pair: -pair[0])[:_MOST]]
    return tuple(sorted(chosen, key=lambda fact: (-suspicion[fact.seats[0]], fact.seats)))


def most_telling(
    board: Board,
    seat: int,
    suspicion: Sequence[float],
    stand_ins: Sequence[StandInMove],
    *,
    against: bool = True,
) -> list[Fact]:
    """The facts that say most against this seat, or for it."""
    facts = (*patterns(board, seat, stand_ins), *_talk(board, seat, suspicion))
    fitting = [fact for fact in facts if (_TELLING[fact.code] > 0) == against]
    return sorted(fitting, key=lambda fact: -abs(_TELLING[fact.code] * fact.count))[:_MOST_A_PLAYER]


def _talk(board: Board, seat: int, suspicion: Sequence[float]) -> Iterator[Fact]:
    """What stands of all that was said by, and of, one player."""
    found = defaultdict(list)
    for (speaker, about), each in sorted(claims(board).sides.items()):
        true = suspicion[about] if each.stance.accuses else 1 - suspicion[about]
        if speaker == about == seat:
            if each.stance.accuses:
                yield Fact(Code.CONFESSES, (seat,), count=1)
        elif about == seat:
            found[_SAID[each.stance]].append(speaker)
        elif speaker == seat and each.stance.claims_sight and true < _DOUBTFUL:
            found[Code.DOUBTFUL_CLAIM].append(about)
    for code, others in found.items():
        yield Fact(code, (seat,), count=len(others), others=tuple(others))


def own_moves(
    board: Board, stand_ins: Sequence[StandInMove], seat: int, phase: str
) -> dict[int, Proposal]:
    """The proposals by their numbers, less those in whose `phase` a bot moved for this seat."""
    numbered = enumerate(board.proposals, 1)
    return {n: each for n, each in numbered if StandInMove(n, phase, seat) not in stand_ins}


def patterns(board: Board, seat: int, stand_ins: Sequence[StandInMove] = ()) -> Iterator[Fact]:
    """All that is worth a sentence in one player's own public conduct."""
    proposed, voted, went = (
        own_moves(board, stand_ins, seat, phase) for phase in ("proposal", "vote", "mission")
    )
    missions = [each for each in board.proposals if each.fails is not None]
    failed = [each for each in missions if not board.results[each.mission - 1]]
    aboard = [each for each in missions if seat in each.team]
    clean = [each for each in missions if not each.fails and each not in failed]
    on_failed = [each for each in went.values() if each in failed and seat in each.team]
    backed = [each for each in voted.values() if each in failed and seat in each.approve]
    opposed = [each for each in voted.values() if each in failed and seat not in each.approve]

    def every_failure(some: list[Proposal]) -> bool:
        return len(some) == len(failed) > 1

    def stands_out(each: Proposal) -> bool:
        share = len(each.approve) / len(board.players)
        return (share if seat in each.approve else 1 - share) <= _COMMON_VOTE

    def clears(number: int, each: Proposal) -> bool:
        """Whether the count shows no Fail, and can hide none of this seat's."""
        counted = fates(board, number, seat, [Card.FAIL]).get(Card.FAIL, Card.FAIL)
        return each in clean and counted is Card.FAIL

    cleared = all(clears(n, each) for n, each in enumerate(board.proposals, 1) if each in aboard)
    found = {
        Code.ON_ALL_FAILED if every_failure(on_failed) else Code.ON_FAILED: on_failed,
        Code.REJECTS_ALL_FAILED if every_failure(opposed) else Code.REJECTS_FAILED: opposed,
        Code.LEADS_FAILED: [
            each for each in proposed.values() if each in failed and each.leader == seat
        ],
        Code.REJECTS_SUCCEEDED: [
            each for each in voted.values() if each in clean and seat not in each.approve
        ],
        Code.REJECTS_LAST_CHANCE: [
            voted[number]
            for number, last in enumerate(last_chances(board), 1)
            if last
            and number in voted
            and seat not in voted[number].approve
            and stands_out(voted[number])
        ],
        Code.ONLY_SUCCEEDS: aboard if cleared else [],
    }
    contested = list(filter(stands_out, backed))
    if every_failure(backed) and contested:
        found[Code.APPROVES_ALL_FAILED] = backed
    else:
        found[Code.BACKS_FAILED_FROM_OUTSIDE] = [
            each for each in contested if seat not in each.team
        ]
    for code, proposals in found.items():
        if proposals:
            numbers = tuple(each.mission for each in proposals)
            yield Fact(code, (seat,), numbers, count=len(numbers))


def last_chances(board: Board) -> Iterator[bool]:
    """For each proposal, whether rejecting it would have lost the game."""
    rejections = 0
    for proposal in board.proposals:
        yield rejections == REJECTIONS_TO_LOSE - 1
        rejections = 0 if proposal.approved else rejections + 1
