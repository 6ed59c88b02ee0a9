"""Beside the players: the evening's standings, the latest rounds or, before any, a welcome."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QTabWidget, QWidget

from blackjack import Card, format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common.art import CARD_ASPECT, card_pixmap
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, holder, label
from blackjack_ui.desktop.lobby.evening import EveningPage
from blackjack_ui.desktop.lobby.latest import LatestRounds
from blackjack_ui.play.history.evening import Evening
from blackjack_ui.play.sitting import Sitting

_WIDEST_CARD = 116


class _TwoCards(QWidget):
    """A blackjack, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMaximumHeight(round(_WIDEST_CARD * 1.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = round(self.height() / 1.7)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for card, side in ((Card("K", "H"), -1), (Card("A", "S"), 1)):
                painter.resetTransform()
                painter.translate((self.width() + side * width * 0.55) / 2, self.height() / 2)
                painter.rotate(side * 10)
                painter.translate(-width / 2, -width * CARD_ASPECT / 2)
                painter.drawPixmap(0, 0, card_pixmap(card, width, 2 * self.devicePixelRatioF()))


class SidePanel(QFrame):
    lesson_requested = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("role", "panel")
        self.evening, self.latest = EveningPage(sitting), LatestRounds(sitting)
        self._shown: tuple[object, ...] = ()
        self.tabs = QTabWidget()
        self.tabs.setObjectName("lobby")
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.addTab(self.evening, gettext("Standings"))
        self.tabs.addTab(self.latest, gettext("Latest rounds"))
        for index in range(self.tabs.count()):
            self.tabs.setTabToolTip(index, self.tabs.tabText(index))
        self.learn_button = button(gettext("Learn to play"), self.lesson_requested.emit)
        words = (
            label(gettext("New to blackjack?"), "prompt", wrap=True),
            label(gettext("Five easy hands show you how."), "muted", wrap=True),
        )
        for line in words:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._welcome = holder(
            column(STRETCH, (_TwoCards(), 100), *words, 4, self.learn_button, STRETCH, margin=6)
        )
        self.setLayout(column(self.tabs, self._welcome, spacing=0, margin=10))

    def refresh(self) -> None:
        played = self._sitting.history.rounds_settled > 0
        self._welcome.setVisible(not played)
        self.tabs.setVisible(played)
        evening = self._sitting.evenings.latest()
        self.latest.refresh()
        shown = _as_shown(evening)
        if shown != self._shown:
            self._shown = shown
            self.evening.show_evening(evening)
            self.tabs.setTabVisible(0, evening is not None)
            self.tabs.setCurrentWidget(self.evening if evening else self.latest)


def _as_shown(evening: Evening | None) -> tuple[object, ...]:
    """A change of seats leaves this as it is, and so does not disturb someone who is reading."""
    if evening is None:
        return (None,)
    lines = (
        (each.player.name, each.player.avatar, each.player.colour, format_money(each.profit_cents))
        for each in evening.results
    )
    return (evening.rounds, evening.is_over, *lines)
