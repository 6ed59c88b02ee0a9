"""A seat at the table: a player's money, and the hands in front of them."""

from dataclasses import dataclass
from enum import StrEnum

from blackjack.hand import Hand
from blackjack.moves import INSURANCE_MOVES, Move

MAX_SEATS = 6


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"
    """The stake went back: the round was void, or a late dealer natural took only the first bet."""


@dataclass(frozen=True, slots=True)
class PlayedHand:
    """A hand on the felt with its stake and, once the round is settled, its result."""

    hand: Hand
    stake_cents: int
    serials: tuple[int, ...] = ()
    """For each card, its place in the round's dealing order, from 0. A split does not change it."""
    doubled: bool = False
    surrendered: bool = False
    stood: bool = False
    outcome: Outcome | None = None
    net_cents: int = 0

    @property
    def awaits_dealer(self) -> bool:
        """Does the result depend on what the dealer draws?"""
        return not (self.surrendered or self.hand.is_busted or self.hand.is_natural)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    balance_cents: int
    """Money in hand. Stakes leave it when they are placed."""
    bet_cents: int = 0
    """The round's first bet; 0 between rounds and for a seat that sits out."""
    hands: tuple[PlayedHand, ...] = ()
    moves: tuple[Move, ...] = ()
    """The seat's decisions in this round, in order."""
    insurance_cents: int = 0
    insurance_net_cents: int = 0
    assisted: bool = False
    """The seat bet or decided while a card that had been shown was hidden again by undo."""

    @property
    def insurance_answered(self) -> bool:
        return any(move in INSURANCE_MOVES for move in self.moves)

    @property
    def staked_cents(self) -> int:
        return self.insurance_cents + sum(played.stake_cents for played in self.hands)

    @property
    def net_cents(self) -> int:
        """The round's result, insurance included; 0 until it is settled."""
        return self.insurance_net_cents + sum(played.net_cents for played in self.hands)
