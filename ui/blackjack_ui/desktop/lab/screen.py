"""The Lab's page in the main window: the form on the left, what it found on the right."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from blackjack_ui.desktop.common import art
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
from blackjack_ui.desktop.lab.answers import Answers
from blackjack_ui.desktop.lab.apply_ramp import Adoption
from blackjack_ui.desktop.lab.form import LabForm
from blackjack_ui.desktop.lab.runner import Answer, Runner
from blackjack_ui.play.lab.wording import headline, time_left
from blackjack_ui.play.sitting import Sitting

FORM_WIDTH = 330
BAR_STEPS = 1000


class LabScreen(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._shown: list[Answer] = []
        self.form = LabForm(sitting)
        self.run_button = button("Run", self._run_or_cancel, "primary")
        self.bar = QProgressBar(maximum=BAR_STEPS)
        self.bar.setAccessibleName("Progress")
        self.error = ErrorLabel()
        self.answers, self.adoption = Answers(), Adoption(sitting)
        self.pages = QStackedWidget()
        self.pages.addWidget(_invitation())
        found = scrolled(column((self.answers, 1), self.adoption, spacing=10))
        self.pages.addWidget(found)
        self._fields = scrolled(column(self.form))
        for area in (self._fields, found):
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        controls = row((self.bar, 3), (self.run_button, 1))
        side = panel(column((self._fields, 1), self.error, controls, margin=12))
        side.setFixedWidth(FORM_WIDTH)
        self.setLayout(row(side, (self.pages, 1), spacing=10, margin=12))

        self._runner = Runner(self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.ended.connect(self._show_idle)
        self._runner.answered.connect(self._show_answers)
        self._runner.failed.connect(self.error.say)
        self.form.submitted.connect(self._run)
        self.answers.try_ramp.connect(self._try_ramp)
        self._escape = QShortcut(QKeySequence.StandardKey.Cancel, self)
        self._escape.activated.connect(self._runner.cancel)
        self._show_idle()

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def refresh(self) -> None:
        self.form.refresh()
        self.adoption.refresh()
        self.run_button.setFocus()

    def shut_down(self) -> None:
        self._runner.cancel()

    def _run_or_cancel(self) -> None:
        if self.busy:
            self._runner.cancel()
        else:
            self._run()

    def _run(self) -> None:
        if requests := self.form.requests():
            self._runner.cancel()
            self.error.say()
            self._show_running(True)
            self._runner.start(requests)
        else:
            QTimer.singleShot(0, self, self._scroll_to_fault)  # Once its message has been laid out.

    def _scroll_to_fault(self) -> None:
        for message in self.form.findChildren(ErrorLabel):
            if message.isVisible():
                self._fields.ensureWidgetVisible(message, 0, 0)

    def _try_ramp(self, number: int) -> None:
        answer = self._shown[number]
        self.form.take_up(number, answer.request, answer.findings.suggested_ramp or {})
        self.run_button.setFocus()
        self._run()

    def _show_idle(self) -> None:
        self._show_running(False)

    def _show_running(self, running: bool) -> None:
        self.run_button.setText("Cancel" if running else "Run")
        self.bar.setVisible(running)
        self._escape.setEnabled(running)

    def _show_progress(self, fraction: float, seconds: float) -> None:
        self.bar.setValue(int(fraction * BAR_STEPS))
        self.bar.setFormat(f"%p%{time_left(fraction, seconds)}" if fraction else "Shuffling…")

    def _show_answers(self, answers: list[Answer]) -> None:
        self._shown = answers
        self.answers.show_answers(answers)
        self.adoption.offer(answers)
        self.pages.setCurrentIndex(1)
        tries = [card.try_button for card in self.answers.cards]
        for earlier, later in pairwise([self.run_button, *tries]):
            self.setTabOrder(earlier, later)
        announce(self, ". ".join(headline(answer.findings) for answer in answers))


def _invitation() -> QWidget:
    chips = [label() for _ in range(3)]
    for chip, dollars in zip(chips, (5, 25, 100), strict=True):
        chip.setPixmap(art.chip_pixmap(dollars, 64, chip.devicePixelRatioF()))
    lines = [
        label("What happens to my money?", "title"),
        label(
            "Choose the rules, a strategy and your bets, and press Run. The Lab deals millions "
            "of rounds from real shoes in a few seconds, and shows what you would win or lose "
            "in an hour, and how likely you are to go broke.",
            wrap=True,
        ),
        label(
            "Is counting worth it? Tick “Compare two set-ups”: the second is a counter already.",
            "muted",
            wrap=True,
        ),
    ]
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        line.setFixedWidth(560)
    words = column(STRETCH, row(STRETCH, *chips, STRETCH), *lines, STRETCH, spacing=14)
    return panel(row(STRETCH, words, STRETCH))
