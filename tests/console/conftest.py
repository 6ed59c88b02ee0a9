import io
from types import SimpleNamespace

import pytest

from blackjack_ui.console import app
from blackjack_ui.console.game.loop import Game
from blackjack_ui.console.game.seating import Seating, TableOptions
from blackjack_ui.console.output import Screen
from blackjack_ui.console.table_printer import TablePrinter
from tests.support.accounts import CHEAP_HASHER


@pytest.fixture(autouse=True)
def eighty_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def command(monkeypatch, capsys):
    """Like `tests.support.commands.blackjack`, but in this process, which is far quicker."""
    monkeypatch.setattr("blackjack_ui.records.accounts.opening.Hasher", lambda: CHEAP_HASHER)

    def command(*args, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        status = app.run([*map(str, args)], lambda _: pytest.fail("The desktop game opened."))
        out, err = capsys.readouterr()
        return SimpleNamespace(returncode=status, stdout=out, stderr=err)

    return command


@pytest.fixture
def play(monkeypatch, capsys):
    """Type some lines at a sitting, such as one with stacked cards, and get what was printed."""

    def play(sitting, *lines, terminal=False):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr("sys.stdin.isatty", lambda: terminal)
        screen = Screen()
        seating = Seating(sitting, screen, TableOptions(None, {}, None, ()), "Family")
        Game(sitting, screen, TablePrinter(screen), seating).play()
        return capsys.readouterr().out

    return play
