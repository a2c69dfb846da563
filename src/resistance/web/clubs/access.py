"""Reaching a club, and its files, each with its limit."""

import codecs
import csv
import io
import re
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response, StreamingResponse

from resistance.clubs.club import Club
from resistance.clubs.clubhouse import ranking, roles_played
from resistance.clubs.commands import ClubCommand, Renewed
from resistance.clubs.transfer import MOST_FILE_MEGABYTES, Loaded, read_file
from resistance.files import UnreadableFile
from resistance.game import MalformedInput, Side
from resistance.standings import Count
from resistance.tables.errors import NotFound, TryAgain, UnknownToken
from resistance.web.guards.bodies import TooLarge
from resistance.web.guards.limits import address_of
from resistance.web.site import site_of
from resistance.wording import Words, words_for
from resistance.wording.roles import role_name
from resistance.work import CLUBS

# Against the rate limit, a larger one counts as several.
_BYTES_A_FILE: Final = 5_000_000
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT: Final = re.compile(
    r"[-=+@'#$€£(.,%\d＝＋－＠]|(true|false|pravda|nepravda)$"
    r"|(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?)[-./ ]*\d[-\d./, ]*$",
    re.IGNORECASE,
)


def spend(connection: HTTPConnection, limit: str) -> None:
    site_of(connection).limits.spend(limit, address_of(connection.scope))


@contextmanager
def guessing(connection: HTTPConnection) -> Iterator[None]:
    """A wrong code or key counts as a guess. A right one is too long to be found by trying."""
    try:
        yield
    except (NotFound, UnknownToken) as error:
        if error.code in ("no_such_club", "wrong_organiser_key"):
            spend(connection, "too_many_guesses")
        raise


async def club_of(connection: HTTPConnection, code: str | None = None) -> Club:
    """The club in the path."""
    with guessing(connection):
        return await site_of(connection).clubs.open(
            connection.path_params["code"] if code is None else code
        )


async def organise(
    request: Request, club: Club, key: str | None, command: ClubCommand, secret: str | None = None
) -> Renewed:
    with guessing(request):
        club.require_organiser(key)
    spend(request, "too_many_club_changes")
    return await site_of(request).clubs.organiser.command(club, key, command, secret)


async def load_records(request: Request, club: Club, key: str | None) -> Loaded:
    """The body is the file."""
    with guessing(request):
        club.require_organiser(key)
    spend(request, "too_many_club_files")
    try:
        with tempfile.TemporaryDirectory() as folder:
            await _save_body(request, path := Path(folder, "records"))
            games = await read_file(path)
    except UnreadableFile as error:
        raise MalformedInput("bad_club_file", cause=error) from None
    except OSError as error:
        raise TryAgain("no_room_for_file", detail=error.strerror) from None
    return await site_of(request).clubs.load(club, games)


async def records(request: Request) -> Response:
    lines = await _lines(request)
    return StreamingResponse(lines, 200, _saved_as("games.jsonl"), "application/x-ndjson")


async def records_for_browser(request: Request) -> Response:
    """One JSON array. Over plain HTTP, Chrome blocks a download of a type that it does not know."""
    lines = await _lines(request)

    async def array() -> AsyncIterator[str]:
        yield "["
        between = "\n"
        async for some in lines:
            yield between + some.removesuffix("\n").replace("\n", ",\n")
            between = ",\n"
        yield "\n]\n"

    return StreamingResponse(array(), 200, _saved_as("games.json"), "application/json")


def standings_csv(club: Club, words: Words) -> Response:
    """Excel splits UTF-8 by the system's list separator, but UTF-16 by tabs in every region."""
    body = codecs.BOM_UTF16_LE + _standings(club, words, "\t").encode("utf-16-le")
    return Response(body, 200, _saved_as("standings.csv"), "text/csv; charset=utf-16")


def standings_for_programs(club: Club) -> Response:
    body = _standings(club, words_for("en"), ",").encode("utf-8-sig")
    return Response(body, 200, _saved_as("standings.csv"), "text/csv")


async def _lines(request: Request) -> AsyncIterator[str]:
    club = await club_of(request)
    spend(request, "too_many_club_files")
    return site_of(request).clubs.records(club)


def _standings(club: Club, words: Words, delimiter: str) -> str:
    rows, roles = ranking(club), roles_played(club)
    games, wins = words.gettext("Games"), words.gettext("Wins")
    sides = [words.gettext("Resistance"), words.gettext("Spies")]
    headings = [words.gettext("Name"), games, wins, words.gettext("Rating")]
    headings.append(words.gettext("Provisional"))
    for part in (*sides, *(role_name(words, role) for role in roles)):
        headings += [f"{part}: {words.noun(games)}", f"{part}: {words.noun(wins)}"]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    for member, standing in rows:
        counts = [standing.sides[Side.RESISTANCE], standing.sides[Side.SPIES]]
        counts += [standing.roles.get(role, Count()) for role in roles]
        name = f"'{member.name}" if _NOT_TEXT.match(member.name) else member.name
        totals = [standing.games, standing.wins, standing.rating, int(standing.provisional)]
        writer.writerow([name, *totals, *(n for each in counts for n in (each.of, each.times))])
    return text.getvalue()


def _saved_as(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="resistance-club-{name}"'}


async def _save_body(request: Request, path: Path) -> None:
    most, declared = MOST_FILE_MEGABYTES * 1_000_000, request.headers.get("content-length", "")
    too_large = TooLarge("club_file_too_large", most=MOST_FILE_MEGABYTES)
    if declared.isdecimal() and int(declared) > most:
        raise too_large
    with await CLUBS.run(lambda: path.open("wb")) as file:
        try:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > most:
                    raise too_large
                if (file.tell() + len(chunk)) // _BYTES_A_FILE > file.tell() // _BYTES_A_FILE:
                    spend(request, "too_many_club_files")
                await CLUBS.run(partial(file.write, chunk))
        except ClientDisconnect:
            raise MalformedInput("game_truncated") from None
