"""Getting a sound file of today's schema into an account's folder, and opening it."""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from filelock import FileLock, Timeout
from sqlalchemy import func, select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from blackjack import NewerVersion
from blackjack.translation import gettext
from blackjack_ui.records.accounts.account import DELETED_SUFFIX, Account
from blackjack_ui.records.accounts.credentials import Credentials, Hasher
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.errors import (
    AccountInUse,
    StorageError,
    UnsoundFile,
    damaged_file,
    result_code,
    storage_error,
    storage_errors,
)
from blackjack_ui.records.recovery.offer import DamagedAccount, Recovery
from blackjack_ui.records.recovery.rebuild import STARTING_READS, recover
from blackjack_ui.records.recovery.table import clear_table, table_is_sound
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backups import (
    Backup,
    BackupSchedule,
    make_backup,
    newest_good_backup,
    unpacked,
)
from blackjack_ui.records.storage.database import Database
from blackjack_ui.records.storage.health import Health
from blackjack_ui.records.storage.integrity import (
    SMALL_FILE_BYTES,
    examine,
    inspecting,
    latest_revision,
)
from blackjack_ui.records.storage.models import AccountRow
from blackjack_ui.records.storage.models.game import LedgerRow, PlayerRow
from blackjack_ui.records.storage.schema import (
    check_tables,
    create_schema,
    engine_on,
    give_space_back,
    migrate,
)

_log = logging.getLogger(__name__)


class LockedFolder:
    """An account's folder, for this process alone until the block ends, or until the account
    that `open` returned is closed, by any thread. The system frees it if the process dies."""

    def __init__(
        self, folder: AccountFolder, hasher: Hasher | None, clock: Callable[[], float]
    ) -> None:
        self._folder, self._hasher, self._clock = folder, hasher or Hasher(), clock
        self._lock = ExitStack()
        self._table_sound = True

    def __enter__(self) -> Self:
        self._lock = _lock(self._folder)
        _clear_leftovers(self._folder)
        return self

    def __exit__(self, *_exception: object) -> None:
        self._lock.close()

    def open(self, name: str, health: Health | None = None) -> Account:
        folder = self._folder
        health = health or Health(folder.database)
        backups = BackupSchedule(folder.database, health)
        database = Database(health.path, backups.note_change, health)
        credentials = Credentials(database, self._hasher, self._clock)
        lock = self._lock.pop_all()
        return Account(name, folder, credentials, backups, lock, partial(_lock, folder))

    def open_existing(self, typed_name: str) -> Account:
        """Takes the lock itself. On a disk that cannot be written, it opens for reading only."""
        try:
            with storage_errors(gettext("Could not open the account: {cause}.")):
                return self.__enter__().open(self._make_ready(typed_name))
        except StorageError as refusal:
            try:
                return self._open_to_read(refusal)
            except UnsoundFile as error:
                raise StorageError(f"{refusal} {error}") from error
            except (StorageError, OSError, sqlite3.Error):
                raise refusal from refusal.__cause__
        finally:
            self._lock.close()

    def let_in(self, account: Account) -> None:
        """What waits for the right password, so that only its owner hears of it."""
        if not account.database.writable:
            return
        if not self._table_sound:
            with account.database.write() as session:
                returned = clear_table(session)
            account.database.health.returned_stakes = returned
        account.backups.start()

    def install_new(self, name: str, password: str) -> str:
        """Returns the recovery code."""
        files.make_private_folder(self._folder.path)
        with files.scratch_file(self._folder.path) as scratch:
            with Database(scratch) as database:
                with database.write() as session:
                    create_schema(session.connection())
                    session.add(AccountRow(name=name, password_hash="", recovery_hash=""))
                code = Credentials(database, self._hasher, self._clock).renew(password)
            self._install(name, scratch)
        return code

    def install_copy(self, name: str, source: Path) -> None:
        """Install a file that has been examined, leaving an export or a backup as it is."""
        files.make_private_folder(self._folder.path)
        with files.scratch_file(self._folder.path) as scratch:
            _copy_and_migrate(source, scratch)
            _check_contents(scratch)
            give_space_back(scratch)
            with Database(scratch) as database, database.write() as session:
                session.execute(update(AccountRow).values(name=name))
            self._install(name, scratch)
        if source == self._folder.recovered:
            files.remove(source)
        # One that was not chosen may still hold rounds that the backup lacks.
        files.set_aside(self._folder.recovered, self._folder.set_aside)
        files.remove(self._folder.recovery_report)

    def _make_ready(self, typed_name: str) -> str:
        """Check the file that is there, bring it up to date, and return the account's name."""
        folder, path = self._folder, self._folder.database
        try:
            if not path.exists():
                raise UnsoundFile(gettext("The file is missing, or was set aside earlier."))
            found = examine(path)
            if folder != AccountFolder.named(folder.data_dir, found.name):
                raise UnsoundFile(gettext("The file belongs to another account."))
            if found.revision != latest_revision():
                make_backup(path)
                migrate(path)
            self._table_sound = _check_contents(path)
            give_space_back(path)
        except UnsoundFile as error:
            raise self._offer(folder.read_label() or typed_name, error) from error
        folder.write_label(found.name)
        return found.name

    def _open_to_read(self, refusal: StorageError) -> Account:
        path, cause = self._folder.database, refusal.__cause__
        reason = (
            storage_error(gettext("Nothing can be saved: {cause}."), cause) if cause else refusal
        )
        found, health = examine(path), Health(path, unwritable=str(reason))
        if found.revision != latest_revision() or not _check_contents(path):
            # It must be changed before it can be read, so a copy on another disk stands in.
            health.path = Path(self._lock.enter_context(TemporaryDirectory()), "copy", path.name)
            health.path.parent.mkdir()
            health.path.touch()
            _copy_and_migrate(path, health.path)
            if not _check_contents(health.path):
                with Database(health.path) as database, database.write() as session:
                    clear_table(session)
        return self.open(found.name, health)

    def _offer(self, name: str, error: UnsoundFile) -> DamagedAccount:
        """Recover what can be, and only then set the file aside, so that a kill loses no offer."""
        folder, path = self._folder, self._folder.database
        problem = gettext("“{name}” cannot be opened.").format(name=name) + f" {error}"
        backup = newest_good_backup(path)
        try:
            if path.exists():
                self._recover(name, backup)
        except StorageError as refusal:  # The file stays, for another try.
            return DamagedAccount(name, f"{problem} {refusal}", None, backup, None)
        place = files.set_aside(path, folder.set_aside)
        recovery = Recovery.load(folder.recovery_report) if folder.recovered.exists() else None
        return DamagedAccount(name, problem, place, backup, recovery)

    def _recover(self, name: str, backup: Backup | None) -> None:
        folder = self._folder
        files.remove(folder.recovered)
        with (
            storage_errors(gettext("Could not recover it: {cause}.")),
            files.scratch_file(folder.path) as scratch,
            unpacked(backup.path, folder.path, copy=True) if backup else nullcontext() as old,
        ):
            try:
                recovery = recover(folder.database, old, name, scratch)
                _check_contents(scratch)
            except (UnsoundFile, NewerVersion):
                return
            except Exception as error:
                if _is_the_disk(error):
                    raise getattr(error, "orig", error) from None
                # Damage takes any shape, and must not stand between its owner and the backup.
                _log.exception("Nothing was recovered")
                return
            recovery.store(folder.recovery_report)
            files.put_in_place(scratch, folder.recovered)

    def _install(self, name: str, scratch: Path) -> None:
        # Closing moves the log into the file, but says nothing if the disk had no room for it,
        # or if another program held it. This either finishes that or says why not.
        if files.companion(scratch, "wal").exists():
            files.connect_to_write(scratch, *files.DURABLE, "journal_mode=DELETE").close()
        folder = self._folder
        folder.write_label(name)
        files.remove(folder.remembered_login)
        files.set_aside(folder.database, folder.set_aside)
        files.put_in_place(scratch, folder.database)


def _is_the_disk(error: BaseException) -> bool:
    cause = getattr(error, "orig", None) or error.__cause__ or error
    disk = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
    return isinstance(error, OSError) or result_code(error) in disk or result_code(cause) in disk


def _lock(folder: AccountFolder) -> ExitStack:
    held = ExitStack()
    files.make_private_folder(folder.lock.parent)
    try:
        held.enter_context(FileLock(folder.lock, timeout=0, mode=0o600, thread_local=False))
    except Timeout:
        raise AccountInUse(
            gettext("This account is open in another window or terminal. Close it there first.")
        ) from None
    return held


def _clear_leftovers(locked: AccountFolder) -> None:
    """Remove what a kill left of a backup, an export, an import, a sign-up or a deletion. A
    sign-up leaves no account to log in to, so this looks in every folder that is not in use."""
    for folder in AccountFolder.all_in(locked.data_dir):
        if folder.path.name.endswith(DELETED_SUFFIX):
            shutil.rmtree(folder.path, ignore_errors=True)
        elif files.leftovers(folder.path):
            with (
                suppress(AccountInUse, OSError),
                nullcontext() if folder == locked else _lock(folder),
            ):
                files.clear_leftovers(folder.path)
                if set(folder.path.iterdir()) <= {folder.label}:
                    shutil.rmtree(folder.path)


def _copy_and_migrate(source: Path, scratch: Path) -> None:
    with closing(files.connect_untouched(source)) as connection:
        files.copy_database(connection, scratch)
    if examine(scratch).revision != latest_revision():
        migrate(scratch)


def _check_contents(path: Path) -> bool:
    """Raise UnsoundFile or NewerVersion if the game could not start from this file. Returns
    whether the live table is sound, since one that is not can be cleared.

    SQLite checks the structure of its pages, but not the bytes of a name or a value in them.
    """
    with inspecting(path) as driver:
        check_tables(driver)
        try:
            with Session(engine_on(driver)) as session:
                session.get_one(AccountRow, 1)
                for read in STARTING_READS.values():
                    read(session)
                table_sound = table_is_sound(session)
                if not table_sound or path.stat().st_size <= SMALL_FILE_BYTES:
                    _check_balances(session)
        except DBAPIError as error:
            raise error.orig or error from None
    if not table_sound:
        examine(path, thorough=True)
    return table_sound


def _check_balances(session: Session) -> None:
    sums = select(LedgerRow.player_id, func.total(LedgerRow.cents)).group_by(LedgerRow.player_id)
    balances = select(PlayerRow.id, PlayerRow.balance_cents)
    if {*map(tuple, session.execute(sums))} != {*map(tuple, session.execute(balances))}:
        raise damaged_file()
