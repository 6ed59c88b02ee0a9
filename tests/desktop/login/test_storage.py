"""What the window says and offers when the storage is in trouble, and staying logged in."""

import shutil
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMenu

from blackjack_ui.desktop.login.log_in import LogInForm
from blackjack_ui.records.storage import backups
from tests.support.accounts import PASSWORD, overwrite
from tests.support.sittings import seated_sitting
from tests.support.user import User


@pytest.fixture
def start(qtbot, accounts):
    started = []

    def start():
        started.append(User(accounts))
        started[-1].settle()
        return started[-1]

    yield start
    started[-1].leave()


def log_in(user):
    user.fill(user.window.login.form.password.edit, PASSWORD)
    user.press("Return")


def account_menu(user):
    menu = QMenu.menuInAction(user.window.menuBar().actions()[0])
    menu.aboutToShow.emit()
    return " ".join(action.text() for action in menu.actions())


def test_a_backup_that_fails_in_its_thread_is_shown_until_one_is_made(user, account, monkeypatch):
    bar = user.window.storage_bar
    account.backups.stop()
    shutil.rmtree(account.folder.backups, ignore_errors=True)
    account.folder.backups.write_text("a file is in the way")
    monkeypatch.setattr(backups, "SOON_SECONDS", 0)
    account.backups.start()
    account.backups.soon()
    user.wait_until(bar.isVisible)
    assert "Could not back up" in bar.text.text()
    assert "No backup yet" in account_menu(user)
    user.click(bar.button)
    assert bar.isVisible()
    account.folder.backups.unlink()
    user.click(bar.button)
    assert not bar.isVisible()
    assert f"Last good backup: {account.last_backup.when}" in account_menu(user)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a file that is open")
def test_a_deleted_folder_is_shown_before_leaving_and_put_back(user, accounts):
    shutil.rmtree(accounts.data_dir)
    user.pick("Account", "Log out")
    assert "deleted or moved" in user.window.storage_bar.text.text()
    user.click(user.window.storage_bar.button)
    assert not user.window.storage_bar.isVisible()
    assert accounts.names() == ["Family"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a file that is open")
def test_after_putting_it_back_the_refusal_goes_and_the_keys_play_on(sit_down, accounts):
    user = sit_down(cards="TS 9C 7D TH")
    user.press("Space")
    shutil.rmtree(accounts.data_dir)
    user.press("S")
    assert "Could not save" in user.controls.notice.text()
    user.window.storage_bar.refresh()
    user.click(user.window.storage_bar.button)
    assert "Could not save" not in user.controls.notice.text()
    user.press("S")
    assert user.sitting.history.rounds_settled == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not delete a file that is open")
def test_an_idle_window_polls_nothing_and_a_key_makes_it_look(sit_down, accounts):
    user = sit_down()
    for timer in user.window.findChildren(QTimer):
        assert timer.isSingleShot() or not timer.isActive()
        timer.stop()
    shutil.rmtree(accounts.data_dir)
    user.press("Left")
    user.wait_until(user.window.storage_bar.isVisible, seconds=20)


def test_a_damaged_account_is_recovered(start, account):
    seated_sitting(account.database, ["Maya"])
    account.close()
    overwrite(account.folder.database, 0, bytes(100))
    user = start()
    log_in(user)
    form = user.window.login.form
    assert "Nothing was found to be missing" in form.offer.text()
    assert form.backup_button.isVisible()
    user.press("Return")
    log_in(user)
    assert [player.name for player in user.sitting.roster.seated] == ["Maya"]


def test_a_new_recovery_code_is_shown_and_works(user, accounts):
    user.pick("Account", "New recovery code")
    dialog = QApplication.activeModalWidget()
    user.activate(dialog)
    user.fill(dialog.form.password.edit, PASSWORD)
    user.press("Return")
    code = dialog.form.code.text()
    user.click(dialog.form.submit_button)
    user.pick("Account", "Log out")
    reopened, next_code = accounts.reset_password("Family", code, "new password")
    reopened.close()
    assert next_code != code


def test_a_new_account_is_offered_to_stay_logged_in(start):
    user = start()
    for text in ("Friends", PASSWORD):
        user.type(text)
        user.press("Tab")
    user.type(PASSWORD)
    user.press("Return")
    form = user.window.login.form
    assert not form.stay.isChecked()
    form.stay.click()
    user.click(form.submit_button)
    user.leave()
    assert start().window.account.name == "Friends"


def test_staying_logged_in_outlasts_quitting_but_not_logging_out(start, account):
    account.close()
    user = start()
    assert not user.window.login.form.stay.isChecked()
    user.window.login.form.stay.click()
    log_in(user)
    user.leave()
    user = start()
    assert user.window.account.name == "Family"
    user.pick("Account", "Log out")
    user.leave()
    window = start().window
    assert (window.account, type(window.login.form)) == (None, LogInForm)
