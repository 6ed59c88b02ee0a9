"""How often something happened, on a scale that shows the range chance allows."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.figures import tint
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, row
from blackjack_ui.play.history import (
    Fairness,
    wording,
)

_MARKER = 6


class FairnessGauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.happened, self.how_usual, self.expected = label(), label(), label("", "caption")
        self._scale = _Scale()
        top = row(self.happened, STRETCH, self.how_usual)
        self.setLayout(column(top, self._scale, self.expected, spacing=2))

    def show_check(self, check: Fairness) -> None:
        self.happened.setText(wording.how_often(check))
        self.how_usual.setText(wording.how_usual(check) if check.chances else "")
        tint(self.how_usual, theme.WIN if check.happened in check.allowed else theme.GOLD)
        self.expected.setText(wording.expectation(check))
        self._scale.check = check
        self._scale.update()


class _Scale(QWidget):
    """A band for the range, a line for what is expected, and a dot for what happened."""

    def __init__(self) -> None:
        super().__init__()
        self.check: Fairness | None = None
        self.setFixedHeight(20)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (check := self.check):
            return
        low, high = check.allowed[0], check.allowed[-1]
        reach = max((high - low) / 2, 1)
        start = max(0, min(low - reach, check.happened))
        end = max(high + reach, check.happened)
        middle, length = self.height() / 2, self.width() - 2 * (_MARKER + 1)

        def across(count: float) -> float:
            return _MARKER + 1 + (count - start) / (end - start) * length

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.BORDER))
            painter.drawRoundedRect(QRectF(0, middle - 2, self.width(), 4), 2, 2)
            painter.setBrush(QColor(theme.OUTLINE))
            band = QRectF(
                across(low) - _MARKER, middle - 5, across(high) - across(low) + 2 * _MARKER, 10
            )
            painter.drawRoundedRect(band, 5, 5)
            painter.fillRect(
                QRectF(across(check.expected) - 1, 1, 2, self.height() - 2), theme.INFO
            )
            painter.setPen(QPen(QColor(theme.SURFACE), 1.5))
            painter.setBrush(QColor(theme.GOLD))
            painter.drawEllipse(QPointF(across(check.happened), middle), _MARKER, _MARKER)
