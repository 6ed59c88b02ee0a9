import json
from pathlib import Path

import pytest

from blackjack import Move, Rules, Table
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
    assert "Running count 0," in result.stdout


def test_a_void_round(command):
    """Six seats split and hit until the whole deck is on the table."""
    pairs = "T T 9 8 7 6 5 T T 9 8 7 6 5 " + "T " * 12 + "9 9 8 8 7 7 6 6"
    table = Table.stacked(pairs, Rules(decks=1, max_splits=7), [*"ABCDEF"], seed=1)
    table.deal(*[10] * 6)
    while moves := table.view.legal_moves:
        table.act(Move.SPLIT if Move.SPLIT in moves else Move.HIT)
    got = json.loads(command("replay", "-", "--json", typed=table.record.to_line()).stdout)
    assert got["void"] is True
    assert [seat["net_cents"] for seat in got["seats"]] == [0] * 6


def test_side_bets_are_told_with_the_result(command, tmp_path):
    seat = {"name": "Zoe", "bet": 10, "side_bets": {"perfect_pairs": 5, "21+3": 2}}
    line = {"rules": "six-to-five", "seats": [seat], "cards": "8S 9H 8S TC", "moves": "stand"}
    (path := tmp_path / "round.jsonl").write_text(json.dumps(line))
    told = " ".join(command("replay", path).stdout.split())
    assert (
        "Zoe loses $10. Perfect pair: Zoe wins $125 on Perfect Pairs. Zoe loses $2 on 21+3." in told
    )
