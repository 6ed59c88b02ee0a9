"""Looking after the open account: its password, an export, deleting it."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.file_chooser import ask_to_save
from blackjack_ui.desktop.common.fitting import lay_out_dialog
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import Field, column, set_look
from blackjack_ui.desktop.login.form import Form, NewPassword
from blackjack_ui.desktop.login.sign_up import CodeForm
from blackjack_ui.play.accounts import EXPORT_SUFFIX, Account
from blackjack_ui.play.errors import LockedOut, WrongPassword

_WIDE_FORM, _SHORT_WINDOW = 540, 640
_FORM_WIDTH = 380
_BESIDE_FORM = 60
"""Margins and a scroll bar."""


def export_filter(*others: str) -> str:
    return gettext("Blackjack accounts ({pattern})").format(
        pattern=" ".join([f"*{EXPORT_SUFFIX}", *others])
    )


class _PasswordForm(Form):
    def __init__(self, account: Account) -> None:
        intro = gettext("Your recovery code stays the same.")
        super().__init__(gettext("Change password"), intro, gettext("Change password"))
        self._account = account
        self.current = Field(gettext("Current password"), secret=True)
        self.password = NewPassword(gettext("New password"), gettext("New password again"))
        self.arrange(self.current, self.password, footer=self.links(gettext("Cancel")))

    def submit(self) -> None:
        self.clear_errors()
        current = self.current.text()
        if not current:
            self.current.refuse(gettext("Type your current password."))
        elif password := self.password.accepted():
            self.run(
                gettext("Changing…"),
                lambda: self._account.change_password(current, password),
                {WrongPassword: self.current, LockedOut: self.current},
            )


def _confirming(field: Field) -> str:
    """The password in it. If there is none, the field asks for it."""
    if not field.text():
        field.refuse(gettext("Type your password to confirm."))
    return field.text()


class _NewCodeForm(Form):
    def __init__(self, account: Account) -> None:
        intro = gettext("The code that you have now will no longer work.")
        super().__init__(gettext("New recovery code"), intro, gettext("Make a new code"))
        self._account = account
        self.password = Field(gettext("Password"), secret=True)
        self.arrange(self.password, footer=self.links(gettext("Cancel")))

    def submit(self) -> None:
        if not (password := _confirming(self.password)):
            return
        self.run(
            gettext("Checking…"),
            lambda: self._account.new_recovery_code(password),
            {WrongPassword: self.password, LockedOut: self.password},
        )


class _DeleteForm(Form):
    deleting = Signal()

    def __init__(self, account: Account) -> None:
        intro = gettext(
            "This removes “{name}” with all its players, balances, rounds and backups. "
            "It cannot be undone. To keep a copy, export the account first."
        ).format(name=account.name)
        super().__init__(gettext("Delete this account?"), intro, gettext("Delete for good"))
        self._account = account
        set_look(self.submit_button, "role", "danger")
        self.password = Field(gettext("Password"), secret=True)
        self.arrange(self.password, footer=self.links(gettext("Cancel")))

    def submit(self) -> None:
        if not (password := _confirming(self.password)):
            return
        self.deleting.emit()
        self.run(
            gettext("Deleting…"),
            lambda: self._account.delete(password),
            {WrongPassword: self.password, LockedOut: self.password},
        )


class _ExportForm(Form):
    def __init__(self, account: Account, path: Path) -> None:
        intro = gettext("Writing everything in “{name}” to {file}.").format(
            name=account.name, file=path.name
        )
        super().__init__(gettext("Export account"), intro, gettext("Try again"))
        self._account, self._path = account, path
        self.succeeded.connect(self._show_written)
        self._written = False
        self.arrange(footer=self.links(gettext("Cancel")))

    def submit(self) -> None:
        if self._written:
            self.cancelled.emit()
        else:
            self.run(
                gettext("Exporting…"),
                lambda: self._account.export(self._path),
                {},
            )

    def _show_written(self, _result: None) -> None:
        self._written = True
        self.heading.setText(gettext("Account exported"))
        self.intro.setText(
            gettext(
                "Saved as {file}. On another computer, choose “Import an account” on the "
                "login screen, then log in with the same password. The file is not encrypted."
            ).format(file=self._path.name)
        )
        self.cancel_button.hide()
        self.submit_button.setText(gettext("Done"))
        self.submit_button.setFocus()


class _FormDialog(QDialog):
    def __init__(self, form: Form, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.form = form
        self.setWindowTitle(form.heading.text())
        short = parent is not None and parent.window().height() < scaled(_SHORT_WINDOW)
        self._form_width = scaled(_WIDE_FORM if short else _FORM_WIDTH)
        if parent:
            self._form_width = min(self._form_width, parent.window().width() - _BESIDE_FORM)
        form.setFixedWidth(self._form_width)
        self._slot = column(form, margin=22)
        lay_out_dialog(self, self._slot)
        form.cancelled.connect(self.reject)

    def reject(self) -> None:
        # Work under way cannot be taken back, so its outcome must be seen.
        if not self.form.busy:
            super().reject()


class ChangePasswordDialog(_FormDialog):
    """Accepted once the password is changed."""

    def __init__(self, account: Account, parent: QWidget | None = None) -> None:
        super().__init__(_PasswordForm(account), parent)
        self.form.succeeded.connect(self.accept)


class NewCodeDialog(_FormDialog):
    """Asks for the password, and then shows the code."""

    def __init__(self, account: Account, parent: QWidget | None = None) -> None:
        super().__init__(_NewCodeForm(account), parent)
        self._account = account
        self.form.succeeded.connect(self._show_code)

    def _show_code(self, code: str) -> None:
        asking, self.form = self.form, CodeForm(self._account, code, replaces_old=True)
        self.form.setFixedWidth(self._form_width)
        self.form.succeeded.connect(self.accept)
        self._slot.replaceWidget(asking, self.form)
        asking.hide()
        asking.deleteLater()
        self.form.show()
        self.form.first_focus.setFocus()


class DeleteAccountDialog(_FormDialog):
    """Accepted once the account is deleted, and so closed."""

    deleting = Signal()
    """The deletion is about to be tried."""

    def __init__(self, account: Account, parent: QWidget | None = None) -> None:
        form = _DeleteForm(account)
        super().__init__(form, parent)
        form.succeeded.connect(self.accept)
        form.deleting.connect(self.deleting)


def export_account(account: Account, parent: QWidget) -> None:
    """Ask where, write the file off the GUI thread, and say how it went. Returns at once."""

    def write(path: Path) -> None:
        dialog = _FormDialog(_ExportForm(account, path), parent)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()
        dialog.form.submit()

    # The second word keeps a name such as "con" or "nul" from being a device on Windows.
    words = re.sub(r'[\\/:*?"<>|.~$%]', " ", account.name).split()
    # Translators: the name that is proposed for a file.
    name = gettext("{name} account").format(name=" ".join(words))
    suggested = Path.home() / (name.strip() + EXPORT_SUFFIX)
    ask_to_save(parent, gettext("Export account"), export_filter(), suggested, write)
