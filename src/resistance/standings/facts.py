"""All that the standings need of one game, by seat and with no names. It is worked out once."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from resistance.deduction import seat_histories
from resistance.game import Board, Proposal, Record, Role, Side, replay_steps
from resistance.game.phases import Proposing, Voting
from resistance.game.roles import sight
from resistance.game.rules import SWITCHES
from resistance.standings.habits import Count, Habit, approvals, habits_of

# A spy is unmasked once an onlooker's suspicion reaches this.
UNMASKED_AT: Final = 0.75


class SeatFacts(Struct, frozen=True, omit_defaults=True):
    """`side` is the one held at the end. `by_bot` is whether a bot made most of its moves.

    The rest is empty for a seat that changed sides, and the votes and `habits` also for a loyal
    one that was shown spies. A spy stayed `hidden` for so many of the game's missions.
    """

    role: Role
    side: Side
    won: bool
    by_bot: bool = False
    habits: dict[Habit, Count] = {}
    backed_spies: Count = Count()
    backed_clean: Count = Count()
    hidden: Count | None = None
    unmasked: bool = False
    assassin: bool = False


class Facts(Struct, frozen=True):
    """`setup` is the same text for games under the same rules."""

    setup: str
    winner: Side
    seats: tuple[SeatFacts, ...]


def facts_of(record: Record) -> Facts | None:
    """None for a game that is unfinished or has no roles. Raises IllegalRecord.

    This runs the reader of `deduction`, so keep it off an event loop.
    """
    boards = list(replay_steps(record))
    board, roles, rules = boards[-1], record.roles, record.rules
    if roles is None or board.outcome is None:
        return None
    suspicion = seat_histories([board])[0].T.tolist()
    # The last board before each vote was counted.
    before = list({len(each.proposals): each for each in boards}.values())[:-1]
    seats = tuple(
        replace(
            _seat_facts(record, roles, board, before, seat, suspicion[seat]),
            assassin=seat == record.assassin,
        )
        for seat in range(len(roles))
    )
    switches = [name for name in SWITCHES if getattr(rules, name)]
    return Facts(" ".join([*switches, *rules.special_roles]), board.outcome.winner, seats)


def _seat_facts(
    record: Record,
    roles: Sequence[Role],
    board: Board,
    before: Sequence[Board],
    seat: int,
    suspicion: Sequence[float],
) -> SeatFacts:
    role = roles[seat]
    side = board.side_of(role)
    stood_in = {(each.proposal, each.phase) for each in record.stand_in_moves if each.seat == seat}
    result = (role, side, board.has_won(role), 2 * len(stood_in) > _moves(board, seat))
    if any(each.side_of(role) is not side for each in before):
        return SeatFacts(*result)
    voted_on: list[Proposal] = []
    with_spies: list[Proposal] = []
    clean: list[Proposal] = []
    led: list[Proposal] = []
    for number, (then, proposal) in enumerate(zip(before, board.proposals, strict=True), 1):
        if proposal.leader == seat and (number, Proposing.name) not in stood_in:
            led.append(proposal)
        # To reject the fifth team is to hand the spies the game, so that vote is no free choice.
        if not then.last_chance and (number, Voting.name) not in stood_in:
            voted_on.append(proposal)
            has_spy = any(then.side_of(roles[each]) is Side.SPIES for each in proposal.team)
            (with_spies if has_spy else clean).append(proposal)
    habits = habits_of(board, seat, voted_on, led)
    if side is Side.SPIES:
        found = next((k for k, chance in enumerate(suspicion) if chance >= UNMASKED_AT), None)
        # The mission that gives a spy away is not one that it got through.
        survived = board.proposals if found is None else board.proposals[: max(found - 1, 0)]
        hidden = Count(sum(each.fails is not None for each in survived), board.missions_played)
        return SeatFacts(*result, habits, hidden=hidden, unmasked=found is not None)
    if sight(role, isolated_spies=record.rules.isolated_spies).spies:
        return SeatFacts(*result)
    return SeatFacts(*result, habits, approvals(seat, with_spies), approvals(seat, clean))


def _moves(board: Board, seat: int) -> int:
    in_rounds = sum(
        1 + (each.leader == seat) + (each.fails is not None and seat in each.team)
        for each in board.proposals
    )
    return in_rounds + sum(each.actor == seat for each in board.events)
