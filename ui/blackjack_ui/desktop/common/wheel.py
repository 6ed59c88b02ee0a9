"""The mouse wheel scrolls a form, and never changes the field that happens to pass under it."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QWheelEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QSlider,
    QTabBar,
    QWidget,
)

_FIELDS = (QAbstractSpinBox, QComboBox, QSlider, QTabBar)


class WheelGuard(QObject):
    """It watches windows: on the application, it would be called for every event of every part."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QWheelEvent) or not isinstance(watched, QWindow):
            return False
        window = QWidget.find(watched.winId())
        under = _with_parents(window.childAt(event.position().toPoint()) if window else None)
        if not any(isinstance(widget, _FIELDS) for widget in under):
            return False
        for area in under:
            if isinstance(area, QAbstractScrollArea):
                QCoreApplication.sendEvent(area.viewport(), event)
                if event.isAccepted():
                    break
        return True


def _with_parents(widget: QWidget | None) -> list[QWidget]:
    """Within its window."""
    if widget is None or widget.isWindow():
        return []
    return [widget, *_with_parents(widget.parentWidget())]
