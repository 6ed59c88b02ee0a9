import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from blackjack import SYSTEMS, BadAmount, Rules, Unseen, hi_lo, parse_cards
from blackjack.cards import DECK
from blackjack_ui.play.training.counting import CardRun, deck_run, flashed_cards
from blackjack_ui.play.training.positions import position_for
from blackjack_ui.play.training.shoes import shoe_at, shoe_of
from blackjack_ui.play.training.topics import Hands, drilled_counts, topics
from blackjack_ui.play.training.tray import TrayFocus, TrayQuestion, TrayStep, tray_question


def test_a_run_is_shown_in_groups_and_graded():
    run = CardRun(parse_cards("2 5 K 8 6"), 2)
    assert [len(group) for group in run.groups] == [2, 2, 1]
    assert run.counts == (1, 2, 1, 1, 2)
    assert run.grade("+2").correct
    wrong = run.grade("-2")
    assert (wrong.correct, wrong.explanation) == (False, "The running count is +2, not −2.")
    assert run.deck_seconds(5) == 52


def test_a_deck_run_is_one_deck_less_what_is_held_back():
    run = deck_run(3, 1, random.Random(1))
    assert len(run.held_back) == 3
    assert sorted(run.cards + run.held_back, key=str) == sorted(DECK, key=str)
    assert run.grade(str(-hi_lo(run.held_back))).correct


def test_52_flashed_cards_do_not_always_count_to_zero():
    rng = random.Random(1)
    assert len({hi_lo(flashed_cards(52, 1, rng).cards) for _ in range(20)}) > 5


@pytest.mark.parametrize("decks", [1, 2, 8])
def test_a_shoe_has_the_count_that_was_asked_for(decks):
    out, rng = parse_cards("TS TH 6D"), random.Random(decks)
    most = Unseen.after(decks, out).counts
    for count in drilled_counts(Rules(decks=decks)):
        unseen = shoe_at(decks, count, rng, out)
        assert math.floor(unseen.true_count) == count
        assert all(left <= held for left, held in zip(unseen.counts, most, strict=True))


def test_the_tray_leads_from_decks_to_the_true_count_and_the_bet():
    question = TrayQuestion(Rules(), shoe_of(6, 132, 7), {0: 0, 2: 15, 3: 500})
    assert (question.discards, question.decks_left) == (180, Fraction(5, 2))
    grades = [question.grade(TrayStep.DECKS, text).correct for text in ("2½", "2,6", "3", "3.5")]
    assert grades == [True, True, False, False]
    grades = [
        question.grade(TrayStep.TRUE_COUNT, text).correct for text in ("+2", "2.8", "3", "-2")
    ]
    assert grades == [True, True, False, False]
    assert question.grade(TrayStep.TRUE_COUNT, "3").explanation == (
        "+7 ÷ 2½ decks is +2.80, which rounds down to +2."
    )
    assert question.grade(TrayStep.BET, "$15").correct
    assert not question.grade(TrayStep.BET, "0").correct
    with pytest.raises(BadAmount, match="began with 6 decks"):
        question.grade(TrayStep.DECKS, "25")


def test_a_negative_count_rounds_down_and_may_sit_out():
    question = TrayQuestion(Rules(), shoe_of(6, 156, -4), {0: 0, 2: 15})
    assert question.count == -2
    assert question.grade(TrayStep.BET, "0").explanation == "At −2 your ramp sits out."


@pytest.mark.parametrize("decks", [1, 2, 3, 6, 8])
def test_rounding_the_decks_never_changes_the_true_count(decks):
    rng = random.Random(decks)
    questions = [tray_question(Rules(decks=decks), None, rng) for _ in range(30)]
    assert all(q.count == math.floor(q.unseen.true_count) for q in questions)
    assert all(0 < q.decks_left < decks for q in questions)
    assert len({q.decks_left for q in questions}) >= 3


@pytest.mark.parametrize("decks", [1, 2, 6])
def test_no_drill_deals_deeper_than_the_rules_penetration(decks):
    rules, rng = Rules(decks=decks, penetration=50), random.Random(1)
    shoes = [tray_question(rules, None, rng).unseen for _ in range(20)]
    for count in drilled_counts(rules):
        topic = topics(rules, Hands.INDEX, count)[0]
        shoes.append(position_for(topic, rules, 2, count, rng).unseen)
    assert min(unseen.total for unseen in shoes) >= 26 * decks


def test_a_run_goes_by_the_systems_tags_and_starting_count():
    cards, rng = parse_cards("7H 7S 2D 5C"), random.Random(1)
    assert CardRun(cards, 1, (), SYSTEMS["red_7"], -12).counts == (-11, -11, -10, -9)
    assert CardRun(cards[1:], 1, (), SYSTEMS["halves"]).grade("2.5").correct
    assert flashed_cards(10, 1, rng, SYSTEMS["ko"], 6).start == -20
    assert "a whole deck ends at +4" in deck_run(3, 1, rng, SYSTEMS["ko"]).grade("0").explanation


@pytest.mark.parametrize("name", ["ko", "red_7", "zen", "halves"])
def test_shoes_and_trays_are_made_for_any_system(name):
    system, rng = replace(SYSTEMS[name], best=0), random.Random(1)
    for decks in (1, 6):
        rules = Rules(decks=decks)
        for count in drilled_counts(rules, system)[::5]:
            assert system.count(shoe_at(decks, count, rng, system=system), decks) == count
        trays = [tray_question(rules, None, rng, system) for _ in range(12)]
        assert all(tray.count == system.count(tray.unseen, decks) for tray in trays)
        assert len({tray.bet for tray in trays}) > 2
    assert (TrayStep.TRUE_COUNT in TrayFocus.ALL.steps(system)) == system.by_true_count
