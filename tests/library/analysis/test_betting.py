import random
from statistics import mean

import pytest

from blackjack import Rules, Unseen, parse_cards
from blackjack.analysis import advise_bet, default_ramp, estimated_edge, player_edge
from blackjack.cards import DECK
from tests.library.analysis.positions import HOUSE, two_decks_at

UNINSURED = Rules(insurance=False)
RICH = 10**6


def bets(counts, balance=RICH, rules=HOUSE, ramp=None):
    return [advise_bet(rules, two_decks_at(int(2 * n)), balance, ramp).bet for n in counts]


def test_the_bet_rises_with_the_count():
    assert bets([-5, 0, 1.5, 2, 3, 4, 5, 9]) == [5, 5, 5, 10, 20, 30, 40, 40]
    assert default_ramp(Rules(max_bet=25)) == {1: 5, 2: 10, 3: 20, 4: 25, 5: 25}


def test_the_bet_stays_within_the_balance():
    assert bets([0, 5], balance=1750) == [5, 17]
    assert bets([0, 5], balance=499) == [0, 0]


def test_a_players_own_ramp():
    ramp = {-1: 0, 0: 1, 3: 500}
    assert bets([-4, -0.5, 0, 2.5, 3, 8], ramp=ramp) == [0, 0, 5, 5, 50, 50]


def test_advice_has_the_edge_and_the_count():
    advice = advise_bet(HOUSE, two_decks_at(7), RICH)
    assert advice.true_count == 3.5
    assert advice.edge == estimated_edge(HOUSE, two_decks_at(7)) > 0


@pytest.mark.parametrize("rules", [HOUSE, Rules(bonus_needs_face=True, blackjack_pays="2:1")])
def test_the_estimate_is_exact_for_a_full_shoe(rules):
    assert estimated_edge(rules, Unseen.after(6)) == pytest.approx(player_edge(rules), abs=1e-12)


def test_the_estimate_is_close_and_even_deep_in_the_shoe():
    rng = random.Random(1)
    shoes = [Unseen.of(rng.sample(DECK * 6, size)) for size in range(70, 270, 25)]
    errors = [estimated_edge(UNINSURED, shoe) - player_edge(UNINSURED, shoe) for shoe in shoes]
    assert max(map(abs, errors)) < 0.005
    assert abs(mean(errors)) < 0.001


def test_the_estimate_counts_insurance_only_where_it_pays():
    full, generous = Unseen.after(6), Rules(insurance_pays="5:1")
    assert estimated_edge(HOUSE, full) == estimated_edge(UNINSURED, full)
    gained = estimated_edge(generous, full) - estimated_edge(HOUSE, full)
    assert gained == pytest.approx(1 / 13 * (6 * 96 / 311 - 1) / 2)


@pytest.mark.parametrize("cards", ["", "A K 5"])
def test_a_shoe_too_short_to_deal_counts_as_a_full_one(cards):
    unseen = Unseen.of(parse_cards(cards))
    assert player_edge(HOUSE, unseen) == player_edge(HOUSE)
    assert estimated_edge(HOUSE, unseen) == pytest.approx(player_edge(HOUSE))
