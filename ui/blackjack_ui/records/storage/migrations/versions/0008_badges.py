"""Badges and personal bests."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "badges",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("at", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_badges_player_id_players")
        ),
        sa.PrimaryKeyConstraint("player_id", "kind", name=op.f("pk_badges")),
    )
    op.create_table(
        "personal_bests",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("biggest_win_cents", sa.Integer(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("longest_streak", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_personal_bests_player_id_players")
        ),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_personal_bests")),
    )
