"""A consistent copy of a SQLite database, taken while a server writes to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from resistance.storage.database import parse_url
from resistance.storage.errors import CannotOpen, cause_of
from resistance.storage.sqlite import place_of


def back_up(url: str, target: Path, *, overwrite: bool = False) -> int:
    """Returns how many tables the copy holds. It appears whole or not at all. Raises CannotOpen."""
    parsed = parse_url(url)
    if parsed.drivername != "sqlite":
        raise CannotOpen("backup_needs_sqlite")
    source = Path(place_of(parsed))
    try:
        if not source.is_file():
            raise CannotOpen("no_database", place=str(source))
        if target.exists() and target.samefile(source):
            raise CannotOpen("backup_onto_itself", target=str(target))
        if target.exists() and not overwrite:
            raise CannotOpen("backup_exists", target=str(target))
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "copy.db")
            draft.touch(0o600)
            count = _copy(source, draft)
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        params = {"place": str(source), "target": str(target), "cause": cause_of(error)}
        raise CannotOpen("backup_failed", **params) from None
    return count


def _copy(source: Path, draft: Path) -> int:
    # One read transaction, which in WAL mode holds up no writer.
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live:
        live.execute("VACUUM INTO ?", [str(draft.resolve())])
    with closing(sqlite3.connect(draft)) as copy:
        (verdict,) = copy.execute("PRAGMA integrity_check").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
