"""An account that is open."""

import secrets
import shutil
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.accounts.passwords import Hasher, check_new_password
from blackjack_ui.records.errors import StorageError, storage_errors
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backup_schedule import BackupSchedule
from blackjack_ui.records.storage.backups import checked_copy

EXPORT_SUFFIX = ".blackjack"
DELETED_SUFFIX = ".deleted"


class Account:
    """Made by `Accounts`. Nobody else can open the account until `close`."""

    def __init__(
        self,
        name: str,
        folder: AccountFolder,
        lock: ExitStack,
        hasher: Hasher,
        clock: Callable[[], float],
    ) -> None:
        # Imported here, since the login window opens before SQLAlchemy is loaded.
        from blackjack_ui.records.accounts.credentials import Credentials
        from blackjack_ui.records.storage.database import Database

        self.name = name
        self.folder = folder
        self.backups = BackupSchedule(folder.database)
        self.database = Database(folder.database, self.backups.note_change)
        self.credentials = Credentials(self.database, hasher, clock)
        self._lock = lock.pop_all()
        self._closing = threading.Lock()
        self._closed = False

    def change_password(self, old_password: str, new_password: str) -> None:
        check_new_password(new_password)
        self.credentials.check_password(old_password)
        self.credentials.set_password(new_password)
        self.backups.soon()  # A restored backup has the password of its day.

    def export(self, path: Path) -> None:
        """Write the whole account to one file, which opens with the same password."""
        with storage_errors(f"export to {path}"):
            if path.resolve().is_relative_to(self.folder.path.parent.resolve()):
                raise StorageError("Choose a place outside the game's own accounts folder.")
            if not path.parent.is_dir():
                raise StorageError(f"There is no folder {path.parent}.")
            with files.scratch_file(path.parent) as scratch:
                checked_copy(self.folder.database, scratch)
                files.put_in_place(scratch, path)

    def delete(self, password: str) -> None:
        """Remove the account and its backups for good, and close it."""
        self.credentials.check_password(password)
        with self._closing, self._lock, storage_errors("delete the account"):
            self._shut()
            # Renamed first, so that a crash cannot leave half an account.
            doomed = self.folder.path.with_name(f"{secrets.token_hex(16)}{DELETED_SUFFIX}")
            self.folder.path.rename(doomed)
            shutil.rmtree(doomed, ignore_errors=True)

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
