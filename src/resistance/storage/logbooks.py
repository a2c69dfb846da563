"""Devices' logbooks in SQL. Bodies are opaque text."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from resistance.storage.errors import Conflict
from resistance.storage.reader import Reader
from resistance.storage.schema import games, logbook_games, logbooks
from resistance.storage.writer import Writer

_GAMES: Final = logbook_games.c


class Unfiled(NamedTuple):
    """A finished game in which a device held these `seats`."""

    game: str
    seats: tuple[int, ...]
    finished_at: float
    archive: str


class LogbookStore:
    """Every call may raise StorageDown."""

    def __init__(self, reader: Reader, writer: Writer) -> None:
        self._rows, self._transact = reader.rows, writer.transact

    async def claim(self, holder: str, keys: Collection[str]) -> None:
        """Takes over the games that were left for these keys at their tables."""
        left = _GAMES.holder.in_(keys)
        if await self._rows(select(_GAMES.game).where(left).limit(1)):
            update = logbook_games.update().where(left).values(holder=holder)
            await self._transact(lambda connection: connection.execute(update).close())

    async def summary(self, holder: str) -> tuple[int, str]:
        """Its version and body, which are 0 and empty until it is first saved."""
        query = select(logbooks.c.version, logbooks.c.body).where(logbooks.c.holder == holder)
        rows = await self._rows(query)
        return (rows[0][0], rows[0][1]) if rows else (0, "")

    async def unfiled(self, holder: str, most: int) -> list[Unfiled]:
        """The latest first."""
        query = (
            select(_GAMES.game, _GAMES.seats, games.c.finished_at, games.c.body)
            .join(games, games.c.id == _GAMES.game)
            .where(_GAMES.holder == holder, _GAMES.body.is_(None))
            .order_by(games.c.finished_at.desc())
        )
        return [
            Unfiled(game, tuple(map(int, seats.split())), at, archive)
            for game, seats, at, archive in await self._rows(query.limit(most))
        ]

    async def notes(self, holder: str) -> Sequence[str]:
        query = select(_GAMES.body).where(_GAMES.holder == holder, _GAMES.body.is_not(None))
        return [body for (body,) in await self._rows(query)]

    async def still_kept(self, ids: Collection[str]) -> set[str]:
        """A club takes its games with it when it is deleted."""
        return {id_ for (id_,) in await self._rows(select(games.c.id).where(games.c.id.in_(ids)))}

    async def save(self, holder: str, version: int, body: str, notes: Mapping[str, str]) -> None:
        """With new notes of games. Raises Conflict, and writes nothing, unless at `version`."""
        its_game = (_GAMES.holder == holder, _GAMES.game == bindparam("which"))
        rows = [{"which": game, "body": note} for game, note in notes.items()]

        def write(connection: Connection) -> bool:
            won = _advance(connection, holder, version, body)
            if won and rows:
                connection.execute(logbook_games.update().where(*its_game), rows)
            return won

        if not await self._transact(write):
            raise Conflict

    async def wipe(self, holder: str, version: int) -> None:
        """Only the version stays, so that no save that is under way brings anything back."""

        def write(connection: Connection) -> bool:
            if won := _advance(connection, holder, version, ""):
                connection.execute(logbook_games.delete().where(_GAMES.holder == holder))
            return won

        if not await self._transact(write):
            raise Conflict


def _advance(connection: Connection, holder: str, version: int, body: str) -> bool:
    if version:
        update = logbooks.update().where(logbooks.c.holder == holder, logbooks.c.version == version)
        return bool(connection.execute(update.values(version=version + 1, body=body)).rowcount)
    try:
        with connection.begin_nested():
            connection.execute(logbooks.insert().values(holder=holder, version=1, body=body))
    except IntegrityError:
        return False
    return True
