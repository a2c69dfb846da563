"""What `serve`, `backup` and `restore` share: --database, and why a database cannot be used."""

import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, NoReturn

import typer

from resistance.cli.console import fail
from resistance.wording import N_, Words

if TYPE_CHECKING:
    from resistance.storage import CannotOpen

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        envvar="RESISTANCE_DATABASE",
        show_envvar=False,
        metavar="URL",
        help="sqlite:///PATH or postgresql://... Default: a file in your data folder.",
    ),
]

_BAD_USAGE: Final = {
    "bad_database_url": N_("--database takes sqlite:///PATH or postgresql://…"),
    "unescaped_password": N_("In a password within --database, write @ as %40 and ? as %3F."),
    "sqlite_options": N_("--database takes no options for SQLite. In a path, write ? as %3F."),
    "workers_need_postgresql": N_(
        "--workers needs PostgreSQL: on SQLite, one process cannot see another's moves. "
        "Leave it out, or add --database postgresql://…"
    ),
    "backup_needs_sqlite": N_("This command copies SQLite only. For PostgreSQL, use pg_dump."),
    "backup_onto_itself": N_("{target} is the database itself. Name another file."),
    "backup_exists": N_("{target} already exists. Name another file, or add --overwrite."),
}
_BAD_DATA: Final = {
    "database_unusable": N_(
        "The database {place} cannot be used ({cause}). Name another: --database sqlite:///PATH"
    ),
    "postgresql_unusable": N_(
        "The database {place} cannot be used ({cause}). Check --database, and that PostgreSQL runs."
    ),
    "database_not_utf8": N_(
        "The database {place} has the encoding {encoding}, which cannot hold every name. "
        "Make one with: createdb --encoding UTF8 --template template0 NAME"
    ),
    "database_too_new": N_(
        "The database {place} was written by a newer Resistance: its schema is {found}, and this "
        "version knows only up to {known}. Upgrade Resistance; the database was left unchanged."
    ),
    "postgresql_missing": N_("PostgreSQL needs an extra. In the project's folder, run: {command}"),
    "no_database": N_("There is no database at {place}."),
    "backup_failed": N_("Cannot copy {place} to {target} ({cause})."),
    "restore_failed": N_("Cannot restore {place} ({cause}). The database was left as it was."),
    "already_serving": N_(
        "Resistance is already running on the database {place}. Use it, or stop it first: {link}"
    ),
    "database_in_use": N_("Another program has the database {place} open. Stop it first."),
}


def cannot_open(words: Words, error: "CannotOpen") -> NoReturn:
    message = (_BAD_USAGE | _BAD_DATA)[error.code]
    said = words.gettext(message, command=install_command("postgresql"), **error.params)
    fail(said, 2 if error.code in _BAD_USAGE else 1)


def install_command(extra: str) -> str:
    """For the very environment that runs this, which has no pip if uv made it."""
    if Path(sys.prefix, ".uv").exists():  # The Makefile's mark.
        return "make install"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    installer = f"{python} -m pip install" if find_spec("pip") else f"uv pip install -p {python}"
    return f'{installer} ".[{extra}]"'
