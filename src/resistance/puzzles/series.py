"""Which puzzle comes when: the day's, a newcomer's first three, and any number of each grade."""

from datetime import date
from functools import lru_cache
from typing import Final

from resistance.puzzles.clues import Habit
from resistance.puzzles.dice import Dice
from resistance.puzzles.making import Grade, Puzzle, Recipe, Task, make

_SPIES, _TEAM = Task
_SOME: Final = range(1, 3)

# A change to these changes every day's puzzle, past ones too.
_RECIPES: Final = {
    Grade.EASY: (
        Recipe(_SPIES, (5, 6, 7), None, range(2, 4)),
        Recipe(_TEAM, (5, 6, 7), None, range(1, 4)),
    ),
    Grade.MEDIUM: (
        Recipe(_SPIES, (6, 7, 8), Habit.ALWAYS_FAIL, range(4, 6)),
        Recipe(_TEAM, (6, 7, 8), Habit.ALWAYS_FAIL, range(3, 6)),
        Recipe(_SPIES, (5, 6, 7), Habit.SHUN_CLEAN_TEAMS, range(3, 6)),
        Recipe(_TEAM, (5, 6, 7), Habit.SHUN_CLEAN_TEAMS, range(3, 6)),
        Recipe(_SPIES, (6, 7, 8), Habit.BACK_EACH_OTHER, range(4, 6)),
        Recipe(_TEAM, (6, 7, 8), Habit.BACK_EACH_OTHER, range(3, 6)),
    ),
    Grade.HARD: (
        Recipe(_SPIES, (6, 7, 8), Habit.SHUN_CLEAN_TEAMS, range(6, 10), _SOME),
        Recipe(_TEAM, (6, 7, 8), Habit.SHUN_CLEAN_TEAMS, range(5, 10), _SOME),
        Recipe(_SPIES, (7, 8, 9), Habit.BACK_EACH_OTHER, range(6, 10), _SOME),
        Recipe(_TEAM, (7, 8, 9), Habit.BACK_EACH_OTHER, range(5, 10), _SOME),
    ),
}
_WEEK: Final = (Grade.EASY, *[Grade.MEDIUM] * 3, *[Grade.HARD] * 2, Grade.MEDIUM)
# Each brings one more idea: a Fail card proves a spy, spies run out, and groups add up.
LESSONS: Final = (
    Recipe(_SPIES, (5,), None, range(2, 3)),
    Recipe(_TEAM, (5,), None, range(3, 4)),
    Recipe(_TEAM, (6,), None, range(1, 2)),
)


def grade_on(day: date) -> Grade:
    return _WEEK[day.weekday()]


def daily(day: date) -> Puzzle:
    return _seeded(grade_on(day), day.isoformat())


def practice(grade: Grade, number: int) -> Puzzle:
    return _seeded(grade, f"{grade}/{number}")


def lesson(number: int) -> Puzzle:
    """From 1."""
    return make(Grade.EASY, LESSONS[number - 1], Dice(f"lesson/{number}"))


@lru_cache(maxsize=256)
def _seeded(grade: Grade, seed: str) -> Puzzle:
    dice = Dice(seed)
    return make(grade, dice.pick(_RECIPES[grade]), dice)
