"""A bar for the value of each move."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack import Move, format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled

_ROW = 22
_CENTRED = Qt.AlignmentFlag.AlignVCenter


class ValueBars(QWidget):
    """Gains reach right of a zero line and losses left. One move can be marked."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(gettext("The average result of each move"))
        self.show_values({})
        follow_text_size(self, self._fit_height)

    def show_values(self, cents: Mapping[Move, int], marked: Move | None = None) -> None:
        self.values, self._marked = dict(cents), marked
        self._fit_height()
        said = (f"{move.label} {format_money(value, signed=True)}" for move, value in cents.items())
        self.setAccessibleDescription(", ".join(said))
        self.update()

    def _fit_height(self) -> None:
        self.setFixedHeight(scaled(_ROW) * len(self.values))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.values:
            return
        amounts = {move: format_money(value, signed=True) for move, value in self.values.items()}
        font = self.font()
        font.setBold(True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            width_of = painter.fontMetrics().horizontalAdvance
            left = max(width_of(move.label) for move in amounts) + 12
            right = self.width() - max(map(width_of, amounts.values())) - 10
            lowest, highest = min(0, *self.values.values()), max(0, *self.values.values())
            scale = (right - left) / ((highest - lowest) or 1)
            zero = left - lowest * scale
            for index, (move, value) in enumerate(self.values.items()):
                line = QRectF(0, index * scaled(_ROW), self.width(), scaled(_ROW))
                marked = move is self._marked
                font.setBold(marked)
                painter.setFont(font)
                painter.setPen(QColor(theme.GOLD if marked else theme.TEXT))
                painter.drawText(line, _CENTRED, move.label)
                painter.drawText(line, _CENTRED | Qt.AlignmentFlag.AlignRight, amounts[move])
                colour = QColor(theme.colour_of_result(value))
                colour.setAlpha(255 if marked else 150)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                bar = QRectF(zero, line.top() + 5, value * scale, line.height() - 10).normalized()
                painter.drawRoundedRect(bar, 2, 2)
            painter.fillRect(QRectF(zero - 0.5, 0, 1, self.height()), QColor(theme.MUTED))
