"""The accounts in a data folder: listing, creating, opening and importing them.

Importing this module and listing accounts load nothing heavy, so the login window opens at once.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from blackjack_ui.records.accounts.account import Account
from blackjack_ui.records.accounts.folders import AccountFolder, data_folder
from blackjack_ui.records.accounts.locks import lock_account
from blackjack_ui.records.accounts.passwords import Hasher, check_new_password
from blackjack_ui.records.errors import NameTaken, NoSuchAccount, storage_errors
from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.storage.backups import Backup
from blackjack_ui.records.storage.integrity import examine

__all__ = ["Account", "Accounts"]


class Accounts:
    """Whatever opens a file can be slow. Every refusal is a `RecordsError`."""

    def __init__(
        self,
        data_dir: Path | None = None,
        *,
        hasher: Hasher | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.data_dir = data_folder(data_dir)
        self._hasher = hasher or Hasher()
        self._clock = clock

    def names(self) -> list[str]:
        """In alphabetical order."""
        return sorted(self._listed(), key=name_key)

    def last_used(self) -> str | None:
        listed = self._listed()
        return max(listed, key=lambda name: listed[name].label.stat().st_mtime_ns, default=None)

    def exists(self, name: str) -> bool:
        return self._folder(name).holds_account()

    def check_new_name(self, text: str) -> str:
        """The name as it would be stored, if a new account may have it."""
        name = clean_name(text)
        if self.exists(name):
            raise _taken(self._folder(name), name)
        return name

    def create(self, name: str, password: str) -> tuple[Account, str]:
        """The new account, open, and its recovery code, which can never be shown again."""
        from blackjack_ui.records.accounts.install import install_new

        name = self.check_new_name(name)
        folder = self._folder(name)
        check_new_password(password)
        with storage_errors("create the account"), lock_account(folder) as lock:
            self.check_new_name(name)  # Another process may have made it just now.
            code = install_new(folder, name, password, self._hasher)
            account = Account(name, folder, lock, self._hasher, self._clock)
        account.backups.start()
        return account, code

    def log_in(self, name: str, password: str) -> Account:
        with ExitStack() as on_failure:
            account = on_failure.enter_context(self._open(name))
            account.credentials.check_password(password)
            on_failure.pop_all()
        account.backups.start()
        return account

    def reset_password(self, name: str, code: str, new_password: str) -> tuple[Account, str]:
        """The account, open, and the recovery code that replaces the one just used."""
        check_new_password(new_password)
        with ExitStack() as on_failure:
            account = on_failure.enter_context(self._open(name))
            account.credentials.check_recovery_code(code)
            new_code = account.credentials.renew(new_password)
            on_failure.pop_all()
        account.backups.start()
        return account, new_code

    def restore_backup(self, name: str, backup: Backup) -> str:
        """Bring back what `DamagedAccount` offered, and return its name. Nothing is overwritten."""
        from blackjack_ui.records.accounts.install import install_copy

        folder = self._folder(name)
        with storage_errors("restore the backup"), lock_account(folder):
            summary = examine(backup.path, thorough=True)
            if name_key(summary.name) != name_key(name):
                raise NoSuchAccount(f"That backup is of another account, “{summary.name}”.")
            install_copy(folder, summary.name, backup.path)
        return summary.name

    def import_file(self, path: Path, name: str | None = None) -> str:
        """Add an exported account, under its own name or else `name`, and return that name."""
        from blackjack_ui.records.accounts.install import install_copy

        with storage_errors("import the account"):
            summary = examine(path, thorough=True)
            name = clean_name(summary.name if name is None else name)
            folder = self._folder(name)
            # An account whose file was set aside may be brought back from an export.
            if folder.database.exists():
                raise _taken(folder, name)
            with lock_account(folder):
                if folder.database.exists():
                    raise _taken(folder, name)
                install_copy(folder, name, path)
        return name

    def _open(self, name: str) -> Account:
        from blackjack_ui.records.accounts.install import make_ready

        name = clean_name(name)
        folder = self._folder(name)
        if not folder.holds_account():
            raise NoSuchAccount(f"There is no account named “{name}”.")
        with storage_errors("open the account"), lock_account(folder) as lock:
            return Account(make_ready(folder, name), folder, lock, self._hasher, self._clock)

    def _listed(self) -> dict[str, AccountFolder]:
        return {
            name: folder
            for folder in AccountFolder.all_in(self.data_dir)
            if folder.holds_account() and (name := folder.read_label())
        }

    def _folder(self, name: str) -> AccountFolder:
        return AccountFolder.named(self.data_dir, name)


def _taken(folder: AccountFolder, name: str) -> NameTaken:
    return NameTaken(f"There is already an account named “{folder.read_label() or name}”.")


def load_storage() -> None:
    """Load what opening an account needs."""
    import blackjack_ui.records.accounts.install  # noqa: F401
