"""A player's balance from round to round, with buy-ins and, in a review, the expected balance."""

from bisect import bisect_left
from functools import partial
from types import ModuleType
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack import format_money
from blackjack.money import CENTS
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.figures import tint
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import ElidedLabel, column, label, row
from blackjack_ui.play.history.wording import counted
from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.records.history.balance_series import BalancePoint, BalanceSeries

_FEW_POINTS = 200
"""Beyond this a line is one pixel wide: Qt is very slow to draw a wide, jagged one."""
_DAY_SECONDS = 24 * 60 * 60


class BalancePlot(QWidget):
    """pyqtgraph is slow to load, so that happens in a thread, once there is something to draw."""

    def __init__(self, title: str, *, expected: bool = False, small: bool = False) -> None:
        super().__init__()
        self._expected, self._small = expected, small
        self._points: list[BalancePoint] = []
        self.plot: Any = None
        self.course = BalanceSeries()
        self._loading = Task(self)
        self.title = ElidedLabel(title, "caption" if small else "heading")
        self._buy_in_key = _key("▲ Buy-in", theme.WIN)
        self._buy_in_key.hide()
        keys = (_key("━ Actual", theme.GOLD), _key("╍ Expected", theme.INFO)) if expected else ()
        self._frame = column(spacing=0)
        self._frame.addStretch(0)
        heading = row((self.title, 1), *keys, self._buy_in_key, spacing=8 if small else 14)
        self.setLayout(column(heading, (self._frame, 1), spacing=2 if small else 8))

    def show_course(self, course: BalanceSeries) -> None:
        self.course = course
        self._points[:] = course.points
        self._buy_in_key.setVisible(bool(course.buy_ins))
        if self.plot is None:
            self.prepare()
        else:
            self._draw()

    def prepare(self) -> None:
        """Get ready for a course that is still being read."""
        if self.plot is None and not self._loading.busy:
            self._loading.run(_import_plots, self._build)

    def _build(self, plots: ModuleType) -> None:
        ticks = plots.count_ticks if self._small else partial(_dated_tick, self._points)
        self.plot = plots.new_plot(
            "Balance plot", "" if self._small else "Rounds played", x_ticks=ticks
        )
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.getPlotItem().setContentsMargins(0, 6, 4, 0)
        self._frame.addWidget(self.plot, 1)
        self._draw()

    def _draw(self) -> None:
        points, buy_ins, plot = self.course.points, self.course.buy_ins, self.plot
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
        if buy_ins:
            plot.plot(
                [point.rounds for point in buy_ins],
                [point.balance_cents / CENTS for point in buy_ins],
                pen=None,
                symbol="t1",
                symbolSize=11,
                symbolBrush=theme.WIN,
                symbolPen=theme.SURFACE,
            )
        plot.setAccessibleDescription(self._in_words())

    def _in_words(self) -> str:
        first, last = self.course.points[0], self.course.points[-1]
        expected = f", against {format_money(last.expected_cents)} expected" * self._expected
        return (
            f"From {format_money(first.balance_cents)} to {format_money(last.balance_cents)} "
            f"in {counted(last.rounds, 'round')}{expected}."
        )


def _import_plots() -> ModuleType:
    from blackjack_ui.desktop.common import plots

    return plots


def _key(text: str, colour: str) -> QWidget:
    key = tint(label(text), colour)
    font = key.font()
    font.setPixelSize(12)
    key.setFont(font)
    return key


def _dated_tick(points: list[BalancePoint], rounds: float) -> str:
    """A number of rounds, with when it was reached."""
    place = bisect_left(points, rounds, key=lambda point: point.rounds)
    if rounds != round(rounds) or rounds < 0 or place == len(points):
        return ""
    days = abs(points[-1].at - points[0].at) / _DAY_SECONDS
    when = local_time(points[place].at)
    dated = (
        f"{when:%H:%M}" if days < 1 else f"{when.day} {when:%b}" if days < 300 else f"{when:%b %Y}"
    )
    return f"{rounds:,.0f} ({dated})"
