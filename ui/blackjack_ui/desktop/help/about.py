"""The About box."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from blackjack import __version__
from blackjack_ui.desktop.common.art import app_icon


def about_box(parent: QWidget, data_dir: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("About Blackjack")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIconPixmap(app_icon().pixmap(96))
    box.setText(
        f"Blackjack {__version__}\n\n"
        "Play money only. Nothing leaves this computer.\n"
        f"Accounts are kept in {data_dir}\n\n"
        f"Built with Qt {qVersion()} and PySide6, © The Qt Company, under the GNU LGPL version 3. "
        "The packaged game has their licences, and those of its other libraries, "
        "in its “licences” folder."
    )
    return box
