"""The accounts in a data folder: listing, creating, opening and importing them."""

import hmac
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack.translation import gettext
from blackjack_ui.records.accounts.account import Account, check_new_password
from blackjack_ui.records.accounts.folders import AccountFolder, data_folder
from blackjack_ui.records.errors import (
    NameTaken,
    NoSuchAccount,
    StorageError,
    WrongPassword,
    storage_errors,
)
from blackjack_ui.records.names import clean_name, name_key
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backups import Backup, unpacked
from blackjack_ui.records.storage.integrity import examine

if TYPE_CHECKING:
    from blackjack_ui.records.accounts.credentials import Hasher
    from blackjack_ui.records.accounts.opening import LockedFolder


def load_storage() -> "type[LockedFolder]":
    """SQLAlchemy and the hashing are loaded here, so that the login window need not wait."""
    from blackjack_ui.records.accounts.opening import LockedFolder

    return LockedFolder


class Accounts:
    """Whatever opens a file can be slow. It refuses with `RecordsError` or `NewerVersion`."""

    def __init__(
        self,
        data_dir: Path | None = None,
        *,
        hasher: "Hasher | None" = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.data_dir = data_folder(data_dir)
        self._hasher = hasher
        self._clock = clock

    def names(self) -> list[str]:
        """In alphabetical order."""
        return sorted(self._listed(), key=name_key)

    def last_used(self) -> str | None:
        listed = self._listed()
        return max(listed, key=lambda name: listed[name].label.stat().st_mtime_ns, default=None)

    def exists(self, name: str) -> bool:
        return self._folder(name).holds_account()

    def check_known_name(self, text: str) -> str:
        name = clean_name(text)
        if self.exists(name):
            return name
        if (folder := self._folder(name).set_aside).is_dir():
            message = gettext(
                "The file of “{name}” was damaged beyond recovery, and is kept in {folder}. "
                "Import an export of it, or create the account anew."
            )
            raise NoSuchAccount(message.format(name=name, folder=folder))
        raise NoSuchAccount(gettext("There is no account named “{name}”.").format(name=name))

    def check_new_name(self, text: str) -> str:
        """The name as it would be stored, if a new account may have it."""
        name = clean_name(text)
        if self.exists(name):
            raise _taken(self._folder(name), name)
        return name

    def create(self, name: str, password: str) -> tuple[Account, str]:
        """The new account, open, and its recovery code, which can never be shown again."""
        name = self.check_new_name(name)
        check_new_password(password)
        with (
            storage_errors(gettext("Could not create the account: {cause}.")),
            self._lock(name) as locked,
        ):
            self.check_new_name(name)  # Another process may have made it just now.
            code = locked.install_new(name, password)
            account = locked.open(name)
        account.backups.start()
        return account, code

    def log_in(self, name: str, password: str, *, stay: bool | None = None) -> Account:
        """`stay` is whether to stay logged in on this computer; by default, as it was."""
        with self._open(name) as account:
            account.credentials.check_password(password)
            if stay is not None:
                with suppress(StorageError):  # The password will be asked for again.
                    account.stay_logged_in(stay)
        return account

    def remembered(self) -> str | None:
        """The account that stays logged in."""
        listed = self._listed()
        return next((name for name in listed if listed[name].remembered_login.exists()), None)

    def resume(self, name: str) -> Account:
        """Open the `remembered` account."""
        with self._open(name) as account:
            path, token = account.folder.remembered_login, b""
            with suppress(OSError):
                token = path.read_bytes()
            if not hmac.compare_digest(token, account.credentials.login_token()):
                files.remove(path)
                raise WrongPassword(gettext("Type your password."))
        return account

    def reset_password(self, name: str, code: str, new_password: str) -> tuple[Account, str]:
        """The account, open, and the recovery code that replaces the one just used."""
        check_new_password(new_password)
        with self._open(name) as account:
            account.credentials.check_recovery_code(code)
            return account, account.credentials.renew(new_password)

    def restore_backup(self, name: str, backup: Backup) -> str:
        """Bring back what `DamagedAccount` offered, and return its name. Nothing is overwritten."""
        with (
            storage_errors(gettext("Could not restore the backup: {cause}.")),
            self._lock(name) as locked,
            unpacked(backup.path, self._folder(name).path) as plain,
        ):
            found = examine(plain, thorough=True)
            if name_key(found.name) != name_key(name):
                message = gettext("That backup is of another account, “{name}”.")
                raise NoSuchAccount(message.format(name=found.name))
            locked.install_copy(found.name, plain)
        return found.name

    def use_recovered(self, name: str) -> str:
        """Take up the recovered file that `DamagedAccount` told of, and return its name."""
        recovered = self._folder(name).recovered
        with (
            storage_errors(gettext("Could not use the recovered file: {cause}.")),
            self._lock(name) as locked,
        ):
            found = examine(recovered, thorough=True)
            locked.install_copy(found.name, recovered)
        return found.name

    def import_file(self, path: Path, name: str | None = None) -> str:
        """Add an export or a backup, under its own name or else `name`, and return that name."""
        staging = AccountFolder(self.data_dir / "accounts" / "importing")
        with (
            storage_errors(gettext("Could not import the account: {cause}.")),
            load_storage()(staging, self._hasher, self._clock),
            _removed_if_empty(staging.path),
            unpacked(path, staging.path) as plain,
        ):
            found = examine(plain, thorough=True)
            name = clean_name(found.name if name is None else name)
            folder = self._folder(name)
            # An account whose file was set aside may be brought back from an export.
            if folder.database.exists():
                raise _taken(folder, name)
            with self._lock(name) as locked:
                if folder.database.exists():
                    raise _taken(folder, name)
                locked.install_copy(name, plain)
        return name

    @contextmanager
    def _open(self, name: str) -> Iterator[Account]:
        """The account stays open, and is backed up, only if the block refuses nothing."""
        name = self.check_known_name(name)
        locked = self._lock(name)
        account = locked.open_existing(name)
        with ExitStack() as on_failure:
            yield on_failure.enter_context(account)
            locked.let_in(account)
            on_failure.pop_all()

    def _lock(self, name: str) -> "LockedFolder":
        return load_storage()(self._folder(name), self._hasher, self._clock)

    def _listed(self) -> dict[str, AccountFolder]:
        return {
            name: folder
            for folder in AccountFolder.all_in(self.data_dir)
            if folder.holds_account() and (name := folder.read_label())
        }

    def _folder(self, name: str) -> AccountFolder:
        return AccountFolder.named(self.data_dir, name)


@contextmanager
def _removed_if_empty(folder: Path) -> Iterator[None]:
    try:
        yield
    finally:
        with suppress(OSError):
            folder.rmdir()


def _taken(folder: AccountFolder, name: str) -> NameTaken:
    message = gettext("There is already an account named “{name}”.")
    return NameTaken(message.format(name=folder.read_label() or name))
