"""Rules by name, or from a TOML file."""

import json
import os
import re
from difflib import get_close_matches
from pathlib import Path

from blackjack.errors import BadRules, quoted
from blackjack.rules import PRESETS, RULE_SETS, Rules, set_key
from blackjack.settings import SETTINGS, check_change, names_a_setting, plain_key, spelled_out
from blackjack.toml_files import (
    TWO_READINGS,
    BadFile,
    lines_of,
    names_a_file,
    parse_toml,
    read_start,
)

FORMAT_VERSION = 2
_OWN_KEYS = ("rules", "version")
_HOW_TO_WRITE = 'Write a setting a line, like decks = 2 or blackjack_pays = "3:2".'


def load_rules(source: str | os.PathLike[str]) -> Rules:
    """The built-in set or preset of that name, or the rules in the TOML file at that path."""
    return load_named_rules(source)[1]


def load_named_rules(source: str | os.PathLike[str]) -> tuple[str, Rules]:
    """As `load_rules`, after the name of the set that the rules were made from."""
    path = Path(source)
    if isinstance(source, str) and (
        source.strip().lower() in RULE_SETS or not names_a_file(source)
    ):
        return set_key(source), Rules.named(source)
    try:
        data = read_start(path, "Cannot read the rules file {path}: {cause}.")
    except BadFile as error:
        raise BadRules(str(error)) from None
    try:
        return _rules(_settings(data))
    except (BadFile, BadRules) as error:
        raise BadRules(f"{path}: {error}", getattr(error, "key", None)) from None


def _settings(data: bytes) -> dict[str, object]:
    lines = lines_of(data, "This is too large to be a rules file.", _HOW_TO_WRITE)
    settings: dict[str, object] = {}
    for key, value in parse_toml(lines, lambda number: _advice(lines, number)).items():
        if isinstance(value, dict):
            raise BadRules(f"Settings go at the top level, not in a table named {quoted(key)}.")
        try:
            name, value = (
                (key.lower(), value) if key.lower() in _OWN_KEYS else check_change(key, value)
            )
        except BadRules as error:
            written = (n for n, line in enumerate(lines, 1) if _key_and_value(line)[0] == key)
            raise BadRules(f"{error} {_advice(lines, next(written, 0))}", error.key) from None
        if name in settings:
            raise BadRules(f"{name} is set twice.", name)
        settings[name] = value
    return settings


def _key_and_value(line: str) -> tuple[str, str]:
    written = line.partition("#")[0].strip()
    key, *value = re.split(r"[=:]" if re.search("[=:]", written) else r"\s", written, maxsplit=1)
    return key.strip(" \t'\""), "".join(value).strip(" \t'\",;=")


def _advice(lines: list[str], number: int) -> str:
    """The line as it should be written, as far as that can be told."""
    key, value = _key_and_value(lines[number - 1]) if 0 < number <= len(lines) else ("", "")
    if key.lower() == "rules":
        name = set_key(value) if set_key(value) in (*RULE_SETS, *PRESETS) else "vegas"
        return f'Write line {number} like this: rules = "{name}"'
    if not names_a_setting(key):
        key = next(iter(get_close_matches(plain_key(key), SETTINGS, n=1)), "")
    if not key:
        return _HOW_TO_WRITE
    if TWO_READINGS.fullmatch(value):
        first, second = value.replace(".", ""), value.partition(".")[0]
        return f"Write line {number} as {key} = {first} or as {key} = {second}"
    try:
        key, meant = spelled_out(key, value or "true")
        read = SETTINGS[key].read(meant)
    except BadRules:
        key = spelled_out(key, "true")[0]
        examples = SETTINGS[key].english_choices or [
            SETTINGS[key].example or Rules().to_dict()[key]
        ]
        return f"Write line {number} like this: {key} = {' or '.join(map(json.dumps, examples))}"
    written = value if SETTINGS[key].kind in ("ratio", "percent") else read
    return f"Write line {number} as {key} = {json.dumps(written)}"


def _rules(settings: dict[str, object]) -> tuple[str, Rules]:
    version = settings.pop("version", FORMAT_VERSION)
    if str(version).removesuffix(".0") not in map(str, range(1, FORMAT_VERSION + 1)):
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise BadRules(f"Version {quoted(version)} of the rules file needs a newer program.")
        raise BadRules(f"version must be from 1 to {FORMAT_VERSION}, not {quoted(version)}.")
    name = str(settings.pop("rules", "house"))
    return set_key(name), Rules.named(name).changed(settings)
