"""The command line as Typer reads it. A command's module is imported only when it is wanted."""

import os
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from blackjack import __version__
from blackjack.errors import quoted
from blackjack.settings import suggestion
from blackjack_ui.console.errors import BadInput
from blackjack_ui.play.accounts import DATA_DIR_VARIABLE
from blackjack_ui.play.error_log import ErrorLog

COMMANDS = (
    "console",
    "score",
    "replay",
    "advise",
    "chart",
    "indexes",
    "edge",
    "history",
    "simulate",
)
_CARD_LISTS = ("--hand", "--up", "--seen")
_NO_FOLDER = "--data-dir needs a folder."


class _Commands(TyperGroup):
    def list_commands(self, ctx: object) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: object, name: str) -> Any:
        if name not in COMMANDS:
            hint = suggestion(name.lower(), COMMANDS)
            raise BadInput(f"There is no command {quoted(name)}. {hint}")
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command()(getattr(import_module(f"blackjack_ui.console.commands.{name}"), name))
        command = typer.main.get_command(app)
        # So that it may stand after the command too.
        command.params += [option for option in self.params if option.name == "data_dir"]
        return command


def parse_and_run(args: Sequence[str], open_desktop: Callable[[Path | None], int]) -> int:
    app = typer.Typer(cls=_Commands, add_completion=False, rich_markup_mode=None)
    app.callback(invoke_without_command="--" not in args)(blackjack)
    program, words = typer.main.get_command(app), _with_cards_joined(args)
    try:
        with program.make_context("blackjack", words, help_option_names=["-h", "--help"]) as ctx:
            program.invoke(ctx)
    except typer.Exit as end:
        return end.exit_code
    except typer.TyperException as error:
        if getattr(error, "option_name", None) == "--data-dir":
            raise BadInput(_NO_FOLDER) from None
        command = " ".join(["blackjack", *[word for word in args if word in COMMANDS][:1]])
        cause = error.format_message()
        stop = "" if cause.endswith((".", "?", ")")) else "."
        raise BadInput(f"{cause}{stop} See '{command} --help'.") from None
    return 0 if ctx.invoked_subcommand else open_desktop(ctx.obj)


def _with_cards_joined(args: Sequence[str]) -> list[str]:
    """People leave out the quotes in `--hand t 6`, so the words up to the next option are one."""
    joined: list[str] = []
    for word in args:
        if len(joined) > 1 and joined[-2] in _CARD_LISTS and not word.startswith("-"):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _use_data_dir(ctx: typer.Context, folder: str | None) -> None:
    """Called before any command runs, whether the option was given or not."""
    if folder is not None:
        if not folder or folder.startswith("--"):
            raise BadInput(_NO_FOLDER)
        os.environ[DATA_DIR_VARIABLE], ctx.obj = folder, Path(folder)
    ErrorLog()


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"blackjack {__version__}")
        raise typer.Exit


def blackjack(
    data_dir: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER",
            help="Where accounts are kept. Works with any command.",
            callback=_use_data_dir,
            expose_value=False,
        ),
    ] = None,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Blackjack for play money, with exact odds. With no command, the desktop game opens."""
