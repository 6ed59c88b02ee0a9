"""The bets of a set-up: one for every round, or one for each true count."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from blackjack import Rules
from blackjack.analysis import default_ramp
from blackjack.simulation import BadSetup, Setup
from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import ErrorLabel, column, holder, label, set_look
from blackjack_ui.desktop.lab.widgets import NarrowCombo, captioned, new_grid
from blackjack_ui.play.lab.parsing import parse_table_bet
from blackjack_ui.text.numbers import (
    format_count,
)
from blackjack_ui.text.rules import limits

_ACROSS = 5
RAMP_COUNTS = Setup().ramp_counts


class BetsEditor(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.kind = NarrowCombo(
            gettext("Bets"), [(gettext("Flat"), False), (gettext("By true count"), True)]
        )
        self.flat = self._new_edit(gettext("Flat bet"))
        self.flat.setFixedWidth(84)
        self.by_count = {
            count: self._new_edit(
                gettext("Bet at true count {count}").format(count=format_count(count))
            )
            for count in RAMP_COUNTS
        }
        self.error = ErrorLabel()
        self._hint = label("", "caption")
        grid = new_grid(4, 1)
        ends = {RAMP_COUNTS[0]: "≤ ", RAMP_COUNTS[-1]: "≥ "}
        for number, (count, edit) in enumerate(self.by_count.items()):
            line, across = divmod(number, _ACROSS)
            caption = label(ends.get(count, "") + format_count(count), "caption")
            grid.addWidget(caption, 2 * line, across, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(edit, 2 * line + 1, across)
        self._grid = holder(column(grid, self._hint, spacing=3))
        choice = captioned(gettext("Bets"), self.kind, self.flat)
        self.setLayout(column(choice, self._grid, self.error, spacing=4))
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._rules = rules
        self._fill_in_usual_bets()
        self._show_kind()

    def _new_edit(self, name: str) -> QLineEdit:
        edit = QLineEdit()
        edit.setAccessibleName(name)
        edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        edit.setStyleSheet("padding: 4px 0")
        edit.textEdited.connect(self._clear_error)
        return edit

    def set_rules(self, rules: Rules) -> None:
        """Other limits bring their own usual bets; otherwise what was typed stays."""
        before, self._rules = self._rules, rules
        if limits(before) != limits(rules):
            self._fill_in_usual_bets()

    def set_varying(self, varying: bool) -> None:
        self.kind.setCurrentIndex(self.kind.findData(varying))

    def set_ramp(self, ramp: Mapping[int, int]) -> None:
        self._fill_in(ramp)
        self.set_varying(True)

    def ramp(self) -> dict[int, int] | None:
        """The bets as typed, or `None` once the first that is wrong has been pointed out."""
        self._clear_error()
        edits = self.by_count if self.kind.currentData() else {0: self.flat}
        ramp = {}
        try:
            for count, edit in edits.items():
                at = count if len(edits) > 1 else None
                ramp[count] = parse_table_bet(self._rules, edit.text(), at)
            Setup(self._rules, ramp=ramp)
        except BadSetup as error:
            self.error.say(str(error))
            set_look(edit, "invalid", True)
            edit.setFocus()
            edit.selectAll()
            return None
        return ramp

    def _fill_in_usual_bets(self) -> None:
        self.flat.setText(str(self._rules.min_bet))
        self._hint.setText(gettext("{limits}, or 0 to sit out").format(limits=limits(self._rules)))
        self._fill_in(default_ramp(self._rules))

    def _fill_in(self, ramp: Mapping[int, int]) -> None:
        setup = Setup(self._rules, ramp=ramp)
        for count, edit in self.by_count.items():
            edit.setText(str(setup.bet(count)))
        self._clear_error()

    def _show_kind(self) -> None:
        varying = self.kind.currentData()
        self.flat.setVisible(not varying)
        self._grid.setVisible(varying)
        self._clear_error()

    def _clear_error(self) -> None:
        self.error.say()
        for edit in (self.flat, *self.by_count.values()):
            set_look(edit, "invalid", False)
