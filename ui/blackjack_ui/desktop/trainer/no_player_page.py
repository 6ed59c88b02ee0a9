"""The trainer of an account that has no players."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from blackjack import parse_cards
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.art import card_pixmap
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.text_size import limit_width, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    Field,
    button,
    column,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.play.sitting import Sitting

_SHORT = 360
_WHAT = translatable(
    "The trainer drills the strategy chart, index plays and card counting, "
    "and keeps each player’s progress. Name a player to begin."
)


class NoPlayerPage(QWidget):
    named = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.name = Field(gettext("Player’s name"))
        self.name.edit.returnPressed.connect(self._add)
        cards = [QLabel(), QLabel()]
        for place, card in zip(cards, parse_cards("AS 7H"), strict=True):
            place.setPixmap(card_pixmap(card, 84, self.devicePixelRatioF()))
        title, what = (
            label(gettext("Who is training?"), "title"),
            label(gettext(_WHAT), "muted", wrap=True),
        )
        for line in (title, what):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        start = button(gettext("Start training"), self._add, "primary")
        self._cards = holder(row(STRETCH, *cards, STRETCH))
        parts = (self._cards, title, what, self.name, start)
        form = panel(column(*parts, spacing=12, margin=28))
        limit_width(form, 440)
        area = scrolled(column(STRETCH, row(STRETCH, (form, 100), STRETCH), STRETCH))
        self.setLayout(column(area))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cards.setVisible(self.height() >= scaled(_SHORT))

    def show_error(self, message: str) -> None:
        self.name.refuse(message)

    def _add(self) -> None:
        if attempt(self, lambda: self._sitting.roster.add(self.name.text())):
            self.name.edit.clear()
            self.named.emit()
