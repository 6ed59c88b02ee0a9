"""The game's icon, in each system's format."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from bundle import ROOT

SOURCE = ROOT / "resources" / "blackjack_resources" / "icons" / "blackjack.svg"
_FORMATS = {"win32": ("blackjack.ico", 256), "darwin": ("blackjack.icns", 1024)}


def draw(path: Path, pixels: int) -> Path:
    """The suffix of `path` chooses the format."""
    reader = QImageReader(str(SOURCE))
    reader.setScaledSize(QSize(pixels, pixels))
    if not reader.read().save(str(path)):
        sys.exit(f"Could not write the icon {path}.")
    return path


def for_this_system(folder: Path) -> str | None:
    """None on Linux, where a program's file holds no icon."""
    if sys.platform not in _FORMATS:
        return None
    name, pixels = _FORMATS[sys.platform]
    return str(draw(folder / name, pixels))
