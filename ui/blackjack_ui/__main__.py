"""The `blackjack` program: the desktop game, or one of the commands."""

import sys
from pathlib import Path


def open_desktop(data_dir: Path | None) -> int:
    from blackjack_ui.desktop.app import run

    return run(data_dir)


def main() -> None:
    if getattr(sys, "frozen", False):  # Here a worker process starts as this same program.
        import multiprocessing

        multiprocessing.freeze_support()
    if len(sys.argv) == 1:
        sys.exit(open_desktop(None))
    from blackjack_ui.console.app import run

    sys.exit(run(sys.argv[1:], open_desktop))


if __name__ == "__main__":
    main()
