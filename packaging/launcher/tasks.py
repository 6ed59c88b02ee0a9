"""The commands of `run.py`."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from launcher import ROOT, SetupError, say
from launcher.environment import PROGRAMS, PYTHON, prepare
from launcher.system_libraries import FONT, QT, needed_to_package, needed_to_play, provide

_USAGE = """\
python packaging/run.py                 play
python packaging/run.py test [ARGS]     run the tests; ARGS go to pytest
python packaging/run.py check           run the linters and the type checker
python packaging/run.py package         build the executable, in dist/
python packaging/run.py screenshots     remake the pictures in the docs
python packaging/run.py translations    update the catalogues of messages; name a language to add it
python packaging/run.py benchmark NAME  run one of tests/benchmarks/
python packaging/run.py ARGS            anything else goes to `blackjack`:
"""
_CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
_IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
_FAILED, _INTERRUPTED = 2, 130


def main(args: list[str]) -> int:
    try:
        if args and args[0] in _TASKS:
            os.chdir(ROOT)
            return _TASKS[args[0]](args[1:])
        return play(args)
    except (SetupError, OSError) as error:
        say(f"run.py: {error}")
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED


def play(args: list[str]) -> int:
    if args in (["--help"], ["-h"]):
        print(_USAGE, flush=True)
    if opens_a_window(args):
        provide(needed_to_play())
    prepare()
    return _become_python("-P", "-m", "blackjack_ui", *args)


def opens_a_window(args: list[str]) -> bool:
    """`blackjack` opens its window when it is given nothing, or only a data folder."""
    match args:
        case ["--data-dir", _, *rest]:
            return opens_a_window(rest)
        case [first, *rest]:
            return first.startswith("--data-dir=") and opens_a_window(rest)
    return True


def test(args: list[str]) -> int:
    provide((FONT, *QT))
    prepare("dev")
    # A shell's background job passes on a deafness to Ctrl+C, and some tests press it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    return _become_python("-m", "pytest", *_IN_PARALLEL, *args)


def check(args: list[str]) -> int:
    _refuse_arguments("check", args)
    prepare("dev", "package")
    failed = []
    for program, *options in _CHECKS:
        name = " ".join([program, *options])
        say(f"== {name}")
        if subprocess.run([PROGRAMS / program, *options]).returncode:
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
    return 1 if failed else 0


def package(args: list[str]) -> int:
    _refuse_arguments("package", args)
    provide(needed_to_package())
    prepare("package")
    os.chdir(ROOT / "packaging")
    return _become_python("-m", "bundle")


def screenshots(args: list[str]) -> int:
    provide((FONT, *QT))
    prepare("dev")
    return _become_python(ROOT / "packaging" / "screenshots.py", *args)


def translations(args: list[str]) -> int:
    prepare("dev")
    return _become_python(ROOT / "packaging" / "translations.py", *args)


def benchmark(args: list[str]) -> int:
    scripts = sorted((ROOT / "tests" / "benchmarks").glob("*.py"))
    names = [path.stem for path in scripts if b'== "__main__"' in path.read_bytes()]
    if not args or args[0] not in names:
        raise SetupError(f"Name a benchmark: {', '.join(names)}.")
    provide(needed_to_play() or (FONT, *QT))
    prepare("dev")
    return _become_python("-m", f"tests.benchmarks.{args[0]}", *args[1:])


_TASKS: dict[str, Callable[[list[str]], int]] = {
    task.__name__: task for task in (test, check, package, screenshots, translations, benchmark)
}


def _refuse_arguments(task: str, args: list[str]) -> None:
    if args:
        raise SetupError(f"{task} takes no arguments, but was given {args[0]!r}.")


def _become_python(*args: str | Path) -> int:
    """Hand over to the environment's Python, so that signals and the exit status are its own."""
    # Container images often set this, and every start would compile every library again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if sys.platform != "win32":
        os.execv(PYTHON, (PYTHON, *args))
    # Windows has no exec. Ctrl+C reaches both processes, and is the child's to act on.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run([PYTHON, *args]).returncode
