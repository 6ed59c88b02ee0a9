"""A player's progress in each drill."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QStackedWidget

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    column,
    holder,
    label,
    panel,
    row,
)
from blackjack_ui.desktop.trainer.mastery_views import ChartMastery, IndexMastery
from blackjack_ui.desktop.trainer.page import Page
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.history.wording import counted
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Logbook, Progress
from blackjack_ui.play.training.mastery import Mastery
from blackjack_ui.play.training.topics import Hands, topics
from blackjack_ui.records.game.answers import Drill

_DRILLS = {
    Drill.STRATEGY: ("Strategy", "Play a few hands under Strategy"),
    Drill.INDEX: ("Index plays", "Choose “Index plays” under Strategy"),
    Drill.FLASH: ("Flash cards", "Count a run of Flash cards"),
    Drill.DECK_RUN: ("Deck run", "Count through a Deck run"),
    Drill.TRAY: ("Discard tray", "Judge a Discard tray"),
}
_BY_THE_DECK = (Drill.FLASH, Drill.DECK_RUN)


class Tile(QPushButton):
    """A drill's standing in two lines. A click shows its plots."""

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self._drill = drill
        self.figure, self.detail = label(role="figure"), label(role="caption")
        self.setProperty("role", "card")
        self.setCheckable(True)
        self.setFixedHeight(92)
        title = label(_DRILLS[drill][0], "strong")
        self.setLayout(column(title, self.figure, self.detail, spacing=0, margin=10))

    def show_progress(self, progress: Progress) -> None:
        figure, detail = "–", "Not tried yet"
        if progress.points:
            figure, detail = (
                f"{progress.points[-1].accuracy:.0%}",
                counted(progress.asked, "answer"),
            )
        if self._drill in _BY_THE_DECK and progress.best_seconds:
            detail += f", best {progress.best_seconds:.1f} s a deck"
        self.figure.setText(figure)
        self.detail.setText(detail)
        self.setAccessibleName(f"{_DRILLS[self._drill][0]}: {figure} right of late. {detail}.")


class ProgressPage(Page):
    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        super().__init__(sitting, logbook)
        self.progress: dict[Drill, Progress] = {}
        self._work = Task(self)
        self.tiles = {drill: Tile(drill) for drill in _DRILLS}
        choice = QButtonGroup(self)
        for tile in self.tiles.values():
            choice.addButton(tile)
        self.tiles[Drill.STRATEGY].setChecked(True)
        choice.buttonToggled.connect(lambda: self._show_drill())
        self.chart, self.indexes = ChartMastery(), IndexMastery()
        self._views = QStackedWidget()
        self._views.addWidget(self.chart)
        self._views.addWidget(self.indexes)
        self._mastery = panel(column(self._views, margin=14))
        self.accuracy = new_plot("Right answers", y_ticks=lambda share: f"{share:.0%}")
        self.speed = new_plot("Time taken", "Answers", y_ticks=lambda seconds: f"{seconds:g} s")
        self._titles = label(role="strong"), label(role="strong")
        self.empty = label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._plots = QStackedWidget()
        heading = label("No answers to plot", "heading")
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._plots.addWidget(holder(column(STRETCH, heading, self.empty, STRETCH)))
        plots = column(self._titles[0], (self.accuracy, 1), self._titles[1], (self.speed, 1))
        self._plots.addWidget(holder(plots))
        self.error = ErrorLabel()
        tiles = row(*((tile, 1) for tile in self.tiles.values()), spacing=12)
        below = row((self._mastery, 2), (panel(column(self._plots, margin=14)), 1), spacing=12)
        self.setLayout(column(tiles, self.error, (below, 1), spacing=12, margin=14))
        self.setAccessibleName("Progress")
        self._show_drill()

    def begin(self) -> None:
        logbook, rules = self.logbook, self.sitting.rules

        def read() -> tuple[dict[Drill, Progress], Mastery]:
            topics(rules, Hands.ALL)  # The chart is worked out here, not in the window's thread.
            return {drill: logbook.progress(drill) for drill in Drill}, logbook.mastery()

        self.progress = {}
        self.error.say()
        self._work.run(read, lambda found: self._show(*found), self._failed)

    def stop(self) -> None:
        self._work.cancel()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, REFUSALS):
            raise error
        self.error.say(str(error))

    def _show(self, progress: dict[Drill, Progress], mastery: Mastery) -> None:
        self.progress = progress
        for drill, tile in self.tiles.items():
            tile.show_progress(progress[drill])
        self.chart.show_mastery(mastery, self.sitting.rules)
        self.indexes.show_mastery(mastery, self.sitting.rules)
        self._show_drill()

    def _show_drill(self) -> None:
        drill = next((d for d, tile in self.tiles.items() if tile.isChecked()), Drill.STRATEGY)
        self._views.setCurrentWidget(self.indexes if drill is Drill.INDEX else self.chart)
        self._mastery.setVisible(drill in (Drill.STRATEGY, Drill.INDEX))
        progress = self.progress.get(drill)
        self._plots.setCurrentIndex(bool(progress and progress.points))
        self._plots.setVisible(progress is not None)
        if progress is None:
            return
        if not progress.points:
            self.empty.setText(
                f"{_DRILLS[drill][1]}, and your accuracy and speed are plotted here."
            )
        else:
            self._plot(drill, progress)

    def _plot(self, drill: Drill, progress: Progress) -> None:
        self._titles[0].setText(f"Accuracy over the last {progress.window:,}")
        self._titles[1].setText(f"Time for {'52 cards' if drill in _BY_THE_DECK else 'an answer'}")
        answers = [point.answers for point in progress.points]
        seconds = [point.seconds for point in progress.points]
        shares = [point.accuracy for point in progress.points]
        _draw(self.accuracy, answers, shares, theme.WIN, (min(0.5, *shares), 1))
        _draw(self.speed, answers, seconds, theme.GOLD, (0, max(1, *seconds)))
        self.accuracy.setAccessibleDescription(f"From {shares[0]:.0%} to {shares[-1]:.0%}.")
        self.speed.setAccessibleDescription(f"From {seconds[0]:.1f} to {seconds[-1]:.1f} seconds.")


def _draw(plot: Any, x: list[int], y: list[float], colour: str, span: tuple[float, float]) -> None:
    plot.clear()
    dots = {"symbol": "o", "symbolSize": 7, "symbolBrush": colour, "symbolPen": None}
    plot.plot(x, y, pen={"color": colour, "width": 2}, **(dots if len(x) <= 30 else {}))
    plot.getAxis("left").setWidth(44)
    plot.setXRange(0, max(5, x[-1]), padding=0.04)
    plot.setYRange(*span, padding=0.08)
