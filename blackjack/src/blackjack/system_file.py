"""A counting system by name, from TOML, and as TOML. See docs/counting.md for the format."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from blackjack.errors import BadSystem, quoted
from blackjack.index_plays import ANY_HAND, QUESTIONS, IndexPlay, check_play, parse_hand_name
from blackjack.moves import Move
from blackjack.systems import SYSTEMS, TAG_RANKS, CountingSystem
from blackjack.toml_files import (
    BadFile,
    lines_of,
    names_a_file,
    parse_toml,
    read_start,
    toml_string,
)
from blackjack.translation import gettext

FORMAT_VERSION = 1
_KEYS = (
    "version", "system", "name", "tags", "start", "start_per_deck", "count", "rounding", "best",
    "indexes", "ramp",
)  # fmt: skip
_OTHER_SPELLINGS = {"starting_count": "start", "indices": "indexes"}
_OTHER_NAMES = {
    "highlow": "hilo", "hilow": "hilo", "knockout": "ko", "redseven": "red7", "hiopti": "hiopt1",
    "hioptii": "hiopt2", "omegaii": "omega2", "zencount": "zen", "wonghalves": "halves",
}  # fmt: skip
_TAG_KEYS = {"10": "T", "TEN": "T", "ACE": "A", "1": "A", "BLACK_7": "7"}
_RED_SEVEN = "RED_7"
_MOVES = {move.value: move for move in (*QUESTIONS, Move.HIT)}
_QUOTED_NUMBER = re.compile(r"[+-]?\$?(\d{1,12}|[1-9]\d{0,2}(,\d{3}){1,3})(\.\d\d?)?")
_PLAY = re.compile(r"(.+?) ?(?:vs?\.?|versus|against) ?(\w+)[:,]? (\w+)(?:,? else (\w+))?")


def load_system(source: str | os.PathLike[str]) -> CountingSystem:
    """The built-in system of that name, or the one in the TOML file at that path."""
    if isinstance(source, str) and (_key_of(source) or not names_a_file(source)):
        return _built_in(source)
    path = Path(source)
    try:
        data = read_start(path, gettext("Cannot read the system file {path}: {cause}."))
    except BadFile as error:
        raise BadSystem(str(error)) from None
    try:
        return _read(data, path.stem[:40] if path.stem.isprintable() else "")
    except BadSystem as error:
        raise BadSystem(f"{path}: {error}", error.key) from None


def system_from_toml(text: str) -> CountingSystem:
    return _read(text.encode(), "")


def system_to_toml(system: CountingSystem) -> str:
    """All of a system, as `system_from_toml` and `load_system` read it."""
    tags = [f"{rank} = {tag:g}" for rank, tag in zip(TAG_RANKS, system.tags, strict=True)]
    if system.red_seven is not None:
        tags.append(f"red_7 = {system.red_seven:g}")
    dropped = (IndexPlay.of(*key, 0) for key in system.dropped)
    lines = [
        f"version = {FORMAT_VERSION}",
        f"name = {toml_string(system.name)}",
        f"tags = {{ {', '.join(tags)} }}",
        f"start = {system.start:g}",
        f"start_per_deck = {system.start_per_deck:g}",
        f'count = "{"true" if system.by_true_count else "running"}"',
        f'rounding = "{system.rounding}"',
        f"best = {json.dumps('standard' if system.best is None else system.best)}",
        "\n[indexes]",
        *(f'"{_play_text(play)}" = {play.index}' for play in system.indexes),
        *(f'"{_play_text(play)}" = false' for play in dropped),
        "\n[ramp]",
        *(f"{count} = {bet}" for count, bet in system.ramp),
    ]
    return "\n".join(lines) + "\n"


def _play_text(play: IndexPlay) -> str:
    if play.hand == ANY_HAND:
        return "insurance"
    text = f"{play.hand_name} v {play.up} {play.at_or_above}"
    usual = IndexPlay.of(play.hand, play.up, play.at_or_above, play.index)
    return text if play == usual else f"{text} else {play.below}"


def _key_of(name: str) -> str | None:
    plain = re.sub(r"[\s_-]", "", name.lower())
    plain = _OTHER_NAMES.get(plain, plain)
    return next((key for key in SYSTEMS if key.replace("_", "") == plain), None)


def _built_in(name: str) -> CountingSystem:
    if key := _key_of(name):
        return SYSTEMS[key]
    message = gettext("{text} is no counting system: use {names}, or a TOML file.")
    raise BadSystem(message.format(text=quoted(name), names=", ".join(SYSTEMS)), "system")


def _read(data: bytes, name: str) -> CountingSystem:
    try:
        lines = lines_of(data, gettext("This is too large to be a system file."), _how_to_write())
        values = parse_toml(lines, lambda number: _advice(lines, number))
    except BadFile as error:
        raise BadSystem(str(error)) from None
    return _system(_once((_setting(key), value) for key, value in values.items()), name)


def _how_to_write() -> str:
    return gettext("Write {tags}, or start from {system}.").format(
        tags="tags = { A = -1, 2 = 1, ..., T = -1 }", system='system = "hilo"'
    )


def _how_to_write_a_play() -> str:
    return gettext("Write an index like {play}, or {insurance}.").format(
        play='"16 v T stand" = 0', insurance="insurance = 3"
    )


def _advice(lines: list[str], number: int) -> str:
    above = [line.strip().lower() for line in lines[:number] if line.strip().startswith("[")]
    if above and above[-1].startswith("[ind"):
        return _how_to_write_a_play()
    if above and above[-1].startswith("[ramp"):
        return gettext('Write a step like 2 = 50, -1 = 0 or "+3" = 100.')
    message = gettext("Words go in quotes, like {example}, and a half is {half}.")
    return message.format(example='count = "running"', half="0.5")


def _setting(key: str) -> str:
    plain = re.sub(r"[\s-]+", "_", key.strip().lower())
    plain = _OTHER_SPELLINGS.get(plain, plain)
    if plain not in _KEYS:
        close = get_close_matches(plain, _KEYS, n=1)
        hint = gettext("Did you mean {word}?") if close else gettext("It has {keys}.")
        hint = hint.format(word="".join(close), keys=", ".join(_KEYS[1:]))
        cause = gettext("A system has no setting {key}.").format(key=quoted(key))
        raise BadSystem(f"{cause} {hint}")
    return plain


def _once(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    found = {}
    for key, value in pairs:
        if key in found:
            raise BadSystem(gettext("{key} is given twice.").format(key=key))
        found[key] = value
    return found


def _system(given: dict[str, Any], name: str) -> CountingSystem:
    if (version := _number(given.get("version", FORMAT_VERSION))) != FORMAT_VERSION:
        message = gettext("Version {version} of the system file needs a newer program.")
        raise BadSystem(message.format(version=quoted(version)))
    base = _built_in(str(given["system"])) if "system" in given else None
    fields: dict[str, Any] = {"name": given.get("name", name.strip() or "Own system")}
    fields |= {key: _number(given[key]) for key in ("start", "start_per_deck") if key in given}
    if "tags" in given:
        fields |= _tags(given["tags"], base)
    if "rounding" in given:
        rounding = _word(given["rounding"])
        fields["rounding"] = {"down": "floor", "round": "nearest"}.get(rounding, rounding)
    if "indexes" in given:
        fields |= _plays(given["indexes"])
    if "best" in given:
        fields["best"] = None if _word(given["best"]) == "standard" else _number(given["best"])
    elif fields.get("indexes") and not base:  # One who lists their plays means just those.
        fields["best"] = 0
    if "ramp" in given:
        fields["ramp"] = _ramp(given["ramp"])
    if base:
        system = replace(base, by_true_count=False, **fields)
    elif "tags" in fields:
        system = CountingSystem(by_true_count=False, **fields)
    else:
        raise BadSystem(" ".join((gettext("The system has no tags."), _how_to_write())), "tags")
    count = _word(given.get("count", "running" if system.imbalance else "true"))
    if count not in ("true", "running"):
        # Translators: count, true and running are words of the file, and stay as they are.
        message = gettext('count must be "true" or "running", not {text}.')
        raise BadSystem(message.format(text=quoted(count)), "count")
    return replace(system, by_true_count=count == "true")


def _word(value: object) -> str:
    return str(value).strip().lower()


def _number(value: object) -> object:
    """A number in quotes is a number, and 2.0 is whole. Anything else is left to be refused."""
    if isinstance(value, str) and _QUOTED_NUMBER.fullmatch(value.strip()):
        value = float(re.sub("[$,]", "", value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _tags(given: object, base: CountingSystem | None) -> dict[str, object]:
    if not isinstance(given, Mapping):  # Books list tags from the ace or from the two.
        raise BadSystem(" ".join((gettext("Each tag needs its card."), _how_to_write())), "tags")
    names = (re.sub(r"[\s-]+", "_", key.strip().upper()) for key in given)
    ranks = (_TAG_KEYS.get(name, name) for name in names)
    tags = _once(zip(ranks, map(_number, given.values()), strict=True))
    for face in "JQK":
        if face in tags and tags.setdefault("T", tags[face]) != tags.pop(face):
            raise BadSystem(
                gettext("Tens, jacks, queens and kings must have the same tag."), "tags"
            )
    red_seven = tags.pop(_RED_SEVEN, base.red_seven if base and "7" not in tags else None)
    if unknown := [key for key in tags if key not in tuple(TAG_RANKS)]:
        message = gettext(
            "{text} in the tags is no card: use A, 2 to 9, T or red_7. "
            "Other settings go above [tags]."
        )
        raise BadSystem(message.format(text=quoted(unknown[0])), "tags")
    if base:
        tags = dict(zip(TAG_RANKS, base.tags, strict=True)) | tags
    if missing := [rank for rank in TAG_RANKS if rank not in tags]:
        message = gettext("The tags lack {cards}. Give 0 to a card that is not counted.")
        raise BadSystem(message.format(cards=", ".join(missing)), "tags")
    return {"tags": tuple(tags[rank] for rank in TAG_RANKS), "red_seven": red_seven}


def _plays(given: object) -> dict[str, object]:
    if isinstance(given, Mapping):
        entries = list(given.items())
    elif isinstance(given, list) and all(isinstance(each, Mapping) for each in given):
        entries = [(_listed_play(each), each.get("index")) for each in given]
    else:
        cause = gettext("The indexes go under [indexes].")
        raise BadSystem(f"{cause} {_how_to_write_a_play()}", "indexes")
    indexes, dropped = [], []
    for text, index in entries:
        try:
            play = _play(text, 0 if index is False else _number(index))
        except BadSystem as error:
            message = gettext("In the index {text}: {reason}")
            raise BadSystem(message.format(text=quoted(text), reason=error), "indexes") from None
        if index is False:
            dropped.append(play.key)
        else:
            indexes.append(play)
    return {"indexes": indexes, "dropped": dropped}


def _listed_play(entry: Mapping[str, object]) -> str:
    """A play with the keys that `blackjack indexes --json` prints."""
    if _word(entry.get("move")) == Move.INSURE:
        return "insurance"
    text = f"{entry.get('hand', '')} v {entry.get('up', '')} {entry.get('move', '')}"
    return f"{text} else {entry['below']}" if "below" in entry else text


def _play(text: str, index: Any) -> IndexPlay:
    plain = " ".join(text.lower().split())
    if plain in ("insurance", "insure"):
        play = IndexPlay.of(ANY_HAND, "A", Move.INSURE, index)
    elif found := _PLAY.fullmatch(plain):
        hand, up, move, below = found.groups()
        up = "T" if up in ("10", "ten", "j", "q", "k") else "A" if up == "ace" else up.upper()
        play = IndexPlay.of(parse_hand_name(hand), up, _move(move), index)
        play = replace(play, below=_move(below)) if below else play
    else:
        raise BadSystem(_how_to_write_a_play())
    check_play(play)
    return play


def _move(word: str) -> Move:
    if word not in _MOVES:
        # Translators: the five moves are words of the file, and stay as they are.
        message = gettext("{text} is no move: use stand, hit, double, split or surrender.")
        raise BadSystem(message.format(text=quoted(word)))
    return _MOVES[word]


def _ramp(given: object) -> list[tuple[object, object]]:
    if not isinstance(given, Mapping):
        message = gettext("Write the ramp like {example}.")
        raise BadSystem(message.format(example="ramp = { 1 = 10, 2 = 20, 3 = 40 }"), "ramp")
    return [  # TOML reads `1.5 = 10` as a table under 1.
        (None if isinstance(bet, Mapping) else _number(count), _number(bet))
        for count, bet in given.items()
    ]
