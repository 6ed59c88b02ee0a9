"""Someone who cannot see the screen: they press real keys, and know only what AT-SPI tells."""

import re
import subprocess
import time
from contextlib import suppress

PATIENCE_SECONDS = 40
_PAUSE_SECONDS = 0.8
"""Longer than the game's guards against a double press."""


class Reader:
    def __init__(self, screen):
        switch_on = ("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus")
        switch_on += ("org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status")
        switch_on += ("string:ScreenReaderEnabled", "variant:boolean:true")
        subprocess.run(switch_on, check=True, capture_output=True)
        # Importing it connects to the session's bus, which must be ours by now.
        import pyatspi
        from gi.repository import GLib

        self._atspi, self._events, self._screen = pyatspi, GLib.MainContext.default(), screen
        self._gone = GLib.GError
        self.heard = []
        """Announcements, and whatever took the keyboard, since the last key."""
        self.focus = None
        pyatspi.Registry.registerEventListener(self._announced, "object:announcement")
        pyatspi.Registry.registerEventListener(self._focused, "object:state-changed:focused")

    def _announced(self, event):
        self._say(event.any_data)

    def _focused(self, event):
        if event.detail1:
            with suppress(self._gone):  # Focus passes through parts that are about to be deleted.
                self._say(describe(event.source))
                self.focus = event.source

    def _say(self, text):
        print("    ", text, flush=True)
        self.heard.append(text)

    def listen(self, seconds=_PAUSE_SECONDS):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if not self._events.iteration(False):
                time.sleep(0.01)

    def wait_until(self, fact, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not fact():
            assert time.monotonic() < deadline, f"Gave up waiting for {what}."
            self.listen(0.1)

    def hear(self, *patterns):
        for pattern in patterns:
            self.wait_until(lambda p=pattern: re.search(p, "\n".join(self.heard)), repr(pattern))

    def press(self, key, *expected):
        """A key as xdotool names it, or its code, and what must then be heard."""
        self.listen()
        print(f"[{key}]", flush=True)
        self.heard.clear()
        self._screen.press(key)
        self.hear(*expected)

    def enter(self, text, *expected):
        print(f"[{text}]", flush=True)
        self.heard.clear()
        self._screen.enter(text)
        self.hear(*expected)

    def tab_to(self, name):
        for _ in range(80):
            if self.focus and re.search(name, self.focus.name):
                return
            self._tab()
        raise AssertionError(f"Tab never reaches {name!r}.")

    def tab_round(self):
        """All that Tab reaches, until it comes round again."""
        reached = []
        while self._tab() not in reached:
            reached.append(self.focus)
        return reached

    def _tab(self):
        self.heard.clear()
        self._screen.press("Tab")
        self.wait_until(lambda: self.heard, "Tab to move")
        self.listen(0.05)
        return self.focus

    def showing(self, parent=None):
        """Every part that is on the screen."""
        if parent is None:
            for application in self._atspi.Registry.getDesktop(0):
                yield from self.showing(application)
            return
        for part in parent:
            if part is not None and part.getState().contains(self._atspi.STATE_SHOWING):
                yield part
                if part.getRoleName() not in ("table", "menu bar"):
                    yield from self.showing(part)

    def find_description(self, words):
        return next(part for part in self.showing() if words in part.description)

    def act_on(self, name, *expected):
        """The part's default action, which a screen reader sends in place of a click."""
        print(f"[{name}]", flush=True)
        self.heard.clear()
        part = next(part for part in self.showing() if re.search(name, part.name))
        part.queryAction().doAction(0)
        self.listen()
        self.hear(*expected)

    def activate(self, name, *expected):
        self.tab_to(name)
        self.press("Return", *expected)


def describe(part):
    """Roughly as a screen reader would: its label, name, role and description."""
    labels = [
        relation.getTarget(0).name
        for relation in part.getRelationSet()
        if relation.getRelationType().value_nick == "labelled-by"
    ]
    return ", ".join(filter(None, (*labels, part.name, part.getRoleName(), part.description)))
