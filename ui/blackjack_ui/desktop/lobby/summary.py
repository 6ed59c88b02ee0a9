"""The review that greets people as they leave the table."""

import threading
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QProgressBar

from blackjack_ui.desktop.common.balance_plot import BalancePlot
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    ErrorLabel,
    announce,
    button,
    column,
    label,
    row,
)
from blackjack_ui.play.history.summary import PlayerReview, review_rounds
from blackjack_ui.play.history.wording import counted, mistakes_made
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.history.balance_series import BalanceSeries, course
from blackjack_ui.records.history.progress import Progress
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.database import Database

_Found = list[tuple[PlayerReview, BalanceSeries]]
_HEIGHTS = (150, 150, 150, 150, 170, 190, 190)
"""By the number of people."""


def _review(
    database: Database, numbers: range, progress: Progress, stop: threading.Event
) -> _Found:
    reviews, selection = (
        review_rounds(database, numbers, progress, stop),
        Selection(numbers=numbers),
    )
    with database.read() as session:
        return [(r, course(session, r.player.id, selection, r.totals.rounds)) for r in reviews]


class VisitReview(QFrame):
    dismissed = Signal()
    history_requested = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._found: _Found = []
        self.job = Task(self)
        self.job.progressed.connect(self._progressed)
        self.title, self.accuracy = label("", "heading"), ElidedLabel("", "muted")
        self.history = button("Full history", self._open_history, "link")
        self.dismiss = button("Dismiss", self.dismissed.emit, "link")
        self.progress = QProgressBar()
        self.progress.setAccessibleName("Grading progress")
        self.error = ErrorLabel()
        self.sentences = QListWidget()
        self.sentences.setAccessibleName("Each player's result")
        self.sentences.setWordWrap(True)
        self.sentences.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sentences.currentRowChanged.connect(self._show_person)
        self.sentences.itemActivated.connect(self._open_history)
        self.plot = BalancePlot("", expected=True, small=True)
        self.plot.setMinimumWidth(230)
        top = row(self.title, 4, (self.accuracy, 1), self.history, self.dismiss)
        words = column(top, self.progress, self.error, (self.sentences, 1), spacing=2)
        words.addStretch(0)
        layout = row((words, 7), (self.plot, 3), spacing=14)
        layout.setContentsMargins(14, 8, 12, 8)
        self.setLayout(layout)
        self.setProperty("role", "panel")

    def show_rounds(self, numbers: range) -> None:
        self._found = []
        self.title.setText(f"{counted(len(numbers), 'round')} at the table")
        self.accuracy.clear()
        self.sentences.clear()
        self.error.say()
        self.progress.setRange(0, 1)
        self.progress.setValue(0)
        self.progress.setFormat("Telling luck from skill…")
        self._show_parts(waiting=True)
        self.setFixedHeight(
            _HEIGHTS[sum(not player.computer for player in self._sitting.roster.seated)]
        )
        self.job.run_with_progress(partial(_review, self._sitting.database, numbers), self._present)

    def shut_down(self) -> None:
        self.job.shut_down()

    def _progressed(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _present(self, found: _Found) -> None:
        self._found = found
        self._show_parts(waiting=False)
        self.setFixedHeight(_HEIGHTS[min(len(found), len(_HEIGHTS) - 1)])
        sentences = [review.sentence for review, _ in found]
        self.sentences.addItems(sentences)
        self.sentences.setCurrentRow(0)
        announce(self, " ".join(sentences))
        if not found:
            self.dismissed.emit()

    def show_error(self, message: str) -> None:
        self._show_parts(waiting=False)
        self.error.say(message)

    def _show_parts(self, *, waiting: bool) -> None:
        self.progress.setVisible(waiting)
        for part in (self.sentences, self.plot, self.history):
            part.setVisible(bool(self._found))

    def _show_person(self, place: int) -> None:
        if 0 <= place < len(self._found):
            review, found = self._found[place]
            accuracy = f"{review.player.name}: {mistakes_made(review.totals)}"
            self.accuracy.setText(accuracy if review.totals.decisions else "")
            self.plot.title.setText(review.player.name)
            self.plot.show_course(found)

    def _open_history(self) -> None:
        self.history_requested.emit(self._found[self.sentences.currentRow()][0].player.id)
