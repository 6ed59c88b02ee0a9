"""Running a command line: what is to run, and how each kind of failure ends."""

import errno
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from blackjack.errors import BlackjackError
from blackjack_ui.console.errors import BAD_INPUT, BadInput, complain
from blackjack_ui.console.streams import is_closed_pipe, prepare_streams, silence_output
from blackjack_ui.records.errors import RecordsError

FAILED, INTERRUPTED, PIPE_CLOSED = 1, 130, 141  # The last two as a shell reports the signals.


def run(args: Sequence[str], open_desktop: Callable[[Path | None], int]) -> int:
    """Do what the arguments say, and return the exit status."""
    try:
        data_dir, rest = _take_data_dir(args)
    except BadInput as error:
        complain(str(error))
        return BAD_INPUT
    if not rest:
        return open_desktop(data_dir)
    if data_dir:
        from blackjack_ui.play.accounts import DATA_DIR_VARIABLE

        os.environ[DATA_DIR_VARIABLE] = str(data_dir)
    prepare_streams()
    try:
        try:
            return _run_command(rest)
        finally:
            sys.stdout.flush()
    except (BadInput, BlackjackError, RecordsError) as error:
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
        from blackjack_ui.play.error_log import report_crash

        complain(report_crash(error))
        return FAILED


def _take_data_dir(args: Sequence[str]) -> tuple[Path | None, list[str]]:
    """`--data-dir` may stand anywhere, so it is taken out before the command is read."""
    data_dir, rest, words = None, [], iter(args)
    for word in words:
        option, equals, value = word.partition("=")
        if option == "--data-dir":
            folder = value if equals else next(words, "")
            if not folder or (folder.startswith("--") and not equals):
                raise BadInput("--data-dir needs a folder.")
            data_dir = Path(folder)
        else:
            rest += [word, *words] if word == "--" else [word]
    return data_dir, rest


def _run_command(args: list[str]) -> int:
    name, *words = args
    # Importing Typer takes longer than all the rest of `score`, which has no options to read.
    if name == "score" and not any(word.startswith("-") for word in words):
        from blackjack_ui.console.scoring import score_hand

        score_hand(words)
        return 0
    from blackjack_ui.console.parser import parse_and_run

    return parse_and_run(args)
