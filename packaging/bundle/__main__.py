"""Build the folder, check its size, and make the archive and the installer from it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

import PyInstaller.__main__

from blackjack import __version__
from bundle import DIST, ROOT, WORK, debian, icons, linux, windows
from bundle.pruning import check_size
from launcher import say

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def build() -> None:
    for folder in (WORK, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(exist_ok=True)
    folder = _freeze()
    size = check_size(folder)
    made = [_archive(folder)]
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        made.append(debian.build(folder))
    elif sys.platform == "linux":
        say("No .deb was made, since this system has no dpkg-deb.")
    elif sys.platform == "win32" and windows.find_nsis():
        made.append(windows.build())
    elif sys.platform == "win32":
        say("No installer was made, since this system has no NSIS.")
    for path, length in [(folder, size), *((path, path.stat().st_size) for path in made)]:
        print(f"{length / 1e6:6.1f} MB  {path}")


def _freeze() -> Path:
    say("Freezing the program. This takes a minute or two.")
    spec = ROOT / "packaging" / "blackjack.spec"
    places = [f"--workpath={WORK}", f"--distpath={DIST}"]
    PyInstaller.__main__.run([str(spec), "--noconfirm", "--log-level=ERROR", *places])
    folder = DIST / "blackjack"
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        return DIST / "Blackjack.app"
    # PyInstaller would bury them in _internal.
    shutil.copytree(WORK / "licences", folder / "licences")
    if sys.platform == "linux":
        icons.draw(folder / "blackjack.png", 256)
        linux.strip_symbols(folder)
    return folder


def _archive(folder: Path) -> Path:
    say("Packing the archive.")
    name = f"blackjack-{__version__}-{_SYSTEM}-{platform.machine().lower()}"
    if sys.platform == "darwin":  # Only ditto keeps the links and attributes of a signed .app.
        archive = DIST / f"{name}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
        return archive
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(
        shutil.make_archive(str(DIST / name), kind, DIST, folder.name, owner="root", group="root")
    )


if __name__ == "__main__":
    build()
