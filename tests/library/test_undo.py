import random

import pytest

from blackjack import RULE_SETS, IllegalMove, Phase, Rules, Table


def dealt(cards, *moves, players=("Maya",)):
    table = Table.stacked(cards, players=players, seed=1)
    table.deal(*[10] * len(players))
    for move in moves:
        table.act(move)
    return table


def undo(table, times):
    labels = []
    for _ in range(times):
        labels.append(table.undo_label)
        table.undo()
    return labels


def assisted(table):
    return [seat.assisted for seat in table.view.seats]


def test_undo_goes_a_card_or_a_decision_at_a_time_and_says_which():
    table = dealt("8S 6H 8D TC 3C AS 9H 5D", "split", "double", "ace_low", "stand")
    assert undo(table, 11) == [
        "the dealer's card (5♦)",
        "turning the hole card",
        "Maya's stand",
        "Maya's low ace",
        "Maya's double (9♥)",
        "Maya's card (A♠)",
        "Maya's split (3♣)",
        "the hole card",
        "Maya's card (8♦)",
        "the dealer's card (6♥)",
        "the bets and first card (8♠)",
    ]
    assert (table.view.phase, table.view.seats[0].balance_cents) == (Phase.BETTING, 100_000)
    assert table.redo_label == "the bets and first card"


def test_a_bust_that_ended_the_round_can_be_taken_back():
    table = dealt("TS 9H 6D TC KS", "hit")
    undo(table, 2)
    assert (str(table.view.position.hand), table.view.dealer.cards[1]) == ("TS 6D", None)
    assert (table.view.house_net_cents, table.view.unseen.running_count) == (0, 0)


def test_a_decision_with_a_known_card_marks_that_seat_alone():
    table = dealt("TS TH 9H 2D 9D TC 5S", "hit", players=("Maya", "Tom"))
    undo(table, 1)
    table.act("hit")
    table.act("stand")
    table.act("stand")
    assert assisted(table) == [True, False]


def test_a_redo_is_not_assisted():
    table = dealt("TS 9H 2D TC 5S", "hit")
    undo(table, 3)
    table.play_on()
    table.redo()
    table.act("stand")
    assert assisted(table) == [False]
    assert [choice.move for choice in table.choices] == ["hit", "stand"]


def test_a_hole_card_that_was_turned_stays_known():
    table = dealt("TS 9H TD TC", "stand")
    undo(table, 2)
    table.act("stand")
    assert assisted(table) == [True]


def test_a_card_left_known_on_the_shoe_assists_the_next_bet():
    table = dealt("TS TH 6D 9H AS", "hit")
    undo(table, 1)
    table.act("stand")
    table.deal(10)
    assert assisted(table) == [True]


def test_seeing_the_peek_assists_a_second_answer_on_insurance():
    table = dealt("TS AH 6D 9H", "insure")
    undo(table, 1)
    table.act("decline")
    assert assisted(table) == [True]


def test_changing_a_choice_that_showed_no_card_is_not_assisted_and_not_graded_again():
    table = dealt("TS TH 9H 2D 9D TC 5S", "stand", players=("Maya", "Tom"))
    undo(table, 1)
    table.act("hit")
    assert assisted(table) == [False, False]
    assert [choice.move for choice in table.choices] == ["stand"]
    assert Table.restore(table.save()).choices == table.choices


@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.seat_players(["Tom"]),
        lambda table: table.change_rules(RULE_SETS["vegas"]),
        Table.clear,
    ],
)
def test_a_change_between_rounds_ends_undo(change):
    table = dealt("TS 9H TD TC", "stand")
    change(table)
    with pytest.raises(IllegalMove, match="nothing to undo"):
        table.undo()
    assert table.view.house_net_cents == -1000


def test_a_table_can_turn_undo_off():
    table = Table(allow_undo=False)
    table.deal(10)
    with pytest.raises(IllegalMove, match="Undo is off"):
        table.undo()


def test_help_stays_with_its_decision_whatever_the_ace_counts():
    table = dealt("AS 9H 7D TC 2C")
    table.note_help()
    for move in ("ace_low", "hit", "hit"):
        table.act(move)
    assert [choice.helped for choice in table.choices] == [True, False]


def test_a_table_alone_deals_a_card_that_undo_showed_unless_asked_to_discard_it():
    table = dealt("TS TH 6D 9H AS 4C", "hit")
    undo(table, 1)
    table.act("stand")
    asked = table.copy()
    assert [str(card) for card in asked.discard_shown()] == ["AS"]
    firsts = [str(each.deal(10)[0].view.seats[0].hands[0].hand) for each in (table, asked)]
    assert (firsts, assisted(asked)) == (["AS", "4C"], [False])


@pytest.mark.parametrize("reshuffle", ["at_stop_card", "after_round", "every_round"])
def test_after_the_discards_no_card_is_known_even_if_a_shuffle_was_taken_back(reshuffle):
    rng, shuffles_taken_back = random.Random(1), 0
    table = Table(Rules(decks=1, reshuffle=reshuffle, starting_bank=10**6), list("ABCDEF"), seed=1)
    for _ in range(60):
        table.deal(*[10] * 6)
        first = table.played_out(lambda position: rng.choice(position.legal_moves))
        shuffles_taken_back += bool(first.record.shuffles)
        undo(table, 1)
        table.play_on()
        while table.view.turn:
            table.act("decline" if table.view.phase is Phase.INSURANCE else "stand")
        latest = max(first._journal.memory.shown)
        table.discard_shown()
        assert not table.knows_ahead
        assert table._journal.now.shoe.place > latest
        if latest[0] > first._journal.before.shoe.number and not table.record:
            assert table.view.shoe.discards == 0
        assert Table.restore(table.save()).view == table.view
    assert shuffles_taken_back or reshuffle == "every_round"
