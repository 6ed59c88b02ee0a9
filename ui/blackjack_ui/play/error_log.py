"""errors.log in the data folder, which takes unexpected exceptions and warnings."""

import logging
import sys
from io import TextIOWrapper
from logging.handlers import RotatingFileHandler
from pathlib import Path

from blackjack import __version__
from blackjack.translation import gettext
from blackjack_ui.records.accounts.folders import data_folder
from blackjack_ui.records.storage.files import make_private_folder

_FORMAT = f"\n%(asctime)s Blackjack {__version__} on {sys.platform}: %(levelname)s %(message)s"


class ErrorLog(RotatingFileHandler):
    """Once made, it takes all that is logged. Until something is, nothing is made on disk."""

    def __init__(self, data_dir: Path | None = None) -> None:
        self._path = data_folder(data_dir) / "errors.log"
        super().__init__(self._path, "a", 1_000_000, 1, "utf-8", True, "backslashreplace")
        self._failure: BaseException | None = None
        logging.basicConfig(handlers=[self], format=_FORMAT, force=True)
        logging.captureWarnings(True)

    def report_crash(self, error: BaseException) -> str:
        """Log an exception, and return what to tell the player about it."""
        self._failure = None
        logging.getLogger(__name__).error("Unexpected exception", exc_info=error)
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:300]
        text = (
            gettext("Something went wrong ({cause}). The details could not be logged: {failure}.")
            if self._failure
            else gettext("Something went wrong ({cause}). The details are in {path}.")
        )
        return text.format(cause=cause, failure=self._failure, path=self._path)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        self._failure = sys.exception()

    def _open(self) -> TextIOWrapper:
        make_private_folder(self._path.parent)
        return super()._open()
