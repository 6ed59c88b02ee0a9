"""Whether things may move, and the layer on which a passing effect is played."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget


@dataclass
class _Motion:
    reduced: bool = False
    """The account's preference: what would move fades instead."""


motion = _Motion()


class EffectLayer(QWidget):
    """Lies over its parent for some seconds. It takes no input, and any key or click ends it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(lambda: self.advance())
        self._clock.finished.connect(self.stop)
        self._watched: QObject | None = None
        self.hide()

    @property
    def seconds(self) -> float:
        """Since it began."""
        return self._clock.currentTime() / 1000

    def run_for(self, seconds: float) -> None:
        self._clock.stop()
        self._cover_parent()
        self.show()
        self.raise_()
        self.update()
        self._clock.setDuration(round(seconds * 1000))
        self._clock.start()
        # The native window sees each press first, whichever widget it is for.
        self._watched = self.window().windowHandle()
        if self._watched:
            self._watched.installEventFilter(self)

    def stop(self) -> None:
        self._clock.stop()
        if self._watched:
            self._watched.removeEventFilter(self)
            self._watched = None
        self.hide()

    def advance(self) -> None:
        """Before each frame."""
        self.update()

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            self.paint(painter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Resize):
            self.stop()
        return False

    def _cover_parent(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
