"""What differs between systems: the encoding of a pipe, the console, and having no terminal."""

import os
import subprocess
import sys

import pytest

from blackjack_ui.__main__ import open_desktop
from blackjack_ui.console import system_alert
from tests.support.commands import blackjack, environment

# Windows has a code page of its own, and other systems follow the locale.
NOT_UTF_8 = {"PYTHONIOENCODING": "cp1252"} if sys.platform != "win32" else {}


def test_a_name_in_another_script_survives_a_pipe():
    result = blackjack("console", "--players", "Семья", typed="Ёж\nquit\n", **NOT_UTF_8)
    assert "Семья has $1,000" in result.stdout
    assert "Ёж" in result.stdout
    assert "Семья" in blackjack("score", "Семья", **NOT_UTF_8).stderr


@pytest.mark.skipif(sys.platform != "win32", reason="needs the classic console of Windows")
def test_the_classic_console_gets_colour_and_suits():
    script = (
        "from blackjack_ui.console import output, streams; streams.prepare_streams();"
        "raise SystemExit(3 if output.Screen().plain else 4)"
    )
    own_console = subprocess.CREATE_NO_WINDOW
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment(), creationflags=own_console
    )
    assert done.returncode == 4


@pytest.mark.parametrize(("parent", "alerts"), [(1, 1), (4321, 0)])
def test_the_mac_app_shows_why_qt_did_not_load_unless_a_shell_started_it(
    monkeypatch, parent, alerts
):
    commands = []
    mac = type("sys", (), {"platform": "darwin", "frozen": True, "argv": ["blackjack"]})
    monkeypatch.setattr(system_alert, "sys", mac)
    monkeypatch.setattr(os, "getppid", lambda: parent)
    monkeypatch.setattr(subprocess, "run", commands.append)
    monkeypatch.setitem(sys.modules, "blackjack_ui.desktop.app", None)
    assert open_desktop(None) == 2
    assert [command[-1][:22] for command in commands] == ["Qt could not be loaded"] * alerts
