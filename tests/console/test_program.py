"""What every command shares."""

import logging
import subprocess
from pathlib import Path

import pytest

import blackjack as library
from blackjack_ui.console import app
from blackjack_ui.console.parser import COMMANDS
from tests.support.commands import PROGRAM, assert_refused, blackjack, environment

ROOT = Path(__file__).parents[2]


def test_score_imports_little():
    timings = blackjack("score", "a", "t", PYTHONPROFILEIMPORTTIME="1").stderr
    modules = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert "blackjack.hand" in modules
    assert not modules & {"typer", "rich", "numpy", "sqlalchemy", "PySide6"}


def test_every_public_name_of_the_library_loads_on_demand():
    assert all(getattr(library, name) for name in library.__all__)
    assert set(library.__all__) <= set(dir(library))
    assert not hasattr(library, "Roulette")


def test_version(command):
    assert command("--version").stdout == f"blackjack {library.__version__}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_flag_is_in_the_help_and_the_manual(command, name):
    pages = ["commands.md", *["lab.md"] * (name == "simulate")]
    manual = "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages)
    result = command(name, "--help")
    assert result.returncode == 0
    assert f"  {name} " in command("--help").stdout
    assert f"blackjack {name}" in manual
    flags = {word.rstrip(".,;)") for word in result.stdout.split() if word.startswith("--")}
    assert "--help" in flags
    assert [flag for flag in flags if flag not in manual] == []


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("scroe", "Did you mean score?"),
        ("--colour", "No such option: --colour"),
        ("--", "Missing command"),
        ("chart --jsno", "--json"),
        ("chart extra", "extra"),
        ("chart --rules", "requires an argument"),
        ("chart --rules vagas", "Did you mean vegas?"),
        ("chart --rules nowhere.toml", "Cannot read the rules file"),
        ("chart --set deks=2", "Did you mean decks?"),
        ("chart --set decks", "KEY=VALUE"),
        ("chart --set min_bet=60", "over the maximum"),
        ("chart --data-dir", "needs a folder"),
        ("--data-dir= chart", "needs a folder"),
        ("chart --data-dir --json", "needs a folder"),
        ("advise --up t", "--hand"),
        ("console --seed x", "--seed"),
        ("console --seed 1 --user Maya", "never recorded"),
        ("console --password-stdin", "needs --user"),
        ("console --user Maya", "--password-stdin"),
        ("console --user Maya --password-stdin", "no password"),
        ("console --players 7", "6 seats"),
        ("console --players 0", "1 to 6"),
        ("console --players a,A", "twice"),
        ("console --players 6 --computer chart", "6 seats"),
        ("console --computer clever", "chart, counter or careless"),
        ("replay nowhere.jsonl", "Cannot read the round file"),
        ("replay -", "no rounds"),
        ("replay \x1b[2J", "file ?[2J"),
    ],
)
def test_bad_input_is_one_line_and_status_2(command, args, cause):
    result = command(*args.split())
    assert_refused(result, cause)
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("args", "folder"),
    [([], None), (["--data-dir", "x"], Path("x")), (["--data-dir=a=b"], Path("a=b"))],
)
def test_with_no_command_the_desktop_game_opens(args, folder):
    assert app.run(args, lambda data_dir: 7 if data_dir == folder else 0) == 7


def test_a_crash_is_logged_and_told_plainly(command, monkeypatch, tmp_path):
    monkeypatch.setattr("blackjack_ui.console.scoring.parse_cards", lambda text: 1 / 0)
    result = command("score", "a", "--data-dir", tmp_path / "elsewhere", "t")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "errors.log" in result.stderr
    assert "Traceback" in (tmp_path / "elsewhere/errors.log").read_text("utf-8")


def test_a_crash_that_cannot_be_logged_is_still_told(command, monkeypatch, tmp_path):
    monkeypatch.setattr("blackjack_ui.console.scoring.parse_cards", lambda text: 1 / 0)
    (tmp_path / "file").touch()
    result = command("--data-dir", tmp_path / "file", "score", "a", "t")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "ZeroDivisionError" in result.stderr
    assert "could not be logged" in result.stderr


def test_warnings_go_to_the_log_which_keeps_to_its_size(command, tmp_path):
    folder = tmp_path / "elsewhere"
    command("--data-dir", folder, "score", "a", "t")
    assert not folder.exists()
    for letter in "abc":
        logging.getLogger("blackjack_ui.records").warning(letter * 600_000)
    endings = {path.name: path.read_text("utf-8").strip()[-1] for path in folder.iterdir()}
    assert endings == {"errors.log": "c", "errors.log.1": "b"}


def test_a_closed_pipe_is_quiet():
    args = [*PROGRAM, "replay", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(args, env=environment(), **pipes) as process:
        process.stdout.close()
        process.stdin.write((ROOT / "tests/data/rounds.jsonl").read_bytes().splitlines()[0])
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == app.PIPE_CLOSED
