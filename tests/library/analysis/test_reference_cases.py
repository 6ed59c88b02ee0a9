import json
from pathlib import Path

import pytest

from blackjack import Hand, Move, Position, Rules, Unseen, parse_card, parse_cards
from blackjack.analysis import odds, player_edge, side_bet_edges, strategy_chart


def cases(name):
    lines = (Path(__file__).parents[2] / "data" / name).read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("case", cases("odds.jsonl"), ids=lambda c: f"{c['hand']} v {c['up']}")
def test_odds(case):
    rules, hand, up = Rules().changed(case["set"]), Hand.parse(case["hand"]), parse_card(case["up"])
    unseen = Unseen.after(rules.decks, (*hand.cards, up, *parse_cards(case["seen"])))
    values = odds(Position(rules, hand, up, unseen)).values
    assert set(values) - {Move.SURRENDER} == set(case["ev"])
    for move, expected in case["ev"].items():
        tolerance = case["split_tolerance"] if move == "split" else 1e-9
        assert values[move] == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("case", cases("edges.jsonl"))
def test_edge(case):
    assert player_edge(Rules().changed(case["set"])) == pytest.approx(case["player_ev"], abs=5e-5)


@pytest.mark.parametrize("case", cases("charts.jsonl"))
def test_chart(case):
    chart = strategy_chart(Rules().changed(case["set"])).to_dict()
    for section in ("hard", "soft", "pairs"):
        assert list(chart[section]) == list(case[section])
        for row, expected in case[section].items():
            assert list(chart[section][row]) == list("23456789TA")
            for (up, code), cell in zip(chart[section][row].items(), expected.split(), strict=True):
                if "/" in cell:
                    assert code[0] in [either[0] for either in cell.split("/")], (section, row, up)
                else:
                    assert code == cell, (section, row, up)


@pytest.mark.parametrize("case", cases("rule_edges.jsonl"))
def test_edge_under_casino_rules(case):
    edge = player_edge(Rules().changed(case["set"]))
    assert edge == pytest.approx(case["player_ev"], abs=case["tolerance"])


@pytest.mark.parametrize("case", cases("side_bets.jsonl"))
def test_side_bets(case):
    edges = side_bet_edges(Rules().changed(case["set"]))
    assert edges == pytest.approx(case["side_bets"], abs=1e-9)
