"""Choosing the rules to play under, and keeping sets of them by name."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from sqlalchemy.orm import Session

from blackjack import Rules
from blackjack.money import CENTS
from blackjack.translation import gettext
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game import players
from blackjack_ui.records.game.players import Entry
from blackjack_ui.records.game.saved_rules import (
    BUILT_IN,
    UNNAMED,
    delete_rules,
    name_of_rules,
    named_rules,
    save_rules,
    saved_rules,
)
from blackjack_ui.records.names import name_key

__all__ = ["BUILT_IN", "UNNAMED", "RuleBook"]


class RuleBook:
    """Names here are as they are stored. `text.rules.shown_name` gives the one to show."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._discarded: Rules | None = None

    @property
    def name(self) -> str:
        """Of the rules in force."""
        return self._store.state.live.rules_name

    def saved(self) -> dict[str, Rules]:
        with self._store.database.read() as session:
            return saved_rules(session)

    def all(self) -> dict[str, Rules]:
        with self._store.database.read() as session:
            return named_rules(session)

    def name_of(self, rules: Rules, preferred: str | None = None) -> str:
        with self._store.database.read() as session:
            return name_of_rules(session, rules, preferred)

    def save(self, name: str, rules: Rules, *, overwrite: bool = False) -> str:
        """Returns the name as it is stored."""
        with self._changing_sets() as session:
            return save_rules(session, name, rules, overwrite=overwrite)

    def delete(self, name: str) -> None:
        with self._changing_sets() as session:
            delete_rules(session, name)

    def use(self, rules: Rules, name: str | None = None) -> str | None:
        """Other rules take effect with a new shoe. Between rounds only.

        Rules with no name would be lost, so they are saved: returns the name they were given.
        """
        name, earlier, kept = self.name_of(rules, name), self._store.view.rules, None
        if (rules, name) == (earlier, self.name):
            return None
        with self._store.transaction() as transaction:
            session = transaction.session
            transaction.state.live.rules_name = name
            if rules == earlier:
                return None
            transaction.end_round()
            transaction.table.change_rules(rules)
            if name_of_rules(session, earlier) == UNNAMED and earlier != self._discarded:
                kept = save_rules(session, _free_name(session), earlier)
            # Someone who has yet to bet starts with the bank of the rules they first play under.
            for player in self._store.state.players.values():
                cents = rules.starting_bank * CENTS - player.balance_cents
                if cents and not players.has_played(session, player.id):
                    transaction.post(player.id, Entry.OPENING, cents)
            transaction.seat(transaction.state.live.player_ids)
        self._discarded = None
        return kept

    @contextmanager
    def _changing_sets(self) -> Iterator[Session]:
        """The rules in force may gain a name by it, or lose theirs on purpose."""
        before, rules = self.name, self._store.view.rules
        with self._store.transaction(Change.RULES) as transaction:
            yield transaction.session
            transaction.state.live.rules_name = name_of_rules(transaction.session, rules, before)
        if self.name == UNNAMED != before:
            self._discarded = rules


def _free_name(session: Session) -> str:
    taken = {*map(name_key, saved_rules(session))}
    name, numbers = gettext("Earlier rules"), count(2)
    while name_key(name) in taken:
        name = gettext("Earlier rules {number}").format(number=next(numbers))
    return name
