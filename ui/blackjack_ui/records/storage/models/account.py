"""Whose file this is, and what it takes to get in."""

from sqlalchemy import CheckConstraint
from sqlalchemy.orm import Mapped, mapped_column

from blackjack_ui.records.storage.models.base import Base


class AccountRow(Base):
    __tablename__ = "account"
    __table_args__ = (CheckConstraint("id = 1", name="one_row"),)

    id: Mapped[int] = mapped_column(primary_key=True, default=1)
    name: Mapped[str]
    password_hash: Mapped[str]
    recovery_hash: Mapped[str]
    wrong_tries: Mapped[int] = mapped_column(default=0)
    last_wrong_try: Mapped[float] = mapped_column(default=0.0)  # seconds since the epoch
