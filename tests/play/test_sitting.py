import random

import pytest
from sqlalchemy import select

from blackjack import RULE_SETS, IllegalMove, Move, Phase, Rules, replay
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.history import EVERYTHING, Totals
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.rounds import load_rounds
from blackjack_ui.records.storage.models.game import LedgerRow
from tests.support.sittings import SIX_NAMES, assert_books_balance, play_round, seated_sitting


def ledger(database):
    with database.read() as session:
        rows = session.scalars(select(LedgerRow).order_by(LedgerRow.id))
        return [(row.kind, row.cents) for row in rows]


def test_a_round_is_stored_with_its_result(database):
    sitting = seated_sitting(database, ["Maya", "Tom"], cards="AS TS 9H KD 6D TC")
    sitting.bets.set(1, "$25")
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    assert sitting.history.totals_by_player() == {
        1: Totals(won=1, blackjacks=1, bet_cents=1000, profit_cents=1500, ungraded_cents=1500),
        2: Totals(lost=1, bet_cents=2500, profit_cents=-2500, ungraded_cents=-2500),
    }
    (latest,) = sitting.history.latest_rounds(5)
    assert (latest.dealer.total, latest.results) == (19, (("Maya", 1500), ("Tom", -2500)))


def test_a_round_resumes_with_the_same_shoe_and_is_settled_once(database):
    sitting = seated_sitting(database, cards="TS 9H 2D TC 9S")
    sitting.table.deal()
    resumed = Sitting(database)
    assert resumed.view == sitting.view
    resumed.table.act(Move.HIT)
    assert Sitting(database).roster.seated[0].balance_cents == 101_000
    assert ledger(database) == [("opening", 100_000), ("stake", -1000), ("payout", 2000)]


def test_undo_after_a_restart_takes_back_the_record_by_new_ledger_rows(database):
    sitting = seated_sitting(database, cards="TS 9H TD TC")
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    sitting = Sitting(database)
    sitting.table.undo()
    assert (sitting.history.totals(1, EVERYTHING).rounds, sitting.table.paused) == (0, True)
    assert ledger(database)[-2:] == [("payout", 2000), ("undo", -2000)]
    assert_books_balance(sitting)
    sitting.table.redo()
    assert (sitting.history.rounds_settled, sitting.history.totals(1, EVERYTHING).rounds) == (1, 1)
    assert_books_balance(sitting)


def test_only_the_first_choice_is_kept_and_the_round_is_marked_assisted(database):
    sitting = seated_sitting(database, cards="TS 9H 6D TC KS")
    sitting.table.deal()
    sitting.table.note_help()
    sitting = Sitting(database)
    sitting.table.act(Move.HIT)
    sitting.table.undo_to_decision()
    sitting.table.act(Move.SURRENDER)
    with database.read() as session:
        stored = load_rounds(session, [1, 2]).values()
    (decision,) = (decision for each in stored for decision in each.decisions)
    (result,) = sitting.history.round_results(1, EVERYTHING.only_kept, [1, 2])
    assert (result.moves, result.assisted, result.net_cents) == (("surrender",), True, -500)
    assert (decision.move, decision.helped) == ("hit", True)


def test_back_to_the_last_decision_ends_at_the_bets(database):
    sitting = seated_sitting(database, cards="AS 9H KD TC")
    sitting.table.deal()
    sitting.table.undo_to_decision()
    assert (sitting.view.phase, sitting.roster.seated[0].balance_cents) == (Phase.BETTING, 100_000)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4", "minimum bet is $5"),
        ("51", "maximum bet is $50"),
        ("7.50", "whole dollars"),
        ("45", "balance of $40"),
        ("ten", "not an amount"),
        (" ", "Type a bet"),
    ],
)
def test_a_bad_bet_is_explained_and_changes_nothing(database, typed, cause):
    sitting = seated_sitting(database, rules=Rules(starting_bank=40))
    with pytest.raises(REFUSALS) as refusal:
        sitting.bets.set(0, typed)
    assert cause in str(refusal.value)
    assert Sitting(database).bets.next(0) == 10


def test_the_last_bet_is_brought_within_the_limits_and_the_balance(database):
    sitting = seated_sitting(database, cards="TS TH 8D TC", rules=Rules(starting_bank=70), bet=50)
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    assert sitting.bets.next(0) == 5
    sitting.rule_book.use(Rules(min_bet=25))
    assert (sitting.bets.next(0), sitting.bets.is_broke(0)) == (0, True)


def test_a_buy_in_is_recorded_and_is_not_profit(database):
    sitting = seated_sitting(database, cards="TS TH 8D TC", rules=Rules(starting_bank=12))
    with pytest.raises(IllegalMove, match="still has"):
        sitting.bets.buy_in(0)
    sitting.table.deal()
    sitting.table.act(Move.STAND)
    sitting.bets.buy_in(0)
    assert ledger(database)[-1] == ("buy_in", 1000)
    assert sitting.table.undo_label is None
    assert_books_balance(sitting)


def test_preferences_and_the_undo_switch_are_remembered(database):
    sitting = seated_sitting(database)
    sitting.set_preferences(pace="casino")
    sitting.table.set_allow_undo(False)
    sitting.table.deal()
    again = Sitting(database)
    assert again.preferences.pace == "casino"
    with pytest.raises(IllegalMove, match="Undo is off"):
        again.table.undo()


@pytest.mark.parametrize("name", RULE_SETS)
def test_books_balance_and_stored_rounds_replay_through_random_play_and_undo(database, name):
    rng = random.Random(name)
    sitting = seated_sitting(database, SIX_NAMES, rules=RULE_SETS[name].changed(decks=1))
    sitting.roster.update(sitting.roster.seated[2].id, sitting_out=True)
    for _ in range(8):
        play_round(sitting, rng)
        for _ in range(rng.randrange(8)):
            sitting.table.undo()
        assert_books_balance(sitting)
        sitting.table.play_on()
        while sitting.table.to_act:
            sitting.table.act(rng.choice(sitting.view.legal_moves))
        replayed = replay(sitting.history.last_record())[-1].view.seats
        assert [(s.name, s.hands, s.balance_cents) for s in replayed] == [
            (s.name, s.hands, s.balance_cents) for s in sitting.view.seats if s.hands
        ]
    assert sitting.history.totals(1, EVERYTHING).rounds == 8
    assert_books_balance(sitting)
