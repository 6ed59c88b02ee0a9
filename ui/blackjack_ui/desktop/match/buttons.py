"""The ways in, for the lobby."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.widgets import button, column
from blackjack_ui.desktop.match.emblems import cup, flame, icon_of, star
from blackjack_ui.play.sitting import Sitting


class MatchButtons(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.match = button("")
        self.match.setObjectName("match")
        self.challenge = button(gettext("Daily challenge"))
        self.trophies = button(gettext("Trophies"))
        for control in (self.challenge, self.trophies):
            control.setStyleSheet("padding: 5px 6px")
        for control, drawing, size in (
            (self.match, cup, 26),
            (self.challenge, flame, 16),
            (self.trophies, star, 16),
        ):
            control.setIcon(icon_of(drawing))
            control.setIconSize(QSize(size * 5 // 4, size))
        self.setLayout(
            column(self.match, WrappingRow(self.challenge, self.trophies, spacing=6), spacing=6)
        )

    def showEvent(self, event: QShowEvent) -> None:
        waiting = self._sitting.matches.shelf().unfinished_match
        self.match.setText(gettext("Continue the match") if waiting else gettext("Play a match"))
