import os
import shutil
import subprocess
import sys

import pytest

from bundle import DIST


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """The archive in dist/, unpacked outside the checkout as a player would."""
    archives = [*DIST.glob("*.tar.gz"), *DIST.glob("*.zip")]
    assert len(archives) == 1, "Run `python packaging/run.py package` first."
    folder = tmp_path_factory.mktemp("My games")
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archives[0], folder], check=True)
    elif sys.platform == "linux":
        subprocess.run(["tar", "-xf", archives[0], "-C", folder], check=True)
    else:
        shutil.unpack_archive(archives[0], folder)
    (unpacked,) = folder.iterdir()
    return unpacked


@pytest.fixture(scope="session")
def program(build):
    names = {"darwin": "Contents/MacOS/blackjack", "win32": "blackjack.exe"}
    return build / names.get(sys.platform, "blackjack")


@pytest.fixture
def frozen(program, data_dir, tmp_path):
    """Run a command of the executable with an empty environment, and return what it printed."""
    variables = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}

    def run(*args, typed=""):
        done = subprocess.run(
            [program, "--data-dir", data_dir, *args],
            input=typed.encode(),
            capture_output=True,
            env=variables,
            cwd=tmp_path,
            timeout=600,
        )
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        assert not (data_dir / "errors.log").exists()
        return done.stdout.decode(errors="replace").replace("\r\n", "\n")

    return run
