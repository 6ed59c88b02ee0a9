"""Every round as a row, read from the file a page at a time."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from blackjack import format_money
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.history.cells import (
    NO_PARENT,
    CellModel,
    Column,
    Index,
    TableCell,
    gain_cell,
)
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.history import (
    EVERYTHING,
    RoundResult,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.dates import format_moment
from blackjack_ui.text.numbers import format_number, format_true_count

PAGE_ROWS = 16
PAGES_KEPT = 32

_Page = dict[int, tuple[TableCell, ...]]


class RoundsModel(CellModel):
    unreadable = Signal(str)

    def __init__(self, history: History) -> None:
        super().__init__(_columns())
        self._history = history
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

    def cell(self, row: int, column: int) -> TableCell:
        """Blank if the round has been undone since the list was made."""
        found = self._page(row).get(self.numbers[row])
        return found[column] if found else TableCell()

    def _page(self, row: int) -> _Page:
        start = row - row % PAGE_ROWS
        if start not in self._pages:
            if len(self._pages) >= PAGES_KEPT:
                del self._pages[next(iter(self._pages))]
            self._pages[start] = self._read(self.numbers[start : start + PAGE_ROWS])
        return self._pages[start]

    def _read(self, numbers: Sequence[int]) -> _Page:
        try:
            found = self._history.round_results(self._player_id, EVERYTHING, numbers)
        except REFUSALS as refusal:  # Raised from a paint, it would come back with every frame.
            self.unreadable.emit(str(refusal))
            return {}
        return {result.number: _cells(result) for result in found}


def _columns() -> tuple[Column, ...]:
    """One for each `Order`."""
    return (
        Column(gettext("Round"), 72, right=True),
        Column(gettext("Date"), 144),
        Column(gettext("Cards"), 176, tip=gettext("Sorted by the total")),
        Column(gettext("Dealer"), 166, tip=gettext("Sorted by the total")),
        Column(pgettext("amount", "Bet"), 56, right=True),
        Column(gettext("Moves"), 116),
        Column(gettext("True count"), 94, right=True, tip=gettext("Before the deal")),
        Column(gettext("Result"), 134, right=True),
        Column(gettext("Balance"), 94, right=True, tip=gettext("After the round")),
        Column(
            gettext("Review"), 140, tip=gettext("Sorted by the value that the decisions gave up")
        ),
    )


def _cells(result: RoundResult) -> tuple[TableCell, ...]:
    outcome = wording.outcome(result.outcome)
    return (
        TableCell(format_number(result.number), theme.MUTED),
        TableCell(format_moment(result.at), theme.MUTED),
        TableCell(hands=result.hands),
        TableCell(hands=(result.dealer,)),
        TableCell(format_money(result.bet_cents)),
        TableCell(wording.moves_made(result)),
        TableCell(format_true_count(result.true_count), theme.MUTED),
        gain_cell(result.net_cents, outcome) if result.net_cents else TableCell(outcome),
        TableCell(format_money(result.balance_cents)),
        _review_cell(result),
    )


def _review_cell(result: RoundResult) -> TableCell:
    if result.assisted:
        text = gettext("Assisted, mistake") if result.mistakes else gettext("Assisted")
        return TableCell(text, theme.INFO)
    if result.mistakes is None:
        return TableCell(gettext("Not graded yet"), theme.MUTED)
    if result.mistakes:
        one = gettext("Mistake, {cost}").format(cost=format_money(result.cost_cents or 0))
        return TableCell(
            one if result.mistakes == 1 else wording.mistakes_and_cost(result), theme.GOLD
        )
    return TableCell(gettext("✓ No mistake") if result.moves else "", theme.MUTED)
