"""`blackjack history`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from blackjack_ui.console.errors import BadInput
from blackjack_ui.console.history import choosing, json_report, matches, printing, waiting
from blackjack_ui.console.login import log_in
from blackjack_ui.console.options import JsonOption, PasswordStdinOption, PlainOption, UserOption
from blackjack_ui.console.output import Screen, print_json
from blackjack_ui.console.storage_notices import warn
from blackjack_ui.play.history import Format, Order, Selection
from blackjack_ui.play.sitting import Sitting


def _text(flag: str, metavar: str, help: str) -> object:
    return typer.Option(flag, metavar=metavar, help=help)


def history(
    user: UserOption,
    player: Annotated[
        str | None, _text("--player", "NAME", "One player's figures, review and rounds.")
    ] = None,
    first_day: Annotated[str | None, _text("--from", "DATE", "From this day: 2026-03-31.")] = None,
    last_day: Annotated[str | None, _text("--to", "DATE", "Up to and including this day.")] = None,
    rules: Annotated[str | None, _text("--rules", "NAME", "Only under this rule set.")] = None,
    outcome: Annotated[
        str | None,
        _text("--outcome", "WORD", "List only won, lost, pushed, blackjack, bust or surrendered."),
    ] = None,
    mistakes: Annotated[
        bool, typer.Option("--mistakes", help="List only the rounds that had a mistake.")
    ] = False,
    sort: Annotated[
        str,
        _text(
            "--sort",
            "COLUMN",
            "List the highest first by round, date, cards, dealer, bet, moves, count, result, "
            "balance or cost.",
        ),
    ] = "round",
    reverse: Annotated[bool, typer.Option("--reverse", help="List the lowest first.")] = False,
    limit: Annotated[
        int, typer.Option("--limit", metavar="N", min=0, help="How many rounds or matches to list.")
    ] = 10,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Export every chosen round as CSV.")
    ] = False,
    round_file: Annotated[
        bool, typer.Option("--round-file", help="Export them as a round file, to replay.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", metavar="FILE", help="Export to a file, not standard output."),
    ] = None,
    no_grading: Annotated[
        bool, typer.Option("--no-grading", help="Do not wait for new rounds to be graded.")
    ] = False,
    show_matches: Annotated[
        bool, typer.Option("--matches", help="Show the finished matches and challenges instead.")
    ] = False,
    as_json: JsonOption = False,
    plain: PlainOption = False,
    password_stdin: PasswordStdinOption = False,
) -> None:
    """Show or export an account's records: everyone side by side, or one player's."""

    export_format = choosing.export_format(as_csv, round_file, as_json, output)
    order = choosing.one_of(Order, "--sort", sort)
    selection = choosing.selection(first_day, last_day, outcome, mistakes)
    if show_matches and (export_format or rules or selection != Selection()):
        raise BadInput("--matches goes only with --player, --limit and --json.")
    with log_in(user, password_stdin) as account, ExitStack() as afterwards:
        sitting = Sitting.for_account(account)
        afterwards.callback(warn, sitting.storage)
        chosen = None if player is None else choosing.player(sitting.roster, player)
        if show_matches:
            matches.report(sitting.matches.shelf(), chosen, as_json, Screen(plain), limit)
            return
        if len(sitting.roster.players) == 1 and not as_json:
            (chosen,) = sitting.roster.players  # Someone alone need not say who they are.
        selection = choosing.under_rules(sitting.history, selection, rules)
        if export_format and (order is not Order.ROUND or reverse):
            raise BadInput("An export is always oldest first. Leave out --sort and --reverse.")
        if not chosen and order not in (Order.ROUND, Order.DATE, Order.DEALER, Order.COUNT):
            raise BadInput(f"--sort {order} needs --player.")
        player_id = chosen.id if chosen else None
        if not no_grading and (export_format is not Format.ROUND_FILE or mistakes):
            waiting.grade(sitting.history, player_id, plain)
        if export_format:
            waiting.export(
                sitting.history.export(export_format, player_id, selection), output, plain
            )
            return
        found = sitting.history.report(chosen, selection, order, not reverse, limit)
        if as_json:
            print_json(json_report.as_json(found))
        else:
            printing.show(Screen(plain), found)
