"""What can go wrong with accounts and their files. Each message is fit to show as it is."""

import errno
import math
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from blackjack import NewerVersion
from blackjack.translation import gettext, ngettext, translatable

PARTIAL_SUFFIX = ".partial"
"""Of a scratch file, whose name would mean nothing in a message."""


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
        if (count := self.seconds_left) < 120:
            message = ngettext(
                "Too many wrong passwords. Try again in {count} second.",
                "Too many wrong passwords. Try again in {count} seconds.",
                count,
            )
        else:
            count = math.ceil(count / 60)
            message = ngettext(
                "Too many wrong passwords. Try again in {count} minute.",
                "Too many wrong passwords. Try again in {count} minutes.",
                count,
            )
        return message.format(count=count)


class AccountInUse(RecordsError):
    """The account is open in another window or terminal."""


class StorageError(RecordsError):
    """The disk or SQLite refused. Nothing was changed, and it may be tried again."""


class UnsoundFile(RecordsError):
    """A file is damaged, cut short, or not an account at all."""


class GarbledRound(RecordsError):
    """A stored round makes no sense, though the file around it is sound."""


def is_garbled(error: BaseException) -> bool:
    """Whether this, raised in making sense of a stored value, says that the value is damaged."""
    # The first six are Python's ways to refuse a value; a time out of range is an OSError.
    kinds = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError)
    return isinstance(error, (*kinds, OSError, UnsoundFile)) and not isinstance(error, NewerVersion)


def damaged_file() -> UnsoundFile:
    return UnsoundFile(gettext("The file is damaged."))


def newer_account() -> NewerVersion:
    return NewerVersion(
        gettext(
            "This account is from a newer version of Blackjack. "
            "Update the game to open it; the file has not been changed."
        )
    )


T = TypeVar("T")


def stored_choice(choices: Iterable[T], stored: object) -> T:
    """The one of `choices` that was stored. Any other word is from a newer version, unless it
    is one of them with a letter changed: that, like all that is not a word, is damage."""
    for choice in choices:
        if choice == stored:
            return choice
    if isinstance(stored, str) and re.fullmatch(r"[\w -]+", stored):
        alike = (word for word in map(str, choices) if len(word) == len(stored))
        if all(sum(map(str.__ne__, word, stored)) > 1 for word in alike):
            raise newer_account()
    raise damaged_file()


_FULL = translatable("the disk is full. Make some room and try again")
DAMAGED = translatable("the account's file is damaged. Log out and in again to recover it")
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: translatable("the disk failed or is full. Check it and try again"),
    sqlite3.SQLITE_READONLY: translatable("the file is read-only"),
    sqlite3.SQLITE_CANTOPEN: translatable("the file cannot be opened"),
    sqlite3.SQLITE_BUSY: translatable("another program is holding the file. Try again in a moment"),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


def result_code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def means_damage(error: BaseException) -> bool:
    return result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def storage_error(message: str, error: BaseException, **fields: object) -> StorageError:
    """`message` is a translated sentence with a `{cause}`, and any other `fields`."""
    if isinstance(error, OSError) and error.errno != errno.ENOSPC:
        named = error.filename2 or error.filename
        place = f" ({named})" if named and PARTIAL_SUFFIX not in str(named) else ""
        cause = (error.strerror.lower() if error.strerror else str(error)) + place
    else:
        known = _FULL if isinstance(error, OSError) else _CAUSES.get(result_code(error))
        cause = gettext(known) if known else str(error)
    return StorageError(message.format(cause=cause, **fields))


@contextmanager
def storage_errors(message: str, **fields: object) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise storage_error(message, error, **fields) from error
