"""Counting systems and the caller's own functions."""

from dataclasses import replace

import numpy as np
import pytest

from blackjack import Move, Rules
from blackjack.analysis import default_ramp, index_move, strategy_chart
from blackjack.index_plays import IndexPlay
from blackjack.simulation import BadSetup, Setup, blocks, running, shoes, simulate
from blackjack.systems import SYSTEMS

CHART = strategy_chart(Rules()).move
STAND_ON_16 = IndexPlay.of("16", "T", Move.STAND, 1)


def test_a_function_of_the_index_plays_equals_the_system_in_several_processes(monkeypatch):
    monkeypatch.setattr(blocks, "SMALLEST_BLOCK", 10_000)
    monkeypatch.setattr(running, "most_jobs", lambda: 2)
    rules, ko = Rules(decks=1), replace(SYSTEMS["ko"], best=0, indexes=[STAND_ON_16])
    own = Setup(rules, strategy=lambda position, count: index_move(position, ko, count), system=ko)
    built_in = simulate(Setup(rules, system=ko), 20_000, seed=1, jobs=1)
    assert simulate(own, 20_000, seed=1, jobs=2).by_count() == built_in.by_count()
    assert own.ramp == built_in.setup.ramp


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (Move.SPLIT, "'split' for hard 16 .* against T, at count -20. You can split only"),
        (None, "'None' for hard 16 .* no Move. It may answer: hit, stand"),
    ],
)
def test_an_illegal_answer_names_the_hand(answer, words):
    def strategy(position, count):
        stiff = position.hand.total == 16 and position.up.value == 10
        return answer if stiff and not position.hand.is_soft else CHART(position)

    with pytest.raises(BadSetup, match=words) as refusal:
        simulate(Setup(strategy=strategy), 10**11)
    assert refusal.value.key == "strategy"


def test_a_function_that_fails_is_told_which_hand_it_was_asked_about():
    with pytest.raises(ZeroDivisionError) as failure:
        simulate(Setup(strategy=lambda position, count: 1 / 0), 10)
    assert "hard 4 (2 2) against 2" in failure.value.__notes__[0]


def test_a_system_brings_its_indexes_and_its_ramp():
    ko = Setup(system="KO")
    assert (ko.strategy, ko.ramp) == ("indexes", default_ramp(Rules(), SYSTEMS["ko"]))
    assert Setup(system="ko", strategy="basic").ramp == ko.ramp
    for bad in ({"system": "luck"}, {"system": 7}, {"system": "ko", "strategy": "hilo"}):
        with pytest.raises(BadSetup, match=r"system|KO"):
            Setup(**bad)


def test_the_system_changes_the_count_and_not_the_cards():
    def run(name):
        return simulate(Setup(strategy="basic", system=name, ramp={0: 5}), 20_000, seed=1)

    assert len({run(name).net_cents for name in SYSTEMS}) == 1
    assert run("red_7").by_count() != run("ko").by_count()


def test_the_same_shoes_are_dealt_however_they_are_played(monkeypatch):
    dealt = []

    def noting(*arguments):
        dealt.append(shoes.Shoes(*arguments))
        return dealt[-1]

    monkeypatch.setattr(blocks, "Shoes", noting)
    runs = []
    for strategy in ("basic", "hilo"):
        setup = Setup(Rules(reshuffle="after_round"), strategy=strategy, stop_card=0.5)
        simulate(setup, 20_000, seed=1, same_shoes=True)
        runs.append(np.hstack([made.cards for made in dealt]))
        dealt.clear()
    assert runs[0].shape[1] > 700
    assert np.array_equal(*runs)


def test_a_seed_gives_what_it_gave_in_the_first_release():
    setups = Setup(), Setup(strategy="hilo", seats=3), Setup(Rules.named("vegas"), strategy="hilo")
    assert [simulate(setup, 50_000, seed=1).net_cents for setup in setups] == [
        -314250,
        705250,
        467000,
    ]
