"""A sitting: all that a front end can do with an open account."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Self

from blackjack import Rules, Table, TableView
from blackjack_ui.play.accounts import Account
from blackjack_ui.play.badges.service import Badges
from blackjack_ui.play.history.evening import Evenings
from blackjack_ui.play.history.service import History
from blackjack_ui.play.lab.saved import SavedSetups
from blackjack_ui.play.match.service import Matches
from blackjack_ui.play.storage_status import StorageStatus
from blackjack_ui.play.table.bets import Bets
from blackjack_ui.play.table.chips import ChipBets
from blackjack_ui.play.table.coaching import Coach
from blackjack_ui.play.table.flow import TableFlow
from blackjack_ui.play.table.roster import Roster
from blackjack_ui.play.table.rule_book import RuleBook
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.play.training.drill_history import Training
from blackjack_ui.records.game.matches import StoredMatch
from blackjack_ui.records.game.preferences import Preferences, store_preferences
from blackjack_ui.records.storage.database import Database, guest_database


class Sitting:
    """Each part is a service. A change is stored whole, or it raises one of `REFUSALS`."""

    def __init__(self, database: Database, table: Table | None = None) -> None:
        """`table` is an empty one to start with, such as a seeded one, if none is stored."""
        self._store = store = TableStore(database, table)
        self.roster = Roster(store)
        self.rule_book = RuleBook(store)
        self.bets = Bets(store)
        self.chips = ChipBets(store, self.bets)
        self.table = TableFlow(store, self.bets)
        self.coach = Coach(store, self.table)
        self.history = History(store)
        self.evenings = Evenings(store)
        self.matches = Matches(store, self.history, self.roster)
        self.storage = StorageStatus(database)
        self.lab_setups = SavedSetups(database)
        self.badges = Badges(store)
        self.training = Training(database, self.roster, self.history, self.badges)

    @classmethod
    def for_account(cls, account: Account) -> Self:
        return cls(account.database)

    @property
    def view(self) -> TableView:
        return self._store.view

    @property
    def match(self) -> StoredMatch | None:
        """The one that the view and every service are about; `None` at the open table."""
        return self._store.state.match

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def preferences(self) -> Preferences:
        return self._store.state.preferences

    def subscribe(self, subscriber: Callable[[Change], object]) -> None:
        """Be told of each change, on the thread that made it, for as long as the sitting lasts."""
        self._store.subscribers.append(subscriber)

    def set_preferences(self, **changes: Any) -> None:
        with self._store.transaction(Change.OPTIONS) as transaction:
            transaction.state.preferences = replace(self.preferences, **changes)
            store_preferences(transaction.session, transaction.state.preferences)


@contextmanager
def open_sitting(account: Account | None, table: Table | None = None) -> Iterator[Sitting]:
    """Closes the account afterwards. With none, the records last only as long as the sitting."""
    with account or guest_database() as opened:
        yield Sitting(opened.database if isinstance(opened, Account) else opened, table)
