"""Adding, changing and seating players."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from blackjack import IllegalMove
from blackjack.money import CENTS
from blackjack.translation import gettext
from blackjack_ui.play.table.characters import computer_names
from blackjack_ui.play.table.store import TableStore
from blackjack_ui.play.table.transaction import Transaction
from blackjack_ui.records.game import players
from blackjack_ui.records.game.players import Computer, Entry, Player
from blackjack_ui.records.names import clean_name, name_key


class Roster:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone, oldest first: the retired and the computer's too."""
        return tuple(self._store.state.players.values())

    @property
    def people(self) -> tuple[Player, ...]:
        """The players who are neither retired nor the computer's."""
        return tuple(p for p in self.players if not p.retired and not p.computer)

    @property
    def seated(self) -> tuple[Player, ...]:
        """Who is in each seat of the view."""
        return self._store.state.seated

    @property
    def places(self) -> tuple[int, ...]:
        """The place of each seat of the view."""
        return tuple(self.span)

    @property
    def span(self) -> range:
        """The places to draw."""
        return range(len(self.seated))

    def player(self, player_id: int) -> Player:
        return self._store.state.players[player_id]

    def find(self, name: str) -> Player | None:
        return next((p for p in self.players if name_key(p.name) == name_key(name)), None)

    def find_person(self, name: str) -> Player | None:
        """Who would sit down under this name; `None` if they would be new."""
        player = self.find(name)
        if player and (player.computer or player.retired):
            refusal = (
                gettext("{name} is a computer player's name.")
                if player.computer
                else gettext("{name} is retired, and can come back in the desktop game.")
            )
            raise IllegalMove(refusal.format(name=player.name))
        return player

    def add(self, name: str, computer: Computer | None = None) -> Player:
        with self._store.transaction() as transaction:
            added = _add(transaction, name, computer)
        return self.player(added.id)

    def update(self, player_id: int, **changes: Any) -> None:
        """Change a player's `level`, `coach_mode`, `ramp` or `sitting_out`."""
        with self._store.transaction() as transaction:
            transaction.update(replace(self.player(player_id), **changes))

    def rename(self, player_id: int, name: str) -> None:
        name, seats = clean_name(name), self._store.state.live.player_ids
        with self._store.transaction() as transaction:
            transaction.update(replace(self.player(player_id), name=name))
            if player_id in seats:
                transaction.table.rename(seats.index(player_id), name)

    def retire(self, player_id: int, retired: bool = True) -> None:
        """A retired player leaves the table and keeps their records, and can be brought back."""
        with self._store.transaction() as transaction:
            if retired and player_id in self._store.state.live.player_ids:
                _reseat(transaction, self._seats_without(player_id))
            transaction.update(replace(self.player(player_id), retired=retired))

    def seat(self, player_ids: Sequence[int]) -> None:
        """Say who sits where, from the left. Between rounds only."""
        if tuple(player_ids) != self._store.state.live.player_ids:
            with self._store.transaction() as transaction:
                _reseat(transaction, player_ids)

    def join(self, player_id: int) -> None:
        self.seat([*self._store.state.live.player_ids, player_id])

    def join_by_name(self, name: str) -> Player:
        """Seat a person, who is added if they are new. A refusal leaves no new player behind."""
        with self._store.transaction() as transaction:
            player = self.find_person(name) or _add(transaction, name, None)
            _reseat(transaction, [*transaction.state.live.player_ids, player.id])
        return self.player(player.id)

    def is_last_person(self, player_id: int) -> bool:
        """If they leave, the table is empty."""
        return not self._seats_without(player_id)

    def leave(self, player_id: int) -> None:
        self.seat(self._seats_without(player_id))

    def computer(self, style: Computer, apart_from: Collection[int] = ()) -> Player:
        """A computer player from before if one is free, otherwise a new one. It is not seated."""
        with self._store.transaction() as transaction:
            player = self._computer(transaction, style, apart_from)
        return self.player(player.id)

    def join_computer(self, style: Computer) -> Player:
        seats = self._store.state.live.player_ids
        with self._store.transaction() as transaction:
            player = self._computer(transaction, style, seats)
            _reseat(transaction, [*seats, player.id])
        return self.player(player.id)

    def _computer(
        self, transaction: Transaction, style: Computer, apart_from: Collection[int]
    ) -> Player:
        for player in self.players:
            if player.computer is style and not player.retired and player.id not in apart_from:
                return player
        name = next(name for name in computer_names(style) if not self.find(name))
        return _add(transaction, name, style)

    def _seats_without(self, player_id: int) -> list[int]:
        """The computer does not play on by itself when the last person leaves."""
        rest = [player for player in self.seated if player.id != player_id]
        return [] if all(player.computer for player in rest) else [player.id for player in rest]


def _add(transaction: Transaction, name: str, computer: Computer | None) -> Player:
    player = players.add_player(transaction.session, name, computer)
    transaction.state.players[player.id] = player
    transaction.post(player.id, Entry.OPENING, transaction.table.rules.starting_bank * CENTS)
    return player


def _reseat(transaction: Transaction, player_ids: Sequence[int]) -> None:
    chosen = [transaction.state.players[player_id] for player_id in player_ids]
    for index, player in enumerate(chosen):
        if player.retired:
            raise IllegalMove(gettext("{name} is retired.").format(name=player.name))
        if player in chosen[:index]:
            raise IllegalMove(gettext("{name} already has a seat.").format(name=player.name))
    if chosen and all(player.computer for player in chosen):
        raise IllegalMove(gettext("At least one seat must be a person's."))
    for player in chosen:
        if player.id not in transaction.state.live.player_ids:
            transaction.update(replace(player, sitting_out=False))
    transaction.seat(player_ids)
