"""What Qt and the build need from a Linux system, and how to install it."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from launcher import SetupError, say


class Requirement(NamedTuple):
    """A library or the like, and the package that holds it under each package manager."""

    name: str
    apt: str
    dnf: str
    pacman: str


FONT = Requirement("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu")
QT = (
    Requirement("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Requirement("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Requirement("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Requirement("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Requirement("libfreetype.so.6", "libfreetype6", "freetype", "freetype2"),
    Requirement("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Requirement("libgthread-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Requirement("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Requirement("libzstd.so.1", "libzstd1", "libzstd", "zstd"),
    Requirement("libX11.so.6", "libx11-6", "libX11", "libx11"),
)
X11 = (
    Requirement("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Requirement(
        "libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"
    ),
    Requirement("libxcb.so.1", "libxcb1", "libxcb", "libxcb"),
    Requirement("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    Requirement("libxcb-render.so.0", "libxcb-render0", "libxcb", "libxcb"),
    Requirement("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Requirement("libxcb-shm.so.0", "libxcb-shm0", "libxcb", "libxcb"),
    Requirement("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    Requirement("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    Requirement("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
)
X11_HELPERS = (
    Requirement("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Requirement("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Requirement("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Requirement("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Requirement(
        "libxcb-render-util.so.0",
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    Requirement("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
)
"""Many desktops lack these, so the packaged game carries them."""
WAYLAND = (
    Requirement("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
    Requirement("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)
BINUTILS = Requirement("objdump", "binutils", "binutils", "binutils")

_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def needed_to_play() -> tuple[Requirement, ...]:
    """Nothing where there is no display: the game then points to the console."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if platform.startswith("wayland") or (not platform and os.environ.get("WAYLAND_DISPLAY")):
        return (FONT, *QT, *WAYLAND)
    if platform.startswith("xcb") or (not platform and os.environ.get("DISPLAY")):
        return (FONT, *QT, *X11, *X11_HELPERS)
    return (FONT, *QT) if platform else ()


def needed_to_package() -> tuple[Requirement, ...]:
    needs = (BINUTILS, FONT, *QT, *X11, *X11_HELPERS, *WAYLAND)
    if sys.base_prefix != "/usr":
        return needs
    # PyInstaller needs Python as a shared library, which Debian keeps in a package of its own.
    python = f"libpython3.{sys.version_info.minor}"
    return (*needs, Requirement(f"{python}.so.1.0", python, "python3-libs", "python"))


def provide(needs: Sequence[Requirement]) -> None:
    """Install what is missing, as root or with consent, or else say how to."""
    missing = [need for need in needs if sys.platform == "linux" and not is_present(need)]
    if not missing:
        return
    lack = f"This system lacks {', '.join(need.name for need in missing)}."
    commands = install_commands(missing)
    if not commands:
        # Systems such as NixOS keep libraries where only Qt itself may be able to find them.
        say(f"{lack} If the game does not start, install them with your package manager.")
        return
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if not is_root:
        commands = [["sudo", *command] for command in commands]
    line = "    " + " && ".join(map(shlex.join, commands))
    say(f"{lack} To install:\n{line}")
    if not (is_root or _agrees()):
        raise SetupError("Run that command, then start again.")
    variables = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for command in commands:
        # One unreachable source fails an update, yet the install may still work.
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=variables)
    if still_missing := [need.name for need in missing if not is_present(need)]:
        raise SetupError(f"Could not install {', '.join(still_missing)}. The command was:\n{line}")


def is_present(need: Requirement) -> bool:
    if need is BINUTILS:
        return bool(shutil.which(need.name))
    if need is FONT:
        folders = map(os.path.expanduser, _FONT_FOLDERS)  # Path's raises if there is no home.
        return any(any(Path(folder).rglob("*.[ot]t[fc]")) for folder in folders)
    try:
        ctypes.CDLL(need.name)
    except OSError:
        return False
    return True


def install_commands(needs: Sequence[Requirement]) -> list[list[str]]:
    """Empty if the system's package manager is not one that is known here."""
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "--no-install-recommends"]
        return [["apt-get", "update"], install + sorted({need.apt for need in needs})]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *sorted({need.dnf for need in needs})]]
    if shutil.which("pacman"):
        packages = sorted({need.pacman for need in needs})
        return [["pacman", "-S", "--needed", "--noconfirm", *packages]]
    return []


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and shutil.which("sudo")):
        return False
    print("Run it now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
