"""The cards that a player has not seen, and the Hi-Lo count that follows from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from blackjack.cards import DECK, Card
from blackjack.errors import BadCard
from blackjack.translation import gettext, ngettext

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
"""What each value adds to the running count: ace, 2 to 9, then all ten-value cards."""


@dataclass(frozen=True, slots=True)
class Unseen:
    """What is left in the shoe, with the dealer's hole card until it is turned."""

    counts: tuple[int, ...]
    """How many of each value: aces, twos to nines, then all ten-value cards."""
    faces: int
    """How many of the ten-value cards are jacks, queens or kings."""
    red_sevens: int | None = field(default=None, compare=False, repr=False)
    """`None` where suits are not known. No odds depend on it, but the Red 7 count does."""

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Unseen":
        counts, faces, sevens = [0] * 10, 0, []
        for card in cards:
            counts[card.value - 1] += 1
            faces += card.is_face
            if card.rank == "7":
                sevens.append(card)
        reds = sum(card.is_red for card in sevens) if all(card.suit for card in sevens) else None
        return cls(tuple(counts), faces, reds)

    @classmethod
    def after(cls, decks: int, seen: Iterable[Card] = ()) -> "Unseen":
        """A shoe of so many decks once `seen` are out. Too many of a card is `BadCard`."""
        seen = tuple(seen)
        left = cls.of(cards_left(decks, seen))
        return cls(left.counts, left.faces) if Card("7") in seen else left

    def without(self, card: Card) -> "Unseen":
        return self._changed(card, -1)

    def with_card(self, card: Card) -> "Unseen":
        return self._changed(card, +1)

    def _changed(self, card: Card, by: int) -> "Unseen":
        counts = list(self.counts)
        counts[card.value - 1] += by
        faces = min(self.faces + by * card.is_face, counts[-1]) if card.value == 10 else self.faces
        reds = self.red_sevens
        if card.rank == "7" and reds is not None:
            reds = reds + by * card.is_red if card.suit else None
        return Unseen(tuple(counts), faces, reds)

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def decks(self) -> float:
        return self.total / len(DECK)

    @property
    def shares(self) -> tuple[float, ...]:
        """The fraction that each value makes up."""
        total = self.total or 1
        return tuple(count / total for count in self.counts)

    @property
    def running_count(self) -> int:
        # A whole shoe counts to zero, so what was seen is the opposite of what is left.
        return -sum(tag * count for tag, count in zip(HI_LO, self.counts, strict=True))

    @property
    def true_count(self) -> float:
        """The running count for each unseen deck; 0 when nothing is unseen."""
        return self.running_count * len(DECK) / self.total if self.total else 0.0


def hi_lo(cards: Iterable[Card]) -> int:
    """The running count of some cards."""
    return sum(HI_LO[card.value - 1] for card in cards)


def cards_left(decks: int, out: Iterable[Card]) -> list[Card]:
    """The cards of a shoe, unshuffled, without those that are out.

    A card with no suit is any of its rank. A plain `T` is a ten while there are any, then a face.
    """
    left = Counter(dict.fromkeys(DECK, decks))
    for card in sorted(out, key=lambda card: (card.suit is None, card.rank == "T")):
        kinds = [card] if card.suit else _cards_meant_by(card)
        found = next((kind for kind in kinds if left[kind]), None)
        if found is None:
            named = gettext("ten-value card") if len(kinds) > 4 else card.name
            message = ngettext(
                "Too many of {card} ({name}): a {decks}-deck shoe holds {count}.",
                "Too many of {card} ({name}): a {decks}-deck shoe holds {count}.",
                decks,
            )
            raise BadCard(
                message.format(card=card, name=named, decks=decks, count=len(kinds) * decks)
            )
        left[found] -= 1
    return list(left.elements())


def _cards_meant_by(card: Card) -> list[Card]:
    same_rank = [other for other in DECK if other.rank == card.rank]
    return same_rank + [other for other in DECK if card.rank == "T" and other.is_face]
