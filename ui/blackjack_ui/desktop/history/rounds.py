"""The list of a player's rounds, to filter, sort and replay."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox
from sqlalchemy.orm import Session

from blackjack import RoundRecord
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, combo, label, panel, row
from blackjack_ui.desktop.history.cells import CellView
from blackjack_ui.desktop.history.page import EmptyPage, HistoryPage, HistoryQuery, reading
from blackjack_ui.desktop.history.rounds_model import COLUMNS, RoundsModel
from blackjack_ui.play.history.wording import counted
from blackjack_ui.records.game.rounds import load_record
from blackjack_ui.records.history.figures import totals
from blackjack_ui.records.history.listing import Order, round_numbers
from blackjack_ui.records.history.selection import Ending, Selection
from blackjack_ui.records.storage.database import Database

_ORDERS = list(COLUMNS)
_ENDINGS = (None, *Ending)


def _read(
    selection: Selection, order: Order, descending: bool, session: Session, question: HistoryQuery
) -> Sequence[int] | None:
    player_id = question.player.id
    numbers = round_numbers(session, player_id, selection, order, descending=descending)
    return numbers if numbers or totals(session, player_id, question.selection).rounds else None


class RoundsPage(HistoryPage):
    replay_requested = Signal(object)

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._loading = Task(self)
        self.model = RoundsModel(database)
        self.model.unreadable.connect(self.report, Qt.ConnectionType.QueuedConnection)
        self.view = CellView("Rounds", self.model)
        self.view.entered_row.connect(self._replay)
        self.view.doubleClicked.connect(self._replay)
        self.header = self.view.horizontalHeader()
        self.header.setSortIndicatorShown(True)
        self.header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self.header.sortIndicatorChanged.connect(self._sorted)

        endings = ((each.capitalize() if each else "Any outcome", None) for each in _ENDINGS)
        self.outcome = combo("Outcome", endings)
        self.outcome.currentIndexChanged.connect(self.ask_again)
        self.with_mistake = QCheckBox("Had a mistake")
        self.with_mistake.toggled.connect(self.ask_again)
        # A header cannot be reached from the keyboard.
        self.order = combo("Sort by", ((f"By {c.title.lower()}", None) for c in COLUMNS.values()))
        self.order.activated.connect(self._sort_by)
        self.direction = button("Highest first", self._turn_round)
        self.count = label("", "muted")
        self.replay = button("Replay round", self._replay, "primary")
        self.no_match = EmptyPage(self.widen)
        self.no_match.say("No round matches", "Try another outcome, or all.", can_widen=True)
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

    def reader(self) -> Callable[[Session, HistoryQuery], Sequence[int] | None]:
        assert self.question
        order = _ORDERS[self.header.sortIndicatorSection()]
        return partial(_read, self.narrowed(self.question.selection), order, self._descending)

    def present(self, question: HistoryQuery, answer: Sequence[int]) -> None:
        self.model.show_rounds(question.player.id, answer)
        self.count.setText(counted(len(answer), "round"))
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
        self.direction.setText("Highest first" if self._descending else "Lowest first")
        self.ask_again()

    def _replay(self) -> None:
        if self.view.currentIndex().isValid():
            number = self.model.numbers[self.view.currentIndex().row()]
            self._loading.run(
                reading(self.database, load_record, number), self._loaded, self.report
            )

    def _loaded(self, record: RoundRecord | None) -> None:
        if record:
            self.replay_requested.emit(record)
        else:
            self.ask_again()
