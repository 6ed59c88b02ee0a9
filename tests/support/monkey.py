"""A seeded monkey that presses keys and buttons all over the window, also while cards move."""

import random
import sys
from contextlib import suppress

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu

from blackjack import PRESETS, IllegalBet, SideBet
from blackjack_ui.records.game.players import CoachMode, Computer
from tests.support.sittings import SIX_NAMES, assert_books_balance, seated_sitting
from tests.support.user import User

KEYS = (
    *["Space"] * 10,
    *"HHHHSSSSDDPPPRAAYN?C0125",
    *["Ctrl+Z"] * 4,
    *("Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+B", "Return", "Esc", "Tab", "Backspace"),
    *("Left", "Right", "Up", "Down"),
)
STEPS_BETWEEN_CHECKS = 50
CASINO_KEYS = (*["Space", "S", "Return"] * 12, *("Up", "1", "H") * 3)
"""With more seats and more questions, a round takes more presses to finish."""
CASINO_GAMES = (
    PRESETS["family-night"].changed(early_surrender="any", peek="ace_and_ten", penetration=50),
    PRESETS["family-night"].changed(early_surrender="not_ace", peek="never", hole_card=False),
)


class Monkey:
    def __init__(self, accounts, account, seed, matches=False, casino=False):
        """With `matches`, it is put back at a match or a challenge whenever it has left one. With
        `casino`, it is put back at one of `CASINO_GAMES`, with several hands and side bets."""
        self.rng = random.Random(seed)
        sitting = seated_sitting(account.database, SIX_NAMES[:4], seed=seed)
        sitting.roster.update(1, coach_mode=CoachMode.WARN)
        sitting.roster.update(2, coach_mode=CoachMode.AFTERWARDS)
        self.user = User(accounts, account)
        self.user.home.lab.form.fields["rounds"].edit.setText("20,000")  # It will press Run.
        self.user.press("Ctrl+2")
        self.matches, self.casino = matches, casino
        if casino:
            self._go_to_a_casino()
        self.checks = self.steps_in_animation = 0
        self.pages = set()
        self.errors = []
        # A menu or a file dialog may run an event loop of its own, which only a timer can end.
        self._watchdog = QTimer(interval=20, timeout=self._answer_popups)

    def run(self, steps):
        usual_hook, sys.excepthook = sys.excepthook, lambda _, error, __: self.errors.append(error)
        self._watchdog.start()
        try:
            for step in range(1, steps + 1):
                self._step()
                if step % STEPS_BETWEEN_CHECKS == 0:
                    self._check()
                if self.errors:
                    raise self.errors[0]
        finally:
            self._watchdog.stop()
            sys.excepthook = usual_hook

    def _step(self):
        user, rng = self.user, self.rng
        self._answer_popups()
        self.pages.add(user.home.current.label)
        self.steps_in_animation += user.home.at_table and user.table.felt.is_animating
        window = QApplication.activeModalWidget() or user.window
        roll = rng.random()
        if roll < 0.8:
            user.press_at_once(rng.choice(KEYS + CASINO_KEYS * self.casino))
        elif roll < 0.93:
            buttons = window.findChildren(QAbstractButton)
            buttons = [b for b in buttons if b.isVisible() and b not in user.home.tabs.values()]
            if buttons:
                user.click_at_once(rng.choice(buttons))
        elif roll < 0.98:
            # Not the menu bar, where it would soon log out.
            spot = QPoint(rng.randrange(window.width()), rng.randrange(70, window.height()))
            QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        elif window is user.window and not self.casino:
            self._pick_from(rng.choice(user.window.game_menus.menus))
        if rng.random() < 0.3:
            user.settle()

    def _pick_from(self, menu):
        actions = [a for a in menu.actions() if a.isEnabled() and a.isVisible() and a.text()]
        if actions:
            action = self.rng.choice(actions)
            submenu = QMenu.menuInAction(action)
            self._pick_from(submenu) if submenu else action.trigger()

    def _answer_popups(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
            if isinstance(popup, QMenu):
                self._pick_from(popup)
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.reject()

    def _check(self):
        """Return to the table if it was left, let the cards land, and compare."""
        user = self.user
        self._answer_popups()
        while dialog := QApplication.activeModalWidget():
            dialog.reject()
        user.activate()
        if not user.sitting.roster.seated:
            user.sitting.roster.join(
                user.sitting.roster.add(f"Monkey {len(user.sitting.roster.players)}").id
            )
        if self.matches and not user.sitting.match:
            self._go_to_a_match()
        if self.casino and user.sitting.view.between_rounds and not user.sitting.match:
            self._go_to_a_casino()
        if not user.home.at_table:
            user.press("Ctrl+2")
        user.settle()
        user.table.felt.skip()
        user.assert_table_agrees()
        if match := user.sitting.match:
            shown = sorted(each.chips_cents for each in user.home.standings.board.contenders)
            assert match.challenge or shown == sorted(match.score.chips)
            user.press("Ctrl+1")
        assert_books_balance(user.sitting)
        if match:
            user.press("Ctrl+2")
        self.checks += 1

    def _go_to_a_casino(self):
        rng, sitting = self.rng, self.user.sitting
        sitting.rule_book.use(rng.choice(CASINO_GAMES))
        first, *others = (player.id for player in sitting.roster.people)
        sitting.roster.seat([first] * rng.randint(2, 3) + others[:1])
        for seat in range(len(sitting.roster.seated)):
            with suppress(IllegalBet):  # It may be broke.
                sitting.bets.set(seat, 5, {bet: rng.randint(0, 5) for bet in SideBet})

    def _go_to_a_match(self):
        """Short ones, so that it often reaches a podium."""
        rng, sitting = self.rng, self.user.sitting
        self.user.press("Ctrl+1")
        people = [player.id for player in sitting.roster.people][:3]
        if unfinished := sitting.matches.shelf().unfinished_match:
            sitting.matches.resume(unfinished)
        elif rng.random() < 0.2:
            sitting.matches.start_challenge(people[0], "monkey")
        else:
            robot = sitting.roster.computer(rng.choice(list(Computer)))
            rounds, seed = rng.choice((1, 2, 3, None)), rng.randrange(1000)
            sitting.matches.start([*people, robot.id], rounds, people[:1], seed=seed)
