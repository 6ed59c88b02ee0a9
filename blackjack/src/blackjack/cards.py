"""Playing cards."""

from dataclasses import dataclass, field

from blackjack.errors import BadCard

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
RANK_NAMES = {
    "A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven",
    "8": "eight", "9": "nine", "T": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from `RANKS` and a suit from `SUITS`. The suit never matters, and may be left out."""

    rank: str
    suit: str | None = None
    value: int = field(init=False, compare=False)
    """1 for an ace, 10 for a ten or a face, otherwise the number on the card."""

    def __post_init__(self) -> None:
        if self.rank not in RANK_NAMES or not (self.suit is None or self.suit in SUIT_NAMES):
            raise BadCard(f"No card has rank {self.rank!r} and suit {self.suit!r}.")
        object.__setattr__(self, "value", min(RANKS.index(self.rank) + 1, 10))

    @property
    def is_ace(self) -> bool:
        return self.rank == "A"

    @property
    def is_face(self) -> bool:
        return self.rank in "JQK"

    @property
    def name(self) -> str:
        """The card as it is said: "queen of hearts"."""
        rank = RANK_NAMES[self.rank]
        return f"{rank} of {SUIT_NAMES[self.suit]}" if self.suit else rank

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
