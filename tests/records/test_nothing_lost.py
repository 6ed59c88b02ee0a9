import sys

import pytest

from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.errors import AccountInUse
from blackjack_ui.records.storage.database import guest_database
from tests.support import mishaps
from tests.support.accounts import PASSWORD
from tests.support.processes import child, receive
from tests.support.sittings import SIX_NAMES, assert_books_balance, database_of, seated_sitting


def assert_as_if_nothing_happened(sitting, actions):
    with guest_database() as memory:
        twin = seated_sitting(memory, SIX_NAMES)
        for number in range(actions):
            mishaps.take_action(twin, number)
        assert mishaps.everything(sitting) == mishaps.everything(twin)
    assert_books_balance(sitting)
    mishaps.assert_sound(database_of(sitting).path)


def test_kills_at_random_moments_lose_nothing(data_dir):
    kills = 10 if sys.platform == "win32" else 20  # With no fork, each start imports everything.
    counts = mishaps.kill_repeatedly(data_dir, kills, seed=7)
    assert counts["rounds"] > 5
    assert counts["left a log to recover"] > 0
    assert counts["in mid-round"] > 0


def test_a_full_file_refuses_the_move_and_play_goes_on_once_there_is_room(database):
    def limit_pages(pages):
        with database.write() as session:
            session.connection().exec_driver_sql(f"PRAGMA max_page_count={pages}").close()

    sitting = seated_sitting(database, SIX_NAMES)
    limit_pages(1)  # SQLite takes this as "no more than there are".
    refused, message = mishaps.play_until_refused(sitting, 0)
    assert message == "Could not save: the disk is full. Make some room and try again."
    assert mishaps.play_until_refused(sitting, refused) == (refused, message)
    limit_pages(1_000_000)
    for number in range(refused, refused + 10):
        mishaps.take_action(sitting, number)
    assert_as_if_nothing_happened(sitting, refused + 10)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a process's files")
def test_writes_that_the_system_cuts_off_lose_nothing(accounts, account):
    seated_sitting(account.database, SIX_NAMES)
    account.close()
    limits = [0, 5_000, 33_333, 70_001, 150_000]
    with child(mishaps.play_until_writes_fail, accounts.data_dir, limits) as pipe:
        actions, refusals = receive(pipe)
    assert refusals == ["Could not save: the disk failed or is full. Check it and try again."] * 5
    with accounts.log_in("Family", PASSWORD) as reopened:
        assert_as_if_nothing_happened(Sitting(reopened.database), actions)


def test_an_account_open_in_another_process_is_refused_until_that_one_crashes(accounts, account):
    account.close()
    with child(mishaps.hold_open, accounts.data_dir) as pipe:
        assert receive(pipe) == []
        with pytest.raises(AccountInUse, match="open in another window or terminal"):
            accounts.log_in("FAMILY", PASSWORD)
        pipe.send("Maya")
        assert receive(pipe) == ["Maya"]
    with accounts.log_in("Family", PASSWORD) as reopened:
        assert [player.name for player in Sitting(reopened.database).roster.players] == ["Maya"]


def test_two_accounts_work_side_by_side(accounts, account):
    account.close()
    with (
        child(mishaps.hold_open, accounts.data_dir) as pipe,
        accounts.create("Neighbours", PASSWORD)[0] as neighbours,
    ):
        receive(pipe)
        pipe.send("Tom")
        sitting = seated_sitting(neighbours.database, ["Omar"])
        assert receive(pipe) == ["Tom"]
        assert [player.name for player in Sitting(database_of(sitting)).roster.players] == ["Omar"]
