"""The log of the round on the felt. Undo, redo and saving all work from it."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from blackjack.cards import Card
from blackjack.copying import make
from blackjack.events import Decided
from blackjack.memory import Memory
from blackjack.moves import Move, Position
from blackjack.round import Phase, Round
from blackjack.rules import Rules
from blackjack.seat import Seat
from blackjack.shoe import STOP_CARD_PLACED, RandomShuffler, Shoe, Shuffler
from blackjack.side_bets import SideStakes


@dataclass
class Journal:
    """Every state of the current round, from before the bets. It trusts `Table` to check moves."""

    shuffler: Shuffler
    states: tuple[Round, ...]
    cursor: int = 0
    """Which state is the present. Those after it were undone, and can be redone."""
    bets: tuple[int, ...] = ()
    memory: Memory = field(default_factory=Memory)
    earlier_house_net_cents: int = 0
    last_dealt_from: int = -1
    """The number of the shoe at the last deal."""

    @classmethod
    def at_new_shoe(cls, rules: Rules, seats: tuple[Seat, ...], shuffler: Shuffler) -> "Journal":
        return cls(shuffler, (Round(rules, seats, shuffler.shuffle(0, ())),))

    def __copy__(self) -> "Journal":
        shuffler = self.shuffler
        if isinstance(shuffler, RandomShuffler):
            shuffler = replace(shuffler, shuffles=dict(shuffler.shuffles))
        return replace(self, shuffler=shuffler)

    @property
    def before(self) -> Round:
        return self.states[0]

    @property
    def now(self) -> Round:
        return self.states[self.cursor]

    @property
    def following(self) -> Round | None:
        return self.states[self.cursor + 1] if self.cursor + 1 < len(self.states) else None

    @property
    def position(self) -> Position | None:
        return self.now.open_position

    @property
    def moves(self) -> tuple[Move, ...]:
        moves = (move_in(state) for state in self.states[1 : self.cursor + 1])
        return tuple(move for move in moves if move)

    @property
    def house_net_cents(self) -> int:
        return self.earlier_house_net_cents - self.now.won_cents

    @property
    def stop_card_movable(self) -> bool:
        """From a shuffle until the next deal, unless a card of that shoe was seen and undone."""
        shoe = self.now.shoe
        if shoe.number <= self.last_dealt_from or self.now.rules.stop_fraction:
            return False
        untouched = shoe.dealt < len(shoe.cards) * STOP_CARD_PLACED[0]
        has_one = self.shuffler.stop_card(shoe) is not None
        return has_one and untouched and not self.memory.knows_ahead(self.now)

    def start(
        self, bets: tuple[int, ...], side_bets: Sequence[SideStakes] = (), first_seat: int = 0
    ) -> None:
        if self.now.phase is Phase.SETTLED:
            self.clear(tuple(seat.cleared() for seat in self.now.seats))
        now = self.now
        self.bets, self.last_dealt_from = bets, now.shoe.number
        if self.memory.knows_ahead(now):
            now = assisted(now, [seat for seat, bet in enumerate(bets) if bet])
        self._append(now.start(bets, self.shuffler, side_bets, first_seat))

    def note_help(self) -> None:
        if self.now.turn and (position := self.position):
            self.memory = self.memory.helping(self.now.turn, position)

    def decide(self, move: Move, position: Position | None = None) -> None:
        """`position` is the open one, from a caller that has it already."""
        now = self.now
        turn, position = now.turn, position or now.open_position
        assert turn is not None
        assert position is not None
        if self.memory.knows_ahead(now):
            now = assisted(now, [turn.seat])
        else:
            self.memory = self.memory.choosing(turn, position, move)
        self._append(now.step(move, self.shuffler))

    def go_on(self) -> None:
        if self.cursor + 1 < len(self.states):  # No decision is open, so it is the same step again.
            self.cursor += 1
        else:
            self._append(self.now.step(None, self.shuffler))

    def played_out(self, choose: Callable[[Position], Move]) -> "Journal":
        """The round from its furthest step to its end. Here its cards now count as shown."""
        ahead = replace(self, cursor=len(self.states) - 1)  # With this very shuffler.
        while (now := ahead.now).in_progress:
            position = now.open_position
            ahead._append(now.step(choose(position) if position else None, self.shuffler))
        self.memory = ahead.memory
        return copy.copy(ahead)

    def discard_shown(self) -> tuple[Card, ...]:
        """Take the cards up to the last known one off the shoe, and return them."""
        shoe = self.now.shoe
        cards: tuple[Card, ...] = ()
        number, last = max(self.memory.shown | self.memory.peeked, default=(-1, 0))
        if (number, last) < shoe.place:
            return cards
        if number == self.before.shoe.number:
            cards = shoe.cards[shoe.dealt : last + 1]
            shoe = self.shuffler.after_round(Shoe.of(shoe.cards, number, last + 1), ())
        else:  # Where known cards fall in a shuffle depends on what was on the table then.
            shoe = self.shuffler.shuffle(number + 1, ())
        self._begin(Round(self.now.rules, tuple(seat.cleared() for seat in self.now.seats), shoe))
        return cards

    def clear(self, seats: tuple[Seat, ...]) -> None:
        self._begin(make(Round, rules=self.now.rules, seats=seats, shoe=self.now.shoe))

    def change_rules(self, rules: Rules) -> None:
        seed = self.shuffler.seed if isinstance(self.shuffler, RandomShuffler) else None
        self.shuffler = RandomShuffler(rules, seed)
        seats = tuple(seat.cleared() for seat in self.now.seats)
        # Past every shoe that undo may have shown, so that the new one is really unknown.
        number = max(self.now.shoe.number, *(n for n, _ in self.memory.shown), 0) + 1
        self._begin(Round(rules, seats, self.shuffler.shuffle(number, ())))

    def rename(self, seat: int, name: str) -> None:
        self.states = tuple(
            state.with_seat(seat, replace(state.seats[seat], name=name)) for state in self.states
        )

    def place_stop_card(self, fraction: float) -> None:
        assert isinstance(self.shuffler, RandomShuffler)
        self.shuffler.place_stop_card(self.now.shoe.number, fraction)

    def _begin(self, before: Round) -> None:
        self.earlier_house_net_cents = self.house_net_cents
        self.states, self.cursor, self.bets = (before,), 0, ()
        self.memory = self.memory.from_place(before.shoe.place)
        if isinstance(self.shuffler, RandomShuffler):
            self.shuffler.forget_before(before.shoe.number)

    def _append(self, state: Round) -> None:
        now = self.now
        drawn_from = now.shoe.place if state.shuffles == now.shuffles else (now.shoe.number + 1, 0)
        self.memory = self.memory.seeing(state, drawn_from)
        self.cursor += 1
        self.states = (*self.states[: self.cursor], state)


def move_in(state: Round) -> Move | None:
    """The decision in the step that led to a state, if there was one."""
    return next((event.move for event in state.events if isinstance(event, Decided)), None)


def assisted(state: Round, seats: list[int]) -> Round:
    for seat in seats:
        state = state.with_seat(seat, replace(state.seats[seat], assisted=True))
    return state
