"""An account's backups: making them on a schedule, thinning the old, finding a good one."""

import logging
import re
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from blackjack import NewerVersion
from blackjack.translation import gettext
from blackjack_ui.records.errors import (
    RecordsError,
    StorageError,
    UnsoundFile,
    means_damage,
    storage_errors,
)
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.integrity import examine, mark_suspect
from blackjack_ui.text.dates import format_moment

_NAME = re.compile(r"([0-9]+)-([0-9]{8}T[0-9]{6}Z)\.sqlite3")
# A backup must never take the room that the next move needs.
_SPARE_BYTES = 20_000_000
SOON_SECONDS = 5.0
AFTER_CHANGE_SECONDS = 600.0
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


@dataclass(eq=False)
class DamagedAccount(RecordsError):
    """An account's file is unsound or gone. `backup` is the newest good one, if there is one."""

    name: str
    problem: str
    set_aside: Path | None
    backup: Backup | None

    def __str__(self) -> str:
        """For the terminal. The window makes a form of the parts."""
        kept = f" It has been set aside in {self.set_aside}." if self.set_aside else ""
        if self.backup is None:
            return f"{self.problem}{kept} There is no good backup."
        return f"{self.problem}{kept} The newest good backup is from {self.backup.when}."


class BackupCancelled(Exception):
    """A backup was given up because the account is closing."""


def backups_folder(live: Path) -> Path:
    """Where the backups of the account's file at `live` are."""
    return live.with_name("backups")


def list_backups(live: Path) -> list[Backup]:
    """Newest first."""
    found = [
        Backup(int(match[1]), datetime.fromisoformat(match[2]), path)
        for path in backups_folder(live).glob("*.sqlite3")
        if (match := _NAME.fullmatch(path.name))
    ]
    return sorted(found, reverse=True)


def newest_good_backup(live: Path) -> Backup | None:
    for backup in list_backups(live):
        try:
            examine(backup.path, thorough=True)
        except (RecordsError, NewerVersion, OSError, sqlite3.Error):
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


def make_backup(live: Path, cancelled: Callable[[], bool] = lambda: False) -> None:
    with storage_errors(gettext("Could not back up the account: {cause}.")):
        if shutil.disk_usage(live.parent).free < live.stat().st_size + _SPARE_BYTES:
            raise StorageError(gettext("Could not back up the account: the disk is nearly full."))
        files.make_private_folder(backups_folder(live))
        number = max((backup.number for backup in list_backups(live)), default=0) + 1
        name = f"{number:06}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.sqlite3"
        with files.scratch_file(live.parent) as scratch:
            checked_copy(live, scratch, cancelled)
            files.put_in_place(scratch, backups_folder(live) / name)
        backups = list_backups(live)
        for backup in set(backups) - worth_keeping(backups):
            backup.path.unlink()


def checked_copy(live: Path, scratch: Path, cancelled: Callable[[], bool] = lambda: False) -> None:
    """Copy a file that may be in use, and check every page, so damage never passes for a backup."""

    def stop_if_cancelled() -> None:
        if cancelled():
            raise BackupCancelled

    try:
        with closing(files.connect(files.file_uri(live))) as source:
            files.copy_database(source, scratch, stop_if_cancelled)
        examine(scratch, thorough=True, cancelled=cancelled)
    except (UnsoundFile, sqlite3.Error) as error:
        stop_if_cancelled()
        if isinstance(error, UnsoundFile) or means_damage(error):
            mark_suspect(live)
            raise UnsoundFile(
                gettext(
                    "The account's file is damaged. Log out and in again to be offered a backup."
                )
            ) from error
        raise


class BackupSchedule:
    """When an open account is backed up: never on the way in, and never in the way of a move."""

    def __init__(self, live: Path) -> None:
        self._live = live
        self._behind = _changed_since_backup(live)
        self._started = False
        self._stopped = False
        self._timer: threading.Timer | None = None
        self._timer_lock = threading.Lock()
        self._copying = threading.Lock()

    def start(self) -> None:
        """Called once someone is let in, so that wrong passwords cannot push out old backups."""
        self._started = True
        if self._behind:
            self.soon()

    def note_change(self) -> None:
        self._behind = True
        if self._timer is None:
            self._schedule(AFTER_CHANGE_SECONDS)

    def soon(self) -> None:
        self._schedule(SOON_SECONDS)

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
                self._timer = None
                self._back_up(cancellable=True)

    def _back_up(self, *, cancellable: bool) -> None:
        self._behind = False
        try:
            make_backup(self._live, lambda: cancellable and self._stopped)
        except BackupCancelled:
            self._behind = True
        except RecordsError as error:
            self._behind = True
            _log.warning("No backup was made. %s", error)


def _changed_since_backup(live: Path) -> bool:
    backups = list_backups(live)
    if not backups or files.companion(live, "wal").exists():  # A log is left by a crash.
        return True
    backed_up = backups[0].path.stat().st_mtime
    return not live.stat().st_mtime <= backed_up <= time.time()
