"""Running the `blackjack` program as a user would."""

import os
import subprocess
import sys

PROGRAM = (sys.executable, "-m", "blackjack_ui")


def environment(**changes):
    """The tests' own, less whatever would change how the output looks."""
    looks = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS", "LINES", "PYTHONUNBUFFERED")
    looks += ("PYTHONIOENCODING", "PYTHONUTF8")
    kept = {name: value for name, value in os.environ.items() if name not in looks}
    return {**kept, "TERM": "xterm-256color", **changes}


def blackjack(*args, typed="", **variables):
    """A real process that has ended. `typed`, text or bytes, is its standard input."""
    result = subprocess.run(
        [*PROGRAM, *map(str, args)],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        env=environment(**variables),
        timeout=120,
    )
    result.stdout, result.stderr = (
        data.decode(errors="replace").replace("\r\n", "\n")
        for data in (result.stdout, result.stderr)
    )
    return result


def assert_refused(result, cause):
    assert result.returncode == 2
    assert result.stderr.count("\n") == 1
    assert cause in result.stderr
