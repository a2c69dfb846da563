"""The schema as the newest migration leaves it. Times are seconds since the epoch."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

# Alembic's note of the latest migration, whose file starts with this number.
applied = Table("alembic_version", metadata, Column("version_num", String(32), primary_key=True))

tables = Table(
    "tables",
    metadata,
    Column("code", String, primary_key=True),
    Column("version", Integer, nullable=False),
    # Loading starts here, so it never replays earlier games.
    Column("snapshot_version", Integer, nullable=False),
    # When a bot, a timer or a claim next needs a server, even if none holds the table.
    Column("wake_at", Double, index=True),
    # The server that has taken that on.
    Column("keeper", BigInteger, nullable=False),
    Column("changed_at", Double, nullable=False, index=True),
    Column("club", String, index=True),
)

log = Table(
    "log",
    metadata,
    Column("code", String, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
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
    # The club that has yet to file this game. This is all that a move does for a club.
    Column("awaited_by", String, index=True),
)

# Every change to a club or its games raises its version, and fails if another came first.
clubs = Table(
    "clubs",
    metadata,
    Column("id", String, primary_key=True),
    Column("link_key", String, nullable=False, index=True, unique=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# All that the next game's ratings follow from. It is apart, since a club opens without it.
club_ledgers = Table(
    "club_ledgers",
    metadata,
    Column("club", String, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("body", Text, nullable=False),
)

club_games = Table(
    "club_games",
    metadata,
    Column("game", String, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("club", String, ForeignKey("clubs.id"), nullable=False),
    Column("position", BigInteger, nullable=False),
    # What tells a game that is loaded again: its own mark, or else a hash of its record.
    Column("mark", String, nullable=False),
    Column("digest", String, nullable=False),
    # Their numbers, each between spaces.
    Column("members", String, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_club_games_order", "club", "position", unique=True),
)

# The sum of one device's games. Its version guards their notes too, as a club's does.
logbooks = Table(
    "logbooks",
    metadata,
    Column("holder", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# A finished game leaves a row for each device's key at its table, with no `body`. The device
# later moves it under its logbook's key, and notes the game. The note outlives a deleted game.
logbook_games = Table(
    "logbook_games",
    metadata,
    Column("holder", String, primary_key=True),
    Column("game", String, primary_key=True),
    # Their numbers, with spaces between.
    Column("seats", String, nullable=False),
    Column("body", Text),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("lease_ends", Double, nullable=False),
)

# The tables that each server holds, and the devices that it sees there, if any. News goes only to
# those servers. A row lasts as long as its server's lease.
presence = Table(
    "presence",
    metadata,
    Column("code", String, primary_key=True),
    Column("server", BigInteger, primary_key=True, autoincrement=False, index=True),
    Column("devices", Text, nullable=False),
)

# One row for all the servers: the last beat of any, the sum of the outages, and the last one's end.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
    Column("resumed_at", Double, nullable=False),
)
