"""The simulator's shuffle is a fair one."""

import numpy as np
import pytest

from blackjack import Rules
from blackjack.cards import DECK
from blackjack.simulation import Setup
from blackjack.simulation.counts import KINDS, kind_of
from blackjack.simulation.shoes import OnTable, Shoes, random_below

IN_A_DECK = np.bincount([kind_of(card) for card in DECK])


def new_shoes(tables, **settings):
    setup = Setup(Rules(**settings))
    return Shoes(setup, OnTable.nothing(tables), np.random.default_rng(1))


def assert_fits(seen, expected):
    """A chi-squared test, five deviations wide."""
    freedom = seen.size - 1
    assert ((seen - expected) ** 2 / expected).sum() < freedom + 5 * np.sqrt(2 * freedom)


@pytest.mark.parametrize("decks", [1, 8])
def test_a_shoe_holds_every_card_once(decks):
    for column in new_shoes(20, decks=decks, reshuffle="after_round").cards.T:
        assert (np.bincount(column) == decks * IN_A_DECK).all()


@pytest.mark.parametrize(("first", "second"), [(0, 1), (0, 51), (25, 26), (50, 51)])
def test_any_two_places_hold_each_pair_of_cards_as_often_as_they_should(first, second):
    cards = new_shoes(30_000, decks=1, reshuffle="after_round").cards
    seen = np.bincount(cards[first] * len(KINDS) + cards[second])
    ways = np.outer(IN_A_DECK, IN_A_DECK) - np.diag(IN_A_DECK)
    assert_fits(seen, 30_000 * ways.ravel() / (52 * 51))


@pytest.mark.parametrize("limit", [2, 52, 311, 416])
def test_random_numbers_are_even(limit):
    numbers = random_below(limit, 1_000_001, np.random.default_rng(limit))
    assert_fits(np.bincount(numbers, minlength=limit), np.full(limit, 1_000_001 / limit))


def test_the_stop_card_falls_as_at_the_table():
    stops = new_shoes(5000).stops
    assert (stops.min(), stops.max()) == (188, 266)
    assert stops.mean() == pytest.approx(312 * 0.725 + 0.5, abs=1.5)
