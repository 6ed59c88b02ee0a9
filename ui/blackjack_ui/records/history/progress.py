"""How long work says where it has got to."""

from collections.abc import Callable

Progress = Callable[[int, int], object]
"""Called with how many are done, and how many there are."""


def unreported(done: int, total: int) -> None:
    """The progress of work that nobody watches."""
