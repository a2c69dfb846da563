"""A puzzle's address, such as /puzzles/daily/2030-01-31, /puzzles/first/2 or /puzzles/hard/17."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Final, NamedTuple

from resistance import puzzles
from resistance.puzzles import Grade, Puzzle
from resistance.tables.errors import NotFound

DAILY: Final = "daily"
FIRST: Final = "first"


class Place(NamedTuple):
    """In the daily series, the `number` is the day's ordinal."""

    series: str
    number: int

    @staticmethod
    def parse(series: str, name: str) -> "Place":
        if series == DAILY and (day := _date_in(name)):
            if day > days_now()[-1]:
                raise NotFound("puzzle_not_yet")
            return Place(DAILY, day.toordinal())
        if re.fullmatch(r"[1-9][0-9]{0,5}", name) and (
            series in [*Grade] or (series == FIRST and int(name) <= len(puzzles.LESSONS))
        ):
            return Place(series, int(name))
        raise NotFound("no_such_puzzle")

    @property
    def day(self) -> date | None:
        return date.fromordinal(self.number) if self.series == DAILY else None

    @property
    def name(self) -> str:
        return f"{self.series}/{self.day or self.number}"

    @property
    def path(self) -> str:
        return f"/puzzles/{self.name}"

    def puzzle(self) -> Puzzle:
        """This plays some games, so keep it off an event loop."""
        if self.day:
            return puzzles.daily(self.day)
        if self.series == FIRST:
            return puzzles.lesson(self.number)
        return puzzles.practice(Grade(self.series), self.number)


def days_now() -> list[date]:
    """The dates that it is somewhere on Earth, the earliest first."""
    now = datetime.now(UTC)
    return sorted({(now + timedelta(hours=hours)).date() for hours in (-12, 0, 14)})


def today(claimed: str) -> date:
    """By the reader's own clock, if that can be right."""
    day = _date_in(claimed)
    return day if day and day in days_now() else datetime.now(UTC).date()


def _date_in(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None
