"""What each player has earned, and their personal bests."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base


class BadgeRow(Base):
    """Rows are only ever added."""

    __tablename__ = "badges"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[int]
    """Seconds since 1970, UTC."""


class PersonalBestsRow(Base):
    """See `PersonalBests`. A player with no row has them worked out from their results."""

    __tablename__ = "personal_bests"

    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    wins: Mapped[int]
    biggest_win_cents: Mapped[int]
    streak: Mapped[int]
    longest_streak: Mapped[int]
