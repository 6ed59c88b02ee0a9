"""The Lab's plots. Two set-ups share each, told apart by line and marker as well as colour."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont

from blackjack.analysis.betting import ramp_bet
from blackjack.money import format_dollars
from blackjack.simulation import BestRamp, Setup
from blackjack.simulation.outlook import Floats
from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.common.text_size import scaled, scaled_font
from blackjack_ui.play.lab.experiment import LabReport
from blackjack_ui.play.lab.wording import LETTERS, name_of_count
from blackjack_ui.text.numbers import (
    format_average_dollars,
    format_count,
    format_number,
    format_short_percent,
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
_MOST_AMOUNTS = 10


def new_count_plot(name: str, *, signed: bool) -> Any:
    return new_plot(name, y_ticks=lambda tick: format_short_percent(tick / 100, signed=signed))


def _show_counts(plot: Any, counts: Sequence[int], most_ticks: int) -> None:
    lowest, highest = min(counts), max(counts)
    ends = {lowest: "≤", highest: "≥"}
    every = range(lowest, highest + 1, math.ceil((highest - lowest + 1) / most_ticks))
    plot.getAxis("bottom").setTicks([[(n, ends.get(n, "") + format_count(n)) for n in every]])
    plot.setXRange(lowest - 0.4, highest + 0.4, padding=0.03)


def _begin_by_count(plot: Any, reports: Sequence[LabReport]) -> None:
    setups = [report.result.setup for report in reports]
    _begin(plot, 0, len(reports))
    _show_counts(plot, [count for setup in setups for count in setup.shown_counts], 8)
    plot.getAxis("bottom").setLabel(name_of_count(*setups), color=theme.MUTED)


def draw_ramps(plot: Any, own: Setup, best: BestRamp | None) -> None:
    """The best bets as bars, each new one with its amount, and the set-up's own as a line."""
    plot.clear()
    _add_legend(plot, (2, 1))
    ends = (*own.ramp_counts, *(own.ramp if len(own.ramp) > 1 else ()))
    counts = range(min(ends), max(ends) + 1)
    own_bets = [own.bet(count) for count in counts]
    bets = [ramp_bet(best.ramp, count) for count in counts] if best else []
    if best:
        name = gettext("Best") if best.meets_target else gettext("Safest")
        brush = theme.SELECTED if best.meets_target else theme.HOVER
        pen = theme.WIN if best.meets_target else theme.OUTLINE
        plot.addItem(
            pg.BarGraphItem(x=counts, height=bets, width=0.8, brush=brush, pen=pen, name=name)
        )
    steps = np.arange(counts.start, counts.stop + 1) - 0.5
    plot.plot(
        steps, own_bets, stepMode="center", pen=pg.mkPen(theme.GOLD, width=2), name=gettext("Yours")
    )
    roomy = len(counts) <= _MOST_AMOUNTS
    font = scaled_font(QFont(), 12 if roomy else 10)
    for count, before, bet in zip(counts, (None, *bets), bets, strict=False):
        if bet and (roomy or bet != before):
            text = format_dollars(bet) if roomy else format_number(bet)
            amount = pg.TextItem(text, theme.TEXT, anchor=(0.5, 1.1), fill=theme.SURFACE)
            amount.textItem.document().setDocumentMargin(0)
            amount.setFont(font)
            amount.setPos(count, bet)
            plot.addItem(amount)
    _show_counts(plot, counts, _MOST_AMOUNTS)
    plot.setYRange(0, 1.3 * max(*bets, *own_bets), padding=0)


def draw_edges(plot: Any, reports: Sequence[LabReport]) -> None:
    _begin_by_count(plot, reports)
    for letter, style, report in zip(LETTERS, STYLES, reports, strict=False):
        rows = report.result.by_count()
        counts, edges, errors = np.array([(r.count, r.edge, r.std_error) for r in rows]).T
        bars = pg.ErrorBarItem(x=counts, y=100 * edges, height=200 * errors, pen=style.colour)
        plot.addItem(bars)
        marker = {"symbol": style.symbol, "symbolBrush": style.colour, "symbolPen": None}
        plot.plot(counts, 100 * edges, pen=style.pen(2), name=letter, symbolSize=7, **marker)
    plot.addItem(pg.PlotCurveItem([0], [0], pen=None))  # Keeps breaking even in view.


def draw_shares(plot: Any, reports: Sequence[LabReport]) -> None:
    _begin_by_count(plot, reports)
    width = 0.8 / len(reports)
    for number, (style, report) in enumerate(zip(STYLES, reports, strict=False)):
        rows = report.result.by_count()
        bars = pg.BarGraphItem(
            x0=[row.count - 0.4 + number * width for row in rows],
            height=[100 * row.share for row in rows],
            width=width,
            brush=style.tint(60 if number else 255),
            pen=style.colour,
            name=LETTERS[number],
        )
        plot.addItem(bars)


def draw_fans(
    plot: Any, reports: Sequence[LabReport], all_paths: Sequence[tuple[Floats, Floats]]
) -> None:
    """With `Outlook.paths` for each report."""
    outlook, summaries = reports[0].outlook, []
    _begin(plot, outlook.bankroll, len(reports))
    for letter, style, (hours, paths) in zip(LETTERS, STYLES, all_paths, strict=False):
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
    _add_legend(plot, (8, 2)).setVisible(setups > 1)
    plot.addLine(y=level, pen=pg.mkPen(theme.MUTED, style=Qt.PenStyle.DotLine))
    plot.enableAutoRange(axis="y")


def _add_legend(plot: Any, offset: tuple[int, int]) -> Any:
    """A plot keeps its first legend, so the size of its text is set each time."""
    legend = plot.addLegend(offset=offset, labelTextColor=theme.TEXT, colCount=2)
    legend.setLabelTextSize(f"{scaled(12)}px")
    return legend
