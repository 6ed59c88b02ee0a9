"""Disks that are full or read-only, folders that vanish, files that other programs hold."""

import errno
import os
import shutil
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from blackjack_ui.play.history import Format
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.storage_status import Remedy
from blackjack_ui.records.errors import AccountInUse, StorageError, WrongPassword
from blackjack_ui.records.storage import backups, files
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.mishaps import everything
from tests.support.processes import child, receive, wait_until
from tests.support.sittings import seated_sitting

on_windows = sys.platform == "win32"


def played(account):
    sitting = seated_sitting(account.database, cards="TS 9C 7D TH")
    sitting.table.deal()
    sitting.table.act("stand")
    return sitting


def test_a_skipped_backup_is_told_until_one_is_made(account, monkeypatch):
    sitting = played(account)
    monkeypatch.setattr(backups, "AFTER_FAILURE_SECONDS", 0.01)
    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
        account.back_up()
        (problem,) = sitting.storage.problems()
        assert "the disk is nearly full" in problem.text
        assert (sitting.storage.saving, account.last_backup) == (True, None)
    wait_until(lambda: not sitting.storage.problems())
    assert account.last_backup


@pytest.mark.skipif(on_windows, reason="Windows does not delete a file that is open")
def test_a_deleted_folder_is_noticed_and_can_be_put_back(accounts, account):
    sitting = played(account)
    before = everything(sitting)
    shutil.rmtree(accounts.data_dir)
    assert [problem.remedy for problem in sitting.storage.problems()] == [Remedy.PUT_BACK]
    with pytest.raises(StorageError, match="deleted or moved"):
        sitting.table.deal()
    account.put_back()
    assert (sitting.storage.problems(), everything(sitting)) == ([], before)
    with pytest.raises(AccountInUse):
        accounts.log_in("Family", PASSWORD)
    sitting.roster.add("Tom")
    account.close()
    with accounts.log_in(accounts.last_used(), PASSWORD) as again:
        assert Sitting(again.database).roster.players == sitting.roster.players


def test_history_and_exports_work_where_nothing_can_be_written(accounts, account, tmp_path):
    played(account)
    account.close()
    account.folder.lock.unlink(missing_ok=True)
    account.folder.lock.mkdir()  # The first thing that a login writes.
    before = {path: path.read_bytes() for path in account.folder.path.rglob("*.*")}
    with pytest.raises(WrongPassword):
        accounts.log_in("Family", "wrong")
    with accounts.log_in("Family", PASSWORD) as reading:
        sitting = Sitting(reading.database)
        assert sitting.history.grade() == 0
        assert sitting.history.export(Format.CSV).save(tmp_path / "rounds.csv") == 1
        reading.export(tmp_path / "family.blackjack")
        assert "You can read the history" in sitting.storage.problems()[0].text
        with pytest.raises(StorageError, match="only for reading"):
            sitting.table.deal()
    assert {path: path.read_bytes() for path in account.folder.path.rglob("*.*")} == before
    assert accounts.import_file(tmp_path / "family.blackjack", "Copy") == "Copy"


def stop_before_the_end(pipe, data_dir, work, place):
    def wait_for_the_kill(*_):
        pipe.send("about to finish")
        threading.Event().wait()

    accounts = quick_accounts(data_dir)
    files.put_in_place = wait_for_the_kill
    if work == "export":
        accounts.log_in("Family", PASSWORD).export(place / "new.blackjack")
    elif work == "import":
        accounts.import_file(next(data_dir.rglob("*.gz")), "Copy")
    else:
        accounts.create("New", PASSWORD)


@pytest.mark.parametrize("work", ["export", "import", "sign-up"])
def test_the_next_login_clears_what_a_kill_left(accounts, account, tmp_path, work):
    account.close()
    with child(stop_before_the_end, accounts.data_dir, work, tmp_path) as pipe:
        receive(pipe)
    assert list(tmp_path.rglob("*.partial"))
    accounts.log_in("Family", PASSWORD).close()
    assert [*tmp_path.rglob("*.partial*"), *tmp_path.rglob("*.exporting")] == []
    assert list(account.folder.path.parent.iterdir()) == [account.folder.path]


@pytest.fixture
def held(monkeypatch):
    """Have a file open, as another program would. Only Windows minds, so elsewhere it is acted."""
    opened = {}

    def minding(move):
        def refuse_if_held(path, target):
            for each, file in opened.items():
                if not file.closed and each in (path, target):
                    raise PermissionError(errno.EACCES, "Access is denied", str(path))
            return move(path, target)

        return refuse_if_held

    if not on_windows:
        monkeypatch.setattr(Path, "replace", minding(Path.replace))

    def hold(path):
        opened[path] = path.open("rb")
        return opened[path]

    yield hold
    for file in opened.values():
        file.close()


def test_a_virus_scanner_fails_no_sign_up_backup_or_export(accounts, held, tmp_path, monkeypatch):
    def scanned(scratch, target, put_in_place=files.put_in_place):
        threading.Timer(0.3, held(scratch).close).start()
        put_in_place(scratch, target)

    monkeypatch.setattr(files, "put_in_place", scanned)
    with accounts.create("Family", PASSWORD)[0] as account:
        account.back_up()
        account.export(tmp_path / "family.blackjack")
    assert account.last_backup
    assert (tmp_path / "family.blackjack").exists()


@pytest.mark.skipif(not on_windows, reason="Only Windows lets a program keep others out of a file")
@pytest.mark.parametrize("shared", [0, 1], ids=["alone", "with readers"])
def test_a_login_waits_for_a_program_that_keeps_writers_out(accounts, account, shared):
    import _winapi

    account.close()
    for seconds, path in ((0.3, account.folder.label), (0.6, account.folder.database)):
        read, existing = _winapi.GENERIC_READ, _winapi.OPEN_EXISTING
        handle = _winapi.CreateFile(str(path), read, shared, 0, existing, 0, 0)
        threading.Timer(seconds, _winapi.CloseHandle, [handle]).start()
    assert accounts.names() == ["Family"]
    with accounts.log_in("Family", PASSWORD) as again:
        assert played(again).storage.problems() == []


def test_exporting_over_an_open_file_says_to_close_it(account, held, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "HELD_SECONDS", 0.05)
    path = tmp_path / "rounds.csv"
    path.write_text("in a spreadsheet")
    held(path)
    with pytest.raises(StorageError, match=r"rounds\.csv is open in another program.*Close it"):
        played(account).history.export(Format.CSV).save(path)
    assert (path.read_text(), list(tmp_path.glob("*.partial"))) == ("in a spreadsheet", [])


def test_a_folder_that_cannot_be_written_is_refused_at_once(account, tmp_path, monkeypatch):
    tries = []

    def refusing(path, *options, open_file=os.open):
        if Path(path).parent != tmp_path:
            return open_file(path, *options)
        tries.append(path)
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    monkeypatch.setattr(os, "open", refusing)
    with pytest.raises(StorageError, match=r"family\.blackjack: permission denied\.$"):
        account.export(tmp_path / "family.blackjack")
    assert len(tries) == 1


def test_a_failed_delete_leaves_the_account_open(accounts, account, monkeypatch):
    monkeypatch.setattr(files, "HELD_SECONDS", 0.05)
    sitting, rename = played(account), Path.rename

    def refusing(path, target):  # Wine moves a folder with an open file in it; Windows does not.
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "rename", refusing)
    with pytest.raises(StorageError, match="Could not delete"):
        account.delete(PASSWORD)
    sitting.roster.add("Tom")
    with pytest.raises(AccountInUse):
        accounts.log_in("Family", PASSWORD)
    monkeypatch.setattr(Path, "rename", rename)
    account.delete(PASSWORD)
    assert accounts.names() == []


def test_on_windows_a_folder_keeps_the_rights_of_its_parent(tmp_path, monkeypatch):
    modes = []
    with monkeypatch.context() as windows:
        windows.setattr(files, "sys", SimpleNamespace(platform="win32"))
        windows.setattr(Path, "mkdir", lambda _, mode, exist_ok: modes.append(mode))
        files.make_private_folder(tmp_path / "data")
    assert modes == [0o777]
