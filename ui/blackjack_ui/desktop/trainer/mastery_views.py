"""Mastery at a glance: on the chart, and for each index play."""

from PySide6.QtWidgets import QGridLayout, QProgressBar, QRadioButton, QWidget

from blackjack import Rules
from blackjack.analysis import index_caveat, strategy_chart
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.widgets import STRETCH, clear_layout, column, label, row
from blackjack_ui.play.training.mastery import IN_A_ROW, Mastery
from blackjack_ui.play.training.topics import ChartTopic, Hands, IndexTopic, play_name, topics
from blackjack_ui.text.numbers import format_count


def _summary(mastery: Mastery, rules: Rules, hands: Hands) -> str:
    every = topics(rules, hands)
    return (
        f"{len(mastery.mastered(every))} of {len(every)} mastered, {len(mastery.weak(every))} weak"
    )


class ChartMastery(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Mastery, Rules] | None = None
        self.summary, self._key = label(role="heading"), label(role="caption", wrap=True)
        self.learned, self.weak = QRadioButton("What I know"), QRadioButton("What I miss")
        self.learned.setChecked(True)
        self.learned.toggled.connect(self._shade)
        self.chart = ChartView(across=True)
        top = row(self.summary, STRETCH, self.learned, self.weak, spacing=14)
        self.setLayout(column(top, (self.chart, 1), self._key))

    def show_mastery(self, mastery: Mastery, rules: Rules) -> None:
        self._shown = mastery, rules
        self.summary.setText(_summary(mastery, rules, Hands.ALL))
        self._shade()

    def _shade(self) -> None:
        if self._shown is None:
            return
        mastery, rules = self._shown
        heat, tips, misses = {}, {}, self.weak.isChecked()
        for topic in topics(rules, Hands.ALL):
            standing = mastery[topic]
            if isinstance(topic, ChartTopic) and topic.cell and (standing.asked or standing.weak):
                known = min(standing.streak / IN_A_ROW, 1)
                heat[topic.cell] = (1 - known) * standing.weak if misses else known
                tips[topic.cell] = f"{topic.label}: {standing.words}."
        self.chart.show_heat(strategy_chart(rules), heat, tips, theme.LOSS if misses else theme.WIN)
        self._key.setText(
            "Missed in the drill or at the table, and not yet mastered. The bar is what is to go."
            if misses
            else f"{IN_A_ROW} right in a row fill a cell’s bar. Hard 20 and any 21 are never asked."
        )


class IndexMastery(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary, self._key = label(role="heading"), label(role="caption", wrap=True)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(2)
        self.setLayout(column(self.summary, (self._grid, 100), self._key, STRETCH))

    def show_mastery(self, mastery: Mastery, rules: Rules) -> None:
        sides = [topic for topic in topics(rules, Hands.INDEX) if isinstance(topic, IndexTopic)]
        self.summary.setText(_summary(mastery, rules, Hands.INDEX) if sides else "No index plays")
        key = f"A play is mastered by {IN_A_ROW} right in a row on each side of its index."
        self._key.setText(index_caveat(rules) or key)
        clear_layout(self._grid)
        for line in range(self._grid.rowCount()):
            self._grid.setRowStretch(line, 0)
        rows = (len(sides) // 2 + 1) // 2
        for number, topic in enumerate(sides):
            half, line = divmod(number // 2, rows)
            standing, bar = mastery[topic], QProgressBar()
            bar.setMinimumHeight(20)
            self._grid.setRowStretch(line, 1)
            bar.setMaximum(IN_A_ROW)
            bar.setValue(min(standing.streak, IN_A_ROW))
            side = f"{'from' if topic.reached else 'below'} {format_count(topic.play.index)}"
            bar.setFormat(f"{side}: weak" if standing.weak else side)
            bar.setAccessibleName(f"{topic.label}: {standing.words}")
            bar.setToolTip(bar.accessibleName())
            self._grid.addWidget(bar, line, 3 * half + 1 + topic.reached)
            if topic.reached:
                self._grid.addWidget(label(play_name(topic.play)), line, 3 * half)
