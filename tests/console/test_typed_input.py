import json
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack import BadRules, Rules
from blackjack_ui.console.options import parse_settings

CASES = (Path(__file__).parents[1] / "data" / "typed.jsonl").read_text("utf-8").splitlines()
ROUND = {"seats": [{"bet": 10}], "cards": "AS 9H KD 8C"}


@pytest.fixture
def run(command, tmp_path):
    def run(args, file=""):
        path = tmp_path / "typed.txt"
        path.write_bytes(file if isinstance(file, bytes) else file.encode())
        return command(*(path if arg == "FILE" else arg for arg in args))

    return run


@pytest.mark.parametrize("case", [json.loads(case) for case in CASES])
def test_the_reference_cases(run, case):
    found = run(case["args"], case.get("file", ""))
    if found.returncode:
        assert (found.returncode, case["names"] in found.stderr) == (2, True)
    else:
        assert (found.stdout, found.stderr) == (run(**case["same_as"]).stdout, "")


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("hard 16", "T 6"), ("Soft 18", "A 7"), ("s13", "A 2"), ("hard 9", "2 7"), ("11 7", "A 7"),
     ("1-7", "A 7"), ("soft 12", "A A"), ("16 hard", "T 6")],
)  # fmt: skip
def test_advice_on_a_total_or_on_values(command, typed, cards):
    found, clean = (command("advise", "--hand", hand, "--up", "1") for hand in (typed, cards))
    assert (found.returncode, found.stdout) == (0, clean.stdout)


@pytest.mark.parametrize(
    ("typed", "message"),
    [("11", "is a total"), ("20", '"soft 20"'), ("soft 9", "12 to 21"), ("hard 22", "4 to 21")],
)
def test_a_total_that_is_unclear_or_impossible(command, typed, message):
    assert message in command("advise", "--hand", typed, "--up", "9").stderr


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("RSA", "resplit_aces=true"), ("s17", "hit_soft_17=false"), ("s17=no", "hit_soft_17=true"),
     ("ndas", "double_after_split=false"), ("surrender=none", "surrender=false")],
)  # fmt: skip
def test_shorthand_for_rules(command, typed, meant):
    found, clean = (command("edge", "--set", setting) for setting in (typed, meant))
    assert (found.returncode, found.stdout) == (0, clean.stdout)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("surrender = no", "line 2 as surrender = false"),
        ("Surrender: True", "line 2 as surrender = true"),
        ("blackjack_pays = 6:5  # mean", 'line 2 as blackjack_pays = "6:5"'),
        ("peek = never", 'line 2 as peek = "never"'),
        ("max bet = $1,000", "line 2 as max_bet = 1000"),
        ("max_split = 2", "line 2 as max_splits = 2"),
        ('surrender = "early"', "(early_surrender) must be one of no, not_ace, any"),
        ("surrender = early", 'early_surrender = "no" or "not_ace" or "any"'),
        ("perfect_pairs = yes", 'perfect_pairs = "25-12-6"'),
        ("decks = 4", "decks is set twice. Keep line 1 or line 2."),
        ("version = 0", "version must be from 1 to 2"),
        ("s17", "line 2 as hit_soft_17 = false"),
        ("rules = Vegas", 'line 2 like this: rules = "vegas"'),
        ("max_splits = 12", "line 2 like this: max_splits = 4"),
        ("starting_bank = 10.000", "starting_bank = 10000 or as starting_bank = 10"),
    ],
)
def test_a_mistake_in_a_rules_file_is_shown_as_it_should_be_written(run, line, advice):
    assert advice in run(["edge", "--rules", "FILE"], f"decks = 2\n{line}\n").stderr


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [("es=any", "early_surrender", "any"), ("ES10", "early_surrender", "not_ace"),
     ("csm", "reshuffle", "every_round"),
     ("d10", "double_on", "10-11"), ("no das", "double_after_split", False),
     ("hitSoft17=no", "hit_soft_17", False),
     ("Dealer peeks=Under an ace or ten", "peek", "ace_and_ten"),
     ("charlie=5 cards", "charlie", 5), ("pen=1/2 deck", "penetration", 75),
     ("pen=¾ deck", "penetration", 62.5), ("pen=1/2 decks", "penetration", 50),
     ("pen=1.5/2 decks", "penetration", 75), ("pen=1½ decks dealt", "penetration", 75)],
)  # fmt: skip
def test_a_double_deck_game_in_a_players_words(typed, key, value):
    assert Rules(decks=2).changed(parse_settings([typed])) == Rules(decks=2, **{key: value})


def test_shorthand_for_one_of_several_choices_has_no_opposite():
    with pytest.raises(BadRules, match="Set reshuffle instead"):
        Rules().changed(csm="no")


def test_shorthand_cannot_set_a_rule_twice(run):
    assert "twice" in run(["edge", "--rules", "FILE"], "h17 = true\ns17 = true\n").stderr
    line = json.dumps({**ROUND, "decks": 1, "set": {"Decks": 2}})
    assert "twice" in run(["replay", "FILE"], line).stderr


@pytest.mark.parametrize(
    ("extra", "warning"),
    [
        ({"rule": "classic"}, "line 1: 'rule' was passed over. Did you mean rules?"),
        ({"blackjack_pay": "6:5"}, "Did you mean blackjack_pays?"),
        ({"seats": [{"Bet": 10, "balance": 50}]}, "Did you mean bank?"),
        ({"side_bets": {"perfect_pairs": 5}}, "It belongs in a seat."),
        ({"seats": [{"bet": 10, "blackjack_pays": "6:5"}]}, "It does not belong in a seat."),
        ({"count": float("nan")}, ""),
        ({"name": "first", "expect": {"A": 1, "a": 2}}, ""),
    ],
)
def test_a_key_that_is_nearly_right_gets_a_warning(run, extra, warning):
    found = run(["replay", "FILE", "--json"], json.dumps(ROUND | extra))
    assert json.loads(found.stdout)["seats"][0]["net_cents"] == 1500
    assert warning in found.stderr if warning else not found.stderr


def test_bytes_that_are_not_text_name_their_line(run):
    named = json.dumps({**ROUND, "seats": [{"name": "Zoë", "bet": 10}]}, ensure_ascii=False)
    found = run(["replay", "FILE"], b"\n".join([named.encode(), named.encode("cp1252")]))
    assert "line 2: The line is not valid text" in found.stderr
    assert "Zoë wins" in found.stdout
    rules = '# Zoë\npeek = "nëver"'.encode("cp1252")
    assert "Line 2 is not valid text" in run(["edge", "--rules", "FILE"], rules).stderr


def test_a_name_that_is_not_text_never_joins_the_table():
    program = [sys.executable, "-m", "blackjack_ui", "console"]
    found = subprocess.run(program, input="\njoin Zoë\n".encode("cp1252"), capture_output=True)
    assert found.returncode == 2
    assert b"Line 2 of the input: The line is not valid text" in found.stderr


@pytest.mark.parametrize("args", [["replay", "-"], ["score"]])
def test_an_endless_line_is_refused(args):
    program = [sys.executable, "-m", "blackjack_ui", *args]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(program, bufsize=0, **pipes) as process:
        with pytest.raises(OSError, match="Errno"):  # noqa: PT012
            for _ in range(100):
                process.stdin.write(b"x" * 1_000_000)
        assert b"64 KiB" in process.stderr.read()
    assert process.returncode == 2
