"""Making up a position that asks about a topic."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product

from blackjack import Card, Hand, Move, Position, Rules, Unseen
from blackjack.analysis import IndexPlay, Level, index_move, odds, recommend
from blackjack.analysis.index_hands import example_values
from blackjack.analysis.totals import VALUES, Total, early_surrender_offer
from blackjack.cards import DECK, SUITS
from blackjack.index_plays import ANY_HAND, PAIR_HANDS, SOFT_HANDS
from blackjack.settlement import DEALER_STANDS_ON
from blackjack.systems import HILO, CountingSystem
from blackjack_ui.play.training.shoes import behind_stop_card, shoe_at
from blackjack_ui.play.training.topics import (
    ChartTopic,
    IndexTopic,
    Topic,
    cards_to_ask,
    drilled_counts,
)

Values = tuple[int, ...]

_TRIES = 5
_INDEX_TRIES = 24
_FROM_THE_INDEX = (0, 0, 1, 2)
"""Counts near an index are the hard ones."""
_PLAY_ON_SHARE = 0.25
"""How often early surrender is offered where it is wrong, so that the offer gives nothing away."""


def position_for(
    topic: Topic,
    rules: Rules,
    size: int,
    count: int | None,
    rng: random.Random,
    system: CountingSystem = HILO,
) -> Position:
    """A hand of `size` cards if the topic has one. Where it can, it picks cards for which the
    exact odds agree with the answer, so that the better move is never graded wrong."""
    if isinstance(topic, IndexTopic):
        level, found = Level.INDEX, _index_positions(topic, rules, count, rng, system)
    else:
        level, found = Level.CHART, _chart_positions(topic, rules, size, rng)
    for position in islice(found, _TRIES):
        if recommend(position, level, system) is odds(position).best:
            break
    return position


def from_a_full_shoe(position: Position, rules: Rules) -> Position | None:
    """The same cards as a plain first hand under other rules, if they can be that."""
    cards = (*position.hand.cards, position.up)
    if position.splits or any(cards.count(card) > rules.decks for card in cards):
        return None
    unseen = Unseen.after(rules.decks, cards)
    found = Position(rules, Hand(cards[:-1]), position.up, unseen, insuring=position.insuring)
    if position.surrendering:
        return early_surrender_offer(found) or found
    return found if found.legal_moves else None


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
            # No card is dealt twice, so the dealer needs one of the four that the hand leaves.
            hands = [
                h for h in _hands(int(row), soft, size) if h.count(Card(up).value) < len(SUITS)
            ]
            hands = hands or _hands(int(row), soft, 2)
    while True:
        position = _dealt(rng.choice(hands), up, rules, rng)
        if topic.cell is None:
            yield replace(position, insuring=True)
        elif (offer := early_surrender_offer(position)) and _asks_early(topic, size, rng):
            yield offer
        else:
            yield position


def _asks_early(topic: ChartTopic, size: int, rng: random.Random) -> bool:
    if topic.code.startswith("R"):
        return size == 2  # A pair has no third card: its "else" is asked after the dealer's check.
    return topic.borderline and rng.random() < _PLAY_ON_SHARE


def _index_positions(
    topic: IndexTopic, rules: Rules, count: int | None, rng: random.Random, system: CountingSystem
) -> Iterator[Position]:
    """Those where the topic's move is right. At some counts another index overrules it for every
    hand, and then one such hand is given."""
    play, least = topic.play, behind_stop_card(rules)
    side = [n for n in drilled_counts(rules, system) if (n >= play.index) == topic.reached]
    side.sort(key=lambda n: abs(n - play.index))
    overruled, found = [], False
    for attempt in range(_INDEX_TRIES):
        at = side[min(rng.choice(_FROM_THE_INDEX), len(side) - 1)] if count is None else count
        longer = play.question is Move.STAND and attempt >= _INDEX_TRIES // 2
        hands = _hands_of(play, 3 if longer else cards_to_ask(play, rules))
        position = _dealt(rng.choice(hands), play.up, rules, rng)
        unseen = shoe_at(rules.decks, at, rng, (*position.hand.cards, position.up), least, system)
        position = replace(
            position, unseen=unseen or position.unseen, insuring=play.hand == ANY_HAND
        )
        if play.question is Move.SURRENDER:
            position = early_surrender_offer(position) or position
        if unseen and topic.is_answered_by(index_move(position, system)):
            found = True
            yield position
        else:
            overruled.append(position)
    if not found:
        yield overruled[0]


def _hands_of(play: IndexPlay, size: int) -> list[Values]:
    if play.hand == ANY_HAND:
        return _openings()
    if play.hand in PAIR_HANDS:
        return [example_values(play.hand)]
    hands = _hands(int(play.hand.split()[-1]), play.hand in SOFT_HANDS, size)
    up = Card(play.up).value
    return [hand for hand in hands if hand.count(up) < len(SUITS)] or [example_values(play.hand)]


def _dealt(values: Values, up: str, rules: Rules, rng: random.Random) -> Position:
    cards: list[Card] = []
    for value in (*values, Card(up).value):
        cards.append(rng.choice([c for c in DECK if c.value == value and c not in cards]))
    return Position(rules, Hand(tuple(cards[:-1])), cards[-1], Unseen.after(rules.decks, cards))


@lru_cache
def _hands(total: int, soft: bool, size: int) -> list[Values]:
    """Never a pair, and more than two cards only where each one before might have been hit."""
    hands: list[tuple[Values, Total]] = [
        ((first, second), Total().plus(first).plus(second))
        for first, second in _openings()
        if first != second
    ]
    for _ in range(size - 2):
        hands = [
            ((*values, value), now.plus(value))
            for values, now in hands
            for value in VALUES
            if now.best < DEALER_STANDS_ON + now.is_soft and values.count(value) < len(SUITS)
        ]
    return [values for values, now in hands if (now.best, now.is_soft) == (total, soft)]


def _openings() -> list[Values]:
    return list(product(VALUES, repeat=2))
