"""What the terminal says and offers when the storage is in trouble."""

import re
import shutil
import sys

import pytest

from blackjack_ui.console.game import loop
from tests.support.accounts import PASSWORD, overwrite
from tests.support.sittings import seated_sitting


@pytest.fixture
def run(command, account):
    """A command, on an account with two rounds."""
    sitting = seated_sitting(account.database, cards="TS 9C 7D TH  TD 9D 7C TC  TH 9H 7H TS")
    for _ in range(2):
        sitting.table.deal()
        sitting.table.act("stand")

    def run(name, *args, typed=""):
        account.close()
        login = ("--user", "Family", "--password-stdin")
        result = command(name, *login, *args, typed=f"{PASSWORD}\n{typed}")
        assert result.returncode == 0, result.stderr
        result.said = " ".join(result.stdout.split())
        return result

    return run


def test_history_names_a_garbled_round_beside_the_export(run, account):
    with account.database.write() as session:
        session.connection().exec_driver_sql(
            "UPDATE results SET hands='XS 7D' WHERE round_number=1"
        )
    result = run("history", "--csv")
    assert [line[0] for line in result.stdout.splitlines()[1:]] == ["2"]
    assert result.stderr.startswith("Warning: Round 1 is damaged")


def test_a_damaged_account_is_recovered(run, account):
    account.close()
    overwrite(account.folder.database, 0, bytes(100))
    said = run("console", typed="y\n").said
    assert "2 rounds were recovered" in said
    assert "Last backup: " in said
    assert "Maya leaves with $980" in said


def test_a_last_backup_that_fails_is_told(run, account):
    account.backups.stop()
    shutil.rmtree(account.folder.backups, ignore_errors=True)
    account.folder.backups.write_text("a file is in the way")
    assert "Warning: Could not back up the account" in run("console").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a file that is open")
def test_a_folder_deleted_in_play_is_told_and_put_back(run, accounts, monkeypatch):
    def delete_and_ask(prompt):
        monkeypatch.setattr(loop, "ask", ask)
        shutil.rmtree(accounts.data_dir)
        return "help"

    ask = loop.ask
    monkeypatch.setattr(loop, "ask", delete_and_ask)
    assert "deleted or moved" in run("console").said
    assert "Maya leaves with $980" in run("console").said


def test_a_new_recovery_code(run, accounts):
    code = re.search(r"\w{4}(?:-\w{4}){4}", run("console", "--new-code").stdout)[0]
    reopened, next_code = accounts.reset_password("Family", code, "new password")
    reopened.close()
    assert next_code != code


def test_a_round_in_an_account_that_is_only_read_is_not_called_dropped(run, account):
    run("console", typed="10\n")
    account.folder.lock.unlink(missing_ok=True)
    account.folder.lock.mkdir()  # The first thing that a login writes.
    said = run("console").said
    assert "You can read the history and export, but not play." in said
    assert "The round in play is saved" in said
