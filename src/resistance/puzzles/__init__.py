"""Positions with one answer, and its proof. Pure, with no I/O or wording.

All is done in whole numbers, with dice of its own and with no bot, so that a seed gives the same
puzzle on any machine and in any release. `tests/puzzles` holds some of them fast.
"""

from resistance.puzzles.clues import Clue, Habit, Source
from resistance.puzzles.making import Grade, Puzzle, Task
from resistance.puzzles.proof import Step, Supposition, Upshot
from resistance.puzzles.series import LESSONS, daily, grade_on, lesson, practice

__all__ = [
    "LESSONS",
    "Clue",
    "Grade",
    "Habit",
    "Puzzle",
    "Source",
    "Step",
    "Supposition",
    "Task",
    "Upshot",
    "daily",
    "grade_on",
    "lesson",
    "practice",
]
