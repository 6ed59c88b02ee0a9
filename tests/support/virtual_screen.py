"""A real X server with no monitor, real key presses on it, and what it then shows. Linux only."""

import os
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1600, 900


@dataclass
class Screen:
    display: str
    picture: Path
    """The live screen, as an XWD image."""

    def focus(self):
        """There is no window manager to hand the keyboard to the game."""
        self._run("xdotool", "windowfocus", "--sync", self._window())

    def title(self):
        window = self._window()
        return self._run("xdotool", "getwindowname", window) if window else ""

    def press(self, *keys):
        self._run("xdotool", "key", *keys)

    def enter(self, text):
        self._run("xdotool", "type", text)
        self.press("Return")

    def clipboard(self):
        return self._run("xclip", "-selection", "clipboard", "-out")

    def is_blank(self):
        """Whether the middle of the screen is still black."""
        with self.picture.open("rb", buffering=0) as file:
            file.seek(-4 * (WIDTH * HEIGHT // 2 - WIDTH // 2), os.SEEK_END)
            return not any(file.read(3))

    def _window(self):
        found = self._run("xdotool", "search", "--onlyvisible", "--class", "blackjack")
        return found.partition("\n")[0]

    def _run(self, *command):
        variables = {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(command, env=variables, capture_output=True, timeout=120)
        return done.stdout.decode(errors="replace").strip()


@contextmanager
def virtual_screen(folder):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
    command += ["-nolisten", "tcp", "-noreset", "-nocursor"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = int(server.stdout.readline())  # Written once it is ready.
            yield Screen(f":{number}", Path(folder, "Xvfb_screen0"))
        finally:
            server.terminate()
