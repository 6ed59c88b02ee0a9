"""Adding, changing and seating players."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, pairwise, repeat
from typing import Any

from blackjack import BadAmount, IllegalMove
from blackjack.money import CENTS, format_dollars
from blackjack.seat import MAX_SEATS, MAX_SEATS_EACH
from blackjack.systems import CountingSystem
from blackjack.translation import gettext
from blackjack_ui.play.table.characters import STYLE_NAMES, computer_names, new_look
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.play.table.transaction import Transaction
from blackjack_ui.records.game import players
from blackjack_ui.records.game.players import Computer, Entry, Player, PlayerSeat
from blackjack_ui.records.names import clean_name, name_key

LARGEST_BANKROLL = 10**9
Seating = Mapping[int, int]
"""The id of the player in each place that is taken."""


class Roster:
    """The table has six places. A view's seats are those that are taken, from the left.
    A person may take several, to play a hand in each."""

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
    def at_table(self) -> tuple[Player, ...]:
        """Those who are seated, each of them once."""
        return tuple({player.id: player for player in self.seated}.values())

    @property
    def people_at_table(self) -> tuple[Player, ...]:
        return tuple(player for player in self.at_table if not player.computer)

    def hand_number(self, seat: int) -> int | None:
        """Which of their seats this is, from 0, for someone who has several."""
        shared = self._store.state.seats_shared_with(seat)
        return shared.index(seat) if len(shared) > 1 else None

    def hand_key(self, seat: int) -> tuple[int, int]:
        """Whose hand, and which: a seat's number changes as others to its left come and go."""
        return self.seated[seat].id, self.hand_number(seat) or 0

    def hands_of(self, player_id: int) -> int:
        """How many seats they have."""
        return self._store.state.live.player_ids.count(player_id)

    @property
    def places(self) -> tuple[int, ...]:
        """The place of each seat of the view."""
        places = tuple(
            self._store.state.player_seat(seat).place for seat in range(len(self.seated))
        )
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

    def set_system(self, player_id: int, system: CountingSystem, *, keep_ramp: bool = True) -> None:
        """Its ramp becomes the player's. If it has none they keep theirs, where it still fits."""
        player = self.player(player_id)
        kept = player.ramp if keep_ramp and system.counts_like(player.system) else None
        self.update(player_id, system=replace(system, ramp=()), ramp=dict(system.ramp) or kept)

    @property
    def table_system(self) -> CountingSystem:
        """What the table's count, its quiz and the computer's counters go by."""
        return self._store.state.system

    def set_bankroll(self, player_id: int, dollars: int) -> None:
        """The difference is a buy-in, and so neither a win nor a loss. Not during their round."""
        if not 1 <= dollars <= LARGEST_BANKROLL:
            message = gettext("A player's bankroll must be from {least} to {most}.")
            least, most = format_dollars(1), format_dollars(LARGEST_BANKROLL)
            raise BadAmount(message.format(least=least, most=most))
        if not (cents := dollars * CENTS - self.player(player_id).balance_cents):
            return
        with self._store.transaction(Change.SEATS) as transaction:
            transaction.check_open_table()
            seats = transaction.state.live.player_ids
            if player_id in seats:
                transaction.seat(seats)  # Refused in mid-round; and it ends undo first.
            transaction.post(player_id, Entry.BUY_IN, cents)
            if player_id in seats:
                transaction.seat(seats)

    def rename(self, player_id: int, name: str) -> None:
        name, seats = clean_name(name), self._store.state.live.player_ids
        with self._store.transaction() as transaction:
            transaction.update(replace(self.player(player_id), name=name))
            for seat in (index for index, each in enumerate(seats) if each == player_id):
                transaction.table.rename(seat, name)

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
        self._check_standing(self.player(player_id))
        with self._store.transaction() as transaction:
            _reseat(transaction, self._seating_with(self.player(player_id), place))

    def set_hands(self, player_id: int, hands: int) -> None:
        """How many seats a seated person plays. A new one is beside their last, and neighbours
        move up to make room."""
        if not 1 <= hands <= MAX_SEATS_EACH:
            message = gettext("One player can play from 1 to {count} hands.")
            raise IllegalMove(message.format(count=MAX_SEATS_EACH))
        if not self.hands_of(player_id):
            message = gettext("{name} is not at the table.")
            raise IllegalMove(message.format(name=self.player(player_id).name))
        seating = self._seating
        for place in _places_of(player_id, seating)[hands:]:
            del seating[place]
        for _ in range(hands - self.hands_of(player_id)):
            seating = _with_seat_after(_places_of(player_id, seating)[-1], seating)
        if seating != self._seating:
            self._arrange(seating)

    def give_up_place(self, place: int) -> None:
        """With their only one, the player leaves."""
        seating = self._seating
        player_id = seating.pop(place)
        if player_id in seating.values():
            self._arrange(seating)
        else:
            self.leave(player_id)

    def move(self, player_id: int, place: int, old: int | None = None) -> None:
        """Whoever is in that place changes places with the player, or stands up for them.
        `old` says which of several seats moves."""
        seating = self._seating
        if old is None:
            old = next(iter(_places_of(player_id, seating)), None)
        if old is not None:
            del seating[old]
            if place in seating:
                seating[old] = seating[place]
        self._arrange(seating | {place: player_id})

    def join_by_name(self, name: str) -> Player:
        """Seat a person last, and add them if they are new. A refusal leaves nobody behind."""
        with self._store.transaction() as transaction:
            player = self.find_person(name) or _add(transaction, name, None)
            self._check_standing(player)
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

    def _check_standing(self, player: Player) -> None:
        if self.hands_of(player.id):
            raise IllegalMove(gettext("{name} already has a seat.").format(name=player.name))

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
        if player.computer and player in chosen[:index]:
            raise IllegalMove(gettext("{name} already has a seat.").format(name=player.name))
    if chosen and all(player.computer for player in chosen):
        raise IllegalMove(gettext("At least one seat must be a person's."))
    for player in {player.id: player for player in chosen}.values():
        stays = player.id in transaction.state.live.player_ids
        kept = player.seats if stays else [replace(player.seats[0], sitting_out=False)]
        transaction.update(player.with_seats(_moved(kept, _places_of(player.id, seating))))
    transaction.seat([player.id for player in chosen])


def _places_of(player_id: int, seating: Seating) -> list[int]:
    return sorted(place for place, each in seating.items() if each == player_id)


def _moved(seats: Sequence[PlayerSeat], places: Sequence[int]) -> list[PlayerSeat]:
    """Each keeps its bets. A new one starts with the main bet of the first."""
    staying = [seat for seat in seats if seat.place in places]
    if len(staying) == len(places):
        return staying
    new = repeat(PlayerSeat(last_bet=seats[0].last_bet))
    return [replace(seat, place=at) for at, seat in zip(places, chain(seats, new), strict=False)]


def _with_seat_after(place: int, seating: Seating) -> dict[int, int]:
    """Another seat for whoever is in that place. Those between it and a free place move up."""
    row: list[int | None] = [seating.get(each) for each in range(MAX_SEATS)]
    row.insert(place + 1, seating[place])
    free = [each for each, player_id in enumerate(row) if player_id is None]
    if not free:
        raise IllegalMove(gettext("The table has only {count} seats.").format(count=MAX_SEATS))
    del row[next((each for each in free if each > place), free[-1])]
    return {each: player_id for each, player_id in enumerate(row) if player_id is not None}
