"""The puzzles' pages. Until an answer is given, a template gets nothing that would tell it."""

from typing import Any, Final
from urllib.parse import parse_qsl

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from resistance.game.seats import Seats
from resistance.puzzles import LESSONS, Grade, Puzzle, Task, grade_on
from resistance.web import browser
from resistance.web.guards.bodies import read_body
from resistance.web.pages.puzzles.places import DAILY, FIRST, Place, days_now, today
from resistance.web.pages.puzzles.progress import Given, Progress, keep, progress_of
from resistance.web.pages.replay.seats import members
from resistance.web.render.templating import page
from resistance.web.site import site_of
from resistance.wording import Words
from resistance.wording.puzzles import GRADES, HABITS, LESSON_TIPS, Teller, question, share_line
from resistance.work import PUZZLES

# To go with the names of the cast.
_FACES: Final = (0, 3, 7, 10, 1, 5, 13, 9, 2, 4)


async def choose(request: Request) -> Response:
    progress, day = progress_of(request), today(request.query_params.get("today", ""))
    daily, lesson = Place(DAILY, day.toordinal()), progress.next_in(FIRST)
    return _page(
        request,
        "puzzles",
        daily=daily,
        date=_date(browser.reader_words(request), daily),
        grade=grade_on(day),
        answered=progress.day >= daily.number,
        streak=progress.streak(day),
        best=progress.best,
        lessons=[Place(FIRST, number) for number in range(1, len(LESSONS) + 1)],
        next_lesson=lesson,
        practice={each: Place(each, progress.next_in(each)) for each in Grade},
    )


async def show(request: Request) -> Response:
    place = Place.parse(**request.path_params)
    puzzle, progress = await PUZZLES.run(place.puzzle), progress_of(request)
    given = progress.answer_to(place.name)
    if given is None or not _is_whole(puzzle, given):
        return _position(request, place, puzzle)
    words, right = browser.reader_words(request), given == puzzle.answer
    teller, counted = Teller(words, puzzle), progress.daily.puzzle == place.name
    streak = progress.run if counted else 0
    line = share_line(words, _date(words, place), puzzle.grade, streak, right=right)
    solved = {
        "right": right,
        "answer": teller.answer(),
        "objection": "" if right else teller.objection(given),
        "proof": teller.proof(),
        "seats": puzzle.answer,
        "share": line if counted else "",
        "origin": site_of(request).share_origin(request),
        "next": _after(place, puzzle, progress),
    }
    return _position(request, place, puzzle, solved=solved)


async def answer(request: Request) -> Response:
    """The first answer stands, so a second tap or the Back button changes nothing."""
    browser.check_origin(request)
    place, progress = Place.parse(**request.path_params), progress_of(request)
    puzzle, form = await PUZZLES.run(place.puzzle), await read_body(request)
    ticked = {value for name, value in parse_qsl(form.decode(errors="replace")) if name == "seats"}
    seats = tuple(seat for seat in range(len(puzzle.board.players)) if str(seat) in ticked)
    response, given = RedirectResponse(place.path, 303), Given(place.name, seats)
    if progress.answer_to(place.name):
        return response
    if not _is_whole(puzzle, seats):
        return _position(request, place, puzzle, picked=seats)
    if place.day is None:
        progress = progress.after(place.series, place.number, given)
    elif place.day in days_now():
        progress = progress.after_daily(place.day, given, right=seats == puzzle.answer)
    else:
        progress = replace(progress, latest=given)
    keep(request, response, progress)
    return response


def _is_whole(puzzle: Puzzle, seats: Seats) -> bool:
    at_table = {*seats}.intersection(range(len(puzzle.board.players)))
    return len(seats) == len(at_table) == len(puzzle.answer)


def _after(place: Place, puzzle: Puzzle, progress: Progress) -> Place | None:
    if place.series == FIRST:
        return Place(FIRST, place.number + 1) if place.number < len(LESSONS) else None
    return Place(puzzle.grade, progress.next_in(puzzle.grade))


def _position(
    request: Request,
    place: Place,
    puzzle: Puzzle,
    picked: Seats | None = None,
    solved: dict[str, Any] | None = None,
) -> Response:
    """What was `picked` is too few or too many."""
    words, board = browser.reader_words(request), puzzle.board
    names = [*board.players]
    names[puzzle.you] = words.gettext("You")
    return _page(
        request,
        "puzzle",
        200 if picked is None else 422,
        place=place,
        date=_date(words, place),
        grade=puzzle.grade,
        board=board,
        players=members(names, [None] * len(names), _FACES),
        you=puzzle.you,
        naming=puzzle.task is Task.NAME_SPIES,
        count=len(puzzle.answer),
        question=question(words, puzzle),
        habit=words.gettext(HABITS[puzzle.habit]),
        tip=words.gettext(LESSON_TIPS[place.number - 1]) if place.series == FIRST else None,
        picked=picked,
        solved=solved,
    )


def _page(request: Request, template: str, status: int = 200, **inputs: Any) -> Response:
    return page(request, f"puzzles/{template}.html", status, GRADES=GRADES, **inputs)


def _date(words: Words, place: Place) -> str:
    return words.day(place.day) if place.day else ""


ROUTES: Final = [
    Route("/puzzles", choose),
    Route("/puzzles/{series}/{name}", show),
    Route("/puzzles/{series}/{name}", answer, methods=["POST"]),
]
