"""A strip across the window that says what is wrong with the storage, until it is mended."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame

from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import announce, button, label, row
from blackjack_ui.play.accounts import Account
from blackjack_ui.play.storage_status import Remedy, StorageProblem, StorageStatus

_SOON_MS, _LATER_MS = 1000, 8000
"""After a sign of life. The second allows for the backup that follows a login."""
_SIGNS_OF_LIFE = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.FocusIn,
)
_BUTTONS = {
    Remedy.LOG_IN_AGAIN: translatable("Log out"),
    Remedy.PUT_BACK: translatable("Put it back"),
    Remedy.BACK_UP: translatable("Try again"),
    None: translatable("Hide"),
}


class StorageBar(QFrame):
    """One problem at a time, the gravest first. It takes no room while there is none.

    As an event filter on the window, it looks only while someone is there, so an idle game sleeps.
    """

    log_out_requested = Signal()
    acted = Signal()
    """Its button has done its work, so the keyboard can go back to the page."""

    def __init__(self) -> None:
        super().__init__()
        self.text = label(wrap=True)
        self.button = button("", self._act)
        self.setObjectName("storage")
        self.setStyleSheet(
            f"#storage {{ background: {theme.RAISED}; border-bottom: 2px solid {theme.LOSS}; }}"
        )
        layout = row(label("⚠", "error"), (self.text, 1), self.button, spacing=12)
        layout.setContentsMargins(16, 6, 12, 6)
        self.setLayout(layout)
        self._watched: tuple[Account, StorageStatus] | None = None
        self._shown: StorageProblem | None = None
        self._hidden: set[StorageProblem] = set()
        self._task = Task(self)
        self._soon = QTimer(self, singleShot=True, interval=_SOON_MS)
        self._later = QTimer(self, singleShot=True, interval=_LATER_MS)
        for timer in (self._soon, self._later):
            timer.timeout.connect(self.refresh)
        self.hide()

    def watch(self, account: Account, status: StorageStatus) -> None:
        self._watched, self._hidden = (account, status), set()
        self._look_again()
        self.refresh()

    def stop(self) -> None:
        self._soon.stop()
        self._later.stop()
        self._task.shut_down()
        self._watched = None
        self.refresh()

    def refresh(self) -> None:
        problems = self._watched[1].problems() if self._watched else []
        problem = next((each for each in problems if each not in self._hidden), None)
        self.button.setEnabled(not self._task.busy)
        if problem != self._shown:
            self._shown = problem
            self.setVisible(problem is not None)
            if problem:
                self.text.setText(problem.text)
                self.button.setText(gettext(_BUTTONS[problem.remedy]))
                announce(self, problem.text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._watched and event.type() in _SIGNS_OF_LIFE:
            self._look_again()
        return False

    def _look_again(self) -> None:
        if not self._soon.isActive():
            self._soon.start()
        self._later.start()

    def _act(self) -> None:
        if not (self._shown and self._watched):
            return
        account, remedy = self._watched[0], self._shown.remedy
        if remedy is None:
            self._hidden.add(self._shown)
            self._finish()
        elif remedy is Remedy.LOG_IN_AGAIN:
            self.log_out_requested.emit()
        else:
            work = account.put_back if remedy is Remedy.PUT_BACK else account.back_up
            self._task.run(work, lambda _: self._finish())
        self.refresh()

    def _finish(self) -> None:
        self.refresh()
        self.acted.emit()
