"""The options that several commands share, as annotations for their parameters."""

from collections.abc import Sequence
from typing import Annotated

import typer

from blackjack import PRESETS, RULE_SETS, SYSTEMS, Rules, load_rules
from blackjack.errors import quoted
from blackjack.settings import is_a_switch
from blackjack_ui.console.errors import BadInput

RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME|FILE",
        help=f"{', '.join([*RULE_SETS, *PRESETS])}, a set saved by --user, or a TOML file. "
        "The default is house.",
    ),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one rule, like decks=2. Repeatable."),
]
SystemOption = Annotated[
    str | None,
    typer.Option(
        "--system",
        metavar="NAME|FILE",
        help=f"Count by {', '.join(SYSTEMS)} or a TOML file, with its index plays and ramp.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for a script to read.")]
PlainOption = Annotated[bool, typer.Option("--plain", help="ASCII only, with no colour.")]
SeenOption = Annotated[
    list[str] | None,
    typer.Option("--seen", metavar="CARDS", help="Other cards that are out of the shoe."),
]
UserOption = Annotated[str, typer.Option("--user", metavar="NAME", help="The account to open.")]
RulesUserOption = Annotated[
    str | None,
    typer.Option(
        "--user", metavar="NAME", help="Use this account's saved --rules, or else its table's."
    ),
]
PasswordStdinOption = Annotated[
    bool,
    typer.Option("--password-stdin", help="Read the password from the first line of input."),
]


def chosen_rules(source: str | None, settings: Sequence[str] | None) -> Rules:
    """The rules that `--rules` and `--set` describe."""
    return load_rules("house" if source is None else source).changed(parse_settings(settings))


def parse_settings(settings: Sequence[str] | None) -> dict[str, str]:
    changes = {}
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals and is_a_switch(key):  # As in "--set das".
            value = "true"
        elif not equals:
            raise BadInput(f"--set needs KEY=VALUE, like decks=2, not {quoted(setting)}.")
        # A value copied from a rules file keeps its quotes, and cmd.exe passes single ones on.
        changes[key.strip(" '\"")] = value.strip(" '\"")
    return changes
