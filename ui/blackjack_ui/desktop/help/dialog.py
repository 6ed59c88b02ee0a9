"""The help window and the About box."""

from PySide6.QtCore import QSize, Qt, QUrl, qVersion
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from blackjack import Rules, __version__, parse_card
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import CARD_ASPECT, app_icon, card_pixmap
from blackjack_ui.desktop.common.fitting import lay_out_dialog
from blackjack_ui.desktop.common.message_dialog import MessageDialog
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, row
from blackjack_ui.desktop.help.pages import how_to_play_page, keys_page, rules_page

_CARD_WIDTH, _CARD_STEP = 62, 30
_STYLE = f"""
    h2 {{ color: {theme.GOLD}; font-size: x-large; margin-top: 18px; margin-bottom: 4px; }}
    td {{ padding: 5px 14px 5px 0; vertical-align: middle; }}
    .muted {{ color: {theme.MUTED}; }}
    .key {{ color: {theme.GOLD}; font-weight: bold; white-space: pre; }}
"""


class _Page(QTextBrowser):
    """Draws `<img src="cards:AS,KH">` with the game's own cards; `back` is one face down."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.document().setDefaultStyleSheet(_STYLE)
        self.document().setDocumentMargin(18)

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        words, ratio = QUrl(name).path().split(","), self.devicePixelRatioF()
        width = _CARD_WIDTH + _CARD_STEP * (len(words) - 1)
        fan = QPixmap(round(width * ratio), round(_CARD_WIDTH * CARD_ASPECT * ratio) + 1)
        fan.setDevicePixelRatio(ratio)
        fan.fill(Qt.GlobalColor.transparent)
        with QPainter(fan) as painter:
            for place, word in enumerate(words):
                card = None if word == "back" else parse_card(word)
                painter.drawPixmap(place * _CARD_STEP, 0, card_pixmap(card, _CARD_WIDTH, ratio))
        return fan


class HelpDialog(QDialog):
    """It can stay open beside the table."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(gettext("Help"))
        self.tabs = QTabWidget()
        self.pages = [
            _Page(name)
            for name in (gettext("How to play"), gettext("Rules in force"), gettext("Keys"))
        ]
        for page in self.pages:
            self.tabs.addTab(page, page.accessibleName())
        layout = column(self.tabs, row(STRETCH, button(gettext("Close"), self.close)), margin=12)
        lay_out_dialog(self, layout, QSize(820, 640))
        self._shown: tuple[Rules, str] | None = None

    def show_rules(self, rules: Rules, name: str) -> None:
        if (rules, name) == self._shown:
            return
        self._shown = (rules, name)
        texts = (how_to_play_page(rules), rules_page(rules, name), keys_page())
        for page, text in zip(self.pages, texts, strict=True):
            page.setHtml(text)


def about_box(parent: QWidget, data_dir: str) -> MessageDialog:
    about = gettext(
        "Blackjack {version}\n\n"
        "Play money only. Nothing leaves this computer.\n"
        "Accounts are kept in {folder}\n\n"
        "Built with Qt {qt} and PySide6, © The Qt Company, under the GNU LGPL version 3. "
        "The packaged game has their licences, and those of its other libraries, "
        "in its “licences” folder."
    )
    text = about.format(version=__version__, folder=data_dir, qt=qVersion())
    return MessageDialog(parent, text, gettext("About Blackjack"), app_icon())
