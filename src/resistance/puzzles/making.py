"""Playing games until a position has one answer, and a proof of the length that is wanted."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import count
from typing import Final, NamedTuple

from resistance.game import Board
from resistance.game.seats import Seats
from resistance.puzzles.clues import Habit, possible_spies
from resistance.puzzles.dice import Dice
from resistance.puzzles.playing import positions
from resistance.puzzles.proof import Proof, Supposition, prove

CAST: Final = ("Ada", "Boris", "Cyril", "Dana", "Emil", "Filip", "Gita", "Hugo", "Iva", "Jana")
# As many as the history shows on a small phone.
_MOST_PROPOSALS: Final = 8


class Grade(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


class Task(StrEnum):
    NAME_SPIES = auto()
    PICK_TEAM = auto()


class Recipe(NamedTuple):
    """The proof's `steps` include those within its `suppositions`."""

    task: Task
    players: tuple[int, ...]
    habit: Habit | None
    steps: range
    suppositions: range = range(1)


class Puzzle(NamedTuple):
    """The seat `you` is loyal. `suspects` are the sets of spies that it cannot rule out."""

    grade: Grade
    task: Task
    habit: Habit | None
    board: Board
    you: int
    answer: Seats
    proof: Proof
    suspects: tuple[Seats, ...]

    def spoiling(self, team: Seats) -> Seats | None:
        """A set of spies that fits all that is known, and could fail this team."""
        return next((spies for spies in self.suspects if {*spies} & {*team}), None)


def make(grade: Grade, recipe: Recipe, dice: Dice) -> Puzzle:
    games = (positions(CAST[: dice.pick(recipe.players)], recipe.habit, dice) for _ in count())
    return next(
        puzzle
        for game in games
        for board in game
        if _suits(board, recipe.task)
        for puzzle in _puzzles_in(board, grade, recipe)
    )


def _suits(board: Board, task: Task) -> bool:
    if len(board.proposals) > _MOST_PROPOSALS or False not in board.results:
        return False
    return task is Task.NAME_SPIES or board.fails_needed(board.choices[0].mission) == 1


def _puzzles_in(board: Board, grade: Grade, recipe: Recipe) -> Iterator[Puzzle]:
    """The seat need not be one that was loyal in the game, as long as it could have been."""
    possible = possible_spies(board, recipe.habit)
    for you in _seats_to_try(board, recipe.task):
        suspects = tuple(spies for spies in possible if you not in spies)
        answer = _only_answer(board, recipe.task, suspects)
        if answer and (proof := prove(board, recipe.habit, you, answer)):
            supposed = [each for each in proof if isinstance(each, Supposition)]
            steps = len(proof) + sum(len(each.steps) for each in supposed)
            if steps in recipe.steps and len(supposed) in recipe.suppositions:
                yield Puzzle(grade, recipe.task, recipe.habit, board, you, answer, proof, suspects)


def _seats_to_try(board: Board, task: Task) -> Seats:
    """It is the leader who picks a team."""
    leader, seats = board.leader, tuple(range(len(board.players)))
    return (leader,) if task is Task.PICK_TEAM else seats[leader:] + seats[:leader]


def _only_answer(board: Board, task: Task, suspects: tuple[Seats, ...]) -> Seats | None:
    if task is Task.NAME_SPIES:
        return suspects[0] if len(suspects) == 1 else None
    cleared = board.everyone_but(*{seat for spies in suspects for seat in spies})
    return cleared if len(cleared) == board.choices[0].size else None
