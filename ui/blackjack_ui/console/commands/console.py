"""`blackjack console`."""

from typing import Annotated

import typer

from blackjack import Table
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.game.loop import Game
from blackjack_ui.console.game.seating import Seating, TableOptions
from blackjack_ui.console.game.summary import say_summary
from blackjack_ui.console.login import log_in_to_play
from blackjack_ui.console.options import (
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    SetOption,
    chosen_rules,
)
from blackjack_ui.console.output import Screen
from blackjack_ui.console.table_printer import TablePrinter
from blackjack_ui.play.accounts import Accounts
from blackjack_ui.play.sitting import open_sitting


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
    options = TableOptions.read(rules, settings, players, computer)
    if user is not None and not Accounts().exists(user):
        chosen_rules(rules, settings)  # A mistake in them must not leave a new account behind.
    account = None if user is None else log_in_to_play(user, password_stdin, recover=recover)
    screen = Screen(plain)
    with open_sitting(account, Table(players=(), seed=seed)) as sitting:
        seating = Seating(sitting, screen, options, account.name if account else None)
        screen.say(
            f"Blackjack. Logged in as {account.name}; every move is saved."
            if account
            else "Blackjack. Nothing is saved: to keep your results, use --user NAME.",
            style="bold",
        )
        Game(sitting, screen, TablePrinter(screen, unicode_cards=unicode_cards), seating).play()
        say_summary(sitting, screen, saved=account is not None)
