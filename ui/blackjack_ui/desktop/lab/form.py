"""All that the Lab asks: one or two set-ups, and the bankroll and pace that they share."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTabBar, QWidget

from blackjack.simulation import BadSetup
from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import STRETCH, Field, column
from blackjack_ui.desktop.lab.setup_form import SetupForm
from blackjack_ui.desktop.lab.widgets import new_grid
from blackjack_ui.play.lab.choices import rules_to_show
from blackjack_ui.play.lab.experiment import Experiment, LabReport
from blackjack_ui.play.lab.parsing import parse_setting
from blackjack_ui.play.lab.wording import LETTERS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number


class LabForm(QWidget):
    submitted = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._table_rules = sitting, sitting.rules
        self.comparing = QCheckBox(gettext("Compare two set-ups"))
        self.tabs = QTabBar(drawBase=False)
        self.tabs.setAccessibleName(gettext("Set-up"))
        self.setups = [
            SetupForm(sitting.rule_book, sitting.rules, sitting.rule_book.name, strategy)
            for strategy in ("basic", "hilo")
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
        parts = (self.comparing, self.tabs, *self.setups, 4, grid, STRETCH)
        self.setLayout(column(*parts, spacing=8))
        self.tabs.currentChanged.connect(self._show_setup)
        self._show_setup(0)
        self.comparing.toggled.connect(self._show_second)
        self._show_second(False)
        for edit in self.findChildren(QLineEdit):
            edit.returnPressed.connect(self.submitted)

    def refresh(self) -> None:
        """Follow a change of the table's rules, wherever the form still had the old ones."""
        sitting, before = self._sitting, self._table_rules
        self._table_rules = sitting.rules
        for form in self.setups:
            form.set_rules(*rules_to_show(sitting, before, form.rules, form.rules_name))
        bankroll = self.fields["bankroll"].edit
        if bankroll.text() == format_number(before.starting_bank):
            bankroll.setText(format_number(sitting.rules.starting_bank))

    def experiments(self) -> list[Experiment]:
        """What to run; nothing if a field is wrong, which is then said beside it."""
        for field in self.fields.values():
            field.clear_error()
        setups = []
        forms = self.setups if self.comparing.isChecked() else self.setups[:1]
        for number, form in enumerate(forms):
            if (setup := form.setup()) is None:
                self.tabs.setCurrentIndex(number)
                form.setup()  # Only a field that is showing can take the cursor.
                return []
            setups.append((form.rules_name, setup))
        try:
            numbers = {key: parse_setting(key, field.text()) for key, field in self.fields.items()}
        except BadSetup as error:
            self.fields[str(error.key)].refuse(str(error))
            return []
        return [Experiment(setup, rules_name=name, **numbers) for name, setup in setups]

    def fill_in_suggestion(self, number: int, report: LabReport) -> None:
        """Put a report's suggested ramp into the fields of its set-up."""
        form = self.setups[number]
        form.set_rules(report.result.setup.rules, report.rules_name)
        form.bets.set_ramp(report.suggested_ramp or {})
        if number:
            self.comparing.setChecked(True)
        self.tabs.setCurrentIndex(number)

    def _show_second(self, comparing: bool) -> None:
        self.tabs.setVisible(comparing)
        self.tabs.setCurrentIndex(int(comparing))

    def _show_setup(self, number: int) -> None:
        self.setups[1 - number].hide()
        self.setups[number].show()
