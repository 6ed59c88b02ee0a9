"""The player's counting system, beside a drill."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from blackjack import Rules
from blackjack.systems import CountingSystem
from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    clear_layout,
    column,
    label,
    row,
)
from blackjack_ui.play.coach.count_wording import tag_cells
from blackjack_ui.play.training.ramps import ramp_lines


class SystemPanel(QWidget):
    """Its name, a way to change it, and its tags or its ramp."""

    def __init__(self, change: Callable[[], object]) -> None:
        super().__init__()
        self.name = ElidedLabel(role="heading")
        self.change_button = button(gettext("Change…"), change, "small")
        self.change_button.setAccessibleName(gettext("Change the counting system"))
        self.change_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lines = column(spacing=3)
        self.setLayout(column(row((self.name, 1), self.change_button), self._lines, spacing=6))

    def show_tags(self, system: CountingSystem) -> None:
        cards: dict[str, list[str]] = {}
        for card, tag in tag_cells(system):
            cards.setdefault(tag, []).append(card)
        self._show(system, ((", ".join(same), tag) for tag, same in cards.items()))

    def show_ramp(self, system: CountingSystem, rules: Rules, ramp: Mapping[int, int]) -> None:
        self._show(system, ramp_lines(rules, ramp))

    def _show(self, system: CountingSystem, lines: Iterable[tuple[str, str]]) -> None:
        self.name.setText(system.name)
        clear_layout(self._lines)
        for name, value in lines:
            self._lines.addLayout(row(label(name), STRETCH, label(value, "strong")))
