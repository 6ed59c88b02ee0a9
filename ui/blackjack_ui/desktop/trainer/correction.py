"""What the strategy drill shows when it pauses: the right move, the reason and the cost."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.analysis import index_plays, strategy_chart
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.value_bars import ValueBars
from blackjack_ui.desktop.common.widgets import STRETCH, announce, clear_layout, column, label, row
from blackjack_ui.play.training.strategy import Judgement, Question
from blackjack_ui.play.training.topics import ChartTopic, IndexTopic, play_name
from blackjack_ui.text.numbers import format_count


class Correction(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.right_move = label(role="advice")
        self.reason, self.cost = label(wrap=True), label(role="error", wrap=True)
        self._values, self.bars = label(role="caption", wrap=True), ValueBars()
        self.chart = ChartView(legend=False)
        self.chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self._indexes = column(spacing=1)
        words = (self.right_move, self.reason, self.cost, self._values, self.bars)
        self.setLayout(column(*words, (self.chart, 100), self._indexes, STRETCH, spacing=6))

    def show_judgement(self, question: Question, judgement: Judgement) -> None:
        advice = judgement.hint
        self.right_move.setText(advice.move.label)
        self.reason.setText(judgement.reason)
        self.cost.setText(judgement.cost)
        self.cost.setVisible(bool(judgement.cost))
        self._values.setText(f"The average result{advice.proviso}")
        self.bars.show_values(advice.values_cents, advice.move)
        cell = question.topic.cell if isinstance(question.topic, ChartTopic) else None
        self.chart.setVisible(cell is not None)
        if cell:
            self.chart.show_chart(strategy_chart(question.position.rules), [cell.section], cell)
        self._show_indexes(question)
        announce(self, f"{advice.move.label} is right. {judgement.reason} {judgement.cost}")

    def _show_indexes(self, question: Question) -> None:
        """An index is easier to remember among those of the same move."""
        clear_layout(self._indexes)
        if not isinstance(topic := question.topic, IndexTopic):
            return
        self._indexes.addWidget(label("From what true count", "caption"))
        for play in index_plays(question.position.rules):
            if play.at_or_above is topic.play.at_or_above:
                role = "accent" if play == topic.play else "muted"
                name, index = label(play_name(play), role), label(format_count(play.index), role)
                self._indexes.addLayout(row(name, STRETCH, index))
