"""How far a device has come with the puzzles. It is all in one small cookie, and no server's."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from datetime import date
from typing import Annotated, Final, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from resistance.game.seats import Seats
from resistance.web import browser

COOKIE: Final = "resistance_puzzles"
_Number = Annotated[int, Meta(ge=0, le=1_000_000)]


class Given(Struct, frozen=True, array_like=True):
    """The answer to the puzzle of this name."""

    puzzle: str = ""
    seats: Seats = ()


class Progress(Struct, frozen=True, array_like=True):
    """`run` counts the days in a row that were solved, up to the ordinal `day`, whose answer is
    `daily`. `latest` is the last answer to any other. `reached` has each series' last number.
    """

    day: _Number = 0
    run: _Number = 0
    best: _Number = 0
    daily: Given = Given()
    latest: Given = Given()
    reached: dict[str, _Number] = {}

    def streak(self, today: date) -> int:
        return self.run if self.day >= today.toordinal() - 1 else 0

    def answer_to(self, puzzle: str) -> Seats | None:
        return next((g.seats for g in (self.daily, self.latest) if g.puzzle == puzzle), None)

    def next_in(self, series: str) -> int:
        return self.reached.get(series, 0) + 1

    def after_daily(self, day: date, given: Given, *, right: bool) -> Self:
        if day.toordinal() <= self.day:
            return replace(self, latest=given)
        run = self.streak(day) + 1 if right else 0
        return replace(self, day=day.toordinal(), run=run, best=max(self.best, run), daily=given)

    def after(self, series: str, number: int, given: Given) -> Self:
        """A puzzle from a friend's link skips none of one's own."""
        reached = self.reached | {series: number} if number == self.next_in(series) else None
        return replace(self, latest=given, reached=reached or self.reached)


def progress_of(request: Request) -> Progress:
    with suppress(ValueError, msgspec.DecodeError):
        packed = urlsafe_b64decode(request.cookies.get(COOKIE, "") + "==")
        return msgspec.msgpack.decode(packed, type=Progress)
    return Progress()


def keep(request: Request, response: Response, progress: Progress) -> None:
    value = urlsafe_b64encode(msgspec.msgpack.encode(progress)).decode().rstrip("=")
    browser.remember(request, response, COOKIE, value)
