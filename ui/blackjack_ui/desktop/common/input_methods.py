"""Input methods, which compose the characters of Korean, Chinese and Japanese from several keys."""

from collections.abc import MutableMapping

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent

from blackjack_ui.desktop.common.keys import MODIFIER_KEYS

_PRESSES = (
    QEvent.Type.KeyPress,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
)


def reach_fcitx_through_ibus(environment: MutableMapping[str, str]) -> None:
    """Before the application is made. Qt ships no plugin for fcitx, which also speaks IBus."""
    for variable in ("QT_IM_MODULE", "QT_IM_MODULES"):
        modules = environment.get(variable, "").split(";")
        renamed = ["ibus" if module.startswith("fcitx") else module for module in modules]
        if renamed != modules:
            environment[variable] = ";".join(renamed)
            environment["IBUS_USE_PORTAL"] = "1"


class Composition(QObject):
    """A syllable still being composed is not in its field's text. This puts it there ahead of any
    click, or any key that the input method passes on. It filters the window and the field."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._unfinished = self._given = ""
        self._committed = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            return self._follow(event)
        modifier = isinstance(event, QKeyEvent) and event.key() in MODIFIER_KEYS
        if self._unfinished and event.type() in _PRESSES and not modifier:
            self._commit()
        return False

    def _follow(self, event: QInputMethodEvent) -> bool:
        """True for a late commit of what the field has already been given."""
        text, self._unfinished = event.commitString(), event.preeditString()
        late = bool(text) and text == self._given and not self._unfinished
        if text or self._unfinished:
            self._given, self._committed = "", bool(text)
        return late

    def _commit(self) -> None:
        text, self._committed = self._unfinished, False
        QGuiApplication.inputMethod().commit()
        # Asked to commit, fcitx drops the text after a click, and sends it too late after a key.
        if not self._committed and (field := QGuiApplication.focusObject()):
            event = QInputMethodEvent()
            event.setCommitString(text)
            QCoreApplication.sendEvent(field, event)
            self._given = text
        self._unfinished = ""
