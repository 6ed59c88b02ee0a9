"""The notices of everything that the executable carries, found from what went into it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from PySide6.QtCore import qVersion

from bundle import ROOT, Entry
from bundle.linux import is_loose_library
from bundle.pruning import files_in
from launcher import say

_KEPT_HERE = ROOT / "packaging" / "licences"
_QT_WHEELS = {"pyside6-essentials", "shiboken6"}  # They come without their licences.
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_README = """\
Blackjack is built with the software below. Each has its notices in the folder of its name.

{names}

Qt and PySide6 are copyright The Qt Company Ltd. and other contributors, and are used under the
GNU Lesser General Public License, version 3. They are unmodified shared libraries, in the folders
PySide6 and shiboken6, and you may replace them with compatible builds of your own. Their source:
https://download.qt.io/official_releases/qt/
https://download.qt.io/official_releases/QtForPython/
"""


def gather(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Write the notices into `folder`, and return them as entries of the bundle."""
    entries = list(entries)
    shutil.copytree(_KEPT_HERE, folder)
    names = [f"Qt {qVersion()}, with PySide6 and Shiboken6", "ICU, which Qt uses"]
    _copy(_pythons_licence(), folder / "Python" / "LICENSE.txt")
    names.append(f"Python {platform.python_version()}")
    # The program that starts Python is PyInstaller's.
    for package in {"pyinstaller", *_packages_of(entries)} - _QT_WHEELS:
        found = distribution(package)
        for source, name in notices_of(found):
            _copy(source, folder / package / name)
        names.append(f"{package} {found.version}")
    if sys.platform == "linux":
        for package in _system_packages_of(entries):
            _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "copyright")
            names.append(package)
    listing = "\n".join(f"    {name}" for name in sorted(names, key=str.lower))
    (folder / "README.txt").write_text(_README.format(names=listing), encoding="utf-8")
    return [(str(path.relative_to(folder.parent)), str(path), "DATA") for path in files_in(folder)]


def notices_of(package: Distribution) -> list[tuple[Path, Path]]:
    """Each notice, and the name to keep it under. A package with none ends the build."""
    notices = [
        (Path(file.locate()), Path(*(part for part in file.parts[1:] if part != "licenses")))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search("/".join(file.parts[1:]))
    ]
    if not notices:
        sys.exit(f"{package.name} is in the build, but has no licence file.")
    return notices


def _packages_of(entries: list[Entry]) -> Iterator[str]:
    sources = {Path(source) for _, source, _ in entries if source}
    for package in distributions():
        if any(Path(file.locate()) in sources for file in package.files or ()):
            yield re.sub(r"[-_.]+", "-", package.name).lower()


def _system_packages_of(entries: list[Entry]) -> set[str]:
    packages = set()
    for _, source, _ in filter(is_loose_library, entries):
        if package := _debian_package_of(Path(source)):
            packages.add(package)
        else:
            say(f"No notice was found for {source}. Add it before you pass this build on.")
    return packages


def _debian_package_of(library: Path) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    # By the end of its path, since /lib and /usr/lib may be one folder.
    real = library.resolve()
    search = ["dpkg-query", "--search", f"*/{real.parent.name}/{real.name}"]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0] or None


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    sys.exit(f"The Python in {sys.base_prefix} has no LICENSE.txt to pass on.")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
