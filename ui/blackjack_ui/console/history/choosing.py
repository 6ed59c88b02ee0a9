"""From the options as they were typed to a player, a selection and a format."""

import re
from dataclasses import replace
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from sqlalchemy.orm import Session

from blackjack.errors import quoted
from blackjack.settings import suggestion
from blackjack_ui.console.errors import BadInput
from blackjack_ui.records.game.players import Player, all_players
from blackjack_ui.records.history.export import Format
from blackjack_ui.records.history.selection import Ending, Selection, rule_sets
from blackjack_ui.records.names import name_key

Word = TypeVar("Word", bound=StrEnum)
T = TypeVar("T")

_ALSO_SAID = {
    "win": "won",
    "wins": "won",
    "lose": "lost",
    "loss": "lost",
    "losses": "lost",
    "push": "pushed",
    "busted": "bust",
    "surrender": "surrendered",
    "true_count": "count",
}


def export_format(csv: bool, round_file: bool, json: bool, output: Path | None) -> Format | None:
    if csv + round_file + json > 1:
        raise BadInput("Choose only one of --csv, --round-file and --json.")
    if csv or round_file:
        return Format.CSV if csv else Format.ROUND_FILE
    if output is None:
        return None
    if json or output.suffix.lower() not in tuple(Format):
        raise BadInput("--output needs --csv or --round-file, or a name ending in .csv or .jsonl.")
    return Format(output.suffix.lower())


def needs_grades(export: Format | None, selection: Selection) -> bool:
    return export is not Format.ROUND_FILE or selection.with_mistake


def one_of(words: type[Word], option: str, typed: str) -> Word:
    word = typed.strip().lower()
    try:
        return words(_ALSO_SAID.get(word, word))
    except ValueError:
        raise BadInput(f"{option} cannot be {quoted(typed)}. {suggestion(word, words)}") from None


def selection(
    first: str | None, last: str | None, outcome: str | None, mistakes: bool
) -> Selection:
    first_day, last_day = _day("--from", first), _day("--to", last)
    if first_day and last_day and first_day > last_day:
        raise BadInput(f"--from {first_day} is after --to {last_day}.")
    ending = None if outcome is None else one_of(Ending, "--outcome", outcome)
    return Selection(first_day, last_day, ending=ending, with_mistake=mistakes)


def player(session: Session, name: str) -> Player:
    known = {each.name: each for each in all_players(session)}
    return _named(known, name, f"There is no player named {quoted(name)}.", "The players are")


def only_player(session: Session) -> Player | None:
    """Someone who has the account to themselves need not say who they are."""
    everyone = all_players(session)
    return everyone[0] if len(everyone) == 1 else None


def under_rules(session: Session, chosen: Selection, name: str | None) -> Selection:
    if name is None:
        return chosen
    known = {each.name: each.id for each in rule_sets(session).values()}
    missing = f"No round was played under rules named {quoted(name)}."
    return replace(chosen, rules_id=_named(known, name, missing, "Those played are"))


def _named(known: dict[str, T], typed: str, missing: str, others: str) -> T:
    for name, found in known.items():
        if name_key(name) == name_key(typed):
            return found
    raise BadInput(f"{missing} {others}: {', '.join(known)}." if known else missing)


def _day(option: str, typed: str | None) -> date | None:
    """Only with the year first: 03/04 is another day on each side of the Atlantic."""
    if typed is None:
        return None
    if typed.strip().lower() == "today":
        return date.today()  # noqa: DTZ011 - the local day is meant
    parts = re.fullmatch(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*", typed)
    try:
        return date(*map(int, parts.groups())) if parts else date.fromisoformat(typed)
    except ValueError:
        raise BadInput(f"{option} needs a date like 2026-03-31, not {quoted(typed)}.") from None
