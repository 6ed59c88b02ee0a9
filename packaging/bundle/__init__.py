"""Building the executable. It runs in the project's environment, as `python -m bundle`."""

from launcher import ROOT

__all__ = ["DIST", "ROOT", "WORK", "Entry"]

WORK = ROOT / "build"
DIST = ROOT / "dist"

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, where it comes from, and its kind."""
