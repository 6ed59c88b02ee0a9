"""Asking for the running count now and then, at the real table."""

import random
from collections import Counter

from blackjack import Phase
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game.counting import store_quiz_answer
from blackjack_ui.records.game.players import Player
from blackjack_ui.text.numbers import format_count, format_number

_ROUNDS_BETWEEN = (3, 7)


class CountQuiz:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.can_ask = False
        """Set by a front end that has a place for the question, and is not showing the count."""
        self._turns = 0
        self._asked, self._right = Counter[int | None](), Counter[int | None]()
        self._wait()
        store.subscribers.append(self._wait_while_off)

    @property
    def is_due(self) -> bool:
        """After a round, unless the shoe has just been shuffled: then the count is no question."""
        view = self._store.view
        counted = view.phase is Phase.SETTLED and view.shoe.left < view.shoe.total
        return self.can_ask and counted and self._store.state.rounds_settled >= self._next

    @property
    def question(self) -> str:
        if (player := self._player) and len(self._store.state.counters) > 1:
            return gettext("{name}, what is the running count?").format(name=player.name)
        return gettext("What is the running count?")

    @property
    def tip(self) -> str:
        system = self._system
        if system.counts_like(HILO):
            return gettext("Add up every card since the shuffle: 2 to 6 are +1, tens and aces −1.")
        tip = gettext("Add up every card since the shuffle by {system}, starting at {count}.")
        start = system.starting_count(self._store.view.rules.decks)
        return tip.format(system=system.name, count=format_count(start))

    @property
    def _system(self) -> CountingSystem:
        return player.system if (player := self._player) else HILO

    @property
    def _player(self) -> Player | None:
        """Counters are asked in turn, each by their own system."""
        counters = self._store.state.counters
        return counters[self._turns % len(counters)] if counters else None

    def answer(self, count: float | None) -> tuple[bool, str]:
        """Whether the count was right, and what to say. `None` skips the question."""
        state, view, player = self._store.state, self._store.view, self._player
        who = player.id if player else None
        actual = self._system.running_count(view.unseen, view.rules.decks)
        if count is not None and player and self._store.database.writable:
            with self._store.database.write() as session:
                store_quiz_answer(session, player.id, state.rounds_settled, count == actual)
        self._turns += 1
        self._wait()
        if count is None:
            return False, gettext("The running count is {count}.").format(
                count=format_count(actual)
            )
        self._asked[who] += 1
        self._right[who] += count == actual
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
            right=format_number(self._right[who]),
            asked=format_number(self._asked[who]),
        )

    def _wait_while_off(self, _change: Change) -> None:
        if not self._store.state.preferences.count_quiz:
            self._wait()

    def _wait(self) -> None:
        self._next = self._store.state.rounds_settled + random.randint(*_ROUNDS_BETWEEN)
