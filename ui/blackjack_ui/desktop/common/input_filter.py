"""What every window and dialog does with input, whichever screen it shows."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QPlainTextEdit, QPushButton, QTextEdit

from blackjack_ui.desktop.common.input_methods import Composition
from blackjack_ui.desktop.common.keys import ENTER_KEYS, KeyboardFilter
from blackjack_ui.desktop.common.widgets import label


class InputFilter(KeyboardFilter):
    """It follows the keyboard's focus, since a filter on the application would slow every paint."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._composition = Composition(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QPushButton):
            return _press_with_enter(watched, event)
        return super().eventFilter(watched, event)

    def _follow_focus(self) -> None:
        new = QApplication.focusWidget()
        if isinstance(new, QPushButton):
            new.installEventFilter(self)
        elif isinstance(new, QComboBox) and QAccessible.isActive():
            _give_label(new)
        elif isinstance(new, QTextEdit | QPlainTextEdit) and QAccessible.isActive():
            _give_caret(new)
        # PySide disowns the handle with the widget that gave it, so `top` must be held.
        top = new.window() if new else None
        if new and top and (window := top.windowHandle()):
            window.installEventFilter(self)
            if new.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
                new.installEventFilter(self._composition)
                window.installEventFilter(self._composition)


def _press_with_enter(button: QPushButton, event: QEvent) -> bool:
    """Left to Qt, Enter does nothing outside a dialog, and inside one presses the main button."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
        return False
    if event.key() in ENTER_KEYS and not event.isAutoRepeat():
        button.click()
    return event.key() in ENTER_KEYS


def _give_caret(text: QTextEdit | QPlainTextEdit) -> None:
    """A screen reader reads the line that the caret moves to, and read-only text has none."""
    by_keyboard = Qt.TextInteractionFlag.TextSelectableByKeyboard
    text.setTextInteractionFlags(text.textInteractionFlags() | by_keyboard)


def _give_label(choice: QComboBox) -> None:
    """On Linux, Qt gives a list's value as its name, and only a label says what it is for."""
    holder = choice.parentWidget()
    if holder and not choice.property("labelled"):
        choice.setProperty("labelled", True)
        hidden = label()
        hidden.setAccessibleName(choice.accessibleName())
        # Beside it, not within: PySide makes a label own its buddy, and hangs on a circle.
        hidden.setParent(holder)
        hidden.hide()
        hidden.setBuddy(choice)
        choice.destroyed.connect(hidden.deleteLater)
