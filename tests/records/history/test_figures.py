import math
import os
import random
import time
from dataclasses import astuple
from datetime import UTC, date, datetime

import pytest
from sqlalchemy import func, select

from blackjack import RULE_SETS, Move, Rules
from blackjack_ui.play.history import wording
from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.records.game.players import Computer
from blackjack_ui.records.history import balance_series as series
from blackjack_ui.records.history import figures
from blackjack_ui.records.history.figures import Extremes, Fairness, MoveKind, MoveStats
from blackjack_ui.records.history.listing import Order, round_numbers, round_results, whole_column
from blackjack_ui.records.history.rankings import by_profit, by_profit_within_rules, by_skill
from blackjack_ui.records.history.selection import EVERYTHING, Ending, Selection, rule_sets
from tests.support.histories import multiply_rounds, play, play_rounds, set_times, story_sitting
from tests.support.sittings import assert_books_balance, play_round, seated_sitting


@pytest.fixture
def story(database):
    story_sitting(database)
    grade_backlog(database)
    with database.read() as session:
        yield session


def test_the_figures_of_a_round_of_each_kind(story):
    totals = figures.totals(story, 1, EVERYTHING)
    assert (totals.rounds, totals.won, totals.lost, totals.pushed) == (8, 3, 3, 2)
    assert (totals.blackjacks, totals.busts) == (1, 1)
    assert (totals.bet_cents, totals.profit_cents) == (8000, 3000)
    assert (totals.decisions, totals.mistakes) == (9, 3)
    assert figures.extremes(story, 1, EVERYTHING) == Extremes(2000, -1000, 3, 3, -3)
    assert figures.extremes(story, 1, Selection(numbers=range(2, 5))) == Extremes(2000, 0, 2, 0, 2)
    assert figures.move_stats(story, 1, EVERYTHING) == [
        MoveStats(MoveKind.DOUBLES, 1, 1, 0, 2000),
        MoveStats(MoveKind.SPLITS, 1, 1, 0, 2000),
        MoveStats(MoveKind.SURRENDERS, 1, 0, 1, -500),
        MoveStats(MoveKind.INSURANCE, 1, 1, 0, 1000),
    ]
    blackjacks, busts = figures.fairness(story, 1, EVERYTHING)
    assert (blackjacks.chances, blackjacks.happened, busts.chances, busts.happened) == (8, 1, 4, 1)


def test_filters_and_orders(story):
    def numbers(order=Order.ROUND, descending=False, **chosen):
        return list(round_numbers(story, 1, Selection(**chosen), order, descending=descending))

    assert {ending: numbers(ending=ending) for ending in Ending} == {
        "won": [1, 2, 4],
        "lost": [5, 6, 8],
        "pushed": [3, 7],
        "blackjack": [1],
        "charlie": [],
        "bust": [5],
        "surrendered": [6],
    }
    assert numbers(with_mistake=True) == [5, 7, 8]
    assert numbers(Order.RESULT, descending=True) == [4, 2, 1, 7, 3, 6, 8, 5]
    found = round_results(story, 1, EVERYTHING, numbers())
    keys = {
        Order.CARDS: lambda line: line.hands[0].total,
        Order.DEALER: lambda line: line.dealer.total,
        Order.MOVES: lambda line: line.moves,
        Order.COUNT: lambda line: line.true_count,
        Order.BALANCE: lambda line: line.balance_cents,
    }
    for order, key in keys.items():
        assert numbers(order) == [line.number for line in sorted(found, key=key)]
    assert numbers(Order.COST, descending=True)[0] == 5
    outcomes = "Blackjack Won Pushed Won Bust Surrendered Pushed Lost"
    assert [wording.outcome(line.outcome) for line in found] == outcomes.split()


@pytest.fixture
def new_york():
    if not hasattr(time, "tzset"):
        pytest.skip("This system cannot change its time zone.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def test_days_are_local_even_when_the_clocks_change(database, new_york):
    story_sitting(database)
    moments = ((1, 3, 59, 59), (1, 4, 0, 0), (2, 4, 59, 59), (2, 5, 0, 0))
    set_times(database, *(datetime(2026, 11, *moment, tzinfo=UTC) for moment in moments))
    long_day = Selection(date(2026, 11, 1), date(2026, 11, 1), numbers=range(5))
    with database.read() as session:
        assert list(round_numbers(session, 1, long_day)) == [2, 3]
        assert f"{round_results(session, 1, EVERYTHING, [1])[0].at:%d %H:%M}" == "31 23:59"
        assert figures.totals(session, 1, Selection(date.min, date.max)).rounds == 8


def test_running_totals_equal_the_rounds_through_grading_and_undo(database):
    sitting, chance = seated_sitting(database, ("Maya", "Tom")), random.Random(5)
    for _ in range(12):
        play_round(sitting, chance)
        if chance.random() < 0.6:
            grade_backlog(database)
        if chance.random() < 0.5:
            sitting.table.undo_to_decision()
            while sitting.table.to_act:
                if chance.random() < 0.5:
                    sitting.table.note_help()
                sitting.table.act(chance.choice(sitting.view.legal_moves))
    with database.read() as session:
        for player in (1, 2):
            added_up = figures.totals(session, player, Selection(numbers=range(99)))
            assert added_up.graded > 0
            running = figures.totals(session, player, EVERYTHING)
            assert astuple(running) == pytest.approx(astuple(added_up))
        assert sum(figures.totals(session, player, EVERYTHING).assisted for player in (1, 2)) > 0
    assert_books_balance(sitting)


@pytest.mark.parametrize(("chances", "chance"), [(5, 0.05), (40, 0.28), (2000, 0.047), (900, 0.28)])
def test_the_range_of_chance_holds_19_times_in_20(chances, chance):
    def likelihood(count):
        ways = math.log(math.comb(chances, count))
        return math.exp(ways + count * math.log(chance) + (chances - count) * math.log(1 - chance))

    allowed = Fairness("", chances, 0, chances * chance, chances * chance * (1 - chance)).allowed
    assert sum(map(likelihood, allowed)) >= 0.95 > sum(map(likelihood, allowed[1:-1]))


def test_no_chances_allow_nothing_to_happen():
    assert list(Fairness("", 0, 0, 0.0, 0.0).allowed) == [0]


def test_a_buy_in_is_marked_and_is_neither_profit_nor_luck(database):
    rules = Rules(starting_bank=10)
    sitting = seated_sitting(database, cards="TS TH 9D TC AS 9H KD TD", rules=rules)
    play(sitting, "stand")
    sitting.bets.buy_in(0)
    sitting.bets.set(0, 10)
    play(sitting)
    grade_backlog(database)
    with database.read() as session:
        found = series.balance_series(session, 1, EVERYTHING, 2)
        totals = figures.totals(session, 1, EVERYTHING)
    balances = [(point.rounds, point.balance_cents) for point in found.points]
    assert balances == [(0, 1000), (1, 0), (1, 1000), (2, 2500)]
    assert (found.buy_ins, totals.profit_cents) == ([found.points[2]], 500)
    assert found.points[-1].expected_cents == round(2000 + totals.table_cents - totals.cost_cents)


def test_a_lowered_bankroll_is_no_buy_in(database):
    sitting = seated_sitting(database, cards="TS TH 9D TC")
    play(sitting, "stand")
    sitting.roster.set_bankroll(1, 200)
    with database.read() as session:
        found = series.balance_series(session, 1, EVERYTHING, 1)
    assert [point.balance_cents for point in found.points] == [100_000, 99_000, 20_000]
    assert (found.buy_ins, found.lowered) == ([], [found.points[2]])


def test_a_long_series_is_thinned_but_keeps_its_peaks_and_its_end(database):
    story_sitting(database)
    grade_backlog(database)
    multiply_rounds(database, 400)
    with database.read() as session:
        points = series.balance_series(session, 1, EVERYTHING, 3200).points
        totals = figures.totals(session, 1, EVERYTHING)
        middle = series.balance_series(session, 1, Selection(numbers=range(11, 14)), 3).points
    assert [point.balance_cents // 100 for point in middle] == [1035, 1035, 1055, 1045]
    assert len(points) <= 3 * series.INTERVALS + 1
    assert (max(point.balance_cents for point in points), points[-1].rounds) == (105_500, 3200)
    luck = totals.profit_cents - totals.table_cents + totals.cost_cents
    assert points[-1].balance_cents - points[-1].expected_cents == pytest.approx(luck, abs=1)


def test_a_column_longer_than_one_piece_is_read_whole(database):
    numbers = range(-9000, 9000)
    values = func.json_each(str(list(numbers))).table_valued("value")
    with database.read() as session:
        column = whole_column(session, select(values.c.value))
    assert list(column) == list(numbers)


def test_rankings_keep_the_retired_and_leave_out_the_computer(database):
    cards = "TS TH TD 9S 6H KS KH KD 9D TC 5S 4S"
    sitting = seated_sitting(database, ("Ann", "Bob", "Cy"), cards=cards)
    sitting.roster.join_computer(Computer.CHART)
    sitting.table.deal()
    sitting.table.act(Move.HIT)
    sitting.table.act(Move.STAND)
    sitting.table.note_help()
    sitting.table.act(Move.STAND)
    sitting.roster.retire(2)
    grade_backlog(database)
    with database.read() as session:
        profit, skill = by_profit(session, EVERYTHING), by_skill(session, EVERYTHING)
    assert [(s.rank, s.player.name) for s in profit] == [(1, "Bob"), (1, "Cy"), (3, "Ann")]
    assert [(s.rank, s.player.name) for s in skill] == [(1, "Bob"), (2, "Ann"), (None, "Cy")]
    assert skill[0].totals.given_up_cents_per_100 == 0
    assert skill[1].totals.given_up_cents_per_100 == pytest.approx(15_500, abs=500)


def test_profit_is_ranked_within_each_rule_set_even_when_two_share_a_name(database):
    sitting = seated_sitting(database)
    for rules in (RULE_SETS["vegas"], Rules(decks=2), Rules(decks=4), Rules(decks=8)):
        sitting.rule_book.use(rules)
        play_rounds(sitting, 1)
    sitting.table.undo()
    with database.read() as session:
        names = [standing.rule_set.name for standing in by_profit_within_rules(session, EVERYTHING)]
        assert names == ["Vegas", "Custom", "Custom (2)", "Custom (3)"]
        (overall,) = by_profit(session, EVERYTHING)
        assert (overall.rule_set, overall.totals.rounds, overall.totals.taken_back) == (None, 3, 1)
        four_decks = list(rule_sets(session))[-2]
        assert list(round_numbers(session, 1, Selection(rules_id=four_decks))) == [3]
