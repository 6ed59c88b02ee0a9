"""Starting the desktop game."""

import gc
import os
import signal
import sys
import threading
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from blackjack_ui.desktop.window import MainWindow

_USE_THE_CONSOLE = "To play in this terminal, run: blackjack console"
_SETTLE_MS = 150
NEEDED_SOON = (
    "blackjack_ui.records.accounts.install",
    "blackjack_ui.play.sitting",
    "blackjack.analysis",
    "blackjack_ui.desktop.menus",
    "blackjack_ui.desktop.history.screen",
    "blackjack_ui.desktop.common.plots",
)


def run(data_dir: Path | None) -> int:
    if not _has_display():
        return _refuse("There is no display to open the game on.")
    gc.disable()  # Start-up makes many objects and no garbage, so collecting would only delay it.
    try:
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        return _refuse(f"Qt could not be loaded ({error}).")
    from blackjack_ui.desktop.common.art import app_icon
    from blackjack_ui.desktop.common.tasks import Task
    from blackjack_ui.desktop.common.theme import apply_theme
    from blackjack_ui.desktop.window import MainWindow
    from blackjack_ui.records.accounts import Accounts

    _explain_fatal_errors()
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Blackjack")
    app.setDesktopFileName("blackjack")
    apply_theme(app)
    accounts = Accounts(data_dir)
    window = MainWindow(accounts)
    catch_exceptions(window, accounts.data_dir)
    # Python would notice Ctrl+C only at the next event. Every move is stored, so just stop.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    gc.freeze()
    gc.enable()
    QTimer.singleShot(_SETTLE_MS, lambda: app.setWindowIcon(app_icon()))
    # While the password is being typed, load what will be wanted after it.
    loader = Task(window)
    QTimer.singleShot(_SETTLE_MS, lambda: loader.run(lambda: [*map(import_module, NEEDED_SOON)]))
    return app.exec()


def catch_exceptions(window: "MainWindow", data_dir: Path) -> None:
    """Log what nobody expected and, if it was on the GUI thread, say so plainly."""

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        from blackjack_ui.play.error_log import report_crash

        message = report_crash(error, data_dir)
        if threading.current_thread() is threading.main_thread():
            from PySide6.QtCore import QTimer

            # Later, since the exception may have come from the middle of painting.
            QTimer.singleShot(0, window, lambda: window.show_trouble(message))

    sys.excepthook = report
    threading.excepthook = lambda hook: report(
        hook.exc_type, hook.exc_value or hook.exc_type(), None
    )


def _has_display() -> bool:
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs))


def _explain_fatal_errors() -> None:
    """Qt aborts when it cannot reach the display or lacks a system library."""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg and "platform plugin" in message:
            os._exit(_refuse("Qt could not open a window on this display."))
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)

    qInstallMessageHandler(handle)


def _refuse(cause: str) -> int:
    if sys.stderr:
        print(f"blackjack: {cause} {_USE_THE_CONSOLE}", file=sys.stderr, flush=True)
    return 2
