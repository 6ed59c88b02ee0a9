"""Remake the pictures in docs/images from the real window: `packaging/run.py screenshots`."""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from blackjack import Move, Rules, Table
from blackjack.analysis import Level, recommend
from blackjack_ui.desktop.common.theme import apply_theme
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.window import MainWindow
from blackjack_ui.play.accounts import Accounts
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.computer import careless_move

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
BETS = {"Dad": 25, "Sis": 10, "Mum": 50, "Gran": 15, "Junior": 5, "Uncle": 30}
SEED = 21
ROUNDS = 150


def play_some_rounds(sitting: Sitting) -> None:
    sitting.roster.seat([sitting.roster.add(name).id for name in BETS])
    for seat, bet in enumerate(BETS.values()):
        sitting.bets.set(seat, bet)
    while sitting.history.rounds_settled < ROUNDS:
        deal(sitting)
        while sitting.view.position:
            sitting.table.act(usual_move(sitting))


def deal(sitting: Sitting) -> None:
    for seat in filter(sitting.bets.is_broke, range(len(sitting.roster.seated))):
        sitting.bets.buy_in(seat)
    sitting.table.deal()


def usual_move(sitting: Sitting) -> Move:
    """Mostly the chart's, with enough slips for the review to have something to say."""
    position = sitting.view.position
    assert position is not None
    slips = position.unseen.total % 4 == 0
    return careless_move(position) if slips else recommend(position, Level.CHART)


def play_to_a_lively_moment(sitting: Sitting) -> None:
    """Stop when someone has split, and a later seat has a soft hand to play."""
    while True:
        if sitting.view.between_rounds:
            deal(sitting)
        elif (position := sitting.view.position) and (turn := sitting.view.turn):
            split = any(len(seat.hands) > 1 for seat in sitting.view.seats[: turn.seat])
            if split and position.hand.is_soft and position.hand.total < 19:
                return
            sitting.table.act(usual_move(sitting))


def wait(seconds: float) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.01)


def snap(window: MainWindow, name: str, seconds: float = 1.5) -> None:
    """Give background work the time to land, then save the window."""
    wait(seconds)
    path = IMAGES / f"{name}.png"
    if not window.grab().save(str(path)):
        raise OSError(f"Could not write {path}")
    print(path)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    apply_theme(QApplication([]))
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        accounts = Accounts(Path(folder))
        account, _ = accounts.create("Family", "screenshots")
        play_some_rounds(Sitting(account.database, Table(Rules(), (), seed=SEED)))
        window = MainWindow(accounts)
        window.resize(1280, 720)
        window.show()
        window.open_account(account)
        home = window.home
        assert home is not None
        snap(window, "lobby")
        home.show_history(home.sitting.roster.seated[0].id)
        snap(window, "history", 10)
        play_to_a_lively_moment(home.sitting)
        home.go_to(Page.TABLE)
        snap(window, "table")
        home.table.hint()
        snap(window, "hint")
        home.go_to(Page.LAB)
        home.lab.form.comparing.setChecked(True)
        home.lab.run_button.click()
        while home.lab.busy:
            wait(0.2)
        snap(window, "lab")
        window.close()


if __name__ == "__main__":
    main()
