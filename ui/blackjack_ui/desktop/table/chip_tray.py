"""The chips to bet with: each can be clicked, or dragged to a seat."""

from functools import partial

from PySide6.QtCore import (
    QEasingCurve,
    QPoint,
    QPointF,
    QPropertyAnimation,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QSizePolicy, QWidget

from blackjack import Rules
from blackjack.money import format_dollars
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import CHIP_DOLLARS, chip_pixmap
from blackjack_ui.desktop.common.widgets import row

_MOST_CHIPS = 4
_RIM = 4


class Chip(QPushButton):
    dragged = Signal(QPoint)
    dropped = Signal(QPoint)
    """Both with a point of the screen."""

    def __init__(self, dollars: int) -> None:
        super().__init__()
        self.dollars = dollars
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._pressed_at = QPoint()
        self._dragging = False
        amount = format_dollars(dollars)
        self.setAccessibleName(gettext("Add {amount} to the bet").format(amount=amount))
        tip = gettext("Click to add {amount}, or drag it to a seat. A right click takes it off.")
        self.setToolTip(tip.format(amount=amount))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def diameter(self) -> int:
        return self.width() - 2 * _RIM

    def sizeHint(self) -> QSize:
        return QSize(self.minimumHeight(), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(_RIM, _RIM, self.diameter, self.diameter)
        lift = 2 if self.isEnabled() and self.underMouse() and not self.isDown() else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, (self.height() - self.width()) // 2)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 150))
            painter.drawEllipse(face.translated(0, 3))
            pixmap = chip_pixmap(self.dollars, self.diameter, self.devicePixelRatioF())
            painter.drawPixmap(QPointF(_RIM, _RIM - lift), pixmap)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.TEXT), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(face.adjusted(-2.5, -2.5, 2.5, 2.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragging |= moved >= QApplication.startDragDistance()
            if self._dragging:
                self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragging = False
            self.dropped.emit(event.globalPosition().toPoint())
        super().mouseReleaseEvent(event)  # A drag that ends on the chip itself is a click.


class ChipTray(QWidget):
    clicked = Signal(int)
    right_clicked = Signal(int)
    """Both with the chip's dollars."""
    dragged = Signal(QPoint)
    dropped = Signal(int, QPoint)

    def __init__(self, overlay: QWidget) -> None:
        """A chip that has left the tray moves over `overlay`."""
        super().__init__()
        self._overlay = overlay
        self.chips = {dollars: self._make_chip(dollars) for dollars in CHIP_DOLLARS}
        self.setLayout(row(*self.chips.values(), spacing=0))
        self.loose_chip = QLabel(overlay)
        self.loose_chip.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.loose_chip.hide()
        self._toss = QPropertyAnimation(self.loose_chip, b"pos", self)
        self._toss.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._toss.finished.connect(self.loose_chip.hide)

    def offer(self, rules: Rules, *, side_bet: bool = False) -> None:
        useful = [dollars for dollars in CHIP_DOLLARS if dollars <= rules.max_bet]
        least = 1 if side_bet else rules.min_bet
        while len(useful) > _MOST_CHIPS:  # Drop small change first, then the largest.
            useful.pop(0 if useful[1] <= least else -1)
        for dollars, chip in self.chips.items():
            chip.setVisible(dollars in useful)

    def set_chip_size(self, pixels: int) -> None:
        for chip in self.chips.values():
            chip.setMinimumSize(pixels // 2, pixels)  # In a match, the buttons need the room.
            chip.setMaximumSize(pixels, pixels)

    def toss(self, dollars: int, to: QPoint, milliseconds: int) -> None:
        """Slide a chip from the tray to a point of the screen."""
        chip = self.chips[dollars]
        self._hold(chip, chip.mapToGlobal(chip.rect().center()))
        self._toss.setStartValue(self.loose_chip.pos())
        self._toss.setEndValue(self._corner_for(to))
        self._toss.setDuration(milliseconds)
        self._toss.start()

    def _hold(self, chip: Chip, at: QPoint) -> None:
        self._toss.stop()
        loose = self.loose_chip
        loose.setPixmap(chip_pixmap(chip.dollars, chip.diameter, self.devicePixelRatioF()))
        loose.resize(chip.diameter, chip.diameter)
        loose.move(self._corner_for(at))
        loose.show()
        loose.raise_()

    def _corner_for(self, centre: QPoint) -> QPoint:
        return self._overlay.mapFromGlobal(centre) - self.loose_chip.rect().center()

    def _make_chip(self, dollars: int) -> Chip:
        chip = Chip(dollars)
        chip.clicked.connect(lambda: self.clicked.emit(dollars))
        chip.customContextMenuRequested.connect(lambda: self.right_clicked.emit(dollars))
        chip.dragged.connect(partial(self._hold, chip))
        chip.dragged.connect(self.dragged)
        chip.dropped.connect(partial(self._drop, dollars))
        return chip

    def _drop(self, dollars: int, at: QPoint) -> None:
        self.loose_chip.hide()
        self.dropped.emit(dollars, at)
