"""The windowed executable and the installer. It needs a build on Windows, so it is run by name."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from blackjack import __version__
from bundle import DIST
from bundle.pruning import files_in
from tests.packaging.visit import PATIENCE_SECONDS, assert_plays, visiting
from tests.support.accounts import PASSWORD

winreg = pytest.importorskip("winreg", reason="needs Windows")

GAME = "Play Blackjack.exe"
UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\blackjack-desktop"


@pytest.mark.parametrize(
    ("lost", "cause"),
    [("Qt6Widgets.dll", "Qt could not be loaded"), ("qwindows.dll", "could not open a window")],
)
def test_a_game_that_cannot_load_qt_says_so(build, tmp_path, request, lost, cause):
    (path,) = build.rglob(lost)
    shutil.move(path, tmp_path / lost)
    request.addfinalizer(lambda: shutil.move(tmp_path / lost, path))
    with visiting(build / GAME, tmp_path) as visit:

        def dismiss_qts_own_message():
            if "no Qt platform plugin" in visit.screen.message():
                visit.screen.focus()
                visit.screen.press("Return")
                time.sleep(1)

        visit.wait_for(
            "a message",
            lambda: "Install the game again" in visit.screen.message(),
            dismiss_qts_own_message,
        )
        assert cause in visit.screen.message()
        visit.screen.focus()
        visit.screen.press("Return")
        assert visit.process.wait(PATIENCE_SECONDS) == 2


def listed_among_apps(name):
    with (
        suppress(FileNotFoundError),
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, UNINSTALL_KEY) as key,
    ):
        return winreg.QueryValueEx(key, name)[0]


@pytest.mark.skipif(not os.environ.get("CI"), reason="installs the game, so only in CI")
def test_the_installer_installs_and_upgrades_and_its_uninstaller_keeps_the_accounts(tmp_path):
    install = [DIST / f"blackjack-{__version__}-windows-setup.exe", "/S"]
    local = Path(os.environ["LOCALAPPDATA"])
    folder = local / "Programs" / "Blackjack"
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Blackjack.lnk")
    subprocess.run(install, check=True)
    assert listed_among_apps("DisplayVersion") == __version__
    assert (
        GAME.encode("utf-16-le") in shortcut.read_bytes() or GAME.encode() in shortcut.read_bytes()
    )

    with visiting(folder / GAME, tmp_path) as visit:
        visit.wait_for_login()
        assert subprocess.run(install).returncode == 2, "It must not replace a running game."
    outdated = folder / "_internal" / "outdated.dll"
    outdated.touch()
    subprocess.run(install, check=True)
    assert not outdated.exists()
    assert_plays(folder / GAME, tmp_path)

    # The account goes where the game keeps it when it is not told otherwise.
    accounts = local / "blackjack-desktop" / "accounts"
    (made,) = (tmp_path / "data" / "accounts").glob("*/account.sqlite3")
    kept = shutil.copytree(made.parent, accounts / made.parent.name)
    try:
        usual = {name: value for name, value in os.environ.items() if name != "BLACKJACK_DATA_DIR"}
        history = [folder / "blackjack.exe", "history", "--user", "Family", "--password-stdin"]
        assert b"Maya" in subprocess.check_output(history, input=PASSWORD.encode(), env=usual)
        before = {path: path.read_bytes() for path in files_in(kept)}

        subprocess.run(listed_among_apps("QuietUninstallString"), check=True)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while listed_among_apps("DisplayName"):  # It goes on in a copy of itself.
            assert time.monotonic() < deadline
            time.sleep(0.2)
        assert (folder.exists(), shortcut.exists()) == (False, False)
        assert {path: path.read_bytes() for path in files_in(kept)} == before
    finally:
        shutil.rmtree(kept)
