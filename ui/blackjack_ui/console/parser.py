"""The commands as Typer knows them. Only the one that was asked for is imported."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from blackjack import __version__
from blackjack.errors import quoted
from blackjack_ui.console.errors import BadInput

COMMANDS = ("console", "score", "replay", "advise", "chart", "edge", "history", "simulate")
_CARD_LISTS = ("--hand", "--up", "--seen")


def parse_and_run(args: list[str]) -> int:
    first = args[0]
    if first not in COMMANDS and not first.startswith("-"):
        from blackjack.settings import suggestion

        raise BadInput(
            f"There is no command {quoted(first)}. {suggestion(first.lower(), COMMANDS)}"
        )
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(blackjack)
    for name in [first] if first in COMMANDS else [] if first == "--version" else COMMANDS:
        app.command()(getattr(import_module(f"blackjack_ui.console.commands.{name}"), name))
    program = typer.main.get_command(app)
    try:
        with program.make_context("blackjack", _with_cards_joined(args)) as context:
            program.invoke(context)
    except typer.Exit as end:
        return end.exit_code
    except typer.TyperException as error:
        command = f"blackjack {first}" if first in COMMANDS else "blackjack"
        cause = error.format_message()
        stop = "" if cause.endswith((".", "?", ")")) else "."
        raise BadInput(f"{cause}{stop} See '{command} --help'.") from None
    return 0


def _with_cards_joined(args: list[str]) -> list[str]:
    """People leave out the quotes in `--hand t 6`, so the words up to the next option are one."""
    joined: list[str] = []
    for word in args:
        if len(joined) > 1 and joined[-2] in _CARD_LISTS and not word.startswith("-"):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"blackjack {__version__}")
        raise typer.Exit


def blackjack(
    # Declared for the help alone: `app.run` has taken it out of the arguments already.
    data_dir: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Where accounts are kept. Works with any command."),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Blackjack for play money, with exact odds. With no command, the desktop game opens."""
