"""When an open account is backed up: never on the way in, and never in the way of a move."""

import logging
import threading
import time
from contextlib import suppress
from pathlib import Path

from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.storage.backups import BackupCancelled, list_backups, make_backup
from blackjack_ui.records.storage.files import companion

SOON_SECONDS = 5.0
AFTER_CHANGE_SECONDS = 600.0
# A larger file would hold up logging out, so it waits for the next login.
LARGEST_AT_CLOSE_BYTES = 10_000_000

_log = logging.getLogger(__name__)


class BackupSchedule:
    """Starts a thread only when there is something new to back up."""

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
    if not backups or companion(live, "wal").exists():  # A log is left by a crash.
        return True
    backed_up = backups[0].path.stat().st_mtime
    return not live.stat().st_mtime <= backed_up <= time.time()
