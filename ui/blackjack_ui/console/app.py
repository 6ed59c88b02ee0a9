"""Running a command line: how each kind of failure ends."""

import errno
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from blackjack_ui.console.errors import BAD_INPUT, BadInput, complain
from blackjack_ui.console.parser import parse_and_run
from blackjack_ui.console.streams import is_closed_pipe, prepare_streams, silence_output
from blackjack_ui.play.error_log import ErrorLog
from blackjack_ui.play.errors import REFUSALS

FAILED, INTERRUPTED, PIPE_CLOSED = 1, 130, 141  # The last two as a shell reports the signals.


def run(args: Sequence[str], open_desktop: Callable[[Path | None], int]) -> int:
    """Do what the arguments say, and return the exit status."""
    prepare_streams()
    try:
        try:
            return parse_and_run(args, open_desktop)
        finally:
            sys.stdout.flush()
    except (BadInput, *REFUSALS) as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if is_closed_pipe(error):
            silence_output()
            return PIPE_CLOSED
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            silence_output()
            complain("The output could not be written: the disk is full.")
            return FAILED
        complain(ErrorLog().report_crash(error))
        return FAILED
