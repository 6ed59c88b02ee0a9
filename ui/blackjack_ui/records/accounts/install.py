"""Getting a sound file of today's schema into an account's folder. The caller holds the lock."""

import shutil
from contextlib import closing
from pathlib import Path

from sqlalchemy import update

from blackjack_ui.records.accounts.account import DELETED_SUFFIX
from blackjack_ui.records.accounts.credentials import Credentials
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.accounts.passwords import Hasher
from blackjack_ui.records.errors import DamagedAccount, UnsoundFile
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.backups import make_backup, newest_good_backup
from blackjack_ui.records.storage.database import Database
from blackjack_ui.records.storage.integrity import examine, latest_revision
from blackjack_ui.records.storage.models import AccountRow
from blackjack_ui.records.storage.schema import check_contents, create_schema, migrate


def install_new(folder: AccountFolder, name: str, password: str, hasher: Hasher) -> str:
    """Returns the recovery code."""
    files.make_private_folder(folder.path)
    with files.scratch_file(folder.path) as scratch:
        with Database(scratch) as database:
            with database.write() as session:
                create_schema(session.connection())
                session.add(AccountRow(name=name, password_hash="", recovery_hash=""))
            code = Credentials(database, hasher).renew(password)
        _install(folder, name, scratch)
    return code


def install_copy(folder: AccountFolder, name: str, source: Path) -> None:
    """Install an export or a backup that has been examined, leaving `source` as it is."""
    files.make_private_folder(folder.path)
    with files.scratch_file(folder.path) as scratch:
        with closing(files.connect_untouched(source)) as connection:
            files.copy_database(connection, scratch)
        if examine(scratch).revision != latest_revision():
            migrate(scratch)
        check_contents(scratch)
        with Database(scratch) as database, database.write() as session:
            session.execute(update(AccountRow).values(name=name))
        _install(folder, name, scratch)


def make_ready(folder: AccountFolder, typed_name: str) -> str:
    """Check the file that is there, bring it up to date, and return the account's name."""
    _clear_leftovers(folder)
    try:
        if not folder.database.exists():
            raise UnsoundFile("The file is missing, or was set aside earlier.")
        summary = examine(folder.database)
        if folder != AccountFolder.named(folder.data_dir, summary.name):
            raise UnsoundFile("The file belongs to another account.")
        if summary.revision != latest_revision():
            make_backup(folder.database)
            migrate(folder.database)
        check_contents(folder.database)
    except UnsoundFile as error:
        place = files.set_aside(folder.database, folder.set_aside)
        name = folder.read_label() or typed_name
        problem = f"“{name}” cannot be opened. {error}"
        raise DamagedAccount(name, problem, place, newest_good_backup(folder.database)) from error
    folder.write_label(summary.name)
    return summary.name


def _install(folder: AccountFolder, name: str, scratch: Path) -> None:
    # Closing moves the log into the file, but says nothing if the disk had no room for it.
    if files.companion(scratch, "wal").exists():
        raise OSError("the disk failed or is full")
    folder.write_label(name)
    files.set_aside(folder.database, folder.set_aside)
    files.put_in_place(scratch, folder.database)


def _clear_leftovers(folder: AccountFolder) -> None:
    """Remove what a crash left of a backup or a deletion."""
    for partial in folder.path.glob(f"*{files.PARTIAL_SUFFIX}*"):
        partial.unlink()
    for doomed in folder.path.parent.glob(f"*{DELETED_SUFFIX}"):
        shutil.rmtree(doomed, ignore_errors=True)
