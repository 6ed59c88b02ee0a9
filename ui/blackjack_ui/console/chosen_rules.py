"""The rules that a command is asked to use, and what to call them."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack import BadRules, Rules
from blackjack.rules_file import load_named_rules
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.login import log_in
from blackjack_ui.console.options import parse_settings
from blackjack_ui.play.accounts import name_key
from blackjack_ui.play.sitting import open_sitting


class ChosenRules(NamedTuple):
    rules: Rules
    title: str
    """The set that they were made from, and what differs: "vegas rules with decks=2"."""


def choose_rules(
    source: str | None,
    settings: Sequence[str] | None,
    user: str | None = None,
    password_stdin: bool = False,
) -> ChosenRules:
    """From `--rules`, `--set`, `--user` and `--password-stdin`."""
    changes = parse_settings(settings)
    if user is None and password_stdin:
        raise BadInput("--password-stdin needs --user NAME.")
    saved: dict[str, Rules] = {}
    if user is not None:
        with open_sitting(log_in(user, password_stdin)) as sitting:
            if source is None:
                return _changed(sitting.rule_book.name, sitting.rules, sitting.rules, changes)
            saved = sitting.rule_book.saved()
    for name, rules in saved.items():
        if name_key(name) == name_key(source or ""):
            return _changed(name, rules, rules, changes)
    try:
        name, rules = load_named_rules("house" if source is None else source)
    except BadRules as error:
        if not saved:
            raise
        raise BadInput(f"{error} This account has saved: {', '.join(saved)}.") from None
    return _changed(name, Rules.named(name), rules, changes)


def _changed(name: str, named: Rules, rules: Rules, changes: dict[str, str]) -> ChosenRules:
    rules, was = rules.changed(changes), named.to_dict()
    differences = [f"{k}={new}".lower() for k, new in rules.to_dict().items() if new != was[k]]
    ending = f" with {', '.join(differences)}" if differences else ""
    return ChosenRules(rules, f"{name} rules{ending}")
