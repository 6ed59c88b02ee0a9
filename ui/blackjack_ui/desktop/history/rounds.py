"""The list of a player's rounds, to filter, sort and replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox

from blackjack import RoundRecord
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, combo, label, panel, row
from blackjack_ui.desktop.history.cells import CellView
from blackjack_ui.desktop.history.page import HistoryNotice, HistoryPage, HistoryQuery, read_totals
from blackjack_ui.desktop.history.rounds_model import RoundsModel
from blackjack_ui.play.history import (
    Ending,
    Order,
    Selection,
    wording,
)
from blackjack_ui.play.history.service import History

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
}
_ENDINGS = (None, *Ending)


def _read(
    selection: Selection, order: Order, descending: bool, history: History, query: HistoryQuery
) -> Sequence[int] | None:
    numbers = history.round_numbers(query.player.id, selection, order, descending=descending)
    return numbers if numbers or read_totals(history, query) else None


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
        self._table = panel(column(self.view, margin=6))
        filters = (self.outcome, self.with_mistake, 12, self.order, self.direction)
        bar = row(*filters, STRETCH, self.count, self.replay, spacing=10)
        self.set_content(column(bar, (self._table, 1), (self.no_match, 1), spacing=10))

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
        self.count.setText(wording.rounds(len(answer)))
        self._table.setVisible(bool(answer))
        self.no_match.setVisible(not answer)
        self.replay.setEnabled(bool(answer))
        if answer and not self.view.currentIndex().isValid():
            self.view.selectRow(0)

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
            number = self.model.numbers[self.view.currentIndex().row()]
            self._loading.run(partial(self.history.record, number), self._loaded)

    def _loaded(self, record: RoundRecord | None) -> None:
        if record:
            self.replay_requested.emit(record)
        else:
            self.ask_again()
