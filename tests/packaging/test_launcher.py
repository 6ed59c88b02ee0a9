"""`run.py`, as far as it can be tried without the internet. `check_installs.py` does the rest."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from launcher import ROOT, SetupError, environment, installer, tasks
from launcher.system_libraries import QT, WAYLAND, X11_HELPERS, Requirement, needed_to_play, provide

ABSENT = Requirement("libno-such-thing.so.9", "thing-apt", "thing-dnf", "thing-pacman")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")


def run_py(*args, before=""):
    script = ROOT / "packaging" / "run.py"
    code = f"import runpy, sys; {before}\nsys.path.insert(0, {str(script.parent)!r})\n"
    code += f"runpy.run_path({str(script)!r})"
    # With no site-packages: nothing but the standard library may be needed.
    command = [sys.executable, "-S", "-c", code, *args]
    return subprocess.run(command, capture_output=True, text=True)


def test_an_old_python_is_told_so():
    done = run_py(before="sys.version_info = (3, 10, 0)")
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs Python 3.11 or later" in done.stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["benchmark"], "launch"), (["benchmark", "nope"], "launch"), (["package", "x"], "'x'")],
)
def test_a_wrong_command_is_refused_in_one_line(args, cause):
    done = run_py(*args)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("line", "window"),
    [
        ("", True),
        ("--data-dir console", True),
        ("--data-dir=here", True),
        ("console", False),
        ("--data-dir here score a t", False),
        ("score --data-dir=here", False),
        ("--version", False),
    ],
)
def test_only_the_window_needs_qts_libraries(line, window):
    assert tasks.opens_a_window(line.split()) is window


def test_the_libraries_needed_follow_the_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert needed_to_play() == ()
    monkeypatch.setenv("DISPLAY", ":0")
    assert set(needed_to_play()) >= {*QT, *X11_HELPERS}
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert set(needed_to_play()) >= {*QT, *WAYLAND}
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    assert not set(needed_to_play()) & {*X11_HELPERS, *WAYLAND}


@pytest.fixture
def only_program(tmp_path, monkeypatch):
    """Make the PATH hold one program, which writes down how it was called."""

    def make(name, user_id):
        (tmp_path / name).write_text('#!/bin/sh\necho "$@" >> "$0.calls"\n')
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: user_id)
        return tmp_path / f"{name}.calls"

    return make


@on_linux
@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "&& sudo apt-get install -y --no-install-recommends thing-apt\n"),
        ("dnf", "sudo dnf install -y thing-dnf\n"),
        ("pacman", "sudo pacman -S --needed --noconfirm thing-pacman\n"),
    ],
)
def test_a_user_who_cannot_be_asked_gets_the_command(only_program, capfd, manager, command):
    calls = only_program(manager, user_id=1000)
    with pytest.raises(SetupError, match="Run that command"):
        provide([ABSENT, Requirement("libc.so.6", "present", "present", "present")])
    printed = capfd.readouterr()
    assert (printed.out, calls.exists()) == ("", False)
    assert printed.err.endswith(command)


@on_linux
def test_root_installs_and_then_looks_again(only_program, capfd):
    calls = only_program("apt-get", user_id=0)
    with pytest.raises(SetupError, match="Could not install libno-such-thing"):
        provide([ABSENT])
    assert calls.read_text() == "update\ninstall -y --no-install-recommends thing-apt\n"


@on_linux
@pytest.mark.parametrize(("answer", "installs"), [("Y\n", True), ("\n", False)])
def test_a_user_at_a_terminal_is_asked(only_program, monkeypatch, capfd, answer, installs):
    only_program("dnf", user_id=1000)
    calls = only_program("sudo", user_id=1000)
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        print(answer, end="", file=keys, flush=True)
        with pytest.raises(SetupError):
            provide([ABSENT])
    assert calls.exists() is installs


@on_linux
def test_an_unknown_system_is_warned_but_may_try(only_program, capfd):
    only_program("emerge", user_id=0)
    provide([ABSENT])
    assert ABSENT.name in capfd.readouterr().err


def test_a_download_must_match_the_lock_file(tmp_path):
    (tmp_path / "pip.whl").write_bytes(b"wheel")
    (tmp_path / "into").mkdir()
    url, digest = (tmp_path / "pip.whl").as_uri(), hashlib.sha256(b"wheel").hexdigest()
    with pytest.raises(SetupError, match="not the file"):
        installer.download({"url": url, "hash": "sha256:0"}, tmp_path / "into")
    with pytest.raises(SetupError, match="Could not download"):
        installer.download({"url": f"{url}.gone", "hash": "sha256:0"}, tmp_path / "into")
    path = installer.download({"url": url, "hash": f"sha256:{digest}"}, tmp_path / "into")
    assert path.read_bytes() == b"wheel"


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        (
            "error: Distribution `pyside6-essentials==6.11.3` can't be installed because it "
            "doesn't have a source distribution or wheel for the current platform",
            "no build for Python 3",
        ),
        ("Failed to build `argon2-cffi-bindings==26.2.0`", "no build for Python 3"),
        ("Failed to download `numpy`\nerror sending request for url\ndns error", "internet"),
        ("Retrying after connection broken\nERROR: No matching distribution found", "internet"),
        ("error sending request for url\ninvalid peer certificate: UnknownIssuer", "certificate"),
        ("Failed to download `numpy`\nNo space left on\n   device", "disk is full"),
        ("Failed to build `blackjack-desktop`\nPermission denied (os error 13)", "written"),
        ("Something new", "cause is above"),
    ],
)
def test_a_failed_set_up_names_its_cause(capsys, printed, cause):
    command = [sys.executable, "-S", "-c", f"raise SystemExit({printed!r})"]
    with pytest.raises(SetupError, match=cause) as failure:
        installer.run_step(command, "Could not install.")
    assert ("internet" in str(failure.value)) == (cause == "internet")
    assert capsys.readouterr() == ("", f"{printed}\n")


@pytest.mark.parametrize(
    ("system", "printed", "cause"),
    [
        ("Windows", "Failed to build `numpy`: Zugriff verweigert (os error 5)", "written"),
        ("Windows", "OSError: [WinError 112] Espacio en disco insuficiente", "disk is full"),
        ("Windows", "El proceso no tiene acceso al archivo (os error 32)", "Close the game"),
        ("Windows", "Der Netzwerkpfad wurde nicht gefunden (os error 53)", "cause is above"),
        ("Linux", "Input/output error (os error 5)", "cause is above"),
    ],
)
def test_a_windows_error_is_known_by_its_number(monkeypatch, system, printed, cause):
    monkeypatch.setattr(installer.platform, "system", lambda: system)
    command = [sys.executable, "-S", "-c", f"raise SystemExit({printed!r})"]
    with pytest.raises(SetupError, match=cause):
        installer.run_step(command, "Could not install.")


def test_uv_is_fetched_into_a_folder_with_ordinary_permissions(tmp_path, monkeypatch):
    modes = []

    def pip(command, _):
        target = command[command.index("--target") + 1]
        modes.append(target.parent.stat().st_mode)
        (target / "bin").mkdir(parents=True)
        (target / "bin" / "uv").touch()

    shutil.copy(ROOT / "uv.lock", tmp_path)
    monkeypatch.setattr(installer, "ROOT", tmp_path)
    monkeypatch.setattr(installer, "_pip", lambda _: [])
    monkeypatch.setattr(installer, "run_step", pip)
    assert [installer.find_uv().parents[1]] == [*(tmp_path / ".uv").iterdir()]
    assert modes == [(tmp_path / ".uv").stat().st_mode]


def test_the_environment_is_synced_only_when_something_changed(tmp_path, monkeypatch):
    for name in ("uv.lock", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    packages = tmp_path / ("Lib/site-packages" if os.name == "nt" else "lib/python/site-packages")
    (packages / "numpy-2.dist-info").mkdir(parents=True)
    places = {"ROOT": tmp_path, "FOLDER": tmp_path, "_STAMP": tmp_path / "stamp"}
    for name, path in (places | {"PYTHON": Path(sys.executable)}).items():
        monkeypatch.setattr(environment, name, path)
    syncs = []
    monkeypatch.setattr(installer, "find_uv", lambda: "uv")
    monkeypatch.setattr(installer, "run_step", lambda command, *_: syncs.append(command))

    def syncs_for(*groups):
        syncs.clear()
        environment.prepare(*groups)
        return [[word for word in sync if word.startswith("--group")] for sync in syncs]

    assert syncs_for() == [[]]
    assert syncs_for() == []
    assert syncs_for("dev") == [["--group=dev"]]
    assert syncs_for("package") == [["--group=dev", "--group=package"]]
    assert syncs_for("dev") == syncs_for() == []
    (packages / "numpy-2.dist-info").rmdir()
    assert syncs_for("dev") == [["--group=dev"]]
    (tmp_path / "uv.lock").write_text("changed")
    assert syncs_for() == [[]]
