import itertools
import math
import statistics

import numpy as np
import pytest

from blackjack import Rules
from blackjack.simulation import BadSetup, Outlook, RampTarget, Result, Setup, simulate
from blackjack.simulation.counts import MAX_COUNT
from blackjack.simulation.outcomes import BONUS, EVEN, INSURANCE_WON, empty_tally
from blackjack.simulation.outlook import Spread

TRUE_COUNTS = range(-MAX_COUNT, MAX_COUNT + 1)


def tallied(setup, rounds):
    """A result from {(true count, outcome less EVEN): rounds}."""
    tally = empty_tally(TRUE_COUNTS)
    for (count, outcome), times in rounds.items():
        tally[TRUE_COUNTS.index(count), EVEN + outcome] = times
    return Result(setup, 1, tally)


def coin_tosses(setup, edge_at_zero, slope=0.005):
    """Even-money rounds whose edge rises in a straight line."""
    rounds = {}
    for count in range(-10, 11):
        often, edge = 1e8 * math.exp(-abs(count + 0.5) / 2), edge_at_zero + slope * count
        rounds |= {(count, 2): often * (1 + edge), (count, -2): often * (1 - edge)}
    return tallied(setup, rounds)


@pytest.fixture(scope="module")
def counter():
    return simulate(Setup(strategy="hilo"), 2e6, seed=1)


def test_the_figures_of_five_known_rounds():
    rounds = {(-3, 2): 1, (0, -1): 1, (0, BONUS): 1, (4, 4): 1, (9, INSURANCE_WON - 2): 1}
    result = tallied(Setup(ramp={-1: 0, 0: 5, 3: 20}), rounds)
    dollars = [0, -2.5, 7.5, 40, 0]
    assert (result.rounds, result.rounds_played, result.net_cents) == (5, 4, 4500)
    assert (result.ev, result.average_bet, result.edge) == (9 / 5, 12.5, 0.9)
    assert result.std_dev == pytest.approx(statistics.stdev(dollars) / 5)
    assert result.std_error == pytest.approx(result.std_dev / math.sqrt(5))
    edges = [(row.count, row.share, row.edge) for row in result.by_count(-2, 4)]
    assert edges == [(-2, 0.2, 1), (0, 0.4, 0.5), (4, 0.4, 1)]
    outlook = result.outlook(rounds_per_hour=64)
    assert outlook.per_hour == 9 * 64
    assert outlook.per_hour_error == pytest.approx(64 * 5 * result.std_error)
    assert outlook.per_hour_std_dev == pytest.approx(8 * statistics.stdev(dollars))


def test_the_largest_run_at_the_largest_bet_overflows_nothing():
    rules = Rules(min_bet=10**6, max_bet=10**6, starting_bank=10**9)
    result = tallied(Setup(rules), {(0, 32): 5 * 10**10, (0, -32): 5 * 10**10})
    assert (result.ev, result.std_dev) == (0, pytest.approx(16))


def test_other_bets_on_the_same_rounds_equal_a_run_with_those_bets():
    ramp = {0: 0, 1: 7, 3: 33}
    repriced = simulate(Setup(), 20_000, seed=3).with_ramp(ramp)
    played = simulate(Setup(ramp=ramp), 20_000, seed=3)
    assert (repriced.net_cents, repriced.std_dev) == (played.net_cents, played.std_dev)
    assert 0.15 < played.rounds_played / played.rounds < 0.4


def test_other_limits_need_no_new_run_and_other_play_does():
    result = simulate(Setup(), 20_000, seed=3)
    dearer = Setup(Rules(min_bet=25, max_bet=500, starting_bank=9000), ramp={0: 25, 2: 400})
    assert result.repriced(dearer).net_cents == simulate(dearer, 20_000, seed=3).net_cents
    others = Setup(Rules(decks=2)), Setup(strategy="hilo"), Setup(seats=2), Setup(stop_card=0.8)
    for other in (*others, Setup(strategy="basic", system="zen")):
        assert result.repriced(other) is None


def test_the_edge_rises_by_about_half_a_percent_for_each_count(counter):
    rows = counter.by_count()
    counts, edges, errors = zip(*((r.count, r.edge, r.std_error) for r in rows), strict=True)
    assert np.polyfit(counts, edges, 1, w=1 / np.array(errors))[0] == pytest.approx(
        0.0055, abs=1e-3
    )
    assert sum(row.share for row in rows) == pytest.approx(1)


def test_risk_of_ruin_is_the_gamblers_ruin():
    outlook = Outlook(Spread({100: 51_000, -100: 49_000}), 1, 40, 100, 100_000)
    assert outlook.risk_of_ruin == pytest.approx((49 / 51) ** 40, rel=0.002)
    assert outlook.risk_within_hours == pytest.approx(outlook.risk_of_ruin)
    assert outlook.safe_bankroll == math.ceil(math.log(0.05) / math.log(49 / 51))


def test_a_losing_game_ruins_everyone_in_the_end():
    losing = Spread({100: 49_000, -100: 51_000})
    rich, patient = Outlook(losing, 1, 10**12, 100, 100), Outlook(losing, 1, 10**5, 1000, 100_000)
    assert (rich.risk_of_ruin, rich.risk_within_hours, rich.safe_bankroll) == (1, 0, None)
    assert (patient.risk_within_hours, patient.chance_ahead) == (1, 0)


@pytest.mark.parametrize("hours", [20, 1000])
def test_the_paths_bear_the_chances_out(counter, hours):
    outlook = counter.outlook(1000, hours=hours)
    times, dollars = outlook.paths(1500)
    assert (times[0], times[-1], dollars.shape) == (0, pytest.approx(hours), (1500, len(times)))
    assert (dollars[:, 0] == 1000).all()
    assert (dollars[:, 1:][dollars[:, :-1] == 0] == 0).all()
    assert (dollars[:, -1] == 0).mean() == pytest.approx(outlook.risk_within_hours, abs=0.04)
    assert (dollars[:, -1] > 1000).mean() == pytest.approx(outlook.chance_ahead, abs=0.04)


@pytest.mark.parametrize("key", ["bankroll", "rounds_per_hour", "hours"])
def test_an_absurd_outlook_is_refused(counter, key):
    with pytest.raises(BadSetup) as refusal:
        counter.outlook(**{key: 0})
    assert refusal.value.key == key


def test_the_suggested_ramp_rises_within_the_limits_and_beats_flat_bets(counter):
    ramp = counter.suggested_ramp()
    bets = list(ramp.values())
    assert bets == sorted(bets)
    assert bets[0] == 5 < bets[-1] <= 50
    assert counter.with_ramp(ramp).ev > 0 > counter.with_ramp({0: 5}).ev


def test_a_large_bankroll_bets_half_of_kelly():
    ramp = coin_tosses(Setup(Rules(min_bet=1, max_bet=10_000)), -0.005).suggested_ramp(100_000)
    assert ramp == {1: 1, 2: 250, 3: 500, 4: 750, 5: 1000, 6: 1250, 7: 1500}


def test_a_small_bankroll_gets_the_safest_ramp_and_not_the_flattest():
    result = coin_tosses(Setup(Rules(max_bet=500)), -0.005)
    ramp = result.suggested_ramp(500)
    steeper = {count: bet if bet == 5 else min(3 * bet, 500) for count, bet in ramp.items()}
    flatter = {count: max(5, bet // 3) for count, bet in ramp.items()}
    risks = [result.with_ramp(one).outlook(500).risk_of_ruin for one in (ramp, steeper, flatter)]
    assert risks[0] < min(risks[1:])


def test_one_who_sits_out_is_told_to_go_on_doing_so():
    ramp = coin_tosses(Setup(ramp={-1: 0, 0: 5}), -0.005).suggested_ramp()
    assert (ramp[-1], ramp[0]) == (0, 5)


def test_a_game_that_cannot_be_beaten_gets_the_minimum():
    assert coin_tosses(Setup(), -0.03).suggested_ramp() == {0: 5}


def test_a_short_run_suggests_nothing():
    assert simulate(Setup(), 1000, seed=1).suggested_ramp() is None


def test_score_and_n0_of_a_known_game():
    result = tallied(Setup(), {(0, 2): 505_000, (0, -2): 495_000})
    assert (result.score, result.n0) == pytest.approx((100, 10_000), rel=1e-3)
    # The mean is ten standard errors, and squaring it doubles that tenth.
    assert (result.score_error, result.n0_error) == pytest.approx((20, 2000), rel=1e-3)
    losing = tallied(Setup(), {(0, 2): 495, (0, -2): 505})
    assert (losing.score, losing.score_error, losing.n0, losing.n0_error) == (None,) * 4


@pytest.mark.parametrize(("risk", "sit_out"), [(0.05, False), (0.02, False), (0.0001, True)])
def test_no_ramp_within_the_target_wins_more_than_the_best(risk, sit_out):
    result = coin_tosses(Setup(Rules(min_bet=25, max_bet=1000)), -0.002)
    best = result.best_ramp(40_000, RampTarget(risk=risk, spread=6, chip=25, sit_out=sit_out))
    bets = set(best.ramp.values())
    assert best.meets_target
    assert best.risk_of_ruin == result.with_ramp(best.ramp).outlook(40_000).risk_of_ruin <= risk
    assert (0 in bets, {bet % 25 for bet in bets}) == (sit_out, {0})
    assert max(bets) <= 6 * min(bets - {0})
    shares, edges = np.array([(row.share, row.edge) for row in result.by_count(-2, 7)]).T
    every = np.array([*itertools.combinations_with_replacement(range(not sit_out, 9), 10)]) * 25
    every = every[every.max(axis=1) <= 6 * np.where(every, every, 1000).min(axis=1)]
    means = every @ (shares * edges)
    within = 2 * 40_000 * means >= -math.log(risk) * (every**2 @ shares)
    assert result.with_ramp(best.ramp).outlook().per_round >= 0.97 * means[within].max()


def test_a_target_out_of_reach_names_the_least_bankroll_that_meets_it():
    result = coin_tosses(Setup(Rules(min_bet=25, max_bet=1000)), -0.005)
    safest = result.best_ramp(10_000)
    assert (safest.meets_target, safest.risk_of_ruin > 0.05) == (False, True)
    assert result.best_ramp(safest.bankroll_needed).meets_target
    assert not result.best_ramp(safest.bankroll_needed - 1).meets_target
    assert result.best_ramp(10_000, RampTarget(sit_out=True)).meets_target
    assert result.best_ramp(10**9, RampTarget(spread=1)) is None


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("risk", bad) for bad in (0, 1, 5, -0.1, float("nan"), "5%")),
        *(("spread", bad) for bad in (0, 1.5)),
        *(("chip", bad) for bad in (0, 2.5, 51)),
    ],
)
def test_an_absurd_target_is_refused(counter, key, value):
    with pytest.raises(BadSetup, match=key) as refusal:
        counter.best_ramp(1000, RampTarget(**{key: value}))
    assert refusal.value.key == key
