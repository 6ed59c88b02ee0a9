"""How an account likes its table."""

from dataclasses import asdict, dataclass, fields
from typing import Literal, get_args

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack_ui.records.errors import stored_choice
from blackjack_ui.records.storage.models.game import PreferenceRow

Pace = Literal["instant", "quick", "casino"]
FeltColour = Literal["green", "blue", "red", "purple", "slate"]
CardBack = Literal["wine", "ocean", "night", "sunflower"]
Volume = Literal[20, 40, 60, 80, 100]


@dataclass(frozen=True)
class Preferences:
    pace: Pace = "quick"
    four_colour: bool = False
    hide_totals: bool = False
    count_quiz: bool = False
    """Ask for the running count now and then."""
    felt: FeltColour = "green"
    card_back: CardBack = "wine"
    points: bool = False
    """The window calls chips points instead of dollars."""
    volume: Volume = 80
    muted: bool = False
    reduced_motion: bool = False


_CHOICES = {field.name: get_args(field.type) or (False, True) for field in fields(Preferences)}


def load_preferences(session: Session) -> Preferences:
    """One that a newer version added is passed over, and stays in the file."""
    rows = session.scalars(select(PreferenceRow).where(PreferenceRow.key.in_(_CHOICES)))
    return Preferences(**{row.key: stored_choice(_CHOICES[row.key], row.value) for row in rows})


def store_preferences(session: Session, preferences: Preferences) -> None:
    for key, value in asdict(preferences).items():
        session.merge(PreferenceRow(key=key, value=value))
