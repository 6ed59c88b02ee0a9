"""Numbers as people type and read them. Each kind of value has one formatter."""

import math
import re
import unicodedata
from fractions import Fraction

from blackjack import BadAmount
from blackjack.errors import quoted
from blackjack.translation import gettext, ngettext

NOTHING = "–"
"""Stands where there is no figure."""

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
        raise BadAmount(gettext("Type a number first."))
    if not match:
        raise BadAmount(
            gettext("{text} is not a number. Write it like +3, -2 or 1.5.").format(
                text=quoted(text.strip())
            )
        )
    if match["decimal"]:
        size = Fraction(match["decimal"].replace(",", "."))
    else:
        size = int(match["whole"] or 0) + Fraction(int(match["top"]), int(match["bottom"]))
    return -size if match["minus"] else size


def parse_count(text: str) -> int:
    count = parse_number(text)
    if count.denominator != 1:
        raise BadAmount(gettext("A running count is a whole number, like +3 or -2."))
    return int(count)


def format_number(number: float, places: int = 0) -> str:
    """Like "1,250" or "2.5"."""
    return f"{number:,.{places}f}"


def format_count(count: float, places: int = 0) -> str:
    """A running count, an index or a tag: "+3", "0" or "−2"."""
    if not round(count, places):
        return "0"
    return ("+" if count > 0 else "−") + format_number(abs(count), places)


def format_true_count(count: float) -> str:
    """Like "+1.25" or "0"."""
    return format_count(count, 2)


def format_percent(share: float, places: int = 0, *, signed: bool = False) -> str:
    """A share of 1, like "42%"; with `signed`, an edge, like "+0.53%"."""
    sign = "+" if signed and share >= 0 else ""
    return gettext("{number}%").format(number=sign + format_number(100 * share, places))


def format_accuracy(share: float | None) -> str:
    """Never rounded up to a perfect 100%."""
    if share is None:
        return NOTHING
    return format_percent(1) if share == 1 else format_percent(min(share, 0.999), 1)


def format_chance(probability: float) -> str:
    """Never rounded to impossible or certain."""
    if 0 < probability < 0.001:
        return gettext("under {percent}").format(percent=format_percent(0.001, 1))
    if 0.999 < probability < 1:
        return gettext("over {percent}").format(percent=format_percent(0.999, 1))
    return format_percent(probability, 1 if round(1000 * probability) % 10 else 0)


def format_average_dollars(amount: float, places: int = 2, *, signed: bool = False) -> str:
    """An average, which need not be whole cents."""
    amount = round(amount, places)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}${format_number(abs(amount), places)}"


def format_decks(decks: Fraction) -> str:
    """Quarters of a deck: "¾ of a deck", "1 deck", "2½ decks"."""
    whole, rest = divmod(decks, 1)
    part = next((sign for sign, value in _PARTS.items() if value == rest), "")
    if not whole:
        return gettext("{fraction} of a deck").format(fraction=part)
    return ngettext("{number} deck", "{number} decks", math.ceil(decks)).format(
        number=f"{whole}{part}"
    )
