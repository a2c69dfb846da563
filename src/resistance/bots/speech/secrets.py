"""Where talk depends on a role: what a seat saw, a claim to its role, the shot, a broken word."""

from collections.abc import Callable
from random import Random
from typing import Final

from msgspec.structs import replace

from resistance.bots.bot import early_vote
from resistance.bots.phrase import Phrase
from resistance.bots.sides import decisive, is_spy, known_spies, last_straw
from resistance.bots.speech.cues import accused_by
from resistance.bots.speech.opinion import Opinion
from resistance.bots.speech.planning import latest
from resistance.bots.speech.point import Point, point
from resistance.deduction import believe, commanders
from resistance.deduction.logic import possible_by_cards, spies_among
from resistance.game import Answer, Kind, Knowledge, Move, Remark, Role, Side, Stance, View
from resistance.game.acts.moves import APPROVE, VOTES
from resistance.game.acts.spellings import as_answer
from resistance.game.claims import on_side, standing_remarks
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


def contested(me: Opinion, you: Knowledge, claimant: int | None, dice: Random) -> list[Point]:
    """A loyal holder of the claimed role speaks up, but the commander never: it would be shot.

    So that silence and a challenge both stay in doubt, a spy sometimes challenges too.
    """
    board, claim = me.board, latest(me, Kind.CLAIM, claimant)
    if claim is None or claim.role not in board.rules.special_roles or claim.role is Role.COMMANDER:
        return []
    assert claim.role
    holders = [e.seat for e in standing_remarks(board, Kind.CLAIM) if e.role is claim.role]
    if claim.role.side is Side.SPIES or len(holders) > 1 or latest(me, Kind.CLAIM, me.seat):
        return []
    if is_spy(board, you):
        pays = claim.seat not in known_spies(board, you) and dice.random() < 0.1 + 0.3 * decisive(
            board
        )
    else:
        # With a fellow it may wait: naming itself narrows the assassin's choice.
        pays = you.role is claim.role and (me.lean[claim.seat] < 0.3 or decisive(board))
    phrase = Phrase("contest", (claim.seat,), roles=(claim.role,))
    return [Point(phrase, Stance.SUSPECT, Remark(Kind.CLAIM, role=claim.role))] * pays


def conferring(me: Opinion, you: Knowledge) -> list[Point]:
    """At the shot the spies have nothing left to hide, and each names its guess."""
    board = me.board
    if board.shot or not board.step or not is_spy(board, you):
        return []
    chances = believe(board, you, own_cards=False).chances @ commanders(board)
    return [point("confer", max(board.step.candidates, key=lambda seat: float(chances[seat])))]


def true_to_its_word(view: View, decide: Callable[[View], Move]) -> Answer:
    """A bot neither takes nor approves a seat that it stands against, backs its own team, and
    votes as it has urged.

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
        shunned = me.shunned
    if view.phase == "vote":
        if board.last_chance or (is_spy(board, you) and last_straw(board)):
            return move
        if shunned.intersection(board.team or ()):
            return VOTES[False]
        if (promised := _promised(view, you)) is not None:
            return VOTES[promised]
        return VOTES[move.option == APPROVE or (board.leader == you.seat and not _news(view))]
    for _ in range(_FRESH_TRIES):
        if not shunned.isdisjoint(move.seats):
            move = as_answer(decide(view), view.phase)
    if shunned.isdisjoint(move.seats):
        return move
    return Answer(_mended(move.seats, shunned, [you.seat, *me.ranked[::-1]]), mission=move.mission)


def _promised(view: View, you: Knowledge) -> bool | None:
    """The vote that it urged, unless it has been answered since, or would lose the game by it."""
    board, urges = view.board, standing_remarks(view.board, Kind.URGE)
    own = next((each for each in urges if each.seat == you.seat), None)
    if own is None or any(each.vote != own.vote for each in urges[urges.index(own) :]):
        return None
    doomed = last_straw(board) and known_spies(board, you).intersection(board.team or ())
    return None if own.vote == APPROVE and (doomed or _news(view)) else own.vote == APPROVE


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
