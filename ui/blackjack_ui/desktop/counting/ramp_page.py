"""The editor's page of bets."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from blackjack import CountingSystem, Rules
from blackjack.analysis import default_ramp
from blackjack.index_plays import LARGEST_COUNT
from blackjack.money import format_dollars
from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    button,
    clear_layout,
    column,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.counting.count_box import BetBox, CountBox
from blackjack_ui.desktop.counting.tags_page import Edit
from blackjack_ui.play.coach.count_wording import count_heading


class RampPage(QWidget):
    def __init__(self, rules: Rules, edit: Edit) -> None:
        super().__init__()
        self._rules, self._edit = rules, edit
        self.steps: list[tuple[CountBox, BetBox]] = []
        self._rows = column(spacing=6)
        self._in_order: list[QWidget] = []
        self.heading = label("", "heading")
        self.add_button = button(gettext("Add a step"), lambda: edit(self._with_another_step))
        self.standard_button = button(
            gettext("Use the standard ramp"), lambda: edit(partial(replace, ramp=())), "link"
        )
        note = gettext(
            "Each bet holds from its count up to the next; the first holds below its count too. "
            "At this table, bets are kept from {least} to {most}. The Lab can find the best ramp "
            "for a bankroll."
        ).format(least=format_dollars(rules.min_bet), most=format_dollars(rules.max_bet))
        self.kind = label("", "accent", wrap=True)
        buttons = row(self.add_button, self.standard_button, STRETCH)
        steps = column(self.heading, self._rows, buttons, STRETCH, margin=14)
        about = column(self.kind, label(note, "muted", wrap=True), STRETCH, margin=14)
        area = scrolled(column(WrappingRow((panel(steps), 3), (panel(about), 2), spacing=10)))
        self.setLayout(column(10, area, spacing=0))

    def show_system(self, system: CountingSystem) -> None:
        ramp = self._ramp(system)
        if len(ramp) != len(self.steps):
            clear_layout(self._rows)
            self._in_order.clear()
            self.steps = [self._add_row(place, alone=len(ramp) == 1) for place in range(len(ramp))]
            self._order_tabs()
        if sorted(self._typed()) != ramp:  # Rows keep their places while one is being changed.
            for (count_box, bet_box), (count, bet) in zip(self.steps, ramp, strict=True):
                count_box.show_count(count)
                with QSignalBlocker(bet_box):
                    bet_box.setValue(bet)
        self.heading.setText(count_heading(system))
        self.standard_button.setVisible(bool(system.ramp))
        self.kind.setText(
            gettext("This is your own ramp.")
            if system.ramp
            else gettext("This is the standard ramp: from one to eight times the minimum bet.")
        )

    def _ramp(self, system: CountingSystem) -> list[tuple[int, int]]:
        return sorted(system.ramp or default_ramp(self._rules, system).items())

    def _typed(self) -> list[tuple[int, int]]:
        return [(int(count.value()), bet.value()) for count, bet in self.steps]

    def _add_row(self, place: int, *, alone: bool) -> tuple[CountBox, BetBox]:
        number = place + 1
        count = CountBox(gettext("Count of step {number}").format(number=number), LARGEST_COUNT)
        bet = BetBox(gettext("Bet of step {number}").format(number=number), self._rules.min_bet)
        for box in (count, bet):
            box.valueChanged.connect(lambda: self._edit(partial(replace, ramp=self._typed())))
        remove = button(gettext("Remove"), lambda: self._remove(place), "link")
        remove.setAccessibleName(gettext("Remove step {number}").format(number=number))
        remove.setEnabled(not alone)
        captions = label(gettext("From count"), "muted"), label(gettext("Bet"), "muted")
        self._rows.addLayout(row(captions[0], (count, 1), 8, captions[1], (bet, 1), remove))
        self._in_order += [count, bet, remove]
        return count, bet

    def _order_tabs(self) -> None:
        """New rows would come last in the whole dialog."""
        for first, second in pairwise([self.standard_button, *self._in_order]):
            self.setTabOrder(first, second)

    def _remove(self, place: int) -> None:
        steps = self._typed()
        del steps[place]
        self._edit(partial(replace, ramp=steps))
        self.add_button.setFocus()

    def _with_another_step(self, system: CountingSystem) -> CountingSystem:
        ramp = self._ramp(system)
        count, bet = ramp[-1]
        return replace(system, ramp=(*ramp, (count + 1, bet + self._rules.min_bet)))
