import json
import os
import subprocess
import sys

import pytest

from blackjack import SYSTEMS, Rules
from blackjack.simulation import Setup, simulate
from blackjack_ui.console.app import run
from tests.support.commands import PROGRAM, blackjack, environment


def run_here(capsys, *args):
    status = run(["simulate", *args], open_desktop=None)
    return status, *capsys.readouterr()


def test_json_alone_goes_to_standard_output():
    done = blackjack("simulate", "--rounds", "100k", "--seed", 4, "--json")
    answer, result = json.loads(done.stdout), simulate(Setup(), 100_000, seed=4)
    assert (done.returncode, done.stderr) == (0, "")
    for key in ("rounds", "ev", "std_dev", "std_error", "seed"):
        assert answer[key] == getattr(result, key)
    assert answer["ramp"] == {"0": 5}


def test_every_flag_reaches_the_simulator(capsys):
    flags = "--rounds 2e4 --strategy Hi-Lo --ramp=-1:0,0:5,3:70 --seats 3 --stop-card 80% --seed 2"
    more = "--set max_bet=70 --bankroll $5,000 --rounds-per-hour 60 --hours 10 --jobs 1 --json"
    answer = json.loads(run_here(capsys, *flags.split(), *more.split())[1])
    ramp = {-1: 0, 0: 5, 3: 70}
    setup = Setup(Rules(max_bet=70), strategy="hilo", ramp=ramp, seats=3, stop_card=0.8)
    outlook = simulate(setup, 20_000, seed=2).outlook(5000, rounds_per_hour=60, hours=10)
    assert (answer["per_hour"], answer["chance_ahead"]) == (outlook.per_hour, outlook.chance_ahead)


def test_the_report_for_people_offers_a_ramp_that_can_be_typed_back(capsys):
    status, report, _ = run_here(capsys, "--rounds", "500k", "--strategy", "hilo", "--seed", "1")
    assert status == 0
    assert report.isascii()
    for words in ("500,000 rounds, house rules, seed 1", "Risk of ruin", "+8 or more", "an hour"):
        assert words in report
    flag = report.split("To try it: ")[1].strip()
    assert run_here(capsys, "--rounds", "10", flag)[0] == 0


def test_a_suggestion_keeps_to_its_target_or_names_the_bankroll_that_would(capsys):
    def answer(flags):
        table = "--rounds 1m --seed 1 --system hilo --set decks=2 --set max_bet=500 --json"
        return json.loads(run_here(capsys, *table.split(), *flags.split())[1])

    short = answer("--risk 2% --spread 1-10 --chip $5")
    assert (short["suggested_ramp"], short["target_met"]) == (None, False)
    assert short["score"] == pytest.approx(1e6 * (short["ev"] / short["std_dev"]) ** 2)
    assert short["n0"] == pytest.approx(1e6 / short["score"])
    enough = answer(f"--risk 2 --spread 10 --chip 5 --bankroll {short['bankroll_needed']}")
    assert enough["suggested_ramp"] == short["safest_ramp"]
    assert 0.019 < enough["suggested_risk_of_ruin"] <= 0.02
    assert 0 in answer("--sit-out --bankroll 5k")["suggested_ramp"].values()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "--rounds"),
        ("--rounds 0", "from 1 to 100,000,000,000"),
        ("--rounds 1e12", "from 1 to 100,000,000,000"),
        ("--rounds lots", "'lots'"),
        ("--rounds 1e11 --bet -5", "$5 to $50"),
        ("--rounds 1e11 --ramp 0:5,2:-10", "true count +2"),
        ("--rounds 1e11 --ramp 0:0", "Every bet is 0"),
        ("--rounds 1e11 --ramp 0:5 --bet 5", "not both"),
        ("--rounds 1e11 --strategy luck", "basic or hilo"),
        ("--rounds 1e11 --system luck", "'luck' is no counting system"),
        ("--rounds 1e11 --system ko --strategy hilo", "Leave it out to use KO"),
        ("--rounds 1e11 --risk 100", "risk of ruin must be"),
        ("--rounds 1e11 --risk low", "'low'"),
        ("--rounds 1e11 --spread 0", "spread"),
        ("--rounds 1e11 --spread 2-12", "spread cannot be '2-12'"),
        ("--rounds 1e11 --chip 100", "chips of $100"),
        ("--rounds 1e11 --seats 7", "seats"),
        ("--rounds 1e11 --jobs 0", "jobs"),
        ("--rounds 1e11 --bankroll 0", "bankroll"),
        ("--rounds 1e11 --hours 0", "hours"),
        ("--rounds 1e11 --stop-card 95", "50% to 90%"),
        ("--rounds 1e11 --stop-card deep", "'deep'"),
    ],
)
def test_absurd_input_is_refused_before_a_card_is_dealt(capsys, flags, cause):
    status, output, complaint = run_here(capsys, *flags.split())
    assert (status, output, complaint.count("\n")) == (2, "", 1)
    assert cause in complaint


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("look", [[], ["--plain"]])
def test_a_terminal_gets_a_progress_bar_on_standard_error(look):
    terminal, its_end = os.openpty()
    command = [*PROGRAM, "simulate", "--rounds", "1000", "--json", *look]
    output = subprocess.check_output(command, stderr=its_end, env=environment())
    shown = os.read(terminal, 10_000)
    os.close(terminal)
    os.close(its_end)
    assert b"%" in shown
    assert json.loads(output)["rounds"] == 1000


def test_compare_ranks_the_systems_in_straight_columns(capsys, monkeypatch):
    two = {key: SYSTEMS[key] for key in ("hilo", "zen")}
    monkeypatch.setattr("blackjack_ui.console.commands.simulate.SYSTEMS", two)
    flags = ("--rounds", "100k", "--seed", "1", "--compare", "--sit-out")
    systems = json.loads(run_here(capsys, *flags, "--json")[1])["systems"]
    scores = [each["score"] for each in systems]
    assert (len(set(scores)), scores) == (2, sorted(scores, reverse=True))
    table = run_here(capsys, *flags)[1].partition("best ramp:\n")[2].splitlines()[:4]
    assert [line.split("  ")[0] for line in table[2:]] == [each["system"] for each in systems]
    assert len(set(map(len, table))) == 1
    too_few = json.loads(run_here(capsys, "--rounds", "1k", "--compare", "--json")[1])["systems"]
    assert {(each["ramp"], each["score"]) for each in too_few} == {(None, None)}


def test_an_unused_stop_card_is_pointed_out(capsys):
    flags = ("--rounds", "1k", "--stop-card", "70", "--json")
    assert run_here(capsys, *flags)[2] == ""
    assert "shuffle every round" in run_here(capsys, *flags, "--rules", "shuffler")[2]
