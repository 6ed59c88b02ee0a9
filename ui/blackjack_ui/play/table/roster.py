"""Adding, changing and seating players."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from blackjack import IllegalMove
from blackjack.money import CENTS
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext
from blackjack_ui.play.table.characters import STYLE_NAMES, computer_names, new_look
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.play.table.transaction import Transaction
from blackjack_ui.records.game import players
from blackjack_ui.records.game.players import Computer, Entry, Player
from blackjack_ui.records.names import clean_name, name_key

Seating = Mapping[int, int]
"""The id of the player in each place that is taken."""


class Roster:
    """The table has six places. A view's seats are those that are taken, from the left."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._left_empty: set[int] = set()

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
        places = tuple(player.place for player in self.seated)
        in_order = all(left < right for left, right in pairwise((-1, *places, MAX_SEATS)))
        return places if in_order and not self._store.state.match else tuple(range(len(places)))

    @property
    def span(self) -> range:
        """The places to draw. One that is left empty stays, so that nobody shifts."""
        kept = self._left_empty if self.seated and not self._store.state.match else ()
        drawn = {*self.places, *kept}
        return range(min(drawn), max(drawn) + 1) if drawn else range(0)

    @property
    def free_places(self) -> list[int]:
        """Those among the players first."""
        free = (place for place in range(MAX_SEATS) if place not in self.places)
        return sorted(free, key=lambda place: place not in self.span)

    def player(self, player_id: int) -> Player:
        return self._store.state.players[player_id]

    def find(self, name: str) -> Player | None:
        named = [p for p in self.players if name_key(p.name) == name_key(name)]
        if not named and (style := STYLE_NAMES.get(name_key(name))):
            named = [p for p in self.players if p.computer is style]
        return named[0] if named else None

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
        """Change a player's look, coaching, `ramp` or `sitting_out`."""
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
        leaving = retired and player_id in self._store.state.live.player_ids
        seating = self._vacate(player_id) if leaving else None
        with self._store.transaction() as transaction:
            if seating is not None:
                _reseat(transaction, seating)
            transaction.update(replace(transaction.state.players[player_id], retired=retired))

    def seat(self, player_ids: Sequence[int]) -> None:
        """Say who sits where, from the left and with no gaps. Between rounds only."""
        if tuple(player_ids) != self._store.state.live.player_ids:
            self._arrange(dict(enumerate(player_ids)))

    def close_gaps(self) -> None:
        self._arrange(dict(enumerate(self._store.state.live.player_ids)))

    def join(self, player_id: int, place: int | None = None) -> None:
        """Without a `place`, their own from before if it is still there, or else the first free."""
        with self._store.transaction() as transaction:
            _reseat(transaction, self._seating_with(self.player(player_id), place))

    def move(self, player_id: int, place: int) -> None:
        """Whoever is in that place changes places with the player, or stands up for them."""
        seating = self._seating
        old = next((each for each in seating if seating[each] == player_id), None)
        if old is not None:
            del seating[old]
            if place in seating:
                seating[old] = seating[place]
        self._arrange(seating | {place: player_id})

    def join_by_name(self, name: str) -> Player:
        """Seat a person last, and add them if they are new. A refusal leaves nobody behind."""
        with self._store.transaction() as transaction:
            player = self.find_person(name) or _add(transaction, name, None)
            _reseat(transaction, dict(enumerate([*transaction.state.live.player_ids, player.id])))
        return self.player(player.id)

    def is_last_person(self, player_id: int) -> bool:
        """If they leave, the table is empty."""
        return all(player.computer or player.id == player_id for player in self.seated)

    def leave(self, player_id: int) -> None:
        if player_id in self._store.state.live.player_ids:
            with self._store.transaction() as transaction:
                _reseat(transaction, self._vacate(player_id))

    def computer(self, style: Computer, apart_from: Collection[int] = ()) -> Player:
        """A computer player from before if one is free, otherwise a new one. It is not seated."""
        with self._store.transaction() as transaction:
            player = self._computer(transaction, style, apart_from)
        return self.player(player.id)

    def join_computer(self, style: Computer, place: int | None = None) -> Player:
        with self._store.transaction() as transaction:
            player = self._computer(transaction, style, transaction.state.live.player_ids)
            _reseat(transaction, self._seating_with(player, place))
        return self.player(player.id)

    def _computer(
        self, transaction: Transaction, style: Computer, apart_from: Collection[int]
    ) -> Player:
        for player in self.players:
            if player.computer is style and not player.retired and player.id not in apart_from:
                return player
        name = next(name for name in computer_names(style) if not self.find(name))
        return _add(transaction, name, style)

    @property
    def _seating(self) -> dict[int, int]:
        return dict(zip(self.places, self._store.state.live.player_ids, strict=True))

    def _seating_with(self, player: Player, place: int | None) -> Seating:
        free = self.free_places
        if place is None:
            kept = player.place in free and player.place in self.span
            place = player.place if kept else next(iter(free), MAX_SEATS)  # The table refuses it.
        elif place not in free:
            raise IllegalMove(gettext("That seat is taken."))
        return self._seating | {place: player.id}

    def _vacate(self, player_id: int) -> Seating:
        """Who is left. The computer does not play on by itself when the last person leaves."""
        if self.is_last_person(player_id):
            self._left_empty.clear()
            return {}
        self._left_empty.update(self.places)
        return {place: each for place, each in self._seating.items() if each != player_id}

    def _arrange(self, seating: Seating) -> None:
        with self._store.transaction(Change.SEATS) as transaction:
            _reseat(transaction, seating)
            self._left_empty.clear()


def _add(transaction: Transaction, name: str, computer: Computer | None) -> Player:
    avatar, colour = new_look(transaction.state.players.values(), computer)
    player = players.add_player(
        transaction.session, Player(0, name, computer=computer, avatar=avatar, colour=colour)
    )
    transaction.state.players[player.id] = player
    transaction.post(player.id, Entry.OPENING, transaction.table.rules.starting_bank * CENTS)
    return player


def _reseat(transaction: Transaction, seating: Seating) -> None:
    places = sorted(seating)
    chosen = [transaction.state.players[seating[place]] for place in places]
    for index, player in enumerate(chosen):
        if player.retired:
            raise IllegalMove(gettext("{name} is retired.").format(name=player.name))
        if player in chosen[:index]:
            raise IllegalMove(gettext("{name} already has a seat.").format(name=player.name))
    if chosen and all(player.computer for player in chosen):
        raise IllegalMove(gettext("At least one seat must be a person's."))
    for place, player in zip(places, chosen, strict=True):
        stays = player.id in transaction.state.live.player_ids
        transaction.update(replace(player, place=place, sitting_out=player.sitting_out and stays))
    transaction.seat([player.id for player in chosen])
