"""Settled rounds, with each player's result, decisions and grades."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "played_rules",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("settings", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_played_rules")),
        sa.UniqueConstraint("name", "settings", name=op.f("uq_played_rules_name_settings")),
    )
    op.create_table(
        "rounds",
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("stamp", sa.Integer(), nullable=False),
        sa.Column("at", sa.Integer(), nullable=False),
        sa.Column("rules_id", sa.Integer(), nullable=False),
        sa.Column("seen", sa.LargeBinary(), nullable=False),
        sa.Column("cards", sa.String(), nullable=False),
        sa.Column("moves", sa.String(), nullable=False),
        sa.Column("shuffles", sa.String(), nullable=False),
        sa.Column("dealer_cards", sa.String(), nullable=False),
        sa.Column("dealer_total", sa.Integer(), nullable=False),
        sa.Column("dealer_played", sa.Boolean(), nullable=False),
        sa.Column("true_count", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["rules_id"], ["played_rules.id"], name=op.f("fk_rounds_rules_id_played_rules")
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_rounds")),
    )
    op.create_table(
        "tallies",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("rules_id", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.Column("pushed", sa.Integer(), nullable=False),
        sa.Column("blackjacks", sa.Integer(), nullable=False),
        sa.Column("busts", sa.Integer(), nullable=False),
        sa.Column("bet_cents", sa.Integer(), nullable=False),
        sa.Column("profit_cents", sa.Integer(), nullable=False),
        sa.Column("assisted", sa.Integer(), nullable=False),
        sa.Column("assisted_cents", sa.Integer(), nullable=False),
        sa.Column("graded", sa.Integer(), nullable=False),
        sa.Column("ungraded_cents", sa.Integer(), nullable=False),
        sa.Column("table_cents", sa.Double(), nullable=False),
        sa.Column("cost_cents", sa.Double(), nullable=False),
        sa.Column("decisions", sa.Integer(), nullable=False),
        sa.Column("mistakes", sa.Integer(), nullable=False),
        sa.Column("unaided", sa.Integer(), nullable=False),
        sa.Column("unaided_bet_cents", sa.Integer(), nullable=False),
        sa.Column("unaided_cost_cents", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_tallies_player_id_players")
        ),
        sa.ForeignKeyConstraint(
            ["rules_id"], ["played_rules.id"], name=op.f("fk_tallies_rules_id_played_rules")
        ),
        sa.PrimaryKeyConstraint("player_id", "rules_id", name=op.f("pk_tallies")),
    )
    op.create_table(
        "results",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("round_number", sa.Integer(), nullable=False),
        sa.Column("at", sa.Integer(), nullable=False),
        sa.Column("rules_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("bet_cents", sa.Integer(), nullable=False),
        sa.Column("net_cents", sa.Integer(), nullable=False),
        sa.Column("balance_cents", sa.Integer(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("blackjack", sa.Boolean(), nullable=False),
        sa.Column("busts", sa.Integer(), nullable=False),
        sa.Column("split", sa.Boolean(), nullable=False),
        sa.Column("surrendered", sa.Boolean(), nullable=False),
        sa.Column("doubles", sa.Integer(), nullable=False),
        sa.Column("doubles_won", sa.Integer(), nullable=False),
        sa.Column("doubles_lost", sa.Integer(), nullable=False),
        sa.Column("doubles_cents", sa.Integer(), nullable=False),
        sa.Column("insured", sa.Boolean(), nullable=False),
        sa.Column("insurance_cents", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("hands", sa.String(), nullable=False),
        sa.Column("moves", sa.String(), nullable=False),
        sa.Column("graded", sa.Boolean(), nullable=False),
        sa.Column("table_cents", sa.Double(), nullable=False),
        sa.Column("cost_cents", sa.Double(), nullable=False),
        sa.Column("decisions", sa.Integer(), nullable=False),
        sa.Column("mistakes", sa.Integer(), nullable=False),
        sa.Column("unaided", sa.Integer(), nullable=False),
        sa.Column("unaided_cost_cents", sa.Double(), nullable=False),
        sa.Column("blackjack_chance", sa.Double(), nullable=False),
        sa.Column("dealer_bust_chance", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_results_player_id_players")
        ),
        sa.ForeignKeyConstraint(
            ["round_number"],
            ["rounds.number"],
            name=op.f("fk_results_round_number_rounds"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", "round_number", name=op.f("pk_results")),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_results_round", "results", ["round_number"], unique=False)
    op.create_index(
        "ix_results_ungraded",
        "results",
        ["round_number"],
        unique=False,
        sqlite_where=sa.text("graded = 0"),
    )
    op.create_table(
        "decisions",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("round_number", sa.Integer(), nullable=False),
        sa.Column("order", sa.Integer(), nullable=False),
        sa.Column("move", sa.String(), nullable=False),
        sa.Column("helped", sa.Boolean(), nullable=False),
        sa.Column("level", sa.String(), nullable=False),
        sa.Column("mistake", sa.Boolean(), nullable=False),
        sa.Column("cost_cents", sa.Double(), nullable=False),
        sa.Column("recommended", sa.String(), nullable=True),
        sa.Column("cell", sa.String(), nullable=True),
        sa.Column("position", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id", "round_number"],
            ["results.player_id", "results.round_number"],
            name=op.f("fk_decisions_player_id_round_number_results"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("player_id", "round_number", "order", name=op.f("pk_decisions")),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_ledger_buy_ins",
        "ledger",
        ["player_id", "round_number"],
        sqlite_where=sa.text("kind = 'buy_in'"),
    )
