"""Qt takes file names to be UTF-8, but on Linux Python follows the locale. If they differ, Qt finds
neither its plugins nor the game's pictures in a folder with an accent."""

import os
import sys

_UTF_8 = "C.UTF-8"


def restart_unless_utf_8() -> None:
    """Python settles its encoding as it starts. The locale's language and formats are kept."""
    if sys.platform != "linux" or sys.getfilesystemencoding() == "utf-8":
        return
    variables = os.environ | {"LC_CTYPE": _UTF_8}
    if overriding := variables.pop("LC_ALL", ""):
        variables["LANG"] = overriding
    if variables != os.environ:  # Or it has been tried, on a system without that locale.
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], variables)
