import random
from collections import Counter

import pytest

from blackjack import (
    RULE_SETS,
    BadCard,
    BadRules,
    Card,
    Hand,
    IllegalBet,
    IllegalMove,
    Outcome,
    Phase,
    Rules,
    Seat,
    Table,
    Unseen,
    narrate,
    parse_cards,
    replay,
)
from blackjack.cards import DECK
from blackjack.events import Shuffled
from blackjack.narration import describe_turn
from blackjack.shoe import RandomShuffler
from tests.support.tables import finish_round


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("a t", "blackjack"),
        ("a 6", "soft 17"),
        ("a 8 8", "17"),
        ("a a a a a", "soft 15"),
        ("a 5 5", "21"),
    ],
)
def test_a_hand_says_its_total(cards, label):
    assert Hand.parse(cards).label == label


def test_the_worked_example_of_counting():
    unseen = Unseen.after(6, parse_cards("2 2 2 4 4 5 6 6 7 8 9 T T T T A"))
    assert (unseen.total, unseen.counts) == (296, (23, 21, 24, 22, 23, 22, 23, 23, 23, 92))
    shares = [f"{unseen.shares[index]:.2%}" for index in (1, 2, 3, 4, 9)]
    assert shares == ["7.09%", "8.11%", "7.43%", "7.77%", "31.08%"]
    assert (unseen.running_count, f"{unseen.true_count:+.2f}") == (3, "+0.53")
    assert Unseen.after(1, DECK).true_count == 0


@pytest.mark.parametrize("seen", ["AS AS", "K K K K K", "T " * 17, "5S 5 5 5 5"])
def test_more_of_a_card_than_the_shoe_holds_is_named(seen):
    with pytest.raises(BadCard, match=f"Too many of {seen[0]}"):
        Unseen.after(1, parse_cards(seen))


@pytest.mark.parametrize(
    ("change", "key", "cause"),
    [
        ({"decks": 9}, "decks", "from 1 to 8"),
        ({"decks": True}, "decks", "whole number"),
        ({"blackjack_pays": "1:2"}, "blackjack_pays", "from 1:1 to 10:1"),
        ({"peek": "always"}, "peek", "ace_and_ten"),
        ({"min_bet": 60}, "min_bet", "over the maximum"),
        ({"starting_bank": 4}, "starting_bank", "under the minimum"),
        ({"surender": False}, None, "Did you mean surrender"),
    ],
)
def test_bad_rules_name_the_setting_and_the_cause(change, key, cause):
    with pytest.raises(BadRules, match=cause) as refusal:
        Rules().changed(change)
    assert refusal.value.key == key


def test_rules_are_read_as_people_type_them():
    typed = Rules().changed({"Max Bet": "$1,000", "hit-soft-17": "No", "blackjack_pays": "6 to 5"})
    assert typed == Rules(max_bet=1000, hit_soft_17=False, blackjack_pays=1.2)
    assert all(Rules().changed(rules.to_dict()) == rules for rules in RULE_SETS.values())


def test_a_seed_always_gives_the_same_shoe():
    table = Table(seed=7)
    table.deal(10)
    assert (str(table.view.seats[0].hands[0].hand), table.view.shoe.to_stop_card) == ("5C 8S", 207)


def test_unseeded_shoes_differ():
    assert Table().save()["shoe"] != Table().save()["shoe"]


def test_a_shuffle_in_mid_round_leaves_every_card_equally_likely():
    """With one of two aces of spades on the table, the other is on top once in 103 shuffles."""
    ace = Card("A", "S")
    shuffler = RandomShuffler(Rules(decks=2), seed=1)
    places = [shuffler.shuffle(number, [ace]).cards.index(ace) for number in range(600)]
    assert sum(places) / len(places) == pytest.approx(51, abs=4)


def test_the_stop_card_falls_or_is_placed_within_its_range():
    stops = [Table(seed=seed).view.shoe.to_stop_card / 312 for seed in range(60)]
    assert 0.6 <= min(stops) < 0.63 < 0.82 < max(stops) <= 0.853
    table = Table(seed=1)
    for outside in (0.49, 0.91, float("nan")):
        with pytest.raises(IllegalMove, match="50% to 90%"):
            table.place_stop_card(outside)
    table.place_stop_card(0.5)
    assert table.view.shoe.to_stop_card == 156
    table.deal(10)
    with pytest.raises(IllegalMove, match="just after a shuffle"):
        table.place_stop_card(0.9)


def first_shuffle(reshuffle):
    """The steps before and at the first shuffle of one deck, with 26 cards to the stop card."""
    table, steps = Table(Rules(decks=1, reshuffle=reshuffle), list("ABC"), seed=2), ()
    if reshuffle != "every_round":
        table.place_stop_card(0.5)
    while True:
        steps += table.deal(5, 5, 5) + finish_round(table, random.Random(1))
        for index, step in enumerate(steps):
            if any(isinstance(event, Shuffled) for event in step.events):
                return steps[index - 1], step


def test_at_the_stop_card_the_cards_off_the_table_are_shuffled_at_once():
    before, step = first_shuffle("at_stop_card")
    assert (before.view.shoe.left, step.events.count(Shuffled(mid_round=True))) == (26, 1)
    assert (step.view.shoe.discards, step.view.shoe.stop_card_movable) == (0, True)


def test_after_round_finishes_the_round_first():
    before, step = first_shuffle("after_round")
    assert before.view.shoe.left < 26
    assert (step.view.phase, step.view.shoe.left, step.view.unseen.running_count) == (
        "settled",
        52,
        0,
    )


def test_every_round_has_a_full_shoe():
    before, step = first_shuffle("every_round")
    assert (before.view.shoe.discards, step.view.shoe.left) == (0, 52)


def test_an_empty_shoe_is_refilled_from_the_discards():
    cards = parse_cards("TS 9H 2D TC")
    table = Table.stacked(cards, Rules(decks=1), seen=set(DECK) - set(cards), seed=1)
    table.deal(10)
    step = table.act("hit")[0]
    assert Shuffled(mid_round=True) in step.events
    assert step.view.shoe.left == 47


def test_a_round_with_every_card_on_the_table_is_void():
    rules = Rules(decks=1, max_splits=7, resplit_aces=True, hit_split_aces=True)
    six_pairs = "TS 2S 3S 4S 5S 6S 9S TH 2H 3H 4H 5H 6H 9H TD TC JS JH JD JC"
    for seed in range(50):
        table = Table.stacked(six_pairs, rules, list("ABCDEF"), seed=seed)
        table.deal(*[10] * 6)
        while table.view.turn:
            table.act("split" if "split" in table.view.legal_moves else "hit")
        if table.view.void:
            break
    view = table.view
    assert view.void
    assert Counter(table.record.cards) == Counter(DECK)
    assert {seat.balance_cents for seat in view.seats} == {100_000}
    assert {played.outcome for seat in view.seats for played in seat.hands} == {Outcome.RETURNED}
    assert replay(table.record)[-1].view.void


def test_seats_and_bets_are_checked():
    with pytest.raises(IllegalMove, match="only 6 seats"):
        Table(players=list("ABCDEFG"))
    table = Table(players=["A", Seat("B", 900)])
    with pytest.raises(IllegalBet, match="balance of \\$9") as refusal:
        table.deal(10, 10)
    assert refusal.value.seat == 1
    with pytest.raises(IllegalBet, match="At least one"):
        table.deal(0, 0)


def test_the_round_is_told_in_words():
    table = Table.stacked("8S AH 8D 6C AS 3D", players=["Maya"])
    steps = table.deal(10) + table.act("insure") + table.act("split")
    assert describe_turn(table.view) == "Maya, hand 1 of 2: soft 19"
    assert [line for step in steps for line in narrate(step)][3:8] == [
        "Maya: eight of diamonds, making 16.",
        "Dealer takes a card face down.",
        "Maya takes insurance.",
        "Dealer checks for blackjack.",
        "Maya splits.",
    ]
    assert table.view.phase is Phase.PLAYING


def test_the_stop_card_of_a_shuffle_in_mid_round_can_be_placed_until_the_next_deal():
    table = Table(Rules(decks=2), seed=1)
    while not table.record or not table.record.shuffles:
        table.deal(5)
        finish_round(table, random.Random(1))
    table.seat_players(["Maya"])
    table.place_stop_card(0.9)
    table.deal(5)
    assert not table.view.shoe.stop_card_movable
