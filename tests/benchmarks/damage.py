"""What comes of damage to an account's file: each page zeroed, cuts, and single bytes flipped?

    python -m tests.benchmarks.damage [ROUNDS [FLIPS]]

It fails if a recovery loses a round, a balance or a preference without saying so.
"""

import sys
import tempfile
from pathlib import Path

from tests.support.damage import PlayedAccount, flipped_bytes, truncations, zeroed_pages


def main(rounds=80, flips=300):
    for backup in (True, False):
        with tempfile.TemporaryDirectory() as folder:
            played = PlayedAccount(Path(folder), rounds, backup=backup)
            print("With an older backup" if backup else "With no backup")
            for kind, damages in (
                ("zeroed pages", zeroed_pages(played.data)),
                ("cuts", truncations(played.data)),
                ("flipped bytes", flipped_bytes(played.data, flips, seed=backup)),
            ):
                print(f"  {kind}: {dict(played.survive(damages))}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
