"""Adding, changing and seating players: the part of a sitting that is not a round."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import Any

from blackjack import IllegalMove, Rules, Table, TableView
from blackjack.money import CENTS
from blackjack_ui.play.books import Books, State
from blackjack_ui.play.computer import COMPUTER_NAMES
from blackjack_ui.records import players
from blackjack_ui.records.database import Database
from blackjack_ui.records.live_table import LiveTable, load_table, store_table
from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.players import Computer, Entry, Player
from blackjack_ui.records.rounds import last_round_number
from blackjack_ui.records.rule_book import RuleBook


class Roster:
    """An account's players and its table. A change is committed whole, or it raises one of
    `REFUSALS` and neither the file nor this object has changed."""

    def __init__(self, database: Database, table: Table | None = None) -> None:
        """`table` is an empty one to start with, such as a seeded one, if none is stored."""
        self.database = database
        self.rule_book = RuleBook(database)
        with database.read() as session:
            live = load_table(session)
            known = {player.id: player for player in players.all_players(session)}
            settled = last_round_number(session)
        if live is None:
            table = table or Table(players=())
            live = LiveTable(table, self.rule_book.name_of(table.rules), ())
        self._state = State(live, known, settled)
        self._view = live.table.view

    @contextmanager
    def _books(self) -> Iterator[Books]:
        with self.database.write() as session:
            books = Books(session, self._state.copy())
            yield books
            store_table(session, books.state.live)
        self._state, self._view = books.state, books.table.view

    @property
    def view(self) -> TableView:
        return self._view

    @property
    def rules(self) -> Rules:
        return self._view.rules

    @property
    def rules_name(self) -> str:
        return self._state.live.rules_name

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone, oldest first: the retired and the computer's too."""
        return tuple(self._state.players.values())

    @property
    def people(self) -> tuple[Player, ...]:
        """The players who are neither retired nor the computer's."""
        return tuple(p for p in self.players if not p.retired and not p.computer)

    @property
    def seated(self) -> tuple[Player, ...]:
        """Who is in each seat of the view."""
        return self._state.seated

    def player(self, player_id: int) -> Player:
        return self._state.players[player_id]

    def find_player(self, name: str) -> Player | None:
        return next((p for p in self.players if name_key(p.name) == name_key(name)), None)

    def add_player(self, name: str, computer: Computer | None = None) -> Player:
        with self._books() as books:
            added = _add(books, name, computer)
        return self.player(added.id)

    def update_player(self, player_id: int, **changes: Any) -> None:
        """Change a player's `level`, `coach_mode`, `ramp` or `sitting_out`."""
        with self._books() as books:
            books.update(replace(self.player(player_id), **changes))

    def rename_player(self, player_id: int, name: str) -> None:
        name, seats = clean_name(name), self._state.live.player_ids
        with self._books() as books:
            books.update(replace(self.player(player_id), name=name))
            if player_id in seats:
                books.table.rename(seats.index(player_id), name)

    def retire_player(self, player_id: int, retired: bool = True) -> None:
        """A retired player leaves the table and keeps their records, and can be brought back."""
        with self._books() as books:
            if retired and player_id in self._state.live.player_ids:
                _reseat(books, self._seats_without(player_id))
            books.update(replace(self.player(player_id), retired=retired))

    def seat(self, player_ids: Sequence[int]) -> None:
        """Say who sits where, from the left. Between rounds only."""
        if tuple(player_ids) != self._state.live.player_ids:
            with self._books() as books:
                _reseat(books, player_ids)

    def join(self, player_id: int) -> None:
        self.seat([*self._state.live.player_ids, player_id])

    def leave(self, player_id: int) -> None:
        self.seat(self._seats_without(player_id))

    def join_computer(self, style: Computer) -> Player:
        """Seat a computer player: one from before if it is free, otherwise a new one."""
        seats = self._state.live.player_ids
        free = (p for p in self.players if p.computer is style and not p.retired)
        names = (f"{COMPUTER_NAMES[style]} {n}".removesuffix(" 1") for n in count(1))
        with self._books() as books:
            player = next((p for p in free if p.id not in seats), None) or _add(
                books, next(name for name in names if not self.find_player(name)), style
            )
            _reseat(books, [*seats, player.id])
        return self.player(player.id)

    def change_rules(self, rules: Rules, name: str | None = None) -> None:
        """Other rules take effect with a new shoe. Between rounds only."""
        name = self.rule_book.name_of(rules, name)
        if (rules, name) == (self.rules, self.rules_name):
            return
        with self._books() as books:
            books.state.live.rules_name = name
            if rules == self.rules:
                return
            books.table.change_rules(rules)
            # Someone who has yet to bet starts with the bank of the rules they first play under.
            for player in self.players:
                cents = rules.starting_bank * CENTS - player.balance_cents
                if cents and not players.has_played(books.session, player.id):
                    books.post(player.id, Entry.OPENING, cents)
            books.seat(books.state.live.player_ids)

    def _seats_without(self, player_id: int) -> list[int]:
        """The computer does not play on by itself when the last person leaves."""
        rest = [player for player in self.seated if player.id != player_id]
        return [] if all(player.computer for player in rest) else [player.id for player in rest]


def _add(books: Books, name: str, computer: Computer | None) -> Player:
    player = players.add_player(books.session, name, computer)
    books.state.players[player.id] = player
    books.post(player.id, Entry.OPENING, books.table.rules.starting_bank * CENTS)
    return player


def _reseat(books: Books, player_ids: Sequence[int]) -> None:
    chosen = [books.state.players[player_id] for player_id in player_ids]
    for index, player in enumerate(chosen):
        if player.retired:
            raise IllegalMove(f"{player.name} is retired.")
        if player in chosen[:index]:
            raise IllegalMove(f"{player.name} already has a seat.")
    if chosen and all(player.computer for player in chosen):
        raise IllegalMove("At least one seat must be a person's.")
    for player in chosen:
        if player.id not in books.state.live.player_ids:
            books.update(replace(player, sitting_out=False))
    books.seat(player_ids)
