"""Starting the desktop game."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from blackjack_ui.desktop.common.art import app_icon
from blackjack_ui.desktop.common.input_methods import reach_fcitx_through_ibus
from blackjack_ui.desktop.common.language import BadCatalogue, remembered_language, use_language
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.theme import apply_theme
from blackjack_ui.desktop.window import MainWindow, window_settings
from blackjack_ui.play.accounts import Accounts, load_storage
from blackjack_ui.play.error_log import ErrorLog

_FIRST_PAINT_MS = 150


def run(data_dir: Path | None, refuse: Callable[[str], int]) -> int:
    """If no window can open, `refuse` is told why, and gives the exit status."""
    if not _has_display():
        return refuse("There is no display to open the game on.")
    _explain_fatal_errors(refuse)
    reach_fcitx_through_ibus(os.environ)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Blackjack")
    app.setDesktopFileName("blackjack")
    app.setWindowIcon(app_icon())
    apply_theme(app)
    accounts = Accounts(data_dir)
    try:
        use_language(remembered_language(window_settings(accounts.data_dir)))
    except BadCatalogue as error:
        return refuse(str(error))
    window = MainWindow(accounts)
    catch_exceptions(window, accounts.data_dir)
    # Python would notice Ctrl+C only at the next event. Every move is stored, so just stop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    QTimer.singleShot(_FIRST_PAINT_MS, lambda: Task(window).run(_load_game))
    return app.exec()


def _load_game() -> None:
    """While the password is being typed, and in the order that logging in would."""
    load_storage()
    import_module("blackjack_ui.desktop.home")


def catch_exceptions(window: MainWindow, data_dir: Path) -> None:
    """Log what nobody expected and, if it was on the GUI thread, say so plainly."""
    log = ErrorLog(data_dir)

    def report(error: BaseException) -> None:
        message = log.report_crash(error)
        if threading.current_thread() is threading.main_thread():
            # Later, since the exception may have come from the middle of painting.
            QTimer.singleShot(0, window, lambda: window.show_trouble(message))

    sys.excepthook = lambda _kind, error, _traceback: report(error)
    threading.excepthook = lambda hook: report(hook.exc_value or hook.exc_type())


def _has_display() -> bool:
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))


def _explain_fatal_errors(refuse: Callable[[str], int]) -> None:
    """Qt aborts when it cannot reach the display or lacks a system library."""

    def handle(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg and "platform plugin" in message:
            os._exit(refuse("Qt could not open a window on this display."))
        print(message, file=sys.stderr, flush=True)

    qInstallMessageHandler(handle)
