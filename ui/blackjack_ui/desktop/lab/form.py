"""All that a run needs: one or two set-ups, and the bankroll and pace that they share."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QTabBar, QWidget

from blackjack.simulation import BadSetup, Setup
from blackjack.systems import HILO
from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import STRETCH, Field, column, set_look
from blackjack_ui.desktop.lab.setup_form import SetupForm
from blackjack_ui.desktop.lab.widgets import new_grid
from blackjack_ui.play.lab.choices import system_choices
from blackjack_ui.play.lab.experiment import Experiment
from blackjack_ui.play.lab.parsing import parse_setting
from blackjack_ui.play.lab.wording import LETTERS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number


class LabForm(QWidget):
    changed = Signal()
    submitted = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._table_rules = sitting, sitting.rules
        self.comparing = QCheckBox(gettext("Compare two set-ups"))
        self.tabs = QTabBar(drawBase=False)
        self.tabs.setAccessibleName(gettext("Set-up"))
        self.setups = [
            SetupForm(sitting.rule_book, sitting.rules, system_choices(sitting.roster), system)
            for system in (None, HILO)
        ]
        for letter in LETTERS:
            self.tabs.addTab(gettext("Set-up {letter}").format(letter=letter))
        self.fields = {
            "bankroll": Field(gettext("Bankroll"), format_number(sitting.rules.starting_bank)),
            "hours": Field(gettext("Hours of play"), "100"),
            "rounds_per_hour": Field(gettext("Rounds an hour"), "100"),
            "rounds": Field(gettext("Rounds to simulate"), format_number(20_000_000)),
        }
        grid = new_grid(8, 6)
        for number, field in enumerate(self.fields.values()):
            line, across = divmod(number, 2)
            grid.addWidget(field, 3 * line, across)
            grid.addWidget(field.error, 3 * line + 1 + across, 0, 1, 2)  # Too long for half a line.
            grid.setColumnStretch(across, 1)
            field.edit.textEdited.connect(self.changed)
            field.edit.returnPressed.connect(self.submitted)
        parts = (self.comparing, self.tabs, *self.setups, 2, grid, STRETCH)
        self.setLayout(column(*parts, spacing=6))
        self.tabs.currentChanged.connect(self._show_setup)
        self._show_setup(0)
        self.comparing.toggled.connect(self._show_second)
        self._show_second(False)
        for form in self.setups:
            form.changed.connect(self.changed)
            form.bets.submitted.connect(self.submitted)

    @property
    def current(self) -> int:
        """The number of the set-up that is showing."""
        return self.tabs.currentIndex()

    def refresh(self) -> None:
        """Follow a change of the table's rules, wherever the form still had the old ones."""
        sitting, before = self._sitting, self._table_rules
        self._table_rules = sitting.rules
        with QSignalBlocker(self):
            for form in self.setups:
                if form.rules == before != sitting.rules:
                    form.set_rules(sitting.rules, sitting.rule_book.name)
                else:
                    form.set_rules(form.rules, form.rules_name)
                form.list_systems(system_choices(sitting.roster), form.system)
        bankroll = self.fields["bankroll"].edit
        if bankroll.text() == format_number(before.starting_bank):
            bankroll.setText(format_number(sitting.rules.starting_bank))
        self.changed.emit()

    def experiments(self, point_out: bool = False) -> list[Experiment]:
        """What to run. A wrong field is a `BadSetup`, and with `point_out` gets the cursor."""
        setups = []
        forms = self.setups if self.comparing.isChecked() else self.setups[:1]
        for number, form in enumerate(forms):
            try:
                setups.append((form.rules_name, form.setup()))
            except BadSetup:
                if not point_out:
                    raise
                self.tabs.setCurrentIndex(number)  # Only a field that shows can take the cursor.
                form.bets.ramp(point_out=True)
        try:
            numbers = {key: parse_setting(key, field.text()) for key, field in self.fields.items()}
        except BadSetup as error:
            set_look(self.fields[str(error.key)].edit, "invalid", True)
            if point_out:
                self.fields[str(error.key)].refuse(str(error))
            raise
        rounds, bankroll = numbers["rounds"], numbers["bankroll"]
        pace = numbers["rounds_per_hour"], numbers["hours"]
        return [Experiment(each, rounds, bankroll, *pace, rules_name=name) for name, each in setups]

    def fill_in(self, setup: Setup, rules_name: str) -> None:
        """In place of the set-up that is showing."""
        with QSignalBlocker(self):
            self.setups[self.current].fill_in(
                setup, rules_name, system_choices(self._sitting.roster)
            )
        self.changed.emit()

    def load(self, experiment: Experiment) -> None:
        for key, field in self.fields.items():
            field.edit.setText(format_number(getattr(experiment, key)))
            field.clear_error()
        self.fill_in(experiment.setup, experiment.rules_name)

    def _show_second(self, comparing: bool) -> None:
        self.tabs.setVisible(comparing)
        self.tabs.setCurrentIndex(int(comparing))
        self.changed.emit()

    def _show_setup(self, number: int) -> None:
        self.setups[1 - number].hide()
        self.setups[number].show()
        self.changed.emit()
