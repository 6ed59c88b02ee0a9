"""The mistakes that a player made in real play, once their rounds have been graded."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from blackjack import Move, Position
from blackjack.analysis import Cell
from blackjack_ui.records.game import packing
from blackjack_ui.records.game.garbled import UnlessGarbled
from blackjack_ui.records.game.rounds import load_rounds, local_time
from blackjack_ui.records.history.selection import EVERYTHING, Selection
from blackjack_ui.records.storage.models.rounds import MistakeRow, ResultRow


@dataclass(frozen=True)
class Mistake:
    round_number: int
    at: datetime
    position: Position
    move: Move
    recommended: Move
    """By the player's level at the time."""
    cost_cents: int
    cell: Cell | None
    """Insurance has none."""


@dataclass(frozen=True)
class WeakSpot:
    mistakes: int
    cost_cents: int


def latest_mistakes(session: Session, player_id: int, most: int) -> list[Mistake]:
    """Newest first."""
    newest = (MistakeRow.round_number.desc(), MistakeRow.seat.desc(), MistakeRow.order.desc())
    return _read(session, _mistakes(player_id, EVERYTHING).order_by(*newest).limit(most))


def costliest_mistakes(
    session: Session, player_id: int, selection: Selection, most: int, cell: Cell | None = None
) -> list[Mistake]:
    query = _mistakes(player_id, selection)
    if cell:
        query = query.where(MistakeRow.cell == " ".join(cell))
    dearest = (MistakeRow.cost_cents.desc(), MistakeRow.round_number.desc())
    return _read(session, query.order_by(*dearest).limit(most))


def weak_spots(session: Session, player_id: int, selection: Selection) -> dict[Cell, WeakSpot]:
    """The mistakes in each cell of the strategy chart."""
    row = MistakeRow
    cells = session.execute(
        select(row.cell, func.count(), func.total(row.cost_cents))
        .join_from(row, ResultRow)
        .where(*selection.of(player_id), row.cell.is_not(None))
        .group_by(row.cell)
    )
    return {
        Cell._make(place): WeakSpot(times, round(cost))
        for cell, times, cost in cells
        if len(place := str(cell).split()) == len(Cell._fields)  # Otherwise it is garbled.
    }


def _mistakes(player_id: int, selection: Selection) -> Select[Any]:
    query: Any = select(MistakeRow, ResultRow.at).join_from(MistakeRow, ResultRow)
    found: Select[Any] = query.where(*selection.of(player_id))
    return found


def _read(session: Session, query: Select[Any]) -> list[Mistake]:
    rows = session.connection().execute(query).all()
    rounds, mistakes = load_rounds(session, {row.round_number for row in rows}), []
    for row in rows:
        with UnlessGarbled(session, row.round_number):
            (made,) = (d for d in rounds[row.round_number].decisions if d.order == row.order)
            (recommended,) = packing.unpack_moves(row.recommended)
            mistake = Mistake(
                row.round_number,
                local_time(row.at),
                made.position,
                made.move,
                recommended,
                round(row.cost_cents),
                Cell._make(row.cell.split()) if row.cell else None,
            )
            mistakes.append(mistake)
    return mistakes
