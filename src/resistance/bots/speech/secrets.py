"""The two places where talk depends on a role: what a check is said to show, and a broken word."""

from collections.abc import Callable
from random import Random
from typing import Final

from resistance.bots.speech.cues import accused_by
from resistance.bots.speech.opinion import Opinion
from resistance.game import Knowledge, Move, Propose, Side, Stance, View, Vote
from resistance.game.seats import Seats

_FRESH_TRIES: Final = 4


def declared(me: Opinion, you: Knowledge, target: int, dice: Random) -> Stance:
    """A spy covers for a partner who can be saved, and frames whom it could get away with."""
    is_spy = next(each.side for each in you.findings if each.seat == target) is Side.SPIES
    if you.role.side is Side.SPIES:
        if is_spy:
            lies = 0.9 if me.chances[target] < 0.85 else 0.3
        else:
            decisive = me.board.results.count(True) == 2 or me.board.results.count(False) == 2
            lies = 0.15 + 0.3 * decisive + 0.4 * (me.lean[target] > 0)
        is_spy ^= dice.random() < lies
    return Stance.SAW_SPY if is_spy else Stance.SAW_LOYAL


def true_to_its_word(view: View, decide: Callable[[View], Move]) -> Move:
    """A bot neither takes nor approves a seat that it stands against, and backs its own team.

    The fifth proposal is free, and so is a spy whose side is one mission from winning.
    """
    board, you, move = view.board, view.you, decide(view)
    if you is None or not isinstance(move, Vote | Propose):
        return move
    shunned: set[int] = set()
    if accused_by(board, you.seat):
        me = Opinion(board, you.seat)
        shunned = {seat for seat in me.accused if me.stands_against(seat)}
    if isinstance(move, Vote):
        if board.last_chance or (you.role.side is Side.SPIES and board.results.count(False) == 2):
            return move
        if shunned.intersection(board.team or ()):
            return Vote(False)
        return Vote(move.approve or (board.leader == you.seat and not _news(view)))
    for _ in range(_FRESH_TRIES):
        if isinstance(move, Propose) and not shunned.isdisjoint(move.team):
            move = decide(view)
    if isinstance(move, Propose) and not shunned.isdisjoint(move.team):
        return Propose(_mended(move.team, shunned, [you.seat, *me.ranked[::-1]]), move.mission)
    return move


def _news(view: View) -> bool:
    """Whether a member of the team has confessed or been declared a spy in this round."""
    board = view.board
    return any(
        each.after == len(board.proposals)
        and each.about in (board.team or ())
        and (each.stance is Stance.SAW_SPY or (each.stance.accuses and each.about == each.seat))
        for each in board.statements
    )


def _mended(team: Seats, shunned: set[int], best_first: list[int]) -> Seats:
    wanted = sorted(best_first, key=lambda seat: (seat in shunned, seat not in team))
    return tuple(sorted(wanted[: len(team)]))
