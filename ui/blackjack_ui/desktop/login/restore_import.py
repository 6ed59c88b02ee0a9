"""Bringing an account in from a file: a backup of a damaged one, or an export."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    Field,
    button,
    label,
    plain_tip,
)
from blackjack_ui.desktop.login.form import Form
from blackjack_ui.play.accounts import Accounts
from blackjack_ui.play.errors import BadName, DamagedAccount


class RestoreForm(Form):
    def __init__(self, accounts: Accounts, damage: DamagedAccount) -> None:
        kept = gettext("It has been set aside, and nothing was overwritten.")
        backup = damage.backup
        super().__init__(
            gettext("Restore a backup?") if backup else gettext("No backup to restore"),
            f"{damage.problem} {kept}" if damage.set_aside else damage.problem,
            gettext("Restore this backup") if backup else gettext("Back to login"),
        )
        self._accounts, self._damage = accounts, damage
        self.offer = label(
            gettext(
                "The newest good backup is from {date}. It has the rounds, balances and "
                "password as they were then."
            ).format(date=backup.when)
            if backup
            else gettext(
                "If you exported this account, you can import that file. "
                "Other accounts are not affected."
            ),
            wrap=True,
        )
        self.folder_button = button(gettext("Show the damaged file"), self._show_folder, "link")
        self.arrange(self.offer, 6, footer=self.links(gettext("Not now"), self.folder_button))
        self.cancel_button.setVisible(backup is not None)
        self.folder_button.setVisible(damage.set_aside is not None)
        self.folder_button.setToolTip(plain_tip(str(damage.set_aside)))
        self.setFocusProxy(self.submit_button)

    def submit(self) -> None:
        name, backup = self._damage.name, self._damage.backup
        if backup is None:
            self.cancelled.emit()
            return
        self.run(
            gettext("Restoring…"),
            lambda: self._accounts.restore_backup(name, backup),
            {},
        )

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._damage.set_aside)))


class ImportForm(Form):
    def __init__(self, accounts: Accounts, path: Path) -> None:
        super().__init__(
            gettext("Import an account"),
            gettext("It keeps its password, players and rounds. No account here is replaced."),
            gettext("Import"),
        )
        self._accounts, self._path = accounts, path
        self.name = Field(gettext("Account name"))
        self.name.edit.setPlaceholderText(gettext("The name it already has"))
        self.arrange(
            ElidedLabel(path.name, "strong"), self.name, footer=self.links(gettext("Back"))
        )
        self.setFocusProxy(self.name)

    def submit(self) -> None:
        name = self.name.text().strip() or None
        self.run(
            gettext("Importing…"),
            lambda: self._accounts.import_file(self._path, name),
            {BadName: self.name},
        )
