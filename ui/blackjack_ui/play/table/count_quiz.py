"""Asking for the running count now and then, at the real table."""

import random

from blackjack import Phase
from blackjack.translation import gettext
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.counting import store_quiz_answer
from blackjack_ui.text.numbers import format_count, format_number

_ROUNDS_BETWEEN = (3, 7)


class CountQuiz:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.can_ask = False
        """Set by a front end that has a place for the question, and is not showing the count."""
        self._asked = self._right = 0
        self._wait()
        store.subscribers.append(self._wait_while_off)

    @property
    def is_due(self) -> bool:
        """After a round, unless the shoe has just been shuffled: then the count is no question."""
        view = self._store.view
        counted = view.phase is Phase.SETTLED and view.shoe.left < view.shoe.total
        return self.can_ask and counted and self._store.state.rounds_settled >= self._next

    def answer(self, count: float | None) -> tuple[bool, str]:
        """Whether the count was right, and what to say. `None` skips the question."""
        state, view = self._store.state, self._store.view
        actual = state.system.running_count(view.unseen, view.rules.decks)
        if count is not None and (counter := state.counter) and self._store.database.writable:
            with self._store.database.write() as session:
                store_quiz_answer(session, counter.id, state.rounds_settled, count == actual)
        self._wait()
        if count is None:
            return False, gettext("The running count is {count}.").format(
                count=format_count(actual)
            )
        self._asked += 1
        self._right += count == actual
        sentence = (
            gettext("Right: the running count is {count}. Right so far: {right} of {asked}.")
            if count == actual
            else gettext(
                "Not {answer}: the running count is {count}. Right so far: {right} of {asked}."
            )
        )
        return count == actual, sentence.format(
            answer=format_count(count),
            count=format_count(actual),
            right=format_number(self._right),
            asked=format_number(self._asked),
        )

    def _wait_while_off(self, _change: Change) -> None:
        if not self._store.state.preferences.count_quiz:
            self._wait()

    def _wait(self) -> None:
        self._next = self._store.state.rounds_settled + random.randint(*_ROUNDS_BETWEEN)
