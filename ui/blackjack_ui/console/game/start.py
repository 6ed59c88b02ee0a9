"""A game from start to finish: sit down, play, and hear how it went."""

from blackjack import Table
from blackjack_ui.console.game.loop import Game
from blackjack_ui.console.game.seating import Seating, TableOptions
from blackjack_ui.console.game.summary import say_summary
from blackjack_ui.console.output import Screen
from blackjack_ui.console.table_printer import TablePrinter
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.accounts.account import Account
from blackjack_ui.records.storage.database import guest_database


def play_game(
    account: Account | None,
    options: TableOptions,
    seed: int | None,
    screen: Screen,
    felt: TablePrinter,
) -> None:
    """With no account, the records last only as long as the game."""
    with account or guest_database() as opened:
        database = opened.database if isinstance(opened, Account) else opened
        sitting = Sitting(database, Table(players=(), seed=seed))
        seating = Seating(sitting, screen, options, account.name if account else None)
        screen.say(
            f"Blackjack. Logged in as {account.name}; every move is saved."
            if account
            else "Blackjack. Nothing is saved: to keep your results, use --user NAME.",
            style="bold",
        )
        Game(sitting, screen, felt, seating).play()
        say_summary(sitting, screen, saved=account is not None)
