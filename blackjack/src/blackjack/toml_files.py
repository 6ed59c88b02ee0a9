"""Reading a small TOML file that a person wrote."""

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path

from blackjack.errors import BlackjackError
from blackjack.text_lines import BAD_BYTES, MARK_BAD_BYTES
from blackjack.translation import gettext

_LARGEST_FILE = 64 * 1024
_PLAIN_MARKS = str.maketrans("“”„‘’−–", '"""\'\'--')
TWO_READINGS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


class BadFile(BlackjackError):
    """A file that cannot be opened, or is not TOML."""


def names_a_file(source: str) -> bool:
    """As against a built-in name that is misspelt."""
    path = Path(source)
    return bool(path.suffix) or path.name != source or os.path.isfile(source)  # noqa: PTH113


def read_start(path: Path, refusal: str) -> bytes:
    """Enough of a file to tell whether it is too large. `refusal` has `path` and `cause`."""
    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123 (never raises)
            return file.read(_LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadFile(refusal.format(path=path, cause=cause)) from None


def lines_of(data: bytes, too_large: str, how_to_write: str) -> list[str]:
    if len(data) > _LARGEST_FILE:
        raise BadFile(too_large)
    text = _plain(data.decode(json.detect_encoding(data), MARK_BAD_BYTES))
    if not text.strip():
        raise BadFile(" ".join((gettext("The file is empty."), how_to_write)))
    return re.split(r"\r\n?|\n", text)


def parse_toml(lines: list[str], advice: Callable[[int], str]) -> dict[str, object]:
    """`advice` says how to write the line of that number, which is 0 if it is not known."""
    for number, line in enumerate(lines, 1):
        if BAD_BYTES in line.partition("#")[0]:  # In a comment they do no harm.
            message = gettext("Line {number} is not valid text. Save the file as UTF-8.")
            raise BadFile(message.format(number=number))
    try:
        return tomllib.loads("\n".join(lines) + "\n", parse_float=_number)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        number = int(place[1]) if place else 0
        if "Cannot overwrite a value" in str(error):
            _refuse_repeated_key(lines[:number])
        hint = advice(number)
        cause = gettext("This is not valid TOML: {cause}.").format(cause=error)
        raise BadFile(f"{cause} {hint}") from None
    except (ValueError, RecursionError):
        raise BadFile(gettext("A value is too long, or nested too deeply.")) from None


def _refuse_repeated_key(lines: list[str]) -> None:
    """If the last of these lines has the key of an earlier one."""
    keys = [line.partition("=")[0].strip() for line in lines]
    if earlier := [number for number, key in enumerate(keys[:-1], 1) if key == keys[-1]]:
        message = gettext("{key} is set twice. Keep line {first} or line {second}.")
        raise BadFile(message.format(key=keys[-1], first=earlier[-1], second=len(keys))) from None


def toml_string(text: str) -> str:
    """Printable text in quotes, such that `lines_of` leaves it as it is."""
    escaped = (c if _plain(c) == c and c not in '"\\' else f"\\U{ord(c):08X}" for c in text)
    return '"' + "".join(escaped) + '"'


def _plain(text: str) -> str:
    """Pasting from a web page or a word processor brings no-break spaces and curly quotes."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)


def _number(text: str) -> float | str:
    """`10.000` is ten to TOML and ten thousand to many people, so it is read as typed text is."""
    return text if TWO_READINGS.fullmatch(text) else float(text)
