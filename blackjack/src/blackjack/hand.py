"""A hand of cards and its total."""

from collections.abc import Callable
from dataclasses import dataclass, field

from blackjack.cards import Card
from blackjack.copying import replace
from blackjack.notation import format_cards, parse_cards
from blackjack.translation import gettext, translatable

BLACKJACK = 21
ACE_BONUS = 10  # An ace is 1, and 10 more when it counts as 11.


@dataclass(frozen=True)
class Hand:
    """Some cards. A hand never changes: `with_card` gives a new one."""

    cards: tuple[Card, ...] = ()
    ace_low: bool = False
    """The player chose to count an ace as 1 although 11 would fit."""
    from_split: bool = False
    hard_total: int = field(init=False, compare=False)
    """The total with every ace as 1."""
    has_ace: bool = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))
        object.__setattr__(self, "hard_total", sum(card.value for card in self.cards))
        object.__setattr__(self, "has_ace", any(card.is_ace for card in self.cards))

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """The hand that is written as `text`, such as "A 8 8"."""
        return cls(parse_cards(text))

    def with_card(self, card: Card) -> "Hand":
        return replace(
            self,
            cards=(*self.cards, card),
            hard_total=self.hard_total + card.value,
            has_ace=self.has_ace or card.is_ace,
        )

    @property
    def ace_can_be_high(self) -> bool:
        """Is there an ace that can count as 11? Two never can: that would be 22."""
        return self.has_ace and self.hard_total + ACE_BONUS <= BLACKJACK

    @property
    def is_soft(self) -> bool:
        return self.ace_can_be_high and not self.ace_low

    @property
    def best_total(self) -> int:
        return self.hard_total + (ACE_BONUS if self.ace_can_be_high else 0)

    @property
    def total(self) -> int:
        """The total that counts: the best one, unless the player chose a low ace."""
        return self.best_total if self.has_ace and not self.ace_low else self.hard_total

    @property
    def is_busted(self) -> bool:
        return self.hard_total > BLACKJACK

    @property
    def is_natural(self) -> bool:
        """A blackjack: 21 with the first two cards, which a split hand never has."""
        return len(self.cards) == 2 and self.best_total == BLACKJACK and not self.from_split

    def is_charlie(self, cards: int) -> bool:
        """Has it reached so many cards without busting? Never, if `cards` is 0."""
        return 0 < cards <= len(self.cards) and not self.is_busted

    @property
    def is_pair(self) -> bool:
        """Two cards of equal value, so a king and a ten are a pair."""
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].is_ace

    @property
    def label(self) -> str:
        """The total as it is said: "12", "soft 17" or "blackjack"."""
        return self._label(gettext)

    def _label(self, translate: Callable[[str], str]) -> str:
        if self.is_natural:
            return translate(translatable("blackjack"))
        if self.is_soft and self.total < BLACKJACK:
            return translate(translatable("soft {total}")).format(total=self.total)
        return str(self.total)

    def __str__(self) -> str:
        return format_cards(self.cards)

    def __repr__(self) -> str:
        return f"<Hand {self}: {self._label(str)}>"


NO_CARDS = Hand()
