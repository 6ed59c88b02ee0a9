"""Reading key presses at the table."""

import sys

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

DOUBLE_PRESS_MS = 350
"""A second press this soon was meant for what was there before."""
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_UNDO_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_LETTERS = "ACDHNPRSY"
_LINUX_SCAN_CODES = dict(zip((38, 54, 40, 43, 57, 33, 27, 39, 29), _LETTERS, strict=True))
_MAC_KEY_CODES = dict(zip((0, 8, 2, 4, 45, 35, 15, 1, 16), _LETTERS, strict=True))
_WINDOWS_KEY_CODES = {ord(letter): letter for letter in _LETTERS}
_LAST_LATIN = 0x24F


def is_plain_press(event: QKeyEvent) -> bool:
    """A key that was pressed by itself: not held down, and not part of a shortcut."""
    return not event.isAutoRepeat() and not event.modifiers() & _COMMAND_KEYS


def letter_of(event: QKeyEvent) -> str:
    """The game's letter on a key. Under a Cyrillic or Greek layout, it goes by the key's place."""
    if event.key() <= _LAST_LATIN:
        return chr(event.key())
    if not event.text().isalpha():
        return ""
    if sys.platform in ("win32", "darwin"):
        codes = _MAC_KEY_CODES if sys.platform == "darwin" else _WINDOWS_KEY_CODES
        return codes.get(event.nativeVirtualKey(), "")
    return _LINUX_SCAN_CODES.get(event.nativeScanCode(), "")


class TableEdit(QLineEdit):
    """A field that leaves undo, redo and some other keys to the table."""

    entered = Signal()

    def __init__(self, *table_keys: Qt.Key) -> None:
        super().__init__()
        self._table_keys = table_keys

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and (
            event.key() in self._table_keys or any(map(event.matches, _UNDO_KEYS))
        ):
            event.ignore()
            return False
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()
