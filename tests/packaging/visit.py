"""A newcomer's first visit to a built game, made with real key presses and judged from outside."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

from blackjack import Phase, Table
from tests.support.accounts import PASSWORD
from tests.support.virtual_screen import virtual_screen

if sys.platform == "win32":
    from tests.support.windows_screen import WindowsScreen

PATIENCE_SECONDS = 180
RECOVERY_CODE = re.compile(r"\w{4}(-\w{4})+")


class Visit:
    def __init__(self, process, screen, data_dir):
        self.process, self.screen, self.data_dir = process, screen, data_dir

    def rows(self, sql):
        for path in self.data_dir.glob("accounts/*/account.sqlite3"):
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
                return connection.execute(sql).fetchall()
        return []

    def wait_for(self, what, fact, nudge=lambda: None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not fact():
            self.assert_no_errors()
            assert self.process.poll() is None, f"The game ended before {what}."
            assert time.monotonic() < deadline, f"Gave up on {what}, at {self.screen.title()!r}."
            nudge()
            time.sleep(0.1)

    def assert_no_errors(self):
        log = self.data_dir / "errors.log"
        assert not log.exists(), log.read_text(encoding="utf-8")

    def wait_for_login(self):
        self.wait_for("the login window", lambda: self.screen.title() == "Blackjack")
        self.wait_for("its first picture", lambda: not self.screen.is_blank())
        self.screen.focus()

    def create_account(self, name):
        screen = self.screen
        earlier = screen.clipboard()  # It may still hold the code of another visit.
        for answer in (name, PASSWORD, PASSWORD):
            screen.enter(answer)
        # Enter does nothing while the account is made, and after that only copies the code.
        self.wait_for(
            "the recovery code",
            lambda: (code := screen.clipboard()) != earlier and RECOVERY_CODE.fullmatch(code),
            lambda: screen.press("Return"),
        )
        screen.press("Tab", "Return")
        self.wait_for("the lobby", lambda: screen.title().startswith(f"Lobby – {name}"))

    def log_in(self, name):
        self.screen.enter(PASSWORD)
        self.wait_for("the account to open", lambda: f" – {name}" in self.screen.title())

    def add_player(self, name):
        self.screen.enter(name)
        self.wait_for("a player", lambda: self.rows("SELECT name FROM players") == [(name,)])

    def open(self, page, key):
        self.screen.press(key)
        self.wait_for(page, lambda: self.screen.title().startswith(page))

    def play_until_hinted(self):
        """A natural needs no decision, and a hint may come too late, so it can take more rounds.

        The game marks a decision as helped only if the hint was on the screen by then.
        """
        pauses = (0.5 * tries for tries in range(1, 1000))

        def take_a_turn():
            ((state,),) = self.rows("SELECT state FROM live_table")
            view = Table.restore(json.loads(state)).view
            if view.between_rounds:
                self.screen.press("space")
                time.sleep(0.5)
            else:
                self.screen.press("question")
                time.sleep(next(pauses))
                self.screen.press("n" if view.phase is Phase.INSURANCE else "s")
                time.sleep(0.5)

        hinted = "SELECT 1 FROM rounds WHERE length(helped)"
        self.wait_for("a round with a hint", lambda: self.rows(hinted), take_a_turn)

    def quit(self):
        self.screen.press("ctrl+q")
        assert self.process.wait(PATIENCE_SECONDS) == 0
        self.assert_no_errors()


@contextmanager
def visiting(program, folder, **variables):
    """Start the game with next to nothing in its environment, and its data in `folder`."""
    start = _on_windows if sys.platform == "win32" else _on_linux
    data_dir = folder / "data"
    with start([program, "--data-dir", data_dir], folder, variables) as (process, screen):
        try:
            yield Visit(process, screen, data_dir)
        finally:
            process.kill()
            process.wait()


@contextmanager
def _on_windows(command, folder, variables):
    """With no standard streams, as from the Start menu."""
    always_set = ("SYSTEMROOT", "TEMP", "USERPROFILE")
    variables = {name: os.environ[name] for name in always_set} | variables
    process = subprocess.Popen(
        command, env=variables, cwd=folder, creationflags=subprocess.DETACHED_PROCESS
    )
    yield process, WindowsScreen(process.pid)


@contextmanager
def _on_linux(command, folder, variables):
    output = folder / "output.txt"
    with virtual_screen(folder) as screen, output.open("wb") as file:
        streams = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file}
        variables = {"DISPLAY": screen.display} | variables
        try:
            yield subprocess.Popen(command, env=variables, cwd=folder, **streams), screen
        finally:
            printed = output.read_text(errors="replace")
            print(printed)
    # Qt only warns of a picture that it cannot read or a plugin that it cannot load.
    assert not re.search("traceback|could not|cannot|failed", printed, re.IGNORECASE)


def assert_plays(program, folder, **variables):
    with visiting(program, folder, **variables) as visit:
        visit.wait_for_login()
        visit.create_account("Family")
        visit.add_player("Maya")
        visit.open("Table", "ctrl+2")
        visit.play_until_hinted()
        graded = "SELECT 1 FROM results WHERE graded"
        assert not visit.rows(graded)
        visit.open("History", "ctrl+3")
        visit.wait_for("the history to grade the round", lambda: visit.rows(graded))
        visit.open("Trainer", "ctrl+4")
        visit.open("Lab", "ctrl+5")
        visit.quit()
        played = visit.rows("SELECT number FROM rounds")
        assert played
        assert visit.rows("SELECT round_number FROM results") == played
        assert visit.rows("SELECT balance_cents FROM players") == visit.rows(
            "SELECT sum(cents) FROM ledger"
        )
