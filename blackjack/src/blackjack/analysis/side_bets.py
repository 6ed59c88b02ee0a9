"""The exact value of each side bet, for which suits count."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

import numpy as np

from blackjack.analysis.totals import Floats, Ints
from blackjack.cards import DECK, RANKS, SUITS, Card
from blackjack.errors import BadCard
from blackjack.rules import Rules
from blackjack.side_bets import Prize, SideBet, offered
from blackjack.translation import gettext

_CARDS_THAT_COUNT = {SideBet.PERFECT_PAIRS: 2, SideBet.TWENTY_ONE_PLUS_THREE: 3}
_MOST_CARDS = max(_CARDS_THAT_COUNT.values())


def side_bet_edges(
    rules: Rules, cards: Iterable[Card] | None = None, *, seen: Iterable[Card] = ()
) -> dict[SideBet, float]:
    """For each side bet on offer, the expected result of a dollar on the next deal.

    The deal is from `cards`, by default a full shoe, less those that were `seen`. A seen card with
    no suit is as likely to be one of its rank as another, and a plain `T` is a ten, not a face.
    Too few cards for a side bet count as a full shoe.
    """
    if not offered(rules):
        return {}
    counts, unknown = _shoe(DECK * rules.decks if cards is None else cards, seen)
    if counts.sum() - unknown.sum() < _MOST_CARDS:
        counts, unknown = _shoe(DECK * rules.decks, ())
    edges = {}
    for bet in offered(rules):
        chances = {prize: _chance(deals, counts, unknown) for prize, deals in _wins(bet).items()}
        edges[bet] = sum((pay + 1) * chances[prize] for prize, pay in bet.pays(rules).items()) - 1
    return edges


def _shoe(cards: Iterable[Card], seen: Iterable[Card]) -> tuple[Ints, Ints]:
    """How many there are of each card of `DECK`, and by rank how many more went with no suit."""
    left = Counter(cards)
    if plain := next((card for card in left if card.suit is None), None):
        message = gettext("Side bets need the suit of every card left, and {card} has none.")
        raise BadCard(message.format(card=plain))
    left.subtract(seen)
    counts = np.array([left[card] for card in DECK])
    unknown = np.array([-left[Card(rank)] for rank in RANKS])
    short = [card for card in DECK if left[card] < 0]
    short += [Card(RANKS[rank]) for rank in np.flatnonzero(unknown > _by_rank(counts))]
    if short:
        message = gettext("Too many of {card} for side bets, which tell T, J, Q and K apart.")
        raise BadCard(message.format(card=short[0]))
    return counts, unknown


def _by_rank(counts: Ints) -> Ints:
    return np.asarray(counts.reshape(len(SUITS), len(RANKS)).sum(axis=0))


class _Deals(NamedTuple):
    """Sets of cards, by card and then by set."""

    cards: Ints
    """Places in `DECK`."""
    same_card: Ints
    """How many copies of this card come before it in its set."""
    same_rank: Ints
    orders: Floats
    """By set, in how many orders it can be dealt."""


@cache
def _wins(bet: SideBet) -> dict[Prize, _Deals]:
    """All the sets of cards that win each prize."""
    found: dict[Prize, list[tuple[int, ...]]] = {}
    for places in combinations_with_replacement(range(len(DECK)), _CARDS_THAT_COUNT[bet]):
        if prize := bet.prize(DECK[places[0]], DECK[places[1]], DECK[places[-1]]):
            found.setdefault(prize, []).append(places)
    return {prize: _deals(np.array(sets).T) for prize, sets in found.items()}


def _deals(cards: Ints) -> _Deals:
    same_card, same_rank = (
        np.array([(kinds[:place] == kinds[place]).sum(axis=0) for place in range(len(cards))])
        for kinds in (cards, cards % len(RANKS))
    )
    return _Deals(cards, same_card, same_rank, perm(len(cards)) / (same_card + 1).prod(axis=0))


def _chance(deals: _Deals, counts: Ints, unknown: Ints) -> float:
    ranks = deals.cards % len(RANKS)
    of_rank = _by_rank(counts)[ranks] - deals.same_rank
    still_there = np.maximum(of_rank - unknown[ranks], 0) / np.maximum(of_rank, 1)
    ways = (np.maximum(counts[deals.cards] - deals.same_card, 0) * still_there).prod(axis=0)
    return float(ways @ deals.orders) / perm(int(counts.sum() - unknown.sum()), len(deals.cards))
