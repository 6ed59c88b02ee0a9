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
        # The count changes none of these.
        (at("T 5", "T"), 4, "surrender", "surrender"),
        (at("T 6", "T"), 0, "surrender", "surrender"),
        (at("8 8", "T"), 0, "split", "split"),
        (at("A 5", "T"), 0, "hit", "hit"),
        (at("2 3 4", "2"), 1, "hit", "hit"),
        (at("K Q", "6", splits=4), 4, "stand", "stand"),
        (at("T 6", "T", EUROPEAN), 0, "hit", "hit"),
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
    assert index_plays(EUROPEAN) == ()


def test_caveats():
    assert index_caveat(HOUSE) is None
    assert "approximate for two decks" in index_caveat(Rules(decks=2))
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
