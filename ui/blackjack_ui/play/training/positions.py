"""Making up a position that asks about a topic."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from blackjack import Card, Hand, Move, Position, Rules, Unseen
from blackjack.analysis import Level, odds, recommend
from blackjack.cards import DECK, RANKS
from blackjack.settlement import DEALER_STANDS_ON
from blackjack_ui.play.training.shoes import shoe_at
from blackjack_ui.play.training.topics import ChartTopic, IndexTopic, Topic, true_counts

Values = tuple[int, ...]

_TRIES = 5
_FROM_THE_INDEX = (0, 0, 1, 2)
"""Counts near an index are the hard ones."""


def position_for(
    topic: Topic, rules: Rules, size: int, true_count: int | None, rng: random.Random
) -> Position:
    """A hand of `size` cards if the topic has one. Where it can, it picks cards for which the
    exact odds agree with the answer, so that the better move is never graded wrong."""
    if isinstance(topic, IndexTopic):
        level, found = Level.INDEX, _index_positions(topic, rules, true_count, rng)
    else:
        level, found = Level.CHART, _chart_positions(topic, rules, size, rng)
    for position in islice(found, _TRIES):
        if recommend(position, level) is odds(position).best:
            break
    return position


def from_a_full_shoe(position: Position, rules: Rules) -> Position | None:
    """The same cards as a plain first hand under other rules, if they can be that."""
    cards = (*position.hand.cards, position.up)
    if position.splits or any(cards.count(card) > rules.decks for card in cards):
        return None
    unseen = Unseen.after(rules.decks, cards)
    return Position(rules, Hand(cards[:-1]), position.up, unseen, insuring=position.insuring)


def _chart_positions(
    topic: ChartTopic, rules: Rules, size: int, rng: random.Random
) -> Iterator[Position]:
    if topic.cell is None:
        up, hands = "A", _openings()
    else:
        section, row, up = topic.cell
        soft = section == "soft"
        if section == "pairs":
            hands = [(Card(row).value,) * 2]
        else:
            hands = _hands(int(row), soft, size) or _hands(int(row), soft, 2)
    while True:
        position = _dealt(rng.choice(hands), up, rules, rng)
        yield replace(position, insuring=topic.cell is None)


def _index_positions(
    topic: IndexTopic, rules: Rules, true_count: int | None, rng: random.Random
) -> Iterator[Position]:
    play = topic.play
    if true_count is None:
        side = [count for count in true_counts(rules) if (count >= play.index) == topic.reached]
        side.sort(key=lambda count: abs(count - play.index))
        true_count = side[min(rng.choice(_FROM_THE_INDEX), len(side) - 1)]
    if play.at_or_above is Move.INSURE:
        hands = _openings()
    elif play.at_or_above is Move.SPLIT:
        hands = [(10, 10)]
    else:
        # Surrender comes first, so standing on 15 or 16 is a question only after a hit.
        hit_once = play.at_or_above is Move.STAND and rules.surrender and int(play.hand) >= 15
        hands = _hands(int(play.hand), False, 3 if hit_once else 2)
    while True:
        position = _dealt(rng.choice(hands), play.up, rules, rng)
        unseen = shoe_at(rules.decks, true_count, rng, (*position.hand.cards, position.up))
        yield replace(position, unseen=unseen, insuring=play.at_or_above is Move.INSURE)


def _dealt(values: Values, up: str, rules: Rules, rng: random.Random) -> Position:
    cards: list[Card] = []
    for value in (*values, Card(up).value):
        cards.append(rng.choice([c for c in DECK if c.value == value and c not in cards]))
    return Position(rules, Hand(tuple(cards[:-1])), cards[-1], Unseen.after(rules.decks, cards))


@lru_cache
def _hands(total: int, soft: bool, size: int) -> list[Values]:
    """Never a pair, and three cards only where the first two might have been hit."""
    hands = (_plain(values) for values in product(range(1, 11), repeat=size))
    return [
        tuple(card.value for card in hand.cards)
        for hand in hands
        if (hand.total, hand.is_soft) == (total, soft)
        and not (start := Hand(hand.cards[:2])).is_pair
        and (size == 2 or start.total < DEALER_STANDS_ON + start.is_soft)
    ]


def _openings() -> list[Values]:
    return list(product(range(1, 11), repeat=2))


def _plain(values: Sequence[int]) -> Hand:
    return Hand(tuple(Card(RANKS[value - 1]) for value in values))
