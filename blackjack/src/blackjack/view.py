"""The table as a player sees it. Nothing here depends on the hole card or the undealt order."""

from dataclasses import dataclass

from blackjack.cards import Card
from blackjack.counting import Unseen
from blackjack.events import Event
from blackjack.hand import Hand
from blackjack.moves import Move, Position
from blackjack.round import BETWEEN_ROUNDS, Phase, Turn
from blackjack.rules import Rules
from blackjack.seat import Seat
from blackjack.translation import gettext


@dataclass(frozen=True, slots=True)
class DealerView:
    cards: tuple[Card | None, ...]
    """`None` is the hole card, face down."""
    serials: tuple[int, ...]

    @property
    def hand(self) -> Hand:
        """The cards that are face up."""
        return Hand(tuple(card for card in self.cards if card))


@dataclass(frozen=True)
class ShoeView:
    total: int
    """Cards in all the decks."""
    size: int
    """Cards in this shoe when it was shuffled: fewer than `total` after a shuffle in mid-round."""
    left: int
    discards: int
    to_stop_card: int | None
    """Cards still in front of the stop card; `None` if there is none."""
    stop_card_movable: bool


@dataclass(frozen=True)
class TableView:
    rules: Rules
    phase: Phase
    seats: tuple[Seat, ...]
    dealer: DealerView
    turn: Turn | None
    position: Position | None
    """What the player whose turn it is has to decide."""
    unseen: Unseen
    shoe: ShoeView
    house_net_cents: int
    """What the house bank has won at this table."""
    void: bool
    first_seat: int = 0
    """Who was dealt to first, and plays first."""

    @property
    def between_rounds(self) -> bool:
        """Bets may be placed. A settled round stays on the felt until the next deal."""
        return self.phase in BETWEEN_ROUNDS

    @property
    def paused(self) -> bool:
        """A card comes next, not a decision. Undo can stop here; `Table.play_on` goes on."""
        return self.turn is None and not self.between_rounds

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self.position.legal_moves if self.position else ()

    def why_not(self, move: Move) -> str | None:
        """The reason that a move is not allowed now, or `None` if it is."""
        if self.position:
            return self.position.why_not(move)
        if self.between_rounds:
            return gettext("Deal a round first.")
        return gettext("It is nobody's turn.")


@dataclass(frozen=True, slots=True)
class Step:
    """One card or one decision: what happened, and the table after it."""

    events: tuple[Event, ...]
    view: TableView
