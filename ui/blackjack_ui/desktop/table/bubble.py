"""A short message that floats over the table and points at the bet that it is about."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.widgets import announce

_TAIL, _EDGE = 8, 6


class Bubble(QLabel):
    def __init__(self, overlay: QWidget) -> None:
        super().__init__(overlay)
        self._overlay = overlay
        self._about: QWidget | None = None
        self._tail_x = 0
        self._ground = theme.GOLD_BRIGHT
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setContentsMargins(12, 6, 12, 6 + _TAIL)
        self.hide()

    def say(self, message: str, about: QWidget, box: QRectF, *, refusal: bool = False) -> None:
        """Point at the top of a box within `about`."""
        self.dismiss()
        self._about, self._ground = about, theme.LOSS if refusal else theme.GOLD_BRIGHT
        about.installEventFilter(self)
        self.setText(message)
        self.adjustSize()
        tip = about.mapTo(self._overlay, QPointF(box.center().x(), box.top())).toPoint()
        furthest = self._overlay.width() - self.width() - _EDGE
        self.move(max(_EDGE, min(tip.x() - self.width() // 2, furthest)), tip.y() - self.height())
        self._tail_x = tip.x() - self.x()
        self.show()
        self.raise_()
        self.update()
        announce(self, message)

    def set_text_size(self, pixels: int) -> None:
        font = self.font()
        font.setPixelSize(pixels)
        font.setBold(True)
        self.setFont(font)

    def dismiss(self) -> None:
        if self._about:
            self._about.removeEventFilter(self)
            self._about = None
        self.clear()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):  # It would point at nothing.
            self.dismiss()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        body = QRectF(self.rect()).adjusted(0, 0, 0, -_TAIL)
        tail = ((-_TAIL, -1), (0, _TAIL), (_TAIL, -1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._ground))
            painter.drawRoundedRect(body, 8, 8)
            painter.drawPolygon([QPointF(self._tail_x + x, body.bottom() + y) for x, y in tail])
            painter.setPen(QColor(theme.ON_GOLD))
            painter.drawText(body, Qt.AlignmentFlag.AlignCenter, self.text())
