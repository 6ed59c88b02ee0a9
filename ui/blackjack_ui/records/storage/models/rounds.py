"""Settled rounds. Undoing a settlement deletes its round, and all that hangs on it.

Results and decisions are kept in order of player, so one player's history is read in one sweep.
Cents that are floats are expected values, which are rounded only once they have been added up.
"""

from typing import Any

from sqlalchemy import JSON, ForeignKey, ForeignKeyConstraint, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base
from blackjack_ui.records.storage.models.game import LedgerRow

IS_BUY_IN = text("kind = 'buy_in'")
Index("ix_ledger_buy_ins", LedgerRow.player_id, LedgerRow.round_number, sqlite_where=IS_BUY_IN)


class PlayedRulesRow(Base):
    """Rules as they were when rounds were played under them. Never changed."""

    __tablename__ = "played_rules"
    __table_args__ = (UniqueConstraint("name", "settings"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    settings: Mapped[str]
    """`Rules.identity`, which a new setting leaves as it was."""


class RoundRow(Base):
    __tablename__ = "rounds"

    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """1, 2, 3 with no gaps. Being unique, it stops a round from being settled twice."""
    stamp: Mapped[int]
    """Random, so a grade for a round that was undone cannot land on the next of that number."""
    at: Mapped[int]
    """When it was settled: seconds since 1970, UTC."""
    rules_id: Mapped[int] = mapped_column(ForeignKey("played_rules.id"))
    seen: Mapped[bytes]
    """How many of each card of `DECK` were out of the shoe before the round, a byte each."""
    cards: Mapped[str]
    moves: Mapped[str]
    shuffles: Mapped[str]
    dealer_cards: Mapped[str]
    dealer_total: Mapped[int]
    dealer_played: Mapped[bool]
    """The dealer had no natural and some hand to beat, so played to 17 or more."""
    true_count: Mapped[float]
    """Before the deal."""


class ResultRow(Base):
    """One player's part in a round. From `graded` on, its columns are 0 until it is graded."""

    __tablename__ = "results"
    __table_args__ = (
        Index("ix_results_round", "round_number"),
        Index("ix_results_ungraded", "round_number", sqlite_where=text("graded = 0")),
        {"sqlite_with_rowid": False},
    )

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    round_number: Mapped[int] = mapped_column(
        ForeignKey("rounds.number", ondelete="CASCADE"), primary_key=True
    )
    at: Mapped[int]
    rules_id: Mapped[int]
    """This and `at` repeat the round's, so that a filter needs no join."""
    seat: Mapped[int]
    bet_cents: Mapped[int]
    net_cents: Mapped[int]
    balance_cents: Mapped[int]
    """After the round."""
    assisted: Mapped[bool]
    blackjack: Mapped[bool]
    busts: Mapped[int]
    split: Mapped[bool]
    surrendered: Mapped[bool]
    doubles: Mapped[int]
    doubles_won: Mapped[int]
    doubles_lost: Mapped[int]
    doubles_cents: Mapped[int]
    insured: Mapped[bool]
    insurance_cents: Mapped[int]
    """What insurance won or lost. It is part of `net_cents`."""
    total: Mapped[int]
    """Of the first hand."""
    hands: Mapped[str]
    """The cards, with ` | ` between split hands."""
    moves: Mapped[str]

    graded: Mapped[bool] = mapped_column(default=False)
    table_cents: Mapped[float] = mapped_column(default=0)
    """The bet times the edge before the deal."""
    cost_cents: Mapped[float] = mapped_column(default=0)
    decisions: Mapped[int] = mapped_column(default=0)
    mistakes: Mapped[int] = mapped_column(default=0)
    unaided: Mapped[int] = mapped_column(default=0)
    """How many of the decisions had no hint or warning before them."""
    unaided_cost_cents: Mapped[float] = mapped_column(default=0)
    blackjack_chance: Mapped[float] = mapped_column(default=0)
    dealer_bust_chance: Mapped[float] = mapped_column(default=0)


class DecisionRow(Base):
    """A first, unassisted choice, which may have been undone since: see `Table.choices`."""

    __tablename__ = "decisions"
    __table_args__ = (
        ForeignKeyConstraint(
            ["player_id", "round_number"],
            ["results.player_id", "results.round_number"],
            ondelete="CASCADE",
        ),
        {"sqlite_with_rowid": False},
    )

    player_id: Mapped[int] = mapped_column(primary_key=True)
    round_number: Mapped[int] = mapped_column(primary_key=True)
    order: Mapped[int] = mapped_column(primary_key=True)
    move: Mapped[str]
    helped: Mapped[bool]
    level: Mapped[str]
    """The player's level at the time."""

    mistake: Mapped[bool] = mapped_column(default=False)
    cost_cents: Mapped[float] = mapped_column(default=0)
    recommended: Mapped[str | None]
    cell: Mapped[str | None]
    """Its place on the strategy chart, such as `hard 16 T`."""
    position: Mapped[list[Any]] = mapped_column(JSON)
    """`blackjack.saving.position_to_list`."""


class TallyRow(Base):
    """A player's running `Totals` under one set of rules, so that all time adds up no rounds."""

    __tablename__ = "tallies"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    rules_id: Mapped[int] = mapped_column(ForeignKey("played_rules.id"), primary_key=True)
    won: Mapped[int]
    lost: Mapped[int]
    pushed: Mapped[int]
    blackjacks: Mapped[int]
    busts: Mapped[int]
    bet_cents: Mapped[int]
    profit_cents: Mapped[int]
    assisted: Mapped[int]
    assisted_cents: Mapped[int]
    graded: Mapped[int]
    ungraded_cents: Mapped[int]
    table_cents: Mapped[float]
    cost_cents: Mapped[float]
    decisions: Mapped[int]
    mistakes: Mapped[int]
    unaided: Mapped[int]
    unaided_bet_cents: Mapped[int]
    unaided_cost_cents: Mapped[float]
