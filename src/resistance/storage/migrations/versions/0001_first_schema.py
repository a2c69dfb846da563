"""Tables, their logs, finished games, and who is present on which server."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot_version", sa.Integer, nullable=False),
        sa.Column("wake_at", sa.Double, index=True),
        sa.Column("keeper", sa.BigInteger, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "log",
        sa.Column(
            "code", sa.String, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("command_key", sa.String),
        sa.Index("ix_log_command", "code", "command_key", unique=True),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("lease_ends", sa.Double, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("server", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
        sa.Column("devices", sa.Text, nullable=False),
    )
