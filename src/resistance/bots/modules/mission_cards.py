"""Changing a mission's cards, by what each choice does to its chance of success."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from resistance.bots.modules.viewpoint import Advice, Merit, Viewpoint
from resistance.bots.phrase import Phrase, percent
from resistance.deduction import spy_sets
from resistance.deduction.cards import card_odds, counted, with_card
from resistance.deduction.history import Floats
from resistance.game import Side
from resistance.game.acts.moves import CARDS
from resistance.game.modules.hooks import Step
from resistance.game.roles import COUNTED, Card

_Ends = Mapping[Card | None, float]


def handle_one(me: Viewpoint) -> Advice:
    """Where it makes no difference, it leaves the cards be, or looks where it is least sure."""
    step, cards = me.step, _cards(me)
    advice = {}
    for answer in step.question.answers():
        after = {s: [_handled(step, ends) for ends in cards[s]] for s in answer.seats}
        chance = _success(me, cards | after)
        doubt = sum(me.suspicion(seat) * (1 - me.suspicion(seat)) for seat in answer.seats)
        bonus = doubt / 10 if answer.seats else 0.05
        advice[answer] = Merit((-chance if me.spy else chance) + bonus, _why(me, chance))
    return advice


def own_card(me: Viewpoint) -> Advice:
    """For a role with cards of its own."""
    advice = {}
    for card in me.board.cards_of(me.you.role):
        assert me.board.mission
        chance = _success(me, _cards(me._replace(you=me.you.playing(card, me.board.mission))))
        advice[CARDS[card]] = Merit(-chance if me.spy else chance, _why(me, chance))
    return advice


def _why(me: Viewpoint, chance: float) -> Phrase:
    return Phrase("cards_to_fail" if me.spy else "cards_to_succeed", (), (percent(chance),))


def _cards(me: Viewpoint) -> dict[int, list[_Ends]]:
    """What each member's card may be by now, if that member is loyal and if a spy."""
    board, you = me.board, me.you
    others = Counter(board.rules.roles(len(board.players))) - Counter([you.role])
    cards: dict[int, list[_Ends]] = {}
    for seat in board.team or ():
        cards[seat] = []
        for side in (Side.RESISTANCE, Side.SPIES):
            roles = [role for role in others.elements() if board.side_of(role) is side]
            roles = [you.role] if seat == you.seat else roles
            ends = dict.fromkeys((None, *Card), 0.0)
            for role, copies in Counter(roles).items():
                odds = card_odds(board, board, len(board.proposals), seat, role, you, True)
                for end, chance in odds.items():
                    ends[end] += chance * copies / len(roles)
            cards[seat].append(ends)
    return cards


def _handled(step: Step, ends: _Ends) -> _Ends:
    after = dict.fromkeys(ends, 0.0)
    for end, chance in ends.items():
        after[end and step.handle(end)] += chance
    return after


def _success(me: Viewpoint, cards: Mapping[int, list[_Ends]]) -> float:
    board = me.board
    assert board.mission
    spy = spy_sets(len(board.players)).members.astype(int)
    ways: Floats = np.zeros((*[len(cards) + 1] * len(COUNTED), len(spy)))
    ways[(0,) * len(COUNTED)] = me.belief.chances
    for seat, by_side in cards.items():
        ways = with_card(ways, np.array([counted(ends) for ends in by_side])[spy[:, seat]])
    counts = ways.sum(axis=-1)
    good = sum(
        counts[each] for each in np.ndindex(counts.shape) if board.succeeds(board.mission, *each)
    )
    return float(good / (counts.sum() or 1))
