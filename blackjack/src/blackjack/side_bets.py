"""Side bets on a seat's first two cards and the up card, and what each wins."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum

from blackjack.cards import RANKS, Card
from blackjack.errors import BadCard
from blackjack.money import CENTS
from blackjack.rules import Rules
from blackjack.setting_values import OFF
from blackjack.settings import SETTINGS
from blackjack.translation import gettext, translatable


class Prize(Enum):
    """A winning combination of cards."""

    PERFECT_PAIR = translatable("Perfect pair")
    COLOURED_PAIR = translatable("Coloured pair")
    MIXED_PAIR = translatable("Mixed pair")
    SUITED_TRIPS = translatable("Suited three of a kind")
    STRAIGHT_FLUSH = translatable("Straight flush")
    TRIPS = translatable("Three of a kind")
    STRAIGHT = translatable("Straight")
    FLUSH = translatable("Flush")

    @property
    def label(self) -> str:
        return gettext(self.value)


class SideBet(StrEnum):
    """Each value is also the key of the setting that holds its pay table."""

    PERFECT_PAIRS = "perfect_pairs"
    TWENTY_ONE_PLUS_THREE = "twenty_one_plus_three"

    @property
    def label(self) -> str:
        return SETTINGS[self].label

    def pays(self, rules: Rules) -> dict[Prize, int]:
        """What each prize wins for a dollar, best first. Empty if the rules don't offer the bet."""
        table = getattr(rules, self)
        if table == OFF:
            return {}
        return dict(zip(_PRIZES[self], map(int, table.split("-")), strict=True))

    def prize(self, first: Card, second: Card, up: Card) -> Prize | None:
        """What a seat's two cards and the up card make, if anything."""
        if self is SideBet.PERFECT_PAIRS:
            return _pair(first, second)
        return _poker_hand(first, second, up)


_PRIZES = {
    SideBet.PERFECT_PAIRS: (Prize.PERFECT_PAIR, Prize.COLOURED_PAIR, Prize.MIXED_PAIR),
    SideBet.TWENTY_ONE_PLUS_THREE: (
        Prize.SUITED_TRIPS, Prize.STRAIGHT_FLUSH, Prize.TRIPS, Prize.STRAIGHT, Prize.FLUSH,
    ),
}  # fmt: skip
_STRAIGHTS = [set((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)]
_RED_SUITS = ("H", "D")

SideStakes = Mapping[str, int]
"""One seat's side bets in dollars, by `SideBet`."""


@dataclass(frozen=True, slots=True)
class PlacedSideBet:
    """A side bet on the felt and, once it is settled, its result."""

    bet: SideBet
    stake_cents: int
    settled: bool = False
    prize: Prize | None = None
    net_cents: int = 0


def offered(rules: Rules) -> tuple[SideBet, ...]:
    return tuple(bet for bet in SideBet if getattr(rules, bet) != OFF)


def stakes_of(placed: Iterable[PlacedSideBet]) -> dict[str, int]:
    return {each.bet.value: each.stake_cents // CENTS for each in placed}


def _pair(first: Card, second: Card) -> Prize | None:
    if first.rank != second.rank:
        return None
    _check_suits(first, second)
    if first.suit == second.suit:
        return Prize.PERFECT_PAIR
    same_colour = (first.suit in _RED_SUITS) == (second.suit in _RED_SUITS)
    return Prize.COLOURED_PAIR if same_colour else Prize.MIXED_PAIR


def _poker_hand(*cards: Card) -> Prize | None:
    ranks = {card.rank for card in cards}
    flush = len({card.suit for card in cards if card.suit}) <= 1
    if flush:
        _check_suits(*cards)
    if len(ranks) == 1:
        return Prize.SUITED_TRIPS if flush else Prize.TRIPS
    if ranks in _STRAIGHTS:
        return Prize.STRAIGHT_FLUSH if flush else Prize.STRAIGHT
    return Prize.FLUSH if flush else None


def _check_suits(*cards: Card) -> None:
    for card in cards:
        if card.suit is None:
            message = gettext("A side bet depends on the suit of {card}. Write it like {card}H.")
            raise BadCard(message.format(card=card))
