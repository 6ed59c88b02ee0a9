"""Every counting system on the same shoes, each with its best ramp."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import button, column, label, row, set_look
from blackjack_ui.desktop.lab.widgets import FigureTable
from blackjack_ui.play.lab.design_wording import system_cells, system_headings
from blackjack_ui.play.lab.experiment import RampDesign


class SystemsTab(QWidget):
    chosen = Signal(RampDesign)

    def __init__(self) -> None:
        super().__init__()
        self._ranked: Sequence[RampDesign] = ()
        self.note = label("", "caption", wrap=True)
        self.compare_button = button(gettext("Compare systems"), role="small")
        self.table = FigureTable(gettext("Counting systems compared"))
        self.table.activated.connect(lambda index: self._choose(index.row()))
        self.setLayout(column(row((self.note, 1), self.compare_button), self.table, margin=4))
        self.show_ranked(())

    def show_ranked(self, ranked: Sequence[RampDesign]) -> None:
        self._ranked = ranked
        note = gettext("Deal the same shoes to every counting system, at this set-up's table.")
        if stale := any(design.report.stale for design in ranked):
            note = gettext("Out of date: the table or the rounds have changed.")
        elif ranked:
            note = gettext("Each has its best ramp. Double-click one to put it in the form.")
        self.note.setText(note)
        set_look(self.note, "role", "accent" if stale else "caption")
        self.table.fill(system_headings(), [system_cells(design) for design in ranked])
        self.table.setEnabled(bool(ranked) and not stale)

    def _choose(self, line: int) -> None:
        self.chosen.emit(self._ranked[line])
