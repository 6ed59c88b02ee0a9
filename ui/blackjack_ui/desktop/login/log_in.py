"""Logging in to an account that exists."""

import math
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox

from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import STRETCH, Field, button, column, row
from blackjack_ui.desktop.login.form import FieldsByError, Form
from blackjack_ui.play.accounts import Accounts
from blackjack_ui.play.errors import BadName, LockedOut, NoSuchAccount, WrongPassword


class AccountField(Field):
    """An account's name, typed or chosen from a list."""

    def __init__(self, names: list[str], chosen: str) -> None:
        super().__init__(gettext("Account"))
        self.choices = QComboBox()
        self.choices.setAccessibleName(gettext("Account"))
        self.choices.addItems(names)
        if layout := self.layout():
            layout.replaceWidget(self.edit, self.choices)
        self.choices.setLineEdit(self.edit)
        self.choices.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.choices.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choices.setCurrentIndex(self.choices.findText(chosen))
        self.choices.setEditText(chosen)
        self.edit.setCursorPosition(0)
        self.choices.activated.connect(self.clear_error)


def stay_logged_in_box() -> QCheckBox:
    box = QCheckBox(gettext("Stay logged in on this computer"))
    box.setToolTip(gettext("The game opens without the password until you log out or change it."))
    return box


class LogInForm(Form):
    """Succeeds with the open account."""

    def __init__(self, accounts: Accounts, name: str) -> None:
        super().__init__(
            gettext("Welcome back"), gettext("Log in to take your seat."), gettext("Log in")
        )
        self._accounts = accounts
        self.name = AccountField(accounts.names(), name)
        self.password = Field(gettext("Password"), secret=True)
        self.stay = stay_logged_in_box()
        self.forgot_button = button(gettext("Forgot your password?"), role="link")
        self.create_button = button(gettext("New account"))
        self.import_button = button(gettext("Import an account…"))
        others = column(
            row(STRETCH, self.forgot_button, STRETCH),
            row(self.create_button, self.import_button),
            spacing=14,
        )
        self.arrange(self.name, self.password, self.stay, footer=others)
        self.first_focus = self.password if name else self.name
        self._wait_ends = 0.0
        self._countdown = QTimer(self, interval=250)
        self._countdown.timeout.connect(self._count_down)
        self.name.edit.textChanged.connect(self._end_wait)

    def submit(self) -> None:
        name, password, stay = self.name.text(), self.password.text(), self.stay.isChecked()
        if name.strip() and not password:
            self.password.refuse(gettext("Type your password."))
            return
        self.run(
            gettext("Logging in…"),
            lambda: self._accounts.log_in(name, password, stay=stay),
            {BadName: self.name, NoSuchAccount: self.name, WrongPassword: self.password},
        )

    def resume(self) -> None:
        """Open the account that stays logged in."""
        name = self.name.text()
        self.stay.setChecked(True)
        self.run(
            gettext("Logging in…"),
            lambda: self._accounts.resume(name),
            {WrongPassword: self.password},
        )

    def refuse(self, error: Exception, fields: FieldsByError) -> None:
        super().refuse(error, fields)
        if isinstance(error, LockedOut):
            self.password.edit.clear()
            self.submit_button.setEnabled(False)
            self._wait_ends = time.monotonic() + error.seconds_left
            self._countdown.start()

    def _count_down(self) -> None:
        seconds_left = math.ceil(self._wait_ends - time.monotonic())
        if seconds_left > 0:
            # Not `say`: a screen reader would read out every second.
            self.error.setText(str(LockedOut(seconds_left)))
        else:
            self._end_wait()

    def _end_wait(self) -> None:
        self._countdown.stop()
        self.error.say()
        self.submit_button.setEnabled(not self.busy)
