"""The built executable. It needs a build, so it is run by name and not with the other tests."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from blackjack import __version__
from blackjack_ui.play.history.grading import WORTH_A_PROCESS
from blackjack_ui.records.accounts.folders import AccountFolder
from blackjack_ui.records.storage.integrity import latest_revision
from blackjack_ui.records.storage.schema import migrate
from bundle import DIST, ROOT
from bundle.pruning import MOST_BYTES, files_in, languages
from tests.packaging.visit import assert_plays, visiting
from tests.support.accounts import CHEAP_HASHER, PASSWORD
from tests.support.commands import blackjack
from tests.support.histories import play_rounds
from tests.support.sittings import seated_sitting

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@on_linux
def test_a_newcomer_plays_with_real_keys_and_hears_it(program, tmp_path):
    heard, settings = tmp_path / "heard.raw", tmp_path / "alsa.conf"
    settings.write_text(f'pcm.default {{ type file slave.pcm {{ type null }} file "{heard}" }}')
    assert_plays(program, tmp_path, ALSA_CONFIG_PATH=str(settings), BLACKJACK_AUDIO="alsa")
    assert any(heard.read_bytes())


@pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
def test_a_newcomer_plays_with_real_keys_and_logs_in_again(build, tmp_path):
    assert_plays(build / "Play Blackjack.exe", tmp_path)
    with visiting(build / "Play Blackjack.exe", tmp_path) as visit:
        visit.wait_for_login()
        visit.log_in("Family")
        visit.quit()


@pytest.mark.parametrize(
    "command",
    [
        "--version",
        "score a t",
        "advise --hand T,6 --up T",
        "chart --rules vegas --json",
        "edge",
        "replay -",
        "console --seed 7 --plain",
    ],
)
def test_a_command_prints_what_it_does_from_source(frozen, command):
    rounds = (ROOT / "tests" / "data" / "rounds.jsonl").read_text(encoding="utf-8")
    typed = rounds.splitlines()[0] if "replay" in command else "10\nhint\nstand\nchart\nquit\n"
    printed = frozen(*command.split(), typed=typed)
    assert printed
    assert printed.split() == blackjack(*command.split(), typed=typed).stdout.split()


def test_a_name_in_another_script_survives_a_pipe(frozen):
    assert "Семья has" in frozen("console", "--players", "Семья", typed="quit\n")


def test_the_help_names_every_command(frozen):
    commands = {"console", "score", "replay", "advise", "chart", "edge", "history", "simulate"}
    assert commands <= set(frozen("--help").split())


def test_simulating_in_two_processes_equals_one(frozen):
    command = ["simulate", "--rounds", "10m", "--seed", "1", "--json", "--jobs"]
    alone, shared = (json.loads(frozen(*command, jobs)) for jobs in "12")
    assert shared == alone
    assert shared["rounds"] == 10_000_000


def test_a_long_backlog_is_graded_by_a_worker_process(frozen, accounts):
    with accounts.create("Family", PASSWORD)[0] as account:
        play_rounds(seated_sitting(account.database), WORTH_A_PROCESS + 10)
        path = account.database.path
    assert "Maya" in frozen("history", "--user", "Family", "--password-stdin", typed=PASSWORD)
    with closing(sqlite3.connect(path)) as file:
        graded = file.execute("SELECT count(*) FROM results WHERE graded").fetchone()
    assert graded == (WORTH_A_PROCESS + 10,)


def test_an_old_account_is_migrated(frozen, data_dir):
    folder = AccountFolder.named(data_dir, "Old")
    folder.path.mkdir(parents=True)
    folder.database.touch()
    migrate(folder.database, "0001")
    with closing(sqlite3.connect(folder.database)) as file, file:
        secret = CHEAP_HASHER.hash(PASSWORD)
        file.execute("INSERT INTO account VALUES (1, 'Old', ?, '', 0, 0)", [secret])
    frozen("history", "--user", "Old", "--password-stdin", typed=PASSWORD)
    with closing(sqlite3.connect(folder.database)) as file:
        assert file.execute("SELECT * FROM alembic_version").fetchone() == (latest_revision(),)


def test_it_is_small_enough(build):
    assert sum(path.stat().st_size for path in files_in(build)) <= MOST_BYTES


def test_it_carries_every_resource_and_qts_translations(build):
    source = ROOT / "resources"
    wanted = [path.relative_to(source) for path in files_in(source / "blackjack_resources")]
    inside = build / ("Contents/Resources" if sys.platform == "darwin" else "_internal")
    missing = [path for path in wanted if not (inside / path).exists()]
    assert [path for path in missing if path.suffix not in (".py", ".pyc")] == []
    qts_own = {tuple(path.stem.split("_")[:2]) for path in build.rglob("*.qm")}
    assert {("qtbase", "de"), ("qtbase", "es")} <= qts_own
    assert qts_own <= {("qtbase", code) for code in languages()}


def test_it_carries_the_notices(build):
    licences = build / ("Contents/Resources/licences" if sys.platform == "darwin" else "licences")
    assert "LESSER GENERAL PUBLIC" in (licences / "Qt" / "LGPL-3.0.txt").read_text("utf-8")
    listing = (licences / "README.txt").read_text("utf-8")
    libraries = ("numpy", "sqlalchemy", "alembic", "argon2-cffi", "miniaudio", "pyqtgraph", "typer")
    for name in ("Python", *libraries):
        assert files_in(licences / name)
        assert name in listing


@on_linux
def test_it_keeps_the_plugins_that_the_virtual_screen_does_not_use(build):
    names = {path.name for path in files_in(build)}
    assert names >= {
        *("libqwayland.so", "libxdg-shell.so", "libqsvg.so", "libQt6DBus.so.6"),
        *("libcomposeplatforminputcontextplugin.so", "libibusplatforminputcontextplugin.so"),
    }


@pytest.mark.skipif(
    not (os.environ.get("CI") and shutil.which("dpkg") and os.geteuid() == 0),
    reason="installs a package, so only in CI, as root",
)
def test_the_debian_package_installs_plays_and_goes(tmp_path):
    (package,) = DIST.glob(f"*_{__version__}_*.deb")
    apt = ["apt-get", "-y", "-o", "DPkg::Lock::Timeout=300", "--no-install-recommends"]
    subprocess.run([*apt, "install", "--reinstall", package], check=True)
    try:
        entry = Path("/usr/share/applications/blackjack.desktop")
        subprocess.run(["desktop-file-validate", entry], check=True)
        assert f"\nExec={Path('/usr/bin/blackjack').resolve()}\n" in entry.read_text("utf-8")
        assert Path("/usr/share/icons/hicolor/scalable/apps/blackjack.svg").exists()
        assert_plays("/usr/bin/blackjack", tmp_path)
    finally:
        subprocess.run([*apt, "purge", "blackjack-desktop"], check=True)
    assert not Path("/opt/blackjack").exists()
