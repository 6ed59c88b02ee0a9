"""How quick and how light the table is: `table [ROUNDS]`. Linux only, as it reads /proc.

The real window, at 1920×1080 with six seats, on a real account file; run it under `xvfb-run` for
a real screen. All that the game loads after login is loaded, NumPy and pyqtgraph too.

- Key press: from sending the key to the end of the felt's next painting, at the quick pace. The
  move is committed to disk in between.
- Idle: timer events and CPU time in ten seconds at a decision. Qt trims its own font and pixmap
  caches by timers, which are counted too.
- Memory: resident and private size over ROUNDS (5,000) rounds, by keys at the instant pace.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from blackjack import Phase, Rules
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS
from blackjack_ui.desktop.common.theme import apply_theme
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.sittings import SIX_NAMES, seated_sitting
from tests.support.user import User

PRESSES = 1500
IDLE_SECONDS = 10


class Counter(QObject):
    def __init__(self, watched, kind):
        super().__init__()
        self.kind, self.count = kind, 0
        watched.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        self.count += event.type() == self.kind
        return False


def next_key(user, chance):
    view = user.sitting.view
    if view.between_rounds or view.phase is Phase.INSURANCE:
        return "Space"
    legal = [move for move in view.legal_moves if move in MOVE_KEYS and move != "ace_low"]
    return MOVE_KEYS[chance.choice([*legal, "stand", "stand"])]


def time_presses(user, chance):
    felt = user.table.felt
    paints, times = Counter(felt.viewport(), QEvent.Type.Paint), []
    for _ in range(PRESSES):
        key, painted, started = next_key(user, chance), paints.count, time.perf_counter()
        user.press_at_once(key)
        while paints.count == painted:
            QApplication.processEvents()
        times.append((time.perf_counter() - started) * 1000)
        felt.skip()
        user.settle()
        user.let_events_run()
    felt.viewport().removeEventFilter(paints)
    median, worst = statistics.median(times), statistics.quantiles(times, n=100)[98]
    print(f"key press to stored and first frame: median {median:.1f} ms, p99 {worst:.1f} ms (30)")


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()


def watch_idling(app):
    wait(35)  # Until the caches have mostly settled.
    timers, started = Counter(app, QEvent.Type.Timer), time.process_time()
    until = time.monotonic() + IDLE_SECONDS
    while time.monotonic() < until:  # No timer of this script's, which would be counted too.
        time.sleep(1)
        app.processEvents()
    app.removeEventFilter(timers)
    cpu = (time.process_time() - started) * 1000
    print(f"idle for {IDLE_SECONDS} s: {timers.count} timer events (0), {cpu:.1f} ms of CPU")


def megabytes():
    """The resident size, and the part of it that is not shared libraries, fonts or the screen."""
    resident, shared = map(int, Path("/proc/self/statm").read_text().split()[1:3])
    page = os.sysconf("SC_PAGESIZE") / 1e6
    return f"{resident * page:.0f}/{(resident - shared) * page:.0f}"


def watch_memory(user, chance, rounds):
    user.pick("View", "Pace", "Instant")
    first, sizes = user.sitting.history.rounds_settled, []
    for part in range(6):
        while user.sitting.history.rounds_settled < first + part * rounds // 5:
            user.press_at_once(next_key(user, chance))
            user.end_guards()
            if user.sitting.view.between_rounds:
                user.let_events_run()
        sizes.append(megabytes())
    print(f"resident/private MB at each fifth of {rounds:,} rounds: {', '.join(sizes)} (300, flat)")


def main(rounds=5000):
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    apply_theme(app)
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:  # /tmp may be no real disk.
        accounts = quick_accounts(Path(folder))
        account, _ = accounts.create("Benchmark", PASSWORD)
        seated_sitting(account.database, SIX_NAMES, rules=Rules(starting_bank=10**6))
        user, chance = User(accounts, account, (1920, 1080)), random.Random(1)
        user.press("Ctrl+2")
        time_presses(user, chance)
        watch_idling(app)
        watch_memory(user, chance, rounds)
        user.leave()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
