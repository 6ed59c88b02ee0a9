"""Getting a sound file of today's schema into an account's folder, and opening it."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout
from sqlalchemy import select, update
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from blackjack.translation import gettext
from blackjack_ui.records.accounts.account import DELETED_SUFFIX, Account
from blackjack_ui.records.accounts.credentials import Credentials, Hasher
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.errors import AccountInUse, UnsoundFile
from blackjack_ui.records.game.live_table import load_table
from blackjack_ui.records.game.matches import load_match_tables, load_matches
from blackjack_ui.records.game.players import all_players
from blackjack_ui.records.game.preferences import load_preferences
from blackjack_ui.records.game.rounds import rules_from
from blackjack_ui.records.game.saved_rules import saved_rules
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backups import (
    BackupSchedule,
    DamagedAccount,
    make_backup,
    newest_good_backup,
)
from blackjack_ui.records.storage.database import Database
from blackjack_ui.records.storage.integrity import examine, inspecting, latest_revision
from blackjack_ui.records.storage.models import AccountRow
from blackjack_ui.records.storage.models.rounds import PlayedRulesRow
from blackjack_ui.records.storage.schema import check_tables, create_schema, engine_on, migrate


class LockedFolder:
    """An account's folder, for this process alone until the block ends, or until the account
    that `open` returned is closed, by any thread. The system frees it if the process dies."""

    def __init__(
        self, folder: AccountFolder, hasher: Hasher | None, clock: Callable[[], float]
    ) -> None:
        self._folder, self._hasher, self._clock = folder, hasher or Hasher(), clock
        self._lock = ExitStack()

    def __enter__(self) -> Self:
        path = self._folder.lock
        files.make_private_folder(path.parent)
        try:
            self._lock.enter_context(FileLock(path, timeout=0, mode=0o600, thread_local=False))
        except Timeout:
            raise AccountInUse(
                gettext("This account is open in another window or terminal. Close it there first.")
            ) from None
        return self

    def __exit__(self, *_exception: object) -> None:
        self._lock.close()

    def open(self, name: str) -> Account:
        backups = BackupSchedule(self._folder.database)
        database = Database(self._folder.database, backups.note_change)
        credentials = Credentials(database, self._hasher, self._clock)
        return Account(name, self._folder, credentials, backups, self._lock.pop_all())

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
        """Install an export or a backup that has been examined, leaving `source` as it is."""
        files.make_private_folder(self._folder.path)
        with files.scratch_file(self._folder.path) as scratch:
            with closing(files.connect_untouched(source)) as connection:
                files.copy_database(connection, scratch)
            if examine(scratch).revision != latest_revision():
                migrate(scratch)
            _check_contents(scratch)
            with Database(scratch) as database, database.write() as session:
                session.execute(update(AccountRow).values(name=name))
            self._install(name, scratch)

    def make_ready(self, typed_name: str) -> str:
        """Check the file that is there, bring it up to date, and return the account's name."""
        folder, path = self._folder, self._folder.database
        self._clear_leftovers()
        try:
            if not path.exists():
                raise UnsoundFile(gettext("The file is missing, or was set aside earlier."))
            found = examine(path)
            if folder != AccountFolder.named(folder.data_dir, found.name):
                raise UnsoundFile(gettext("The file belongs to another account."))
            if found.revision != latest_revision():
                make_backup(path)
                migrate(path)
            _check_contents(path)
        except UnsoundFile as error:
            place = files.set_aside(path, folder.set_aside)
            name = folder.read_label() or typed_name
            problem = gettext("“{name}” cannot be opened.").format(name=name) + f" {error}"
            raise DamagedAccount(name, problem, place, newest_good_backup(path)) from error
        folder.write_label(found.name)
        return found.name

    def _install(self, name: str, scratch: Path) -> None:
        # Closing moves the log into the file, but says nothing if the disk had no room for it.
        if files.companion(scratch, "wal").exists():
            raise OSError(gettext("the disk failed or is full"))
        self._folder.write_label(name)
        files.set_aside(self._folder.database, self._folder.set_aside)
        files.put_in_place(scratch, self._folder.database)

    def _clear_leftovers(self) -> None:
        """Remove what a crash left of a backup or a deletion."""
        files.clear_leftovers(self._folder.path)
        for deleted in self._folder.path.parent.glob(f"*{DELETED_SUFFIX}"):
            shutil.rmtree(deleted, ignore_errors=True)


def _check_contents(path: Path) -> None:
    """Raise UnsoundFile or NewerVersion if the game could not start from this file.

    SQLite checks the structure of its pages, but not the bytes of a name or a value in them.
    """
    with inspecting(path) as driver:
        check_tables(driver)
        try:
            with Session(engine_on(driver)) as session:
                session.get_one(AccountRow, 1)
                for read in (all_players, load_preferences, saved_rules, load_table):
                    read(session)
                load_matches(session)
                load_match_tables(session)
                for settings in session.scalars(select(PlayedRulesRow.settings)):
                    rules_from(settings)
        except DBAPIError as error:
            raise error.orig or error from None
