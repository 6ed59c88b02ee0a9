"""A Linux desktop of our own (X server, window manager, session bus) with the game on it."""

import os
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.support.virtual_screen import virtual_screen

ROOT = Path(__file__).parents[2]
_ROWS = {10: "1234567890-=", 24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
KEY_CODES = {
    key: str(code) for first, keys in _ROWS.items() for code, key in enumerate(keys, first)
}
"""X11's number for each place on a US keyboard."""


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def in_background(*command):
    return running(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


@contextmanager
def desktop_session():
    """It replaces this process's environment, so that nothing reaches the real desktop."""
    with patch.dict(os.environ), ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        screen = stack.enter_context(virtual_screen(home))
        os.environ.clear()
        os.environ.update(HOME=home, XDG_RUNTIME_DIR=home, DISPLAY=screen.display)
        os.environ.update(PATH=os.defpath, LC_ALL="C.UTF-8", GSETTINGS_BACKEND="memory")
        command = ("dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}")
        bus = stack.enter_context(
            running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        stack.enter_context(in_background("openbox"))
        yield screen


def set_layout(layout, variant=""):
    subprocess.run(("setxkbmap", "-layout", layout, "-variant", variant), check=True)


@contextmanager
def game(cards, **variables):
    """With no account yet. An exception in the game fails the check."""
    with tempfile.TemporaryDirectory() as folder:
        command = (ROOT / ".venv/bin/python", "-m", "tests.access.stacked_game", folder, cards)
        with running(*command, cwd=ROOT, env=os.environ | variables) as process:
            yield process, Path(folder)
        log = Path(folder, "errors.log")
        assert not log.exists(), log.read_text(encoding="utf-8")
