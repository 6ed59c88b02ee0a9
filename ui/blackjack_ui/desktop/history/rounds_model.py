"""Every round as a row, read from the file a page at a time."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from blackjack import format_money
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.history.cells import (
    NO_PARENT,
    Cell,
    CellModel,
    Column,
    Index,
    gain_cell,
)
from blackjack_ui.play.history import wording
from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.history.listing import Order, RoundResult, lines
from blackjack_ui.records.history.selection import EVERYTHING
from blackjack_ui.records.storage.database import Database

COLUMNS = {
    Order.ROUND: Column("Round", 72, right=True),
    Order.DATE: Column("Date", 144),
    Order.CARDS: Column("Cards", 176, tip="Sorted by the total"),
    Order.DEALER: Column("Dealer", 166, tip="Sorted by the total"),
    Order.BET: Column("Bet", 56, right=True),
    Order.MOVES: Column("Moves", 116),
    Order.COUNT: Column("True count", 94, right=True, tip="Before the deal"),
    Order.RESULT: Column("Result", 134, right=True),
    Order.BALANCE: Column("Balance", 94, right=True, tip="After the round"),
    Order.COST: Column("Review", 140, tip="Sorted by the value that the decisions gave up"),
}
PAGE_ROWS = 16
PAGES_KEPT = 32

_Page = dict[int, tuple[Cell, ...]]


class RoundsModel(CellModel):
    unreadable = Signal(Exception)

    def __init__(self, database: Database) -> None:
        super().__init__(list(COLUMNS.values()))
        self._database = database
        self._player_id = 0
        self.numbers: Sequence[int] = ()
        self._pages: dict[int, _Page] = {}

    def show_rounds(self, player_id: int, numbers: Sequence[int]) -> None:
        if (player_id, numbers) == (self._player_id, self.numbers):
            self.read_again()
            return
        self.beginResetModel()
        self._player_id, self.numbers = player_id, numbers
        self._pages.clear()
        self.endResetModel()

    def read_again(self) -> None:
        self._pages.clear()
        self.show_again()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def cell(self, row: int, column: int) -> Cell:
        """Blank if the round has been undone since the list was made."""
        found = self._page(row).get(self.numbers[row])
        return found[column] if found else Cell()

    def _page(self, row: int) -> _Page:
        start = row - row % PAGE_ROWS
        if start not in self._pages:
            if len(self._pages) >= PAGES_KEPT:
                del self._pages[next(iter(self._pages))]
            self._pages[start] = self._read(self.numbers[start : start + PAGE_ROWS])
        return self._pages[start]

    def _read(self, numbers: Sequence[int]) -> _Page:
        try:
            with self._database.read() as session:
                found = lines(session, self._player_id, EVERYTHING, numbers)
        except RecordsError as error:  # Raised from a paint, it would come back with every frame.
            self.unreadable.emit(error)
            return {}
        return {line.number: _cells(line) for line in found}


def _cells(line: RoundResult) -> tuple[Cell, ...]:
    return (
        Cell(f"{line.number:,}", theme.MUTED),
        Cell(f"{line.at.day} {line.at:%b %Y  %H:%M}", theme.MUTED),
        Cell(hands=line.hands),
        Cell(hands=(line.dealer,)),
        Cell(format_money(line.bet_cents)),
        Cell(wording.moves_made(line)),
        Cell(wording.true_count(line), theme.MUTED),
        gain_cell(line.net_cents, line.outcome) if line.net_cents else Cell(line.outcome),
        Cell(format_money(line.balance_cents)),
        _review_cell(line),
    )


def _review_cell(line: RoundResult) -> Cell:
    if line.assisted:
        return Cell("Assisted, mistake" if line.mistakes else "Assisted", theme.INFO)
    if line.mistakes is None:
        return Cell("Not graded yet", theme.MUTED)
    if line.mistakes:
        count = "Mistake" if line.mistakes == 1 else wording.counted(line.mistakes, "mistake")
        return Cell(f"{count}, {format_money(line.cost_cents or 0)}", theme.GOLD)
    return Cell("✓ No mistake" if line.moves else "", theme.MUTED)
