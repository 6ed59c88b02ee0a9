"""The trainer of an account that has no players."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QWidget

from blackjack import parse_cards
from blackjack_ui.desktop.common.art import card_pixmap
from blackjack_ui.desktop.common.widgets import STRETCH, Field, button, column, label, panel, row
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting

_WHAT = (
    "The trainer drills the strategy chart, index plays and card counting, "
    "and keeps each player’s progress. Name a player to begin."
)


class NobodyYet(QWidget):
    named = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.name = Field("Player’s name")
        self.name.edit.returnPressed.connect(self._add)
        cards = [QLabel(), QLabel()]
        for place, card in zip(cards, parse_cards("AS 7H"), strict=True):
            place.setPixmap(card_pixmap(card, 84, self.devicePixelRatioF()))
        title, what = label("Who is training?", "title"), label(_WHAT, "muted", wrap=True)
        for line in (title, what):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        start = button("Start training", self._add, "primary")
        parts = (row(STRETCH, *cards, STRETCH), title, what, self.name, start)
        form = panel(column(*parts, spacing=12, margin=28))
        form.setFixedWidth(440)
        self.setLayout(column(STRETCH, row(STRETCH, form, STRETCH), STRETCH))

    def _add(self) -> None:
        try:
            self._sitting.roster.add(self.name.text())
        except REFUSALS as refusal:
            self.name.refuse(str(refusal))
            return
        self.name.edit.clear()
        self.named.emit()
