"""A player's balance from round to round, with buy-ins and, in a review, the expected balance."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack import format_money
from blackjack.money import CENTS
from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.figures import tint
from blackjack_ui.desktop.common.plots import count_ticks, new_plot
from blackjack_ui.desktop.common.widgets import ElidedLabel, column, label, row
from blackjack_ui.play.history import (
    BalancePoint,
    BalanceSeries,
)
from blackjack_ui.text.dates import format_day, format_month, format_time
from blackjack_ui.text.numbers import format_number

_FEW_POINTS = 200
"""Beyond this a line is one pixel wide: Qt is very slow to draw a wide, jagged one."""
_UP, _DOWN = "t1", "t"
"""pyqtgraph's names for the two triangles."""


class BalancePlot(QWidget):
    def __init__(self, title: str, *, expected: bool = False, small: bool = False) -> None:
        super().__init__()
        self._expected = expected
        self.series = BalanceSeries()
        self._points: list[BalancePoint] = []
        ticks = count_ticks if small else partial(_dated_tick, self._points)
        x_title = "" if small else gettext("Rounds played")
        self.plot = new_plot(gettext("Balance plot"), x_title, x_ticks=ticks)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.getPlotItem().setContentsMargins(0, 6, 4, 0)
        self.title = ElidedLabel(title, "caption" if small else "heading")
        self.title.setToolTip(title)
        self._buy_in_key = _key(gettext("▲ Buy-in"), theme.WIN)
        self._lowered_key = _key(gettext("▼ Lowered"), theme.INFO)
        marker_keys = (self._buy_in_key, self._lowered_key)
        for key in marker_keys:
            key.hide()
        lines = ((gettext("━ Actual"), theme.GOLD), (gettext("╍ Expected"), theme.INFO))
        keys = [_key(*line) for line in lines if expected]
        heading = row((self.title, 1), *keys, *marker_keys, spacing=8 if small else 14)
        self.setLayout(column(heading, (self.plot, 1), spacing=2 if small else 8))

    def show_series(self, series: BalanceSeries) -> None:
        self.series = series
        points, plot = series.points, self.plot
        self._points[:] = points
        self._buy_in_key.setVisible(bool(series.buy_ins))
        self._lowered_key.setVisible(bool(series.lowered))
        plot.clear()
        if not points:
            return
        rounds = [point.rounds for point in points]
        width = 2 if len(points) <= _FEW_POINTS else 1
        balances = [point.balance_cents / CENTS for point in points]
        plot.addLine(y=balances[0], pen={"color": theme.OUTLINE, "style": Qt.PenStyle.DotLine})
        plot.plot(rounds, balances, pen={"color": theme.GOLD, "width": width}, antialias=True)
        if self._expected:
            dashed = {"color": theme.INFO, "width": width, "style": Qt.PenStyle.DashLine}
            expected = [point.expected_cents / CENTS for point in points]
            plot.plot(rounds, expected, pen=dashed, antialias=True)
        self._plot_markers(series.buy_ins, _UP, theme.WIN)
        self._plot_markers(series.lowered, _DOWN, theme.INFO)
        plot.setAccessibleDescription(self._in_words())

    def _plot_markers(self, points: list[BalancePoint], symbol: str, colour: str) -> None:
        if points:
            self.plot.plot(
                [point.rounds for point in points],
                [point.balance_cents / CENTS for point in points],
                pen=None,
                symbol=symbol,
                symbolSize=11,
                symbolBrush=colour,
                symbolPen=theme.SURFACE,
            )

    def _in_words(self) -> str:
        first, last = self._points[0], self._points[-1]
        if self._expected:
            text = ngettext(
                "From {start} to {end} in {count} round, against {expected} expected.",
                "From {start} to {end} in {count} rounds, against {expected} expected.",
                last.rounds,
            )
        else:
            text = ngettext(
                "From {start} to {end} in {count} round.",
                "From {start} to {end} in {count} rounds.",
                last.rounds,
            )
        return text.format(
            start=format_money(first.balance_cents),
            end=format_money(last.balance_cents),
            count=format_number(last.rounds),
            expected=format_money(last.expected_cents),
        )


def _key(text: str, colour: str) -> QWidget:
    key = tint(label(text), colour)
    key.setObjectName("key")
    return key


def _dated_tick(points: list[BalancePoint], rounds: float) -> str:
    """A number of rounds, with when it was reached."""
    place = bisect_left(points, rounds, key=lambda point: point.rounds)
    if rounds != round(rounds) or rounds < 0 or place == len(points):
        return ""
    days = abs(points[-1].at - points[0].at).days
    dated = format_time if days < 1 else format_day if days < 300 else format_month
    return f"{format_number(rounds)} ({dated(points[place].at)})"
