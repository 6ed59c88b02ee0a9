"""A player's counting system, the one that a result was played by, and checks against it."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("players", sa.Column("system", sa.String()))
    op.add_column("results", sa.Column("system_id", sa.Integer()))
    op.create_table(
        "played_systems",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("definition", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_played_systems")),
    )
    op.create_table(
        "count_checks",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("round_number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("order", sa.Integer(), nullable=False),
        sa.Column("topic", sa.String(), nullable=False),
        sa.Column("count", sa.Double(), nullable=False),
        sa.Column("wanted", sa.String(), nullable=False),
        sa.Column("made", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id", "round_number", "seat"],
            ["results.player_id", "results.round_number", "results.seat"],
            name=op.f("fk_count_checks_player_id_round_number_seat_results"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "player_id", "round_number", "seat", "order", name=op.f("pk_count_checks")
        ),
        sqlite_with_rowid=False,
    )
