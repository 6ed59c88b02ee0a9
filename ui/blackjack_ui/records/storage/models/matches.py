"""Matches and challenges. Their rounds are stored with all the others, under their `id`."""

from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base


class MatchRow(Base):
    """Places follow from `score`. Chips are not money, so the ledger has no part in it."""

    __tablename__ = "matches"

    id: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str]
    at: Mapped[int]
    """When it was last played: seconds since 1970, UTC."""
    day: Mapped[str]
    """The local date on which it began."""
    seats: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    """Each one's player, last bet, and whether hints are allowed."""
    score: Mapped[dict[str, Any]] = mapped_column(JSON)
    par: Mapped[list[int]] = mapped_column(JSON)
    """For a challenge, the chart's chips after each round."""
    state: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """`Table.save()`, until it has ended."""
