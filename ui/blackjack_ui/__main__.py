"""The `blackjack` program: the desktop game, or one of the commands."""

import sys
from multiprocessing import freeze_support
from pathlib import Path

from blackjack_ui.console.app import run
from blackjack_ui.console.errors import BAD_INPUT, complain
from blackjack_ui.console.system_alert import has_no_terminal
from blackjack_ui.desktop.common.file_name_encoding import restart_unless_utf_8


def open_desktop(data_dir: Path | None) -> int:
    """The desktop game is the default command, and like the others is imported when it is run."""
    restart_unless_utf_8()
    try:
        from blackjack_ui.desktop.app import run as run_desktop
    except ImportError as error:
        return _refuse_to_open(f"Qt could not be loaded ({error}).")
    return run_desktop(data_dir, _refuse_to_open)


def _refuse_to_open(cause: str) -> int:
    if has_no_terminal():
        complain(f"{cause} Install the game again; your accounts will be kept.")
    else:
        complain(f"{cause} To play in this terminal, run: blackjack console")
    return BAD_INPUT


def main() -> None:
    freeze_support()  # In the executable, a worker process starts as this same program.
    sys.exit(run(sys.argv[1:], open_desktop))


if __name__ == "__main__":
    main()
