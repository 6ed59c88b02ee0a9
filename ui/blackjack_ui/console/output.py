"""Printing: JSON for scripts, and colour for people where the terminal can show it."""

import json
import os
import sys
from typing import Literal

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import Console, RenderableType, detect_legacy_windows
from rich.table import Table
from rich.text import Text

from blackjack import format_money
from blackjack_ui.console.streams import to_ascii


def print_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False), flush=True)


class Screen(Console):
    """Standard output. Text is never read as markup, so a user's name is safe to print.

    It is `plain`, which is ASCII with no escape codes, when asked, under NO_COLOR, in a pipe, and
    on a terminal that has no suits.
    """

    def __init__(self, plain: bool = False, *, stderr: bool = False) -> None:
        stream = sys.stderr if stderr else sys.stdout
        self.plain = (
            plain
            or bool(os.environ.get("NO_COLOR"))
            or os.environ.get("TERM") == "dumb"
            or not stream.isatty()
            or detect_legacy_windows()
            or not (stream.encoding or "").lower().startswith("utf")
        )
        super().__init__(
            stderr=stderr,
            color_system=None if self.plain else "auto",
            force_terminal=False if self.plain else None,
            markup=False,
            emoji=False,
            highlight=False,
        )

    def say(self, *lines: RenderableType, style: str = "") -> None:
        """Print each on a line of its own, wrapped to the width; with none, an empty line."""
        with self.capture() as captured:
            for line in lines or ("",):
                text = Text(to_ascii(line)) if self.plain and isinstance(line, str) else line
                self.print(text, style=style)
        text = to_ascii(captured.get()) if self.plain else captured.get()
        self.file.write("".join(f"{line.rstrip(' ')}\n" for line in text.splitlines()))
        self.file.flush()

    def say_unbroken(self, line: str) -> None:
        """A line that is to be copied whole, however narrow the terminal."""
        self.print(to_ascii(line) if self.plain else line, soft_wrap=True)

    def table(self, *headings: str, left: int = 1) -> Table:
        """A table whose first `left` columns are words and whose others are numbers."""
        table = Table(
            box=_ASCII_RULE if self.plain else box.SIMPLE_HEAD,
            show_edge=False,
            pad_edge=False,
            padding=(0, 1, 0, 0),
            show_header=any(headings),
        )
        for index, heading in enumerate(headings):
            justify: Literal["left", "right"] = "left" if index < left else "right"
            table.add_column(heading, justify=justify, overflow="fold")
        return table

    def bar(self, fraction: float, width: int) -> str:
        return ("#" if self.plain else "█") * round(fraction * width)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


_ASCII_RULE = box.Box("    \n    \n -- \n    \n    \n    \n    \n    \n", ascii=True)


def elided(text: str, width: int) -> str:
    """Text cut to so many columns of a terminal, where some letters take two."""
    return text if cell_len(text) <= width else f"{set_cell_size(text, width - 2).rstrip()}.."


def gain(cents: int) -> Text:
    """A signed sum of money, green or red."""
    return Text(format_money(cents, signed=True), "green" if cents > 0 else "red" if cents else "")
