"""Failures of the disk and of SQLite, put in words for the person playing."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from blackjack_ui.records.errors import StorageError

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
