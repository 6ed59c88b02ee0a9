"""From starting the process to the login window, beside a bare PySide6 window of the same size.

Each program is started on a virtual screen (Linux, with Xvfb) and timed from outside, until the
middle of the screen is painted. The programs take turns: once to fill the caches, then 15 times.
The figures are medians. The CPU time of the main thread is given too, as it is steadier on a busy
machine. The data folder holds one account. The executable is timed if dist/ has one, or if its
path is the argument.
"""

import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from tests.support.accounts import PASSWORD, quick_accounts
from tests.support.virtual_screen import virtual_screen

RUNS = 15
TARGET_RATIO = 2.5
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([])
window = QLabel("Blackjack")
window.resize(1280, 720)
window.show()
app.exec()
"""


def launch(command, screen, variables):
    """Milliseconds on the clock, and of CPU."""
    while not screen.is_blank():
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command, env=variables) as process:
        try:
            while screen.is_blank():
                assert process.poll() is None, f"{command[0]} ended without a window"
                assert time.perf_counter() < start + 120, f"{command[0]} showed no window"
                time.sleep(0.002)
            elapsed = time.perf_counter() - start
            nanoseconds = Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]
        finally:
            process.kill()
    return elapsed * 1000, int(nanoseconds) / 1e6


def main():
    programs = {
        "bare PySide6 window": [sys.executable, "-c", BARE_WINDOW],
        "from source": [Path(sysconfig.get_path("scripts"), "blackjack")],
    }
    executable = Path(sys.argv[1] if sys.argv[1:] else "dist/blackjack/blackjack")
    if sys.argv[1:] or executable.exists():
        programs["executable"] = [executable.absolute()]
    with tempfile.TemporaryDirectory() as folder, virtual_screen(folder) as screen:
        quick_accounts(Path(folder, "data")).create("Family", PASSWORD)[0].close()
        variables = {
            "DISPLAY": screen.display,
            "LANG": "C.UTF-8",
            "HOME": folder,
            "BLACKJACK_DATA_DIR": os.fspath(Path(folder, "data")),
        }
        turns = [
            [launch(command, screen, variables) for command in programs.values()]
            for _ in range(1 + RUNS)
        ]
    medians = [
        [statistics.median(kind) for kind in zip(*runs, strict=True)]
        for runs in zip(*turns[1:], strict=True)
    ]
    bare_clock, bare_cpu = medians[0]
    print(f"Launch to the first window (target: at most {TARGET_RATIO} times the bare window)")
    for name, (clock, cpu) in zip(programs, medians, strict=True):
        print(
            f"{name:20} {clock:5.0f} ms, {clock / bare_clock:.2f} times; "
            f"CPU {cpu:4.0f} ms, {cpu / bare_cpu:.2f} times"
        )


if __name__ == "__main__":
    main()
