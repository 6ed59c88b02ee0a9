"""The Lab's plots. Two set-ups share each, told apart by line and marker as well as colour."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.play.lab.experiment import LabReport
from blackjack_ui.play.lab.wording import LETTERS, SHOWN_COUNTS
from blackjack_ui.text.numbers import (
    format_average_dollars,
    format_count,
    format_number,
    format_short,
)


class SeriesStyle(NamedTuple):
    colour: str
    line: Qt.PenStyle
    symbol: str
    glyph: str

    def tint(self, alpha: int) -> QColor:
        colour = QColor(self.colour)
        colour.setAlpha(alpha)
        return colour

    def pen(self, width: float, alpha: int = 255) -> Any:
        return pg.mkPen(self.tint(alpha), width=width, style=self.line)


STYLES = (
    SeriesStyle(theme.GOLD, Qt.PenStyle.SolidLine, "o", "●"),
    SeriesStyle(theme.INFO, Qt.PenStyle.DashLine, "s", "■"),
)
PATHS_DRAWN = 12


def new_count_plot(name: str, *, signed: bool) -> Any:
    def percent(value: float) -> str:
        sign = "+" if signed and round(value, 3) > 0 else ""
        return gettext("{number}%").format(number=sign + format_short(value))

    plot = new_plot(name, gettext("True count before the deal"), y_ticks=percent)
    lowest, highest = SHOWN_COUNTS
    ends = {lowest: "≤", highest: "≥"}
    ticks = [(n, ends.get(n, "") + format_count(n)) for n in range(lowest, highest + 1, 2)]
    plot.getAxis("bottom").setTicks([ticks])
    plot.setXRange(lowest - 1, highest + 1, padding=0)
    return plot


def draw_edges(plot: Any, reports: Sequence[LabReport]) -> None:
    _begin(plot, 0, len(reports))
    for letter, style, report in zip(LETTERS, STYLES, reports, strict=False):
        rows = report.result.by_count(*SHOWN_COUNTS)
        counts, edges, errors = np.array([(r.count, r.edge, r.std_error) for r in rows]).T
        bars = pg.ErrorBarItem(x=counts, y=100 * edges, height=200 * errors, pen=style.colour)
        plot.addItem(bars)
        marker = {"symbol": style.symbol, "symbolBrush": style.colour, "symbolPen": None}
        plot.plot(counts, 100 * edges, pen=style.pen(2), name=letter, symbolSize=7, **marker)
    plot.addItem(pg.PlotCurveItem([0], [0], pen=None))  # Keeps breaking even in view.


def draw_shares(plot: Any, reports: Sequence[LabReport]) -> None:
    _begin(plot, 0, len(reports))
    width = 0.8 / len(reports)
    for number, (style, report) in enumerate(zip(STYLES, reports, strict=False)):
        rows = report.result.by_count(*SHOWN_COUNTS)
        bars = pg.BarGraphItem(
            x0=[row.count - 0.4 + number * width for row in rows],
            height=[100 * row.share for row in rows],
            width=width,
            brush=style.tint(60 if number else 255),
            pen=style.colour,
            name=LETTERS[number],
        )
        plot.addItem(bars)


def draw_fans(plot: Any, reports: Sequence[LabReport]) -> None:
    outlook, summaries = reports[0].outlook, []
    _begin(plot, outlook.bankroll, len(reports))
    for letter, style, report in zip(LETTERS, STYLES, reports, strict=False):
        hours, paths = report.paths
        low, lower, middle, higher, high = np.percentile(paths, (5, 25, 50, 75, 95), axis=0)
        for band in ((low, high), (lower, higher)):
            edges = [pg.PlotCurveItem(hours, edge) for edge in band]
            plot.addItem(pg.FillBetweenItem(*edges, brush=style.tint(44)))
        for path in paths[: PATHS_DRAWN // len(reports) ** 2]:
            line = pg.PlotCurveItem(hours, path, pen=style.tint(90), antialias=True)
            plot.addItem(line, ignoreBounds=True)
        for edge in (low, high):
            plot.plot(hours, edge, pen=style.pen(1, 200), antialias=True)
        plot.plot(hours, middle, pen=style.pen(3), name=letter, antialias=True)
        text = ngettext(
            "Set-up {letter}: after {hours} hour, nine in ten bankrolls are from {low} to {high}.",
            "Set-up {letter}: after {hours} hours, nine in ten bankrolls are from {low} to {high}.",
            outlook.hours,
        )
        least, most = format_average_dollars(low[-1], 0), format_average_dollars(high[-1], 0)
        summaries.append(
            text.format(letter=letter, hours=format_number(outlook.hours), low=least, high=most)
        )
    plot.setXRange(0, outlook.hours, padding=0.03)
    plot.setAccessibleDescription(" ".join(summaries))


def _begin(plot: Any, level: float, setups: int) -> None:
    plot.clear()
    plot.addLegend(offset=(8, 2), labelTextColor=theme.TEXT, colCount=2).setVisible(setups > 1)
    plot.addLine(y=level, pen=pg.mkPen(theme.MUTED, style=Qt.PenStyle.DotLine))
    plot.enableAutoRange(axis="y")
