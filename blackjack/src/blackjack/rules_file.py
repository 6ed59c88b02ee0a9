"""Rules by name, or from a TOML file."""

import os
import tomllib
from pathlib import Path

from blackjack.errors import BadRules, quoted
from blackjack.rules import RULE_SETS, Rules
from blackjack.text_files import encoding_of

FORMAT_VERSION = 1
_LARGEST_FILE = 64 * 1024


def load_rules(source: str | os.PathLike[str]) -> Rules:
    """The built-in set of that name, or the rules in the TOML file at that path."""
    path = Path(source)
    if isinstance(source, str):
        built_in = source.strip().lower() in RULE_SETS
        if built_in or not (path.suffix or path.name != source or os.path.isfile(source)):  # noqa: PTH113
            return Rules.named(source)
    try:
        with path.open("rb") as file:
            return _parse(file.read(_LARGEST_FILE + 1))
    except OSError as error:
        raise BadRules(f"Cannot read the rules file {path}: {error.strerror}.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadRules(
            f"{path} is not valid TOML: {error}. "
            'Write a setting a line, like decks = 2 or blackjack_pays = "3:2".'
        ) from None
    except BadRules as error:
        raise BadRules(f"{path}: {error}", error.key) from None


def _parse(data: bytes) -> Rules:
    if len(data) > _LARGEST_FILE:
        raise BadRules("This is too large to be a rules file.")
    # Keys and values are ASCII, so bytes of another encoding can only be in a comment.
    text = data.decode(encoding_of(data), errors="replace")
    settings = tomllib.loads("\n".join(text.splitlines()))
    version = settings.pop("version", FORMAT_VERSION)
    if version != FORMAT_VERSION:
        raise BadRules(f"Version {quoted(version)} of the rules file needs a newer program.")
    return Rules.named(str(settings.pop("rules", "house"))).changed(settings)
