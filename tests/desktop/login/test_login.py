import threading

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLabel, QLineEdit, QWidget

from blackjack_ui.desktop.login.dialogs import (
    ChangePasswordDialog,
    DeleteAccountDialog,
    export_account,
)
from blackjack_ui.desktop.login.log_in import LogInForm
from blackjack_ui.desktop.login.restore_import import RestoreForm
from blackjack_ui.desktop.login.screen import LoginScreen
from blackjack_ui.desktop.login.sign_up import CodeForm, CreateForm
from blackjack_ui.records.accounts import Accounts, credentials
from blackjack_ui.records.accounts.credentials import Hasher
from blackjack_ui.records.storage.integrity import examine
from tests.support.accounts import PASSWORD

PATIENCE_MS = 30_000


class Person:
    """Types wherever the focus is, and waits for the form to answer."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window = None
        self.let_in = []

    def open(self, window):
        self.window = window
        self.qtbot.addWidget(window)
        with self.qtbot.waitActive(window, timeout=PATIENCE_MS):
            window.show()
            window.activateWindow()
        return window

    def start(self, accounts):
        screen = LoginScreen(accounts)
        screen.resize(1280, 690)
        screen.logged_in.connect(self.let_in.append)
        return self.open(screen)

    def answer(self, *lines):
        for line in lines:
            self.qtbot.keyClicks(self.window.focusWidget(), line)
            self.press(Qt.Key.Key_Return)

    def press(self, key):
        self.qtbot.keyClick(self.window.focusWidget(), key)
        self.wait()

    def click(self, button):
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        self.wait()

    def choose_file(self, path):
        chooser = self.window.findChild(QFileDialog)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.window.form.busy, timeout=PATIENCE_MS)


@pytest.fixture
def person(qtbot):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    person = Person(qtbot)
    yield person
    for account in person.let_in:
        account.close()


@pytest.fixture
def code(accounts):
    """The recovery code of a closed account, Family."""
    account, code = accounts.create("Family", PASSWORD)
    account.close()
    return code


def names(accounts):
    return [account.name for account in accounts]


def test_the_first_run_creates_an_account_and_shows_its_code_once(person, accounts):
    screen = person.start(accounts)
    assert isinstance(screen.form, CreateForm)
    person.answer("<b>R&D</b>", PASSWORD, PASSWORD)
    code = screen.form.code.text()
    assert "“<b>R&D</b>”" in screen.form.intro.text()
    person.press(Qt.Key.Key_Escape)
    person.press(Qt.Key.Key_Return)
    assert (QGuiApplication.clipboard().text(), person.let_in) == (code, [])
    person.press(Qt.Key.Key_Tab)
    person.press(Qt.Key.Key_Return)
    assert names(person.let_in) == ["<b>R&D</b>"]
    person.let_in[0].credentials.check_recovery_code(code)
    person.qtbot.waitUntil(lambda: code not in [x.text() for x in screen.findChildren(QLabel)])


@pytest.mark.parametrize(
    ("typed", "field", "message"),
    [
        ((" ", PASSWORD, PASSWORD), "name", "Type a name"),
        (("x" * 25, PASSWORD, PASSWORD), "name", "at most 24"),
        (("FAMILY", PASSWORD, PASSWORD), "name", "already an account named “Family”"),
        (("New", "abc", "abc"), "first", "at least 4"),
        (("New", PASSWORD, "other"), "again", "not the same"),
    ],
)
def test_bad_input_is_explained_at_its_field(person, accounts, code, typed, field, message):
    screen = person.start(accounts)
    person.click(screen.form.create_button)
    person.answer(*typed)
    blamed = getattr(screen.form if field == "name" else screen.form.password, field)
    assert message in blamed.error.text()
    assert blamed.error.isVisible()
    assert screen.focusWidget() is blamed.edit
    assert accounts.names() == ["Family"]


def test_the_last_account_needs_only_its_password(person, accounts, code):
    screen = person.start(accounts)
    person.answer("wrong")
    assert screen.form.password.error.text() == "That password is not right."
    person.answer(PASSWORD)
    assert names(person.let_in) == ["Family"]
    assert screen.form.password.text() == ""


def test_an_account_is_chosen_or_typed_with_the_keys(person, accounts, code):
    accounts.create("Zed", PASSWORD)[0].close()
    screen = person.start(accounts)
    person.press(Qt.Key.Key_Backtab)
    screen.form.name.edit.selectAll()
    person.answer("Nobody", PASSWORD)
    assert "no account named “Nobody”" in screen.form.name.error.text()
    screen.refresh()
    person.press(Qt.Key.Key_Backtab)
    person.press(Qt.Key.Key_Up)
    person.answer("", PASSWORD)
    assert names(person.let_in) == ["Family"]


def test_a_wrong_password_typed_while_the_name_has_focus_counts_once(person, accounts, code):
    screen = person.start(accounts)
    person.qtbot.keyClicks(screen.focusWidget(), "wrong")
    person.press(Qt.Key.Key_Backtab)
    for _ in range(4):
        screen.form.name.setFocus()
        person.press(Qt.Key.Key_Return)
    held = QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True
    QApplication.sendEvent(screen.focusWidget(), QKeyEvent(*held))
    person.wait()
    person.answer(PASSWORD)
    assert names(person.let_in) == ["Family"]


def test_hashing_leaves_the_window_free(person, data_dir, code):
    go_on = threading.Event()

    class HeldHasher(Hasher):
        def matches(self, stored, secret):
            return go_on.wait(PATIENCE_MS / 1000) and super().matches(stored, secret)

    screen = person.start(Accounts(data_dir, hasher=HeldHasher(1, 8, 1)))
    person.qtbot.keyClicks(screen.focusWidget(), PASSWORD)
    for _ in range(2):
        person.qtbot.keyClick(screen.focusWidget(), Qt.Key.Key_Return)
    assert screen.form.submit_button.text() == "Logging in…"
    assert not screen.form.create_button.isEnabled()
    go_on.set()
    person.wait()
    assert names(person.let_in) == ["Family"]


def test_five_wrong_tries_start_a_countdown_that_ends(person, accounts, code, monkeypatch):
    monkeypatch.setattr(credentials, "FIRST_DELAY_SECONDS", 1)
    screen = person.start(accounts)
    said = []
    refuse = screen.form.refuse

    def note(*arguments):
        refuse(*arguments)
        said.append((screen.form.error.text(), screen.form.submit_button.isEnabled()))

    screen.form.refuse = note
    person.answer(*["wrong"] * 5)
    assert said[-1] == ("Too many wrong passwords. Try again in 1 second.", False)
    person.qtbot.waitUntil(screen.form.submit_button.isEnabled, timeout=PATIENCE_MS)
    assert not any(timer.isActive() for timer in screen.findChildren(QTimer))
    person.answer(PASSWORD)
    assert names(person.let_in) == ["Family"]


def test_an_account_that_is_open_elsewhere_is_refused(person, accounts, account):
    screen = person.start(accounts)
    person.answer(PASSWORD)
    assert "open in another window" in screen.form.error.text()
    assert person.let_in == []


def test_an_account_from_a_newer_version_is_refused(person, accounts, account):
    with account.database.write() as session:
        session.connection().exec_driver_sql("""INSERT INTO preferences VALUES ('pace', '"x"')""")
    account.close()
    screen = person.start(accounts)
    person.answer(PASSWORD)
    assert "from a newer version" in screen.form.error.text()
    assert person.let_in == []


def test_a_forgotten_password_is_reset_with_the_code(person, accounts, code):
    screen = person.start(accounts)
    person.click(screen.form.forgot_button)
    person.answer("1234", "new password", "new password")
    assert "not this account's recovery code" in screen.form.code.error.text()
    person.answer(code.lower())
    assert isinstance(screen.form, CodeForm)
    assert screen.form.code.text() != code
    screen.refresh()  # Leaving the code unconfirmed must not leave the account open.
    person.answer("new password")
    assert names(person.let_in) == ["Family"]


def test_a_damaged_account_is_offered_its_backup(person, accounts, account):
    account.close()
    account.folder.database.write_bytes(b"")
    screen = person.start(accounts)
    person.answer(PASSWORD)
    assert "The file is empty. It has been set aside" in screen.form.intro.text()
    person.press(Qt.Key.Key_Escape)
    person.answer(PASSWORD)
    assert isinstance(screen.form, RestoreForm)
    person.press(Qt.Key.Key_Return)
    assert "restored" in screen.form.intro.text()
    person.answer(PASSWORD)
    assert names(person.let_in) == ["Family"]


def test_an_import_asks_for_another_name_if_its_own_is_taken(person, accounts, account, tmp_path):
    account.export(tmp_path / "family.blackjack")
    screen = person.start(accounts)
    person.click(screen.form.import_button)
    person.choose_file(tmp_path / "family.blackjack")
    person.answer("")
    assert "already an account" in screen.form.name.error.text()
    person.answer("Laptop")
    assert isinstance(screen.form, LogInForm)
    person.answer(PASSWORD)
    assert names(person.let_in) == ["Laptop"]


def test_the_tallest_form_fits_a_small_window(person, accounts, code):
    screen = person.start(accounts)
    person.click(screen.form.forgot_button)
    person.answer("1234", "new password", "other")
    assert screen.layout().totalHeightForWidth(1280) <= 690


def test_the_password_is_changed(person, account):
    dialog = person.open(ChangePasswordDialog(account))
    person.answer("wrong", "new password", "new password")
    assert dialog.form.current.error.text() == "That password is not right."
    person.answer(PASSWORD)
    assert dialog.result() == QDialog.DialogCode.Accepted
    account.credentials.check_password("new password")


def test_deleting_takes_the_password_and_escape_backs_out(person, accounts, account):
    dialog = person.open(DeleteAccountDialog(account))
    person.answer("", "wrong")
    person.press(Qt.Key.Key_Escape)
    assert (dialog.isVisible(), accounts.names()) == (False, ["Family"])
    dialog = person.open(DeleteAccountDialog(account))
    person.answer(PASSWORD)
    assert (dialog.result(), accounts.names()) == (QDialog.DialogCode.Accepted, [])


def test_an_export_is_written_and_reported(person, account, tmp_path):
    window = person.open(QWidget())
    export_account(account, window)
    person.choose_file(tmp_path / "copy")
    person.window = next(each for each in window.findChildren(QDialog) if hasattr(each, "form"))
    person.wait()
    assert "Saved as copy.blackjack" in person.window.form.intro.text()
    assert examine(tmp_path / "copy.blackjack").name == "Family"


def test_tab_comes_round_to_the_language_and_the_account(person, accounts, code):
    screen = person.start(accounts)
    screen.form.import_button.setFocus()
    for control in (screen.language, screen.form.name.choices, screen.form.password.edit):
        person.press(Qt.Key.Key_Tab)
        assert control.hasFocus()
