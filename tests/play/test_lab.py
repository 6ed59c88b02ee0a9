import threading

import pytest

from blackjack import Rules
from blackjack.simulation import BadSetup, Setup
from blackjack_ui.play.lab import wording
from blackjack_ui.play.lab.experiment import PROGRESS_STEPS, Experiment, run_experiments
from blackjack_ui.play.lab.parsing import format_ramp, parse_ramp, parse_setting, parse_stop_card


@pytest.mark.parametrize(
    "text",
    [
        *("1500000", " 1,500,000 ", "1.500.000", "1 500 000", "1\u202f500\u202f000", "1_500_000"),
        *("1’500’000", "1.5e6", "1.5E+06", "15e5", "1.5m", "1,5M", "1500k", "1.5 million"),
        *("１５０００００", "1500000.0", "+1500000"),
    ],
)
def test_a_number_as_people_type_it(text):
    assert parse_setting("rounds", text) == 1_500_000


@pytest.mark.parametrize("text", ["10^11", "10**11", "100b", "1e11"])
def test_the_most_rounds(text):
    assert parse_setting("rounds", text) == 10**11


@pytest.mark.parametrize("text", ["$5,000", "5k", "$ 5000", "5,000.00", "5000,00"])
def test_a_bankroll(text):
    assert parse_setting("bankroll", text) == 5000


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            " ",
            "0",
            "-5",
            "-1,000",
            "1.5",
            "100000000001",
            "1e12",
            "1e999",
            "1e99999999",
            "nan",
        ),
        *("inf", "ten", "1,00,0", "1,000k", "1,0000", "5x", "$5", "9" * 5000, "1e-3", "10^999"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_no_number_of_rounds(text):
    with pytest.raises(BadSetup, match="number of rounds") as refusal:
        parse_setting("rounds", text)
    assert refusal.value.key == "rounds"


@pytest.mark.parametrize(
    "text",
    [
        "-1:0,0:5,2:1000",
        "-1:0 0:5 2:1000",
        "−1 = 0; 0 = $5; +2 = $1,000",
        "'-1:0, 0:5, 2+:1,000,'",
        "{-1: 0, 0: 5, 2: 1000}",
    ],
)
def test_a_ramp_as_people_type_it(text):
    ramp = parse_ramp(text)
    assert ramp == parse_ramp(format_ramp(ramp)) == {-1: 0, 0: 5, 2: 1000}


@pytest.mark.parametrize("text", ["", "5,10,20", "x:5", "1:", "1:5,1:10", "1:7.50", "1.5:10"])
def test_what_is_no_ramp(text):
    with pytest.raises(BadSetup):
        parse_ramp(text)


@pytest.mark.parametrize("text", ["75", "75%", " 75 % ", "0.75", ".75", "0,75"])
def test_a_stop_card(text):
    assert parse_stop_card(text) == 0.75


@pytest.mark.parametrize(
    ("ramp", "words"),
    [
        ({0: 5, 1: 5}, "$5 at every count"),
        ({-1: 0, 0: 5, 1: 5, 2: 10, 3: 25}, "sit out up to −1, $5 from 0, $10 at +2, $25 from +3"),
        ({0: 5, 4: 50}, "$5 up to +3, $50 from +4"),
    ],
)
def test_a_ramp_in_words(ramp, words):
    assert wording.describe_ramp(ramp) == words


def test_the_progress_of_two_experiments_runs_once_from_start_to_end():
    told, experiments = [], [Experiment(Setup(), rounds, 1000, 100, 1) for rounds in (100, 300)]
    run_experiments(experiments, lambda done, _steps: told.append(done), threading.Event())
    assert told == sorted(told)
    assert PROGRESS_STEPS // 4 in told
    assert told[-1] == PROGRESS_STEPS


def test_the_time_left():
    words = [
        wording.describe_progress(*pace) for pace in ((0.5, 1), (0.25, 10), (0.01, 10), (1, 10))
    ]
    assert words == ["50%", "25%, 30 seconds left", "1%, 16 minutes left", "100%, 1 second left"]


@pytest.mark.parametrize(
    ("setup", "rounds", "words"),
    [
        (Setup(Rules(blackjack_pays=1)), 100_000, "You lose about $1"),
        (Setup(Rules(blackjack_pays=3)), 100_000, "You win about $3"),
        (Setup(), 1, "Too close to call"),
        (Setup(Rules(reshuffle="every_round"), ramp={0: 0, 1: 5}), 100_000, "You sit out"),
    ],
)
def test_a_report_claims_no_more_than_was_found(setup, rounds, words):
    report = Experiment(setup, rounds, 1000, 100, 100, seed=1).run()
    assert wording.headline(report).startswith(words)
    figures = {figure.caption: figure.value for figure in wording.figures(report)}
    assert [bool(figure.meaning) for figure in wording.figures(report)] == [True] * 6
    assert ("%" in figures["Risk of ruin"]) == ("about" in words)
    assert ("%" in wording.prospects(report)) == (rounds > 1)
