"""History at scale: `python -m tests.benchmarks.scale [--rounds N ...] [--seats N]`.

Careless players play 250 rounds, which are graded, and copies of those fill an account in a
temporary folder: about 1 GB for a million rounds of six seats. Each account is then measured in
a new process, in the real window at 1280x720, once the modules that the game loads behind the
login screen are in. The file is in the system's cache, and automatic backups are off.

A time is given on the clock and, after it, in CPU of all threads; on a busy machine, trust the
second. A frame is one move of the scroll bar and the painting that follows.
"""

import argparse
import multiprocessing
import os
import random
import shutil
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from sqlalchemy import text

from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.theme import apply_theme
from blackjack_ui.desktop.history.screen import TABS
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.window import MainWindow
from blackjack_ui.play.accounts import load_storage
from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.computer import careless_move
from blackjack_ui.records.history.export import Export, Format
from blackjack_ui.records.history.selection import Selection
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.histories import multiply_rounds, play_rounds
from tests.support.sittings import SIX_NAMES, seated_sitting

PLAYED = 250
TARGET_ROUNDS = 100_000


def report(what, figure, target=""):
    print(f"  {what:<46}{figure:<34}{target}", flush=True)


@contextmanager
def timed(what, target=""):
    clock, cpu = time.perf_counter(), time.process_time()
    yield
    clock, cpu = time.perf_counter() - clock, time.process_time() - cpu
    report(what, f"{clock * 1000:7,.0f} ms {cpu * 1000:7,.0f} ms CPU", target)


def spread(seconds):
    worst = statistics.quantiles(seconds, n=100)[98]
    return f"{statistics.median(seconds) * 1000:7.1f} ms {worst * 1000:7.1f} ms at 99%"


def settle(app, widget):
    """Until all that was being read has been painted."""
    app.processEvents()
    while any(each.busy for each in widget.findChildren(Task)):
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    app.processEvents()


def measure_window(app, accounts, target):
    window = MainWindow(accounts)
    window.show()
    settle(app, window)
    load_storage()
    with timed("login to lobby, with a cheap hash", target):
        window.open_account(accounts.log_in("Family", PASSWORD))
        window.repaint()
    window.account.backups.stop()
    with timed("  then the review of a 5,000-round evening"):
        settle(app, window)
    with timed("opening history, plot and all", target):
        with timed("opening history, until its totals show"):
            window.home.tabs[Page.HISTORY].click()
            history = window.home.history
            while not history.page.tiles["rounds"].isVisible():
                app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            history.repaint()
        settle(app, window)
    for tab in (*TABS[2:], TABS[1]):
        with timed(f"the tab {tab.title}"):
            history.tabs.setCurrentIndex(TABS.index(tab))
            settle(app, window)
    page = history.page
    bar, chance = page.view.verticalScrollBar(), random.Random(1)
    for what, place in (
        ("a frame, turning the wheel", lambda: bar.value() + 3),
        ("a frame, dragging the bar anywhere", lambda: chance.randrange(bar.maximum())),
    ):
        frames = []
        for _ in range(200):
            start = time.thread_time()
            bar.setValue(place())
            app.processEvents()
            frames.append(time.thread_time() - start)
        report(f"{what} (CPU)", spread(frames), "16 ms")
    for title in ("Result", "Hi-Lo count", "Moves"):
        with timed(f"sorting by {title.lower()}"):
            page.order.activated.emit([each.title for each in page.model.columns].index(title))
            settle(app, window)
    with timed("filtering by mistakes"):
        page.with_mistake.setChecked(True)
        settle(app, window)
    history.tabs.setCurrentIndex(0)
    settle(app, window)
    with timed("the overview of the last 30 days"):
        history.filters.period.setCurrentText("Last 30 days")
        settle(app, window)
    measure_export(app, history, window.account.database, accounts.data_dir)
    window.close()


def measure_export(app, history, database, folder):
    strip, steps = history.export_strip, []
    strip.job.progressed.connect(lambda done, total: steps.append(done))
    with timed(f"exporting up to {TARGET_ROUNDS:,} rounds as CSV", "7 s"):
        strip.start(
            Export(database, Format.CSV, 1, Selection(numbers=range(TARGET_ROUNDS + 1))),
            folder / "rounds.csv",
        )
        while strip.job.busy:
            app.processEvents()
            time.sleep(0.02)
    report("  steps of progress shown", f"{len(steps):7,}")
    steps.clear()
    strip.start(Export(database, Format.ROUND_FILE), folder / "rounds.jsonl")
    while strip.job.busy and not steps:
        app.processEvents()
        time.sleep(0.02)
    with timed("cancelling an export of everything"):
        strip.job.shut_down()
    left = [*folder.glob("*.jsonl"), *folder.glob("*.partial")]
    report("  files left by it", f"{len(left):7}", "0")


def timed_moves(sittings, rounds):
    """Each sitting plays a round in turn, so that all meet the same load."""
    times = [[] for _ in sittings]
    for _ in range(rounds):
        for sitting, found in zip(sittings, times, strict=True):
            for seat in filter(sitting.bets.is_broke, range(len(sitting.roster.seated))):
                sitting.bets.buy_in(seat)
            sitting.table.deal()
            while sitting.table.to_act:
                move, start = careless_move(sitting.view.position), time.perf_counter()
                sitting.table.act(move)
                found.append(time.perf_counter() - start)
    return times


def measure_moves(accounts):
    with accounts.log_in("Family", PASSWORD) as full, accounts.create("New", PASSWORD)[0] as new:
        full.backups.stop()
        sitting = Sitting(full.database)
        empty = seated_sitting(new.database, SIX_NAMES[: len(sitting.roster.seated)])
        here, there = timed_moves([sitting, empty], 100)
        report("a move stored in this file", spread(here))
        report("a move stored in an empty file", spread(there))
        report(
            "  ratio of the means", f"{statistics.mean(here) / statistics.mean(there):7.2f}", "1"
        )
        with full.database.write() as session:  # The account is thrown away, so its totals may err.
            older = f"round_number > {sitting.history.rounds_settled - 3000}"
            session.execute(text(f"UPDATE results SET graded = 0 WHERE {older}"))
        stop, begun = threading.Event(), threading.Event()
        grading = threading.Thread(
            target=grade_backlog,
            args=(full.database,),
            kwargs={"progress": lambda done, total: done and begun.set(), "stop": stop},
        )
        grading.start()
        begun.wait(60)
        report("a move stored while rounds are graded", spread(timed_moves([sitting], 100)[0]))
        stop.set()
        grading.join()


def measure(folder, rounds):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(lambda *message: None)  # The offscreen platform's remarks.
    app = QApplication([])
    apply_theme(app)
    accounts = quick_accounts(folder)
    with timed("a plain Python loop, to gauge the machine"):
        sum(number * number for number in range(2_000_000))
    measure_window(app, accounts, "300 ms" if rounds <= TARGET_ROUNDS else "1 s")
    measure_moves(accounts)
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        report("memory at its peak", f"{megabytes:7.0f} MB", "300 MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, nargs="+", default=[TARGET_ROUNDS, 1_000_000])
    parser.add_argument("--seats", type=int, choices=range(1, 7), default=6)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        played, folder = Path(scratch, "played"), Path(scratch, "copied")
        with quick_accounts(played).create("Family", PASSWORD)[0] as account:
            play_rounds(seated_sitting(account.database, SIX_NAMES[: options.seats]), PLAYED)
            with timed(f"grading {PLAYED * options.seats:,} results, in a worker"):
                grade_backlog(account.database)
        for rounds in options.rounds:
            shutil.copytree(played, folder)
            with quick_accounts(folder).log_in("Family", PASSWORD) as account:
                account.backups.stop()
                multiply_rounds(account.database, max(1, rounds // PLAYED))
            size = account.database.path.stat().st_size / 1e6
            print(f"{rounds:,} rounds of {options.seats} seats, {size:,.0f} MB", flush=True)
            report("a graded round in the file", f"{size * 1e6 / rounds:7,.0f} bytes", "1,100")
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                process.submit(measure, folder, rounds).result()
            shutil.rmtree(folder)


if __name__ == "__main__":
    main()
