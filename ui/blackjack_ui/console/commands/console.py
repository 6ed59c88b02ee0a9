"""`blackjack console`."""

from typing import Annotated

import typer

from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.options import (
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    SetOption,
    chosen_rules,
)
from blackjack_ui.console.output import Screen
from blackjack_ui.console.table_printer import TablePrinter


def console(
    user: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Log in to this account, or create it, and save play."),
    ] = None,
    password_stdin: PasswordStdinOption = False,
    recover: Annotated[
        bool, typer.Option("--recover", help="Reset a forgotten password with the recovery code.")
    ] = False,
    players: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES|N", help="Who plays: names with commas between, or how many."),
    ] = None,
    computer: Annotated[
        list[str] | None,
        typer.Option(metavar="STYLE", help="Add a chart, counter or careless player. Repeatable."),
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="Deal the same cards each time. Not with --user."),
    ] = None,
    plain: PlainOption = False,
    unicode_cards: Annotated[
        bool, typer.Option("--unicode-cards", help="Draw each card as its Unicode character.")
    ] = False,
) -> None:
    """Play in the terminal."""
    if user is not None and seed is not None:
        raise BadInput("--seed cannot be used with --user: a known shoe is never recorded.")
    if user is None and (password_stdin or recover):
        raise BadInput(f"{'--recover' if recover else '--password-stdin'} needs --user NAME.")
    from blackjack_ui.console.game.seating import TableOptions
    from blackjack_ui.console.game.start import play_game
    from blackjack_ui.console.login import log_in_to_play
    from blackjack_ui.records.accounts import Accounts

    options = TableOptions.read(rules, settings, players, computer)
    if user is not None and not Accounts().exists(user):
        chosen_rules(rules, settings)  # A mistake in them must not leave a new account behind.
    account = None if user is None else log_in_to_play(user, password_stdin, recover=recover)
    screen = Screen(plain)
    play_game(account, options, seed, screen, TablePrinter(screen, unicode_cards=unicode_cards))
