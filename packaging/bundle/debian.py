"""The .deb: the built folder under /opt, a command and a menu entry."""

import shutil
import subprocess
import tempfile
from importlib.metadata import metadata
from pathlib import Path

from bundle import DIST, ROOT, WORK, icons
from bundle.linux import debian_dependencies
from bundle.pruning import files_in
from launcher import say
from launcher.system_libraries import FONT

_NAME = "blackjack-desktop"
_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: The Blackjack developers <blackjack@example.invalid>
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: fonts-noto-core, libpulse0 | libasound2
Suggests: fonts-noto-cjk
Section: games
Priority: optional
Description: {summary}
 Up to six players share a table against a computer dealer. It has a coach,
 a history of every round, a trainer and a simulator, and also plays in a
 terminal. The money is play money, and the game is offline.
"""


def build(folder: Path) -> Path:
    say("Packing the Debian package.")
    project = metadata(_NAME)
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = DIST / f"{_NAME}_{project['Version']}_{architecture}.deb"
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        root = Path(name)
        _lay_out(folder, root)
        control = _CONTROL.format(
            name=_NAME,
            version=project["Version"],
            architecture=architecture,
            kilobytes=sum(path.stat().st_size for path in files_in(root)) // 1024,
            depends=", ".join([*debian_dependencies(folder), FONT.apt]),
            summary=project["Summary"].removesuffix("."),
        )
        _place(root, "DEBIAN/control").write_text(control, encoding="utf-8")
        # Whatever the builder's umask, every user must be able to play.
        subprocess.run(["chmod", "-R", "u+w,go=rX", root], check=True)
        pack = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build"]
        subprocess.run([*pack, root, package], check=True, stdout=subprocess.DEVNULL)
    return package


def _lay_out(folder: Path, root: Path) -> None:
    shutil.copytree(folder, root / "opt" / "blackjack", symlinks=True)
    _place(root, "usr/bin/blackjack").symlink_to("/opt/blackjack/blackjack")
    entry = ROOT / "packaging" / "blackjack.desktop"
    shutil.copyfile(entry, _place(root, f"usr/share/applications/{entry.name}"))
    theme = "usr/share/icons/hicolor"
    shutil.copyfile(icons.SOURCE, _place(root, f"{theme}/scalable/apps/blackjack.svg"))
    for pixels in (48, 256):
        icons.draw(_place(root, f"{theme}/{pixels}x{pixels}/apps/blackjack.png"), pixels)
    _place(root, f"usr/share/doc/{_NAME}/copyright").write_text(
        "The notices of the libraries in this package are in /opt/blackjack/licences.\n",
        encoding="utf-8",
    )


def _place(root: Path, name: str) -> Path:
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    return root / name
