"""What can go wrong with accounts and their files. Each message is fit to show as it is."""

from __future__ import annotations

import errno
import math
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    from blackjack_ui.records.storage.backups import Backup


class RecordsError(Exception):
    """Something could not be read or stored, for the reason in the message."""


class BadName(RecordsError):
    """A name is empty, too long, or holds characters that a name may not."""


class NameTaken(BadName):
    """Another of its kind already has this name."""


class NoSuchAccount(RecordsError):
    """No account has this name."""


class BadPassword(RecordsError):
    """A new password is not acceptable."""


class WrongPassword(RecordsError):
    """The password is not the account's."""


class WrongRecoveryCode(RecordsError):
    """The recovery code is not the account's."""


class LockedOut(RecordsError):
    """After too many wrong passwords, none is tried for `seconds_left`."""

    def __init__(self, seconds_left: int) -> None:
        super().__init__(seconds_left)
        self.seconds_left = seconds_left

    def __str__(self) -> str:
        if self.seconds_left < 120:
            wait = f"{self.seconds_left} second{'' if self.seconds_left == 1 else 's'}"
        else:
            wait = f"{math.ceil(self.seconds_left / 60)} minutes"
        return f"Too many wrong passwords. Try again in {wait}."


class AccountInUse(RecordsError):
    """The account is open in another window or terminal."""


class StorageError(RecordsError):
    """The disk or SQLite refused. Nothing was changed, and it may be tried again."""


class UnsoundFile(RecordsError):
    """A file is damaged, cut short, or not an account at all."""


class NewerVersion(RecordsError):
    """A later version of the game wrote this file, so it is left alone."""


class DamagedAccount(RecordsError):
    """An account's file is unsound or gone. `backup` is the newest good one, if there is one."""

    def __init__(
        self, name: str, problem: str, set_aside: Path | None, backup: Backup | None
    ) -> None:
        super().__init__(name, problem, set_aside, backup)
        self.name = name
        self.problem = problem
        self.set_aside = set_aside
        self.backup = backup

    def __str__(self) -> str:
        kept = f" It has been set aside in {self.set_aside}." if self.set_aside else ""
        if self.backup is None:
            return f"{self.problem}{kept} There is no good backup."
        return f"{self.problem}{kept} The newest good backup is from {self.backup.when}."


_FULL = "the disk is full. Make some room and try again"
_DAMAGED = "the account's file is damaged. Log out and in again to be offered a backup"
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk failed or is full. Check it and try again",
    sqlite3.SQLITE_READONLY: "the file is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file cannot be opened",
    sqlite3.SQLITE_BUSY: "another program is holding the file. Try again in a moment",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


def result_code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def means_damage(error: BaseException) -> bool:
    return result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def storage_error(doing: str, error: BaseException) -> StorageError:
    """Reads "Could not <doing>: <cause>."."""
    if not isinstance(error, OSError):
        cause = _CAUSES.get(result_code(error), str(error))
    elif error.errno == errno.ENOSPC:
        cause = _FULL
    else:
        place = f" ({error.filename})" if error.filename else ""
        cause = (error.strerror or str(error)).lower() + place
    return StorageError(f"Could not {doing}: {cause}.")


@contextmanager
def storage_errors(doing: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise storage_error(doing, error) from error
