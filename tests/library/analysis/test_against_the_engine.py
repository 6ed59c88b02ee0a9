"""What the reference cases leave out, against perfect play of the real engine on small shoes."""

import random

import pytest

from blackjack import Move, Rules, Unseen, parse_cards
from blackjack.analysis import Level, grade, odds, player_edge
from tests.library.analysis.brute_force import BruteForce, position
from tests.support.tables import random_rules

PEEKING = Rules(peek="ace_and_ten", insurance=False)
MIXED = "A 3 3 7 T T T T"
NO_HOLE_CARD = {"peek": "never", "hole_card": False}
EXACT = 1e-12


def tens(count):
    return " T" * count


def compare(hand, up, unseen, *, moves=(), spare_bets=100, within=EXACT, split=EXACT, **settings):
    engine = BruteForce(PEEKING.changed(settings), spare_bets)
    worlds = engine.worlds(hand, up, unseen, moves)
    expected, found = engine.values(worlds), odds(position(worlds)).values
    assert set(found) == set(expected)
    for move, value in expected.items():
        assert found[move] == pytest.approx(value, abs=split if move is Move.SPLIT else within)
    return found


@pytest.mark.parametrize("peek", ["ace_and_ten", "never"])
@pytest.mark.parametrize("up", ["A", "T", "6"])
@pytest.mark.parametrize("hand", ["T 4", "A 7"])
def test_single_hands(hand, up, peek):
    compare(hand, up, MIXED, peek=peek)


@pytest.mark.parametrize("up", ["A", "T"])
@pytest.mark.parametrize("early", ["not_ace", "any"])
@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("dealer", [{}, {"peek": "never"}, NO_HOLE_CARD])
def test_early_surrender(up, early, late, dealer):
    found = compare("T 4", up, MIXED, early_surrender=early, surrender=late, **dealer)
    assert (found.get(Move.SURRENDER) == pytest.approx(-0.5)) or (early, up) == ("not_ace", "A")


def test_early_surrender_under_a_ten_that_is_not_checked():
    found = compare("T 4", "T", MIXED, early_surrender="any", peek="ace")
    assert found[Move.SURRENDER] == pytest.approx(-0.5)


def test_playing_on_keeps_the_right_to_insure():
    insured = compare("T 9", "A", MIXED, early_surrender="any", insurance=True)
    assert insured[Move.KEEP] > compare("T 9", "A", MIXED, early_surrender="any")[Move.KEEP] + 0.2


@pytest.mark.parametrize("dealer", [{}, {"peek": "never"}, NO_HOLE_CARD])
@pytest.mark.parametrize(
    ("hand", "up", "moves", "charlie"),
    [
        ("2 3", "T", "", 5),
        ("A 2", "6", "", 5),  # It can pass through soft 21, which ends the hand.
        ("2 3 2 6", "A", "hit hit", 5),
        ("A 2 2", "T", "hit ace_low", 5),
        ("2 3 A 7", "T", "hit hit", 6),
        ("2 3 2 2 A", "6", "hit hit hit", 7),
    ],
)
def test_charlie(hand, up, moves, charlie, dealer):
    shoe, moves = "A 2 3 3 6" + tens(5), moves.split()
    found = compare(hand, up, shoe, moves=moves, charlie=charlie, **dealer)
    assert found[Move.HIT] > compare(hand, up, shoe, moves=moves, **dealer)[Move.HIT]


def test_a_split_hand_can_be_a_charlie():
    settings = {"max_splits": 1, "double_after_split": False, "split": 0.04}
    shoe = "2 2 2 2" + tens(8)
    found = compare("3 3", "T", shoe, charlie=5, **settings)
    assert found[Move.SPLIT] > compare("3 3", "T", shoe, **settings)[Move.SPLIT] + 0.04


@pytest.mark.parametrize(
    ("hand", "unseen", "settings"),
    [("T 6", "5", NO_HOLE_CARD), ("T 6", "5 A", NO_HOLE_CARD), ("2 3", "2 3 4 9", {"charlie": 5})],
)
def test_the_last_cards_under_casino_rules(hand, unseen, settings):
    compare(hand, "T", unseen, within=0.002, **settings)


def test_each_further_split_counts_up_to_five_hands():
    shoe = "A A A A 9 9" + tens(5)
    values = [
        compare("A A", "7", shoe, resplit_aces=True, max_splits=most, split=0.01)[Move.SPLIT]
        for most in (1, 2, 3, 4)
    ]
    assert values == sorted(set(values))


def test_five_ordinary_hands():
    compare("T T", "9", "T T T T" + " A" * 14, max_splits=4, double_on="10-11", split=0.02)


def test_splits_already_made_leave_fewer():
    shoe = "A A A 9" + tens(6)
    engine = BruteForce(PEEKING.changed(resplit_aces=True, max_splits=3))
    fresh = engine.values(engine.worlds("A A", "7", shoe))
    engine = BruteForce(PEEKING.changed(resplit_aces=True, max_splits=4))
    worlds = engine.worlds("A A A K", "7", shoe, ["split"])
    # The other hand is a finished 21, which the engine's results include.
    again, found = engine.values(worlds), odds(position(worlds)).values
    gained = found[Move.SPLIT] - found[Move.STAND]
    assert gained == pytest.approx(again[Move.SPLIT] - again[Move.STAND], abs=0.002)
    assert found[Move.SPLIT] == pytest.approx(fresh[Move.SPLIT], abs=0.002)


def test_a_split_risks_both_stakes_with_no_peek():
    compare("T T", "A", "9 9 9 8" + tens(4), peek="never", max_splits=1)


def test_hitting_split_aces():
    shoe = "A 5 5" + tens(7)
    free = compare("A A", "7", shoe, hit_split_aces=True, max_splits=1, split=0.02)
    assert free[Move.SPLIT] > compare("A A", "7", shoe, max_splits=1)[Move.SPLIT] + 0.1


def test_the_balance_limits_doubles_and_resplits():
    shoe = "3 3 8" + tens(6)
    none, one, two, three = (
        compare("8 8", "7", shoe, spare_bets=spare, max_splits=2, split=close)
        # With two, the engine's player sees both second cards before choosing which to back.
        for spare, close in ((0.9, EXACT), (1, EXACT), (2, 0.04), (3, 0.001))
    )
    assert set(none) == {Move.STAND, Move.HIT, Move.SURRENDER}
    assert one[Move.SPLIT] + 0.5 < two[Move.SPLIT] < three[Move.SPLIT] - 0.1


def test_a_low_ace_stands_low():
    low = compare("A 9", "9", MIXED, moves=["ace_low"])
    assert low[Move.STAND] + 0.5 < compare("A 9", "9", MIXED)[Move.STAND]


@pytest.mark.parametrize("pays", ["1:1", "2:1", "5:1"])
def test_insurance(pays):
    engine = BruteForce(Rules(insurance_pays=pays))
    worlds = engine.worlds("T 9", "A", "A 3 7 7 9 T T")
    results, found = engine.values(worlds), odds(position(worlds))
    gained = results[Move.INSURE] - results[Move.DECLINE]
    assert found.values == pytest.approx({Move.INSURE: gained, Move.DECLINE: 0})
    assert found.best == max(results, key=results.get)


@pytest.mark.parametrize("peek", ["ace", "ace_and_ten", "never"])
def test_a_cost_is_what_the_move_loses_at_the_table(peek):
    engine = BruteForce(PEEKING.changed(peek=peek))
    worlds = engine.worlds("T 3", "T", "A " + MIXED)
    results = engine.values(worlds)
    for move, result in results.items():
        cost = grade(position(worlds), move, Level.EXACT).cost
        assert cost == pytest.approx(max(results.values()) - result, abs=EXACT)


@pytest.mark.parametrize(
    ("hand", "up", "unseen", "decks", "within"),
    [
        ("T 6", "9", "5 T 2", 6, 0.001),
        ("T 6", "9", "5", 6, 0.001),
        ("T 6", "T", "5 A", 1, 0.001),
        ("T 5", "7", "2 4", 1, 0.01),
        ("T 8", "T", "9 8 3", 1, EXACT),  # Too few to be sure of, yet they never run out.
    ],
)
def test_a_shoe_that_may_run_out(hand, up, unseen, decks, within):
    compare(hand, up, unseen, decks=decks, within=within)


@pytest.mark.parametrize("shoe", ["A A T T K K K 7 7 7", "A T K 7 7 T K"])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"bonus_needs_face": True, "blackjack_pays": "2:1"},
        {"peek": "never"},
        {"early_surrender": "any"},
        {"early_surrender": "not_ace", **NO_HOLE_CARD},
    ],
)
def test_the_edge_of_a_small_shoe(shoe, settings):
    rules = Rules(insurance=False, max_splits=0).changed(settings)
    found = player_edge(rules, Unseen.of(parse_cards(shoe)))
    assert found == pytest.approx(BruteForce(rules).edge(shoe), abs=EXACT)


@pytest.mark.parametrize("seed", range(12))
def test_what_each_move_costs_under_random_rules(seed):
    rng = random.Random(seed)
    engine = BruteForce(random_rules(rng, insurance=False))
    worlds = engine.worlds(rng.choice(["T 4", "A 6", "6 3", "2 3"]), rng.choice("A6T"), MIXED)
    results = engine.values(worlds)
    costs = {move: grade(position(worlds), move, Level.EXACT).cost for move in results}
    best = max(results.values())
    assert costs == pytest.approx({move: best - each for move, each in results.items()}, abs=EXACT)


@pytest.mark.parametrize("seed", range(4))
def test_the_edge_under_random_rules(seed):
    rules = random_rules(random.Random(seed), insurance=False, max_splits=0)  # Splits are inexact.
    shoe = "A T K 7 7 T K"
    found = player_edge(rules, Unseen.of(parse_cards(shoe)))
    assert found == pytest.approx(BruteForce(rules).edge(shoe), abs=EXACT)
