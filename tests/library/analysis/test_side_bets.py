from itertools import combinations, permutations
from statistics import fmean

import pytest

from blackjack import BadCard, Rules, parse_cards
from blackjack.analysis import side_bet_edges
from blackjack.side_bets import SideBet

RULES = Rules(decks=2, perfect_pairs="25-12-6", twenty_one_plus_three="100-40-30-10-5")
CARDS = parse_cards("7S 7S 7H 7D 7C 8S 9S 9H AS KS QS QD")


def by_every_deal(cards):
    deals = list(permutations(cards, 3))
    return {bet: fmean(bet.pays(RULES).get(bet.prize(*d), -1) for d in deals) for bet in SideBet}


def test_the_value_is_the_mean_of_every_deal():
    assert side_bet_edges(RULES, CARDS) == pytest.approx(by_every_deal(CARDS))
    found = side_bet_edges(RULES, CARDS, seen=parse_cards("7S"))
    assert found == pytest.approx(by_every_deal(CARDS[1:]))


def test_a_seen_card_with_no_suit_is_any_of_its_rank():
    each = [by_every_deal(sevens + CARDS[5:]) for sevens in combinations(CARDS[:5], 3)]
    found = side_bet_edges(RULES, CARDS, seen=parse_cards("7 7"))
    assert found == pytest.approx({bet: fmean(one[bet] for one in each) for bet in SideBet})


def test_too_few_cards_count_as_a_full_shoe():
    assert side_bet_edges(RULES, CARDS[:2]) == side_bet_edges(RULES)


def test_only_what_is_offered_has_a_value():
    assert side_bet_edges(Rules()) == {}
    assert list(side_bet_edges(Rules(perfect_pairs="25-12-6"))) == ["perfect_pairs"]


@pytest.mark.parametrize(
    ("cards", "seen", "message"),
    [(None, "T " * 9, "Too many of T "), (None, "7S " * 3, "of 7S"), ("7S 8 9S", "", "8 has none")],
)
def test_cards_that_cannot_be_placed_are_refused(cards, seen, message):
    with pytest.raises(BadCard, match=message):
        side_bet_edges(RULES, cards and parse_cards(cards), seen=parse_cards(seen))
