"""What the players have been shown. Undo takes cards back, but it cannot take this back."""

from dataclasses import dataclass, replace

from blackjack.events import CardDealt, HoleTurned, Peeked
from blackjack.moves import ACE_MOVES, Move, Position
from blackjack.round import Phase, Round, Turn

Place = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Choice:
    """A player's first answer to a decision, made with no knowledge from undo: fit to grade."""

    turn: Turn
    position: Position
    move: Move
    helped: bool = False
    """A hint or a warning came before it."""

    def answers(self, turn: Turn, position: Position) -> bool:
        """Was this a choice at that decision? The ace's value does not make it another one."""
        own = self.position
        same_hand = own.hand.cards == position.hand.cards and own.splits == position.splits
        return self.turn == turn and own.insuring == position.insuring and same_hand


@dataclass(frozen=True, slots=True)
class Memory:
    shown: frozenset[Place] = frozenset()
    """Where the cards lay that have been face up."""
    peeked: frozenset[Place] = frozenset()
    """Where the hole cards lay that the dealer has looked at."""
    choices: tuple[Choice, ...] = ()

    def seeing(self, now: Round, drawn_from: Place) -> "Memory":
        """This memory after the step that led to `now`."""
        shown, peeked = self.shown, self.peeked
        for event in now.events:
            if isinstance(event, CardDealt) and event.card:
                shown |= {drawn_from}
            elif isinstance(event, HoleTurned) and now.hole_place:
                shown |= {now.hole_place}
            elif isinstance(event, Peeked) and now.hole_place:
                peeked |= {now.hole_place}
        return Memory(shown, peeked, self.choices)

    def choosing(self, choice: Choice) -> "Memory":
        repeated = any(earlier.answers(choice.turn, choice.position) for earlier in self.choices)
        if repeated or choice.move in ACE_MOVES:
            return self
        return replace(self, choices=(*self.choices, choice))

    def knows_ahead(self, now: Round) -> bool:
        """Do the players know something of a card that is hidden at this moment?"""
        if now.hole_is_hidden and now.hole_place in self.shown:
            return True
        # Seeing the dealer's peek gives away the answer to insurance as surely as the card would.
        if now.phase is Phase.INSURANCE and now.hole_place in self.peeked:
            return True
        return any(place >= now.shoe.place for place in self.shown)

    def from_place(self, place: Place) -> "Memory":
        """What still matters once undo can no longer reach back before `place`."""
        return Memory(
            frozenset(shown for shown in self.shown if shown >= place),
            frozenset(peeked for peeked in self.peeked if peeked >= place),
        )
