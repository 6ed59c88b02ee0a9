"""The lines of a file or a pipe, each of a limited length."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import IO, Any, TextIO

from blackjack.errors import BlackjackError
from blackjack.translation import gettext

LONGEST_LINE = 64 * 1024
_LONGEST_SKIPPED = 256 * LONGEST_LINE
"""A line that is longer still is taken to be endless."""

MARK_BAD_BYTES = "blackjack.mark"
"""An error handler for decoding. It leaves half a character, which valid text never holds."""
BAD_BYTES = "\udfff"
codecs.register_error(MARK_BAD_BYTES, lambda error: (BAD_BYTES, getattr(error, "end", 0)))


class BadLine(BlackjackError):
    """A line that is too long, or is not valid text."""


def read_line(reader: TextIO) -> str:
    """The next line with its line end, or nothing at the end of the text."""
    line = reader.readline(LONGEST_LINE + 1)
    if len(line.removesuffix("\n").encode(errors="surrogatepass")) > LONGEST_LINE:
        raise _too_long(reader, line)
    if BAD_BYTES in line:
        raise BadLine(gettext("The line is not valid text. Save the file as UTF-8."))
    return line


def numbered_lines(stream: IO[bytes]) -> Iterator[tuple[int, str | BadLine]]:
    """Each line that is not blank, trimmed, or what is wrong with it."""
    buffered: Any = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
    reader = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), MARK_BAD_BYTES)
    try:
        number = 0
        while True:
            number += 1
            try:
                line = read_line(reader)
            except BadLine as error:
                yield number, error
                if isinstance(error, _EndlessLine):
                    return
                continue
            if not line:
                return
            # Files joined end to end keep their byte-order marks; DOS tools end with Ctrl+Z.
            if text := line.strip().strip("\ufeff\x1a").strip():
                yield number, text
    finally:
        if not reader.closed:  # The stream is the caller's to close.
            reader.detach()
            if buffered is not stream:
                buffered.detach()


class _EndlessLine(BadLine):
    pass


def _too_long(reader: TextIO, part: str) -> BadLine:
    """Pass over the rest of the line, without holding it."""
    for _ in range(_LONGEST_SKIPPED // LONGEST_LINE):
        if not part or part.endswith("\n"):
            return BadLine(gettext("The line is longer than 64 KiB."))
        part = reader.readline(LONGEST_LINE)
    return _EndlessLine(
        gettext("The line is longer than 64 KiB and seems not to end, so no more was read.")
    )
