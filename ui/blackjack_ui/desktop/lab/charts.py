"""The Lab's plots. Two set-ups share each, told apart by line and marker as well as colour."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.lab.form import LETTERS
from blackjack_ui.desktop.lab.runner import Answer
from blackjack_ui.play.lab.wording import SHOWN_COUNTS, count_name, counted, dollars


class Look(NamedTuple):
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


LOOKS = (
    Look(theme.GOLD, Qt.PenStyle.SolidLine, "o", "●"),
    Look(theme.INFO, Qt.PenStyle.DashLine, "s", "■"),
)
PATHS_DRAWN = 12


def new_count_plot(name: str, *, signed: bool) -> Any:
    def percent(value: float) -> str:
        return f"{round(value, 3):{'+' if signed else ''}g}%" if round(value, 3) else "0%"

    plot = new_plot(name, "True count before the deal", y_ticks=percent)
    lowest, highest = SHOWN_COUNTS
    ends = {lowest: "≤", highest: "≥"}
    ticks = [(n, ends.get(n, "") + count_name(n)) for n in range(lowest, highest + 1, 2)]
    plot.getAxis("bottom").setTicks([ticks])
    plot.setXRange(lowest - 1, highest + 1, padding=0)
    return plot


def draw_edges(plot: Any, answers: Sequence[Answer]) -> None:
    _begin(plot, 0, len(answers))
    for letter, look, answer in zip(LETTERS, LOOKS, answers, strict=False):
        rows = answer.findings.result.by_count(*SHOWN_COUNTS)
        counts, edges, errors = np.array([(r.count, r.edge, r.std_error) for r in rows]).T
        bars = pg.ErrorBarItem(x=counts, y=100 * edges, height=200 * errors, pen=look.colour)
        plot.addItem(bars)
        marker = {"symbol": look.symbol, "symbolBrush": look.colour, "symbolPen": None}
        plot.plot(counts, 100 * edges, pen=look.pen(2), name=letter, symbolSize=7, **marker)
    plot.addItem(pg.PlotCurveItem([0], [0], pen=None))  # Keeps breaking even in view.


def draw_shares(plot: Any, answers: Sequence[Answer]) -> None:
    _begin(plot, 0, len(answers))
    width = 0.8 / len(answers)
    for number, (look, answer) in enumerate(zip(LOOKS, answers, strict=False)):
        rows = answer.findings.result.by_count(*SHOWN_COUNTS)
        bars = pg.BarGraphItem(
            x0=[row.count - 0.4 + number * width for row in rows],
            height=[100 * row.share for row in rows],
            width=width,
            brush=look.tint(60 if number else 255),
            pen=look.colour,
            name=LETTERS[number],
        )
        plot.addItem(bars)


def draw_fans(plot: Any, answers: Sequence[Answer]) -> None:
    outlook, summaries = answers[0].findings.outlook, []
    _begin(plot, outlook.bankroll, len(answers))
    for letter, look, answer in zip(LETTERS, LOOKS, answers, strict=False):
        low, lower, middle, higher, high = np.percentile(answer.paths, (5, 25, 50, 75, 95), axis=0)
        for band in ((low, high), (lower, higher)):
            edges = [pg.PlotCurveItem(answer.hours, edge) for edge in band]
            plot.addItem(pg.FillBetweenItem(*edges, brush=look.tint(44)))
        for path in answer.paths[: PATHS_DRAWN // len(answers) ** 2]:
            line = pg.PlotCurveItem(answer.hours, path, pen=look.tint(90), antialias=True)
            plot.addItem(line, ignoreBounds=True)
        for edge in (low, high):
            plot.plot(answer.hours, edge, pen=look.pen(1, 200), antialias=True)
        plot.plot(answer.hours, middle, pen=look.pen(3), name=letter, antialias=True)
        summaries.append(
            f"Set-up {letter}: after {counted(outlook.hours, 'hour')}, nine in ten bankrolls are "
            f"from {dollars(low[-1], 0)} to {dollars(high[-1], 0)}."
        )
    plot.setXRange(0, outlook.hours, padding=0.03)
    plot.setAccessibleDescription(" ".join(summaries))


def _begin(plot: Any, level: float, setups: int) -> None:
    plot.clear()
    plot.addLegend(offset=(8, 2), labelTextColor=theme.TEXT, colCount=2).setVisible(setups > 1)
    plot.addLine(y=level, pen=pg.mkPen(theme.MUTED, style=Qt.PenStyle.DotLine))
    plot.enableAutoRange(axis="y")
