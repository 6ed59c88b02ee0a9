import gzip
import itertools
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from blackjack_ui.play.errors import DamagedAccount
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records import errors
from blackjack_ui.records.storage import backups
from blackjack_ui.records.storage.backups import Backup, list_backups, make_backup, worth_keeping
from blackjack_ui.records.storage.files import companion
from tests.support.accounts import PASSWORD, add_bulk, overwrite
from tests.support.processes import wait_until


def add_in_a_visit(accounts, name):
    with accounts.log_in("Family", PASSWORD) as account:
        Sitting(account.database).roster.add(name)


def players_in(path):
    with (
        backups.unpacked(path, path.parent) as plain,
        closing(sqlite3.connect(plain)) as connection,
    ):
        return [name for (name,) in connection.execute("SELECT name FROM players ORDER BY id")]


def damage_found(accounts):
    with pytest.raises(DamagedAccount) as raised:
        accounts.log_in("Family", PASSWORD)
    return raised.value


@pytest.fixture
def folder(accounts, account):
    """A closed account with three backups: of nobody, of Maya, and of Maya and Tom."""
    account.close()
    add_in_a_visit(accounts, "Maya")
    add_in_a_visit(accounts, "Tom")
    return account.folder


def test_a_visit_is_backed_up_only_if_it_changed_something(accounts, folder):
    accounts.log_in("Family", PASSWORD).close()
    with pytest.raises(errors.WrongPassword):
        accounts.log_in("Family", "wrong")
    assert [players_in(each.path) for each in list_backups(folder.database)] == [
        ["Maya", "Tom"],
        ["Maya"],
        [],
    ]


def test_backups_are_made_during_play(account, monkeypatch):
    monkeypatch.setattr(backups, "SOON_SECONDS", 0)
    monkeypatch.setattr(backups, "AFTER_CHANGE_SECONDS", 0)
    account.backups.soon()
    wait_until(lambda: list_backups(account.folder.database))
    Sitting(account.database).roster.add("Maya")
    wait_until(lambda: players_in(list_backups(account.folder.database)[0].path) == ["Maya"])


def test_a_large_file_is_backed_up_after_login_instead_of_at_logout(accounts, account, monkeypatch):
    account.backups.stop()
    add_bulk(account, megabytes=11)
    account.close()
    assert list_backups(account.folder.database) == []
    monkeypatch.setattr(backups, "SOON_SECONDS", 0)
    with accounts.log_in("Family", PASSWORD):
        wait_until(lambda: list_backups(account.folder.database))


def test_moves_go_on_during_a_backup_which_holds_one_moment(account):
    account.backups.stop()
    add_bulk(account, megabytes=3)
    sitting, numbers = Sitting(account.database), itertools.count()
    make_backup(
        account.folder.database, cancelled=lambda: not sitting.roster.add(f"P{next(numbers)}")
    )
    assert len(sitting.roster.players) >= 3
    assert players_in(list_backups(account.folder.database)[0].path) == []


def test_a_backup_that_is_given_up_leaves_nothing(folder):
    before = sorted(folder.path.rglob("*"))
    with pytest.raises(backups.BackupCancelled):
        make_backup(folder.database, cancelled=lambda: True)
    assert sorted(folder.path.rglob("*")) == before


def test_a_backup_that_fails_is_logged_and_does_not_stop_logout(accounts, folder, caplog):
    shutil.rmtree(folder.backups)
    folder.backups.write_text("a file is in the way")
    add_in_a_visit(accounts, "Omar")
    assert "No backup was made" in caplog.text
    assert players_in(folder.database) == ["Maya", "Tom", "Omar"]


def test_a_backup_is_compressed_and_a_plain_one_still_restores(accounts, folder):
    packed = list_backups(folder.database)[0].path
    assert packed.stat().st_size < folder.database.stat().st_size / 5
    packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    packed.unlink()
    folder.database.unlink()
    backup = damage_found(accounts).backup
    assert backup.path.suffix == ".sqlite3"
    accounts.restore_backup("Family", backup)
    assert players_in(folder.database) == ["Maya", "Tom"]


def test_any_backup_can_be_imported_but_no_other_archive(accounts, folder, tmp_path):
    path = list_backups(folder.database)[1].path
    with accounts.log_in(accounts.import_file(path, "Earlier"), PASSWORD) as earlier:
        assert players_in(earlier.folder.database) == ["Maya"]
    other = tmp_path / "other.gz"
    for data, cause in (
        (gzip.compress(b"Dear diary"), "not a"),
        (path.read_bytes()[:-9], "damaged"),
    ):
        other.write_bytes(data)
        with pytest.raises(errors.UnsoundFile, match=cause):
            accounts.import_file(other, "Other")
    assert len(list(folder.path.parent.iterdir())) == 2


def test_a_year_of_backups_is_thinned_by_age():
    start, kept = datetime(2026, 1, 1, tzinfo=UTC), []
    for number in range(365 * 4):
        newest = Backup(number, start + timedelta(hours=6 * number), Path())
        kept = sorted(worth_keeping([newest, *kept]), reverse=True)
    assert [f"{backup.made:%m-%d %H}" for backup in kept] == [
        *("12-31 18", "12-31 12", "12-31 06"),
        *("12-30 18", "12-29 18", "12-28 18"),
        *("12-27 18", "12-20 18"),
        *("11-30 18", "10-31 18", "09-30 18"),
    ]


def test_thinning_removes_files_and_is_not_fooled_by_a_wrong_clock(folder):
    list_backups(folder.database)[0].path.rename(
        folder.backups / "000003-20991231T000000Z.sqlite3.gz"
    )
    for _ in range(4):
        make_backup(folder.database)
    numbers = [backup.number for backup in list_backups(folder.database)]
    assert numbers[:3] == [7, 6, 5]
    assert len(numbers) < 7


def foreign_database(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


def garble(old, new):
    return lambda path: path.write_bytes(path.read_bytes().replace(old, new))


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "part of a header": lambda path: path.write_bytes(path.read_bytes()[:40]),
    "half": lambda path: path.write_bytes(path.read_bytes()[:40960]),
    "a byte short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "text": lambda path: path.write_text("Dear diary\n" * 50),
    "another program's": foreign_database,
    "the header": lambda path: overwrite(path, 18, b"\x09"),
    "schema": lambda path: overwrite(path, 100, b"\xff" * 3996),
    "schema text": garble(b"CREATE TABLE", b"\xffREATE TABLE"),
    "a column's name": garble(b"last_bet", b"last_bat"),
    "a constraint": garble(b"CHECK (balance", b"CHECK (balanse"),
    "a balance": garble((100_000).to_bytes(3) + b"chart", (100_001).to_bytes(3) + b"chart"),
    "a player": garble(b"chart", b"chirt"),
    "a page": lambda path: overwrite(path, 4096 * 5),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_an_unsound_file_is_set_aside_whole_and_the_backup_restores(accounts, folder, kind):
    DAMAGE[kind](folder.database)
    damaged = folder.database.read_bytes()
    found = damage_found(accounts)
    assert f"backup is from {found.backup.when}" in str(found)
    assert damage_found(accounts).backup == found.backup  # Declining keeps the offer open.
    with pytest.raises(errors.NameTaken):
        accounts.create("Family", PASSWORD)
    assert accounts.restore_backup("family", found.backup) == "Family"
    add_in_a_visit(accounts, "Omar")
    assert players_in(folder.database) == ["Maya", "Tom", "Omar"]
    assert (found.set_aside / "account.sqlite3").read_bytes() == damaged


def test_the_log_of_an_emptied_file_is_kept_with_it(accounts, folder):
    folder.database.write_bytes(b"")
    companion(folder.database, "wal").write_bytes(b"the last moves")
    place = damage_found(accounts).set_aside
    assert (place / "account.sqlite3-wal").read_bytes() == b"the last moves"


def test_a_damaged_backup_is_passed_over(accounts, folder):
    folder.database.unlink()
    overwrite(list_backups(folder.database)[0].path, 500, b"\xff" * 8)
    assert players_in(damage_found(accounts).backup.path) == ["Maya"]


def test_with_no_backup_the_file_is_still_kept_and_other_accounts_open(accounts, folder):
    accounts.create("Neighbours", PASSWORD)[0].close()
    shutil.rmtree(folder.backups)
    folder.database.write_bytes(b"ruined")
    found = damage_found(accounts)
    assert "There is no good backup" in str(found)
    accounts.log_in("Neighbours", PASSWORD).close()
    with pytest.raises(errors.NoSuchAccount, match="damaged beyond recovery"):
        accounts.log_in("Family", PASSWORD)
    accounts.create("Family", PASSWORD)[0].close()
    assert (found.set_aside / "account.sqlite3").read_bytes() == b"ruined"


def test_another_accounts_file_or_backup_is_not_taken_for_this_one(accounts, folder):
    with accounts.create("Neighbours", PASSWORD)[0] as other:
        pass
    shutil.copy(other.folder.database, folder.database)
    assert "another account" in str(damage_found(accounts))
    with pytest.raises(errors.NoSuchAccount):
        accounts.restore_backup("Family", list_backups(other.folder.database)[0])


def read_the_bulk(account):
    with account.database.read() as session:
        session.connection().exec_driver_sql("SELECT max(filler) FROM bulk").all()


def back_up(account):
    make_backup(account.folder.database, health=account.database.health)


def export(account):
    account.export(account.folder.data_dir.parent / "family.blackjack")


@pytest.mark.parametrize("notice", [read_the_bulk, back_up, export])
def test_damage_deep_in_a_large_file_is_acted_on_at_the_next_login(accounts, account, notice):
    add_bulk(account, megabytes=3)
    account.close()
    good = list_backups(account.folder.database)
    overwrite(account.folder.database, 4096 * 400)
    with accounts.log_in("Family", PASSWORD) as reopened:  # It reads only a few pages.
        sitting = Sitting(reopened.database)
        for use in (notice, lambda _: sitting.roster.add("Maya")):
            with pytest.raises(errors.RecordsError, match=r"damaged\. Log out and in again"):
                use(reopened)
        assert "damaged, so play is stopped" in sitting.storage.problems()[0].text
    assert list_backups(account.folder.database) == good
    assert damage_found(accounts).backup == good[0]
