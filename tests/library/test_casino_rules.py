"""Early surrender, no hole card, Charlie and penetration: as typed, and at the table."""

import json

import pytest

from blackjack import (
    PRESETS,
    RULE_SETS,
    BadRules,
    IllegalMove,
    Move,
    Outcome,
    Phase,
    RoundRecord,
    Rules,
    Table,
    load_rules,
    narrate,
    replay,
)
from blackjack.events import HoleTurned, Peeked
from blackjack.saving import position_from_list, position_to_list

CHECKS = Rules(peek="ace_and_ten", surrender=False)
NO_HOLE = Rules(peek="never", hole_card=False, surrender=False)


def played(rules, cards, moves="", seats=1):
    table = Table.stacked(cards, rules, list("ABC"[:seats]), seed=1)
    table.deal(*[10] * seats)
    for move in moves.split():
        table.act(move)
    return table


def won(table):
    assert table.view.phase is Phase.SETTLED
    return [seat.net_cents for seat in table.view.seats]


@pytest.mark.parametrize(
    ("key", "value", "typed"),
    [
        ("penetration", 75, ["75", " 75 % ", "７５％", 75.0, 0.75, ".75", "0,75", "75 percent"]),
        ("penetration", 75, ["4.5/6", "4,5 / 6", "4.5 of 6 decks", "3/4"]),
        ("penetration", 75, ["1.5 decks", "1,5 Decks cut off", "cut off 1.5 decks"]),
        ("penetration", 83.33, ["5/6", "1 deck"]),
        ("penetration", "random", ["Random"]),
        ("perfect_pairs", "25-12-6", ["25/12/6", "25, 12, 6", "25–12–6", "25 - 12 - 6"]),
        ("perfect_pairs", "25-12-6", [[25, 12, 6], "25:1 12:1 6:1", "25 to 1, 12 to 1, 6 to 1"]),
        ("perfect_pairs", "off", ["OFF", False, "none"]),
        ("21+3", "9-9-9-9-9", ["9,9,9,9,9"]),
        ("charlie", 5, ["5", 5]),
        ("charlie", 0, ["off", False, 0]),
        ("early_surrender", "not_ace", ["Not ace", "not-ace"]),
        ("early_surrender", "no", [False, "off"]),
    ],
)
def test_settings_as_people_type_them(key, value, typed):
    clean = Rules().changed({key: value})
    assert value in clean.to_dict().values()
    assert [Rules().changed({key: each}) for each in typed] == [clean] * len(typed)
    assert Rules.from_stored(json.loads(clean.identity)) == clean


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("hole_card", [False]),
        ("early_surrender", [True, "ten"]),
        ("charlie", [4, 8, True, -5, "5.5"]),
        ("penetration", [49, 91, "1.5", "0.75%", "6/4.5", "4/0", "4 decks", "", "9" * 5000]),
        (
            "perfect_pairs",
            ["25-12", "25-12-6-3", "6-12-25", "25-0-6", "-25-12-6", "1,000-50", True],
        ),
        ("twenty_one_plus_three", ["25-12-6", "5000-40-30-10-5", "100-40-30-10-2.5"]),
    ],
)
def test_an_absurd_setting_is_refused_by_name(key, values):
    for value in values:
        with pytest.raises(BadRules, match=key) as refusal:
            Rules().changed({key: value})
        assert refusal.value.key == key


@pytest.mark.parametrize(
    ("decks", "penetration", "in_front"), [(6, 75, 234), (6, "4/6", 208), (2, "0.5 decks", 78)]
)
def test_penetration_places_every_stop_card_and_leaves_the_cards(decks, penetration, in_front):
    rules = Rules(decks=decks, penetration=penetration)
    table, usual = Table(rules, seed=3), Table(Rules(decks=decks), seed=3)
    assert table.deal(5)[-1].view.seats == usual.deal(5)[-1].view.seats
    for seed in range(3):
        table = Table(rules, seed=seed)
        assert (table.view.shoe.to_stop_card, table.view.shoe.stop_card_movable) == (
            in_front,
            False,
        )
    with pytest.raises(IllegalMove, match="the rules say"):
        table.place_stop_card(0.6)


def test_early_surrender_is_asked_before_insurance_and_the_peek():
    table = played(CHECKS.changed(early_surrender="any"), "T A 9 A 6 K 9 K", seats=3)
    assert table.view.legal_moves == (Move.SURRENDER, Move.KEEP)
    asked = []
    for move in ("surrender", "keep", "decline", "insure"):
        asked.append((table.view.phase, table.view.turn.seat))
        steps = table.act(move)
    early, insurance = Phase.EARLY_SURRENDER, Phase.INSURANCE
    assert asked == [(early, 0), (early, 2), (insurance, 1), (insurance, 2)]
    assert Peeked() in steps[0].events
    assert won(table) == [-500, 0, 0]


@pytest.mark.parametrize(
    ("settings", "up", "cents"),
    [
        ({"peek": "never", "early_surrender": "not_ace"}, "T", -500),
        ({"peek": "never", "early_surrender": "not_ace"}, "A", -1000),
        ({"peek": "never", "early_surrender": "any", "surrender": False}, "A", -500),
        ({"peek": "ace", "early_surrender": "not_ace", "surrender": False}, "T", -500),
        ({"peek": "never"}, "T", -1000),
    ],
)
def test_a_surrender_against_a_natural_that_was_not_checked_for(settings, up, cents):
    rules, hole = Rules(insurance=False).changed(settings), "A" if up == "T" else "T"
    assert won(played(rules, f"T {up} 6 {hole}", "surrender")) == [cents]


@pytest.mark.parametrize("late", [False, True])
def test_surrender_governs_what_early_surrender_leaves(late):
    rules = CHECKS.changed(early_surrender="not_ace", surrender=late)
    assert Move.SURRENDER in played(rules, "T 9 6 7").view.legal_moves
    for cards, move in (("T A 6 7", "decline"), ("T T 6 7", "keep")):
        assert (Move.SURRENDER in played(rules, cards, move).view.legal_moves) == late


def test_answering_early_surrender_again_after_the_peek_is_assisted():
    table = played(CHECKS.changed(early_surrender="any"), "T T 6 7", "keep")
    table.undo()
    table.act("surrender")
    (choice,) = table.choices
    assert (table.view.seats[0].assisted, choice.move) == (True, Move.KEEP)
    assert position_from_list(position_to_list(choice.position), table.rules) == choice.position


def test_a_file_may_decline_early_surrender():
    line = {"set": {"early_surrender": "any", "peek": "ace_and_ten"}, "seats": [{"bet": 10}]}
    record = RoundRecord.from_line(
        json.dumps(line | {"cards": "T T T 7", "moves": "decline stand"})
    )
    assert replay(record)[-1].view.seats[0].net_cents == 1000


def test_with_no_hole_card_the_second_card_comes_after_the_players():
    table = played(NO_HOLE, "6 T 5 9 A")
    assert (len(table.view.dealer.cards), table.view.unseen.total) == (1, table.view.shoe.left)
    steps = table.act("double")
    assert (str(table.view.dealer.hand), won(table)) == ("T A", [-2000])
    assert not any(isinstance(event, HoleTurned) for step in steps for event in step.events)


@pytest.mark.parametrize(
    ("cards", "moves", "dealer", "cents"),
    [
        ("A 6 K 5", "", "6 5", 1500),
        ("A T K A", "", "T A", 0),
        ("T A 6 9 K", "insure hit", "A K", 0),
        ("T 6 8 5 4 4", "stand", "6 5 4 4", -1000),
    ],
)
def test_rounds_with_no_hole_card(cards, moves, dealer, cents):
    table = played(NO_HOLE, cards, moves)
    assert (str(table.view.dealer.hand), won(table)) == (dealer, [cents])


@pytest.mark.parametrize(
    ("cards", "dealer", "cents"),
    [
        ("2 T 3 T 2 3 4", "T T", 1000),
        ("2 T 3 5 2 3 4", "T 5", 1000),
        ("2 T 3 A 2 3 4", "T A", -1000),
        ("2 T 3 T 4 3 T", "T T", -1000),
    ],
)
def test_a_charlie_ends_the_hand_and_loses_only_to_a_natural(cards, dealer, cents):
    table = played(Rules(charlie=5), cards, "hit hit hit")
    assert (str(table.view.dealer.hand), won(table)) == (dealer, [cents])


def test_a_split_hand_makes_a_charlie_against_21():
    table = played(Rules(charlie=5), "2 6 2 5 3 T 2 3 4 T", "split hit hit")
    assert narrate(table.act("hit")[0])[-1] == "5 cards without a bust make a Charlie."
    table.act("stand")
    assert [hand.outcome for hand in table.view.seats[0].hands] == [Outcome.WIN, Outcome.LOSE]
    assert table.view.dealer.hand.total == 21


def test_a_low_ace_is_no_way_past_21_to_a_charlie():
    table = played(Rules(charlie=5), "A 9 2 9 3 5", "hit ace_low hit")
    assert table.view.legal_moves == (Move.STAND, Move.ACE_HIGH)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_found_by_name_and_only_new_things_raise_the_version(name):
    rules = load_rules(name.replace("-", " ").title())
    assert (rules, name in RULE_SETS) == (PRESETS[name], False)
    table = Table(rules, seed=1)
    table.deal(10)
    while legal := table.view.legal_moves:
        table.act(legal[0])
    version = 1 if name == "shuffler" else 2
    assert table.save()["version"] == json.loads(table.record.to_line())["version"] == version
