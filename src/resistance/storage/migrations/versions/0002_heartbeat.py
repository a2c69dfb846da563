"""When the tables could last be reached, and for how long in all they could not."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "heartbeat",
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
        sa.Column("resumed_at", sa.Double, nullable=False),
    )
    # The last change is the last sign of life that an earlier version left.
    first = "INSERT INTO heartbeat SELECT coalesce(max(changed_at), :now), 0, 0 FROM tables"
    op.execute(sa.text(first).bindparams(now=time.time()))
