"""How an account likes its table."""

from dataclasses import asdict, dataclass, fields
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack_ui.records.storage.models.game import PreferenceRow

Pace = Literal["instant", "quick", "casino"]


@dataclass(frozen=True)
class Preferences:
    pace: Pace = "quick"
    four_colour: bool = False
    hide_totals: bool = False
    count_quiz: bool = False
    """Ask for the running count now and then."""


def load_preferences(session: Session) -> Preferences:
    known = {field.name for field in fields(Preferences)}
    rows = session.scalars(select(PreferenceRow))
    return Preferences(**{row.key: row.value for row in rows if row.key in known})


def store_preferences(session: Session, preferences: Preferences) -> None:
    for key, value in asdict(preferences).items():
        session.merge(PreferenceRow(key=key, value=value))
