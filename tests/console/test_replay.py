import json
from pathlib import Path

import pytest

from tests.support.commands import assert_refused, blackjack

ROUNDS = Path(__file__).parents[1] / "data/rounds.jsonl"
ROUND = {"seats": [{"bet": 10, "name": "[red]Zoë"}], "cards": "TS 9H 6D TC 5S", "moves": "hit"}


def test_the_real_process_reproduces_every_reference_round():
    result = blackjack("replay", ROUNDS, "--json")
    cases = ROUNDS.read_text("utf-8").splitlines()
    for number, (case, line) in enumerate(zip(cases, result.stdout.splitlines(), strict=True), 1):
        expect, got = json.loads(case)["expect"], json.loads(line)
        if "error" in expect:
            assert list(got) == ["error"]
            assert got["error"].startswith(f"line {number}: ")
        else:
            assert got == {**expect, "true_count": pytest.approx(expect["true_count"], abs=0.01)}
    assert_refused(result, f"of {len(cases)} rounds failed")


def test_for_people_and_past_a_bad_line(command):
    result = command("replay", "-", typed=f"oops\n\n{json.dumps(ROUND)}")
    assert_refused(result, "line 1: This is not JSON")
    assert "Line 3: Dealer has 19. [red]Zoë wins $10." in result.stdout
    assert "TS 6D 5S" in result.stdout
    assert "Running count +0" in result.stdout
