"""The clubs' JSON API. A club's code opens it, and the organiser's key is a bearer token."""

from datetime import UTC, datetime
from typing import Final

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.clubs.clubhouse import ranking
from resistance.clubs.commands import ClubCommand
from resistance.game import Role, Side
from resistance.standings import Count
from resistance.web.api.routes import bearer, json_response
from resistance.web.clubs import access
from resistance.web.guards.bodies import read_json
from resistance.web.rooms import room_of
from resistance.web.site import site_of

LATEST_GAMES: Final = 20


class NewClub(Struct):
    """A name of 1 to 40 characters."""

    name: str


class CreatedClub(Struct):
    """The club's unguessable code, and the organiser's key. The server keeps only their hashes."""

    code: str
    token: str


class Score(Struct):
    games: int
    wins: int


class ClubMember(Struct):
    """Only games that count are counted. `rating` starts at 1000."""

    id: int
    name: str
    face: int
    games: int
    wins: int
    rating: int
    provisional: bool
    sides: dict[Side, Score]
    roles: dict[Role, Score]


class ClubGame(Struct):
    """Its replay is at `/games/{id}`. `members` has for each seat a member's id, or null."""

    id: str
    ended: datetime
    winner: Side
    members: list[int | None]
    struck: bool


class ClubView(Struct):
    """`members` are in the order of the standings. `tables` are the codes of the open ones."""

    name: str
    members: list[ClubMember]
    games: int
    latest_games: list[ClubGame]
    tables: list[str]


async def create_club(request: Request) -> Response:
    body = await read_json(request, NewClub)
    access.spend(request, "too_many_new_clubs")
    _, code, key = await site_of(request).clubs.found(body.name)
    return json_response(CreatedClub(code, key), 201)


async def club_from_table(request: Request) -> Response:
    room, token = await room_of(request), bearer(request)
    body = await read_json(request, NewClub)
    access.spend(request, "too_many_new_clubs")
    seat = None if token is None else room.key(token)
    _, code, key = await site_of(request).clubs.found_at(room, seat, body.name)
    return json_response(CreatedClub(code, key), 201)


async def club_view(request: Request) -> Response:
    clubs, club = site_of(request).clubs, await access.club_of(request)
    members = [
        ClubMember(
            member.id,
            member.name,
            member.face,
            each.games,
            each.wins,
            each.rating,
            each.provisional,
            {side: _score(count) for side, count in each.sides.items()},
            {role: _score(count) for role, count in each.roles.items()},
        )
        for member, each in ranking(club)
    ]
    games = [
        ClubGame(
            game.id,
            datetime.fromtimestamp(game.at, UTC),
            game.filed.winner,
            [each if club.find(each) else None for each in game.filed.members],
            game.filed.struck,
        )
        for game in await clubs.history(club, LATEST_GAMES)
    ]
    tables = [room.code for room in await clubs.open_tables(club)]
    return json_response(ClubView(club.name, members, club.games, games, tables))


async def club_records(request: Request) -> Response:
    return await access.records(request)


async def load_club_records(request: Request) -> Response:
    club = await access.club_of(request)
    return json_response(await access.load_records(request, club, bearer(request)))


async def club_standings(request: Request) -> Response:
    return access.standings_for_programs(await access.club_of(request))


async def club_command(request: Request) -> Response:
    club = await access.club_of(request)
    command: ClubCommand = await read_json(request, ClubCommand)  # type: ignore[arg-type]
    return json_response(await access.organise(request, club, bearer(request), command))


def _score(count: Count) -> Score:
    return Score(count.of, count.times)


ROUTES: Final = [
    Route("/api/clubs", create_club, methods=["POST"]),
    Route("/api/tables/{code}/club", club_from_table, methods=["POST"]),
    Route("/api/clubs/{code}", club_view),
    Route("/api/clubs/{code}/records", club_records),
    Route("/api/clubs/{code}/records", load_club_records, methods=["POST"]),
    Route("/api/clubs/{code}/standings.csv", club_standings),
    Route("/api/clubs/{code}/commands", club_command, methods=["POST"]),
]
