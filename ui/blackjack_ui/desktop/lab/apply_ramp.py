"""Making a ramp a player's own bet advice."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.widgets import announce, button, column, label, row, set_look
from blackjack_ui.desktop.lab.widgets import NarrowCombo
from blackjack_ui.play.lab.choices import Ramp, apply_ramp, ramp_choices
from blackjack_ui.play.lab.experiment import LabReport
from blackjack_ui.play.sitting import Sitting


class ApplyRampBar(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._ramps: list[Ramp] = []
        self.ramps, self.players = NarrowCombo(gettext("Ramp")), NarrowCombo(gettext("Player"))
        self.use_button = button(
            gettext("Use this ramp as my bet advice"), lambda: attempt(self, self._apply)
        )
        self.note = label("", "good", wrap=True)
        line = row(
            (self.ramps, 5),
            label(pgettext("a ramp for a player", "for"), "muted"),
            (self.players, 2),
            self.use_button,
        )
        self.setLayout(column(line, self.note, spacing=4))

    def refresh(self) -> None:
        chosen, people = self.players.currentData(), self._sitting.roster.people
        self.players.clear()
        for player in people:
            self.players.addItem(player.name, player.id)
        self.players.setCurrentIndex(max(0, self.players.findData(chosen)))
        for widget in (self.players, self.use_button):
            widget.setEnabled(bool(people))
        self._say(
            "" if people else gettext("Name a player in the lobby to give them a ramp."), "muted"
        )

    def offer(self, reports: Sequence[LabReport]) -> None:
        names, ramps = zip(*ramp_choices(reports), strict=True)
        self._ramps = list(ramps)
        self.ramps.clear()
        self.ramps.addItems(names)
        self.refresh()

    def show_error(self, message: str) -> None:
        self._say(message, "error")

    def _apply(self) -> None:
        ramp = self._ramps[self.ramps.currentIndex()]
        self._say(apply_ramp(self._sitting, self.players.currentData(), ramp), "good")

    def _say(self, message: str, role: str) -> None:
        self.note.setText(message)
        self.note.setVisible(bool(message))
        set_look(self.note, "role", role)
        announce(self, message)
