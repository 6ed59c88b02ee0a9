"""The Lab's page in the main window: the form on the left, what it found on the right."""

import time
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common import art, errors
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    announce,
    button,
    column,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.lab.apply_ramp import ApplyRampBar
from blackjack_ui.desktop.lab.form import LabForm
from blackjack_ui.desktop.lab.reports import ReportsView
from blackjack_ui.play.lab.experiment import PROGRESS_STEPS, LabReport, run_experiments
from blackjack_ui.play.lab.wording import describe_progress, headline
from blackjack_ui.play.sitting import Sitting

FORM_WIDTH = 330
_FORM_MARGINS = 40
"""With room for a scroll bar, where a language needs a wider form."""


class LabScreen(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._shown: list[LabReport] = []
        self.form = LabForm(sitting)
        self.run_button = button(gettext("Run"), self._run_or_cancel, "primary")
        self.bar = QProgressBar(maximum=PROGRESS_STEPS)
        self.bar.setAccessibleName(gettext("Progress"))
        self.error = ErrorLabel()
        self.reports, self.ramp_bar = ReportsView(), ApplyRampBar(sitting)
        self.pages = QStackedWidget()
        self.pages.addWidget(_invitation())
        found = scrolled(column((self.reports, 1), self.ramp_bar, spacing=10))
        self.pages.addWidget(found)
        self._fields = scrolled(column(self.form))
        for area in (self._fields, found):
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        controls = row((self.bar, 3), (self.run_button, 1))
        side = panel(column((self._fields, 1), self.error, controls, margin=12))
        side.setFixedWidth(max(FORM_WIDTH, self.form.minimumSizeHint().width() + _FORM_MARGINS))
        self.setLayout(row(side, (self.pages, 1), spacing=10, margin=12))

        self._task, self._started_at = Task(self), 0.0
        self._task.progressed.connect(self._show_progress)
        self.form.submitted.connect(self._run)
        self.reports.try_ramp.connect(self._try_ramp)
        self._escape = QShortcut(QKeySequence.StandardKey.Cancel, self)
        self._escape.activated.connect(self.shut_down)
        self._show_running(False)

    @property
    def busy(self) -> bool:
        return self._task.busy

    def refresh(self) -> None:
        self.form.refresh()
        self.ramp_bar.refresh()
        self.run_button.setFocus()

    def shut_down(self) -> None:
        self._task.cancel()
        self._show_running(False)

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def _run_or_cancel(self) -> None:
        if self.busy:
            self.shut_down()
        else:
            self._run()

    def _run(self) -> None:
        if experiments := self.form.experiments():
            self._started_at = time.monotonic()
            self.error.say()
            self._show_running(True)
            self._show_progress(0, PROGRESS_STEPS)
            work = partial(run_experiments, experiments)
            self._task.run_with_progress(work, self._show_reports, self._failed)
        else:
            QTimer.singleShot(0, self, self._scroll_to_fault)  # Once its message has been laid out.

    def _scroll_to_fault(self) -> None:
        for message in self.form.findChildren(ErrorLabel):
            if message.isVisible():
                self._fields.ensureWidgetVisible(message, 0, 0)

    def _try_ramp(self, number: int) -> None:
        self.form.fill_in_suggestion(number, self._shown[number])
        self.run_button.setFocus()
        self._run()

    def _failed(self, error: Exception) -> None:
        self._show_running(False)
        errors.report(self, error)

    def _show_running(self, running: bool) -> None:
        self.run_button.setText(gettext("Cancel") if running else gettext("Run"))
        self.bar.setVisible(running)
        self._escape.setEnabled(running)

    def _show_progress(self, done: int, steps: int) -> None:
        self.bar.setValue(done)
        self.bar.setFormat(describe_progress(done / steps, time.monotonic() - self._started_at))

    def _show_reports(self, reports: list[LabReport]) -> None:
        self._shown = reports
        self._show_running(False)
        self.reports.show_reports(reports)
        self.ramp_bar.offer(reports)
        self.pages.setCurrentIndex(1)
        tries = [card.try_button for card in self.reports.cards]
        for earlier, later in pairwise([self.run_button, *tries]):
            self.setTabOrder(earlier, later)
        announce(self, ". ".join(headline(report) for report in reports))


def _invitation() -> QWidget:
    chips = [label() for _ in range(3)]
    for chip, dollars in zip(chips, (5, 25, 100), strict=True):
        chip.setPixmap(art.chip_pixmap(dollars, 64, chip.devicePixelRatioF()))
    lines = [
        label(gettext("What happens to my money?"), "title"),
        label(
            gettext(
                "Choose the rules, a strategy and your bets, and press Run. The Lab deals millions "
                "of rounds from real shoes in a few seconds, and shows what you would win or lose "
                "in an hour, and how likely you are to go broke."
            ),
            wrap=True,
        ),
        label(
            gettext(
                "Is counting worth it? Tick “Compare two set-ups”: the second is a counter already."
            ),
            "muted",
            wrap=True,
        ),
    ]
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        line.setFixedWidth(560)
    words = column(STRETCH, row(STRETCH, *chips, STRETCH), *lines, STRETCH, spacing=14)
    return panel(row(STRETCH, words, STRETCH))
