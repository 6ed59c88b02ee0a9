"""Standard input and output, whether they are a terminal, a pipe or a file."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import TextIO

from blackjack.text_lines import MARK_BAD_BYTES, BadLine, read_line

if sys.platform == "win32":
    from colorama import just_fix_windows_console

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN_FORMS = str.maketrans(
    {
        **dict(zip("♠♥♦♣", "SHDC", strict=True)),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("−–—·", "-"),
        "…": "...",
        "×": "x",
        "±": "+/-",
    }
)


class UnreadableInput(Exception):
    """It ends the command: what follows a lost line would answer the wrong questions."""


def prepare_streams() -> None:
    """Pipes and files get UTF-8, and no character can crash a print.

    A stream that was closed at the start is just empty.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if sys.platform == "win32":
        just_fix_windows_console()  # The classic console obeys escape codes only when asked.


def to_ascii(text: str) -> str:
    """Suits and typographic marks in ASCII. People's names stay as they are."""
    return text.translate(_PLAIN_FORMS)


def fit_for_terminal(text: str) -> str:
    """Text from a user or a file, with nothing left in it that a terminal would obey."""
    return _CONTROLS.sub("?", to_ascii(text))


def is_closed_pipe(error: BaseException) -> bool:
    # Windows reports a write to a closed pipe as an invalid argument.
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or on_windows


def silence_output() -> None:
    """Python flushes standard output once more on leaving, and would report that too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def ask(prompt: str) -> str:
    """One line of input, trimmed; `EOFError` when there is no more."""
    try:
        if sys.stdin.isatty():
            return input(prompt).strip()
        print(prompt, end="", flush=True)
        answer = read_piped_line().strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    print(fit_for_terminal(answer.expandtabs(1)))  # As a terminal would have echoed it.
    return answer


def ask_yes_or_no(question: str, *, default: bool = False) -> bool:
    while True:
        answer = ask(f"{question} [{'Y/n' if default else 'y/N'}] ").lower()
        if answer in ("", "y", "yes", "n", "no"):
            return answer.startswith("y") if answer else default
        print("Answer y or n.")


def read_piped_line() -> str:
    """The next line of standard input, as it is but for its line end."""
    number = next(_line_numbers(sys.stdin))
    try:
        line = read_line(sys.stdin)
    except BadLine as error:
        raise UnreadableInput(f"Line {number} of the input: {error}") from None
    if not line:
        raise EOFError
    return line.removesuffix("\n")


@cache
def _line_numbers(stdin: TextIO) -> Iterator[int]:
    """A pipe or file is UTF-8 unless its byte-order mark says otherwise, on every system."""
    if isinstance(stdin, io.TextIOWrapper) and isinstance(stdin.buffer, io.BufferedReader):
        encoding = json.detect_encoding(stdin.buffer.peek(4))
        stdin.reconfigure(encoding=encoding, errors=MARK_BAD_BYTES, newline=None)
    return count(1)
