"""What the strategy drill shows when it pauses: the right move, the reason and the cost."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.analysis import index_plays
from blackjack.translation import gettext
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.value_bars import ValueBars
from blackjack_ui.desktop.common.widgets import STRETCH, announce, clear_layout, column, label, row
from blackjack_ui.play.training.strategy import StrategyGrade, StrategyQuestion
from blackjack_ui.play.training.topics import ChartTopic, IndexTopic, play_name
from blackjack_ui.text.numbers import (
    format_count,
)


class CorrectionPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.right_move = label(role="advice", wrap=True)
        self.reason, self.cost = label(wrap=True), label(role="error", wrap=True)
        self._values, self.bars = label(role="caption", wrap=True), ValueBars()
        self.chart = ChartView(legend=False)
        self.chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self._indexes = column(spacing=1)
        words = (self.right_move, self.reason, self.cost, self._values, self.bars)
        self.setLayout(column(*words, (self.chart, 100), self._indexes, STRETCH, spacing=6))

    def show_grade(self, question: StrategyQuestion, grade: StrategyGrade) -> None:
        advice = grade.hint
        self.right_move.setText(advice.move.label)
        self.reason.setText(grade.reason)
        self.cost.setText(grade.cost)
        self.cost.setVisible(bool(grade.cost))
        self._values.setText(advice.values_caption)
        self.bars.show_values(advice.values_cents, advice.move)
        cell = question.topic.cell if isinstance(question.topic, ChartTopic) else None
        self.chart.setVisible(cell is not None)
        if cell:
            self.chart.show_chart(advice.chart, [cell.section], cell)
        self._show_indexes(question)
        right = gettext("{move} is right.").format(move=advice.move.label)
        announce(self, f"{right} {grade.reason} {grade.cost}")

    def _show_indexes(self, question: StrategyQuestion) -> None:
        """An index is easier to remember among those of the same move."""
        clear_layout(self._indexes)
        if not isinstance(topic := question.topic, IndexTopic):
            return
        heading = (
            gettext("From what true count")
            if question.system.by_true_count
            else gettext("From what running count")
        )
        self._indexes.addWidget(label(heading, "caption"))
        for play in index_plays(question.position.rules, question.system):
            if play.at_or_above is topic.play.at_or_above:
                role = "accent" if play == topic.play else "muted"
                name, index = (
                    label(play_name(play), role, wrap=True),
                    label(format_count(play.index), role),
                )
                self._indexes.addLayout(row((name, 1), index))
