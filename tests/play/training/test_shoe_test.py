import random
from dataclasses import replace
from fractions import Fraction

import pytest

from blackjack import SYSTEMS, BadAmount, IllegalBet, IllegalMove, Move, Rules, Table, parse_cards
from blackjack.analysis import estimated_edge, index_move, odds
from blackjack.cards import DECK
from blackjack.events import CardDealt, HoleTurned, Shuffled
from blackjack.systems import HILO
from blackjack_ui.play.table import Player
from blackjack_ui.play.training.drill_history import Drill
from blackjack_ui.play.training.estimates import CountReading
from blackjack_ui.play.training.ramps import bet_at
from blackjack_ui.play.training.scorecard import Skill, readable_scorecards, scorecard_to_stored
from blackjack_ui.play.training.scorecard_wording import advice, describe_slip, skills_on
from blackjack_ui.play.training.shoe_grading import ShoeGrader
from blackjack_ui.play.training.shoe_test import ShoeTest, ShoeTestOptions
from blackjack_ui.play.training.shoes import shoe_of
from blackjack_ui.play.training.topics import Hands, topics
from tests.support.sittings import seated_sitting

RAMP = {1: 5, 2: 10, 3: 20, 4: 30, 5: 40}


def counter(system="hilo", **more):
    return Player(
        1, "Maya", system=replace(SYSTEMS[system], best=None if system == "hilo" else 0), **more
    )


def play_by_eye(test):
    """As an honest counter, who knows only the cards that were shown and the nearest half deck."""
    system, decks, asked = test.player.system, test.rules.decks, []
    seen, on_felt = [], []
    while not test.is_over:
        running = system.starting_count(decks) + system.count_of(seen)
        left = max(0.5, round(2 * (decks - len(seen) / len(DECK))) / 2)
        count = running / left if system.by_true_count else running
        if test.question:
            asked.append(test.question)
            answers = {Skill.RUNNING_COUNT: running, Skill.DECKS: left}
            steps = test.answer(str(answers.get(test.question, system.rounded(count))))
        elif position := test.view.position:
            steps = test.act(index_move(position, system, count))
        else:
            on_felt = []
            steps = test.bet(bet_at(test.rules, test.ramp, system.rounded(count)))
        for event in (event for step in steps for event in step.events):
            if isinstance(event, Shuffled):
                seen = on_felt[:] if event.mid_round else []
            elif isinstance(event, CardDealt | HoleTurned) and event.card:
                seen.append(event.card)
                on_felt.append(event.card)
    return asked


@pytest.mark.parametrize(
    ("system", "rules"),
    [
        ("hilo", Rules()),
        ("red_7", Rules(decks=2, reshuffle="after_round", penetration=75, charlie=5)),
        ("halves", Rules(decks=2, hole_card=False, peek="never", early_surrender="not_ace")),
    ],
)
def test_an_honest_counter_makes_no_errors(system, rules):
    player = counter(system, ramp={-9: 0, -1: 5, 2: 20})
    test = ShoeTest(rules, player, ShoeTestOptions(shoes=2, others=3), seed=3)
    asked = play_by_eye(test)
    card = test.scorecard("house")
    assert (card.slips, card.accuracy, card.cost_an_hour()) == ((), 1, 0)
    assert (card.finished, card.shoes, card.checks[Skill.BET]) == (True, 2, card.rounds)
    assert asked.count(Skill.RUNNING_COUNT) >= 2
    assert (Skill.TRUE_COUNT in asked) == (Skill.DECKS in skills_on(card)) == (system != "red_7")


def test_a_shoe_that_runs_dry_in_a_round_is_still_one_shoe():
    rules = Rules(decks=1, reshuffle="after_round", penetration=90)
    test = ShoeTest(rules, counter("ko"), ShoeTestOptions(shoes=3, others=5), seed=1)
    shuffles = []
    while not test.is_over:
        if test.question:
            steps = test.answer("0")
        else:
            steps = test.act(test.view.legal_moves[0]) if test.view.position else test.bet(5)
        shuffles += [e.mid_round for step in steps for e in step.events if isinstance(e, Shuffled)]
    assert any(shuffles)
    assert shuffles.count(False) == 3


def view_at(size, running):
    view = Table(Rules()).view
    shoe = replace(view.shoe, left=size, discards=312 - size)
    return replace(view, unseen=shoe_of(6, size, running), shoe=shoe)


def test_a_bet_may_go_by_either_half_deck_and_is_priced_by_the_edge():
    view, grader = view_at(115, 8), ShoeGrader(Rules(), HILO, RAMP)
    assert CountReading.of(view, HILO).whole_counts == {3, 4}
    assert [grader.bet(view, bet) is None for bet in (10, 20, 30, 40)] == [False, True, True, False]
    under, over = grader.prices().slips
    edge = estimated_edge(Rules(), view.unseen)
    assert edge > 0.01
    assert (under.dollars, over.dollars) == pytest.approx((10 * edge, -20 * edge))
    assert describe_slip(under, True) == "At +3.62 your ramp bets $20, not $10."


def test_a_missed_index_play_costs_the_gap_between_the_two_moves():
    table = Table.stacked("TS 3D 2H 9C", seen=parse_cards("4 5 6") * 8)
    grader = ShoeGrader(Rules(), HILO, RAMP)
    grader.bet(table.view, 30)
    table.deal(20)
    view = table.view
    assert grader.play(view, view.position, Move.STAND) is None
    grader.play(view, view.position, Move.HIT)
    (slip,), values = grader.prices().slips, odds(view.position).values
    assert slip.dollars == pytest.approx(20 * (values[Move.STAND] - values[Move.HIT]))
    assert (slip.skill, grader.checks) == (Skill.INDEX, {Skill.BET: 1, Skill.INDEX: 2})
    assert describe_slip(slip, True) == "10,2 v 3 at +4.56: “Stand”, not “Hit”."


def test_play_without_errors_is_the_systems_and_not_the_best_for_the_exact_cards():
    table = Table.stacked("TS 7D 6H 9C", seen=parse_cards("4 5 T J") * 18)
    grader, edge = ShoeGrader(Rules(), HILO, RAMP), estimated_edge(Rules(), table.view.unseen)
    grader.bet(table.view, 20)
    table.deal(20)
    assert grader.play(table.view, table.view.position, Move.HIT) is None
    exact = odds(table.view.position)
    shortfall = exact.best_value - exact.values[Move.HIT]
    assert shortfall > 0.02
    (overbet,), flawless = grader.prices()
    assert flawless == pytest.approx(5 * (edge - shortfall))
    assert overbet.dollars == pytest.approx(-15 * (edge - shortfall))


@pytest.mark.parametrize(
    ("answers", "wrong", "cause"),
    [
        ((8, 2, 4), [], None),
        ((3, 2, 1), [Skill.RUNNING_COUNT], Skill.RUNNING_COUNT),
        ((9, 2, 4), [Skill.RUNNING_COUNT], None),
        ((8, 5, 1), [Skill.DECKS], Skill.DECKS),
        ((8, 2, 1), [Skill.TRUE_COUNT], Skill.TRUE_COUNT),
    ],
)
def test_a_wrong_answer_is_one_error_and_takes_the_bets_that_it_explains(answers, wrong, cause):
    view, grader = view_at(115, 8), ShoeGrader(Rules(), HILO, RAMP)
    grader.bet(view, 5)
    slips = grader.answers(view, dict(zip(Skill, map(Fraction, answers), strict=False)))
    assert [slip.skill for slip in slips] == wrong
    assert grader.prices().slips[0].cause is cause


def test_what_is_refused_changes_nothing():
    test = ShoeTest(Rules(), counter(ramp={0: 0, 2: 20}), ShoeTestOptions(others=0), seed=1)
    assert test.bets == [5, 20]
    for dollars in (0, 51):
        with pytest.raises(IllegalBet):
            test.bet(dollars)
    assert test.rounds == 0
    while not test.question:
        test.act(index_move(test.view.position)) if test.view.position else test.bet(5)
    with pytest.raises(IllegalMove, match="Answer the question"):
        test.bet(5)
    with pytest.raises(BadAmount, match="not a number"):
        test.answer("lots")
    assert test.question is Skill.RUNNING_COUNT
    with pytest.raises(IllegalMove, match="nothing to count"):
        ShoeTest(Rules(reshuffle="every_round"), counter(), ShoeTestOptions())


def test_a_scorecard_adds_up_is_stored_and_brings_its_misses_back(database):
    sitting, rng = seated_sitting(database, ["Maya", "Tom"]), random.Random(1)
    maya, tom = (sitting.training.drill_history(each.id) for each in sitting.roster.people)
    test = ShoeTest(Rules(), maya.player, ShoeTestOptions(), seed=2)
    while test.rounds < 9:
        if test.question:
            test.answer("1.5")
        elif test.view.position:
            test.act(rng.choice(test.view.legal_moves))
        else:
            test.bet(rng.choice(test.bets))
    card = test.scorecard("house")
    assert not card.finished
    assert card.cost_an_hour() == pytest.approx(sum(s.dollars for s in card.slips) * 100 / 9)
    assert card.cost_an_hour() == pytest.approx(sum(map(card.cost_an_hour, Skill)))
    assert advice(card) == "Drill this first: Chart plays"
    maya.keep_scorecard(card)
    maya.keep_scorecard(later := replace(card, slips=()))
    assert (maya.scorecards(), tom.scorecards()) == ([card, later], [])
    assert [describe_slip(s, True) for s in maya.scorecards()[0].slips] == [
        describe_slip(s, True) for s in card.slips
    ]
    every = [*topics(Rules(), Hands.ALL), *topics(Rules(), Hands.INDEX)]
    assert {t.key for t in maya.mastery().weak(every)} == {s.topic for s in card.slips} - {""}
    assert maya.progress(Drill.STRATEGY).asked == 0
    assert readable_scorecards([scorecard_to_stored(card) | {"checks": {"new": 1}}, 3]) == []
