"""The two places where talk depends on a role: what a seat says it saw, and a broken word."""

from collections.abc import Callable
from random import Random
from typing import Final

from msgspec.structs import replace

from resistance.bots.bot import early_vote
from resistance.bots.sides import decisive, is_spy
from resistance.bots.speech.cues import accused_by
from resistance.bots.speech.opinion import Opinion
from resistance.deduction.logic import possible_by_cards, spies_among
from resistance.game import Answer, Knowledge, Move, Role, Side, Stance, View
from resistance.game.acts.moves import APPROVE, VOTES
from resistance.game.acts.spellings import as_answer
from resistance.game.claims import on_side
from resistance.game.roles import Card
from resistance.game.seats import Seats
from resistance.game.sightings import fates

_FRESH_TRIES: Final = 4


def declared(me: Opinion, you: Knowledge, target: int, dice: Random) -> Stance:
    """A spy covers for a partner who can be saved, and frames whom it could get away with."""
    guilty = next(each.side for each in you.findings[::-1] if each.seat == target) is Side.SPIES
    return Stance.SAW_SPY if guilty ^ _lies(me, you, target, guilty, dice) else Stance.SAW_LOYAL


def declared_card(me: Opinion, you: Knowledge, target: int, dice: Random) -> Card:
    """The card that it says it saw. A spy tells no lie that the count gives away."""
    board, seen = me.board, next(each for each in you.seen[::-1] if each.seats == (target,))
    # Another player may have changed the card before this one saw it.
    faces = {
        card: face
        for face in board.hand
        for card in fates(board, seen.after, target, board.hand, [replace(seen, option=face)])
    }
    truth = next(card for card, face in faces.items() if face == seen.option)
    lie = Card.FAIL if truth is Card.SUCCESS else Card.SUCCESS
    if lie in faces and _lies(me, you, target, truth is not Card.SUCCESS, dice):
        story = Knowledge(you.seat, Role.RESISTANCE, (), seen=(replace(seen, option=faces[lie]),))
        if possible_by_cards(board, story)[spies_among(len(board.players), (you.seat,)) == 0].any():
            return faces[lie]
    return faces[truth]


def _lies(me: Opinion, you: Knowledge, target: int, guilty: bool, dice: Random) -> bool:
    if not is_spy(me.board, you):
        return False
    if guilty:
        return dice.random() < (0.9 if me.chances[target] < 0.85 else 0.3)
    return dice.random() < 0.15 + 0.3 * decisive(me.board) + 0.4 * (me.lean[target] > 0)


def true_to_its_word(view: View, decide: Callable[[View], Move]) -> Answer:
    """A bot neither takes nor approves a seat that it stands against, and backs its own team.

    The fifth proposal is free, and so is a spy whose side is one mission from winning.
    """
    if voting := early_vote(view):
        return true_to_its_word(voting, decide)
    board, you, move = view.board, view.you, as_answer(decide(view), view.phase)
    if you is None or view.phase not in ("proposal", "vote"):
        return move
    shunned: set[int] = set()
    if accused_by(board, you.seat):
        me = Opinion(board, you.seat)
        shunned = {seat for seat in me.accused if me.stands_against(seat)}
    if view.phase == "vote":
        if board.last_chance or (is_spy(board, you) and board.results.count(False) == 2):
            return move
        if shunned.intersection(board.team or ()):
            return VOTES[False]
        return VOTES[move.option == APPROVE or (board.leader == you.seat and not _news(view))]
    for _ in range(_FRESH_TRIES):
        if not shunned.isdisjoint(move.seats):
            move = as_answer(decide(view), view.phase)
    if shunned.isdisjoint(move.seats):
        return move
    return Answer(_mended(move.seats, shunned, [you.seat, *me.ranked[::-1]]), mission=move.mission)


def _news(view: View) -> bool:
    """Whether a member of the team has confessed or been declared a spy in this round."""
    board = view.board
    lately = (
        on_side(board, each) for each in board.statements if each.after == len(board.proposals)
    )
    return any(
        each.about in (board.team or ())
        and (each.stance.condemns or (each.stance.accuses and each.about == each.seat))
        for each in lately
        if each
    )


def _mended(team: Seats, shunned: set[int], best_first: list[int]) -> Seats:
    wanted = sorted(best_first, key=lambda seat: (seat in shunned, seat not in team))
    return tuple(sorted(wanted[: len(team)]))
