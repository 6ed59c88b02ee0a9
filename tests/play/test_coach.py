from dataclasses import replace

import pytest

from blackjack import Card, Hand, Move, Position, Rules, Table, Unseen, parse_cards
from blackjack.levels import Level
from blackjack_ui.play.coach import bet_hint, grade_move, hint
from blackjack_ui.records.game.players import Player
from tests.support.sittings import seated_sitting


def position(hand, up, seen="", decks=6, **more):
    unseen = Unseen.after(decks, parse_cards(f"{hand} {up} {seen}"))
    return Position(Rules(decks=decks), Hand.parse(hand), Card(up), unseen, **more)


def test_the_reason_for_insurance_never_argues_against_the_advice():
    rich = position("5 6", "A", "2 2 3 3 4 4", decks=1, insuring=True)
    exact, chart = hint(rich, Level.EXACT), hint(rich, Level.CHART)
    assert (exact.move, chart.move) == (Move.INSURE, Move.DECLINE)
    assert exact.reason.endswith("37.2% do.")
    assert "%" not in chart.reason
    assert chart.note == "The chart: No insurance. Exact for the cards left: Insure."


def test_a_grade_names_the_move_that_its_cost_is_measured_against():
    found = grade_move(position("4 4 4 4", "T", bet_cents=1000), Move.STAND, Level.CHART)
    assert found is None
    found = grade_move(
        position("T 2", "3", "2 3 4 5 6 " * 4, bet_cents=1000), Move.DOUBLE, Level.CHART
    )
    assert "against the exact play (Stand); “Hit” is right." in found.sentence


def test_an_index_play_says_so_and_says_where_it_is_approximate():
    advice = hint(position("T 2", "3", "4 5 6 4 5", decks=2), Level.INDEX)
    assert advice.move is Move.STAND
    assert "Index play at a true count of +3.25." in advice.note
    assert "approximate" in advice.note


def test_bet_advice_warns_when_the_stop_card_is_near():
    table, maya = Table(Rules(decks=1), list("ABCDEF"), seed=1), Player(1, "Maya", 100_000)
    table.place_stop_card(0.9)
    assert bet_hint(table.view, maya, table.unseen_cards).note == ""
    table.place_stop_card(0.5)
    assert "shuffle may come" in bet_hint(table.view, maya, table.unseen_cards).note


@pytest.mark.parametrize(
    ("asked", "settings", "move", "words"),
    [
        (position("T 4", "T"), {"early_surrender": "any"}, "surrender", "saves half even then"),
        (position("T 6", "9"), {"early_surrender": "any"}, "surrender", "loses so often"),
        (position("T 9", "A", surrendering=True), {"early_surrender": "any"}, "keep", "too good"),
        (position("2 3 4 8", "T"), {"charlie": 5}, "hit", "a Charlie 30% of the time"),
        (position("A 2 3 4", "6"), {"charlie": 5}, "hit", "one more makes a Charlie"),
        (position("A 3 4", "6"), {"charlie": 5}, "hit", "two cards away"),
        (position("6 5", "T"), {"peek": "never", "hole_card": False}, "hit", "a second bet too"),
    ],
)
def test_reasons_name_the_rule_that_decides(asked, settings, move, words):
    found = hint(replace(asked, rules=Rules().changed(settings)), Level.CHART)
    assert found.move == move
    assert words in found.reason
    assert not (found.assumes_no_blackjack and "early_surrender" in settings)


def test_advice_on_the_bet_values_the_side_bets_for_the_cards_left(database):
    rules = Rules(decks=2, perfect_pairs="25-12-6", twenty_one_plus_three="1000-500-100-50-20")
    sitting = seated_sitting(database, cards="TS TS 9H 9H", rules=rules)

    def reason():
        return sitting.coach.reveal(sitting.coach.request(sitting.roster.people[0])).reason

    # Of the 103 other cards, one pays 25, two pay 12 and four pay 6.
    assert f"Perfect Pairs favours the house by {1 - (26 + 26 + 28) / 103:.2%}." in reason()
    assert "21+3 favours you by" in reason()
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    # Two ranks have lost both copies of a card, and so hold six cards each.
    returned = 88 * (26 + 26 + 28) + 2 * (4 * (26 + 26 + 14) + 2 * (26 + 28))
    assert f"Perfect Pairs favours the house by {1 - returned / (100 * 99):.2%}." in reason()
