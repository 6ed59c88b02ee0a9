"""Small parts that every screen uses. Whatever text they are given stays plain text."""

import html
import textwrap
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from blackjack.translation import gettext

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""In a row or column: a widget or layout, one with its stretch, a gap in pixels, or `STRETCH`."""
STRETCH = None
_TIP_COLUMNS = 70


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def _filled(box: Box, parts: Iterable[Part], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def set_look(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet looks at, such as `role`."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: title, heading, figure, strong, muted, caption, error, good, accent."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def captioned(caption: str, widget: QWidget, role: str = "caption") -> QVBoxLayout:
    return column(label(caption, role), widget, spacing=2)


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    """Roles: primary, danger, quiet, link, tab."""
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def show_checked(switch: QAbstractButton, checked: bool) -> None:
    """Without a signal. Follow a switch by `toggled`: a screen reader's Toggle is not a click."""
    with QSignalBlocker(switch):
        switch.setChecked(checked)


def mark_current(tab: QPushButton, current: bool) -> None:
    """A button that turns to a page. If it were checkable, Qt would call it a check box."""
    set_look(tab, "current", current)
    tab.setAccessibleDescription(gettext("Current page") if current else "")


def add_choice(group: QButtonGroup, choice: QAbstractButton) -> None:
    """One of several, which a screen reader is told is a radio button."""
    choice.setCheckable(True)
    choice.setAutoExclusive(True)
    group.addButton(choice)


def add_action(
    menu: QMenu,
    text: str,
    run: Callable[[], object],
    keys: QKeySequence.StandardKey | str | None = None,
) -> QAction:
    """A menu item. Holding its keys down does not repeat it."""
    action = menu.addAction(text)
    action.triggered.connect(lambda: run())
    action.setAutoRepeat(False)
    if isinstance(keys, str):
        action.setShortcut(keys)
    elif keys is not None:
        action.setShortcuts(keys)
    return action


def role_of_result(cents: int) -> str:
    """The role for a label that shows a gain or a loss."""
    return "good" if cents > 0 else "error" if cents else ""


def combo(name: str, choices: Iterable[tuple[str, object]]) -> QComboBox:
    """A drop-down list with an accessible name, from (text, data) pairs."""
    made = QComboBox()
    made.setAccessibleName(name)
    for text, data in choices:
        made.addItem(text, data)
    return made


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    """A layout on a raised, rounded surface; with the role "bar", a square one."""
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def holder(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden or stacked."""
    made = QWidget()
    made.setLayout(layout)
    return made


def scrolled(layout: QLayout, name: str = "") -> QScrollArea:
    """Name one that has no controls: Tab then stops at it, so that the arrows can scroll it."""
    content = holder(layout)
    content.setObjectName("scrolled")
    area = QScrollArea()
    area.setAccessibleName(name)
    if not name:
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    return area


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)


def literal(text: str) -> str:
    """Text for a button, tab or menu, where Qt would take `&` for a shortcut."""
    return text.replace("&", "&&")


def plain_tip(text: str) -> str:
    """Text for a tooltip, where Qt would guess at rich text. Markup is used only if it has to
    be, since a screen reader is handed it as it is."""
    if "<" in text or "&lt;" in text:
        return f"<qt>{html.escape(text)}</qt>"
    return textwrap.fill(text, _TIP_COLUMNS)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say something."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class ElidedLabel(QLabel):
    """One line that gives way with an ellipsis when it is short of room."""

    def __init__(self, text: str = "", role: str = "", *, keep_end: bool = False) -> None:
        super().__init__()
        self._mode = Qt.TextElideMode.ElideMiddle if keep_end else Qt.TextElideMode.ElideRight
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(24, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        # A pixel of slack, as the size hint is rounded down from the text's true width.
        text = self.fontMetrics().elidedText(self.text(), self._mode, area.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(area, int(self.alignment()), text)


class ErrorLabel(QLabel):
    """The message beside a field. It takes no room while there is nothing to say."""

    def __init__(self, field: QWidget | None = None) -> None:
        super().__init__()
        self._field = field
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", "error")
        self.hide()

    def say(self, message: str = "") -> None:
        self.setText(message)
        self.setVisible(bool(message))
        announce(self, message)
        if self._field:
            set_look(self._field, "invalid", bool(message))
            self._field.setAccessibleDescription(message)


class Field(QWidget):
    """A line of text with its caption above and its `error` below, which typing clears."""

    def __init__(self, caption: str, text: str = "", *, secret: bool = False) -> None:
        super().__init__()
        self.edit = QLineEdit(text)
        self.edit.setAccessibleName(caption)
        if secret:
            self.edit.setEchoMode(QLineEdit.EchoMode.Password)
        self.error = ErrorLabel(self.edit)
        self.edit.textEdited.connect(self.clear_error)
        self.setFocusProxy(self.edit)
        self.setLayout(column(label(caption, "muted"), self.edit, self.error, spacing=4))

    def text(self) -> str:
        return self.edit.text()

    def clear_error(self) -> None:
        self.error.say()

    def refuse(self, message: str) -> None:
        """Show what is wrong, and put the cursor where it can be mended."""
        self.error.say(message)
        self.edit.setFocus()
        self.edit.selectAll()
