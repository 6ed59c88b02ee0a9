"""A player's drill options and the scorecards of their tests, as rows among the preferences."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack_ui.records.storage.models.game import PreferenceRow

_OPTIONS = "drill options: {player}"
_SCORECARDS = "scorecard: {player} "


def drill_options(session: Session, player_id: int) -> dict[str, Any]:
    row = session.get(PreferenceRow, _OPTIONS.format(player=player_id))
    return dict(row.value) if row and isinstance(row.value, dict) else {}


def store_drill_option(session: Session, player_id: int, name: str, value: object) -> None:
    options = drill_options(session, player_id) | {name: value}
    session.merge(PreferenceRow(key=_OPTIONS.format(player=player_id), value=options))


def stored_scorecards(session: Session, player_id: int) -> list[Any]:
    """Oldest first."""
    return [row.value for row in _scorecard_rows(session, player_id)]


def store_scorecard(session: Session, player_id: int, scorecard: dict[str, Any]) -> None:
    prefix, rows = _SCORECARDS.format(player=player_id), _scorecard_rows(session, player_id)
    number = int(rows[-1].key.removeprefix(prefix)) + 1 if rows else 1
    session.add(PreferenceRow(key=f"{prefix}{number:06}", value=scorecard))


def _scorecard_rows(session: Session, player_id: int) -> list[PreferenceRow]:
    theirs = PreferenceRow.key.startswith(_SCORECARDS.format(player=player_id))
    return list(session.scalars(select(PreferenceRow).where(theirs).order_by(PreferenceRow.key)))
