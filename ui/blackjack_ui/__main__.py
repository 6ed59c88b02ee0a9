"""The `blackjack` program: the desktop game, or one of the commands."""

import sys
from pathlib import Path

from blackjack_ui.console.app import run


def open_desktop(data_dir: Path | None) -> int:
    from blackjack_ui.desktop.app import run as run_desktop

    return run_desktop(data_dir)


def main() -> None:
    if getattr(sys, "frozen", False):  # Here a worker process starts as this same program.
        import multiprocessing

        multiprocessing.freeze_support()
    sys.exit(run(sys.argv[1:], open_desktop))


if __name__ == "__main__":
    main()
