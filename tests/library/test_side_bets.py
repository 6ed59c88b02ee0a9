"""Side bets, seats that share a balance, and a round that begins at another seat."""

import json

import pytest

from blackjack import (
    BadCard,
    BlackjackError,
    IllegalBet,
    Move,
    Phase,
    Prize,
    RoundRecord,
    Rules,
    Seat,
    SideBet,
    Table,
    narrate,
    parse_cards,
    replay,
)

RULES = Rules(perfect_pairs="25-12-6", twenty_one_plus_three="100-40-30-10-5")
BOTH = {"perfect_pairs": 5, "twenty_one_plus_three": 2}


def replayed(**line):
    line = {"set": RULES.to_stored(), "cards": "8H 7H 8H TS", "moves": "stand"} | line
    return replay(RoundRecord.from_line(json.dumps(line)))[-1].view


def balances(table):
    return [seat.balance_cents for seat in table.view.seats]


@pytest.mark.parametrize(
    ("cards", "pair", "poker"),
    [
        ("8H 8H 8H", Prize.PERFECT_PAIR, Prize.SUITED_TRIPS),
        ("8H 8D 8H", Prize.COLOURED_PAIR, Prize.TRIPS),
        ("8S 8C 9C", Prize.COLOURED_PAIR, None),
        ("8H 8S 2H", Prize.MIXED_PAIR, None),
        ("8H 8H 2H", Prize.PERFECT_PAIR, Prize.FLUSH),
        ("KH QH AH", None, Prize.STRAIGHT_FLUSH),
        ("3H AS 2H", None, Prize.STRAIGHT),
        ("JH 9S TH", None, Prize.STRAIGHT),
        ("KH AS 2H", None, None),
        ("KH TS JD", None, None),
    ],
)
def test_what_the_cards_make(cards, pair, poker):
    assert [bet.prize(*parse_cards(cards)) for bet in SideBet] == [pair, poker]


@pytest.mark.parametrize("hole_card", [True, False])
def test_side_bets_are_paid_with_the_deal_and_undone_with_it(hole_card):
    table = Table.stacked("8H 7S 8H TS", RULES.changed(peek="never", hole_card=hole_card), ["Maya"])
    steps = table.deal(10, side_bets=[BOTH])
    assert "Maya puts $5 on Perfect Pairs." in narrate(steps[0])
    assert narrate(steps[-1])[1:] == [
        "Perfect pair: Maya wins $125 on Perfect Pairs.",
        "Maya loses $2 on 21+3.",
    ]
    assert (balances(table), table.view.house_net_cents) == ([111_300], -12_300)
    table.undo()
    assert (balances(table), table.view.house_net_cents) == ([98_300], 0)
    table = Table.restore(json.loads(json.dumps(table.save())))
    table.play_on()
    assert narrate(table.act("stand")[-1])[-1] == "Maya loses $10."
    (seat,) = table.view.seats
    assert (seat.net_cents, seat.side_net_cents, seat.balance_cents) == (11_300, 12_300, 111_300)
    assert json.loads(table.record.to_line())["seats"][0]["side_bets"] == BOTH


@pytest.mark.parametrize(
    ("rules", "bet", "stakes", "cause"),
    [
        (Rules(), 10, {"perfect_pairs": 5}, "does not offer Perfect Pairs"),
        (RULES, 10, {"perfect_pair": 5}, "Did you mean perfect_pairs"),
        (RULES, 10, {"perfect_pairs": 11}, "up to the main bet of .10"),
        (RULES, 10, {"perfect_pairs": -1}, "from .1 up"),
        (RULES, 10, {"perfect_pairs": 2.5}, "whole number"),
        (RULES, 0, {"perfect_pairs": 1}, "needs a main bet"),
        (RULES, 14, BOTH, "With side bets that is .21, more than the balance of .20"),
    ],
)
def test_a_bad_side_bet_changes_nothing(rules, bet, stakes, cause):
    table = Table(rules, ["A", Seat("B", 2000)])
    before = table.save()
    with pytest.raises(IllegalBet, match=cause) as refusal:
        table.deal(5, bet, side_bets=[{}, stakes])
    assert (refusal.value.seat, table.save()) == (1, before)


def test_a_suit_that_decides_a_side_bet_is_not_guessed():
    table = Table.stacked("8 7S 8H TS", RULES)
    before = table.view
    with pytest.raises(BadCard, match="suit of 8"):
        table.deal(10, side_bets=[{"perfect_pairs": 5}])
    assert table.view == before
    table.deal(10, side_bets=[{"twenty_one_plus_three": 5}])
    assert table.view.seats[0].side_net_cents == -500


def test_side_bets_in_a_round_file():
    seats = [{"bet": 10, "side_bets": {"Perfect Pairs": "$5", "21+3": 2.0}}]
    assert replayed(seats=seats).seats[0].net_cents == 12_500 + 1000 - 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"seats": [{"bet": 10, "side_bets": 5}]}, '"side_bets" must be an object'),
        ({"seats": [{"bet": 10, "side_bets": {"lucky": 5}}]}, "Seat 1 .* no side bet 'lucky'"),
        ({"seats": [{"bet": 10, "side_bets": {"21+3": 1, "21 + 3": 2}}]}, "twice"),
        ({"seats": [{"bet": 10, "owner": [1]}]}, '"owner" must be a number'),
        ({"seats": [{"bet": 10, "owner": 1, "bank": 15}, {"bet": 10, "owner": 1}]}, "Seat 2"),
        ({"seats": [{"bet": 10, "owner": 1}, {"bet": 10, "owner": 1, "bank": 15}]}, "one balance"),
        ({"seats": [{"bet": 10, "owner": 1}] * 4}, "no more than 3 seats"),
        ({"seats": [{"bet": 10}], "first_seat": 2}, '"first_seat"'),
    ],
)
def test_a_bad_round_file_names_the_cause(line, cause):
    with pytest.raises(BlackjackError, match=cause):
        replayed(**line)


def test_seats_with_one_owner_draw_on_one_balance():
    maya = Seat("Maya", 3000, owner=7)
    table = Table.stacked("6 T 8 7 5 T 8 T T", Rules(), [maya, "Tom", maya])
    with pytest.raises(IllegalBet, match=r"balance of \$10"):
        table.deal(20, 5, 15)
    table.deal(10, 5, 10)
    table.act("double")
    table.act("stand")
    assert balances(table) == [0, 99_500, 0]
    assert "you have $0" in table.view.why_not(Move.SPLIT)
    table.act("stand")
    assert balances(table) == [4000, 100_500, 4000]
    assert table.save()["version"] == json.loads(table.record.to_line())["version"] == 2


def test_a_buy_in_reaches_all_of_an_owners_seats():
    table = Table(Rules(), [Seat("Maya", 100, owner=1)] * 3)
    assert (table.buy_in(1), balances(table)) == (99_900, [100_000] * 3)


def test_an_owner_with_one_seat_is_nothing_new():
    assert Table(players=[Seat("A", 900, owner=4)], seed=1).save() == (
        Table(players=[Seat("A", 900)], seed=1).save()
    )


def test_dealing_and_play_go_round_from_the_first_seat():
    table = Table.stacked("2 3 4 A T T T 7", Rules(), list("ABCD"))
    table.deal(5, 5, 0, 5, first_seat=2)
    assert [str(s.hands[0].hand) for s in table.view.seats if s.hands] == ["3 T", "4 T", "2 T"]
    table, order = Table.restore(table.save()), []
    while turn := table.view.turn:
        order.append(turn.seat)
        table.act("decline" if table.view.phase is Phase.INSURANCE else "stand")
    assert order == [3, 0, 1] * 2
    assert json.loads(table.record.to_line())["first_seat"] == 3
    assert table.deal(5, 5, 5, 5)[0].view.first_seat == 0


def test_the_unseen_cards_hold_the_hole_card_and_tell_no_order():
    tables = [Table.stacked(f"2H 9S 3H {hole}", Rules(decks=1)) for hole in ("KS", "4D")]
    for table in tables:
        table.deal(5)
    assert tables[0].unseen_cards == tables[1].unseen_cards
    assert len(tables[0].unseen_cards) == tables[0].view.unseen.total == 49
