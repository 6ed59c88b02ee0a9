"""Bringing an account in from a file: a backup of a damaged one, or an export."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    Field,
    button,
    column,
    label,
    plain_tip,
)
from blackjack_ui.desktop.login.form import Form
from blackjack_ui.play.accounts import Accounts
from blackjack_ui.play.errors import BadName, DamagedAccount


class RestoreForm(Form):
    """Succeeds with the account's name, and a sentence on what was done."""

    def __init__(self, accounts: Accounts, damage: DamagedAccount) -> None:
        kept = gettext("It has been set aside, and nothing was overwritten.")
        backup, recovery = damage.backup, damage.recovery
        if recovery:
            heading, action = gettext("Recover this account?"), gettext("Use what was recovered")
        elif backup:
            heading, action = gettext("Restore a backup?"), gettext("Restore this backup")
        else:
            heading, action = gettext("No backup to restore"), gettext("Back to login")
        intro = f"{damage.problem} {kept}" if damage.set_aside else damage.problem
        super().__init__(heading, intro, action)
        self._accounts, self._damage = accounts, damage
        self.offer = label(_offer(damage), wrap=True)
        self.backup_button = button(
            gettext("Go back to the backup of {date}").format(date=backup.when if backup else ""),
            self._restore,
        )
        self.folder_button = button(gettext("Show the damaged file"), self._show_folder, "link")
        links = self.links(gettext("Not now"), self.folder_button)
        self.arrange(self.offer, 6, footer=column(self.backup_button, links, spacing=10))
        self.backup_button.setVisible(bool(backup and recovery))
        self.cancel_button.setVisible(bool(backup or recovery))
        self.folder_button.setVisible(damage.set_aside is not None)
        self.folder_button.setToolTip(plain_tip(str(damage.set_aside)))

    def submit(self) -> None:
        if not self._damage.recovery:
            self._restore()
            return
        name, done = self._damage.name, gettext("The account is recovered. Log in to carry on.")
        self.run(gettext("Recovering…"), lambda: (self._accounts.use_recovered(name), done), {})

    def _restore(self) -> None:
        name, backup = self._damage.name, self._damage.backup
        if backup is None:
            self.cancelled.emit()
            return
        done = gettext("The backup is restored. Log in to carry on.")
        self.run(
            gettext("Restoring…"), lambda: (self._accounts.restore_backup(name, backup), done), {}
        )

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._damage.set_aside)))


def _offer(damage: DamagedAccount) -> str:
    if damage.recovery:
        return " ".join(damage.recovery.sentences())
    if damage.backup:
        return gettext(
            "The newest good backup is from {date}. It has the rounds, balances and "
            "password as they were then."
        ).format(date=damage.backup.when)
    return gettext(
        "If you exported this account, you can import that file. Other accounts are not affected."
    )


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
        self.first_focus = self.name

    def submit(self) -> None:
        name = self.name.text().strip() or None
        self.run(
            gettext("Importing…"),
            lambda: self._accounts.import_file(self._path, name),
            {BadName: self.name},
        )
