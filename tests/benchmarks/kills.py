"""Kill a game at random moments, and check that nothing is lost.

    python -m tests.benchmarks.kills [KILLS [SEED]]

A child process logs in, plays three seats with undo, makes backups and logs out, over and over,
until it gets SIGKILL. The account must then open, pass SQLite's integrity check, have every balance
equal to its ledger, and match a twin game that was never interrupted, row for row.

One kill in five falls instead in the first login to a released account of 2,000 rounds, which
backs it up, migrates it and shrinks it; half of those wait until it has begun to write. The next
login must leave the same rows and no free space.
"""

import sys
import tempfile
from pathlib import Path

from tests.support.mishaps import kill_repeatedly
from tests.support.old_accounts import kill_migrations


def main(kills=2000, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_repeatedly(Path(folder, "play"), kills - kills // 5, seed)
        stages = kill_migrations(Path(folder), kills // 5, seed)
    counts |= {f"in a migration, {stage}": count for stage, count in stages.items()}
    print(f"kills survived with nothing lost: {kills} (target 2,000)")
    for what, count in counts.items():
        print(f"  {what}: {count}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
