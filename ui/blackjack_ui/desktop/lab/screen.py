"""The Lab's page in the main window: the form on the left, what it found on the right."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from blackjack.simulation import BadSetup, Result
from blackjack.simulation.outlook import Floats
from blackjack.translation import gettext
from blackjack_ui.desktop.common import art, errors
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    announce,
    button,
    column,
    holder,
    label,
    panel,
    plain_tip,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.desktop.lab import charts
from blackjack_ui.desktop.lab.apply_ramp import ApplyRampBar
from blackjack_ui.desktop.lab.form import LabForm
from blackjack_ui.desktop.lab.reports import ReportsView
from blackjack_ui.desktop.lab.saved_dialog import SavedSetupsDialog
from blackjack_ui.desktop.lab.widgets import align_captions
from blackjack_ui.play.lab.choices import ramp_choices, system_choices
from blackjack_ui.play.lab.experiment import (
    PROGRESS_STEPS,
    Experiment,
    LabReport,
    RampDesign,
    run_experiments,
)
from blackjack_ui.play.lab.wording import LETTERS, describe_progress, describe_state, headline
from blackjack_ui.play.sitting import Sitting

FORM_WIDTH = 330
_FORM_MARGINS = 40
"""With room for a scroll bar, where a language needs a wider form."""
_LEAST_RESULTS = 315
_WIDE = 860
"""The room that two panels need to stand side by side."""


class LabScreen(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._results: list[Result] = []
        self._system_results: list[Result] = []
        self._shown: list[LabReport] = []
        self._designs: list[RampDesign] = []
        self.form = LabForm(sitting)
        self.saved_button = button(gettext("Saved…"), self._show_saved)
        self.saved_button.setAccessibleName(gettext("Saved set-ups"))
        self.run_button = button(gettext("Run"), self._run_or_cancel, "primary")
        self.bar = QProgressBar(maximum=PROGRESS_STEPS)
        self.bar.setAccessibleName(gettext("Progress"))
        self.error = ErrorLabel()
        self.reports, self.ramp_bar = ReportsView(), ApplyRampBar(sitting)
        self.status = ElidedLabel("", "muted")
        self.pages = QStackedWidget()
        self.pages.addWidget(_invitation())
        found = scrolled(column((self.reports, 1), self.ramp_bar, spacing=10))
        self.pages.addWidget(holder(column(self.status, found, spacing=6)))
        self._fields = scrolled(column(self.form))
        for area in (self._fields, found):
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        controls = row(self.saved_button, (self.bar, 3), (self.run_button, 1))
        side = panel(column((self._fields, 1), self.error, controls, margin=12))
        self._side = side
        follow_text_size(self, self._fit_text)
        self.pages.currentChanged.connect(self._fit_text)
        self.setLayout(row((side, 1), (self.pages, 1), spacing=10, margin=10))

        self._task, self._started_at = Task(self), 0.0
        self._slow_figures = Task(self)
        self._task.progressed.connect(self._show_progress)
        self.form.submitted.connect(self._run)
        self.form.changed.connect(self._price)
        self.reports.designer.changed.connect(self._price)
        self.reports.designer.try_button.clicked.connect(self._try_best_ramp)
        self.reports.systems.compare_button.clicked.connect(self._compare_systems)
        self.reports.systems.chosen.connect(self._try_system)
        self._escape = QShortcut(QKeySequence.StandardKey.Cancel, self)
        self._escape.activated.connect(self.shut_down)
        self._show_running(False)

    def _fit_text(self) -> None:
        align_captions(self.form)
        needed = self.form.minimumSizeHint().width() + _FORM_MARGINS
        self._side.setMinimumWidth(max(FORM_WIDTH, needed))
        self._side.setMaximumWidth(max(scaled(FORM_WIDTH), needed))
        # Better to scroll across to the results once than to read them through a slit.
        has_results = self.pages.currentIndex() > 0
        self.pages.setMinimumWidth(scaled(_LEAST_RESULTS) if has_results else 0)

    @property
    def busy(self) -> bool:
        return self._task.busy or self._slow_figures.busy

    def refresh(self) -> None:
        self.form.refresh()
        self.ramp_bar.refresh()
        self.run_button.setFocus()

    def shut_down(self) -> None:
        self._task.cancel()
        self._show_running(False)

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.reports.set_wide(self.width() - self._side.width() >= scaled(_WIDE))

    def _run_or_cancel(self) -> None:
        if self._task.busy:
            self.shut_down()
        else:
            self._run()

    def _run(self) -> None:
        if experiments := self._checked_experiments():
            self._deal(experiments, self._keep_results)

    def _compare_systems(self) -> None:
        if experiments := self._checked_experiments():
            with_system = experiments[self.form.current].with_system
            self._deal(
                list(map(with_system, system_choices(self._sitting.roster))), self._keep_systems
            )

    def _checked_experiments(self) -> list[Experiment]:
        """Nothing if a field is wrong, which is then said beside it."""
        try:
            return self.form.experiments(point_out=True)
        except BadSetup:
            QTimer.singleShot(0, self, self._scroll_to_fault)  # Once its message has been laid out.
            return []

    def _deal(self, experiments: list[Experiment], keep: Callable[[list[Result]], None]) -> None:
        self._started_at = time.monotonic()
        self.error.say()
        self._show_running(True)
        self._show_progress(0, PROGRESS_STEPS)
        self._task.run_with_progress(partial(run_experiments, experiments), keep, self._failed)

    def _scroll_to_fault(self) -> None:
        for message in self.form.findChildren(ErrorLabel):
            if message.isVisible():
                self._fields.ensureWidgetVisible(message, 0, 0)

    def _try_best_ramp(self) -> None:
        report = self._designs[self.form.current].report
        self.form.fill_in(report.result.setup, report.rules_name)

    def _try_system(self, design: RampDesign) -> None:
        """Its rounds are dealt already."""
        self._results[self.form.current : self.form.current + 1] = [design.report.result]
        self.form.fill_in(design.report.result.setup, design.report.rules_name)

    def _show_saved(self) -> None:
        def in_form() -> Experiment:
            return replace(self.form.experiments()[self.form.current], target=designer.target())

        def load(experiment: Experiment) -> None:
            designer.set_target(experiment.target)
            self.form.load(experiment)

        designer = self.reports.designer
        dialog = SavedSetupsDialog(self._sitting.lab_setups, in_form, self)
        dialog.opened.connect(load)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _failed(self, error: Exception) -> None:
        self._show_running(False)
        errors.report(self, error)

    def _show_running(self, running: bool) -> None:
        self.run_button.setText(gettext("Cancel") if running else gettext("Run"))
        self.bar.setVisible(running)
        self.saved_button.setHidden(running)
        self._escape.setEnabled(running)

    def _show_progress(self, done: int, steps: int) -> None:
        self.bar.setValue(done)
        self.bar.setFormat(describe_progress(done / steps, time.monotonic() - self._started_at))

    def _keep_results(self, results: list[Result]) -> None:
        self._results = results
        self._show_running(False)
        self._price()
        announce(self, ". ".join(map(headline, self._shown)))

    def _keep_systems(self, results: list[Result]) -> None:
        self._system_results = results
        self._show_running(False)
        self._price()

    def _price(self) -> None:
        """Show the rounds that were dealt, at what the form now says."""
        if not self._results:
            return
        self.pages.setCurrentIndex(1)
        try:
            experiments = self.form.experiments()
        except BadSetup as error:
            self._say_state(gettext("Out of date. {cause}").format(cause=error), stale=True)
            self._disown_figures()
            return
        pairs = zip(experiments, self._results, strict=False)
        self._shown = reports = [self._report(*pair) for pair in pairs]
        stale = len(reports) < len(experiments) or any(report.stale for report in reports)
        self._say_state(describe_state(reports, stale), stale)
        self.reports.show_reports(reports)
        experiments = self._design(experiments)
        self.ramp_bar.setEnabled(True)
        self.ramp_bar.offer(ramp_choices(reports, self._designs), experiments[0].bankroll)
        self._work_out_slow_figures(experiments[self.form.current])

    def _report(self, experiment: Experiment, result: Result) -> LabReport:
        report = experiment.report(result)
        name = self._sitting.rule_book.name_of(report.result.setup.rules, report.rules_name)
        return replace(report, rules_name=name)  # A stale one may have had other rules.

    def _disown_figures(self) -> None:
        self.ramp_bar.setEnabled(False)
        self.reports.designer.try_button.setEnabled(False)
        for card, report in zip(self.reports.cards, self._shown, strict=False):
            card.show_report(replace(report, stale=True), alone=len(self._shown) == 1)

    def _design(self, experiments: list[Experiment]) -> list[Experiment]:
        """Show the best ramp. Returns the experiments with the target, if that is a sound one."""
        designer, reports = self.reports.designer, self._shown
        try:
            aimed = [replace(each, target=designer.target()) for each in experiments]
            self._designs = list(map(Experiment.design, aimed, reports))
        except BadSetup as error:
            self._designs = []
            designer.show_refusal(error)
            return experiments
        number = min(self.form.current, len(reports) - 1)
        letter = LETTERS[number] if len(experiments) > 1 else None
        designer.show_design(self._designs[number], reports[number], letter)
        if number != self.form.current:
            designer.try_button.setEnabled(False)
        return aimed

    def _work_out_slow_figures(self, experiment: Experiment) -> None:
        """Those that would hold up typing."""
        reports, results = self._shown, self._system_results if self._designs else []

        def work() -> tuple[list[tuple[Floats, Floats]], list[RampDesign]]:
            return [report.outlook.paths() for report in reports], experiment.rank_systems(results)

        def show(found: tuple[list[tuple[Floats, Floats]], list[RampDesign]]) -> None:
            charts.draw_fans(self.reports.fans, reports, found[0])
            self.reports.systems.show_ranked(found[1])

        self._slow_figures.run(work, show)

    def _say_state(self, message: str, stale: bool) -> None:
        if stale and message != self.status.text():
            announce(self, message)
        self.status.setText(message)
        self.status.setToolTip(plain_tip(message))
        set_look(self.status, "role", "accent" if stale else "muted")


def _invitation() -> QWidget:
    chips = [label() for _ in range(3)]
    for chip, dollars in zip(chips, (5, 25, 100), strict=True):
        chip.setPixmap(art.chip_pixmap(dollars, 64, chip.devicePixelRatioF()))
    lines = [
        label(gettext("What happens to my money?"), "title", wrap=True),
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
                " After one run, change your bets and see at once what they are worth."
            ),
            "muted",
            wrap=True,
        ),
    ]
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    words = holder(column(STRETCH, row(STRETCH, *chips, STRETCH), *lines, STRETCH, spacing=14))
    follow_text_size(words, lambda: words.setMaximumWidth(scaled(560)))
    area = scrolled(row(STRETCH, (words, 20), STRETCH))
    return panel(column(area, margin=6))
