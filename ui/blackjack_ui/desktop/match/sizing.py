"""A match is read from a sofa, so its text grows with the window, and pictures with the text."""

from math import inf

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack_ui.desktop.common.text_size import FONT_PIXELS, scaled, text_size

_LEAST, _MOST = FONT_PIXELS - 1, FONT_PIXELS * 3 // 2
_SMALLEST_TEXT = 12
_SHORT = 540
_FONTS = {
    "QWidget": FONT_PIXELS,
    "QLabel[role=caption]": 12,
    "QLabel[role=heading]": 17,
    "QLabel[role=figure], QLineEdit#code": 22,
    "QLabel[role=title]": 28,
    "QLabel#headline": 36,
    "QPushButton#large": 19,
}


def scale_text(widget: QWidget, wanted: float, room: float = inf) -> float:
    """Of the widget and all that is in it. The chosen text size is followed up to `room` times the
    usual. Returns the scale that it was given."""
    least = max(_LEAST, int(_LEAST * min(text_size.factor, room)))
    scale = max(least, min(int(wanted * FONT_PIXELS), _MOST)) / FONT_PIXELS
    sheet = "".join(
        f"{kind} {{ font-size: {max(_SMALLEST_TEXT, round(pixels * scale))}px }}"
        for kind, pixels in _FONTS.items()
    )
    if sheet != widget.styleSheet():
        widget.setStyleSheet(sheet)
    return scale


def text_scale(widget: QWidget) -> float:
    return max(widget.font().pixelSize(), _LEAST) / FONT_PIXELS


def by_share(widget: QWidget) -> QWidget:
    """Its width is its share of the row, however long its words are."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget


class MatchPage(QWidget):
    """In a short window it does without its `extras`, so that its buttons stay in view."""

    extras: tuple[QWidget, ...] = ()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for extra in self.extras:
            extra.setVisible(self.height() >= scaled(_SHORT))
