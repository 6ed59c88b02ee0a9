"""What the players have been shown. Undo takes cards back, but it cannot take this back."""

from dataclasses import dataclass

from blackjack.copying import replace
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


@dataclass(frozen=True)
class Memory:
    shown: frozenset[Place] = frozenset()
    """Where the cards lay that have been face up."""
    peeked: frozenset[Place] = frozenset()
    """Where the hole cards lay that the dealer has looked at."""
    helped: frozenset[str] = frozenset()
    """The decisions at which a hint or a warning was given."""
    choices: tuple[Choice, ...] = ()

    def seeing(self, now: Round, drawn_from: Place) -> "Memory":
        """This memory after the step that led to `now`."""
        memory = self
        for event in now.events:
            if isinstance(event, CardDealt) and event.card:
                memory = replace(memory, shown=memory.shown | {drawn_from})
            elif isinstance(event, HoleTurned) and now.hole_place:
                memory = replace(memory, shown=memory.shown | {now.hole_place})
            elif isinstance(event, Peeked) and now.hole_place:
                memory = replace(memory, peeked=memory.peeked | {now.hole_place})
        return memory

    def helping(self, turn: Turn, position: Position) -> "Memory":
        return replace(self, helped=self.helped | {_decision(turn, position)})

    def choosing(self, turn: Turn, position: Position, move: Move) -> "Memory":
        if move in ACE_MOVES or self._has_answered(turn, position):
            return self
        helped = bool(self.helped) and _decision(turn, position) in self.helped
        choice = Choice(turn, position, move, helped)
        return replace(self, choices=(*self.choices, choice))

    def _has_answered(self, turn: Turn, position: Position) -> bool:
        for earlier in self.choices:
            alike = earlier.turn == turn and earlier.position.hand.cards == position.hand.cards
            if alike and _decision(turn, earlier.position) == _decision(turn, position):
                return True
        return False

    def knows_ahead(self, now: Round) -> bool:
        """Do the players know something of a card that is hidden at this moment?"""
        if now.hole_is_hidden and now.hole_place in self.shown:
            return True
        # Seeing the dealer's peek gives away the answers before it as surely as the card would.
        if now.hole_place in self.peeked and now.phase in (Phase.EARLY_SURRENDER, Phase.INSURANCE):
            return True
        return bool(self.shown) and max(self.shown) >= now.shoe.place

    def from_place(self, place: Place) -> "Memory":
        """What still matters once undo can no longer reach back before `place`."""
        if not self.shown or max(self.shown | self.peeked) < place:
            return _NOTHING
        return Memory(
            frozenset(shown for shown in self.shown if shown >= place),
            frozenset(peeked for peeked in self.peeked if peeked >= place),
        )


_NOTHING = Memory()


def _decision(turn: Turn, position: Position) -> str:
    """Names a decision within a round. An undo, or the ace's value, does not make it another."""
    question = "insure" if position.insuring else "surrender" if position.surrendering else "play"
    return f"{question} {turn.seat} {turn.hand} {position.splits} {position.hand}"
