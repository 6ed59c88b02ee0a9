"""A seat at the table: a player's money, and the hands in front of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from blackjack.cards import Card
from blackjack.copying import make, replace
from blackjack.hand import BLACKJACK, Hand
from blackjack.moves import INSURANCE_MOVES, Move
from blackjack.side_bets import PlacedSideBet

MAX_SEATS = 6
MAX_SEATS_EACH = 3
"""How many seats may play from one balance."""


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    RETURNED = "returned"
    """The stake went back: the round was void, or a late dealer natural took only the first bet."""


@dataclass(frozen=True)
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
    charlie: bool = False
    """It has reached the rules' number of cards without busting."""

    @property
    def is_finished(self) -> bool:
        """Has a move ended it, or its cards: 21, a bust or a Charlie?"""
        ended = self.stood or self.doubled or self.surrendered
        return ended or self.charlie or self.hand.total >= BLACKJACK

    @property
    def awaits_dealer(self) -> bool:
        """Does the result depend on what the dealer draws?"""
        return not (self.surrendered or self.charlie or self.hand.is_busted or self.hand.is_natural)

    def with_card(self, card: Card, serial: int, charlie_cards: int) -> "PlayedHand":
        hand, serials = self.hand.with_card(card), (*self.serials, serial)
        return replace(self, hand=hand, serials=serials, charlie=hand.is_charlie(charlie_cards))

    def after(self, move: Move) -> list["PlayedHand"]:
        """What the hand becomes by a move, before any card is drawn for it."""
        cards, from_split = self.hand.cards, self.hand.from_split
        match move:
            case Move.STAND:
                return [replace(self, stood=True)]
            case Move.SURRENDER:
                return [replace(self, surrendered=True)]
            case Move.ACE_LOW | Move.ACE_HIGH:
                return [replace(self, hand=Hand(cards, move == Move.ACE_LOW, from_split))]
            case Move.DOUBLE:
                best = Hand(cards, ace_low=False, from_split=from_split)
                return [replace(self, hand=best, doubled=True, stake_cents=2 * self.stake_cents)]
            case Move.SPLIT:
                return [
                    PlayedHand(Hand((card,), from_split=True), self.stake_cents, (serial,))
                    for card, serial in zip(cards, self.serials, strict=True)
                ]
        return [self]


@dataclass(frozen=True)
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
    side_bets: tuple[PlacedSideBet, ...] = ()
    owner: int | None = None
    """Seats with the same number here play from one balance, which each of them shows."""

    @property
    def insurance_answered(self) -> bool:
        return any(move in INSURANCE_MOVES for move in self.moves)

    @property
    def staked_cents(self) -> int:
        """All that is on the felt. A side bet leaves it when it is settled."""
        on_the_side = sum(placed.stake_cents for placed in self.side_bets if not placed.settled)
        return on_the_side + self.insurance_cents + sum(played.stake_cents for played in self.hands)

    @property
    def side_net_cents(self) -> int:
        return sum(placed.net_cents for placed in self.side_bets)

    @property
    def net_cents(self) -> int:
        """The round's result so far: side bets after the deal; hands and insurance at the end."""
        hands = sum(played.net_cents for played in self.hands)
        return hands + self.insurance_net_cents + self.side_net_cents

    def with_hand(self, index: int, played: PlayedHand) -> "Seat":
        hands = list(self.hands)
        hands[index] = played
        return replace(self, hands=tuple(hands))

    def after(self, move: Move, index: int) -> "Seat":
        """The seat after a move on one of its hands, before any money or card moves for it."""
        hands = list(self.hands)
        hands[index : index + 1] = hands[index].after(move)
        return replace(self, hands=tuple(hands), moves=(*self.moves, move))

    def cleared(self) -> "Seat":
        """The seat between rounds."""
        return make(Seat, name=self.name, balance_cents=self.balance_cents, owner=self.owner)


def seats_with(seats: Sequence[Seat], index: int, seat: Seat) -> tuple[Seat, ...]:
    """The seats with one replaced. Its balance is also that of its owner's other seats."""
    changed = list(seats)
    if seat.owner is not None:
        for place, other in enumerate(seats):
            if other.owner == seat.owner:
                changed[place] = replace(other, balance_cents=seat.balance_cents)
    changed[index] = seat
    return tuple(changed)


def seat_order(count: int, first: int) -> Sequence[int]:
    """Round the table from left to right, starting at `first`."""
    return [*range(first, count), *range(first)] if first else range(count)
