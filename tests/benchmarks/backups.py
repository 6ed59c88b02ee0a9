"""Does a large account open quickly, and do moves go on while it is backed up?

    python -m tests.benchmarks.backups [MEGABYTES]

The file is padded to 100 MB, about the size of 100,000 rounds. Opening is timed with a cheap hash
and the modules loaded. Six seats then act every 20 ms, with and without a backup in another thread.
Times are by the wall clock, since waiting for the disk is the point. Last comes the size of a
backup of 300 graded six-seat rounds.
"""

import itertools
import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.storage.backups import list_backups, make_backup
from tests.support.accounts import PASSWORD, add_bulk, quick_accounts
from tests.support.mishaps import take_action
from tests.support.sittings import SIX_NAMES, play_round, seated_sitting

MOVES = 300
ROUNDS = 300


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def report_moves(title, sitting, numbers):
    times = []
    for number in itertools.islice(numbers, MOVES):
        times.append(milliseconds(take_action, sitting, number))
        time.sleep(0.02)
    median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{title}: median {median:.1f} ms, 99th percentile {worst:.1f} ms (target 30)")


def back_up_until(stop, folder):
    while not stop.is_set():
        make_backup(folder.database)


def report_size(accounts):
    """Of rounds that were really played, since the padding would shrink to nothing."""
    with accounts.create("Played", PASSWORD)[0] as account:
        account.backups.stop()
        sitting, rng = seated_sitting(account.database, SIX_NAMES), random.Random(1)
        for _ in range(ROUNDS):
            play_round(sitting, rng)
        sitting.history.grade()
        taken = milliseconds(make_backup, account.folder.database)
    whole, packed = account.folder.database.stat().st_size, account.last_backup.path.stat().st_size
    print(f"a backup of {whole:,} bytes: {packed:,} ({packed / whole:.0%}), in {taken:.0f} ms")


def main(megabytes=100):
    with tempfile.TemporaryDirectory() as folder:
        accounts = quick_accounts(Path(folder))
        with accounts.create("Large", PASSWORD)[0] as account:
            account.backups.stop()
            add_bulk(account, megabytes)
            seated_sitting(account.database, SIX_NAMES)

        def visit():
            with accounts.log_in("Large", PASSWORD) as opened:
                Sitting(opened.database)

        opening = statistics.median(milliseconds(visit) for _ in range(9))
        print(f"log in, load the table and log out: {opening:.0f} ms (target 300 with the lobby)")
        with accounts.log_in("Large", PASSWORD) as account:
            account.backups.stop()
            sitting, numbers, stop = Sitting(account.database), itertools.count(), threading.Event()
            report_moves("a move", sitting, numbers)
            copier = threading.Thread(target=back_up_until, args=(stop, account.folder))
            copier.start()
            report_moves("a move during backups", sitting, numbers)
            stop.set()
            copier.join()
            print(f"backups made meanwhile: {list_backups(account.folder.database)[0].number}")
        report_size(accounts)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
