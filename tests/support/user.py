"""Someone at the main window. Keys and clicks go in through the window, as real ones do, so
focus, shortcuts and whatever lies on top all have their say."""

import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from blackjack import Move
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.window import MainWindow
from blackjack_ui.play.table import OFFERS, Asking
from tests.support.felt import assert_felt_shows


class User:
    def __init__(self, accounts, account=None, size=(1280, 720)):
        self.window = MainWindow(accounts)
        self.window.resize(*size)
        self.window.show()
        self.activate()
        if account:
            self.window.open_account(account)

    @property
    def home(self):
        return self.window.home

    @property
    def sitting(self):
        return self.home.sitting

    @property
    def table(self):
        return self.home.table

    @property
    def controls(self):
        return self.table.controls

    def activate(self, widget=None):
        widget = widget or self.window
        widget.activateWindow()
        self.wait_until(widget.isActiveWindow)

    def leave(self):
        self.window.close()
        self.window.deleteLater()
        self.let_events_run()

    def let_events_run(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait_until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "It never happened."
            self.let_events_run()
            time.sleep(0.002)

    def settle(self):
        """Wait for work in other threads, and cut short the guards against a double press."""
        while True:
            self.let_events_run()
            self.wait_until(lambda: not any(j.busy for j in self.window.findChildren(Task)))
            if not self.end_guards():
                return

    def end_guards(self):
        """Fire the table's timers now. Were there any?"""
        at_table = self.home and self.home.at_table
        children = (*self.table.children(), *self.controls.children()) if at_table else ()
        running = [child for child in children if isinstance(child, QTimer) and child.isActive()]
        for timer in running:
            timer.stop()
            timer.timeout.emit()
        return bool(running)

    def press_at_once(self, *keys):
        for key in keys:
            window = QApplication.activeModalWidget() or self.window
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )

    def press(self, *keys):
        """Each key as `QKeySequence` spells it: "H", "Space", "Ctrl+Z"."""
        for key in keys:
            self.settle()
            self.press_at_once(key)
        self.settle()

    def type(self, text):
        for character in text:
            key = ord(character.upper()) if character.isascii() else Qt.Key.Key_unknown
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(QApplication.focusWidget(), event)

    def click_at_once(self, widget, button=Qt.MouseButton.LeftButton):
        assert widget.isVisible()
        window = widget.window()
        middle = widget.mapTo(window, widget.rect().center())
        QTest.mouseClick(window.windowHandle(), button, pos=middle)

    def click(self, widget, button=Qt.MouseButton.LeftButton):
        self.settle()
        self.click_at_once(widget, button)
        self.settle()

    def fill(self, edit, text):
        self.click(edit)
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def pick(self, *path):
        """Choose from the menu bar, as in `pick("View", "Pace", "Casino")`."""
        menu = self.window.menuBar()
        for text in path:
            action = next(a for a in menu.actions() if a.text().replace("&", "").startswith(text))
            assert action.isEnabled()
            menu = QMenu.menuInAction(action)  # In PySide 6.11, `menu()` would die with `action`.
        action.trigger()
        self.settle()

    def assert_table_agrees(self):
        """All that the table screen shows is what the library says."""
        sitting, controls, view = self.sitting, self.controls, self.sitting.view
        assert_felt_shows(self.table.felt, view)
        asking = sitting.table.asking
        strips = {
            Asking.BETS: controls.bets,
            Asking.RESULTS: controls.results,
            Asking.COUNT: controls.quiz,
            Asking.PAUSED: controls.paused,
            Asking.EARLY_SURRENDER: controls.insurance,
            Asking.INSURANCE: controls.insurance,
            Asking.CONFIRM_MISTAKE: controls.warning,
        }
        assert controls.strip is strips.get(asking, controls.moves)
        if asking in (*OFFERS, Asking.MOVE, Asking.CONFIRM_LOW_ACE):
            bar = controls.insurance.moves if asking in OFFERS else controls.moves
            offered = {move for move, b in bar.buttons.items() if b.isVisible() and b.isEnabled()}
            assert offered == {Move.ACE_LOW if m is Move.ACE_HIGH else m for m in view.legal_moves}
            assert controls.prompt.text().startswith(sitting.table.to_act.name)
        assert controls.undo_button.isEnabled() == (sitting.table.undo_label is not None)
        assert controls.redo_button.isEnabled() == (sitting.table.redo_label is not None)
