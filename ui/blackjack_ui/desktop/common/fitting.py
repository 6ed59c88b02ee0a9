"""Keeping pages and dialogs within a small screen."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QLayout, QLineEdit, QScrollArea, QWidget

from blackjack_ui.desktop.common.text_size import text_size
from blackjack_ui.desktop.common.widgets import Part, column, holder, row

WINDOW_FRAME = QSize(16, 40)
"""Room for a title bar and borders."""


class ScrollFrame(QScrollArea):
    """The content fills it down to its minimum size, and scrolls only below that.

    Qt's own `widgetResizable` would give a page with wrapping text its preferred height instead.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_content()
        return super().viewportEvent(event)

    def _least(self) -> QSize:
        return self.content.minimumSizeHint()

    def _fit_content(self) -> None:
        self.content.resize(self.viewport().size().expandedTo(self._least()))


class _DialogFrame(ScrollFrame):
    """It sizes its dialog to the content, which may grow as messages appear."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(content)
        self._fitted = QSize()

    def _least(self) -> QSize:
        hint = self.content.sizeHint()
        wrapped = self.content.heightForWidth(hint.width())
        return QSize(hint.width(), wrapped) if wrapped > 0 else hint

    def _fit_content(self) -> None:
        if (wanted := self._least()) != self._fitted and isinstance(self.window(), QDialog):
            self._fitted, room = wanted, _room_for(self.window())
            bar = self.verticalScrollBar().sizeHint().width()
            bars = QSize(wanted.height() > room.height(), wanted.width() > room.width()) * bar
            dialog, size = self.window(), (wanted + bars).boundedTo(room)
            shrunk_by = dialog.height() - size.height()
            dialog.setFixedSize(size)
            if dialog.isVisible() and shrunk_by > 0:  # It was placed for the greater height.
                dialog.move(dialog.x(), dialog.y() + shrunk_by // 2)
        super()._fit_content()


class FieldRevealer(QObject):
    """Scrolls to a field that is given the keyboard. Qt does so only for Tab."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._focused: QWidget | None = None
        self._after_layout = QTimer(self, singleShot=True, interval=0)
        self._after_layout.timeout.connect(self._reveal)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow)

    def _follow(self, _old: QWidget | None, new: QWidget | None) -> None:
        # A field that only gets the keyboard back with its window may have been scrolled away.
        if isinstance(new, QLineEdit) and new is not self._focused:
            self._after_layout.start()
        self._focused = new or self._focused

    def _reveal(self) -> None:
        field = QApplication.focusWidget()
        if not isinstance(field, QLineEdit):
            return
        area = field.parentWidget()
        while area:
            if isinstance(area, QScrollArea):
                area.ensureWidgetVisible(field, 0, 2 * field.height())
            area = None if area.isWindow() else area.parentWidget()


class WrappingRow(QWidget):
    """A row that takes more lines when it is short of room, evenly filled if they can be."""

    def __init__(self, *parts: QWidget | tuple[QWidget, int] | None, spacing: int = 8) -> None:
        """A part is as in `row`. `STRETCH` counts only while there is one line."""
        super().__init__()
        self._parts, self._spacing = parts, spacing
        self._stretches = dict(
            each if isinstance(each, tuple) else (each, 0) for each in parts if each
        )
        self._starts: list[QWidget] = []
        self._lines = column(row(*parts, spacing=spacing), spacing=spacing)
        self.setLayout(self._lines)

    def minimumSizeHint(self) -> QSize:
        widest = max(map(_least_width, self._stretches))
        return QSize(widest, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._wrap()
        return super().event(event)

    def _fits(self, line: Sequence[QWidget]) -> bool:
        return sum(map(_least_width, line)) + self._spacing * (len(line) - 1) <= self.width()

    def _line_starts(self) -> list[QWidget]:
        """The first part of each line but the first."""
        shown = [each for each in self._stretches if not each.isHidden()]
        lines = [shown[:1]]
        for each in shown[1:]:
            if not self._fits([*lines[-1], each]):
                lines.append([])
            lines[-1].append(each)
        across = max(1, ceil(len(shown) / len(lines)))
        even = [shown[start : start + across] for start in range(0, len(shown), across)]
        return [line[0] for line in (even if all(map(self._fits, even)) else lines)[1:]]

    def _wrap(self) -> None:
        if (starts := self._line_starts()) == self._starts:
            return
        self._starts = starts
        for each in self._stretches:
            for line in self._lines.findChildren(QLayout):
                line.removeWidget(each)
        for line in self._lines.findChildren(QLayout):
            self._lines.removeItem(line)
            line.deleteLater()
        lines: list[list[Part]] = [[]]
        for each, stretch in self._stretches.items():
            if each in starts:
                lines.append([])
            lines[-1].append((each, stretch))
        for parts in lines if starts else [list(self._parts)]:
            self._lines.addLayout(row(*parts, spacing=self._spacing))


def _least_width(widget: QWidget) -> int:
    return widget.minimumWidth() or min(widget.minimumSizeHint().width(), widget.maximumWidth())


def lay_out_dialog(dialog: QDialog, layout: QLayout, size: QSize | None = None) -> None:
    """It opens at `size`, or else always hugs its content, but is no larger than its window."""
    frame = (ScrollFrame if size else _DialogFrame)(holder(layout))
    dialog.setLayout(column(frame))
    if size:
        dialog.resize((size * text_size.factor).boundedTo(_room_for(dialog)))
    else:
        frame._fit_content()


def _room_for(dialog: QWidget) -> QSize:
    """A dialog has a title bar even where its window has none."""
    window = dialog
    while parent := window.parentWidget():
        window = parent
    room = dialog.screen().availableSize() if window is dialog else window.size()
    return room - QSize(0, WINDOW_FRAME.height()) if window.isFullScreen() else room
