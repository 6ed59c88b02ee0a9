"""The Windows installer, from the built folder. NSIS makes it, on Windows or on Linux."""

import os
import shutil
import subprocess
from pathlib import Path

from blackjack import __version__
from bundle import DIST, ROOT, WORK
from launcher import say


def find_nsis() -> str | None:
    """Its own installer does not put it on the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def build() -> Path:
    say("Packing the installer.")
    installer = DIST / f"blackjack-{__version__}-windows-setup.exe"
    values = {
        "VERSION": __version__,
        "FOLDER": DIST / "blackjack",
        "ICON": WORK / "blackjack.ico",
        "INSTALLER": installer,
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    options += [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / "packaging" / "installer.nsi"
    subprocess.run([find_nsis() or "makensis", *options, script], check=True)
    return installer


if __name__ == "__main__":
    print(build())
