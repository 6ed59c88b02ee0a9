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


@dataclass(frozen=True, slots=True)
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
        shown, peeked = self.shown, self.peeked
        for event in now.events:
            if isinstance(event, CardDealt) and event.card:
                shown |= {drawn_from}
            elif isinstance(event, HoleTurned) and now.hole_place:
                shown |= {now.hole_place}
            elif isinstance(event, Peeked) and now.hole_place:
                peeked |= {now.hole_place}
        return replace(self, shown=shown, peeked=peeked)

    def helping(self, turn: Turn, position: Position) -> "Memory":
        return replace(self, helped=self.helped | {_decision(turn, position)})

    def choosing(self, turn: Turn, position: Position, move: Move) -> "Memory":
        decision = _decision(turn, position)
        answered = (_decision(earlier.turn, earlier.position) for earlier in self.choices)
        if move in ACE_MOVES or decision in answered:
            return self
        choice = Choice(turn, position, move, decision in self.helped)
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


def _decision(turn: Turn, position: Position) -> str:
    """Names a decision within a round. An undo, or the ace's value, does not make it another."""
    question = "insure" if position.insuring else "play"
    return f"{question} {turn.seat} {turn.hand} {position.splits} {position.hand}"
