"""An account that is open."""

import secrets
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Self

from blackjack.translation import gettext, ngettext
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.errors import BadPassword, storage_errors
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backups import BackupSchedule, checked_copy

if TYPE_CHECKING:
    from blackjack_ui.records.accounts.credentials import Credentials

MIN_PASSWORD_LENGTH = 4
EXPORT_SUFFIX = ".blackjack"
DELETED_SUFFIX = ".deleted"


def check_new_password(password: str) -> None:
    if not password.strip() or len(password) < MIN_PASSWORD_LENGTH:
        message = ngettext(
            "A password needs at least {count} character.",
            "A password needs at least {count} characters.",
            MIN_PASSWORD_LENGTH,
        )
        raise BadPassword(message.format(count=MIN_PASSWORD_LENGTH))


class Account:
    """Made by `Accounts`. Nobody else can open the account until `close`."""

    def __init__(
        self,
        name: str,
        folder: AccountFolder,
        credentials: "Credentials",
        backups: BackupSchedule,
        lock: ExitStack,
    ) -> None:
        self.name = name
        self.folder = folder
        self.credentials = credentials
        self.database = credentials.database
        self.backups = backups
        self._lock = lock
        self._closing = threading.Lock()
        self._closed = False

    def change_password(self, old_password: str, new_password: str) -> None:
        check_new_password(new_password)
        self.credentials.check_password(old_password)
        self.credentials.set_password(new_password)
        self.backups.soon()  # A restored backup has the password of its day.

    def export(self, path: Path) -> None:
        """Write the whole account to one file, which opens with the same password."""
        with (
            storage_errors(gettext("Could not export to {path}: {cause}."), path=path),
            files.export_scratch(path, self.folder.database) as scratch,
        ):
            checked_copy(self.folder.database, scratch)
            files.put_in_place(scratch, path)

    def delete(self, password: str) -> None:
        """Remove the account and its backups for good, and close it."""
        self.credentials.check_password(password)
        with (
            self._closing,
            self._lock,
            storage_errors(gettext("Could not delete the account: {cause}.")),
        ):
            self._shut()
            # Renamed first, so that a crash cannot leave half an account.
            deleted = self.folder.path.with_name(f"{secrets.token_hex(16)}{DELETED_SUFFIX}")
            self.folder.path.rename(deleted)
            shutil.rmtree(deleted, ignore_errors=True)

    def close(self) -> None:
        with self._closing, self._lock:
            if not self._closed:
                self._shut()
                self.backups.finish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _shut(self) -> None:
        self._closed = True
        self.backups.stop()
        self.database.close()
