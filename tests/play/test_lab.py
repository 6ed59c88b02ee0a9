import threading
from dataclasses import replace

import pytest
from sqlalchemy import select

from blackjack import BlackjackError, Move, Rules
from blackjack.simulation import BadSetup, RampTarget, Setup
from blackjack.systems import SYSTEMS
from blackjack_ui.play.history import EVERYTHING
from blackjack_ui.play.lab import choices, design_wording, wording
from blackjack_ui.play.lab.experiment import PROGRESS_STEPS, Experiment, deal, run_experiments
from blackjack_ui.play.lab.parsing import (
    format_ramp,
    parse_ramp,
    parse_risk,
    parse_setting,
    parse_stop_card,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.recovery.table import clear_table
from blackjack_ui.records.storage.models.game import LedgerRow, PreferenceRow
from tests.library.simulation.test_results import coin_tosses
from tests.support.sittings import assert_books_balance, seated_sitting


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
    experiment = Experiment(setup, rounds, 1000, 100, 100, seed=1)
    report = experiment.report(*deal([experiment]))
    assert wording.headline(report).startswith(words)
    every = [*wording.figures(report), *wording.key_figures(report)]
    figures = {figure.caption: figure.value for figure in every}
    assert [bool(figure.meaning) for figure in every] == [True] * 8
    assert ("%" in figures["Risk of ruin"]) == ("about" in words)
    assert ("%" in wording.prospects(report)) == (rounds > 1)


@pytest.mark.parametrize("text", ["12", "1-12", "1–12", "1:12", "1 to 12", "12x", "12:1"])
def test_a_spread(text):
    assert parse_setting("spread", text) == 12


@pytest.mark.parametrize("text", ["13.5", "13,5", " 13.5 % ", "１３.５％"])
def test_a_risk(text):
    assert parse_risk(text) == 0.135


@pytest.mark.parametrize(
    ("target", "offered", "words"),
    [
        (RampTarget(), False, "No ramp keeps the risk of ruin to 5% with $10,000. That takes $"),
        (RampTarget(risk=0.6), False, "the coach advises no risk over 13.5%"),
        (RampTarget(spread=1), False, "no winning ramp"),
        (RampTarget(sit_out=True), True, "wins the most for a risk of ruin of up to 5%"),
    ],
)
def test_a_ruinous_ramp_is_never_offered_as_the_coachs(target, offered, words):
    result = coin_tosses(Setup(Rules(min_bet=25, max_bet=1000)), -0.005)
    experiment = Experiment(result.setup, result.rounds, 10_000, 100, 100, target=target)
    report = experiment.report(result)
    design = experiment.design(report)
    texts = [choice.text for choice in choices.ramp_choices([report], [design])]
    assert words in design_wording.conclusion(design)
    assert texts[0].startswith("Best: sit out" if offered else "The coach's standard ramp")
    assert texts[-1] == "Your own, risk of ruin 100%: $25 at every count"


def test_a_saved_setup_comes_back_whole_and_a_damaged_one_is_refused(database):
    system = replace(SYSTEMS["red_7"], name="Mine", best=5)
    setup = Setup(Rules(decks=2), system=system, ramp={-3: 0, 1: 15}, seats=3, stop_card=0.8)
    target = RampTarget(risk=0.02, spread=8, chip=5, sit_out=True)
    experiment = Experiment(setup, 10**9, 5000, 70, 300, rules_name="Custom", target=target)
    Sitting(database).lab_setups.save("50% <b>", replace(experiment, hours=1))
    Sitting(database).lab_setups.save(" 50%  <B>", experiment)
    saved = Sitting(database).lab_setups
    assert (saved.names(), saved.load("50% <B>")) == (["50% <B>"], experiment)
    with database.write() as session:
        row = session.scalars(select(PreferenceRow)).one()
        row.value = {**row.value, "ramp": 7}
    with pytest.raises(BadSetup, match="damaged"):
        saved.load("50% <B>")
    saved.delete("50% <B>")
    assert saved.names() == []


def test_a_bankroll_is_set_by_a_buy_in_between_rounds(database):
    sitting = seated_sitting(database, ("Maya",), cards="TS 9H TD 8C")
    maya = sitting.roster.people[0].id
    sitting.table.deal()
    with pytest.raises(BlackjackError, match="round"):
        sitting.roster.set_bankroll(maya, 10_000)
    sitting.table.act(Move.STAND)
    for dollars in (10_000, 400):
        sitting.roster.set_bankroll(maya, dollars)
    with pytest.raises(BlackjackError, match="bankroll"):
        sitting.roster.set_bankroll(maya, 10**9 + 1)
    again = Sitting(database)
    assert again.view.seats[0].balance_cents == again.roster.player(maya).balance_cents == 40_000
    with database.read() as session:
        bought = session.scalars(select(LedgerRow.cents).filter_by(kind="buy_in")).all()
    assert bought == [899_000, -960_000]


def test_a_lowered_bankroll_is_no_loss_in_the_history_or_a_recovery(database):
    sitting = seated_sitting(database, ("Maya",), cards="TS 9H TD 8C " * 3)
    for dollars in (300, 7):
        sitting.table.deal()
        sitting.table.act(Move.STAND)
        sitting.roster.set_bankroll(1, dollars)
    assert_books_balance(sitting)
    assert sitting.history.totals(1, EVERYTHING).profit_cents == 2000
    sitting.table.deal()
    assert sitting.view.seats[0].balance_cents == 200
    with database.write() as session:
        assert clear_table(session) == {"Maya": 500}


def test_a_ramp_by_another_count_brings_its_system_along(database):
    sitting = seated_sitting(database, ("Maya",))
    maya = sitting.roster.people[0].id
    (result,) = deal([Experiment(Setup(strategy="basic", system="ko"), 100, 1000, 100, 1, seed=1)])
    assert "now counts with KO" in choices.apply_ramp(sitting.roster, sitting.rules, maya, result)
    player = sitting.roster.player(maya)
    assert (player.system, player.ramp) == (SYSTEMS["ko"], result.setup.ramp)
