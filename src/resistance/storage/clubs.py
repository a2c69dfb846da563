"""Clubs in SQL. Bodies are opaque text, and each write is small, since moves wait behind it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Final, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, exists, select, text
from sqlalchemy.exc import IntegrityError

from resistance.storage.errors import Conflict
from resistance.storage.postgresql import notify
from resistance.storage.reader import Reader
from resistance.storage.schema import club_games, club_ledgers, clubs, games, log, tables
from resistance.storage.writer import Writer

_GAMES: Final = club_games.c
_ROWS: Final = select(_GAMES.game, _GAMES.position, _GAMES.members, _GAMES.body, _GAMES.mark)
_ARCHIVE: Final = games.update().where(games.c.id == bindparam("which"))


class ClubRow(NamedTuple):
    """It `awaits` if a table has finished a game that the club has yet to file."""

    version: int
    body: str
    awaits: bool


class GameRow(NamedTuple):
    """A club's note of a game. `archive` is the game itself, where that is asked for or changes."""

    game: str
    position: int
    members: str
    body: str
    mark: str = ""
    archive: str | None = None


class NewGame(NamedTuple):
    """Unless it was `awaited`, the game is new to this server."""

    row: GameRow
    digest: str
    awaited: bool


class Change(NamedTuple):
    """What is stored together with a club's next version."""

    added: Sequence[NewGame] = ()
    changed: Sequence[GameRow] = ()
    ledger: str | None = None


class ClubStore:
    """Every call may raise StorageDown."""

    def __init__(self, reader: Reader, writer: Writer, *, shared: bool) -> None:
        self._rows, self._transact, self._shared = reader.rows, writer.transact, shared

    async def create(self, club: str, link_key: str, body: str) -> None:
        """Unless it is there already."""
        insert = clubs.insert().values(id=club, link_key=link_key, version=1, body=body)

        def write(connection: Connection) -> None:
            with suppress(IntegrityError), connection.begin_nested():
                connection.execute(insert)

        await self._transact(write)

    async def by_id(self, club: str) -> ClubRow | None:
        return await self._club(clubs.c.id == club)

    async def by_link(self, link_key: str) -> ClubRow | None:
        return await self._club(clubs.c.link_key == link_key)

    async def save(self, club: str, version: int, link_key: str, body: str, change: Change) -> None:
        """Raises Conflict, and writes nothing, unless the club is still at `version`."""
        update = clubs.update().where(clubs.c.id == club, clubs.c.version == version)
        update = update.values(version=version + 1, link_key=link_key, body=body)

        def write(connection: Connection) -> bool:
            if not connection.execute(update).rowcount:
                return False
            _add(connection, club, change.added)
            _rewrite(connection, change.changed)
            if change.ledger is not None:
                connection.execute(club_ledgers.delete().where(club_ledgers.c.club == club))
                connection.execute(club_ledgers.insert().values(club=club, body=change.ledger))
            return True

        if not await self._transact(write):
            raise Conflict

    async def delete(self, club: str, at_once: int) -> bool:
        """Some of its games, or with none left the club itself. Returns whether it is gone."""

        def write(connection: Connection) -> bool:
            this = clubs.c.id == club
            connection.execute(clubs.update().where(this).values(version=clubs.c.version + 1))
            some = select(_GAMES.game).where(_GAMES.club == club).limit(at_once)
            if connection.execute(games.delete().where(games.c.id.in_(some))).rowcount:
                return False
            connection.execute(clubs.delete().where(this))
            return True

        return await self._transact(write)

    async def ledger(self, club: str) -> str | None:
        rows = await self._rows(select(club_ledgers.c.body).where(club_ledgers.c.club == club))
        return rows[0][0] if rows else None

    async def games(
        self,
        club: str,
        most: int,
        *,
        after: int | None = None,
        before: int | None = None,
        member: int | None = None,
        archives: bool = False,
    ) -> list[GameRow]:
        """With `after`, the earliest first. Otherwise the latest first."""
        query = _ROWS.where(_GAMES.club == club).limit(most)
        if after is None:
            query = query.order_by(_GAMES.position.desc())
        else:
            query = query.where(_GAMES.position > after).order_by(_GAMES.position)
        if before is not None:
            query = query.where(_GAMES.position < before)
        if member is not None:
            query = query.where(_sits(member))
        if archives:
            query = query.add_columns(games.c.body).join(games, games.c.id == _GAMES.game)
        return [GameRow(*row) for row in await self._rows(query)]

    async def game(self, club: str, game: str) -> GameRow | None:
        rows = await self._rows(_ROWS.where(_GAMES.club == club, _GAMES.game == game))
        return GameRow(*rows[0]) if rows else None

    async def holder(self, game: str) -> str | None:
        """The club that has filed this game."""
        rows = await self._rows(select(_GAMES.club).where(_GAMES.game == game))
        return rows[0][0] if rows else None

    async def marks(self, club: str, since: int) -> Sequence[tuple[int, str, str]]:
        """The position, mark and digest of each game from this position on."""
        query = select(_GAMES.position, _GAMES.mark, _GAMES.digest)
        return await self._rows(query.where(_GAMES.club == club, _GAMES.position >= since))

    async def played_together(self, club: str, one: int, other: int) -> bool:
        query = select(_GAMES.game).where(_GAMES.club == club, _sits(one), _sits(other))
        return bool(await self._rows(query.limit(1)))

    async def awaited(self, club: str, most: int) -> Sequence[tuple[str, float, str]]:
        """The id, end and archive of the earliest games that it has yet to file."""
        query = select(games.c.id, games.c.finished_at, games.c.body)
        query = query.where(games.c.awaited_by == club).order_by(games.c.finished_at)
        return await self._rows(query.limit(most))

    async def awaiting(self) -> list[str]:
        """The clubs that have games to file."""
        query = select(games.c.awaited_by).where(games.c.awaited_by > "").distinct()
        return [club for (club,) in await self._rows(query)]

    async def await_games(self, club: str, ids: Collection[str]) -> None:
        unfiled = ~exists().where(_GAMES.game == games.c.id)
        update = games.update().where(games.c.id.in_(ids), unfiled).values(awaited_by=club)
        await self._transact(lambda connection: connection.execute(update).close())

    async def stop_awaiting(self, club: str) -> None:
        update = games.update().where(games.c.awaited_by == club).values(awaited_by=None)
        await self._transact(lambda connection: connection.execute(update).close())

    async def tables(self, club: str) -> Sequence[tuple[str, float]]:
        """The code and last change of each of its tables, the latest first."""
        query = select(tables.c.code, tables.c.changed_at).where(tables.c.club == club)
        return await self._rows(query.order_by(tables.c.changed_at.desc()))

    async def log(self, code: str, containing: str = "") -> list[str]:
        """A table's entries from its very first, where a `Store` gives only the latest game's."""
        kept = (log.c.code == code, log.c.body != "")
        query = select(log.c.body).where(*kept, log.c.body.contains(containing))
        return [body for (body,) in await self._rows(query.order_by(log.c.version))]

    async def trim_log(self, code: str, version: int, changed_at: float) -> None:
        """Empties the entries before the latest snapshot, but for the keys of their commands.

        A table that is still at `version` counts as unchanged since `changed_at`, and stays closed.
        """
        this = tables.c.code == code
        snapshot = select(tables.c.snapshot_version).where(this).scalar_subquery()
        old = (log.c.code == code, log.c.version < snapshot)

        def write(connection: Connection) -> None:
            connection.execute(log.delete().where(*old, log.c.command_key.is_(None)))
            connection.execute(log.update().where(*old).values(body=""))
            unchanged = tables.update().where(this, tables.c.version == version)
            connection.execute(unchanged.values(changed_at=changed_at))

        await self._transact(write)

    async def shred(self) -> None:
        """Empties SQLite's `-wal` file, which still holds what was deleted."""
        if not self._shared:
            await self._rows(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    async def delete_table(self, code: str) -> None:
        def write(connection: Connection) -> None:
            connection.execute(tables.delete().where(tables.c.code == code))
            if self._shared:
                notify(connection, [(code, None)])

        await self._transact(write)

    async def _club(self, which: ColumnElement[bool]) -> ClubRow | None:
        awaits = exists().where(games.c.awaited_by == clubs.c.id)
        rows = await self._rows(select(clubs.c.version, clubs.c.body, awaits).where(which))
        return ClubRow(*rows[0]) if rows else None


def _sits(member: int) -> ColumnElement[bool]:
    return _GAMES.members.contains(f" {member} ")


def _add(connection: Connection, club: str, added: Sequence[NewGame]) -> None:
    if new := [
        {"id": row.game, "body": row.archive, "finished_at": row.position / 1e6}
        for row, _, awaited in added
        if not awaited
    ]:
        connection.execute(games.insert(), new)
    if filed := [{"which": row.game, "body": row.archive} for row, _, awaited in added if awaited]:
        connection.execute(_ARCHIVE.values(awaited_by=None), filed)
    if notes := [
        {"club": club, "mark": row.mark, "digest": digest, "game": row.game}
        | {"position": row.position, "members": row.members, "body": row.body}
        for row, digest, _ in added
    ]:
        connection.execute(club_games.insert(), notes)


def _rewrite(connection: Connection, changed: Sequence[GameRow]) -> None:
    if notes := [{"which": row.game, "members": row.members, "body": row.body} for row in changed]:
        connection.execute(club_games.update().where(_GAMES.game == bindparam("which")), notes)
    if archives := [{"which": row.game, "body": row.archive} for row in changed if row.archive]:
        connection.execute(_ARCHIVE, archives)
