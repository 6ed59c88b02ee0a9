"""The account, its players and their money, rules, preferences, the live table and answers."""

from typing import Any

from sqlalchemy import JSON, CheckConstraint, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base


class AccountRow(Base):
    """Whose file this is, and what it takes to get in."""

    __tablename__ = "account"
    __table_args__ = (CheckConstraint("id = 1", name="one_row"),)

    id: Mapped[int] = mapped_column(primary_key=True, default=1)
    name: Mapped[str]
    password_hash: Mapped[str]
    recovery_hash: Mapped[str]
    wrong_tries: Mapped[int] = mapped_column(default=0)
    last_wrong_try: Mapped[float] = mapped_column(default=0.0)  # seconds since the epoch


class PlayerRow(Base):
    __tablename__ = "players"
    __table_args__ = (CheckConstraint("balance_cents >= 0", name="solvent"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    balance_cents: Mapped[int]
    """Always the sum of the player's ledger."""
    retired: Mapped[bool]
    computer: Mapped[str | None]
    level: Mapped[str]
    coach_mode: Mapped[str]
    last_bet: Mapped[int]
    sitting_out: Mapped[bool]
    ramp: Mapped[list[list[int]] | None] = mapped_column(JSON(none_as_null=True))
    """Pairs of a count and a bet in dollars."""
    avatar: Mapped[str] = mapped_column(server_default="fox")
    colour: Mapped[str] = mapped_column(server_default="blue")
    place: Mapped[int] = mapped_column(server_default="0")
    beginner: Mapped[bool] = mapped_column(server_default="0")
    side_bets: Mapped[dict[str, int] | None] = mapped_column(JSON(none_as_null=True))
    more_seats: Mapped[list[dict[str, Any]] | None] = mapped_column(JSON(none_as_null=True))
    """Each is a `PlayerSeat`."""
    system: Mapped[str | None]
    """As a system file has it, but for the ramp. Without one, Hi-Lo."""


class LedgerRow(Base):
    """One movement of money. Rows are only ever added."""

    __tablename__ = "ledger"

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    kind: Mapped[str]
    cents: Mapped[int]
    round_number: Mapped[int]
    """The round that it belongs to or, between rounds, that comes next."""
    at: Mapped[int]
    """Seconds since 1970, UTC."""


class SavedRulesRow(Base):
    __tablename__ = "saved_rules"

    name_key: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    settings: Mapped[dict[str, Any]] = mapped_column(JSON)


class PreferenceRow(Base):
    __tablename__ = "preferences"

    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[Any] = mapped_column(JSON)


class LiveTableRow(Base):
    """The one table of the account, down to the card."""

    __tablename__ = "live_table"

    id: Mapped[int] = mapped_column(primary_key=True)
    rules_name: Mapped[str]
    player_ids: Mapped[list[int]] = mapped_column(JSON)
    state: Mapped[dict[str, Any]] = mapped_column(JSON)
    """`Table.save()`."""
    round_number: Mapped[int | None]
    first_play: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """These two are as in `LiveTable`."""


class AnswerRow(Base):
    """One answer in a drill. Rows are only ever added; mastery and progress derive from them."""

    __tablename__ = "drill_answers"
    __table_args__ = (Index("ix_drill_answers_player_drill", "player_id", "drill"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    drill: Mapped[str]
    topic: Mapped[str]
    """What was asked, such as a cell of the chart with its move."""
    correct: Mapped[bool]
    seconds: Mapped[float]
    """The time taken: for the answer or, where cards are counted, for 52 of them."""
    at: Mapped[int]
    """Seconds since 1970, UTC."""
