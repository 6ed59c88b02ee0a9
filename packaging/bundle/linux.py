"""Which shared libraries the Linux build carries, and which it takes from the player's system."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from bundle import Entry
from bundle.pruning import files_in
from launcher.system_libraries import QT, WAYLAND, X11

# These must match the system's drivers, fonts and settings, so copies would do harm.
SYSTEM_PACKAGES = {
    **{need.name: need.apt for need in (*QT, *X11, *WAYLAND)},
    "libstdc++.so.6": "libstdc++6",
    "libgcc_s.so.1": "libgcc-s1",
    "libz.so.1": "zlib1g",
}
_GLIBC = re.compile(r"ld-linux|lib(c|m|dl|pthread|rt|util|resolv)\.so")


def is_loose_library(entry: Entry) -> bool:
    """Whether it was picked up from the building machine, and is no part of Python or a wheel."""
    name, _, kind = entry
    return kind == "BINARY" and "/" not in name and not name.startswith("libpython")


def leave_to_the_system(entries: list[Entry]) -> list[Entry]:
    """Keep a loose library only if something that is kept needs it and the system won't have it."""
    loose = {entry[0]: entry[1] for entry in entries if is_loose_library(entry)}
    waiting = [
        s for name, s, kind in entries if kind in ("BINARY", "EXTENSION") and name not in loose
    ]
    while waiting:
        for name in needs_of(waiting.pop()):
            if name in loose and name not in SYSTEM_PACKAGES:
                waiting.append(loose.pop(name))
    return [entry for entry in entries if entry[0] not in loose]


def debian_dependencies(folder: Path) -> list[str]:
    """The packages that hold all that the folder's programs and libraries ask for and lack."""
    files = files_in(folder)
    binaries = [str(path) for path in files if _is_elf(path)]
    outside = {name for path in binaries for name in needs_of(path)} - {path.name for path in files}
    outside = {name for name in outside if not _GLIBC.match(name)}
    if unknown := outside - SYSTEM_PACKAGES.keys():
        sys.exit(f"Neither in the build nor in a known package: {', '.join(sorted(unknown))}.")
    glibc = max(
        int(minor) for path in binaries for minor in re.findall(r"GLIBC_2\.(\d+)", _headers(path))
    )
    return [f"libc6 (>= 2.{glibc})", *sorted({SYSTEM_PACKAGES[name] for name in outside})]


def strip_symbols(folder: Path) -> None:
    """These are mostly debugging symbols. Others gain little, and stripping can break NumPy's."""
    patterns = ("libpython*.so*", "lib-dynload/*.so", "sqlalchemy/*/*.so")
    if files := [path for pattern in patterns for path in folder.rglob(pattern)]:
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def needs_of(path: str) -> list[str]:
    return re.findall(r"^\s*NEEDED\s+(\S+)", _headers(path), re.MULTILINE)


@cache
def _headers(path: str) -> str:
    return subprocess.check_output(["objdump", "-p", path], text=True, errors="replace")


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
