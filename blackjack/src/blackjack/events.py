"""What happens at a table. An event holds nothing that a player could not see."""

from dataclasses import dataclass

from blackjack.cards import Card
from blackjack.moves import Move
from blackjack.side_bets import Prize, SideBet


@dataclass(frozen=True, slots=True)
class BetPlaced:
    seat: int
    cents: int


@dataclass(frozen=True, slots=True)
class SideBetPlaced:
    seat: int
    bet: SideBet
    cents: int


@dataclass(frozen=True, slots=True)
class SideBetSettled:
    """Comes with the last card of the deal. The money has moved."""

    seat: int
    bet: SideBet
    prize: Prize | None
    net_cents: int


@dataclass(frozen=True, slots=True)
class CardDealt:
    card: Card | None
    """`None` is the hole card, face down."""
    serial: int
    seat: int | None
    """`None` is the dealer."""
    hand: int = 0


@dataclass(frozen=True, slots=True)
class Decided:
    seat: int
    hand: int
    move: Move


@dataclass(frozen=True, slots=True)
class Peeked:
    """The dealer looked for a natural. If there is one, the hole card is turned next."""


@dataclass(frozen=True, slots=True)
class HoleTurned:
    card: Card


@dataclass(frozen=True, slots=True)
class Shuffled:
    mid_round: bool


@dataclass(frozen=True, slots=True)
class Settled:
    """The round is over; the view has the results."""

    void: bool = False


@dataclass(frozen=True, slots=True)
class Undone:
    """The events of one step were taken back."""

    events: tuple["Event", ...]


Event = (
    BetPlaced
    | SideBetPlaced
    | SideBetSettled
    | CardDealt
    | Decided
    | Peeked
    | HoleTurned
    | Shuffled
    | Settled
    | Undone
)
