"""Asking for the running count now and then, at the real table."""

import random

from blackjack import Phase
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_count

_ROUNDS_BETWEEN = (3, 7)


class CountQuizzer:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._asked = self._right = 0
        self._wait()

    def is_due(self) -> bool:
        """After a round, unless the shoe has just been shuffled: then the count is no question."""
        sitting, view = self._sitting, self._sitting.view
        if not sitting.preferences.count_quiz:
            self._wait()  # So that it does not ask the moment that it is switched on.
        counted = view.phase is Phase.SETTLED and view.shoe.left < view.shoe.total
        return counted and sitting.history.rounds_settled >= self._next

    def answer(self, count: int | None) -> tuple[bool, str]:
        """Whether the count was right, and what to say. `None` skips the question."""
        self._wait()
        actual = self._sitting.view.unseen.running_count
        told = f"running count is {format_count(actual)}."
        if count is None:
            return False, f"The {told}"
        self._asked += 1
        self._right += count == actual
        verdict = "Right" if count == actual else f"Not {format_count(count)}"
        return (
            count == actual,
            f"{verdict}: the {told} Right so far: {self._right} of {self._asked}.",
        )

    def _wait(self) -> None:
        self._next = self._sitting.history.rounds_settled + random.randint(*_ROUNDS_BETWEEN)
