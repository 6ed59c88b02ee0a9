"""The game's own colours. It looks the same, and stays readable, under any system theme."""

import re
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from blackjack_ui.desktop.common.text_size import FONT_PIXELS, scaled, scaled_font, text_size
from blackjack_ui.desktop.common.wheel import WheelGuard

BACKGROUND = "#0c1512"
SURFACE = "#15221d"
STRIPE = "#192922"
RAISED = "#21332c"
HOVER = "#2b4239"
SELECTED = "#2a5a46"
BORDER = "#2f443b"
OUTLINE = "#5b7569"
TEXT = "#f3f0e7"
MUTED = "#a9b8b0"
DISABLED = "#7f9188"
GOLD = "#e3b953"
GOLD_BRIGHT = "#f3d07a"
ON_GOLD = "#17130a"
WIN = "#74dfa0"
LOSS = "#ff9a91"
INFO = "#8ec5ff"

PLAYER_COLOURS = {
    "blue": "#6dbcff",
    "coral": "#ff8f7d",
    "yellow": "#f5df5b",
    "violet": "#b79cff",
    "green": "#a5dd62",
    "pink": "#ff94cf",
    "teal": "#55d6c2",
    "orange": "#ffb454",
}
"""Each can be read on the surfaces above, and so can `ON_GOLD` on each."""
FELTS = {
    "green": ("#137048", "#0e5c3a", "#06331f"),
    "blue": ("#1a5f9c", "#144c80", "#0a2745"),
    "red": ("#962838", "#7a1e2d", "#400d16"),
    "purple": ("#62419c", "#4e3280", "#271745"),
    "slate": ("#47535f", "#38424d", "#1b2128"),
}
"""A cloth under the lamp, further out, and at the rail."""


def colour_of_result(cents: float) -> str:
    return WIN if cents > 0 else LOSS if cents < 0 else TEXT


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    # By default, Tab on a Mac passes over buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    app.setPalette(_palette())
    WheelGuard(app)
    system_font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    text_size.system_pixels = QFontInfo(system_font).pixelSize()
    _apply_sizes(app)


def enlarge_text(percent: int) -> None:
    """Everywhere and at once, to a share of the system's size."""
    app = QApplication.instance()
    if percent == text_size.percent or not isinstance(app, QApplication):
        return
    text_size.percent = percent
    app.setStyleSheet("")  # Qt is slower to replace a sheet than to set one.
    _apply_sizes(app)
    _restyle_qts_own_parts(app)
    text_size.changed.emit()
    for widget in app.allWidgets():  # What fits itself to its room must do so again.
        if widget.isVisible():
            app.postEvent(widget, QResizeEvent(widget.size(), widget.size()))
        else:
            widget.setAttribute(Qt.WidgetAttribute.WA_PendingResizeEvent)


def _restyle_qts_own_parts(app: QApplication) -> None:
    """A tab bar copies its parent's font, and Qt may have restyled it before that parent."""
    for window in app.topLevelWidgets():
        for part in window.findChildren(QWidget):  # Parents come before their children.
            if part.objectName().startswith("qt_"):
                part.style().polish(part)


def _apply_sizes(app: QApplication) -> None:
    app.setFont(scaled_font(app.font(), FONT_PIXELS))
    controls = files("blackjack_resources") / "controls"
    colours = {name: value for name, value in globals().items() if name.isupper()}
    source = (controls / "theme.qss").read_text("utf-8")
    sheet = Template(
        re.sub(r"([\d.]+)rem", lambda size: f"{scaled(float(size[1]) * FONT_PIXELS)}px", source)
    )
    app.setStyleSheet(sheet.substitute(colours, CONTROLS=Path(str(controls)).as_posix()))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(BACKGROUND))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    colours = {
        **dict.fromkeys(texts, TEXT),
        role.Base: SURFACE,
        role.AlternateBase: STRIPE,
        role.ToolTipBase: RAISED,
        role.PlaceholderText: DISABLED,
        role.Highlight: GOLD,
        role.Accent: GOLD,
        role.HighlightedText: ON_GOLD,
        role.Link: GOLD,
    }
    for colour_role, colour in colours.items():
        palette.setColor(colour_role, QColor(colour))
    for text in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, text, QColor(DISABLED))
    return palette
