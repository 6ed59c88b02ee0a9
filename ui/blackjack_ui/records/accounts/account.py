"""An account that is open."""

import secrets
import shutil
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Self

from blackjack.translation import gettext, ngettext
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.errors import BadPassword, storage_errors
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backups import (
    Backup,
    BackupSchedule,
    list_backups,
    noticing_damage,
)
from blackjack_ui.records.storage.integrity import examine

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
        lock_again: Callable[[], ExitStack],
    ) -> None:
        self.name = name
        self.folder = folder
        self.credentials = credentials
        self.database = credentials.database
        self.backups = backups
        self._lock, self._lock_again = lock, lock_again
        self._closing = threading.Lock()
        self._closed = False

    @property
    def last_backup(self) -> Backup | None:
        """Each passed the integrity check when it was made."""
        return next(iter(list_backups(self.folder.database)), None)

    def back_up(self) -> None:
        self.backups.now()

    def stay_logged_in(self, stay: bool) -> None:
        """Whether `Accounts.resume` opens this account, and no other, without its password."""
        own = self.folder.remembered_login
        with storage_errors(gettext("Could not change who stays logged in: {cause}.")):
            for folder in AccountFolder.all_in(self.folder.data_dir) if stay else [self.folder]:
                if folder.remembered_login.exists():
                    files.patiently(folder.remembered_login.unlink)
            if stay:
                own.touch(mode=0o600)
                own.write_bytes(self.credentials.login_token())

    def new_recovery_code(self, password: str | None) -> str:
        """The old one no longer works. With no `password`, it has only just been checked."""
        if password is not None:
            self.credentials.check_password(password)
        code = self.credentials.replace_recovery_code()
        self.backups.soon()
        return code

    def change_password(self, old_password: str, new_password: str) -> None:
        check_new_password(new_password)
        self.credentials.check_password(old_password)
        self.credentials.set_password(new_password)
        files.remove(self.folder.remembered_login)
        self.backups.soon()  # A restored backup has the password of its day.

    def export(self, path: Path) -> None:
        """Write the whole account to one file, which opens with the same password."""
        with (
            storage_errors(gettext("Could not export to {path}: {cause}."), path=path),
            files.export_scratch(path, self.folder.database) as scratch,
        ):
            self._checked_copy(scratch)
            files.put_in_place(scratch, path)

    def put_back(self) -> None:
        """Write the account to its place again, after its file was deleted or moved in play."""
        folder = self.folder
        with self._closing, storage_errors(gettext("Could not put the account back: {cause}.")):
            if not self.database.gone:
                return
            self._lock.close()
            self._lock = self._lock_again()
            files.make_private_folder(folder.path)
            with files.scratch_file(folder.path) as scratch:
                self._checked_copy(scratch)
                folder.write_label(self.name)
                files.set_aside(folder.database, folder.set_aside)
                files.put_in_place(scratch, folder.database)
            self.database.close()
            self.database.open()
        self.database.health.backup_failure = None
        self.backups.note_change()
        self.backups.soon()

    def delete(self, password: str) -> None:
        """Remove the account and its backups for good, and close it. A failure leaves it open."""
        self.credentials.check_password(password)
        with self._closing, storage_errors(gettext("Could not delete the account: {cause}.")):
            self._shut()
            # Renamed first, so that a crash cannot leave half an account.
            deleted = self.folder.path.with_name(f"{secrets.token_hex(16)}{DELETED_SUFFIX}")
            try:
                files.patiently(lambda: self.folder.path.rename(deleted))
            except FileNotFoundError:
                pass  # Someone has deleted it already.
            except OSError:
                self.database.open()
                self._closed = False
                if self.database.writable:
                    self.backups.start()
                raise
            shutil.rmtree(deleted, ignore_errors=True)
            self._lock.close()

    def close(self) -> None:
        with self._closing, self._lock:
            if not self._closed:
                self._shut()
                self.backups.finish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _checked_copy(self, scratch: Path) -> None:
        with noticing_damage(self.database.health):
            self.database.copy_to(scratch)
            examine(scratch, thorough=True)

    def _shut(self) -> None:
        self._closed = True
        self.backups.stop()
        self.database.close()
