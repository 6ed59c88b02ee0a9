"""Counts and numbers of decks, as people type and say them."""

import re
import unicodedata
from fractions import Fraction

from blackjack import BadAmount
from blackjack.errors import quoted

_PARTS = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
_NUMBER = re.compile(
    r"(?:(?P<minus>[-−–—]|minus)|\+|plus)?\s*"
    r"(?:(?:(?P<whole>\d{1,4})[\s-]+)?(?P<top>\d{1,2})[/⁄](?P<bottom>[1-9]\d?)"
    r"|(?P<decimal>\d{1,4}(?:[.,]\d{0,4})?|[.,]\d{1,4}))"
    r"(?:\s*decks?)?"
)


def parse_number(text: str) -> Fraction:
    """From `+3`, `-2`, `1.5`, `1,5`, `1½` or `1 1/2`."""
    # The space comes first, or normalising would make eleven halves of 1½.
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", spaced).strip().lower())
    if not text.strip():
        raise BadAmount("Type a number first.")
    if not match:
        raise BadAmount(f"{quoted(text.strip())} is not a number. Write it like +3, -2 or 1.5.")
    if match["decimal"]:
        size = Fraction(match["decimal"].replace(",", "."))
    else:
        size = int(match["whole"] or 0) + Fraction(int(match["top"]), int(match["bottom"]))
    return -size if match["minus"] else size


def parse_count(text: str) -> int:
    count = parse_number(text)
    if count.denominator != 1:
        raise BadAmount("A running count is a whole number, like +3 or -2.")
    return int(count)


def format_count(count: int) -> str:
    return f"{count:+}".replace("-", "−") if count else "0"


def format_decks(decks: Fraction) -> str:
    """Quarters of a deck: "¾ of a deck", "1 deck", "2½ decks"."""
    whole, rest = divmod(decks, 1)
    part = next((sign for sign, value in _PARTS.items() if value == rest), "")
    if not whole:
        return f"{part} of a deck"
    return f"{whole}{part} deck{'' if decks == 1 else 's'}"
