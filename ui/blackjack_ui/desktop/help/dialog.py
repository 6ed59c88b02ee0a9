"""The help window and the About box."""

import html
from importlib.resources import files
from string import Template

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QKeySequence, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QMessageBox, QTabWidget, QTextBrowser, QWidget

from blackjack import Rules, __version__, parse_card
from blackjack.money import format_ratio
from blackjack.settings import SETTINGS
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import CARD_ASPECT, app_icon, card_pixmap
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, row
from blackjack_ui.play.table.rules_text import limits

HOW_TO_PLAY, RULES_IN_FORCE, KEYS = range(3)
_CARD_WIDTH, _CARD_STEP = 62, 30
_STYLE = f"""
    h2 {{ color: {theme.GOLD}; font-size: 19px; margin-top: 18px; margin-bottom: 4px; }}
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
        self.setWindowTitle("Help")
        self.tabs = QTabWidget()
        self.pages = [_Page(name) for name in ("How to play", "Rules in force", "Keys")]
        for page in self.pages:
            self.tabs.addTab(page, page.accessibleName())
        self.setLayout(column(self.tabs, row(STRETCH, button("Close", self.close)), margin=12))
        self.resize(820, 640)
        self._shown: tuple[Rules, str] | None = None

    def show_rules(self, rules: Rules, name: str) -> None:
        if (rules, name) == self._shown:
            return
        self._shown = (rules, name)
        native = QKeySequence.SequenceFormat.NativeText
        words = {
            "limits": limits(rules),
            "bonus": format_ratio(rules.blackjack_pays, " to "),
            "face": " (with a plain 10, even money)" if rules.bonus_needs_face else "",
            "soft_17": "draws to" if rules.hit_soft_17 else "stands on",
            "undo": QKeySequence(QKeySequence.StandardKey.Undo).toString(native),
            "redo": QKeySequence(QKeySequence.StandardKey.Redo).toString(native),
            "back": QKeySequence("Ctrl+B").toString(native),
            "pages": QKeySequence("Ctrl+1").toString(native),
        }
        folder = files("blackjack_resources") / "help"
        for page, file in ((HOW_TO_PLAY, "how_to_play.html"), (KEYS, "keys.html")):
            self.pages[page].setHtml(Template((folder / file).read_text("utf-8")).substitute(words))
        self.pages[RULES_IN_FORCE].setHtml(_rules_page(rules, name))


def _rules_page(rules: Rules, name: str) -> str:
    lines = (
        f"<tr><td><b>{setting.label}</b><br><span class='muted'>{setting.explanation}</span></td>"
        f"<td class='key'>{setting.describe(getattr(rules, key))}</td></tr>"
        for key, setting in SETTINGS.items()
    )
    return f"<h2>{html.escape(name)} rules</h2><table width='100%'>{''.join(lines)}</table>"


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
