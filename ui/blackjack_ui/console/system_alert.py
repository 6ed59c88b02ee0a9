"""The system's own message box, for a program that has no terminal and cannot count on Qt."""

import os
import sys

_TITLE = "Blackjack"
_ERROR_ICON = 0x10


def has_no_terminal() -> bool:
    """Whether this is the windowed executable, or the macOS app as the Finder starts it."""
    if sys.platform == "darwin":
        return hasattr(sys, "frozen") and os.getppid() == 1 and not sys.argv[1:]
    return sys.platform == "win32" and sys.__stderr__ is None


def show_alert(message: str) -> None:
    """Returns once it has been dismissed. The imports are here to spare every command's start."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        import subprocess

        script = "on run {a, b}\ndisplay alert a message b as critical\nend run"
        subprocess.run(["/usr/bin/osascript", "-e", script, _TITLE, message])
