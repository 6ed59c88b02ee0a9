"""Rules by name, or from a TOML file."""

import json
import os
import tomllib
import unicodedata
from pathlib import Path

from blackjack.errors import BadRules, quoted
from blackjack.rules import RULE_SETS, Rules
from blackjack.settings import find_setting

FORMAT_VERSION = 2
_LARGEST_FILE = 64 * 1024
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_HOW_TO_WRITE = 'Write a setting a line, like decks = 2 or blackjack_pays = "3:2".'


def load_rules(source: str | os.PathLike[str]) -> Rules:
    """The built-in set of that name, or the rules in the TOML file at that path."""
    path = Path(source)
    if isinstance(source, str):
        built_in = source.strip().lower() in RULE_SETS
        if built_in or not (path.suffix or path.name != source or os.path.isfile(source)):  # noqa: PTH113
            return Rules.named(source)
    try:
        with open(os.path.expanduser(path), "rb") as file:  # noqa: PTH111, PTH123 (never raises)
            data = file.read(_LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadRules(f"Cannot read the rules file {path}: {cause}.") from None
    try:
        return _rules(_settings(data))
    except BadRules as error:
        raise BadRules(f"{path}: {error}", error.key) from None


def _settings(data: bytes) -> dict[str, object]:
    if len(data) > _LARGEST_FILE:
        raise BadRules("This is too large to be a rules file.")
    # Keys and values are ASCII, so bytes of another encoding can only be in a comment.
    text = data.decode(json.detect_encoding(data), errors="replace")
    # Pasting from a web page or a word processor brings no-break spaces and curly quotes.
    text = unicodedata.normalize("NFKC", text).translate(_STRAIGHT_QUOTES)
    if not text.strip():
        raise BadRules(f"The file is empty. {_HOW_TO_WRITE}")
    try:
        written = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except tomllib.TOMLDecodeError as error:
        raise BadRules(f"This is not valid TOML: {error}. {_HOW_TO_WRITE}") from None
    except (ValueError, RecursionError):
        raise BadRules("A value is too long, or nested too deeply.") from None
    settings: dict[str, object] = {}
    for key, value in written.items():
        if isinstance(value, dict):
            raise BadRules(f"Settings go at the top level, not in a table named {quoted(key)}.")
        name = key.lower() if key.lower() in ("rules", "version") else find_setting(key).key
        if name in settings:
            raise BadRules(f"{name} is set twice.", name)
        settings[name] = value
    return settings


def _rules(settings: dict[str, object]) -> Rules:
    version = settings.pop("version", FORMAT_VERSION)
    if str(version).removesuffix(".0") not in map(str, range(1, FORMAT_VERSION + 1)):
        raise BadRules(f"Version {quoted(version)} of the rules file needs a newer program.")
    return Rules.named(str(settings.pop("rules", "house"))).changed(settings)
