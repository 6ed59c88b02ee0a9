import pickle

import pytest

from blackjack import IllegalMove, Move, Rules
from blackjack.analysis import (
    Level,
    grade,
    index_caveat,
    index_move,
    index_plays,
    odds,
    recommend,
    strategy_chart,
)
from tests.library.analysis.positions import HOUSE, at, counted

EUROPEAN, VEGAS = Rules.named("european"), Rules.named("vegas")
NO_SURRENDER = Rules(surrender=False)
EARLY, CHARLIE = VEGAS.changed(early_surrender="any"), Rules(charlie=5)


@pytest.mark.parametrize(
    ("position", "cell", "move"),
    [
        (at("T 6", "K"), ("hard", "16", "T"), "surrender"),
        (at("T 4 2", "K"), ("hard", "16", "T"), "hit"),
        (at("T 4 3", "A"), ("hard", "17", "A"), "stand"),
        (at("A 6 T", "2"), ("hard", "17", "2"), "stand"),
        (at("6 5", "6", balance_cents=0), ("hard", "11", "6"), "hit"),
        (at("A 7", "4"), ("soft", "18", "4"), "double"),
        (at("A 3 4", "4"), ("soft", "18", "4"), "stand"),
        (at("A 3 4", "4", ace_low=True), ("soft", "18", "4"), "ace_high"),
        (at("A 5 5", "9", ace_low=True), ("soft", "21", "9"), "ace_high"),
        (at("A 7", "9", ace_low=True), ("soft", "18", "9"), "hit"),
        (at("K T", "6"), ("pairs", "T", "6"), "stand"),
        (at("8 8", "A"), ("pairs", "8", "A"), "surrender"),
        (at("8 8", "A", splits=1), ("pairs", "8", "A"), "split"),
        (at("8 8", "6", splits=4), ("hard", "16", "6"), "stand"),
        (at("8 8", "T", balance_cents=0), ("hard", "16", "T"), "surrender"),
        (at("2 2", "6", splits=4), None, "hit"),
        (at("A A", "6", balance_cents=0), None, "hit"),
        (at("A A", "6", VEGAS, splits=1), ("pairs", "A", "6"), "split"),
        (at("A A", "A", VEGAS.changed(peek="never"), splits=1), ("pairs", "A", "A"), "split"),
        (at("8 8", "T", EUROPEAN), ("pairs", "8", "T"), "hit"),
        (at("6 5", "T", EUROPEAN), ("hard", "11", "T"), "hit"),
        (at("A 7", "4", EUROPEAN), ("soft", "18", "4"), "stand"),
        (at("T T", "A", insuring=True), None, "decline"),
        (at("3 2", "A", EARLY, surrendering=True), ("hard", "5", "A"), "surrender"),
        (at("3 2", "A", EARLY), ("hard", "5", "A"), "hit"),  # The dealer has checked by now.
        (at("T 6", "A", EARLY), ("hard", "16", "A"), "surrender"),
        (at("T 3", "T", EARLY, surrendering=True), ("hard", "13", "T"), "keep"),
        (at("8 8", "T", EARLY, surrendering=True), ("pairs", "8", "T"), "surrender"),
        (at("9 9", "A", EARLY, surrendering=True), ("pairs", "9", "A"), "keep"),
        (at("T 4", "T", EARLY.changed(peek="ace")), ("hard", "14", "T"), "surrender"),
        (at("T 2 2", "5", CHARLIE), ("hard", "14", "5"), "stand"),
        (at("8 2 2 2", "5", CHARLIE), ("hard", "14", "5"), "hit"),
        (at("A 2 3 4", "5", CHARLIE), ("soft", "20", "5"), "hit"),
        (at("A 2 3 5", "5", CHARLIE, ace_low=True), ("soft", "21", "5"), "ace_high"),
    ],
)
def test_reading_the_chart(position, cell, move):
    chart = strategy_chart(position.rules)
    assert (chart.cell(position), chart.move(position)) == (cell, move)


def test_the_chart_is_shared_by_rules_that_play_alike():
    chart = strategy_chart(HOUSE)
    assert strategy_chart(Rules(min_bet=10, blackjack_pays="6:5", peek="ace_and_ten")) is chart
    assert pickle.loads(pickle.dumps(chart)) == chart != strategy_chart(NO_SURRENDER)


@pytest.mark.parametrize(
    ("position", "index", "at_or_above", "below"),
    [
        (at("T 9", "A", insuring=True), 3, "insure", "decline"),
        (at("T 9", "A", Rules(insurance_pays="3:1"), insuring=True), -8, "insure", "decline"),
        (at("T 6", "T", NO_SURRENDER), 0, "stand", "hit"),
        (at("T 4 2", "T"), 0, "stand", "hit"),
        (at("T 3 2", "T"), 4, "stand", "hit"),
        (at("T 5", "T"), 0, "surrender", "hit"),
        (at("T 5", "A"), -1, "surrender", "hit"),
        (at("T 5", "A", VEGAS), 1, "surrender", "hit"),
        (at("T 2", "6"), -3, "stand", "hit"),
        (at("T 2", "6", VEGAS), -1, "stand", "hit"),
        (at("6 6", "2", balance_cents=0), 3, "stand", "hit"),
        (at("K Q", "6"), 4, "split", "stand"),
        (at("5 5", "T"), 4, "double", "hit"),
        (at("6 5", "A"), -1, "double", "hit"),
        (at("T 6", "T", EUROPEAN), 0, "stand", "hit"),
        (at("T 9", "A", EUROPEAN, insuring=True), 3, "insure", "decline"),
        # The count changes none of these.
        (at("T 5", "T"), 4, "surrender", "surrender"),
        (at("T 6", "T"), 0, "surrender", "surrender"),
        (at("8 8", "T"), 0, "split", "split"),
        (at("A 5", "T"), 0, "hit", "hit"),
        (at("2 3 4", "2"), 1, "hit", "hit"),
        (at("K Q", "6", splits=4), 4, "stand", "stand"),
        (at("6 4", "T", EUROPEAN), 4, "hit", "hit"),
        (at("T 4", "T", EARLY, surrendering=True), 3, "surrender", "surrender"),
        (at("T 4", "T", EARLY.changed(peek="ace")), 3, "surrender", "surrender"),
        (at("8 4 2 2", "T", CHARLIE), 0, "hit", "hit"),
    ],
)
def test_index_plays_turn_at_the_true_count_rounded_down(position, index, at_or_above, below):
    assert index_move(counted(position, 2 * index)) == at_or_above
    assert index_move(counted(position, 2 * index - 1)) == below


def test_only_the_plays_that_the_rules_allow_are_listed():
    assert len(index_plays(HOUSE)) == 18 + 4
    strict = Rules(surrender=False, insurance=False, max_splits=0, double_on="10-11")
    others = [play for play in index_plays(strict) if play.at_or_above is not Move.STAND]
    assert [(play.hand, play.up) for play in others] == [("10", "T"), ("10", "A"), ("11", "A")]
    lost = set(index_plays(EUROPEAN.changed(peek="ace_and_ten"))) - set(index_plays(EUROPEAN))
    assert {(play.hand, play.up) for play in lost} == {("10", "T"), ("10", "A"), ("11", "A")}


@pytest.mark.parametrize("decks", [2, 6])
def test_a_count_just_under_zero_keeps_the_charts_surrender(decks):
    off_the_top = at("T 5", "T", VEGAS.changed(decks=decks))
    assert -1 < off_the_top.unseen.true_count < 0
    assert {recommend(off_the_top, level) for level in Level} == {Move.SURRENDER}


def test_caveats():
    assert index_caveat(HOUSE) is None
    assert "approximate for two decks" in index_caveat(Rules(decks=2))
    assert "Early surrender has no index" in index_caveat(EARLY)
    assert "3 or more cards" in index_caveat(CHARLIE)
    assert "never checks" in index_caveat(EUROPEAN)


def test_a_mistake_is_judged_by_the_level_and_its_cost_by_the_odds():
    rich = counted(at("T 2", "3"), 12)
    assert [recommend(rich, level) for level in Level] == ["hit", "stand", "stand"]
    hits = [grade(rich, Move.HIT, level) for level in Level]
    assert [each.mistake for each in hits] == [False, True, True]
    values = odds(rich).values
    assert {each.cost for each in hits} == {values[Move.STAND] - values[Move.HIT]}
    assert not grade(rich, Move.STAND, Level.CHART).mistake


def test_a_near_tie_is_no_mistake():
    graded = grade(at("T 2", "4", VEGAS), Move.STAND, Level.EXACT)
    assert graded.best is Move.HIT
    assert 0 < graded.cost < 0.003
    assert not graded.mistake


def test_a_move_that_beats_the_chart_is_no_mistake_even_if_not_the_best():
    graded = grade(at("T 2", "4", unseen="8 8 8 9 9 9 9 9 9 4"), Move.HIT, Level.CHART)
    assert (graded.recommended, graded.best, graded.mistake) == (Move.STAND, Move.DOUBLE, False)
    assert graded.cost > 0.1


def test_standing_on_a_low_ace_costs_what_the_high_total_would_have_won():
    low = at("A 9", "6", ace_low=True)
    graded = grade(low, Move.STAND, Level.CHART)
    assert (graded.recommended, graded.best, graded.mistake) == (Move.ACE_HIGH, Move.ACE_HIGH, True)
    assert graded.cost == odds(at("A 9", "6")).best_value - odds(low).values[Move.STAND]
    assert grade(at("A 9", "6"), Move.ACE_LOW, Level.CHART).cost == 0


def test_an_illegal_move_has_no_grade():
    with pytest.raises(IllegalMove, match="equal value"):
        grade(at("T 6", "6"), Move.SPLIT, Level.CHART)


def test_the_chart_gives_up_the_usual_hands_early():
    chart = strategy_chart(EARLY).to_dict()
    given_up = {
        (section, up): " ".join(row for row, codes in chart[section].items() if "R" in codes[up])
        for section in ("hard", "pairs")
        for up in "TA"
    }
    assert given_up == {
        ("hard", "T"): "14 15 16",
        ("hard", "A"): "5 6 7 12 13 14 15 16 17",
        ("pairs", "T"): "7 8",
        ("pairs", "A"): "3 6 7 8",
    }
    assert chart["early_surrender"] == list("23456789TA")
    plays = [play for play in index_plays(EARLY) if play.at_or_above is Move.SURRENDER]
    assert [(play.hand, play.up) for play in plays] == [("15", "9")]


def test_the_chart_has_more_keys_only_under_the_rules_that_need_them():
    assert list(strategy_chart(HOUSE).to_dict()) == ["hard", "soft", "pairs"]
    chart = strategy_chart(CHARLIE)
    assert chart.to_dict()["hit_from_cards"]["hard"]["17"] == {"9": 4, "T": 4, "A": 4}
    assert pickle.loads(pickle.dumps(chart)) == chart


def test_a_charlie_has_won_unless_a_natural_is_found():
    assert odds(at("2 2 3 3 4", "9", CHARLIE)).values == pytest.approx({Move.STAND: 1})
    found = odds(at("A 2 2 2 2", "T", CHARLIE.changed(peek="never"), ace_low=True))
    assert found.values == pytest.approx({Move.STAND: 1 - 2 * found.dealer_natural_chance})
