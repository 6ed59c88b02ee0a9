"""Installing with pip and uv. It needs the internet, so it is run by name."""

import os
import subprocess
import sys

import pytest

from launcher import ROOT
from launcher.environment import PYTHON
from launcher.installer import find_uv
from tests.packaging.visit import assert_plays, visiting

PLAY_A_ROUND = """
import importlib.metadata, importlib.resources
from blackjack import Table
table = Table.stacked("TS 9H 3D 8C 5S", players=["Maya"])
table.deal(10)
table.act("hit")
table.act("stand")
print(table.view.seats[0].balance_cents)
print(*(package.name for package in importlib.metadata.distributions()))
print(importlib.resources.files("blackjack").joinpath("py.typed").is_file())
"""


def run(*command, cwd):
    ours = ("VIRTUAL_ENV", "PYTHONPATH", "UV_PROJECT_ENVIRONMENT")
    variables = {name: value for name, value in os.environ.items() if name not in ours}
    done = subprocess.run(
        command, cwd=cwd, env=variables, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_of(project, folder):
    """By way of the source distribution, so that is checked too."""
    run(find_uv(), "build", "--python", sys.executable, "--out-dir", folder, project, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    return wheel


def new_environment(folder, *options):
    run(find_uv(), "venv", "--python", sys.executable, *options, folder / "env", cwd=folder)
    return folder / "env" / PYTHON.parent.name


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", ROOT, "a fresh clone", cwd=tmp_path)
    return tmp_path / "a fresh clone"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_game_runs_after_pip_install(source, tmp_path):
    wanted = wheel_of(ROOT, tmp_path) if source == "wheel" else f"git+{ROOT.as_uri()}"
    programs = new_environment(tmp_path, "--seed")
    run(programs / "python", "-m", "pip", "install", wanted, cwd=tmp_path)
    assert run(programs / "blackjack", "score", "a", "t", cwd=tmp_path) == "21\n"
    if sys.platform == "linux":
        assert_plays(programs / "blackjack", tmp_path)


def test_the_library_plays_a_round_with_no_other_package(tmp_path):
    wheel = wheel_of(ROOT / "blackjack", tmp_path)
    python = new_environment(tmp_path) / PYTHON.name
    run(find_uv(), "pip", "install", "--python", python, wheel, cwd=tmp_path)
    printed = run(python, "-I", "-c", PLAY_A_ROUND, cwd=tmp_path)
    assert printed.split() == ["101000", "blackjack-rules", "True"]


def test_a_python_without_pip_sets_up_and_then_starts_offline(clone, tmp_path):
    command = [new_environment(tmp_path) / PYTHON.name, clone / "packaging" / "run.py"]
    assert run(*command, "score", "a", "t", cwd=tmp_path) == "21\n"
    (clone / ".uv").rename(tmp_path / "gone")
    assert run(*command, "score", "a", "9", cwd=tmp_path) == "20\n"
    assert not (clone / ".uv").exists()
    assert run("git", "status", "--porcelain", cwd=clone) == ""


def test_the_game_starts_from_an_accented_folder_when_the_locale_is_not_utf_8(clone, monkeypatch):
    moved = clone.rename(clone.with_name("Jürgen"))
    command = [sys.executable, moved / "packaging" / "run.py", "score", "a", "t"]
    assert run(*command, cwd=moved.parent) == "21\n"
    monkeypatch.setenv("LC_ALL", "C")
    assert run(*command, cwd=moved.parent) == "21\n"
    if sys.platform == "linux":
        with visiting(moved / ".venv/bin/blackjack", moved, LC_ALL="C", PYTHONUTF8="0") as visit:
            visit.wait_for_login()


def test_uv_runs_the_game_and_finds_the_lock_file_up_to_date(clone):
    command = [find_uv(), "run", "--locked", "--python", sys.executable, "blackjack"]
    assert run(*command, "score", "a", "t", cwd=clone) == "21\n"
