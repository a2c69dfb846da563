"""A moment of a finished game, with all that one seat did not know dealt afresh.

A deal is drawn from what the seat could believe, and is kept only if the same moves, with some
choice of the others' cards, lead to the same board and leave the seat knowing the same.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.deduction import believe, commanders, spy_sets
from resistance.game import Answer, Board, Deal, Game, IllegalMove, Record, Role, Side
from resistance.game.acts.moves import CARDS
from resistance.game.deal import shot_holders
from resistance.game.phases import OnMission
from resistance.game.records.rerun import rerun
from resistance.game.roles import Card
from resistance.game.seats import check_seat
from resistance.review.decisions import heard_before, proposal_at

_DEALS_DRAWN: Final = 5000
_DEALS_TRIED: Final = 400
_Step = tuple[Game, int, Answer]


class Retry(NamedTuple):
    """These `moves` lead from the `deal` to the moment. `talk` is the board with what was said."""

    deal: Deal
    moves: tuple[tuple[int, Answer], ...]
    talk: Board


def retry(record: Record, seat: int, proposal: int, kind: str, dice: Random) -> Retry:
    """`proposal` counts from 1, and `kind` is the question's. Raises IllegalMove."""
    check_seat(seat, len(record.players))
    steps: list[_Step] = []
    for step in rerun(record):
        goal = step[0]
        if (proposal_at(goal.board), goal.view().phase) == (proposal, kind):
            break
        steps.append(step)
    else:
        raise IllegalMove("no_such_moment")
    talk = heard_before(replace(goal.board, statements=record.statements, remarks=record.remarks))
    for deal in islice(_deals(goal, talk, seat, dice), _DEALS_TRIED):
        if (moves := _moves(deal, steps, goal, seat, dice)) is not None:
            return Retry(_reshuffled(deal, moves, goal, seat, dice), moves, talk)
    raise IllegalMove("no_other_deal")


def _deals(goal: Game, talk: Board, seat: int, dice: Random) -> Iterator[Deal]:
    """Those that brief the seat as the true one did."""
    true, rules, sets = goal.deal, talk.rules, spy_sets(len(talk.players)).seats
    belief, looks = believe(talk, goal.knowledge[seat], own_cards=False), commanders(talk)
    briefing = true.briefing(seat, rules)
    for _ in range(_DEALS_DRAWN):
        (number,) = dice.choices(
            range(len(sets)), (belief.chances * belief.possible + 1e-12).tolist()
        )
        roles = _seated(true.roles, talk, seat, sets[number], looks[number].tolist(), dice)
        holders = [s for s in shot_holders(roles, rules) if (s == seat) == (true.assassin == seat)]
        assassin = dice.choice(holders) if rules.has_shot and holders else None
        deal = replace(true, roles=tuple(roles), assassin=assassin)
        if deal.briefing(seat, rules) == briefing and (assassin is None) != rules.has_shot:
            yield deal


def _seated(
    true: Sequence[Role],
    board: Board,
    seat: int,
    spies: Sequence[int],
    looks: Sequence[float],
    dice: Random,
) -> list[Role]:
    """The others' roles on their sides' seats, the commander likelier where one seems to sit."""
    others, roles = board.everyone_but(seat), list(true)
    for side in Side:
        places = [each for each in others if (each in spies) == (side is Side.SPIES)]
        dealt = [true[each] for each in others if board.side_of(true[each]) is side]
        dice.shuffle(dealt)
        if Role.COMMANDER in dealt and len(places) == len(dealt):
            (first,) = dice.choices(places, [looks[each] + 1e-9 for each in places])
            places.sort(key=lambda each: each != first)
            dealt.sort(key=lambda role: role is not Role.COMMANDER)
        for place, role in zip(places, dealt, strict=False):
            roles[place] = role
    return roles


def _moves(
    deal: Deal, steps: Sequence[_Step], goal: Game, seat: int, dice: Random
) -> tuple[tuple[int, Answer], ...] | None:
    """The same moves, a mission at a time, with cards that give the same counts."""
    try:
        game = Game.start(goal.board.players, deal, goal.board.rules)
    except IllegalMove:
        return None
    cuts = [n for n, (g, _, _) in enumerate(steps) if _plays_a_card(g) and not g.answers]
    made: list[tuple[int, Answer]] = []
    for start, end in zip([0, *cuts], [*cuts, len(steps)], strict=True):
        wanted = steps[end][0] if end < len(steps) else goal
        for moves in _with_any_cards(game, steps[start:end], seat, dice):
            if after := _leading_to(wanted, game, moves, seat):
                game, made = after, made + moves
                break
        else:
            return None
    return tuple(made)


def _with_any_cards(
    game: Game, steps: Sequence[_Step], seat: int, dice: Random
) -> list[list[tuple[int, Answer]]]:
    """The likeliest first: those in which no loyal player sabotages."""
    board, roles = game.board, game.deal.roles
    choices = [
        [(mover, CARDS[card]) for card in board.cards_of(roles[mover])]
        if _plays_a_card(then) and mover != seat
        else [(mover, move)]
        for then, mover, move in steps
    ]
    ways = [list(each) for each in product(*choices)]
    dice.shuffle(ways)

    def loyal_fails(moves: list[tuple[int, Answer]]) -> int:
        failing = (mover for mover, move in moves if move == CARDS[Card.FAIL])
        return sum(board.side_of(roles[mover]) is Side.RESISTANCE for mover in failing)

    return sorted(ways, key=loyal_fails)


def _plays_a_card(game: Game) -> bool:
    return bool(game.turn) and isinstance(game.board.phase, OnMission)


def _leading_to(
    wanted: Game, game: Game, moves: Sequence[tuple[int, Answer]], seat: int
) -> Game | None:
    try:
        for mover, move in moves:
            game = game.play(mover, move)
    except IllegalMove:
        return None
    same = (game.board, game.knowledge[seat]) == (wanted.board, wanted.knowledge[seat])
    return game if same else None


def _reshuffled(
    deal: Deal, moves: Sequence[tuple[int, Answer]], goal: Game, seat: int, dice: Random
) -> Deal:
    """Each deck shuffled from as near its top as leaves the game so far unchanged."""
    for place, (name, deck) in enumerate(deal.decks):
        for drawn in range(len(deck)):
            rest = dice.sample(deck[drawn:], len(deck) - drawn)
            decks = (*deal.decks[:place], (name, (*deck[:drawn], *rest)), *deal.decks[place + 1 :])
            game = Game.start(goal.board.players, replace(deal, decks=decks), goal.board.rules)
            if _leading_to(goal, game, moves, seat):
                deal = game.deal
                break
    return deal
