"""Reading stored rounds: figures, lists, rankings, grades and exports."""

from collections.abc import Callable

Progress = Callable[[int, int], object]
"""Long work calls it with how many are done, and how many there are."""


def unreported(done: int, total: int) -> None:
    """The progress of work that nobody watches."""
