"""A message with a button to close it. Qt's own box outgrows a small screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import lay_out_dialog
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, label, row

_TEXT_WIDTH, _BESIDE_TEXT, _ICON = 420, 140, 64


class MessageDialog(QDialog):
    def __init__(
        self, window: QWidget, text: str, title: str = "Blackjack", icon: QIcon | None = None
    ) -> None:
        super().__init__(window)
        self.setWindowTitle(title)
        self.setAccessibleDescription(text)
        self._words = label(text, wrap=True)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setFixedWidth(min(scaled(_TEXT_WIDTH), window.width() - _BESIDE_TEXT))
        message = row(self._words, spacing=16)
        if icon:
            picture = QLabel()
            picture.setPixmap(icon.pixmap(_ICON))
            message.insertLayout(0, column(picture, STRETCH))
        close = button(gettext("Close"), self.accept)
        close.setDefault(True)
        lay_out_dialog(self, column(message, row(STRETCH, close), spacing=12, margin=18))
        close.setFocus()

    def text(self) -> str:
        return self._words.text()
