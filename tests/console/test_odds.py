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
