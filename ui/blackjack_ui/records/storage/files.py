"""An account's SQLite file as a whole: connecting to it, copying it, moving it."""

import os
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from blackjack.translation import gettext
from blackjack_ui.records.errors import StorageError

APPLICATION_ID = int.from_bytes(b"BJ21")
PARTIAL_SUFFIX = ".partial"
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


def connect_untouched(path: Path) -> sqlite3.Connection:
    """Read a file that nobody is writing, without changing it or leaving anything beside it."""
    return connect(file_uri(path, "mode=ro" if companion(path, "wal").exists() else "immutable=1"))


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
    path.mkdir(mode=0o700, exist_ok=True)


@contextmanager
def scratch_file(folder: Path) -> Iterator[Path]:
    """An empty file for its owner alone, removed afterwards unless it was put in place."""
    descriptor, name = tempfile.mkstemp(dir=folder, suffix=PARTIAL_SUFFIX)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        for leftover in with_companions(Path(name)):
            leftover.unlink()


def check_export_path(path: Path, live: Path | None) -> None:
    """`live` is the file of the account that is exported, if it has one."""
    if live and path.resolve().is_relative_to(live.resolve().parent.parent):
        raise StorageError(gettext("Choose a place outside the game's own accounts folder."))
    if not path.parent.is_dir():
        raise StorageError(gettext("There is no folder {folder}.").format(folder=path.parent))
    if path.exists() and not path.is_file():
        raise StorageError(gettext("{path} is not a file that can be replaced.").format(path=path))


def put_in_place(scratch: Path, target: Path) -> None:
    """After a crash or a power cut, `target` is either whole or as it was."""
    with scratch.open("rb+") as file:
        os.fsync(file.fileno())
    scratch.replace(target)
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
    target = connect(file_uri(scratch), "journal_mode=OFF", "synchronous=OFF")
    with scratch.open("rb+") as file, closing(target):

        def step(_status: int, remaining: int, _total: int) -> None:
            # One large flush at the end would make a move's own flush queue behind it.
            if remaining:
                os.fsync(file.fileno())
            each_step()

        # Without a read transaction, every move stored meanwhile would restart the copy.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchone()
        source.backup(target, pages=_PAGES_A_STEP, progress=step)
        source.rollback()
    with closing(connect(file_uri(scratch), "journal_mode=DELETE")):
        pass


def set_aside(path: Path, folder: Path) -> Path | None:
    """Move a file and its companions to a new folder inside `folder`; None if there are none."""
    paths = with_companions(path)
    if not paths:
        return None
    make_private_folder(folder)
    place = Path(tempfile.mkdtemp(dir=folder, prefix=f"{datetime.now(UTC):%Y-%m-%d}-"))
    for each in paths:
        each.rename(place / each.name)
    return place
