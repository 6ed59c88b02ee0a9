"""The counting systems that rounds were played by, and how closely they were followed."""

from sqlalchemy import ForeignKeyConstraint
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base


class PlayedSystemRow(Base):
    """A system as it was when rounds were played by it. Never changed."""

    __tablename__ = "played_systems"

    id: Mapped[int] = mapped_column(primary_key=True)
    definition: Mapped[str]
    """As a system file has it."""


class CountCheckRow(Base):
    """A counter's bet, or a decision on which they or their system left the chart."""

    __tablename__ = "count_checks"
    __table_args__ = (
        ForeignKeyConstraint(
            ["player_id", "round_number", "seat"],
            ["results.player_id", "results.round_number", "results.seat"],
            ondelete="CASCADE",
        ),
        {"sqlite_with_rowid": False},
    )

    player_id: Mapped[int] = mapped_column(primary_key=True)
    round_number: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    order: Mapped[int] = mapped_column(primary_key=True)
    """Among the round's decisions; -1 for the bet."""
    topic: Mapped[str]
    """`bet`, or an index play's fields, such as `16,T,0,stand,hit`."""
    count: Mapped[float]
    """True or running, as the system has it."""
    wanted: Mapped[str]
    made: Mapped[str]
    """These two are moves, or dollars."""
