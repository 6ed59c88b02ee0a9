"""Deciding whether a file is a sound account, without changing it."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from blackjack import NewerVersion
from blackjack.translation import gettext, translatable
from blackjack_ui.records.errors import (
    UnsoundFile,
    damaged_file,
    means_damage,
    newer_account,
    result_code,
)
from blackjack_ui.records.storage.files import (
    APPLICATION_ID,
    companion,
    connect_untouched,
    open_patiently,
)

MIGRATIONS = Path(__file__).with_name("migrations")
# Up to this size, reading every page takes too little time to notice.
SMALL_FILE_BYTES = 2_000_000

_HEADER_BYTES = 100
_CUT_SHORT = translatable("The file has been cut short.")


@dataclass(frozen=True)
class AccountFile:
    name: str
    revision: str


@cache
def revisions() -> list[str]:
    """Read from the scripts' names, since asking Alembic means importing it."""
    return [path.name[:4] for path in MIGRATIONS.glob("versions/[0-9][0-9][0-9][0-9]_*.py")]


def latest_revision() -> str:
    return max(revisions())


def mark_suspect(path: Path) -> None:
    """Have the next `examine` read every page, however large the file."""
    with suppress(OSError):
        companion(path, "suspect").touch(mode=0o600)


def examine(
    path: Path, *, thorough: bool = False, cancelled: Callable[[], bool] = lambda: False
) -> AccountFile:
    """Raise UnsoundFile or NewerVersion, unless this version of the game can open the file.

    The file must not be open in this process: closing it here would drop SQLite's POSIX locks.
    """
    size, size_in_header = path.stat().st_size, _size_in_header(path)
    # After a crash, the log may hold what the file lacks.
    if size < size_in_header and not companion(path, "wal").exists():
        raise UnsoundFile(gettext(_CUT_SHORT))
    suspect = companion(path, "suspect")
    with inspecting(path) as connection:
        found = _identify(connection)
        if thorough or size <= SMALL_FILE_BYTES or size < size_in_header or suspect.exists():
            connection.set_progress_handler(cancelled, 500_000)
            if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise damaged_file()
    with suppress(OSError):
        suspect.unlink()
    return found


@contextmanager
def inspecting(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that changes nothing. Failing to make sense of the file is UnsoundFile."""
    try:
        with closing(connect_untouched(path)) as connection:
            yield connection
    except NewerVersion as error:
        raise newer_account() from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:  # Garbled values.
        raise damaged_file() from error
    except sqlite3.Error as error:
        # A missing table or undecodable text is damage too. A full or failing disk is not.
        if means_damage(error) or result_code(error) in (0, sqlite3.SQLITE_ERROR):
            raise damaged_file() from error
        raise


def _size_in_header(path: Path) -> int:
    # Read by hand: SQLite takes an empty file for a new database, and discards its log.
    with open_patiently(path) as file:
        header = file.read(_HEADER_BYTES)
    magic = b"SQLite format 3\0"
    if not header:
        raise UnsoundFile(gettext("The file is empty."))
    if len(header) < _HEADER_BYTES and magic.startswith(header[: len(magic)]):
        raise UnsoundFile(gettext(_CUT_SHORT))
    if not header.startswith(magic) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise UnsoundFile(gettext("The file is not a Blackjack account."))
    if header[18] > 2:  # SQLite would open it, but refuse every write.
        raise damaged_file()
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return page_size * pages


def _identify(connection: sqlite3.Connection) -> AccountFile:
    revision = _only_text(connection, "SELECT version_num FROM alembic_version")
    if not re.fullmatch("[0-9]{4}", revision):
        raise damaged_file()
    if revision > latest_revision():
        raise newer_account()
    return AccountFile(_only_text(connection, "SELECT name FROM account"), revision)


def _only_text(connection: sqlite3.Connection, query: str) -> str:
    match connection.execute(query).fetchmany(2):
        case [(str(text),)]:
            return text
    raise damaged_file()
