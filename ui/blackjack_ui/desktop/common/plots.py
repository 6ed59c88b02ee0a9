"""pyqtgraph in the game's colours."""

from collections.abc import Callable, Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont

from blackjack import format_money
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled_font
from blackjack_ui.text.numbers import format_number

Ticks = Callable[[float], str]


def dollar_ticks(dollars: float) -> str:
    return format_money(round(dollars * 100))


def count_ticks(count: float) -> str:
    return format_number(count) if count == round(count) else ""


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str, title: str, ticks: Ticks) -> None:
        super().__init__(side, pen=theme.OUTLINE, textPen=theme.MUTED)
        self._ticks = ticks
        self.setStyle(maxTickLevel=1, maxTextLevel=1)
        follow_text_size(self, lambda: self.setTickFont(scaled_font(QFont(), 12)))
        self.enableAutoSIPrefix(False)
        if title:
            self.setLabel(title, color=theme.MUTED)

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        return [self._ticks(value) for value in values]


def new_plot(
    name: str,
    x_title: str = "",
    y_title: str = "",
    x_ticks: Ticks = count_ticks,
    y_ticks: Ticks = dollar_ticks,
) -> Any:
    """An empty, still `PlotWidget`. `name` is for screen readers. Titles and legends are rich
    text to pyqtgraph, so a user's words must be escaped."""
    axes = {"bottom": _Axis("bottom", x_title, x_ticks), "left": _Axis("left", y_title, y_ticks)}
    plot = pg.PlotWidget(background=theme.SURFACE, axisItems=axes, enableMenu=False)
    plot.setAccessibleName(name)
    plot.setAntialiasing(True)
    plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    plot.setMouseEnabled(x=False, y=False)
    plot.hideButtons()
    plot.showGrid(y=True, alpha=0.25)
    return plot
