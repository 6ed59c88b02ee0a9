"""The table as it stands, so that a round goes on where it was left."""

from dataclasses import dataclass

from sqlalchemy import insert
from sqlalchemy.orm import Session

from blackjack import Table
from blackjack_ui.records.storage.models.game import LiveTableRow

_ONLY_ROW = 1


@dataclass
class LiveTable:
    table: Table
    rules_name: str
    player_ids: tuple[int, ...]
    """Who is in each seat."""


def load_table(session: Session) -> LiveTable | None:
    row = session.get(LiveTableRow, _ONLY_ROW)
    if row is None:
        return None
    return LiveTable(Table.restore(row.state), row.rules_name, tuple(row.player_ids))


def store_table(session: Session, live: LiveTable) -> None:
    session.connection().execute(
        insert(LiveTableRow).prefix_with("OR REPLACE"),
        {
            "id": _ONLY_ROW,
            "rules_name": live.rules_name,
            "player_ids": list(live.player_ids),
            "state": live.table.save(),
        },
    )
