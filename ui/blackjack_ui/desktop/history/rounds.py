"""The list of a player's rounds, to filter, sort and replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox

from blackjack import RoundRecord, format_money
from blackjack.translation import gettext, pgettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    button,
    column,
    combo,
    holder,
    label,
    panel,
    row,
)
from blackjack_ui.desktop.history.cells import (
    NO_PARENT,
    CellModel,
    CellView,
    Column,
    Index,
    TableCell,
    gain_cell,
)
from blackjack_ui.desktop.history.page import HistoryNotice, HistoryPage, HistoryQuery, read_totals
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.history import (
    EVERYTHING,
    Ending,
    Order,
    RoundResult,
    Selection,
    round_of,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.dates import format_moment
from blackjack_ui.text.numbers import format_number, format_true_count

_ORDERS = {
    Order.ROUND: translatable("By round"),
    Order.DATE: translatable("By date"),
    Order.CARDS: translatable("By cards"),
    Order.DEALER: translatable("By dealer"),
    Order.BET: translatable("By bet"),
    Order.MOVES: translatable("By moves"),
    Order.COUNT: translatable("By true count"),
    Order.RESULT: translatable("By result"),
    Order.BALANCE: translatable("By balance"),
    Order.COST: translatable("By review"),
    Order.SIDE_BETS: translatable("By side bets"),
}
_SIDE_BETS = list(_ORDERS).index(Order.SIDE_BETS)
_ENDINGS = (None, *Ending)
PAGE_ROWS = 16
PAGES_KEPT = 32

_Page = dict[int, tuple[TableCell, ...]]


class RoundsModel(CellModel):
    unreadable = Signal(str)

    def __init__(self, history: History) -> None:
        super().__init__(_columns())
        self._history = history
        self._player_id = 0
        self.keys: Sequence[int] = ()
        """One for each row: a seat in a round."""
        self._pages: dict[int, _Page] = {}

    def show_rounds(self, player_id: int, keys: Sequence[int]) -> None:
        if (player_id, keys) == (self._player_id, self.keys):
            self.read_again()
            return
        self.beginResetModel()
        self._player_id, self.keys = player_id, keys
        self._pages.clear()
        self.endResetModel()

    def read_again(self) -> None:
        self._pages.clear()
        self.show_again()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def cell(self, row: int, column: int) -> TableCell:
        """Blank if the round has been undone since the list was made."""
        found = self._page(row).get(self.keys[row])
        return found[column] if found else TableCell()

    def _page(self, row: int) -> _Page:
        start = row - row % PAGE_ROWS
        if start not in self._pages:
            if len(self._pages) >= PAGES_KEPT:
                del self._pages[next(iter(self._pages))]
            self._pages[start] = self._read(self.keys[start : start + PAGE_ROWS])
        return self._pages[start]

    def _read(self, keys: Sequence[int]) -> _Page:
        numbers = list(map(round_of, keys))
        try:
            found = self._history.round_results(self._player_id, EVERYTHING, numbers)
        except REFUSALS as refusal:  # Raised from a paint, it would come back with every frame.
            self.unreadable.emit(str(refusal))
            return {}
        garbled = (key for key in keys if self._history.is_garbled(round_of(key)))
        page = {key: _garbled_cells(round_of(key)) for key in garbled}
        return page | {result.key: _cells(result) for result in found}


def _columns() -> tuple[Column, ...]:
    """One for each `Order`."""
    return (
        Column(gettext("Round"), 72, right=True),
        Column(gettext("Date"), 164, goes=4),
        Column(gettext("Cards"), 150, tip=gettext("Sorted by the total")),
        Column(gettext("Dealer"), 130, tip=gettext("Sorted by the total")),
        Column(pgettext("amount", "Bet"), 56, right=True),
        Column(gettext("Moves"), 116, goes=2),
        Column(
            gettext("Hi-Lo count"),
            94,
            goes=1,
            right=True,
            tip=gettext("The true count before the deal"),
        ),
        Column(gettext("Result"), 134, right=True),
        Column(gettext("Balance"), 94, goes=3, right=True, tip=gettext("After the round")),
        Column(
            gettext("Review"), 140, tip=gettext("Sorted by the value that the decisions gave up")
        ),
        Column(gettext("Side bets"), 80, right=True, tip=gettext("What they won or lost")),
    )


def _cells(result: RoundResult) -> tuple[TableCell, ...]:
    outcome = wording.outcome(result.outcome)
    number, note = format_number(result.number), wording.undo_note(result)
    undone = result.taken_back or result.assisted or bool(result.undone_moves)
    return (
        TableCell(
            f"↶ {number}" if undone else number, theme.INFO if undone else theme.MUTED, note=note
        ),
        TableCell(format_moment(result.at), theme.MUTED),
        TableCell(hands=result.hands),
        TableCell(hands=(result.dealer,)),
        TableCell(format_money(result.bet_cents)),
        TableCell(wording.moves_made(result)),
        TableCell(format_true_count(result.true_count), theme.MUTED),
        gain_cell(result.main_cents, outcome) if result.main_cents else TableCell(outcome),
        TableCell(format_money(result.balance_cents))
        if result.kept
        else TableCell(gettext("Taken back"), theme.INFO, note=note),
        _review_cell(result),
        replace(gain_cell(result.side_net_cents), note=wording.side_bets_made(result))
        if result.side_bets
        else TableCell(),
    )


def _garbled_cells(number: int) -> tuple[TableCell, ...]:
    blanks = [TableCell() for _ in Order][2:]
    damaged = TableCell(gettext("Damaged"), theme.LOSS)
    return (TableCell(format_number(number), theme.MUTED), damaged, *blanks)


def _review_cell(result: RoundResult) -> TableCell:
    if result.assisted and not result.mistakes:
        return TableCell(gettext("Not ranked"), theme.INFO, note=wording.undo_note(result))
    if result.mistakes is None:
        return TableCell(gettext("Not graded yet"), theme.MUTED)
    if result.mistakes and result.undone_moves:
        text = gettext("Undone, {cost}").format(cost=format_money(result.cost_cents or 0))
        return TableCell(text, theme.GOLD, note=wording.undo_note(result))
    if result.mistakes:
        one = gettext("Mistake, {cost}").format(cost=format_money(result.cost_cents or 0))
        return TableCell(
            one if result.mistakes == 1 else wording.mistakes_and_cost(result), theme.GOLD
        )
    return TableCell(gettext("✓ No mistake") if result.moves else "", theme.MUTED)


def _read(
    selection: Selection, order: Order, descending: bool, history: History, query: HistoryQuery
) -> Sequence[int] | None:
    keys = history.result_keys(query.player.id, selection, order, descending=descending)
    return keys if keys or read_totals(history, query) else None


class RoundsPage(HistoryPage):
    title = translatable("Rounds")
    replay_requested = Signal(object)

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._loading = Task(self)
        self.model = RoundsModel(history)
        self.model.unreadable.connect(self.show_error, Qt.ConnectionType.QueuedConnection)
        self.view = CellView(gettext("Rounds"), self.model)
        self.view.entered_row.connect(self._replay)
        self.view.doubleClicked.connect(self._replay)
        self.header = self.view.horizontalHeader()
        self.header.moveSection(_SIDE_BETS, list(_ORDERS).index(Order.BALANCE))
        self.header.setSortIndicatorShown(True)
        self.header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.header.sortIndicatorChanged.connect(self._sorted)

        endings = (
            (wording.outcome(each) if each else gettext("Any outcome"), None) for each in _ENDINGS
        )
        self.outcome = combo(gettext("Outcome"), endings)
        self.outcome.currentIndexChanged.connect(self.ask_again)
        self.with_mistake = QCheckBox(gettext("Had a mistake"))
        self.with_mistake.toggled.connect(self.ask_again)
        # A header cannot be reached from the keyboard.
        self.order = combo(gettext("Sort by"), ((gettext(by), None) for by in _ORDERS.values()))
        self.order.activated.connect(self._sort_by)
        self.direction = button(gettext("Highest first"), self._turn_round)
        self.count = label("", "muted")
        self.replay = button(gettext("Replay round"), self._replay, "primary")
        self.no_match = HistoryNotice(self.widen)
        self.no_match.say(
            gettext("No round matches"), gettext("Try another outcome, or all."), can_widen=True
        )
        self.no_match.hide()
        self.note = label("", "muted", wrap=True)
        self.note.setIndent(8)
        self.view.selectionModel().currentRowChanged.connect(self._show_note)
        self._table = panel(column((self.view, 1), self.note, margin=6))
        filters = (self.outcome, self.with_mistake, self.order, self.direction)
        bar = WrappingRow(*filters, STRETCH, holder(row(STRETCH, self.count, self.replay)))
        self.set_content(
            column(bar, (self._table, 1), (self.no_match, 1), spacing=10), scrolls=False
        )

    def narrowed(self, selection: Selection) -> Selection:
        ending = _ENDINGS[self.outcome.currentIndex()]
        return replace(selection, ending=ending, with_mistake=self.with_mistake.isChecked())

    def widen(self) -> None:
        self.outcome.setCurrentIndex(0)
        self.with_mistake.setChecked(False)

    def reader(self) -> Callable[[History, HistoryQuery], Sequence[int] | None]:
        assert self.query
        order = list(_ORDERS)[self.header.sortIndicatorSection()]
        return partial(_read, self.narrowed(self.query.selection), order, self._descending)

    def present(self, query: HistoryQuery, answer: Sequence[int]) -> None:
        self.model.show_rounds(query.player.id, answer)
        all_time = self.history.totals_by_player()[query.player.id]
        self.view.show_column(_SIDE_BETS, bool(all_time.side_bet_cents))
        self.count.setText(wording.rounds(len(answer)))
        self._table.setVisible(bool(answer))
        self.no_match.setVisible(not answer)
        self.replay.setEnabled(bool(answer))
        if answer and not self.view.currentIndex().isValid():
            self.view.selectRow(0)
        self._show_note()

    def _show_note(self) -> None:
        """What undo had to do with the chosen round."""
        chosen = self.view.currentIndex()
        self.note.setText(self.model.cell(chosen.row(), 0).note if chosen.isValid() else "")

    def grades_changed(self, *, finished: bool) -> None:
        """Rows do not move under the reader's eyes until grading is over."""
        if finished:
            self.ask_again()
        else:
            self.model.read_again()

    @property
    def _descending(self) -> bool:
        return self.header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

    def _sort_by(self, section: int) -> None:
        self.header.setSortIndicator(section, self.header.sortIndicatorOrder())

    def _turn_round(self) -> None:
        other = Qt.SortOrder.AscendingOrder if self._descending else Qt.SortOrder.DescendingOrder
        self.header.setSortIndicator(self.header.sortIndicatorSection(), other)

    def _sorted(self) -> None:
        self.order.setCurrentIndex(self.header.sortIndicatorSection())
        self.direction.setText(
            gettext("Highest first") if self._descending else gettext("Lowest first")
        )
        self.ask_again()

    def _replay(self) -> None:
        if self.view.currentIndex().isValid():
            number = round_of(self.model.keys[self.view.currentIndex().row()])
            self._loading.run(partial(self.history.record, number), self._loaded)

    def _loaded(self, record: RoundRecord | None) -> None:
        if record:
            self.replay_requested.emit(record)
        else:
            self.ask_again()
