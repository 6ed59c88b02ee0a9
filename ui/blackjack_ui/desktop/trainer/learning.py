"""Beside the strategy drill: how much is mastered, and what keeps coming back."""

from collections.abc import Sequence

from PySide6.QtWidgets import QProgressBar, QWidget

from blackjack_ui.desktop.common.widgets import STRETCH, clear_layout, column, label, row
from blackjack_ui.play.training.mastery import IN_A_ROW, Mastery
from blackjack_ui.play.training.topics import Topic

_MOST_LISTED = 7


class Learning(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.mastered = QProgressBar()
        self.mastered.setAccessibleName("Mastered")
        self.mastered.setFormat("%v of %m mastered")
        self._weak = column(spacing=4)
        heading = label("Coming back", "heading")
        self.setLayout(column(self.mastered, 4, heading, self._weak, STRETCH))

    def show_mastery(self, mastery: Mastery, topics: Sequence[Topic]) -> None:
        self.mastered.setMaximum(max(1, len(topics)))
        self.mastered.setValue(len(mastery.mastered(topics)))
        clear_layout(self._weak)
        weak = mastery.weak(topics)
        for topic in weak[:_MOST_LISTED]:
            streak = label(f"{mastery[topic].streak} of {IN_A_ROW}", "muted")
            self._weak.addLayout(row(label(topic.label), STRETCH, streak))
        if len(weak) > _MOST_LISTED:
            self._weak.addWidget(label(f"and {len(weak) - _MOST_LISTED} more", "muted"))
        how = (
            "A hand that you miss, here or at the table, comes back often, "
            f"until you get it right {IN_A_ROW} times in a row."
        )
        self._weak.addWidget(label(how if weak else f"Nothing yet. {how}", "caption", wrap=True))
