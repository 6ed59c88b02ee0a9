"""Side bets and several hands from one balance: placing them, and what the records say."""

import csv
import io
import random

import pytest

from blackjack import PRESETS, IllegalBet, IllegalMove, Move, Rules, SideBet, replay
from blackjack.analysis import side_bet_edges
from blackjack_ui.console.history.json_report import as_json
from blackjack_ui.play.history import EVERYTHING, Breakdown, Ending, Format, Order
from blackjack_ui.play.history.reports import report
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.players import Computer
from blackjack_ui.records.history.export import Export
from blackjack_ui.records.recovery.table import clear_table
from tests.support.sittings import assert_books_balance, play_round, seated_sitting

PAIRS, POKER = SideBet
BOTH = Rules(perfect_pairs="25-12-6", twenty_one_plus_three="100-40-30-10-5")
POOR = BOTH.changed(starting_bank=50)


def next_bets(sitting):
    seats = range(len(sitting.view.seats))
    return [(sitting.bets.next(seat), sitting.bets.next_side_bets(seat)) for seat in seats]


@pytest.mark.parametrize(
    ("rules", "bet", "side_bets", "message"),
    [
        (POOR, 30, {PAIRS: 21}, r"With side bets that is \$51, more than the balance of \$50"),
        (POOR, 46, {}, r"With side bets that is \$51"),
        (POOR, None, {POKER: 11}, r"on 21\+3 is from \$1 up to the main bet of \$10"),
        (POOR.changed(twenty_one_plus_three="off"), 20, {POKER: 1}, r"does not offer 21\+3"),
    ],
)
def test_a_refused_side_bet_changes_nothing(database, rules, bet, side_bets, message):
    sitting = seated_sitting(database, rules=rules)
    sitting.bets.set(0, None, {PAIRS: "$5"})
    with pytest.raises(IllegalBet, match=message):
        sitting.bets.set(0, bet, side_bets)
    assert next_bets(sitting) == next_bets(Sitting(database)) == [(10, {PAIRS: 5})]


def test_kept_bets_give_way_to_the_main_bet_and_to_the_balance(database):
    sitting = seated_sitting(database, rules=POOR, cards="TS TH 6D TC")
    sitting.bets.set(0, 20, {PAIRS: 20})
    sitting.bets.set(0, 15)
    assert next_bets(sitting) == [(15, {PAIRS: 15})]
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    assert (sitting.roster.player(1).balance_cents, next_bets(sitting)) == (2000, [(15, {})])


def test_a_side_bet_made_on_cards_that_undo_showed_is_not_ranked(database):
    sitting = seated_sitting(database, rules=BOTH, cards="TS 7H TS TC")
    sitting.table.deal()
    sitting.table.undo_to_decision()
    sitting.bets.set(0, None, {PAIRS: 10})
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    totals = sitting.history.totals(1, EVERYTHING)
    assert (totals.profit_cents, totals.ranked_profit_cents) == (26_000, 1000)
    assert (totals.side_net_cents, Breakdown.of(totals).assisted) == (0, 25_000)


def test_history_keeps_side_bets_apart_from_the_hand_and_from_luck(database):
    rules = BOTH.changed(charlie=5)
    sitting = seated_sitting(database, rules=rules, cards="2S TH 3D TC 2H 4C 5S")
    sitting.bets.set(0, None, {PAIRS: 10, POKER: 5})
    sitting.table.deal()
    for _ in range(3):
        sitting.table.act(Move.HIT)
    sitting.history.grade()
    (result,) = sitting.history.round_results(1, EVERYTHING, [1])
    assert (result.outcome, result.main_cents, result.net_cents) == (Ending.CHARLIE, 1000, -500)
    totals, edges = sitting.history.totals(1, EVERYTHING), side_bet_edges(rules)
    assert totals.side_expected_cents == pytest.approx(1000 * edges[PAIRS] + 500 * edges[POKER])
    parts = Breakdown.of(totals)
    assert (totals.won, parts.side_bets, parts.table + parts.decisions + parts.luck) == (
        1,
        -1500,
        1000,
    )
    assert parts.sentence().startswith("You lost $5: side bets took $15; ")


def test_hands_are_added_beside_the_first_and_keep_their_own_bets(database):
    sitting = seated_sitting(database, ("Maya", "Tom", "Omar"))
    roster = sitting.roster
    roster.set_hands(1, 3)
    assert [player.name for player in roster.seated] == ["Maya"] * 3 + ["Tom", "Omar"]
    sitting.bets.set(1, 20)
    sitting.bets.set(2, 30)
    roster.give_up_place(0)
    assert (roster.places, [bet for bet, _ in next_bets(sitting)]) == (
        (1, 2, 3, 4),
        [20, 30, 10, 10],
    )
    robot = roster.join_computer(Computer.CHART, 5)
    roster.set_hands(3, 2)
    assert [player.id for player in roster.seated] == [1, 1, 2, 3, 3, robot.id]
    for player, hands, message in ((2, 2, "only 6 seats"), (1, 4, "1 to 3"), (1, 0, "1 to 3")):
        with pytest.raises(IllegalMove, match=message):
            roster.set_hands(player, hands)
    roster.rename(1, "May")
    assert_books_balance(sitting)


def test_bets_doubles_and_splits_draw_on_one_balance(database):
    sitting = seated_sitting(database, rules=POOR, cards="5S 8H 6C 6D 8D TC 9S")
    sitting.roster.set_hands(1, 2)
    with pytest.raises(IllegalBet, match=r"makes \$45, and Maya's other hands leave only \$40"):
        sitting.bets.set(0, 45)
    sitting.bets.set(0, 15)
    sitting.bets.set(1, 15)
    sitting.table.deal()
    sitting.table.act(Move.DOUBLE)
    assert sitting.view.turn.seat == 1
    assert not {Move.SPLIT, Move.DOUBLE} & set(sitting.view.legal_moves)
    assert_books_balance(sitting)
    with database.write() as session:
        assert clear_table(session) == {"Maya": 4500}
    assert [seat.balance_cents for seat in Sitting(database).view.seats] == [5000, 5000]


def test_exports_and_json_add_up_to_the_profit(database):
    sitting, rng = seated_sitting(database, rules=PRESETS["family-night"]), random.Random(2)
    sitting.roster.set_hands(1, 3)
    sitting.bets.set(0, None, {PAIRS: 2, POKER: 3})
    sitting.bets.set(2, 7, {POKER: 1})
    for _ in range(8):
        play_round(sitting, rng)
    assert_books_balance(sitting)
    player, stream = sitting.roster.player(1), io.BytesIO()
    profit = player.balance_cents - 100_000
    assert Export(database, Format.CSV, 1).write(stream) == 8
    rows = list(csv.DictReader(io.StringIO(stream.getvalue().decode("utf-8-sig"))))
    sums = [
        round(100 * sum(float(row[key]) for row in rows))
        for key in ("result", "side_bets", "side_result")
    ]
    with database.read() as session:
        found = as_json(report(session, player, EVERYTHING, Order.ROUND, False, 100))
    side = found["side_bets"]
    assert (len(rows), sums) == (24, [profit, 4800, side["net_cents"]])
    assert sum(found["review_cents"].values()) == found["profit_cents"] == profit
    assert sum(each["net_cents"] for each in found["listed"]) == profit
    assert sum(each["side_net_cents"] for each in found["listed"]) == side["net_cents"]
    ends = [replay(sitting.history.record(number))[-1].view for number in range(1, 9)]
    assert sum(seat.net_cents for view in ends for seat in view.seats) == profit
    assert ends[-1].seats[0].balance_cents == player.balance_cents
