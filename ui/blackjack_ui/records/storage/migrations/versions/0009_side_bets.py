"""A player's side bets and further seats; which hand a result was, and whether a Charlie."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("players", sa.Column("side_bets", sa.JSON()))
    op.add_column("players", sa.Column("more_seats", sa.JSON()))
    op.add_column(
        "results", sa.Column("nth_seat", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("results", sa.Column("charlie", sa.Boolean(), nullable=False, server_default="0"))
