"""Each puzzle has one answer, each step of its proof holds, and none ever changes."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import combinations

import pytest

from resistance import puzzles
from resistance.deduction.logic import possible, spy_sets
from resistance.puzzles import Grade, Habit, Supposition, Task
from resistance.wording import LANGUAGES, words_for
from resistance.wording.puzzles import Teller

DAYS = [date(2027, 1, 4) + timedelta(days) for days in range(28)]


@pytest.fixture(scope="module")
def sample():
    practice = [puzzles.practice(grade, number) for grade in Grade for number in range(1, 16)]
    return [*map(puzzles.lesson, (1, 2, 3)), *map(puzzles.daily, DAYS), *practice]


def worlds(puzzle):
    """By the analysis's own logic, and the habit as the page words it."""

    def keeps_habit(spies, proposal):
        aboard = spies & {*proposal.team}
        return {
            None: True,
            Habit.ALWAYS_FAIL: not proposal.approved or proposal.fails == len(aboard),
            Habit.SHUN_CLEAN_TEAMS: aboard or not spies & {*proposal.approve},
            Habit.BACK_EACH_OTHER: not aboard or spies <= {*proposal.approve},
        }[puzzle.habit]

    board = puzzle.board
    allowed = zip(spy_sets(len(board.players)).seats, possible(board), strict=True)
    return [
        {*spies}
        for spies, fits in allowed
        if fits and puzzle.you not in spies
        if all(keeps_habit({*spies}, each) for each in board.proposals)
    ]


def test_there_is_exactly_one_answer(sample):
    for puzzle in sample:
        answers = [tuple(sorted(spies)) for spies in worlds(puzzle)]
        assert answers == [*puzzle.suspects]
        if puzzle.task is Task.PICK_TEAM:
            board = puzzle.board
            teams = combinations(range(len(board.players)), board.team_size(board.mission))
            needed, fitting = board.fails_needed(board.mission), worlds(puzzle)
            answers = [t for t in teams if all(len(spies & {*t}) < needed for spies in fitting)]
        assert answers == [puzzle.answer]


def check_step(step, known, board):
    """It follows from what its sentences cite, and from nothing else."""
    assert step.uses <= known.keys()
    assert all(known[seat] for seat in step.spies) and not any(known[s] for s in step.loyal)
    left = [
        {*spies}
        for spies in combinations(range(len(board.players)), board.spy_count)
        if {*spies} >= {*step.spies} and not {*spies} & {*step.loyal}
        if all(each.least <= len({*spies} & {*each.seats}) <= each.most for each in step.clues)
    ]
    assert all((seat in spies) == step.are_spies for spies in left for seat in step.seats)
    assert step.seats or not left
    known |= dict.fromkeys(step.seats, step.are_spies)


def test_each_step_follows_from_those_before_it(sample):
    for puzzle in sample:
        known = {puzzle.you: False}
        for step in puzzle.proof:
            if isinstance(step, Supposition):
                supposed = known | {step.seats[0]: not step.are_spies}
                for inner in step.steps:
                    check_step(inner, supposed, puzzle.board)
                assert step.steps[-1].seats == ()
                known[step.seats[0]] = step.are_spies
            else:
                check_step(step, known, puzzle.board)
        assert all(
            (s in spies) == is_spy for spies in worlds(puzzle) for s, is_spy in known.items()
        )
        assert known.keys() >= {*puzzle.answer}


def test_the_grades_differ(sample):
    assert {(each.grade, each.task) for each in sample} == {(g, t) for g in Grade for t in Task}
    for puzzle in sample:
        supposes = any(isinstance(step, Supposition) for step in puzzle.proof)
        assert supposes == (puzzle.grade is Grade.HARD)
        assert (puzzle.habit is None) == (puzzle.grade is Grade.EASY)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_proof_is_told_in_whole_sentences(sample, language):
    for puzzle in sample:
        lines = Teller(words_for(language), puzzle).proof()
        assert len(lines) == len(puzzle.proof)
        for text in (text for line in lines for text in (line.text, *line.within)):
            assert text[0].isupper() and text.endswith(".") and "{" not in text


def test_a_days_puzzle_never_changes():
    """If this fails, servers of different releases no longer agree on the day's puzzle."""
    told = [
        (each.you, each.answer, [(p.team, p.approve, p.fails) for p in each.board.proposals])
        for each in map(puzzles.daily, DAYS)
    ]
    assert sha256(repr(told).encode()).hexdigest()[:16] == "4d4c50c0257a4879"
