"""A scene is the pieces on the felt, each in its place; a keyframe says what it is to show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF

from blackjack.side_bets import SideBet, SideStakes
from blackjack.view import ShoeView, TableView
from blackjack_ui.desktop.felt.labels import Face
from blackjack_ui.desktop.felt.paint import Appearance

DEALER = -1
"""The number in the keys of the dealer's own pieces."""


class Kind(IntEnum):
    """What a piece is. Later kinds lie on top of earlier ones."""

    CLOTH = auto()
    RULES = auto()
    CARD_PLACE = auto()
    MAT = auto()
    SPOTLIGHT = auto()
    EMPTY_PLACE = auto()
    SPOT = auto()
    SIDE_SPOT = auto()
    TRAY = auto()
    BANK = auto()
    BANK_RESULT = auto()
    SHOE = auto()
    STOP_CARD = auto()
    WINNER_GLOW = auto()
    HAND_FRAME = auto()
    CARD = auto()
    SHADE = auto()
    STAKE = auto()
    WINNINGS = auto()
    PENDING_BET = auto()
    SIDE_STAKE = auto()
    SIDE_WINNINGS = auto()
    BET_AMOUNT = auto()
    SIDE_AMOUNT = auto()
    BUY_IN = auto()
    TOTAL = auto()
    INSURANCE = auto()
    PLATE = auto()
    TAG = auto()
    ACE_SWITCH = auto()
    ACE_WARNING = auto()
    SHUFFLED_CARD = auto()
    SHUFFLE_BANNER = auto()


class Key(NamedTuple):
    """What makes a piece the same piece from one scene to the next."""

    kind: Kind
    number: int = 0
    """A card's serial, that of a hand's first card for its total, glow or shade, or the seat."""


@dataclass(frozen=True)
class Piece:
    look: Appearance
    box: QRectF
    seat: int | None = None
    hand: int = 0
    order: int = 0
    """Its place among those of its kind that it overlaps, from the bottom."""
    opacity: float = 1
    source: QRectF | None = None
    """Where it slides in from. With none, it is there at once."""


Scene = dict[Key, Piece]


class PayoutPhase(Enum):
    """How far the chips of a settled round have got."""

    WAITING = auto()
    PAID = auto()
    """The house has taken the lost stakes, and put winnings beside the others."""
    COLLECTING = auto()
    DONE = auto()


@dataclass(frozen=True, eq=False)
class Keyframe:
    """A moment of the animation. The words trail the cards, so that they never give one away."""

    words: TableView
    cards: TableView | None
    """`None` while the cards are swept away."""
    shoe: ShoeView
    payout: PayoutPhase = PayoutPhase.DONE
    shuffling: bool = False
    just_shuffled: bool = False
    taking_back: bool = False
    """Cards that leave go to the shoe, not to the tray."""

    @classmethod
    def still(cls, view: TableView, just_shuffled: bool = False) -> "Keyframe":
        return cls(view, view, view.shoe, just_shuffled=just_shuffled)


@dataclass(frozen=True)
class FeltOptions:
    """What the felt is told beside the view."""

    four_colour: bool = False
    cloth: str = "green"
    card_back: str = "wine"
    faces: Mapping[int, Face] = field(default_factory=dict)
    places: tuple[int | None, ...] = ()
    """The seat in each place from the left, if some places are empty."""
    totals_hidden: bool = False
    money_hidden: bool = False
    tags: Mapping[int, str] = field(default_factory=dict)
    pending_bets: Mapping[int, int] = field(default_factory=dict)
    pending_side_bets: Mapping[int, SideStakes] = field(default_factory=dict)
    """By each seat that may make them, an entry for each that is offered."""
    selected_side_bet: SideBet | None = None
    broke_seats: frozenset[int] = frozenset()
    selected_seat: int | None = None
    ace_warning: bool = False
    stop_card_offered: bool = True
    shoe_pointed_at: bool = False
    stop_card_held_at: float | None = None
