"""A garbled live table is cleared, and of deeper damage every readable row is recovered."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from blackjack import Rules, SideBet
from blackjack_ui.play.errors import DamagedAccount, WrongPassword
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.storage.files import companion
from tests.support import damage
from tests.support.accounts import PASSWORD, overwrite
from tests.support.sample_account import SAMPLE
from tests.support.sittings import assert_books_balance, seated_sitting


@pytest.fixture(scope="module")
def module_played(tmp_path_factory):
    return damage.PlayedAccount(tmp_path_factory.mktemp("played"), 30, backup=True)


@pytest.fixture
def played(module_played):
    module_played.spoil(module_played.data)
    return module_played


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def zero_the_root(path, name):
    ((root,),) = run_sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    overwrite(path, (root - 1) * damage.PAGE, bytes(damage.PAGE))


def offered(accounts, name="Family"):
    with pytest.raises(DamagedAccount) as raised:
        accounts.log_in(name, PASSWORD)
    return raised.value


@pytest.mark.parametrize(
    "garble",
    [
        "state = replace(state, '{\"', '{#')",
        "state = CAST(x'ff' AS TEXT) || state",
        "state = json_set(state, '$.cursor', 999)",
        "state = json_set(state, '$.seats[0][1]', 5000000)",
    ],
)
def test_a_garbled_table_is_cleared_and_its_stakes_go_back(played, garble):
    run_sql(played.folder.database, f"UPDATE live_table SET {garble}")
    with pytest.raises(WrongPassword):  # Only the owner hears of it, so only the owner clears it.
        played.accounts.log_in("Family", "wrong")
    with played.accounts.log_in("Family", PASSWORD) as account:
        sitting = Sitting(account.database)
        assert "called off (Maya +$10, Tom +$10, Zoë +$10)" in sitting.storage.problems()[0].text
        assert {p.id: p.balance_cents - 1000 for p in sitting.roster.seated} == played.balances
        assert damage.results_of(sitting) == played.results
        assert_books_balance(sitting)
        assert sitting.table.allow_undo
        sitting.table.deal()
    assert not played.folder.set_aside.exists()


@pytest.fixture
def side_bet_just_paid(account):
    """Maya won $10 with undo off, and has a pair that paid $30 when the table is garbled."""
    rules = Rules(perfect_pairs="25-12-6")
    sitting = seated_sitting(account.database, rules=rules, cards="TS 7H TD TC 9S 7D 9H TH")
    sitting.table.set_allow_undo(False)
    sitting.table.deal()
    sitting.table.act("stand")
    sitting.bets.set(0, None, {SideBet.PERFECT_PAIRS: 5})
    sitting.table.deal()
    account.close()
    shutil.rmtree(account.folder.backups, ignore_errors=True)
    run_sql(account.folder.database, "UPDATE live_table SET state = '{#'")
    return account.folder.database


@pytest.mark.usefixtures("side_bet_just_paid")
def test_a_cleared_table_calls_off_side_bets_too_and_keeps_undo_off(accounts):
    with accounts.log_in("Family", PASSWORD) as account:
        sitting = Sitting(account.database)
        assert "called off (Maya -$20)" in sitting.storage.problems()[0].text
        assert (sitting.roster.player(1).balance_cents, sitting.table.allow_undo) == (101000, False)


def test_recovery_does_not_take_a_side_bets_payout_for_a_settlement(accounts, side_bet_just_paid):
    zero_the_root(side_bet_just_paid, "rounds")
    assert [tuple(each) for each in offered(accounts).recovery.missing] == [(1, 1)]
    with accounts.log_in(accounts.use_recovered("Family"), PASSWORD) as account:
        sitting = Sitting(account.database)
        assert sitting.roster.player(1).balance_cents == 101000
        assert_books_balance(sitting)


def test_whichever_page_is_zeroed_the_rest_is_recovered_and_the_loss_is_said(played):
    outcomes = played.survive(damage.zeroed_pages(played.data))
    assert outcomes.keys() <= {"recovered", "partly recovered", "same"}
    assert outcomes["recovered"] > outcomes["partly recovered"] > 0


def test_so_it_is_of_a_file_that_is_cut_short(played):
    outcomes = played.survive(damage.truncations(played.data, step=5 * damage.PAGE))
    assert outcomes.keys() <= {"recovered", "partly recovered", "not recovered"}
    assert outcomes["recovered"] + outcomes["partly recovered"] >= 3


def test_lost_players_get_their_names_back_from_their_seats(played):
    shutil.rmtree(played.folder.backups)
    zero_the_root(played.folder.database, "players")
    assert "from the other records: Maya $" in offered(played.accounts).recovery.sentences()[1]
    with played.accounts.log_in(played.accounts.use_recovered("Family"), PASSWORD) as account:
        sitting = Sitting(account.database)
        assert [player.name for player in sitting.roster.players] == ["Maya", "Tom", "Zoë"]
        assert {p.id: p.balance_cents for p in sitting.roster.players} == played.balances
        assert_books_balance(sitting)


def test_with_no_backup_the_offer_stays_open_and_lost_players_get_stand_ins(played):
    shutil.rmtree(played.folder.backups)
    run_sql(played.folder.database, "UPDATE live_table SET state = '{#'")
    zero_the_root(played.folder.database, "players")
    first = offered(played.accounts)
    assert first.backup is None
    assert offered(played.accounts).recovery == first.recovery
    assert "Balances worked out from the other records: Player 1 $" in first.recovery.sentences()[1]
    played.accounts.use_recovered("Family")
    with played.accounts.log_in("Family", PASSWORD) as account:
        sitting = Sitting(account.database)
        assert {p.id: p.balance_cents - 1000 for p in sitting.roster.players} == played.balances
    assert not list(played.folder.path.glob("recovered*"))


def test_lost_rounds_are_named_and_the_backup_fills_in_those_that_it_has(played):
    zero_the_root(played.folder.database, "rounds")
    recovery = offered(played.accounts).recovery
    assert recovery.rounds >= 16
    assert all(first > 16 for first, _ in recovery.missing)


def test_choosing_the_backup_keeps_what_was_recovered(played):
    zero_the_root(played.folder.database, "tallies")
    found = offered(played.accounts)
    assert found.recovery.sentences()[1] == "Nothing was found to be missing."
    played.accounts.restore_backup("Family", found.backup)
    assert len(list(played.folder.set_aside.glob("*/recovered.sqlite3"))) == 1


def test_results_from_before_their_grading_are_graded_again(accounts, account):
    sitting = seated_sitting(account.database, cards="TS 5H QD TH 5S")
    sitting.table.deal()
    sitting.table.act("hit")
    account.back_up()
    sitting.history.grade()
    account.close()
    account.last_backup.path.unlink()
    zero_the_root(account.folder.database, "results")
    offered(accounts)
    with accounts.log_in(accounts.use_recovered("Family"), PASSWORD) as again:
        history = Sitting(again.database).history
        assert history.grade() == 1
        assert len(history.latest_mistakes(1, 5)) == history.totals_by_player()[1].mistakes == 1


def test_moves_that_are_only_in_the_log_are_recovered(accounts, account):
    seated_sitting(account.database, ["Maya", "Tom"])
    log = companion(account.folder.database, "wal")
    before, logged = account.folder.database.read_bytes(), log.read_bytes()
    account.close()
    shutil.rmtree(account.folder.backups)
    account.folder.database.write_bytes(bytes(100) + before[100:])
    log.write_bytes(logged)
    assert offered(accounts).recovery
    with accounts.log_in(accounts.use_recovered("Family"), PASSWORD) as again:
        assert [p.name for p in Sitting(again.database).roster.seated] == ["Maya", "Tom"]


def test_a_damaged_file_of_an_earlier_release_is_recovered(accounts):
    folder = AccountFolder.named(
        accounts.data_dir, run_sql(SAMPLE, "SELECT name FROM account")[0][0]
    )
    folder.path.mkdir(parents=True)
    shutil.copyfile(SAMPLE, folder.database)
    ((name, rounds),) = run_sql(folder.database, "SELECT name, count(*) FROM account, rounds")
    zero_the_root(folder.database, "tallies")
    recovery = offered(accounts, name).recovery
    assert (recovery.rounds, recovery.missing, recovery.balances) == (rounds, [], {})
