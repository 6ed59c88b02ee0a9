"""A line of text that stays readable in the room that it is given."""

from collections.abc import Sequence

from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent

from blackjack_ui.desktop.common.widgets import ElidedLabel

_SMALLEST_TEXT = 11


class FittedLabel(ElidedLabel):
    """Short of room, it shrinks by up to a quarter, then says less, and only then is elided."""

    _forms: Sequence[str] = ()
    ink: str | None = None
    """In place of the style sheet's colour, which is slow to change."""

    def set_forms(self, forms: Sequence[str]) -> None:
        """The text, and ever shorter ways to say it."""
        self._forms = forms
        self.setText(forms[0])

    def fitted(self) -> tuple[str, QFont]:
        font, room = self.font(), self.contentsRect().width() + 1
        largest = font.pixelSize()
        least = min(largest, max(_SMALLEST_TEXT, largest * 3 // 4))
        forms = self._forms if self.text() in self._forms[:1] else [self.text()]
        for text in forms:
            for pixels in range(largest, least - 1, -1):
                font.setPixelSize(pixels)
                if QFontMetrics(font).horizontalAdvance(text) < room:
                    return text, font
        return QFontMetrics(font).elidedText(forms[-1], self._mode, room), font

    def paintEvent(self, event: QPaintEvent) -> None:
        text, font = self.fitted()
        with QPainter(self) as painter:
            painter.setFont(font)
            if self.ink:
                painter.setPen(QColor(self.ink))
            painter.drawText(self.contentsRect(), int(self.alignment()), text)
