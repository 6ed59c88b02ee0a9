"""What is left out of the executable, and the size that it must keep to."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from bundle import ROOT, Entry

MOST_BYTES = 185_000_000

UNUSED_MODULES = (
    # The game is offline, and Python has hashes of its own, so OpenSSL can go.
    *("ssl", "_ssl", "_hashlib", "PySide6.QtNetwork"),
    "readline",  # Under the GPL.
    # Tools and extras that the libraries mention but the game never reaches.
    *("_pytest", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "tkinter"),
    *("PySide6.QtTest", "PySide6.QtUiTools", "PySide6.QtDBus", "numpy.f2py", "pydoc_data"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "pyqtgraph.jupyter", "pygments"),
)

# On Linux, screen readers are reached through DBus. pyqtgraph imports the OpenGL ones.
_QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"}
_QT_LIBRARIES |= {"OpenGL", "OpenGLWidgets"}
_QT_PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"},
    # Dead keys, and input methods for names in any script.
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platformthemes": {"qxdgdesktopportal"},  # The desktop's own file dialogs.
    "wayland-shell-integration": {"xdg-shell"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "imageformats": {"qsvg"},  # The style sheet's arrows and ticks. PNG is built in.
    "iconengines": {"qsvgicon"},
}
# For Qt's own dialogs and menus.
_CATALOGUES = ROOT / "resources" / "blackjack_resources" / "languages"
_QT_TRANSLATION = re.compile(r"PySide6/(?:Qt/)?translations/qtbase_([a-z]+)\w*\.qm")
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)(?:\.so[.\d]*|\.dll|\.framework(?:/.*)?)?$")
_QT_PLUGIN = re.compile(r"PySide6/(?:Qt/)?plugins/([^/]+)/(?:lib)?([^/.]+)")
_UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?(translations|qml)/|opengl32sw\.dll$|pyqtgraph/icons/peegee/|/__pycache__/"
)


def prune(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if is_used(entry[0])]


def is_used(name: str) -> bool:
    name = name.replace("\\", "/")
    if plugin := _QT_PLUGIN.match(name):
        return plugin[2] in _QT_PLUGINS.get(plugin[1], ())
    if library := _QT_LIBRARY.search(name):
        return library[1] in _QT_LIBRARIES
    if translation := _QT_TRANSLATION.match(name):
        return translation[1] in languages()
    return not _UNUSED_FILES.search(name)


def languages() -> set[str]:
    """Without their countries: fr_CA.po takes Qt's "fr", and pt.po its "pt_BR"."""
    return {path.stem.partition("_")[0] for path in _CATALOGUES.glob("*.po")}


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def check_size(folder: Path) -> int:
    """The bytes in the folder. Too many end the build."""
    sizes = {path: path.stat().st_size for path in files_in(folder)}
    total = sum(sizes.values())
    if total > MOST_BYTES:
        largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:10]
        sys.exit(
            f"{folder} takes {total / 1e6:.1f} MB, over the limit of {MOST_BYTES / 1e6:.0f} MB. "
            "Its largest files:\n"
            + "\n".join(f"{sizes[p] / 1e6:6.1f} MB  {p.relative_to(folder)}" for p in largest)
        )
    return total
