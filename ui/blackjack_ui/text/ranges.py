"""Many numbers in few words, such as "3, 7–12"."""

from collections.abc import Iterable, Sequence

_MOST = 8


def as_ranges(numbers: Iterable[int]) -> list[list[int]]:
    """The first and the last of each unbroken run, in order."""
    ranges: list[list[int]] = []
    for number in sorted(numbers):
        if ranges and ranges[-1][1] == number - 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
    return ranges


def format_ranges(ranges: Sequence[Sequence[int]]) -> str:
    """Without separators of thousands, which could be taken for those of the list."""
    parts = [str(first) if first == last else f"{first}–{last}" for first, last in ranges]
    return ", ".join(parts if len(parts) <= _MOST else [*parts[: _MOST - 1], "…", parts[-1]])
