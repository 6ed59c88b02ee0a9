"""The project's virtual environment, `.venv`, which `uv run` shares."""

import hashlib
import os
import sys
from pathlib import Path

from launcher import ROOT, say

FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
_STAMP = FOLDER / "prepared.txt"
_PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"


def prepare(*groups: str) -> None:
    """Install the game and these dependency groups. If they are there, this costs nothing."""
    present = _groups_present()
    if present is not None and present.issuperset(groups):
        return
    from launcher.installer import find_uv, run_step

    wanted = sorted({*groups, *(present or ())})
    say(f"Setting up {FOLDER} from uv.lock. Later starts skip this.")
    sync: list[str | Path] = [find_uv(), "sync", "--frozen", "--inexact", "--no-default-groups"]
    sync += ["--python", sys.executable, *(f"--group={group}" for group in wanted)]
    variables = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    run_step(
        sync,
        "Could not install the libraries.",
        variables | {"UV_PROJECT_ENVIRONMENT": str(FOLDER)},
    )
    _make_source_paths_relative()
    _STAMP.write_text(" ".join([_fingerprint(), *wanted]), encoding="utf-8")


def _make_source_paths_relative() -> None:
    """They are written in UTF-8, but Python 3.11 reads them in the locale's encoding, and so would
    not find a game whose folder has an accent in its name."""
    for listing in FOLDER.glob(f"{_PACKAGES}/*blackjack_desktop.pth"):
        sources = [listing.parent / line for line in listing.read_text("utf-8").splitlines()]
        relative = [os.path.relpath(source, listing.parent) for source in sources]
        listing.unlink()  # It may be a hard link into uv's cache.
        listing.write_text("\n".join(relative), encoding="utf-8")


def _groups_present() -> set[str] | None:
    """None if the environment is missing, or is not as it was left."""
    try:
        fingerprint, *groups = _STAMP.read_text(encoding="utf-8").split()
    except (OSError, ValueError):
        return None
    return set(groups) if PYTHON.exists() and fingerprint == _fingerprint() else None


def _fingerprint() -> str:
    """Changes with the lock file, when the project is moved, and when a package comes or goes."""
    installed = sorted(os.fsencode(path) for path in FOLDER.glob(f"{_PACKAGES}/*.dist-info"))
    recipes = [(ROOT / name).read_bytes() for name in ("uv.lock", "pyproject.toml")]
    return hashlib.sha256(b"\0".join(installed + recipes)).hexdigest()
