"""The table and its players as they are stored, and the one way to change them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Flag, auto

from blackjack import Table
from blackjack_ui.play.table.first_play import UndoRemarks
from blackjack_ui.play.table.transaction import TableState, Transaction
from blackjack_ui.records.game.live_table import LiveTable, load_table, store_table
from blackjack_ui.records.game.matches import StoredMatch, store_match
from blackjack_ui.records.game.players import all_players
from blackjack_ui.records.game.preferences import load_preferences
from blackjack_ui.records.game.rounds import last_round_number
from blackjack_ui.records.game.saved_rules import name_of_rules
from blackjack_ui.records.storage.database import Database


class Change(Flag):
    """What is different, as a subscriber is told once it is on disk."""

    PLAYERS = auto()
    """Who there is, or a name, a balance, a bet or a setting of theirs."""
    SEATS = auto()
    RULES = auto()
    """Those in force, or the saved sets."""
    CARDS = auto()
    """Steps were played or undone. Whoever asked for them is given them to show."""
    OPTIONS = auto()
    """The preferences, the stop card, or whether undo is allowed."""
    MATCH = auto()
    """One was begun, left, taken up again or abandoned."""


class TableStore:
    """A change is committed whole, or it raises one of `REFUSALS` and neither the file nor this
    object has changed."""

    def __init__(self, database: Database, table: Table | None = None) -> None:
        """`table` is an empty one to start with, such as a seeded one, if none is stored."""
        self.database = database
        self.remarks = UndoRemarks()
        self.subscribers: list[Callable[[Change], object]] = []
        self.recorders: list[Callable[[Transaction], None]] = []
        """Each adds what it keeps of a change, before that is committed."""
        with database.read() as session:
            live = load_table(session)
            if live is None:
                table = table or Table(players=())
                live = LiveTable(table, name_of_rules(session, table.rules), ())
            players = {player.id: player for player in all_players(session)}
            self.state = TableState(
                live, players, last_round_number(session), load_preferences(session)
            )
        self.view = live.table.view
        self._left_open = live

    @property
    def open_table(self) -> LiveTable:
        return self._left_open if self.state.match else self.state.live

    def sit_at_match(self, match: StoredMatch, table: Table) -> None:
        """From now on every service is about this table. The open one waits as it is."""
        self._left_open = self.open_table
        rules_name = "Challenge" if match.challenge else "Match"
        self._sit_at(LiveTable(table, rules_name, match.player_ids), match)

    def sit_at_open_table(self) -> None:
        if self.state.match:
            self._sit_at(self._left_open, None)

    def _sit_at(self, live: LiveTable, match: StoredMatch | None) -> None:
        for seat, player_id in enumerate(live.player_ids):  # One may have been renamed meanwhile.
            live.table.rename(seat, self.state.players[player_id].name)
        self.state, self.view = replace(self.state, live=live, match=match), live.table.view
        self.notify(Change.MATCH | Change.PLAYERS | Change.SEATS | Change.RULES | Change.OPTIONS)

    @contextmanager
    def transaction(self, change: Change = Change(0)) -> Iterator[Transaction]:  # noqa: B008
        """`change` names what a comparison of the two states would not show."""
        before = self.state
        with self.database.write() as session:
            transaction = Transaction(session, before.copy())
            yield transaction
            for record in self.recorders:
                record(transaction)
            if match := transaction.state.match:
                store_match(session, match, transaction.table)
            else:
                store_table(session, transaction.state.live)
        self.state, self.view = transaction.state, transaction.table.view
        live = self.state.live
        self.remarks.note(
            None if before.live.first_play else live.first_play,
            transaction.discards if live.table.rules == before.live.table.rules else None,
        )
        self.notify(change | _difference(before, transaction))

    def notify(self, change: Change) -> None:
        if change:
            for subscriber in tuple(self.subscribers):
                subscriber(change)


def _difference(before: TableState, transaction: Transaction) -> Change:
    after = transaction.state
    old, new = before.live, after.live
    differs = {
        Change.PLAYERS: (before.players, before.match) != (after.players, after.match),
        Change.SEATS: old.player_ids != new.player_ids,
        Change.RULES: (old.table.rules, old.rules_name) != (new.table.rules, new.rules_name),
        Change.CARDS: bool(transaction.steps),
    }
    return Change(sum(change.value for change, found in differs.items() if found))
