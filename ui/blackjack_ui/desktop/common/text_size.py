"""How large text is. Sizes are written for a font of `FONT_PIXELS`, and `scaled` when used."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QWidget

FONT_PIXELS = 14
PERCENTS = (100, 125, 150, 175, 200)
_LEAST_SHARE = 2 / 3


class _TextSize(QObject):
    changed = Signal()
    system_pixels = FONT_PIXELS
    percent = 100

    @property
    def factor(self) -> float:
        """The game is read from further off than a document, so small system fonts are passed."""
        return max(1, self.system_pixels / FONT_PIXELS) * self.percent / 100


text_size = _TextSize()


def scaled(pixels: float) -> int:
    return round(pixels * text_size.factor)


def scaled_font(font: QFont, pixels: int) -> QFont:
    made = QFont(font)
    made.setPixelSize(scaled(pixels))
    return made


class _Follower(QObject):
    def __init__(self, widget: QObject, fit: Callable[[], object]) -> None:
        super().__init__(widget)
        self._fit = fit
        text_size.changed.connect(self._follow)

    @Slot()
    def _follow(self) -> None:
        self._fit()


def follow_text_size(widget: QObject, fit: Callable[[], object]) -> None:
    """Call `fit` now, and after each change for as long as the widget lives."""
    _Follower(widget, fit)
    fit()


def fix_width(widget: QWidget, pixels: int) -> None:
    """For a widget that holds text, in place of `setFixedWidth`."""
    follow_text_size(widget, lambda: widget.setFixedWidth(scaled(pixels)))


def bound_width(widget: QWidget, least: int, most: int) -> None:
    """For a widget that holds text, in place of `setMinimumWidth` and `setMaximumWidth`."""

    def fit() -> None:
        widget.setMinimumWidth(scaled(least))
        widget.setMaximumWidth(scaled(most))

    follow_text_size(widget, fit)


def limit_width(widget: QWidget, pixels: int) -> None:
    """As `fix_width`, but enlarged text gives up some of its room where there is too little. The
    widget needs a stretch in its layout."""

    def fit() -> None:
        widget.setMinimumWidth(max(pixels, scaled(pixels * _LEAST_SHARE)))
        widget.setMaximumWidth(scaled(pixels))

    follow_text_size(widget, fit)


def fix_height(widget: QWidget, pixels: int) -> None:
    follow_text_size(widget, lambda: widget.setFixedHeight(scaled(pixels)))
