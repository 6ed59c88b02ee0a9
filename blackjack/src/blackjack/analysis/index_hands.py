"""Which hands an index play is for."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import product
from typing import NamedTuple

import numpy as np

from blackjack.analysis.chart import rank_of, strategy_chart
from blackjack.analysis.count_scale import SHARES
from blackjack.analysis.totals import ACE, TEN, VALUES, Floats, Total, positions_of
from blackjack.cards import Card
from blackjack.hand import ACE_BONUS, BLACKJACK
from blackjack.index_plays import ANY_HAND, HARD_HANDS, PAIR_HANDS, SOFT_HANDS, IndexPlay
from blackjack.moves import Move, Position
from blackjack.rules import Rules

FAR_FROM_CHARLIE = 3
"""With fewer cards than this to go, a hit is worth more than the indexes allow for."""
_MOST_CARDS = 6
_ONE = np.eye(1 + len(VALUES))


def names_for(position: Position, question: Move) -> tuple[str, ...]:
    """What a play that answers this question for this hand may be called, the closer name first."""
    hand = position.hand
    if position.insuring:
        return (ANY_HAND,)
    total = _name(Total.of(hand, position.rules))
    if not hand.is_pair:
        return (total,)
    chart, up = strategy_chart(position.rules), rank_of(position.up.value)
    rank = rank_of(hand.cards[0].value)
    code = chart.pairs[rank][up]
    if "P" in code.upper():
        # A pair that would be split is worth more than its total, so it is given up less readily.
        may_split = replace(position, surrendering=False).why_not(Move.SPLIT) is None
        apart = may_split and question is Move.SURRENDER
    else:
        # Two sevens are the very cards that would make 21. Another pair differs only by a hair.
        apart = rank == "7" and code != chart.hard[total][up]
    apart |= question is Move.SPLIT or total not in (*HARD_HANDS, *SOFT_HANDS)
    return (rank * 2,) if apart else (rank * 2, total)


def indexes_hold_with(cards: int, rules: Rules) -> bool:
    """Do the index plays apply to a hand of so many cards? Near a Charlie the chart is better."""
    return not rules.charlie or rules.charlie - cards >= FAR_FROM_CHARLIE


def example_values(hand: str) -> tuple[int, int]:
    """Two cards that make an `IndexPlay.hand` other than "any"."""
    if hand in PAIR_HANDS:
        return Card(hand[0]).value, Card(hand[0]).value
    if hand in SOFT_HANDS:
        return ACE, int(hand.split()[1]) - ACE_BONUS - ACE
    first = min(int(hand) - 2, TEN)
    return first, int(hand) - first


def is_allowed(play: IndexPlay, rules: Rules) -> bool:
    """Do the rules ever put this play's question?"""
    if play.question is Move.INSURE:
        return rules.insurance
    up = Card(play.up).value
    if play.question is Move.SURRENDER and rules.allows_early_surrender(up):
        return True
    (position,) = positions_of(rules, example_values(play.hand), [up])
    return position.why_not(play.question) is None


class LongHands(NamedTuple):
    """Those of three cards or more that make one total against one up card."""

    chance: float
    """In a round, roughly, for a player who follows the chart."""
    cards: Floats
    """How many of each value they hold on average, with the up card."""


def long_hands(rules: Rules) -> dict[tuple[str, str], LongHands]:
    """By hand and up card, as far as the indexes hold."""
    sums = defaultdict[tuple[str, str], Floats](_no_cards)
    for up in VALUES:
        for total, weighted in _reached_by_hitting(rules, up):
            sums[_name(total), rank_of(up)] += weighted
    return {key: LongHands(float(each[0]), each[1:] / each[0]) for key, each in sums.items()}


def _reached_by_hitting(rules: Rules, up: int) -> Iterator[tuple[Total, Floats]]:
    """Each array has a chance, and then that times the number of cards of each value."""
    chart, hitting = strategy_chart(rules), defaultdict[Total, Floats](_no_cards)
    for two in product(VALUES, repeat=2):
        if chart.move(positions_of(rules, two, [up])[0]) is Move.HIT:
            hitting[Total().plus(two[0]).plus(two[1])] += reduce(_draw, (*two, up), _ONE[0])
    for cards in range(3, _MOST_CARDS + 1):
        drawn = defaultdict[Total, Floats](_no_cards)
        for (total, weighted), value in product(hitting.items(), VALUES):
            if total.plus(value).best < BLACKJACK and indexes_hold_with(cards, rules):
                drawn[total.plus(value)] += _draw(weighted, value)
        yield from drawn.items()
        hitting.clear()
        for total, weighted in drawn.items():
            if (chart.soft if total.is_soft else chart.hard)[str(total.best)][rank_of(up)][
                -1
            ] in "Hh":
                hitting[total] = weighted


def _draw(weighted: Floats, value: int) -> Floats:
    return np.asarray(SHARES[value - 1] * (weighted + weighted[0] * _ONE[value]))


def _no_cards() -> Floats:
    return np.zeros(len(_ONE))


def _name(total: Total) -> str:
    return f"soft {total.best}" if total.is_soft else str(total.best)
