"""A command's way from a request or a page's socket to its table."""

from starlette.requests import HTTPConnection, Request

from resistance.tables.commands import Command, MoveCommand, Rematch, Rename, Reunite, Split, Start
from resistance.tables.hosting import reunion
from resistance.tables.hosting.room import Room
from resistance.web.guards.bodies import read_command
from resistance.web.guards.limits import address_of
from resistance.web.rooms import room_of, tie_members
from resistance.web.site import site_of


async def take_command(request: Request, token: str | None, player: int | None = None) -> Room:
    """A command's whole way in, from the request to the table's log."""
    room = await room_of(request, fresh=False)
    key = None if token is None else room.key(token)
    await carry_out(request, room, key, await read_command(request), player)
    return room


async def carry_out(
    connection: HTTPConnection, room: Room, key: str | None, command: Command, player: int | None
) -> None:
    """The part of that way which a page's socket shares."""
    # The game itself bounds its moves. All else, such as a draft, could be sent without end.
    if not isinstance(command, MoveCommand | Start | Rematch) and room.table.holding(key):
        site_of(connection).limits.spend("too_many_commands", key)
    if isinstance(command, Split) and room.table.holding(key):
        site_of(connection).limits.spend("too_many_new_tables", address_of(connection.scope))
    ratings = None
    if isinstance(command, Split) and command.by_rating and room.table.club:
        names = [each.name for each in room.table.people if not each.bot]
        ratings = await site_of(connection).clubs.ratings(room.table.club, names)
    if isinstance(command, Start | Rematch) and room.table.holding(key):
        await tie_members(connection, room)
    await room.command(key, command, player, ratings)
    if isinstance(command, Rename):
        await tie_members(connection, room)
    elif isinstance(command, Reunite) and command.turn == room.table.turn:
        await reunion.reunite(site_of(connection).hall, room)
