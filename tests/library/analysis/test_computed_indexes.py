import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack import SYSTEMS, Move, Rules
from blackjack.analysis import (
    computed_plays,
    default_ramp,
    index_caveat,
    index_move,
    index_plays,
    system_quality,
)
from blackjack.analysis.index_hands import names_for
from blackjack.index_plays import IndexPlay, check_play
from blackjack.systems import HILO
from tests.library.analysis.positions import HOUSE, at
from tests.support.dealt_counts import break_even

DATA = Path(__file__).parents[2] / "data"


def cases(name):
    return list(map(json.loads, (DATA / name).read_text(encoding="utf-8").splitlines()))


def computed(rules, system=HILO):
    plays = (each.play for each in computed_plays(rules, system))
    return {(play.hand_name, play.up, play.at_or_above): play for play in plays}


def test_the_indexes_agree_with_the_reference():
    for case in cases("indexes.jsonl"):
        plays = computed(Rules().changed(case["set"]), SYSTEMS[case["system"]])
        assert abs(plays[case["hand"], case["up"], case["move"]].index - case["index"]) <= 1, case


def test_the_systems_have_their_published_tags_and_figures():
    for case in cases("systems.jsonl"):
        system = SYSTEMS[case["system"]]
        assert system.mean_tags == tuple(case["tags"].values())
        quality = system_quality(HOUSE, system)
        for key in ("betting_correlation", "insurance_correlation"):
            assert getattr(quality, key) == pytest.approx(case[key], abs=0.01), case
    efficiencies = [
        system_quality(HOUSE, SYSTEMS[key]).playing_efficiency for key in ("hilo", "hi_opt_2")
    ]
    assert efficiencies == pytest.approx([0.51, 0.67], abs=0.015)


def test_the_plays_that_gain_most_come_first():
    ranked = computed_plays(HOUSE)
    assert [(each.play.hand, each.play.up) for each in ranked[:2]] == [("any", "A"), ("16", "T")]
    assert [each.gain for each in ranked] == sorted((each.gain for each in ranked), reverse=True)
    for each in ranked:
        check_play(each.play)


@pytest.mark.parametrize(
    ("rules", "play"),
    [
        (Rules(decks=1), ("hard 12", "3", "stand")),
        (Rules(early_surrender="any"), ("hard 14", "T", "surrender")),
        (Rules(charlie=5), ("hard 13", "2", "stand")),
    ],
)
def test_an_index_is_where_the_exact_odds_break_even(rules, play):
    found = computed(rules)[play]
    assert break_even(found, rules, HILO, 60, random.Random(1)) == pytest.approx(found.index, abs=1)


def test_a_player_adds_drops_and_changes_plays():
    system = replace(
        HILO,
        best=3,
        indexes=[
            IndexPlay.of("16", "T", Move.STAND, 2),
            IndexPlay.of("soft 19", "5", Move.DOUBLE, 1),
        ],
        dropped=[index_plays(HOUSE)[0].key],
    )
    plays = [(play.hand, play.up, play.index) for play in index_plays(HOUSE, system)]
    assert plays == [("16", "T", 2), ("14", "T", 3), ("soft 19", "5", 1)]
    assert [index_move(at("T 4 2", "T"), system, count) for count in (1.9, 2)] == ["hit", "stand"]
    assert [index_move(at("A 8", "5"), system, count) for count in (0, 1)] == ["stand", "double"]
    assert index_move(at("T 9", "A", insuring=True), system, 9) is Move.DECLINE


def test_an_index_for_early_surrender_answers_that_offer_alone():
    rules = Rules(early_surrender="any")
    system = replace(HILO, best=0, indexes=[IndexPlay.of("13", "T", Move.SURRENDER, 3)])
    offer = at("T 3", "T", rules.changed(peek="ace_and_ten"), surrendering=True)
    assert [index_move(offer, system, count) for count in (2, 3)] == ["keep", "surrender"]
    assert index_move(replace(offer, surrendering=False), system, 3) is Move.HIT


@pytest.mark.parametrize("key", SYSTEMS)
def test_off_the_top_every_system_keeps_to_the_chart(key):
    positions = (at("T 5", "T"), at("9 4", "2"), at("9 3", "4"), at("6 5", "A"))
    moves = [index_move(position, SYSTEMS[key]) for position in positions]
    assert moves == ["surrender", "stand", "stand", "double"]


def test_a_ramp_rises_where_the_count_means_as_much():
    assert default_ramp(HOUSE, SYSTEMS["zen"]) == {2: 5, 4: 10, 5: 20, 7: 30, 9: 40}
    assert default_ramp(HOUSE, SYSTEMS["red_7"]) == {-3: 5, 0: 10, 3: 20, 6: 30, 9: 40}
    assert default_ramp(HOUSE, replace(HILO, ramp={0: 0, 1: 1, 4: 900})) == {0: 0, 1: 5, 4: 50}


def test_reversed_tags_never_raise_the_bet():
    backwards = replace(HILO, tags=[-tag for tag in HILO.tags])
    assert default_ramp(HOUSE, backwards) == {0: 5}
    assert "not good for the player" in index_caveat(HOUSE, backwards)


def test_a_pair_with_no_row_of_totals_keeps_its_own_name():
    assert names_for(at("2 2", "6"), Move.DOUBLE) == ("22",)
    assert names_for(at("A A", "6"), Move.DOUBLE) == ("AA",)


def test_a_pair_goes_by_its_totals_index_but_for_sevens_in_one_deck():
    two = HOUSE.changed(decks=2, max_splits=0, hit_soft_17=True)
    sixes, sevens = at("6 6", "3", two), at("7 7", "T", HOUSE.changed(decks=1))
    assert [index_move(sixes, count=count) for count in (1, 2)] == ["hit", "stand"]
    assert index_move(sevens) == "surrender"
