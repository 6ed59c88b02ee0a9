"""The table as it stands, so that a round goes on where it was left."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import insert
from sqlalchemy.orm import Session

from blackjack import Seat, Table
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.storage.models.game import LiveTableRow

_ONLY_ROW = 1


@dataclass(frozen=True)
class FirstPlay:
    """The ranked play of the round on the felt, once undo has taken back a card that was shown."""

    summary: list[Any]
    """Its bets and moves, to tell whether a later play is just the same."""
    number: int | None = None
    """Of its stored round."""
    withheld: dict[str, Any] | None = None
    """Until then, all that it takes to store it. Here no query can give its cards away."""


@dataclass
class LiveTable:
    table: Table
    rules_name: str
    player_ids: tuple[int, ...]
    """Who is in each seat. Someone who plays several hands is there for each."""
    round_number: int | None = None
    """Of the stored round that was last settled here."""
    first_play: FirstPlay | None = None


def seats_of(players: Iterable[Player]) -> list[Seat]:
    return [Seat(player.name, player.balance_cents, owner=player.id) for player in players]


def load_table(session: Session) -> LiveTable | None:
    row = session.get(LiveTableRow, _ONLY_ROW)
    if row is None:
        return None
    first_play = FirstPlay(**row.first_play) if row.first_play else None
    if first_play and first_play.withheld:
        Table.restore(first_play.withheld["table"])  # If it is damaged, now is the time to know.
    table, player_ids = Table.restore(row.state), tuple(row.player_ids)
    return LiveTable(table, row.rules_name, player_ids, row.round_number, first_play)


def store_table(session: Session, live: LiveTable) -> None:
    session.connection().execute(
        insert(LiveTableRow).prefix_with("OR REPLACE"),
        {
            "id": _ONLY_ROW,
            "rules_name": live.rules_name,
            "player_ids": list(live.player_ids),
            "state": live.table.save(),
            "round_number": live.round_number,
            "first_play": vars(live.first_play) if live.first_play else None,
        },
    )
