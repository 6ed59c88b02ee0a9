"""The review that greets people as they leave the table."""

import threading
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QProgressBar

from blackjack_ui.desktop.history.balance_plot import BalancePlot
from blackjack_ui.desktop.history.job import Job
from blackjack_ui.desktop.widgets import (
    ElidedLabel,
    ErrorLabel,
    announce,
    button,
    column,
    label,
    row,
)
from blackjack_ui.play.review.visit import PlayerReview, review_rounds
from blackjack_ui.play.review.wording import counted, mistakes_made
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.database import Database
from blackjack_ui.records.history.course import Course, course
from blackjack_ui.records.history.progress import Progress
from blackjack_ui.records.history.selection import Selection

_Found = list[tuple[PlayerReview, Course]]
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
        self.job = Job(self)
        self.job.progressed.connect(self._progressed)
        self.job.finished.connect(self._present)
        self.job.failed.connect(self._failed)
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
        self.setFixedHeight(_HEIGHTS[sum(not player.computer for player in self._sitting.seated)])
        self.job.start(partial(_review, self._sitting.database, numbers))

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

    def _failed(self, message: str) -> None:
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
