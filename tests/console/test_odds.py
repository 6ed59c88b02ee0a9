"""`advise`, `chart` and `edge`. The library's tests go through all of the reference values."""

import json
from pathlib import Path

import pytest

from tests.support.commands import assert_refused


def cases(name):
    text = (Path(__file__).parents[1] / f"data/{name}.jsonl").read_text("utf-8")
    return [json.loads(line) for line in text.splitlines()]


def options(case):
    settings = [f"--set={key}={value}" for key, value in case["set"].items()]
    return [*settings, *(["--seen", case["seen"]] if case.get("seen") else []), "--json"]


@pytest.mark.parametrize("case", cases("odds")[::40])
def test_advise_gives_the_reference_values(command, case):
    got = json.loads(
        command("advise", "--hand", case["hand"], "--up", case["up"], *options(case)).stdout
    )
    assert got["best"] == max(got["ev"], key=got["ev"].get)
    for move, value in case["ev"].items():
        tolerance = case["split_tolerance"] if move == "split" else 1e-9
        assert got["ev"][move] == pytest.approx(value, abs=tolerance)


def test_the_shape_of_advice_and_cards_without_quotes(command):
    got = json.loads(command("advise", "--hand", "t", "6", "--up", "k", "--json").stdout)
    values = {"stand": -0.54, "hit": -0.53, "double": -1.07, "surrender": -0.5}
    assert got == {
        "best": "surrender",
        "chart": "surrender",
        "ev": pytest.approx(values, abs=0.005),
        "running_count": -1,
        "true_count": -0.17,
    }


@pytest.mark.parametrize(
    ("args", "moves"),
    [
        ("--hand t,4,2 --up t", {"stand", "hit"}),
        ("--hand a,k --up 5", {"stand"}),
        ("--hand 8,8 --up 6 --splits 4", {"stand", "hit", "double"}),
        ("--hand 8,8 --up a --insurance", {"insure", "decline"}),
    ],
)
def test_only_legal_moves_are_valued(command, args, moves):
    assert set(json.loads(command("advise", *args.split(), "--json").stdout)["ev"]) == moves
    assert "Running count" in command("advise", *args.split()).stdout


def test_advice_for_people_shows_where_the_chart_differs(command):
    out = command("advise", *["--hand", "t,2,4", "--up", "t", "--seen", "5,5,5,4,4"]).stdout
    assert "\nStand. " in out
    assert "The chart: Hit." in out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("advise --hand t --up 5", "two cards"),
        ("advise --hand t,t,5 --up 5", "busted"),
        ("advise --hand t,5 --up 5 6", "one face-up card"),
        ("advise --hand as,5 --up as --set decks=1", "Too many of AS"),
        ("advise --hand t,5 --up 5 --insurance", "shows an ace"),
        ("advise --hand t,5 --up 5 --splits 5", "0 to 4"),
        ("edge --seen a,a,a --seen a,a --set decks=1", "Too many of A"),
        ("edge --set decks=1 --seen " + "a,2,3,4,5,6,7,8,9,t,j,q," * 4 + "k", "leaves 3"),
    ],
)
def test_impossible_questions(command, args, cause):
    assert_refused(command(*args.split()), cause)


def test_the_chart_is_the_reference_chart(command):
    case = cases("charts")[0]
    got = json.loads(command("chart", *options(case)).stdout)
    assert list(got) == ["hard", "soft", "pairs"]
    for section, rows in got.items():
        for row, codes in case[section].items():
            assert "".join(rows[row]) == "23456789TA"
            for found, right in zip(rows[row].values(), codes.split(), strict=True):
                assert found == right or ("/" in right and found[0] in right)


@pytest.mark.parametrize("rules", ["house", "european"])
def test_the_chart_fits_a_screen(command, rules):
    out = command("chart", "--rules", rules).stdout
    assert out.isascii()
    assert len(out.splitlines()) < 24
    assert max(map(len, out.splitlines())) <= 80
    assert ("surrender" in out) == (rules == "house")


def test_edge(command, tmp_path):
    case = cases("edges")[0]
    got = json.loads(command("edge", *options(case)).stdout)
    assert got == {"player_ev": pytest.approx(case["player_ev"], abs=5e-5)}
    (tmp_path / "mine.toml").write_text("max_splits = 3")
    out = command("edge", "--rules", tmp_path / "mine.toml").stdout
    assert "The house has an edge of 0.527%" in out
    assert "house rules with max_splits=3" in out


@pytest.mark.parametrize("case", cases("side_bets")[::7])
def test_edge_gives_the_side_bets(command, case):
    got = json.loads(command("edge", *options(case)).stdout)
    assert got["side_bets"] == pytest.approx(case["side_bets"], abs=1e-9)


def test_side_bets_follow_the_cards_seen_and_say_what_no_suit_means(command):
    def edge(seen, *more):
        return command(
            "edge", "--set=decks=2", "--set=perfect_pairs=25-12-6", "--seen", seen, *more
        )

    same, mixed, plain = (json.loads(edge(s, "--json").stdout) for s in ("7s 7s", "7s 7h", "7 7"))
    values = [each["side_bets"]["perfect_pairs"] for each in (mixed, plain, same)]
    assert values == sorted(set(values))
    assert (plain["seen_without_suit"], "seen_without_suit" in same) == (2, False)
    assert "T is a ten" in edge("7 7").stdout
    assert "Perfect Pairs: the house has an edge" in edge("7s").stdout
    assert_refused(edge("t " * 9), "T, J, Q and K")


def test_advise_answers_early_surrender_first(command):
    def advise(hand, *more):
        return command(
            "advise", "--hand", hand, "--up=a", "--set=early_surrender=any", *more
        ).stdout

    poor, good = (json.loads(advise(hand, "--json")) for hand in ("3 2", "9 9"))
    assert (poor["best"], poor["chart"], poor["ev"]["surrender"]) == (
        "surrender",
        "surrender",
        -0.5,
    )
    assert (good["best"], good["chart"]) == ("stand", "stand")
    checked = json.loads(advise("3 2", "--json", "--checked"))
    assert checked["best"] == "hit"
    natural = 96 / 309
    assert poor["ev"]["hit"] == pytest.approx((1 - natural) * checked["ev"]["hit"] - natural)
    assert "Play on." in advise("9 9")
    assert "Stand." in advise("9 9")


def test_the_chart_shows_what_casino_rules_change(command):
    lines = command("chart", "--set=charlie=5", "--set=early_surrender=any").stdout.splitlines()
    (seventeen,) = (line.split() for line in lines if line.startswith("17 "))
    assert seventeen[8:11] == ["S4", "S4", "Rs4"]
    assert lines[-2:] == [
        "A number: hit with that many cards or more.",
        "R against a 10 or an ace is early surrender.",
    ]
    assert max(map(len, lines)) <= 80
