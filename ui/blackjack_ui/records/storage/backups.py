"""An account's backups: making them on a schedule, thinning the old, finding a good one."""

import errno
import gzip
import logging
import os
import re
import shutil
import sqlite3
import threading
import time
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from blackjack import NewerVersion
from blackjack.translation import gettext
from blackjack_ui.records.errors import (
    RecordsError,
    StorageError,
    UnsoundFile,
    damaged_file,
    means_damage,
    storage_errors,
)
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.health import Health
from blackjack_ui.records.storage.integrity import examine
from blackjack_ui.text.dates import format_moment

_NAME = re.compile(r"([0-9]+)-([0-9]{8}T[0-9]{6}Z)\.sqlite3(\.gz)?")
_GZIP_START = b"\x1f\x8b"
_GZIP_LEVEL = 3
_PIECE_BYTES = 1 << 20
# A backup must never take the room that the next move needs.
_SPARE_BYTES = 20_000_000
SOON_SECONDS = 5.0
AFTER_CHANGE_SECONDS = 600.0
AFTER_FAILURE_SECONDS = 60.0
# A larger file would hold up logging out, so it waits for the next login.
LARGEST_AT_CLOSE_BYTES = 10_000_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True, order=True)
class Backup:
    number: int  # Orders them, since the clock can be wrong.
    made: datetime
    path: Path

    @property
    def when(self) -> str:
        return format_moment(self.made.astimezone())


# The newest backup of a period is kept, for so many of the latest periods that have one.
_KEPT: list[tuple[int, Callable[[Backup], Hashable]]] = [
    (3, lambda backup: backup.number),
    (4, lambda backup: backup.made.date()),
    (3, lambda backup: backup.made.isocalendar()[:2]),
    (4, lambda backup: (backup.made.year, backup.made.month)),
]


class BackupCancelled(Exception):
    """A backup was given up because the account is closing."""


def backups_folder(live: Path) -> Path:
    """Where the backups of the account's file at `live` are."""
    return live.with_name("backups")


def list_backups(live: Path) -> list[Backup]:
    """Newest first."""
    found = [
        Backup(int(match[1]), datetime.fromisoformat(match[2]), path)
        for path in backups_folder(live).glob("*.sqlite3*")
        if (match := _NAME.fullmatch(path.name))
    ]
    return sorted(found, reverse=True)


@contextmanager
def unpacked(path: Path, folder: Path, *, copy: bool = False) -> Iterator[Path]:
    """A backup or an export as a plain SQLite file: itself if it is one and no `copy` is asked
    for, and otherwise a scratch file in `folder`."""
    with files.open_patiently(path) as file:
        packed = file.read(len(_GZIP_START)) == _GZIP_START
    if not packed and not copy:
        yield path
        return
    files.make_private_folder(folder)
    with files.scratch_file(folder) as scratch:
        try:
            with (
                files.open_patiently(path) as file,
                gzip.open(file) if packed else file as source,
                files.open_patiently(scratch, "wb") as target,
            ):
                # Another kind of archive is refused by its start, however large it is.
                target.write(start := source.read(_PIECE_BYTES))
                if start.startswith(b"SQLite"):
                    shutil.copyfileobj(source, target, _PIECE_BYTES)
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise damaged_file() from error
        yield scratch


def newest_good_backup(live: Path) -> Backup | None:
    for backup in list_backups(live):
        try:
            with unpacked(backup.path, live.parent) as plain:
                examine(plain, thorough=True)
        except (RecordsError, NewerVersion, OSError, sqlite3.Error) as error:
            if getattr(error, "errno", None) in (errno.ENOSPC, errno.EROFS):
                raise  # That says nothing of the backup.
            continue
        return backup
    return None


def worth_keeping(newest_first: list[Backup]) -> set[Backup]:
    kept: set[Backup] = set()
    for count, period_of in _KEPT:
        newest_in: dict[Hashable, Backup] = {}
        for backup in newest_first:
            newest_in.setdefault(period_of(backup), backup)
        kept.update(list(newest_in.values())[:count])
    return kept


def make_backup(
    live: Path, cancelled: Callable[[], bool] = lambda: False, health: Health | None = None
) -> None:
    """Copy a file that may be in use, and check every page, so damage never passes for a backup."""

    def stop_if_cancelled() -> None:
        if cancelled():
            raise BackupCancelled

    with storage_errors(gettext("Could not back up the account: {cause}.")):
        # For a moment there are both the copy and its compressed form.
        if shutil.disk_usage(live.parent).free < 1.5 * live.stat().st_size + _SPARE_BYTES:
            raise StorageError(gettext("Could not back up the account: the disk is nearly full."))
        files.make_private_folder(backups_folder(live))
        number = max((backup.number for backup in list_backups(live)), default=0) + 1
        name = f"{number:06}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.sqlite3.gz"
        with files.scratch_file(live.parent) as plain, files.scratch_file(live.parent) as packed:
            try:
                with noticing_damage(health or Health(live)):
                    with closing(files.connect_to_write(live)) as source:
                        files.copy_database(source, plain, stop_if_cancelled)
                    examine(plain, thorough=True, cancelled=cancelled)
            except sqlite3.Error:
                stop_if_cancelled()
                raise
            _pack(plain, packed, stop_if_cancelled)
            files.put_in_place(packed, backups_folder(live) / name)
        backups = list_backups(live)
        for backup in set(backups) - worth_keeping(backups):
            files.remove(backup.path)


def _pack(plain: Path, packed: Path, each_step: Callable[[], None]) -> None:
    with (
        files.open_patiently(plain) as source,
        files.open_patiently(packed, "wb") as file,
        gzip.GzipFile("account.sqlite3", "wb", _GZIP_LEVEL, file) as target,
    ):
        while piece := source.read(_PIECE_BYTES):
            each_step()
            target.write(piece)
            os.fsync(file.fileno())  # In pieces, as for the copy.


@contextmanager
def noticing_damage(health: Health) -> Iterator[None]:
    """For copying an account's file and examining the copy."""
    try:
        yield
    except (UnsoundFile, sqlite3.Error) as error:
        if not (isinstance(error, UnsoundFile) or means_damage(error)):
            raise
        health.note_damage()
        message = gettext("The account's file is damaged. Log out and in again to recover it.")
        raise UnsoundFile(message) from error


class BackupSchedule:
    """When an open account is backed up: never on the way in, and never in the way of a move."""

    def __init__(self, live: Path, health: Health) -> None:
        self._live, self._health = live, health
        self._behind = _changed_since_backup(live)
        self._started = False
        self._stopped = False
        self._timer: threading.Timer | None = None
        self._timer_lock = threading.Lock()
        self._copying = threading.Lock()

    def start(self) -> None:
        """Called once someone is let in, so that wrong passwords cannot push out old backups."""
        self._started, self._stopped = True, False
        if self._behind:
            self.soon()

    def note_change(self) -> None:
        self._behind = True
        if self._timer is None:
            self._schedule(AFTER_CHANGE_SECONDS)

    def soon(self) -> None:
        self._schedule(SOON_SECONDS)

    def now(self) -> None:
        """Slow. How it went is noted in the health."""
        self._when_due()

    def stop(self) -> None:
        """Give up any backup under way, and wait until its files are closed."""
        with self._timer_lock:
            self._stopped = True
            if self._timer:
                self._timer.cancel()
        with self._copying:
            pass

    def finish(self) -> None:
        """Make the last backup, after `stop`, if it is quick."""
        with suppress(OSError):
            small = self._live.stat().st_size <= LARGEST_AT_CLOSE_BYTES
            if self._started and self._behind and small:
                self._back_up(cancellable=False)

    def _schedule(self, seconds: float) -> None:
        with self._timer_lock:
            if self._stopped or not self._started:
                return
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(seconds, self._when_due)
            self._timer.daemon = True
            self._timer.start()

    def _when_due(self) -> None:
        with self._copying:
            if not self._stopped:
                with self._timer_lock:
                    if self._timer:
                        self._timer.cancel()
                    self._timer = None
                self._back_up(cancellable=True)

    def _back_up(self, *, cancellable: bool) -> None:
        if self._health.damaged:
            return
        self._behind = False
        try:
            make_backup(self._live, lambda: cancellable and self._stopped, self._health)
            self._health.backup_failure = None
        except BackupCancelled:
            self._behind = True
        except RecordsError as error:
            self._behind = True
            if self._health.backup_failure != str(error):
                _log.warning("No backup was made. %s", error)
            self._health.backup_failure = str(error)
            self._schedule(AFTER_FAILURE_SECONDS)


def _changed_since_backup(live: Path) -> bool:
    backups = list_backups(live)
    if not backups or files.companion(live, "wal").exists():  # A log is left by a crash.
        return True
    backed_up = backups[0].path.stat().st_mtime
    return not live.stat().st_mtime <= backed_up <= time.time()
