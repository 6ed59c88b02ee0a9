"""The game as a real process: in a pipe, and on a pseudo-terminal."""

import os
import select
import subprocess
import sys
import time
from contextlib import closing

import pytest

from blackjack_ui.play.sitting import Sitting
from tests.support.commands import PROGRAM, blackjack, environment


def test_a_seed_gives_the_same_game_with_nothing_saved_and_no_qt(command, data_dir):
    args, typed = ("console", "--seed", 7, "--computer", "careless"), "25\nn\nh\ns\n" * 4
    result = blackjack(*args, typed=typed, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert all(line.startswith("import time:") for line in result.stderr.splitlines())
    assert "PySide6" not in result.stderr
    assert result.stdout == command(*args, typed=typed).stdout
    assert result.stdout != command(*args, "--seed", 8, typed=typed).stdout
    assert "Nothing is saved" in result.stdout
    assert "Player has $1,000. Bet $5 to $50" in result.stdout
    assert "This sitting: 4 rounds." in result.stdout
    assert result.stdout.isascii()
    assert not data_dir.exists()


class PseudoTerminal:
    def __init__(self, *args):
        self._master, slave = os.openpty()
        # Ctrl+C reaches a process only from its controlling terminal, and only if not ignored.
        starter = (
            "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
            "import signal; signal.signal(signal.SIGINT, signal.SIG_DFL);"
            "os.execv(sys.argv[1], sys.argv[1:])"
        )
        self.process = subprocess.Popen(
            [sys.executable, "-c", starter, *PROGRAM, *map(str, args)],
            **dict.fromkeys(("stdin", "stdout", "stderr"), slave),
            env=environment(),
            start_new_session=True,
        )
        os.close(slave)
        self.shown, self._read_to = b"", 0

    def expect(self, *choices):
        """Wait for one of some texts, and return which it was."""
        deadline = time.monotonic() + 60
        while True:
            for choice in choices:
                if (found := self.shown.find(choice.encode(), self._read_to)) >= 0:
                    self._read_to = found + len(choice)
                    return choice
            assert select.select([self._master], [], [], max(0, deadline - time.monotonic()))[0]
            self.shown += os.read(self._master, 4096)

    def answer(self, prompt, keys):
        self.expect(prompt)
        self.type(keys)

    def type(self, keys):
        os.write(self._master, keys.encode())

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._master)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals of this kind")
def test_create_an_account_deal_and_leave_with_ctrl_c(accounts):
    with closing(PseudoTerminal("console", "--user", "Zoë")) as terminal:
        terminal.answer("Create it? [y/N] ", "y\n")
        terminal.answer("Choose a password: ", "open sesame\n")
        terminal.answer("again: ", "open seasame\n")
        terminal.answer("Choose a password: ", "open sesame\n")
        terminal.answer("again: ", "open sesame\n")
        terminal.expect("Your recovery code is")
        terminal.answer("(Enter bets $5) > ", "25\n")
        terminal.expect("Dealer")
        terminal.expect("render > ", "as 1 > ", "[n]o > ", "$25) > ")
        # If the signal comes between Python's prompt and its read, it acts only once that returns.
        terminal.type("\x03\n")
        terminal.expect("Zoë leaves with")
        assert terminal.process.wait(60) == 0
    shown = terminal.shown.decode()
    assert "sesame" not in shown
    assert "Traceback" not in shown
    assert "\x1b[" in shown
    assert set(shown) & set("♠♥♦♣")
    with accounts.log_in("Zoë", "open sesame") as account:
        assert Sitting(account.database).view.seats[0].bet_cents == 2500
