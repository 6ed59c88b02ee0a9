"""Where unexpected exceptions are written down."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from blackjack import __version__
from blackjack_ui.records.accounts.folders import data_folder
from blackjack_ui.records.storage.files import make_private_folder

_LARGEST_LOG = 1_000_000


def report_crash(error: BaseException, data_dir: Path | None = None) -> str:
    """Log an exception, and return what to tell the player about it."""
    cause = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    try:
        where = f"The details are in {_append(error, data_folder(data_dir))}."
    except OSError as failure:
        where = f"The details could not be logged: {failure.strerror}."
    return f"Something went wrong ({cause}). {where}"


def _append(error: BaseException, folder: Path) -> Path:
    make_private_folder(folder)
    path = folder / "errors.log"
    if path.exists() and path.stat().st_size > _LARGEST_LOG:
        path.replace(folder / "errors.old.log")
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        print(f"\n{when} Blackjack {__version__} on {platform.platform()}", file=log)
        traceback.print_exception(error, file=log)
    return path
