"""The games that puzzles come from, played by rules of thumb."""

from collections.abc import Iterator, Sequence
from typing import Final

from resistance.game import Board, Rules
from resistance.game.seats import Seats
from resistance.puzzles.clues import Habit
from resistance.puzzles.dice import Dice

_RULES: Final = Rules(anyone_may_sabotage=False, tie_approves=False, two_fails_on_mission_four=True)
# In percent: how often a spy sabotages, and how often anyone acts against their own view.
_EAGERNESS: Final = 80
_WHIM: Final = 20


def positions(names: Sequence[str], habit: Habit | None, dice: Dice) -> Iterator[Board]:
    """One game's board after each mission but its last."""
    board = Board.start(names, _RULES, dice.below(len(names)))
    seats = range(len(names))
    spies = tuple(dice.shuffled(seats)[: board.spy_count])
    while not board.outcome:
        team = _team(board, spies, dice)
        board = board.propose(team)
        ayes = [seat for seat in seats if _approves(board, seat, spies, habit, dice)]
        board = board.count_votes(ayes)
        if board.proposals[-1].approved:
            aboard = [seat for seat in team if seat in spies]
            fails = sum(habit is Habit.ALWAYS_FAIL or dice.chance(_EAGERNESS) for _ in aboard)
            board = board.finish_mission(fails)
            if not board.outcome:
                yield board


def _blame(board: Board, seat: int) -> int:
    return sum(each.fails or 0 for each in board.proposals if seat in each.team)


def _team(board: Board, spies: Seats, dice: Dice) -> list[int]:
    """The leader, and those with the least against them. A spy is less particular."""
    whim = 4 if board.leader in spies else 2
    others = dice.shuffled(board.everyone_but(board.leader))
    others.sort(key=lambda seat: _blame(board, seat) + dice.below(whim))
    return [board.leader, *others[: board.choices[0].size - 1]]


def _approves(board: Board, seat: int, spies: Seats, habit: Habit | None, dice: Dice) -> bool:
    team = board.team or ()
    if seat in spies:
        aboard = any(each in spies for each in team)
        if habit is (Habit.BACK_EACH_OTHER if aboard else Habit.SHUN_CLEAN_TEAMS):
            return aboard
        content = aboard
    else:
        blame = sum(_blame(board, each) for each in team if each != seat)
        content = blame <= (board.missions_played if seat in team else 0)
    return seat == board.leader or board.last_chance or content != dice.chance(_WHIM)
