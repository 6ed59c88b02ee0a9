"""Getting uv, in the version that the lock file names."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from launcher import ROOT, SetupError, say

# By what uv and pip print. A failed build or write is also reported as a failed download.
_CAUSES = {
    r"no space left|quota exceeded|windows 112\b": "The disk is full.",
    r"permission denied|read-only file|windows 5\b": "A folder cannot be written to.",
    r"windows 32\b": "Another program has its files open. Close the game first.",
    r"certificate": "The connection's certificate was refused, as can happen behind a proxy.",
    r"error sending request|dns error|connection ?error|connection broken|timed out": (
        "The first start needs the internet."
    ),
    r"wheel for the current platform|failed to build|no matching distribution": (
        "A library has no build for Python {python} on {system}. The game needs Python 3.11 to "
        "3.15 on 64-bit Windows 10, macOS 13, Linux with glibc 2.34 (2.39 on Arm), or later."
    ),
}


def find_uv() -> Path:
    """The project's own copy, since one on the PATH may be too old to read the lock file."""
    package = _locked("uv")
    folder = ROOT / ".uv" / package["version"]
    if not _program_in(folder):
        _install(package, folder)
    if program := _program_in(folder):
        return program
    raise SetupError(f"uv is missing from {folder}. Delete that folder and try again.")


def run_step(command: list[str | Path], failure: str, env: dict[str, str] | None = None) -> None:
    """Run a set-up command without touching the input or output of the program to come."""
    printed = ""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=env,
        cwd=ROOT,
    ) as step:
        for line in step.stdout or ():
            say(line.rstrip())
            printed += line
    if step.returncode:
        raise SetupError(f"{failure} {_cause_in(printed)}")


def _cause_in(printed: str) -> str:
    words = " ".join(printed.lower().split())
    if platform.system() == "Windows":  # Its errors are worded in the user's language.
        words = re.sub(r"os error|winerror", "windows", words)
    for signs, cause in _CAUSES.items():
        if re.search(signs, words):
            return cause.format(python=platform.python_version(), system=platform.platform())
    return "The cause is above."


def download(wheel: dict[str, Any], folder: Path) -> Path:
    """Fetch one of the lock file's wheels, and check it against its hash."""
    url: str = wheel["url"]
    try:
        with urlopen(url, timeout=120) as response:
            content = response.read()
    except OSError as error:
        raise SetupError(f"Could not download {url}: {error}") from error
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != wheel["hash"]:
        raise SetupError(f"{url} is not the file that uv.lock describes.")
    path = folder / url.rpartition("/")[2]
    path.write_bytes(content)
    return path


def _locked(name: str) -> dict[str, Any]:
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    packages: list[dict[str, Any]] = lock["package"]
    return next(package for package in packages if package["name"] == name)


def _program_in(folder: Path) -> Path | None:
    return next(
        (path for name in ("uv", "uv.exe") for path in folder.glob(f"*/{name}") if path.is_file()),
        None,
    )


def _install(package: dict[str, Any], folder: Path) -> None:
    say(f"Fetching the installer, uv {package['version']}...")
    # Not tempfile's: on Windows, what an administrator makes in one is closed to everyone else.
    scratch = folder.with_name(f"fetching-{os.getpid()}")
    scratch.mkdir(parents=True, exist_ok=True)
    try:
        hashes = " ".join(f"--hash={wheel['hash']}" for wheel in package["wheels"])
        (scratch / "uv.txt").write_text(f"uv=={package['version']} {hashes}\n", encoding="utf-8")
        options = ["--quiet", "--no-user", "--only-binary=:all:", "--disable-pip-version-check"]
        options += ["--root-user-action=ignore", "--require-hashes"]
        places: list[str | Path] = ["--target", scratch / "uv", "-r", scratch / "uv.txt"]
        run_step([*_pip(scratch), "install", *options, *places], "Could not install uv.")
        if not _program_in(folder):  # A second first start may have been quicker.
            shutil.rmtree(folder, ignore_errors=True)
            (scratch / "uv").rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _pip(scratch: Path) -> list[str | Path]:
    """Debian's Python comes with neither pip nor ensurepip, but pip runs from its own wheel."""
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip"]
    return [sys.executable, download(_locked("pip")["wheels"][0], scratch) / "pip"]
