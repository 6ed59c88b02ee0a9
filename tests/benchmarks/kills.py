"""Kill a game at random moments, and check that nothing is lost.

    python -m tests.benchmarks.kills [KILLS [SEED]]

A child process logs in, plays three seats with undo, makes backups and logs out, over and over,
until it gets SIGKILL. The account must then open, pass SQLite's integrity check, have every balance
equal to its ledger, and match a twin game that was never interrupted, row for row.
"""

import sys
import tempfile
from pathlib import Path

from tests.support.mishaps import kill_repeatedly


def main(kills=500, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        counts = kill_repeatedly(Path(folder), kills, seed)
    print(f"kills survived with nothing lost: {kills} (target 500)")
    for what, count in counts.items():
        print(f"  {what}: {count}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
