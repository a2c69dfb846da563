"""A consistent copy of a SQLite database, taken while a server writes to it, and its return."""

import itertools
import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from resistance.storage.database import open_database, parse_url
from resistance.storage.errors import CannotOpen, cause_of
from resistance.storage.server_lock import ServerLock
from resistance.storage.sqlite import is_open, place_of


def back_up(url: str, target: Path, *, overwrite: bool = False) -> int:
    """Returns how many tables the copy holds. It appears whole or not at all. Raises CannotOpen."""
    source = _file_of(url)
    try:
        if not source.is_file():
            raise CannotOpen("no_database", place=str(source))
        if target.exists() and target.samefile(source):
            raise CannotOpen("backup_onto_itself", target=str(target))
        if target.exists() and not overwrite:
            raise CannotOpen("backup_exists", target=str(target))
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "copy.db")
            count = _copy(source, draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        params = {"place": str(source), "target": str(target), "cause": cause_of(error)}
        raise CannotOpen("backup_failed", **params) from None
    return count


def restore(url: str, source: Path) -> tuple[int, Path | None]:
    """Returns how many tables the backup holds, and where the database that it replaces is kept.

    Nothing changes unless the backup is sound and no server runs. Raises CannotOpen.
    """
    target = _file_of(url)
    try:
        if not source.is_file():
            raise CannotOpen("no_database", place=str(source))
        if target.exists() and target.samefile(source):
            raise CannotOpen("backup_onto_itself", target=str(source))
        with closing(ServerLock(url)):
            if is_open(parse_url(url)):
                raise CannotOpen("database_in_use", place=str(target))
            target = target.resolve()
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".restore-") as folder:
                draft = Path(folder, "copy.db")
                count = _copy(source, draft)
                _check_schema(draft, source)
                kept = _set_aside(target)
                draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen("restore_failed", place=str(source), cause=cause_of(error)) from None
    return count, kept


def _file_of(url: str) -> Path:
    if (parsed := parse_url(url)).drivername != "sqlite":
        raise CannotOpen("backup_needs_sqlite")
    return Path(place_of(parsed))


def _check_schema(draft: Path, source: Path) -> None:
    try:
        open_database(URL.create("sqlite", database=str(draft)).render_as_string()).dispose()
    except CannotOpen as error:
        raise CannotOpen(error.code, **error.params | {"place": str(source)}) from None


def _set_aside(database: Path) -> Path | None:
    """With its log, which holds its latest moves, and would damage any other file of its name."""
    stem = f"{database.stem}-before-{time.strftime('%Y-%m-%d')}"
    names = (database.with_stem(f"{stem}-{number}") for number in itertools.count(1))
    kept = next(each for each in names if not each.exists()) if database.exists() else None
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{ending}")).exists():
            part.rename(f"{kept}{ending}") if kept else part.unlink()
    return kept


def _copy(source: Path, draft: Path) -> int:
    draft.touch(0o600)
    # One read transaction, which in WAL mode holds up no writer.
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live:
        live.execute("VACUUM INTO ?", [str(draft.resolve())])
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    with closing(sqlite3.connect(draft)) as copy:
        (verdict,) = copy.execute("PRAGMA integrity_check").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
