"""What `run.py` does. It runs before anything is installed, so on the standard library alone."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class SetupError(Exception):
    """Its text is fit to show."""


def say(message: str) -> None:
    """Standard output belongs to the program that is about to run."""
    print(message, file=sys.stderr, flush=True)
