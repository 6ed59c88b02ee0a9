"""Running a command line: what is to run, and how each kind of failure ends."""

import errno
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from blackjack_ui.console.errors import BAD_INPUT, BadInput, complain
from blackjack_ui.console.scoring import score_hand
from blackjack_ui.console.streams import (
    UnreadableInput,
    is_closed_pipe,
    prepare_streams,
    silence_output,
)
from blackjack_ui.play.error_log import ErrorLog
from blackjack_ui.play.errors import REFUSALS

FAILED, INTERRUPTED, PIPE_CLOSED = 1, 130, 141  # The last two as a shell reports the signals.


def run(args: Sequence[str], open_desktop: Callable[[Path | None], int]) -> int:
    """Do what the arguments say, and return the exit status."""
    prepare_streams()
    try:
        try:
            return _run_command(args, open_desktop)
        finally:
            sys.stdout.flush()
    except (BadInput, UnreadableInput, *REFUSALS) as error:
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


def _run_command(args: Sequence[str], open_desktop: Callable[[Path | None], int]) -> int:
    # Typer would double the time that these two take to start, and they have no options to read.
    if not args:
        return open_desktop(None)
    if args[0] == "score" and not any(word.startswith("-") for word in args):
        score_hand(args[1:])
        return 0
    from blackjack_ui.console.parser import parse_and_run

    return parse_and_run(args, open_desktop)
