"""The lab's saved set-ups. Each is a row among the preferences, with its name inside."""

from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.storage.models.game import PreferenceRow

_PREFIX = "lab setup: "


def saved_setups(session: Session) -> dict[str, Any]:
    query = select(PreferenceRow).where(PreferenceRow.key.startswith(_PREFIX))
    values = (row.value for row in session.scalars(query.order_by(PreferenceRow.key)))
    return {str(value.get("name")): value for value in values if isinstance(value, dict)}


def save_setup(session: Session, name: str, stored: dict[str, Any]) -> str:
    """In place of any of that name. Returns the name as it is stored."""
    name = clean_name(name)
    session.merge(PreferenceRow(key=_PREFIX + name_key(name), value={**stored, "name": name}))
    return name


def delete_setup(session: Session, name: str) -> None:
    session.execute(delete(PreferenceRow).where(PreferenceRow.key == _PREFIX + name_key(name)))
