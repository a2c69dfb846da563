"""Clubs, their games, and the tables that play for them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("club", sa.String))
    op.create_index("ix_tables_club", "tables", ["club"])
    op.add_column("games", sa.Column("awaited_by", sa.String))
    op.create_index("ix_games_awaited_by", "games", ["awaited_by"])
    op.create_table(
        "clubs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("link_key", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("ix_clubs_link_key", "clubs", ["link_key"], unique=True)
    op.create_table(
        "club_ledgers",
        sa.Column(
            "club", sa.String, sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "club_games",
        sa.Column(
            "game", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("club", sa.String, sa.ForeignKey("clubs.id"), nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("mark", sa.String, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("members", sa.String, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("ix_club_games_order", "club_games", ["club", "position"], unique=True)
