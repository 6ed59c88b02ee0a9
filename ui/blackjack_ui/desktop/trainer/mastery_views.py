"""Mastery at a glance: beside the strategy drill, on the chart, and for each index play."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QProgressBar, QRadioButton, QWidget

from blackjack import Rules
from blackjack.analysis import index_caveat, strategy_chart
from blackjack.systems import CountingSystem
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import STRETCH, clear_layout, column, holder, label, row
from blackjack_ui.play.training.mastery import IN_A_ROW, Mastery
from blackjack_ui.play.training.topics import (
    ChartTopic,
    Hands,
    IndexTopic,
    Topic,
    play_name,
    topics,
)
from blackjack_ui.text.numbers import (
    format_count,
)

_MOST_LISTED = 7
_SIDES = {
    (True, False): translatable("from {index}"),
    (True, True): translatable("from {index}: weak"),
    (False, False): translatable("below {index}"),
    (False, True): translatable("below {index}: weak"),
}
"""By whether the index is reached, and whether that side is weak."""


class MasteryPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.mastered = QProgressBar()
        self.mastered.setAccessibleName(gettext("Mastered"))
        self._weak = column(spacing=4)
        heading = label(gettext("Coming back"), "heading")
        self.setLayout(column(self.mastered, 4, heading, self._weak, STRETCH))

    def show_mastery(self, mastery: Mastery, topics: Sequence[Topic]) -> None:
        self.mastered.setMaximum(max(1, len(topics)))
        self.mastered.setValue(done := len(mastery.mastered(topics)))
        text = gettext("{mastered} of {total} mastered")
        self.mastered.setFormat(text.format(mastered=done, total=len(topics)))
        clear_layout(self._weak)
        weak = mastery.weak(topics)
        for topic in weak[:_MOST_LISTED]:
            streak = gettext("{right} of {asked}").format(
                right=mastery[topic].streak, asked=IN_A_ROW
            )
            self._weak.addLayout(row((label(topic.label, wrap=True), 1), label(streak, "muted")))
        if more := len(weak[_MOST_LISTED:]):
            text = ngettext("and {count} more", "and {count} more", more)
            self._weak.addWidget(label(text.format(count=more), "muted"))
        how = gettext(
            "A hand that you miss, here or at the table, comes back often, "
            "until you get it right {count} times in a row."
        ).format(count=IN_A_ROW)
        said = how if weak else " ".join((gettext("Nothing yet."), how))
        self._weak.addWidget(label(said, "caption", wrap=True))


def _summary(mastery: Mastery, every: Sequence[Topic]) -> str:
    return gettext("{mastered} of {total} mastered, {weak} weak").format(
        mastered=len(mastery.mastered(every)), total=len(every), weak=len(mastery.weak(every))
    )


class ChartMastery(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Mastery, Rules] | None = None
        self.summary, self._key = label(role="heading"), label(role="caption", wrap=True)
        self.learned, self.weak = (
            QRadioButton(gettext("What I know")),
            QRadioButton(gettext("What I miss")),
        )
        self.learned.setChecked(True)
        self.learned.toggled.connect(self._shade)
        self.chart = ChartView(across=True)
        shading = holder(row(STRETCH, self.learned, self.weak, spacing=14))
        top = WrappingRow(self.summary, STRETCH, shading)
        self.setLayout(column(top, (self.chart, 1), self._key))

    def show_mastery(self, mastery: Mastery, rules: Rules) -> None:
        self._shown = mastery, rules
        self.summary.setText(_summary(mastery, topics(rules, Hands.ALL)))
        self._shade()

    def _shade(self) -> None:
        if self._shown is None:
            return
        mastery, rules = self._shown
        heat, tips, misses = {}, {}, self.weak.isChecked()
        for topic in topics(rules, Hands.ALL):
            stats = mastery[topic]
            if isinstance(topic, ChartTopic) and topic.cell and (stats.asked or stats.weak):
                known = min(stats.streak / IN_A_ROW, 1)
                heat[topic.cell] = (1 - known) * stats.weak if misses else known
                tips[topic.cell] = f"{topic.label}: {stats.words}."
        self.chart.show_heat(strategy_chart(rules), heat, tips, theme.LOSS if misses else theme.WIN)
        self._key.setText(
            gettext(
                "Missed in the drill or at the table, and not yet mastered. "
                "The bar is what is to go."
            )
            if misses
            else gettext(
                "{count} right in a row fill a cell’s bar. Hard 20 and any 21 are never asked."
            ).format(count=IN_A_ROW)
        )


class IndexMastery(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self._key = label(role="heading"), label(role="caption", wrap=True)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(2)
        self.setLayout(column(self.summary, (self._grid, 100), self._key, STRETCH))

    def show_mastery(self, mastery: Mastery, rules: Rules, system: CountingSystem) -> None:
        sides = [
            topic
            for topic in topics(rules, Hands.INDEX, None, system)
            if isinstance(topic, IndexTopic)
        ]
        self.summary.setText(_summary(mastery, sides) if sides else gettext("No index plays"))
        key = gettext("A play is mastered by {count} right in a row on each side of its index.")
        self._key.setText(index_caveat(rules, system) or key.format(count=IN_A_ROW))
        clear_layout(self._grid)
        for line in range(self._grid.rowCount()):
            self._grid.setRowStretch(line, 0)
        rows = (len(sides) // 2 + 1) // 2
        for number, topic in enumerate(sides):
            half, line = divmod(number // 2, rows)
            stats, bar = mastery[topic], QProgressBar()
            bar.setMinimumHeight(scaled(20))
            self._grid.setRowStretch(line, 1)
            bar.setMaximum(IN_A_ROW)
            bar.setValue(min(stats.streak, IN_A_ROW))
            side = gettext(_SIDES[topic.reached, stats.weak])
            bar.setFormat(side.format(index=format_count(topic.play.index)))
            bar.setAccessibleName(f"{topic.label}: {stats.words}")
            bar.setToolTip(bar.accessibleName())
            self._grid.addWidget(bar, line, 3 * half + 1 + topic.reached)
            if topic.reached:
                self._grid.addWidget(label(play_name(topic.play), wrap=True), line, 3 * half)
