"""The review that greets people as they leave the table."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QProgressBar

from blackjack.translation import gettext, ngettext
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
from blackjack_ui.play.history import (
    PlayerReview,
    wording,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number

_HEIGHTS = (150, 150, 150, 150, 170, 190, 190)
"""By the number of people."""


class VisitReview(QFrame):
    dismissed = Signal()
    history_requested = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._found: list[PlayerReview] = []
        self.job = Task(self)
        self.job.progressed.connect(self._progressed)
        self.title, self.accuracy = label("", "heading"), ElidedLabel("", "muted")
        self.history = button(gettext("Full history"), self._open_history, "link")
        self.dismiss = button(gettext("Dismiss"), self.dismissed.emit, "link")
        self.progress = QProgressBar()
        self.progress.setAccessibleName(gettext("Grading progress"))
        self.error = ErrorLabel()
        self.sentences = QListWidget()
        self.sentences.setAccessibleName(gettext("Each player's result"))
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
        title = ngettext("{count} round at the table", "{count} rounds at the table", len(numbers))
        self.title.setText(title.format(count=format_number(len(numbers))))
        self.accuracy.clear()
        self.sentences.clear()
        self.error.say()
        self.progress.setRange(0, 1)
        self.progress.setValue(0)
        self.progress.setFormat(gettext("Telling luck from skill…"))
        self._show_parts(waiting=True)
        self.setFixedHeight(
            _HEIGHTS[sum(not player.computer for player in self._sitting.roster.seated)]
        )
        self.job.run_with_progress(partial(self._sitting.history.review, numbers), self._present)

    def shut_down(self) -> None:
        self.job.shut_down()

    def _progressed(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _present(self, found: list[PlayerReview]) -> None:
        self._found = found
        self._show_parts(waiting=False)
        self.setFixedHeight(_HEIGHTS[min(len(found), len(_HEIGHTS) - 1)])
        sentences = [review.sentence for review in found]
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
            review = self._found[place]
            accuracy = f"{review.player.name}: {wording.mistakes_made(review.totals)}"
            self.accuracy.setText(accuracy if review.totals.decisions else "")
            self.plot.title.setText(review.player.name)
            self.plot.show_series(review.series)

    def _open_history(self) -> None:
        self.history_requested.emit(self._found[self.sentences.currentRow()].player.id)
