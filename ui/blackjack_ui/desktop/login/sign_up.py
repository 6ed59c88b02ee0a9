"""Getting a password, with a new account or a recovery code, and the code that comes with it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication

from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.widgets import Field, announce, button, label
from blackjack_ui.desktop.login.form import Form, NewPassword
from blackjack_ui.desktop.login.log_in import AccountField, stay_logged_in_box
from blackjack_ui.play.accounts import Account, Accounts
from blackjack_ui.play.errors import BadName, NoSuchAccount, WrongRecoveryCode


class CreateForm(Form):
    """Succeeds, as `ResetForm` does, with the open account and its recovery code."""

    def __init__(self, accounts: Accounts) -> None:
        super().__init__(
            gettext("Create an account"),
            gettext(
                "One account keeps all your players, their balances and every round. "
                "It stays on this computer, and the money is play money."
            ),
            gettext("Create account"),
        )
        self._accounts = accounts
        self.name = Field(gettext("Account name"))
        self.password = NewPassword(gettext("Password"), gettext("Password again"))
        self.import_button = button(gettext("Import an account…"), role="link")
        self.arrange(
            self.name,
            self.password,
            footer=self.links(gettext("Log in instead"), self.import_button),
        )
        self.first_focus = self.name

    def submit(self) -> None:
        self.clear_errors()
        try:
            name = self._accounts.check_new_name(self.name.text())
        except BadName as error:
            self.name.refuse(str(error))
            return
        if password := self.password.accepted():
            self.run(
                gettext("Creating…"),
                lambda: self._accounts.create(name, password),
                {BadName: self.name},
            )


class ResetForm(Form):
    def __init__(self, accounts: Accounts, name: str) -> None:
        super().__init__(
            gettext("Reset your password"),
            gettext("Type the recovery code that you were last given for this account."),
            gettext("Set new password"),
        )
        self._accounts = accounts
        self.name = AccountField(accounts.names(), name)
        self.code = Field(gettext("Recovery code"))
        self.code.edit.setPlaceholderText("XXXX-XXXX-XXXX-XXXX-XXXX")
        self.password = NewPassword(gettext("New password"), gettext("New password again"))
        self.arrange(self.name, self.code, self.password, footer=self.links(gettext("Back")))
        self.first_focus = self.code if name else self.name

    def submit(self) -> None:
        self.clear_errors()
        name, code = self.name.text(), self.code.text()
        if not code.strip():
            self.code.refuse(gettext("Type the recovery code."))
        elif password := self.password.accepted():
            self.run(
                gettext("Checking…"),
                lambda: self._accounts.reset_password(name, code, password),
                {BadName: self.name, NoSuchAccount: self.name, WrongRecoveryCode: self.code},
            )


class CodeForm(Form):
    """Holds the open account until its recovery code has been noted."""

    def __init__(
        self, account: Account, code: str, *, replaces_old: bool, logs_in: bool = False
    ) -> None:
        intro = gettext(
            "If you forget the password of “{name}”, this code is the only way back in. "
            "Write it down or save it now: it is shown only once."
        ).format(name=account.name)
        super().__init__(
            gettext("Your new recovery code") if replaces_old else gettext("Your recovery code"),
            " ".join([gettext("The old code no longer works."), intro]) if replaces_old else intro,
            gettext("I have saved it"),
        )
        self.account: Account | None = account
        self.code = label(code, "prompt")
        self.code.setAccessibleName(gettext("Recovery code {code}").format(code=code))
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.code.setStyleSheet(
            f'font-family: "{fixed}"; color: {theme.GOLD_BRIGHT}; padding: 20px 0;'
            f"background: {theme.BACKGROUND}; border: 1px dashed {theme.GOLD}; border-radius: 8px;"
        )
        self.copy_button = button(gettext("Copy the code"), self._copy)
        self.copy_button.setAccessibleDescription(self.code.accessibleName())
        self.stay = stay_logged_in_box()
        self.arrange(self.code, self.copy_button, 6, footer=self.stay if logs_in else 0)
        # Not the main button, so that a second Enter from the last form cannot skip the code.
        self.first_focus = self.copy_button

    def submit(self) -> None:
        account = self.account
        if account is None:
            return
        if not self.stay.isChecked() or attempt(self, lambda: account.stay_logged_in(True)):
            self.account = None
            self.succeeded.emit(account)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.code.text())
        self.copy_button.setText(gettext("Copied"))
        announce(self.copy_button, gettext("Copied"))
