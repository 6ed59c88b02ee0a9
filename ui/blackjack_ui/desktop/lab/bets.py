"""The bets of a set-up: one for every round, or one for each count."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from blackjack.analysis import default_ramp
from blackjack.analysis.betting import ramp_bet
from blackjack.simulation import BadSetup, Setup
from blackjack.translation import gettext
from blackjack_ui.desktop.common.text_size import fix_width
from blackjack_ui.desktop.common.widgets import (
    ErrorLabel,
    clear_layout,
    column,
    holder,
    label,
    set_look,
)
from blackjack_ui.desktop.lab.widgets import NarrowCombo, form_line, new_grid
from blackjack_ui.play.lab.parsing import parse_table_bet
from blackjack_ui.text.numbers import format_count
from blackjack_ui.text.rules import limits

_ACROSS, _ACROSS_IF_MANY = 5, 7


class BetsEditor(QWidget):
    changed = Signal()
    submitted = Signal()

    def __init__(self, setup: Setup) -> None:
        """`setup` has the limits and the counting system; its own ramp plays no part."""
        super().__init__()
        self._setup = setup
        self.kind = NarrowCombo(gettext("Bets"), [(gettext("Flat"), False), ("", True)])
        self.flat = self._new_edit(gettext("Flat bet"))
        fix_width(self.flat, 84)
        self.by_count: dict[int, QLineEdit] = {}
        self.error = ErrorLabel()
        self._hint = label("", "caption")
        self._cells = new_grid(4, 1)
        self._grid = holder(column(self._cells, self._hint, spacing=3))
        choice = form_line(gettext("Bets"), self.kind, self.flat)
        self.setLayout(column(choice, self._grid, self.error, spacing=4))
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._fill_in_usual_bets()
        self._show_kind()

    def _new_edit(self, name: str) -> QLineEdit:
        edit = QLineEdit()
        edit.setAccessibleName(name)
        edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        edit.setStyleSheet("padding: 4px 0")
        edit.setMinimumWidth(36)
        edit.textEdited.connect(self._edited)
        edit.returnPressed.connect(self.submitted)
        return edit

    def set_setup(self, setup: Setup) -> None:
        """Other limits or counts bring their own usual bets; otherwise what was typed stays."""
        before, self._setup = self._setup, setup
        if _meaning_of_bets(before) != _meaning_of_bets(setup):
            self._fill_in_usual_bets()

    def set_varying(self, varying: bool) -> None:
        self.kind.setCurrentIndex(self.kind.findData(varying))

    def set_ramp(self, ramp: Mapping[int, int]) -> None:
        if len(ramp) > 1:
            self._fill_in(ramp)
        else:
            self.flat.setText(str(*ramp.values()))
        self.set_varying(len(ramp) > 1)
        self._edited()

    def ramp(self, point_out: bool = False) -> dict[int, int]:
        """The bets as typed. The first that is wrong is a `BadSetup`."""
        edits = self.by_count if self.kind.currentData() else {0: self.flat}
        ramp = {}
        try:
            for count, edit in edits.items():
                at = count if len(edits) > 1 else None
                ramp[count] = parse_table_bet(self._setup, edit.text(), at)
            replace(self._setup, ramp=ramp)
        except BadSetup as error:
            set_look(edit, "invalid", True)
            if point_out:
                self.error.say(str(error))
                edit.setFocus()
                edit.selectAll()
            raise
        return ramp

    def _fill_in_usual_bets(self) -> None:
        rules, system = self._setup.rules, self._setup.counting_system
        by_count = gettext("By true count") if system.by_true_count else gettext("By running count")
        self.kind.setItemText(self.kind.findData(True), by_count)
        self.flat.setText(str(rules.min_bet))
        self._hint.setText(gettext("{limits}, or 0 to sit out").format(limits=limits(rules)))
        self._fill_in(default_ramp(rules, system))

    def _fill_in(self, ramp: Mapping[int, int]) -> None:
        counts = (*self._setup.ramp_counts, *ramp)
        self._lay_out(range(min(counts), max(counts) + 1))
        for count, edit in self.by_count.items():
            edit.setText(str(ramp_bet(ramp, count)))
        self._clear_error()

    def _lay_out(self, counts: range) -> None:
        if list(counts) == list(self.by_count):
            return
        clear_layout(self._cells)
        name, ends = gettext("Bet at count {count}"), {counts[0]: "≤", counts[-1]: "≥"}
        self.by_count = {n: self._new_edit(name.format(count=format_count(n))) for n in counts}
        in_a_line = _ACROSS if len(counts) <= 3 * _ACROSS else _ACROSS_IF_MANY
        for number, (count, edit) in enumerate(self.by_count.items()):
            line, across = divmod(number, in_a_line)
            caption = label(ends.get(count, "") + format_count(count), "caption")
            self._cells.addWidget(caption, 2 * line, across, Qt.AlignmentFlag.AlignCenter)
            self._cells.addWidget(edit, 2 * line + 1, across)
        for earlier, later in pairwise([self.flat, *self.by_count.values()]):
            self.setTabOrder(earlier, later)

    def _show_kind(self) -> None:
        varying = self.kind.currentData()
        self.flat.setVisible(not varying)
        self._grid.setVisible(varying)
        self._edited()

    def _edited(self) -> None:
        self._clear_error()
        self.changed.emit()

    def _clear_error(self) -> None:
        self.error.say()
        for edit in (self.flat, *self.by_count.values()):
            set_look(edit, "invalid", False)


def _meaning_of_bets(setup: Setup) -> object:
    return limits(setup.rules), setup.counting_system, setup.ramp_counts
