"""How numbers are written for people: as in English, unless the program asks for another way."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class NumberStyle:
    decimal: str = "."
    group: str = ","
    groups_four_digits: bool = True
    """Spanish writes 1250, but 12.500."""
    money: str = "${number}"

    def write(self, english: str) -> str:
        """From one number that has English marks, such as "1,250.5"."""
        if not self.groups_four_digits and re.fullmatch(r"\D?\d,\d{3}(\.\d*)?", english):
            english = english.replace(",", "")
        return english.translate({ord("."): self.decimal, ord(","): self.group})


_style = NumberStyle()


def use_number_style(style: NumberStyle) -> None:
    """From now on, for text that people read. Files are read and written as before."""
    global _style
    _style = style


def number_style() -> NumberStyle:
    return _style


def format_number(number: float, places: int = 0) -> str:
    """Like "1,250" or "2.5"."""
    # An int may be too large for a float to hold.
    exact = isinstance(number, int) and not places
    return _style.write(f"{number:,}" if exact else f"{number:,.{places}f}")
