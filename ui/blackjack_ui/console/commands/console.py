"""`blackjack console`."""

from contextlib import suppress
from typing import Annotated

import typer

from blackjack import Table
from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.game.loop import Game
from blackjack_ui.console.game.match import MatchOptions, MatchPrinter, sit_down
from blackjack_ui.console.game.seating import Seating, TableOptions
from blackjack_ui.console.game.summary import say_summary
from blackjack_ui.console.login import log_in_to_play, replace_recovery_code
from blackjack_ui.console.options import (
    PasswordStdinOption,
    PlainOption,
    RulesOption,
    SetOption,
    SystemOption,
    chosen_rules,
)
from blackjack_ui.console.output import Screen
from blackjack_ui.console.storage_notices import StorageNotices, warn
from blackjack_ui.console.table_printer import TablePrinter
from blackjack_ui.play.accounts import Account, Accounts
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
    new_code: Annotated[
        bool, typer.Option("--new-code", help="Replace the recovery code, after logging in.")
    ] = False,
    players: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES|N", help="Who plays: names with commas between, or how many."),
    ] = None,
    computer: Annotated[
        list[str] | None,
        typer.Option(metavar="STYLE", help="Add a chart, counter or careless player. Repeatable."),
    ] = None,
    match: Annotated[
        str | None,
        typer.Option(metavar="ROUNDS", help="Play a match: 10, 20 or 30 rounds, or knockout."),
    ] = None,
    hints: Annotated[
        list[str] | None,
        typer.Option(metavar="NAMES", help="Who may ask for hints in the match."),
    ] = None,
    challenge: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Play a code's 20 rounds. The daily code is: today."),
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    system: SystemOption = None,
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
    if user is None and new_code:
        raise BadInput("--new-code needs --user NAME.")
    options = TableOptions.read(rules, settings, players, computer, system)
    contest = MatchOptions.read(match, challenge, hints, options)
    if user is not None and not Accounts().exists(user):
        chosen_rules(rules, settings)  # A mistake in them must not leave a new account behind.
    account = None if user is None else log_in_to_play(user, password_stdin, recover=recover)
    screen = Screen(plain)
    with open_sitting(account, Table(players=(), seed=seed)) as sitting:
        if account and new_code:
            replace_recovery_code(account)
        seating = Seating(sitting, screen, options, account.name if account else None)
        notices = StorageNotices(sitting.storage, screen, account)
        screen.say(_greeting(account, saving=sitting.storage.saving), style="bold")
        notices.tell(sitting.history.rounds_settled)
        if contest:
            sit_down(sitting, screen, seating, contest, seed)
        cards = TablePrinter(screen, unicode_cards=unicode_cards)
        Game(sitting, screen, cards, seating, notices).play()
        with suppress(EOFError):
            notices.tell()
        saved = account is not None and not sitting.storage.gone
        if contest:
            MatchPrinter(sitting, screen).say_end(saved=saved)
        else:
            say_summary(sitting, screen, saved=saved)
        said = sitting.storage.problems()
    warn(sitting.storage, apart_from=said)  # The last backup is made on closing.


def _greeting(account: Account | None, *, saving: bool) -> str:
    if account is None:
        return "Blackjack. Nothing is saved: to keep your results, use --user NAME."
    saved = "; every move is saved" if saving else ""
    backup = f" Last backup: {last.when}." if (last := account.last_backup) else ""
    return f"Blackjack. Logged in as {account.name}{saved}.{backup}"
