"""The counting systems that rounds were played by, and how closely they were followed."""

from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base
from blackjack_ui.records.storage.models.rounds import DecisionKey


class PlayedSystemRow(Base):
    """A system as it was when rounds were played by it. Never changed."""

    __tablename__ = "played_systems"

    id: Mapped[int] = mapped_column(primary_key=True)
    definition: Mapped[str]
    """As a system file has it."""


class CountCheckRow(DecisionKey, Base):
    """A counter's bet, or a decision on which they or their system left the chart.

    A bet's `order` is -1.
    """

    __tablename__ = "count_checks"

    topic: Mapped[str]
    """`bet`, or an index play's fields, such as `16,T,0,stand,hit`."""
    count: Mapped[float]
    """True or running, as the system has it."""
    wanted: Mapped[str]
    made: Mapped[str]
    """These two are moves, or dollars."""
