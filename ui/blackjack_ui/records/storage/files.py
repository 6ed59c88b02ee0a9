"""An account's SQLite file as a whole: connecting to it, copying it, moving it."""

import os
import secrets
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import IO, TypeVar
from urllib.parse import quote

from blackjack.translation import gettext
from blackjack_ui.records.errors import PARTIAL_SUFFIX, StorageError

if sys.platform == "darwin":
    import fcntl

T = TypeVar("T")

APPLICATION_ID = int.from_bytes(b"BJ21")
# On macOS a plain fsync leaves the data in the drive's cache. Elsewhere `fullfsync` does nothing.
DURABLE = ("synchronous=FULL", "fullfsync=ON")
HELD_SECONDS = 2.0
_NOTE_SUFFIX = ".exporting"
_BUSY_SECONDS = 10
_PAGES_A_STEP = 256


def file_uri(path: Path, options: str = "mode=rw") -> str:
    """By default the file is never created, so a lost account cannot turn into an empty one."""
    posix = path.absolute().as_posix()
    rooted = posix if posix.startswith("/") else f"/{posix}"
    return f"file://{quote(os.fsencode(rooted))}?{options}"


def connect(uri: str, *pragmas: str) -> sqlite3.Connection:
    """A connection for any thread, which starts no transaction by itself."""
    connection = sqlite3.connect(
        uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}").close()
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_to_write(path: Path, *pragmas: str) -> sqlite3.Connection:
    # On Windows, SQLite silently settles for reading a file that another program holds. Elsewhere
    # nothing is held, and closing a second handle would drop SQLite's locks.
    with open_patiently(path, "rb+") if sys.platform == "win32" else nullcontext():
        return connect(file_uri(path), *pragmas)


def connect_untouched(path: Path) -> sqlite3.Connection:
    """Read a file that nobody is writing, without changing it or leaving anything beside it."""
    return connect(untouched_uri(path))


def untouched_uri(path: Path) -> str:
    log = companion(path, "wal")
    return file_uri(path, "mode=ro" if log.exists() and log.stat().st_size else "immutable=1")


def companion(path: Path, kind: str) -> Path:
    return path.with_name(f"{path.name}-{kind}")


def with_companions(path: Path) -> list[Path]:
    """Those that exist of the file, SQLite's files beside it, and our mark of suspicion."""
    paths = [path, *(companion(path, kind) for kind in ("wal", "shm", "journal", "suspect"))]
    return [each for each in paths if each.exists()]


def make_private_folder(path: Path) -> None:
    """Create `path`, and any parents it lacks, for their owner alone."""
    if not path.parent.exists() and path.parent != path:
        make_private_folder(path.parent)
    # Windows keeps a profile private by itself. There, 0o700 would give a folder that was made
    # "as administrator" to the administrators, and lock its user out.
    path.mkdir(mode=0o777 if sys.platform == "win32" else 0o700, exist_ok=True)


def patiently(action: Callable[[], T]) -> T:
    """On Windows a file cannot be moved or removed, and perhaps not opened, while another program
    has it open, as a virus scanner has each new file for a moment."""
    deadline = time.monotonic() + HELD_SECONDS
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(0.05)
    return action()


def open_patiently(path: Path, mode: str = "rb") -> IO[bytes]:
    return patiently(lambda: path.open(mode))


def remove(path: Path) -> None:
    """A file that is of no more use, with its companions. What stays is cleared at a login."""
    for each in with_companions(path):
        with suppress(OSError):
            patiently(each.unlink)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file for its owner alone, removed afterwards unless it was put in place."""
    # Not `mkstemp`: on Windows it tries name after name in a folder that cannot be written.
    path = folder / f"{secrets.token_hex(8)}{PARTIAL_SUFFIX}"
    path.touch(mode=0o600, exist_ok=False)
    try:
        yield path
    finally:
        remove(path)


@contextmanager
def export_scratch(path: Path, live: Path | None) -> Iterator[Path]:
    """A scratch file for an export to `path`. Its place is noted beside `live`, the account's
    file, so that `clear_leftovers` finds it if the game is killed."""
    _check_export_path(path, live)
    with scratch_file(path.parent.absolute()) as scratch:
        note = live and live.with_name(scratch.stem + _NOTE_SUFFIX)
        if note:
            with suppress(OSError):  # The account's disk may be full or read-only.
                note.touch(mode=0o600)
                note.write_bytes(os.fsencode(scratch.parent))
        try:
            yield scratch
        finally:
            remove(scratch)
            if note and not scratch.exists():
                remove(note)


def leftovers(folder: Path) -> list[Path]:
    return [*folder.glob(f"*{PARTIAL_SUFFIX}*"), *folder.glob(f"*{_NOTE_SUFFIX}")]


def clear_leftovers(folder: Path) -> None:
    """Remove the scratch files of a locked account's folder, and those of its exports."""
    for path in leftovers(folder):
        if path.suffix == _NOTE_SUFFIX:
            place = Path(os.fsdecode(path.read_bytes()))
            if not os.path.isdir(place):  # noqa: PTH112 (never raises)
                continue  # It may be on a stick that is not plugged in.
            remove(place / (path.stem + PARTIAL_SUFFIX))
        remove(path)


def _check_export_path(path: Path, live: Path | None) -> None:
    if live and path.resolve().is_relative_to(live.resolve().parent.parent):
        raise StorageError(gettext("Choose a place outside the game's own accounts folder."))
    if not path.parent.is_dir():
        raise StorageError(gettext("There is no folder {folder}.").format(folder=path.parent))
    if path.exists() and not path.is_file():
        raise StorageError(gettext("{path} is not a file that can be replaced.").format(path=path))


def put_in_place(scratch: Path, target: Path) -> None:
    """After a crash or a power cut, `target` is either whole or as it was."""
    with open_patiently(scratch, "rb+") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            with suppress(OSError):  # Not every file system has it.
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    try:
        patiently(lambda: scratch.replace(target))
    except PermissionError as error:
        if not target.exists():
            raise
        message = gettext(
            "{path} is open in another program, or is read-only. Close it there and try again."
        )
        raise StorageError(message.format(path=target)) from error
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        except OSError:
            pass  # Some network and USB file systems cannot flush a folder.
        finally:
            os.close(folder)


def copy_database(
    source: sqlite3.Connection, scratch: Path, each_step: Callable[[], None] = lambda: None
) -> None:
    """Copy one moment of `source` into a single file, while others go on writing to it."""
    with (
        open_patiently(scratch, "rb+") as file,
        closing(connect_to_write(scratch, "journal_mode=OFF", "synchronous=OFF")) as target,
    ):

        def step(_status: int, remaining: int, _total: int) -> None:
            # One large flush at the end would make a move's own flush queue behind it.
            if remaining:
                os.fsync(file.fileno())
            each_step()

        # Without a read transaction, every move stored meanwhile would restart the copy.
        source.execute("BEGIN")
        try:
            source.execute("SELECT count(*) FROM sqlite_master").fetchone()
            source.backup(target, pages=_PAGES_A_STEP, progress=step)
        finally:
            source.rollback()
    with closing(connect_to_write(scratch, "journal_mode=DELETE")):
        pass


def set_aside(path: Path, folder: Path) -> Path | None:
    """Move a file and its companions to a new folder inside `folder`; None if there are none."""
    paths = with_companions(path)
    if not paths:
        return None
    place = folder / f"{datetime.now(UTC):%Y-%m-%d}-{secrets.token_hex(4)}"
    make_private_folder(place)
    for each in paths:
        patiently(partial(each.rename, place / each.name))
    return place
