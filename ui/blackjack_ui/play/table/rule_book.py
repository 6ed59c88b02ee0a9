"""Choosing the rules to play under, and keeping sets of them by name."""

from blackjack import Rules
from blackjack.money import CENTS
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.records.game import players
from blackjack_ui.records.game.players import Entry
from blackjack_ui.records.game.saved_rules import (
    BUILT_IN,
    delete_rules,
    name_of_rules,
    save_rules,
    saved_rules,
)


class RuleBook:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    @property
    def name(self) -> str:
        """Of the rules in force."""
        return self._store.state.live.rules_name

    def saved(self) -> dict[str, Rules]:
        with self._store.database.read() as session:
            return saved_rules(session)

    def all(self) -> dict[str, Rules]:
        return BUILT_IN | self.saved()

    def name_of(self, rules: Rules, preferred: str | None = None) -> str:
        with self._store.database.read() as session:
            return name_of_rules(session, rules, preferred)

    def save(self, name: str, rules: Rules, *, overwrite: bool = False) -> str:
        """Returns the name as it is stored."""
        with self._store.transaction(Change.RULES) as transaction:
            return save_rules(transaction.session, name, rules, overwrite=overwrite)

    def delete(self, name: str) -> None:
        with self._store.transaction(Change.RULES) as transaction:
            delete_rules(transaction.session, name)

    def use(self, rules: Rules, name: str | None = None) -> None:
        """Other rules take effect with a new shoe. Between rounds only."""
        name = self.name_of(rules, name)
        if (rules, name) == (self._store.view.rules, self.name):
            return
        with self._store.transaction() as transaction:
            transaction.state.live.rules_name = name
            if rules == self._store.view.rules:
                return
            transaction.table.change_rules(rules)
            # Someone who has yet to bet starts with the bank of the rules they first play under.
            for player in self._store.state.players.values():
                cents = rules.starting_bank * CENTS - player.balance_cents
                if cents and not players.has_played(transaction.session, player.id):
                    transaction.post(player.id, Entry.OPENING, cents)
            transaction.seat(transaction.state.live.player_ids)
