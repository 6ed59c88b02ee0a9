"""Playing cards."""

from dataclasses import dataclass, field

from blackjack.errors import BadCard
from blackjack.translation import gettext, translatable

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
RANK_NAMES = {
    "A": translatable("ace"), "2": translatable("two"), "3": translatable("three"),
    "4": translatable("four"), "5": translatable("five"), "6": translatable("six"),
    "7": translatable("seven"), "8": translatable("eight"), "9": translatable("nine"),
    "T": translatable("ten"), "J": translatable("jack"), "Q": translatable("queen"),
    "K": translatable("king"),
}  # fmt: skip
SUIT_NAMES = {
    "S": translatable("spades"), "H": translatable("hearts"),
    "D": translatable("diamonds"), "C": translatable("clubs"),
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from `RANKS` and a suit from `SUITS`. Only side bets need the suit."""

    rank: str
    suit: str | None = None
    value: int = field(init=False, compare=False)
    """1 for an ace, 10 for a ten or a face, otherwise the number on the card."""
    is_ace: bool = field(init=False, compare=False)
    is_face: bool = field(init=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in RANK_NAMES or not (self.suit is None or self.suit in SUIT_NAMES):
            message = gettext("No card has rank {rank} and suit {suit}.")
            raise BadCard(message.format(rank=repr(self.rank), suit=repr(self.suit)))
        object.__setattr__(self, "value", min(RANKS.index(self.rank) + 1, 10))
        object.__setattr__(self, "is_ace", self.rank == "A")
        object.__setattr__(self, "is_face", self.rank in "JQK")

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def name(self) -> str:
        """The card as it is said: "queen of hearts"."""
        rank = gettext(RANK_NAMES[self.rank])
        if not self.suit:
            return rank
        return gettext("{rank} of {suit}").format(rank=rank, suit=gettext(SUIT_NAMES[self.suit]))

    @property
    def label(self) -> str:
        """The card as its corner shows it: "10♥"."""
        rank = "10" if self.rank == "T" else self.rank
        return rank + SUIT_SYMBOLS[self.suit] if self.suit else rank

    def __str__(self) -> str:
        return self.rank + (self.suit or "")

    def __repr__(self) -> str:
        return f"<Card {self}>"


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
