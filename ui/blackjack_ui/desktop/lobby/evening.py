"""The evening: who is ahead and, below that, what was luck."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QProgressBar, QPushButton, QSizePolicy, QWidget

from blackjack import format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common.avatars import AvatarLabel
from blackjack_ui.desktop.common.balance_plot import BalancePlot
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import fix_height, fix_width
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    announce,
    button,
    clear_layout,
    column,
    holder,
    label,
    role_of_result,
    row,
    scrolled,
)
from blackjack_ui.play.history import PlayerReview, wording
from blackjack_ui.play.history.evening import Evening, EveningResult, luck_and_choices
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day
from blackjack_ui.text.numbers import format_number


class ResultButton(QPushButton):
    """A line of the standings. It opens the player's history."""

    def __init__(self, result: EveningResult, leads: bool) -> None:
        super().__init__()
        self.setProperty("role", "leader" if leads else "chip")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rank = label(format_number(result.rank), "accent" if leads else "muted")
        fix_width(self.rank, 18)
        self.rank.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name = ElidedLabel(result.player.name, "heading" if leads else "strong")
        cents = result.profit_cents
        self.amount = label(format_money(cents, signed=True), role_of_result(cents))
        self.amount.setObjectName("amount")
        face = AvatarLabel(38 if leads else 28, result.player)
        self.without_undo = label(result.without_undo, "caption")
        self.without_undo.setAlignment(Qt.AlignmentFlag.AlignRight)
        words = column(row((self.name, 1), self.amount), spacing=0)
        if result.without_undo:
            words.addWidget(self.without_undo)
        self._line = row(self.rank, face, (words, 1))
        self._line.setContentsMargins(6, 5 if leads else 2, 10, 5 if leads else 2)
        self.setLayout(self._line)
        amounts = ", ".join(filter(None, (self.amount.text(), result.without_undo)))
        self.setAccessibleName(f"{self.rank.text()}. {self.name.text()}: {amounts}")
        self.setToolTip(gettext("Open this player's history"))

    def sizeHint(self) -> QSize:
        return self._line.sizeHint()


class EveningPage(QWidget):
    history_requested = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.evening: Evening | None = None
        self._reviews: list[PlayerReview] = []
        self.job = Task(self)
        self.job.progressed.connect(self._progressed)
        self.headline, self.when = label(role="prompt", wrap=True), ElidedLabel(role="caption")
        self.start_again = button(
            gettext("Start again"), partial(attempt, self, sitting.evenings.start_again), "link"
        )
        self.start_again.setToolTip(gettext("Clear the standings. Balances and history stay."))
        self.standings: list[ResultButton] = []
        self.sentences: list[QLabel] = []
        self._standings, self._sentences = column(spacing=1), column(spacing=6)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(gettext("Grading progress"))
        self.progress.setFormat(gettext("Telling luck from skill…"))
        self.error = ErrorLabel()
        self.figures_button = button(gettext("In figures"), role="link")
        self.figures_button.setCheckable(True)
        self.figures_button.toggled.connect(self._show_reviews)
        self.plots: list[BalancePlot] = []
        luck = row((label(gettext("Luck or skill?"), "strong", wrap=True), 1), self.figures_button)
        self._area = scrolled(
            column(
                self.headline,
                self._standings,
                row((self.when, 1), self.start_again),
                luck,
                self.progress,
                self.error,
                self._sentences,
                STRETCH,
                spacing=3,
            ),
            gettext("Standings"),
        )
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self._area))

    def show_evening(self, evening: Evening | None) -> None:
        self.evening, self._reviews = evening, []
        clear_layout(self._standings)
        self.standings = []
        self._show_reviews()
        if evening is None:
            self.job.cancel()
            return
        self.headline.setText(evening.headline)
        rounds = wording.rounds(evening.rounds_played)
        day = format_day(evening.last_played)
        self.when.setText(f"{rounds} · {day}" if evening.is_over else rounds)
        for result in evening.results:
            line = ResultButton(result, result.rank == 1 and evening.results[-1].rank > 1)
            line.clicked.connect(partial(self._open_history, result.player.id))
            self._standings.addWidget(line)
            self.standings.append(line)
        self._area.verticalScrollBar().setValue(0)
        self._review()

    def show_error(self, message: str) -> None:
        self.progress.hide()
        self.error.say(message)

    def showEvent(self, event: QShowEvent) -> None:
        self._review()

    def hideEvent(self, event: QHideEvent) -> None:
        self.job.cancel()

    def _review(self) -> None:
        if self.evening and self.isVisible() and not self._reviews:
            self.error.say()
            self._progressed(0, 1)
            self.progress.show()
            review = partial(self._sitting.history.review, self.evening.rounds)
            self.job.run_with_progress(review, self._present)

    def _progressed(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)

    def _present(self, reviews: list[PlayerReview]) -> None:
        self.progress.hide()
        self._reviews = sorted(reviews, key=lambda review: -review.totals.ranked_profit_cents)
        self._show_reviews()
        announce(self, " ".join(each.text() for each in (self.headline, *self.sentences)))

    def _show_reviews(self) -> None:
        clear_layout(self._sentences)
        self.sentences, self.plots = [], []
        in_figures = self.figures_button.isChecked()
        for review in self._reviews:
            sentence = label(review.sentence if in_figures else luck_and_choices(review), wrap=True)
            self.sentences.append(sentence)
            face = AvatarLabel(22, review.player)
            self._sentences.addWidget(holder(row(6, column(face, STRETCH), (sentence, 1))))
            if in_figures:
                self._add_plot(review)

    def _add_plot(self, review: PlayerReview) -> None:
        mistakes = wording.mistakes_made(review.totals) if review.totals.decisions else ""
        plot = BalancePlot("", expected=True, small=True)
        fix_height(plot, 130)
        plot.show_series(review.series)
        self.plots.append(plot)
        self._sentences.addWidget(ElidedLabel(mistakes, "caption"))
        self._sentences.addWidget(plot)

    def _open_history(self, player_id: int) -> None:
        self.history_requested.emit(player_id)
