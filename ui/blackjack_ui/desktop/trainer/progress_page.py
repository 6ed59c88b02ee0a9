"""A player's progress in each drill."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSizePolicy, QStackedWidget

from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import fix_height, follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    add_choice,
    column,
    holder,
    label,
    panel,
    plain_tip,
    row,
    scrolled,
)
from blackjack_ui.desktop.trainer.mastery_views import ChartMastery, IndexMastery
from blackjack_ui.desktop.trainer.page import TrainerPage
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Drill, DrillHistory, DrillProgress
from blackjack_ui.play.training.mastery import Mastery
from blackjack_ui.play.training.topics import Hands, topics
from blackjack_ui.text.numbers import (
    NOTHING,
    format_number,
    format_percent,
    format_short,
)

_NAMES = {
    Drill.STRATEGY: translatable("Strategy"),
    Drill.INDEX: translatable("Index plays"),
    Drill.FLASH: translatable("Flash cards"),
    Drill.DECK_RUN: translatable("Deck run"),
    Drill.TRAY: translatable("Discard tray"),
}
_HOW_TO_BEGIN = {
    Drill.STRATEGY: translatable(
        "Play a few hands under Strategy, and your accuracy and speed are plotted here."
    ),
    Drill.INDEX: translatable(
        "Choose “Index plays” under Strategy, and your accuracy and speed are plotted here."
    ),
    Drill.FLASH: translatable(
        "Count a run of Flash cards, and your accuracy and speed are plotted here."
    ),
    Drill.DECK_RUN: translatable(
        "Count through a Deck run, and your accuracy and speed are plotted here."
    ),
    Drill.TRAY: translatable("Judge a Discard tray, and your accuracy and speed are plotted here."),
}
_BY_THE_DECK = (Drill.FLASH, Drill.DECK_RUN)


class ProgressTile(QPushButton):
    """A drill's progress in two lines. A click shows its plots."""

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self._drill = drill
        self.figure, self.detail = label(role="figure"), ElidedLabel(role="caption")
        self.setProperty("role", "card")
        fix_height(self, 92)
        title = ElidedLabel(gettext(_NAMES[drill]), "strong")
        self.setLayout(column(title, self.figure, self.detail, spacing=0, margin=10))

    def show_progress(self, progress: DrillProgress) -> None:
        figure, detail, asked = NOTHING, gettext("Not tried yet"), progress.asked
        if progress.points:
            figure, best = format_percent(progress.points[-1].accuracy), progress.best_seconds or 0
            detail = (
                ngettext(
                    "{count} answer, best {seconds} s a deck",
                    "{count} answers, best {seconds} s a deck",
                    asked,
                )
                if best and self._drill in _BY_THE_DECK
                else ngettext("{count} answer", "{count} answers", asked)
            ).format(count=format_number(asked), seconds=format_number(best, 1))
        self.figure.setText(figure)
        self.detail.setText(detail)
        self.setToolTip(plain_tip(detail))
        text, name = (
            gettext("{drill}: {share} right of late. {detail}."),
            gettext(_NAMES[self._drill]),
        )
        tried = text.format(drill=name, share=figure, detail=detail)
        self.setAccessibleName(tried if progress.points else f"{name}: {detail}")


class ProgressPage(TrainerPage):
    title = translatable("Progress")

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self.progress: dict[Drill, DrillProgress] = {}
        self._work = Task(self)
        self.tiles = {drill: ProgressTile(drill) for drill in Drill}
        choice = QButtonGroup(self)
        for tile in self.tiles.values():
            add_choice(choice, tile)
        self.tiles[Drill.STRATEGY].setChecked(True)
        choice.buttonToggled.connect(lambda: self._show_drill())
        self.chart, self.indexes = ChartMastery(), IndexMastery()
        self._views = QStackedWidget()
        self._views.addWidget(self.chart)
        self._views.addWidget(self.indexes)
        self._mastery = panel(column(self._views, margin=14))
        self.accuracy = new_plot(gettext("Right answers"), y_ticks=format_percent)
        self.speed = new_plot(gettext("Time taken"), gettext("Answers"), y_ticks=_seconds_tick)
        for plot in (self.accuracy, self.speed):  # Their hints would make the page scroll.
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._titles = label(role="strong", wrap=True), label(role="strong", wrap=True)
        self.empty = label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._plots = QStackedWidget()
        heading = label(gettext("No answers to plot"), "heading", wrap=True)
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._plots.addWidget(holder(column(STRETCH, heading, self.empty, STRETCH)))
        plots = column(self._titles[0], (self.accuracy, 1), self._titles[1], (self.speed, 1))
        self._plots.addWidget(holder(plots))
        follow_text_size(self, lambda: self._plots.setMinimumSize(scaled(260), scaled(280)))
        self.error = ErrorLabel()
        tiles = row(*((tile, 1) for tile in self.tiles.values()), spacing=12)
        below = WrappingRow(
            (self._mastery, 2), (panel(column(self._plots, margin=14)), 1), spacing=12
        )
        area = scrolled(
            column(tiles, self.error, (below, 1), spacing=12, margin=14), gettext(self.title)
        )
        self.setLayout(column(area))
        self._show_drill()

    def begin(self) -> None:
        drill_history, rules = self.drill_history, self.sitting.rules

        def read() -> tuple[dict[Drill, DrillProgress], Mastery]:
            for hands in (Hands.ALL, Hands.INDEX):  # Worked out here, not in the window's thread.
                topics(rules, hands, None, drill_history.player.system)
            return {
                drill: drill_history.progress(drill) for drill in Drill
            }, drill_history.mastery()

        self.progress = {}
        self.error.say()
        self._work.run(read, lambda found: self._show(*found))

    def stop(self) -> None:
        self._work.cancel()

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def _show(self, progress: dict[Drill, DrillProgress], mastery: Mastery) -> None:
        self.progress = progress
        for drill, tile in self.tiles.items():
            tile.show_progress(progress[drill])
        self.chart.show_mastery(mastery, self.sitting.rules)
        self.indexes.show_mastery(mastery, self.sitting.rules, self.drill_history.player.system)
        self._show_drill()

    def _show_drill(self) -> None:
        drill = next((d for d, tile in self.tiles.items() if tile.isChecked()), Drill.STRATEGY)
        self._views.setCurrentWidget(self.indexes if drill is Drill.INDEX else self.chart)
        self._mastery.setVisible(drill in (Drill.STRATEGY, Drill.INDEX))
        progress = self.progress.get(drill)
        self._plots.setCurrentIndex(bool(progress and progress.points))
        self._plots.setVisible(progress is not None)
        self.empty.setText(gettext(_HOW_TO_BEGIN[drill]))
        if progress and progress.points:
            self._plot(drill, progress)

    def _plot(self, drill: Drill, progress: DrillProgress) -> None:
        text = ngettext(
            "Accuracy over the last {count}", "Accuracy over the last {count}", progress.window
        )
        self._titles[0].setText(text.format(count=format_number(progress.window)))
        self._titles[1].setText(
            gettext("Time for 52 cards") if drill in _BY_THE_DECK else gettext("Time for an answer")
        )
        answers = [point.answers for point in progress.points]
        seconds = [point.seconds for point in progress.points]
        shares = [point.accuracy for point in progress.points]
        _draw(self.accuracy, answers, shares, theme.WIN, (min(0.5, *shares), 1))
        _draw(self.speed, answers, seconds, theme.GOLD, (0, max(1, *seconds)))
        first, last = format_percent(shares[0]), format_percent(shares[-1])
        self.accuracy.setAccessibleDescription(
            gettext("From {first} to {last}.").format(first=first, last=last)
        )
        first, last = format_number(seconds[0], 1), format_number(seconds[-1], 1)
        self.speed.setAccessibleDescription(
            gettext("From {first} to {last} seconds.").format(first=first, last=last)
        )


def _seconds_tick(seconds: float) -> str:
    return gettext("{seconds} s").format(seconds=format_short(seconds))


def _draw(plot: Any, x: list[int], y: list[float], colour: str, span: tuple[float, float]) -> None:
    plot.clear()
    dots = {"symbol": "o", "symbolSize": 7, "symbolBrush": colour, "symbolPen": None}
    plot.plot(x, y, pen={"color": colour, "width": 2}, **(dots if len(x) <= 30 else {}))
    plot.getAxis("left").setWidth(scaled(44))
    plot.setXRange(0, max(5, x[-1]), padding=0.04)
    plot.setYRange(*span, padding=0.08)
