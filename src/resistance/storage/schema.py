"""The schema as the newest migration leaves it."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", String, primary_key=True),
    # Loading starts here, so it never replays earlier games.
    Column("snapshot_version", Integer, nullable=False),
    # When a bot, a timer or a claim next needs a server, even if none holds the table.
    Column("wake_at", Double, index=True),
    Column("changed_at", Double, nullable=False, index=True),
)

log = Table(
    "log",
    metadata,
    Column("code", String, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    Column("command_key", String),
    Index("ix_log_command", "code", "command_key", unique=True),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("body", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
)
