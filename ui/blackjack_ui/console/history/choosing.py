"""From the options as they were typed to a player, a selection and a format."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from blackjack.errors import quoted
from blackjack.settings import suggestion
from blackjack_ui.console.errors import BadInput
from blackjack_ui.play.history import (
    Ending,
    Format,
    Player,
    RuleSet,
    Selection,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.play.table.roster import Roster

Word = TypeVar("Word", bound=StrEnum)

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


def player(roster: Roster, name: str) -> Player:
    if found := roster.find(name):
        return found
    raise _unknown(f"There is no player named {quoted(name)}.", "The players are", roster.players)


def under_rules(history: History, chosen: Selection, name: str | None) -> Selection:
    if name is None:
        return chosen
    if found := history.find_rule_set(name):
        return replace(chosen, rules_id=found.id)
    missing = f"No round was played under rules named {quoted(name)}."
    raise _unknown(missing, "Those played are", list(history.rule_sets().values()))


def _unknown(missing: str, others: str, known: Sequence[Player | RuleSet]) -> BadInput:
    names = ", ".join(each.name for each in known)
    return BadInput(f"{missing} {others}: {names}." if known else missing)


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
