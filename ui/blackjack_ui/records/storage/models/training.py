"""What players answered in the trainer."""

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base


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
