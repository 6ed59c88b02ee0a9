"""Settled rounds. Undoing a settlement deletes its round, and all that hangs on it."""

from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.models.base import Base


class PlayedRulesRow(Base):
    """Rules as they were when rounds were played under them. Never changed."""

    __tablename__ = "played_rules"
    __table_args__ = (UniqueConstraint("name", "settings"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    settings: Mapped[str]
    """`Rules.to_dict()` as JSON."""


class RoundRow(Base):
    __tablename__ = "rounds"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    """Never used twice, so work begun on a round that was then undone cannot land on another."""
    number: Mapped[int] = mapped_column(unique=True)
    """1, 2, 3 with no gaps. Being unique, it stops a round from being settled twice."""
    at: Mapped[int]
    """When it was settled: seconds since 1970, UTC."""
    rules_id: Mapped[int] = mapped_column(ForeignKey("played_rules.id"))
    seen: Mapped[bytes]
    """How many of each card of `DECK` were out of the shoe before the round, a byte each."""
    cards: Mapped[str]
    moves: Mapped[str]
    shuffles: Mapped[str]
    dealer_cards: Mapped[str]
    true_count: Mapped[float]
    """Before the deal."""


class ResultRow(Base):
    """One player's part in a round."""

    __tablename__ = "results"
    __table_args__ = (Index("ix_results_player_round", "player_id", "round_id"),)

    round_id: Mapped[int] = mapped_column(
        ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True
    )
    seat: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    bet_cents: Mapped[int]
    net_cents: Mapped[int]
    balance_cents: Mapped[int]
    """After the round."""
    hands: Mapped[str]
    """The cards, with ` | ` between split hands."""
    moves: Mapped[str]
    blackjack: Mapped[bool]
    busts: Mapped[int]
    assisted: Mapped[bool]


class DecisionRow(Base):
    """A first, unassisted choice, which may have been undone since: see `Table.choices`."""

    __tablename__ = "decisions"

    round_id: Mapped[int] = mapped_column(
        ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True
    )
    order: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    position: Mapped[list[Any]] = mapped_column(JSON)
    """`blackjack.saving.position_to_list`."""
    move: Mapped[str]
    helped: Mapped[bool]
    level: Mapped[str]
    """The player's level at the time."""


class TallyRow(Base):
    """A player's running totals under one set of rules, so that the lobby adds up no rounds."""

    __tablename__ = "tallies"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    rules_id: Mapped[int] = mapped_column(ForeignKey("played_rules.id"), primary_key=True)
    won: Mapped[int]
    lost: Mapped[int]
    pushed: Mapped[int]
    blackjacks: Mapped[int]
    profit_cents: Mapped[int]
