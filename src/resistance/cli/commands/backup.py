"""`resistance backup` and `resistance restore`."""

from pathlib import Path
from typing import Annotated

import typer

from resistance.cli.console import LanguageOption, printable, words_in
from resistance.cli.database import DatabaseOption, cannot_open


def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE", help="Where to put the copy.")],
    database: DatabaseOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE.")] = False,
    language: LanguageOption = None,
) -> None:
    """Copy the SQLite database to one file, even while games are being played.

    Without --database it copies the one in RESISTANCE_DATABASE, or else the default one.
    """
    from resistance.storage import CannotOpen, back_up, default_url

    words = words_in(language)
    try:
        count = back_up(database or default_url(), target, overwrite=overwrite)
    except CannotOpen as error:
        cannot_open(words, error)
    said = words.ngettext(
        "Copied {count} table to {target}",
        "Copied {count} tables to {target}",
        count,
        target=target,
    )
    print(printable(said))


def restore(
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A copy that `backup` made.")],
    database: DatabaseOption = None,
    language: LanguageOption = None,
) -> None:
    """Put a backup in the SQLite database's place. Stop the server first.

    The database that it replaces is kept beside it.
    """
    from resistance import storage

    words = words_in(language)
    try:
        count, kept = storage.restore(database or storage.default_url(), source)
    except storage.CannotOpen as error:
        cannot_open(words, error)
    print(printable(words.ngettext("Restored {count} table.", "Restored {count} tables.", count)))
    if kept:
        print(printable(words.gettext("The database from before is kept as {path}", path=kept)))
