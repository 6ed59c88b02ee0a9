"""An account's backups: making one, finding the newest good one, thinning the old."""

import re
import shutil
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from blackjack_ui.records.errors import (
    RecordsError,
    StorageError,
    UnsoundFile,
    means_damage,
    storage_errors,
)
from blackjack_ui.records.storage import files
from blackjack_ui.records.storage.integrity import examine, mark_suspect

_NAME = re.compile(r"([0-9]+)-([0-9]{8}T[0-9]{6}Z)\.sqlite3")
# A backup must never take the room that the next move needs.
_SPARE_BYTES = 20_000_000


@dataclass(frozen=True, order=True)
class Backup:
    number: int  # Orders them, since the clock can be wrong.
    made: datetime
    path: Path

    @property
    def when(self) -> str:
        local = self.made.astimezone()
        return f"{local.day} {local:%B %Y} at {local:%H:%M}"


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
        for path in backups_folder(live).glob("*.sqlite3")
        if (match := _NAME.fullmatch(path.name))
    ]
    return sorted(found, reverse=True)


def newest_good_backup(live: Path) -> Backup | None:
    for backup in list_backups(live):
        try:
            examine(backup.path, thorough=True)
        except (RecordsError, OSError, sqlite3.Error):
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
    with storage_errors("back up the account"):
        if shutil.disk_usage(live.parent).free < live.stat().st_size + _SPARE_BYTES:
            raise StorageError("Could not back up the account: the disk is nearly full.")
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
                "The account's file is damaged. Log out and in again to be offered a backup."
            ) from error
        raise
