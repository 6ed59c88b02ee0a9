"""Remake the pictures in docs/images from the real window: `packaging/run.py screenshots`."""

import os
import random
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from blackjack import Move, Rules, Table
from blackjack.analysis import Level, recommend
from blackjack.money import CENTS
from blackjack_ui.desktop.common.language import ENGLISH, use_language
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.theme import apply_theme
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.window import MainWindow
from blackjack_ui.play.accounts import Accounts
from blackjack_ui.play.badges.moments import is_big_win
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Steps
from blackjack_ui.play.table.computer import careless_move

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
BETS = {"Dad": 25, "Maya": 10, "Mum": 20, "Leo": 5, "Grandma": 50, "Omar": 15}
SEED = 21
ROUNDS = 150


def play_some_rounds(sitting: Sitting) -> None:
    sitting.roster.seat([sitting.roster.add(name).id for name in BETS])
    while sitting.history.rounds_settled < ROUNDS:
        play_round(sitting)


def play_round(sitting: Sitting) -> Steps:
    steps = deal(sitting)
    while sitting.view.position:
        steps += sitting.table.act(usual_move(sitting))
    return steps


def deal(sitting: Sitting) -> Steps:
    for seat, bet in enumerate(BETS.values()):
        if sitting.bets.is_broke(seat):
            sitting.bets.buy_in(seat)
        sitting.bets.set(seat, min(bet, sitting.view.seats[seat].balance_cents // CENTS))
    return sitting.table.deal()


def usual_move(sitting: Sitting) -> Move:
    """Mostly the chart's, with enough slips for the review to have something to say."""
    position = sitting.view.position
    assert position is not None
    slips = position.unseen.total % 4 == 0
    return careless_move(position) if slips else recommend(position, Level.CHART)


def play_to_a_celebration(sitting: Sitting) -> Steps:
    """A round in which most win, with a blackjack on the left and a big win on the right."""
    while True:
        steps = play_round(sitting)
        seats, rules = sitting.view.seats, sitting.rules
        blackjack = any(seat.hands[0].hand.is_natural for seat in seats[:2])
        big_win = is_big_win(seats[4], rules) and len(seats[4].hands) == 1
        if blackjack and big_win and sum(seat.net_cents > 0 for seat in seats) in (4, 5):
            return steps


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
    """Let background work finish, wait so long, and save the window."""
    wait(0.1)
    while any(task.busy for task in window.findChildren(Task)):
        wait(0.1)
    wait(seconds)
    path = IMAGES / f"{name}.png"
    if not window.grab().save(str(path)):
        raise OSError(f"Could not write {path}")
    print(path)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["BLACKJACK_LANGUAGE"] = "en_US"
    apply_theme(QApplication([]))
    use_language(ENGLISH)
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
        snap(window, "history")
        steps = play_to_a_celebration(home.sitting)
        home.go_to(Page.TABLE)
        wait(1.5)
        random.seed(SEED)  # For the sparks and the chips.
        home.table.felt.play(steps)
        home.table.felt.skip()
        snap(window, "table", 0.6)
        home.go_to(Page.LOBBY)
        play_to_a_lively_moment(home.sitting)
        home.go_to(Page.TABLE)
        wait(3)
        home.table.hint()
        snap(window, "hint")
        home.go_to(Page.LAB)
        home.lab.form.comparing.setChecked(True)
        home.lab.form.fields["bankroll"].edit.setText("10,000")
        home.lab.run_button.click()
        while home.lab.busy:
            wait(0.2)
        snap(window, "lab")
        window.close()


if __name__ == "__main__":
    main()
