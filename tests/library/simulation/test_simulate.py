import subprocess
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from blackjack import RULE_SETS, Rules
from blackjack.analysis import default_ramp
from blackjack.simulation import BadSetup, Cancelled, Setup, blocks, simulate


@pytest.mark.parametrize("rounds", [1, 41, 54_321])
@pytest.mark.parametrize("reshuffle", ["at_stop_card", "after_round", "every_round"])
def test_exactly_the_rounds_asked_for_are_dealt(rounds, reshuffle):
    told = []
    result = simulate(Setup(Rules(reshuffle=reshuffle)), rounds, seed=1, progress=told.append)
    assert result.rounds == told[-1] == sum(row.rounds for row in result.by_count()) == rounds
    assert told == sorted(told)


@pytest.mark.parametrize("rounds", [1, 10**7 - 1, 10**7 + 1, 10**9 + 7, 10**11])
@pytest.mark.parametrize("seats", [1, 6])
def test_blocks_add_up(rounds, seats):
    sizes = [block.rounds for block in blocks.cut_into_blocks(rounds, seats, 0)]
    assert sum(sizes) == rounds
    assert max(sizes) * seats <= blocks.LARGEST_BLOCK + seats


def test_a_seed_repeats_a_run_and_no_seed_does_not():
    first = simulate(Setup(), 5000)
    assert simulate(Setup(), 5000, seed=first.seed).by_count() == first.by_count()
    assert simulate(Setup(), 5000).by_count() != first.by_count()


def test_the_house_rules_come_to_the_computed_edge():
    result = simulate(Setup(Rules(reshuffle="every_round")), 2e6, seed=1)
    assert result.ev == pytest.approx(-0.0053, abs=3 * result.std_error)
    assert result.std_dev == pytest.approx(1.144, abs=0.005)
    assert [row.count for row in result.by_count()] == [0]


def test_short_runs_do_not_favour_the_top_of_the_shoe():
    def share_far_from_zero(results):
        rows = [row for result in results for row in result.by_count()]
        return sum(row.rounds for row in rows if abs(row.count) > 2) / sum(r.rounds for r in rows)

    short = share_far_from_zero(simulate(Setup(), 20_000, seed=seed) for seed in range(8))
    long = share_far_from_zero([simulate(Setup(), 1e6, seed=0)])
    assert short == pytest.approx(long, abs=0.012)


def test_memory_does_not_grow_with_the_rounds(monkeypatch):
    monkeypatch.setattr(blocks, "MAX_TABLES", 5000)
    peaks = []
    for rounds in (1, 15_000, 150_000):
        tracemalloc.start()
        simulate(Setup(Rules(reshuffle="every_round")), rounds, seed=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.2 * peaks[1]


def test_cancelling_stops_the_longest_run():
    with pytest.raises(Cancelled):
        simulate(Setup(Rules(reshuffle="every_round")), 10**11, jobs=1, cancelled=lambda: True)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(
            ("rounds", bad)
            for bad in (0, -1, 10**11 + 1, 1.5, float("nan"), float("inf"), "9", True)
        ),
        ("jobs", 0),
        ("seed", -1),
    ],
)
def test_an_absurd_run_is_refused(key, value):
    with pytest.raises(BadSetup) as refusal:
        simulate(Setup(), **{"rounds": 10, key: value})
    assert refusal.value.key == key


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("strategy", "martingale"),
        *(("seats", bad) for bad in (0, 7, None)),
        *(("stop_card", bad) for bad in (0, 0.49, 75, float("nan"), "0.7")),
        *(("ramp", {0: bad}) for bad in (-5, 0, 4, 51, 7.5, "5")),
        *(("ramp", {bad: 5}) for bad in (21, -21, 0.5, "1")),
        ("ramp", [5, 10]),
    ],
)
def test_an_absurd_setup_is_refused(key, value):
    with pytest.raises(BadSetup) as refusal:
        Setup(**{key: value})
    assert refusal.value.key == key


def test_each_strategy_has_its_usual_bets():
    vegas = RULE_SETS["vegas"]
    assert Setup(vegas).ramp == {0: 10}
    assert Setup(vegas, strategy="hilo").ramp == default_ramp(vegas)


def test_a_count_that_the_ramp_lacks_takes_the_next_lower_one():
    setup = Setup(ramp={np.int64(3): 25, 0: 0, 1: 5})
    assert [setup.bet(count) for count in (-9, 0, 1, 2, 3, 9)] == [0, 0, 5, 5, 25, 25]


def test_the_library_brings_in_no_front_end():
    code = "import sys, blackjack.simulation; print(*{m.split('.')[0] for m in sys.modules})"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in loaded
    assert not {"PySide6", "blackjack_ui", "rich"} & set(loaded)


def test_the_example_in_the_manual_runs(capsys):
    page = (Path(__file__).parents[3] / "docs" / "lab.md").read_text("utf-8")
    example = page.split("```python\n")[1].split("```")[0]
    exec(example.replace("1_000_000", "300_000"), {"__name__": "__main__"})
    assert "an hour, risk of ruin" in capsys.readouterr().out
