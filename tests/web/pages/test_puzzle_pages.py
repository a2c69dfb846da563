"""The answer stays off the page until one is given, and the first one stands."""

import re
from datetime import UTC, date, datetime, timedelta

import httpx
import pytest

from resistance import puzzles
from resistance.web.pages.puzzles.progress import COOKIE, Given, Progress
from tests.support.clubs import said


@pytest.fixture
def device(server):
    options = {"headers": {"accept": "text/html"}, "trust_env": False, "follow_redirects": True}
    with httpx.Client(base_url=server.url, verify=False, **options) as client:
        yield client


def wrong(puzzle):
    others = puzzle.board.everyone_but(puzzle.you, *puzzle.answer)
    return [others[0], *puzzle.answer[1:]]


def daily(days_ago=0):
    day = datetime.now(UTC).date() - timedelta(days_ago)
    return f"/puzzles/daily/{day}", puzzles.daily(day)


def test_the_answer_comes_only_after_a_whole_one_is_given(device):
    path, puzzle = "/puzzles/hard/1", puzzles.practice(puzzles.Grade.HARD, 1)
    short = device.post(path, data={"seats": [puzzle.answer[0], 99, "x"]})
    assert short.status_code == 422 and "Tap exactly" in said(short)
    for page in (short, device.get(path)):
        assert "Suppose" not in page.text and "The proof" not in page.text
        assert set(re.findall(r'class="seat\b([^"]*)"', page.text)) == {" "}
    solved = said(device.post(path, data={"seats": [*puzzle.answer]}))
    assert "Right!" in solved and "Suppose that" in solved
    assert "Hard puzzle 2" in said(device.get("/puzzles"))


def test_the_days_first_answer_stands(device):
    path, puzzle = daily()
    assert "Not this time." in said(device.post(path, data={"seats": wrong(puzzle)}))
    device.post("/puzzles/first/1", data={"seats": [*puzzles.lesson(1).answer]})
    assert "Not this time." in said(device.post(path, data={"seats": [*puzzle.answer]}))
    assert "Streak" not in said(device.get("/puzzles"))


def test_the_line_to_share_names_nobody(device):
    path, puzzle = daily()
    page = device.post(path, data={"seats": [*puzzle.answer]})
    line = re.search(r'(?s)id="line"[^>]*>(.*?)</p>', page.text)[1]
    assert "Solved. Streak: 1." in line and line.endswith(path)
    assert not any(re.search(rf"\b{name}\b", line) for name in puzzle.board.players)
    assert "Puzzles, streak: 1" in said(device.get("/"))


def test_a_past_day_can_be_solved_but_makes_no_streak(device):
    path, puzzle = daily(days_ago=5)
    assert "Right!" in said(device.post(path, data={"seats": [*puzzle.answer]}))
    assert "Streak" not in said(device.get("/puzzles"))


def test_a_streak_ends_with_a_miss_or_a_day_off():
    progress, runs = Progress(), []
    for day, right in ((1, True), (2, True), (3, True), (5, True), (6, False), (7, True)):
        progress = progress.after_daily(date(2027, 1, day), Given(), right=right)
        runs.append(progress.run)
    assert (runs, progress.best) == ([1, 2, 3, 1, 0, 1], 3)
    assert [progress.streak(date(2027, 1, day)) for day in (7, 8, 9)] == [1, 1, 0]


@pytest.mark.parametrize("name", ["first/4", "easy/0", "easy/x", "odd/1", "daily/9999-01-01"])
def test_there_is_no_other_puzzle(device, name):
    assert device.get(f"/puzzles/{name}").status_code == 404


@pytest.mark.parametrize("value", ["x", "!!!", "kwECoQ", "gQ"])
def test_a_damaged_cookie_is_a_fresh_start(device, value):
    device.cookies.set(COOKIE, value)
    assert "New to this?" in said(device.get("/puzzles?today=nonsense"))
