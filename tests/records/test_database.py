import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, text

from blackjack_ui.records.errors import StorageError
from blackjack_ui.records.storage.database import Database, guest_database
from blackjack_ui.records.storage.models.game import PreferenceRow


@pytest.fixture(params=["file", "memory"])
def either(request):
    opened = guest_database() if request.param == "memory" else request.getfixturevalue("database")
    with opened:
        with opened.write() as session:
            session.add(PreferenceRow(key="count", value=0))
        yield opened


def count_in(session):
    return session.scalar(select(PreferenceRow.value))


def stored_count(database):
    with database.read() as session:
        return count_in(session)


def count_up(database, then=lambda session: None):
    with database.write() as session:
        row = session.get(PreferenceRow, "count")
        row.value += 1
        session.flush()
        then(session)
    return row


def test_a_file_is_written_durably(database):
    with database.write() as session:
        names = ("journal_mode", "synchronous", "foreign_keys", "fullfsync")
        assert [session.scalar(text(f"PRAGMA {name}")) for name in names] == ["wal", 2, 1, 1]


def test_a_write_is_whole_or_not_at_all(either):
    assert count_up(either).value == 1
    with pytest.raises(ZeroDivisionError):
        count_up(either, lambda session: 1 / 0)
    assert stored_count(either) == 1


def test_a_refused_commit_leaves_the_database_usable(either):
    def break_a_key_at_commit(session):
        session.execute(text("PRAGMA defer_foreign_keys=ON"))
        session.execute(text("INSERT INTO ledger VALUES (1, 99, 'stake', 1, 1, 1)"))

    with pytest.raises(StorageError, match="FOREIGN KEY"):
        count_up(either, break_a_key_at_commit)
    count_up(either)
    assert stored_count(either) == 1


def test_threads_lose_no_update(either):
    def work(_):
        return count_up(either).value <= stored_count(either)

    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(work, range(40)))
    assert stored_count(either) == 40


def test_reads_and_writes_may_nest_in_each_other(either):
    count_up(either, lambda session: stored_count(either))
    with either.read() as session:
        assert count_in(session) == 1
        count_up(either)
    assert stored_count(either) == 2


def test_a_read_cannot_write(either):
    with pytest.raises(StorageError, match="read-only"), either.read() as session:
        session.execute(text("DELETE FROM preferences"))


@pytest.mark.parametrize("either", ["file"], indirect=True)
def test_a_read_is_steady_while_a_second_opening_writes(either):
    with either.read() as session, Database(either.path) as second:
        assert count_in(session) == 0
        count_up(second)
        assert count_in(session) == 0
    assert stored_count(either) == 1


def test_a_closed_database_says_so(either):
    either.close()
    for use in (count_up, stored_count):
        with pytest.raises(StorageError, match="closed"):
            use(either)


def test_a_missing_file_is_not_created(tmp_path):
    cause = "no such file" if sys.platform == "win32" else "cannot be opened"
    with pytest.raises(StorageError, match=cause):
        Database(tmp_path / "gone")
    assert not (tmp_path / "gone").exists()


def test_guests_share_nothing():
    with guest_database() as one, guest_database() as other:
        with one.write() as session:
            session.add(PreferenceRow(key="count", value=5))
        assert (stored_count(one), stored_count(other)) == (5, None)
