"""How quick and how light the table is: `table [ROUNDS [PRESSES]]`. Linux only, as it reads /proc.

The real window, at 1920×1080 with six seats, on a real account file; run it under `xvfb-run` for
a real screen. All that the game loads after login is loaded, NumPy and pyqtgraph too. Sound goes
to the null back end, and everyone bets the maximum, so that there is much to celebrate.

- Key press: from sending the key to the end of the felt's next painting, at the quick pace. The
  move is committed to disk in between. It is timed by the clock and in the thread's CPU time.
- Idle: timer events and CPU time in ten seconds, the sound process's too. Qt trims its own font
  and pixmap caches by timers, which are counted too.
- Memory: resident and private size over ROUNDS (5,000) rounds, by keys at the instant pace.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from blackjack import Phase, Rules
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS
from blackjack_ui.desktop.common.sound import speaker
from blackjack_ui.desktop.common.theme import apply_theme
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.sittings import SIX_NAMES, seated_sitting
from tests.support.user import User

IDLE_SECONDS = 10


class Counter(QObject):
    def __init__(self, watched, kind):
        super().__init__()
        self.kind, self.count = kind, 0
        watched.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        self.count += event.type() == self.kind
        return False


@contextmanager
def six_at_the_table():
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["BLACKJACK_AUDIO"] = "null"
    apply_theme(QApplication([]))
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:  # /tmp may be no real disk.
        accounts, rules = quick_accounts(Path(folder)), Rules(starting_bank=10**6)
        account, _ = accounts.create("Benchmark", PASSWORD)
        seated_sitting(account.database, SIX_NAMES, rules=rules, bet=rules.max_bet)
        user = User(accounts, account, (1920, 1080))
        user.press("Ctrl+2")
        yield user
        assert speaker._child, "The sound was not on."
        user.leave()


def spread(milliseconds):
    cuts, worst = statistics.quantiles(milliseconds, n=100, method="inclusive"), max(milliseconds)
    return f"median {cuts[49]:.1f} ms, worst {worst:.1f} ms, 99th percentile {cuts[98]:.1f} ms"


def next_key(user, rng):
    view = user.sitting.view
    if view.between_rounds or view.phase is Phase.INSURANCE:
        return "Space"
    legal = [move for move in view.legal_moves if move in MOVE_KEYS and move != "ace_low"]
    return MOVE_KEYS[rng.choice([*legal, "stand", "stand"])]


def time_presses(user, rng, presses):
    felt = user.table.felt
    paints, times = Counter(felt.viewport(), QEvent.Type.Paint), []
    for _ in range(presses):
        key, painted, started = next_key(user, rng), paints.count, clocks()
        user.press_at_once(key)
        while paints.count == painted:
            QApplication.processEvents()
        times.append([(now - then) * 1000 for now, then in zip(clocks(), started, strict=True)])
        felt.skip()
        user.settle()
        user.let_events_run()
    felt.viewport().removeEventFilter(paints)
    by_clock, in_cpu = zip(*times, strict=True)
    print(f"key press to stored and first frame: {spread(by_clock)} (target 30 ms)")
    print(f"  in CPU time: {spread(in_cpu)}")


def clocks():
    return time.perf_counter(), time.thread_time()


def sound_milliseconds():
    """The CPU time of this process's children."""
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    stats = [
        Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split() for child in children
    ]
    assert stats, "There is no sound process."
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) * 1000 / os.sysconf("SC_CLK_TCK")


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()


def watch_idling(app):
    wait(35)  # Until the caches have mostly settled.
    timers, started = Counter(app, QEvent.Type.Timer), time.process_time()
    sound = sound_milliseconds()
    until = time.monotonic() + IDLE_SECONDS
    while time.monotonic() < until:  # No timer of this script's, which would be counted too.
        time.sleep(1)
        app.processEvents()
    app.removeEventFilter(timers)
    cpu = (time.process_time() - started) * 1000
    print(f"idle for {IDLE_SECONDS} s: {timers.count} timer events (0), {cpu:.1f} ms of CPU")
    print(f"  the sound process: {sound_milliseconds() - sound:.0f} ms of CPU (0)")


def megabytes():
    """The resident size, and the part of it that is not shared libraries, fonts or the screen."""
    resident, shared = map(int, Path("/proc/self/statm").read_text().split()[1:3])
    page = os.sysconf("SC_PAGESIZE") / 1e6
    return f"{resident * page:.0f}/{(resident - shared) * page:.0f}"


def watch_memory(user, rng, rounds):
    user.pick("View", "Pace", "Instant")
    first, sizes = user.sitting.history.rounds_settled, []
    for part in range(6):
        while user.sitting.history.rounds_settled < first + part * rounds // 5:
            user.press_at_once(next_key(user, rng))
            user.end_guards()
            if user.sitting.view.between_rounds:
                user.let_events_run()
        sizes.append(megabytes())
    print(f"resident/private MB at each fifth of {rounds:,} rounds: {', '.join(sizes)} (300, flat)")


def main(rounds=5000, presses=1500):
    with six_at_the_table() as user:
        rng = random.Random(1)
        time_presses(user, rng, presses)
        watch_idling(QApplication.instance())
        watch_memory(user, rng, rounds)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
