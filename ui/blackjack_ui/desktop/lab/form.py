"""All that the Lab asks: one or two set-ups, and the bankroll and pace that they share."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTabBar, QWidget

from blackjack.money import format_dollars
from blackjack.simulation import BadSetup
from blackjack_ui.desktop.common.widgets import STRETCH, Field, column
from blackjack_ui.desktop.lab.parts import new_grid
from blackjack_ui.desktop.lab.setup_form import SetupForm
from blackjack_ui.play.lab.experiment import Experiment
from blackjack_ui.play.lab.parsing import parse_number
from blackjack_ui.play.sitting import Sitting

LETTERS = "AB"


class Request(NamedTuple):
    rules_name: str
    experiment: Experiment


class LabForm(QWidget):
    submitted = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._table_rules = sitting, sitting.rules
        self.comparing = QCheckBox("Compare two set-ups")
        self.tabs = QTabBar(drawBase=False)
        self.tabs.setAccessibleName("Set-up")
        self.setups = [
            SetupForm(sitting.rule_book, sitting.rules, sitting.rule_book.name, strategy)
            for strategy in ("basic", "hilo")
        ]
        for letter in LETTERS:
            self.tabs.addTab(f"Set-up {letter}")
        self.fields = {
            "bankroll": Field("Bankroll", format_dollars(sitting.rules.starting_bank)),
            "hours": Field("Hours of play", "100"),
            "rounds_per_hour": Field("Rounds an hour", "100"),
            "rounds": Field("Rounds to simulate", "20,000,000"),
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
            if form.rules == before != sitting.rules:
                form.set_rules(sitting.rules, sitting.rule_book.name)
            else:
                form.set_rules(form.rules, form.rules_name)
        bankroll = self.fields["bankroll"].edit
        if bankroll.text() == format_dollars(before.starting_bank):
            bankroll.setText(format_dollars(sitting.rules.starting_bank))

    def requests(self) -> list[Request]:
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
            numbers = {key: parse_number(key, field.text()) for key, field in self.fields.items()}
        except BadSetup as error:
            self.fields[str(error.key)].refuse(str(error))
            return []
        return [Request(name, Experiment(setup, **numbers)) for name, setup in setups]

    def take_up(self, number: int, request: Request, ramp: Mapping[int, int]) -> None:
        """Put a ramp that was suggested for a request into that set-up's fields."""
        form = self.setups[number]
        form.set_rules(request.experiment.setup.rules, request.rules_name)
        form.bets.set_ramp(ramp)
        if number:
            self.comparing.setChecked(True)
        self.tabs.setCurrentIndex(number)

    def _show_second(self, comparing: bool) -> None:
        self.tabs.setVisible(comparing)
        self.tabs.setCurrentIndex(int(comparing))

    def _show_setup(self, number: int) -> None:
        self.setups[1 - number].hide()
        self.setups[number].show()
