"""Reading key presses, under any keyboard layout."""

import sys
import unicodedata

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

DOUBLE_PRESS_MS = 350
"""A second press this soon was meant for what was there before."""
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_UNDO_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_QUESTION_MARKS = ("?", "\N{ARABIC QUESTION MARK}", "\N{FULLWIDTH QUESTION MARK}")
_NUMBER_MARKS = tuple("-.,/")
_LAST_LATIN = 0x24F
_PAGE_DIGITS = tuple("12345")

# What a US keyboard has in each place, by the system's number for the place.
_LINUX_ROWS = {10: "1234567890-=", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,./"}
_LINUX_PLACES = {
    code: key for first, keys in _LINUX_ROWS.items() for code, key in enumerate(keys, first)
}
_MAC_PLACES = dict(enumerate("ASDFHGZXCV§BQWERYT123465=97-80]OU[IP\rLJ'K;\\,/NM"))
_WINDOWS_PLACES = {ord(key): key for key in _LINUX_PLACES.values() if key.isalnum()}
_WINDOWS_PLACES |= dict(enumerate("=,-./", 0xBB))


def is_plain_press(event: QKeyEvent) -> bool:
    """A key that was pressed by itself: not held down, and not part of a shortcut."""
    return not event.isAutoRepeat() and not event.modifiers() & _COMMAND_KEYS


def character_of(event: QKeyEvent) -> str:
    """The game's letter, digit or mark on a key.

    The top row gives digits even where, as on AZERTY, typing them takes Shift. In a script other
    than Latin, a letter or a mark goes by the key's place.
    """
    text, place = event.text(), _place_of(event)
    shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    if len(text) == 1 and text.isdecimal():
        return str(unicodedata.decimal(text))
    if text in _QUESTION_MARKS:
        return "?"
    # AltGr is no modifier on X11, and puts signs such as ½ and € on the top row.
    if place.isdecimal() and any(unicodedata.category(each) in ("No", "Sc") for each in text):
        return text
    if place.isdecimal() and not shifted:
        return place
    if 0 < event.key() <= _LAST_LATIN:
        return chr(event.key())
    if not text or not text.isprintable():
        return ""
    return "?" if shifted and place == "/" else place


def _place_of(event: QKeyEvent) -> str:
    if sys.platform in ("win32", "darwin"):
        places = _MAC_PLACES if sys.platform == "darwin" else _WINDOWS_PLACES
        return places.get(event.nativeVirtualKey(), "")
    return _LINUX_PLACES.get(event.nativeScanCode(), "")


class KeyboardFilter(QObject):
    """On a window, it mends two kinds of key press before any shortcut or widget sees them."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode():
            return False
        stroke = (event.nativeScanCode(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        pressed = event.type() == QEvent.Type.KeyPress
        # When X11 is busy, Qt fails to flag a repeat. It has the time of the release before it.
        # Keys that have passed through a screen reader have no time at all.
        if event.timestamp() and stroke == self._released and not event.isAutoRepeat():
            event.accept()
            if pressed and not event.modifiers() & _COMMAND_KEYS:
                QCoreApplication.sendEvent(watched, _copy(event, event.key(), repeated=True))
            return True
        target = QApplication.focusWidget() or self.parent()
        if target and (meant := _shortcut_key(event)) != event.key():
            event.accept()  # Or Qt would first try the shortcut of what the key types.
            if pressed:
                QCoreApplication.sendEvent(target, _copy(event, meant, event.isAutoRepeat()))
            return True
        return False


def _shortcut_key(event: QKeyEvent) -> int:
    """Ctrl+3 is Ctrl with the third key of the top row, whatever that key types. In a script other
    than Latin, Ctrl+B and Alt+V go by the key's place too."""
    place, held, control = _place_of(event), event.modifiers(), Qt.KeyboardModifier.ControlModifier
    digit = place in _PAGE_DIGITS and held == control
    command = place and held & _COMMAND_KEYS in (control, Qt.KeyboardModifier.AltModifier)
    other_script = _LAST_LATIN < event.key() <= sys.maxunicode
    return ord(place) if digit or (command and other_script) else event.key()


def _copy(event: QKeyEvent, key: int, repeated: bool) -> QKeyEvent:
    native = (event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers())
    return QKeyEvent(event.type(), key, event.modifiers(), *native, event.text(), repeated)


class TableEdit(QLineEdit):
    """A field for a number. It leaves undo, redo and some other keys to the table."""

    def __init__(self, *table_keys: Qt.Key | str, signed: bool = False) -> None:
        """A key is given as Qt names it, or as `character_of` does."""
        super().__init__()
        self._table_keys, self.signed = table_keys, signed
        # An input method would take the table's letters, and turn digits into wide ones.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and self._is_for_the_table(event):
            event.ignore()
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        character = "" if event.modifiers() & _COMMAND_KEYS else character_of(event)
        # AZERTY has its minus on the 6, and Czech its plus on the 1. A sign can only come first.
        first = self.selectionStart() == 0 or self.cursorPosition() == 0
        is_sign = self.signed and first and event.text() in ("+", "-")
        if not is_sign and (character.isdecimal() or character in _NUMBER_MARKS):
            self.insert(character)
        else:
            super().keyPressEvent(event)

    def _is_for_the_table(self, event: QKeyEvent) -> bool:
        if event.modifiers() & _COMMAND_KEYS:
            return any(map(event.matches, _UNDO_KEYS))
        return event.key() in self._table_keys or character_of(event) in self._table_keys
