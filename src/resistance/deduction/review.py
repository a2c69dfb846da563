"""Each player's votes and teams, held against what that player could have known at the time."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from resistance.deduction.evidence import last_chances, own_moves
from resistance.deduction.facts import Code, Fact
from resistance.deduction.history import Floats
from resistance.deduction.logic import safe_teams, spy_sets
from resistance.deduction.model import Belief, believe, believe_as_loyal, commanders
from resistance.game import Board, Deal, Knowledge, Proposal, Reason, Record, Role, Side
from resistance.game.records.record import tells_cards
from resistance.game.records.rerun import rerun
from resistance.game.roles import SHOT_ROLES

# A team's chance of being safe, as a share of that of the best team that the player could name.
# Between the first two, either vote is reasonable.
_TOO_RISKY_TO_APPROVE: Final = 0.3
_TOO_GOOD_TO_REJECT: Final = 0.9
_TOO_RISKY_TO_PROPOSE: Final = 0.5
_EXPOSED: Final = 0.75


class _Decision(NamedTuple):
    """A proposal as it looked from one seat, before the vote."""

    number: int
    proposal: Proposal
    last_chance: bool
    safe: float
    best: float


def review(
    record: Record, board: Board, votes: Sequence[Board], history: Floats, seat: int
) -> tuple[Fact, ...]:
    """`votes` are the boards on which votes were open, and `history` is `set_history(board)`.

    A spy, an unknown side or one that has changed is judged as if loyal.
    """
    role = record.roles[seat] if record.roles else None
    turned = role and any(each.side_of(role) is not role.side for each in (*votes, board))
    role = None if turned else role
    loyal = role is not None and role.side is Side.RESISTANCE
    decisions = list(_decisions(board, _beliefs(record, votes, seat, loyal)))
    proposed, voted = (
        own_moves(board, record.stand_in_moves, seat, phase) for phase in ("proposal", "vote")
    )
    led = [each for each in decisions if each.proposal.leader == seat and each.number in proposed]
    decisions = [each for each in decisions if each.number in voted]
    ballots = [slip for each in decisions if (slip := _doubtful_vote(each, seat))]
    teams = [
        _slip(Code.RISKY_TEAM, each)
        for each in led
        if each.safe < _TOO_RISKY_TO_PROPOSE * each.best
    ]
    facts: list[Fact] = []
    if not_own := sum(each.seat == seat for each in record.stand_in_moves):
        facts.append(Fact(Code.STAND_IN_MOVES, count=not_own))
    if role and not loyal and board.proposals:
        facts += _spy_facts(record, board, history, seat)
    elif loyal and (sabotages := _sabotages(record, board, seat)) and sabotages.count:
        facts.append(sabotages)
    for code, made, slips in (
        (Code.SOUND_VOTES if loyal else Code.LOYAL_LOOKING_VOTES, decisions, ballots),
        (Code.SOUND_TEAMS if loyal else Code.LOYAL_LOOKING_TEAMS, led, teams),
    ):
        if made:
            facts.append(Fact(code, count=len(made) - len(slips), total=len(made)))
    # A spy's odd moves are no mistakes.
    if (loyal or record.roles is None) and (slips := teams + ballots):
        facts.append(max(slips, key=_gravity))
    if role is Role.COMMANDER and record.roles and board.proposals:
        fact = _commander_fact(record, board, seat)
        # The model cannot tell whose moves gave the role away.
        if fact.code is not Code.COMMANDER_EXPOSED or not not_own:
            facts.append(fact)
    return tuple(facts)


def _beliefs(record: Record, votes: Sequence[Board], seat: int, loyal: bool) -> Iterator[Belief]:
    """At each vote, what a bot in this seat would have believed, or a spy have pretended to."""
    if not (loyal and record.roles):
        yield from (believe_as_loyal(board, seat) for board in votes)
        return
    deal = Deal(record.roles)
    you = deal.briefing(seat, record.rules)
    known = _knowledge_at_votes(record) if record.events else {}
    for number, (board, proposal) in enumerate(zip(votes, record.proposals, strict=True)):
        yield believe(board, known[number][seat] if number in known else you, own_cards=False)
        if proposal.check and proposal.check.inquisitor == seat:
            you = you.told(deal.hidden(board, {}).finding(proposal.check.target))


@lru_cache(maxsize=4)
def _knowledge_at_votes(record: Record) -> dict[int, tuple[Knowledge, ...]]:
    """By the number of proposals before the vote. Empty if the record lacks a secret."""
    games = (game for game, _, _ in rerun(record) if game.view().phase == "vote")
    return {len(game.board.proposals): game.knowledge for game in games}


def _decisions(board: Board, beliefs: Iterator[Belief]) -> Iterator[_Decision]:
    steps = zip(board.proposals, last_chances(board), beliefs, strict=True)
    for number, (proposal, last_chance, belief) in enumerate(steps, 1):
        # Once a player is proved a spy, there is no loyal way to see the table from that seat.
        if belief.possible.any():
            needed = board.fails_needed(proposal.mission)
            best = (safe_teams(belief.players, len(proposal.team), needed) @ belief.chances).max()
            safe = belief.clean(proposal.team, needed)
            yield _Decision(number, proposal, last_chance, safe, float(best))


def _doubtful_vote(decision: _Decision, seat: int) -> Fact | None:
    if seat in decision.proposal.approve:
        risky = decision.safe < _TOO_RISKY_TO_APPROVE * decision.best and not decision.last_chance
        return _slip(Code.RISKY_APPROVAL, decision) if risky else None
    if decision.last_chance:
        return _slip(Code.FATAL_REJECTION, decision)
    good = decision.safe >= _TOO_GOOD_TO_REJECT * decision.best
    return _slip(Code.NEEDLESS_REJECTION, decision) if good else None


def _slip(code: Code, decision: _Decision) -> Fact:
    return Fact(
        code,
        missions=(decision.proposal.mission,),
        proposal=decision.number,
        chance=decision.safe,
        compared_with=decision.best,
    )


def _gravity(slip: Fact) -> tuple[bool, float, int]:
    at_stake = slip.compared_with - slip.chance
    if slip.code is Code.NEEDLESS_REJECTION:
        at_stake = slip.chance / 2
    return slip.code is Code.FATAL_REJECTION, round(at_stake, 6), slip.proposal


def _commander_fact(record: Record, board: Board, seat: int) -> Fact:
    """As the table looked to the assassin when the shot opened, or would have."""
    assert record.roles
    deal = Deal(record.roles)
    holder = next(seat for seat, role in enumerate(record.roles) if role in SHOT_ROLES)
    assassin = holder if record.assassin is None else record.assassin
    belief = believe(board.without_shot(), deal.briefing(assassin, board.rules), own_cards=False)
    chances = belief.chances @ commanders(board)
    code = Code.COMMANDER_HIDDEN
    if chances[seat] > chances.max() - 1e-5:
        code = Code.COMMANDER_EXPOSED
    elif board.outcome and board.outcome.reason is Reason.SHOT_HIT:
        code = Code.COMMANDER_FOUND
    return Fact(code, chance=float(chances[seat]))


def _spy_facts(record: Record, board: Board, history: Floats, seat: int) -> Iterator[Fact]:
    suspicion = history @ spy_sets(len(board.players)).members[:, seat]
    start, end = board.spy_count / len(board.players), float(suspicion[-1])
    if end >= _EXPOSED:
        since = int(np.flatnonzero(suspicion < _EXPOSED).max(initial=0)) + 1
        yield Fact(Code.EXPOSED, proposal=since, chance=end, compared_with=start)
    else:
        yield Fact(
            Code.HIDDEN if end <= start else Code.HALF_HIDDEN, chance=end, compared_with=start
        )
    if sabotages := _sabotages(record, board, seat):
        yield sabotages
    assert record.roles
    known = set(Deal(record.roles).briefing(seat, board.rules).known_spies)
    voted = own_moves(board, record.stand_in_moves, seat, "vote")
    if useful := [each for each in voted.values() if known.intersection(each.team)]:
        count = sum(seat in each.approve for each in useful)
        yield Fact(Code.BACKS_SPY_TEAMS, count=count, total=len(useful))


def _sabotages(record: Record, board: Board, seat: int) -> Fact | None:
    """None if the seat went on no mission, or the record does not say who played Fail."""
    own = [
        record.proposals[n - 1] for n in own_moves(board, record.stand_in_moves, seat, "mission")
    ]
    went = [each for each in own if each.fails is not None and seat in each.team]
    if not went or any(each.saboteurs is None and not tells_cards(record, each) for each in went):
        return None
    count = sum(seat in (each.saboteurs or ()) for each in went)
    return Fact(Code.SABOTAGES, count=count, total=len(went))
