"""The monkey of the tests, for 200,000 steps: `monkey [STEPS [FIRST_SEED]]`.

It presses random keys, buttons, menu items and spots of the window, during animation too, with a
new account and seed every 10,000 steps. With an odd seed it plays matches and challenges.
Any exception stops it. Every 50 steps it checks that the table shows what the library says, and
that every balance equals its ledger.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack_ui.desktop.common.theme import apply_theme
from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.monkey import Monkey

STEPS_A_SEED = 10_000


def main(steps=200_000, first_seed=100):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(QApplication([]))
    started = time.monotonic()
    for seed, done in enumerate(range(0, steps, STEPS_A_SEED), first_seed):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["HOME"] = os.environ["USERPROFILE"] = folder
            accounts = quick_accounts(Path(folder))
            monkey = Monkey(
                accounts, accounts.create("Monkey", PASSWORD)[0], seed, matches=seed % 2
            )
            monkey.run(min(STEPS_A_SEED, steps - done))
            print(
                f"seed {seed}: {monkey.user.sitting.history.rounds_settled} rounds, "
                f"{monkey.steps_in_animation} steps during animation, {monkey.checks} checks, "
                f"pages {', '.join(sorted(monkey.pages))}",
                flush=True,
            )
            monkey.user.leave()
    print(
        f"{steps:,} steps with no exception or disagreement in {time.monotonic() - started:.0f} s"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
