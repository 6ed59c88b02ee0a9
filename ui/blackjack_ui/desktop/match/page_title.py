"""A page's title, on a strip of felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack import parse_cards
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import card_pixmap
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, row
from blackjack_ui.desktop.match.emblems import Drawing, Emblem, smooth_painter

_CARD = 74
_FAN = 210


class PageTitle(QWidget):
    def __init__(self, emblem: Drawing, title: str, about: str, cards: str) -> None:
        super().__init__()
        self._hand = parse_cards(cards)
        heading = label(title, "title")
        heading.setStyleSheet(f"color: {theme.GOLD_BRIGHT}")
        words = column(STRETCH, heading, label(about, wrap=True), STRETCH, spacing=0)
        layout = row(Emblem(emblem, 60), (words, 4), STRETCH, spacing=16)
        layout.setContentsMargins(20, 4, 20, 4)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        felt = QLinearGradient(area.topLeft(), area.topRight())
        felt.setColorAt(0, QColor("#07331f"))
        felt.setColorAt(1, QColor("#11603e"))
        with smooth_painter(self) as painter:
            painter.setBrush(felt)
            painter.setPen(QPen(QColor(theme.GOLD).darker(170), 1.5))
            painter.drawRoundedRect(area, 12, 12)
            painter.setClipRect(area.adjusted(0, 0, 0, -1))
            scale = min(self.height() / 100, self.width() / 1000)
            painter.translate(area.right(), area.bottom())
            painter.scale(scale, scale)
            painter.translate(-_FAN / 2, 120)
            for index, card in enumerate(self._hand):
                painter.save()
                painter.rotate(12 * (index - (len(self._hand) - 1) / 2))
                pixmap = card_pixmap(card, _CARD, 3 * self.devicePixelRatioF())
                painter.drawPixmap(-_CARD // 2, -206, pixmap)
                painter.restore()
