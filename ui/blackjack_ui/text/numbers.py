"""Numbers as people type and read them. Each kind of value has one formatter."""

import math
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from blackjack import BadAmount
from blackjack.errors import quoted
from blackjack.money import parse_dollars, with_unit
from blackjack.number_style import format_number as format_number
from blackjack.number_style import number_style
from blackjack.translation import gettext, ngettext, translatable

NOTHING = "–"
"""Stands where there is no figure."""

_PARTS = {"¼": Fraction(1, 4), "½": Fraction(1, 2), "¾": Fraction(3, 4)}
_NUMBER = re.compile(
    r"(?:(?P<minus>[-–—]|minus)|\+|plus)?\s*"
    r"(?:(?:(?P<whole>\d{1,4})[\s-]+)?(?P<top>\d{1,2})[/⁄](?P<bottom>[1-9]\d?)"
    r"|(?P<decimal>\d{1,4}(?:[.,]\d{0,4})?|[.,]\d{1,4}))"
    r"(?:\s*decks?)?"
)
_POWERS = {
    # Translators: what may be typed after a number, in place of three zeros.
    translatable("k, thousand"): 3,
    # Translators: what may be typed after a number, in place of six zeros.
    translatable("m, million"): 6,
    # Translators: what may be typed after a number, in place of nine zeros, and never twelve.
    translatable("b, bn, billion"): 9,
}
_NO_CENTS = re.compile(r"(?<=\d)[.,][-–—]{1,2}(?= ?\$?$)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' _])\d{3}(\1\d{3})*")
_SCALED = re.compile(r"(?P<digits>[-+]?\d*[.,]?\d+(e[-+]?\d{1,3})?) ?(?P<unit>\D*)")
_POWER_OF_TEN = re.compile(r"10 ?(?:\^|\*\*) ?(\d{1,3})")
_LONGEST = 60


def normalised(text: str) -> str:
    """Typed text in lower case, with ordinary digits, spaces, minus signs and apostrophes."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("’", "'").strip().lower()


def parse_typed_dollars(text: str) -> int:
    """Whole dollars, as the language in use writes them, or as a price tag does: `25,-`."""
    return parse_dollars(_NO_CENTS.sub("", text.strip()), decimal=number_style().decimal)


def parse_fraction(text: str) -> Fraction:
    """From `+3`, `-2`, `1.5`, `1,5`, `1½` or `1 1/2`."""
    # The space comes first, or normalising would make eleven halves of 1½.
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    match = _NUMBER.fullmatch(normalised(spaced))
    if not text.strip():
        raise BadAmount(gettext("Type a number first."))
    # Where "1.000" is a thousand, it must not pass for 1.
    other_mark = "." if number_style().decimal == "," else ","
    if not match or re.search(rf"[1-9]\d*[{other_mark}]\d{{3}}", match[0]):
        message = gettext("{text} is not a number. Write it like +3, -2 or {decimal}.")
        raise BadAmount(message.format(text=quoted(text.strip()), decimal=format_short(1.5)))
    if match["decimal"]:
        size = Fraction(match["decimal"].replace(",", "."))
    else:
        size = int(match["whole"] or 0) + Fraction(int(match["top"]), int(match["bottom"]))
    return -size if match["minus"] else size


def parse_half_count(text: str) -> float:
    """A running count, or a tag, in a system that may have halves."""
    count = parse_fraction(text)
    if count.denominator > 2:
        message = gettext("A count is a whole or half number, like +3 or {decimal}.")
        raise BadAmount(message.format(decimal=format_short(-1.5)))
    return int(count) if count.denominator == 1 else float(count)


def parse_large_number(text: str) -> Decimal | None:
    """From `1000000`, `1,000,000`, `1e6`, `10^6` or `1m`; `None` from anything else."""
    plain = _NO_CENTS.sub("", normalised(text))
    plain = re.sub(r"(?<=[a-z]{3})\.$", "", plain)  # "2 Mio."
    if number_style().decimal == ",":
        if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", plain):  # Thousands in English, and not here.
            return None
        plain = plain.translate(str.maketrans(",.", ".,"))
    if _GROUPED.fullmatch(plain.removeprefix("-")):
        plain = re.sub(r"[^-\d]", "", plain)
    elif exponent := _POWER_OF_TEN.fullmatch(plain):
        plain = f"1e{exponent[1]}"
    elif re.fullmatch(r"([\d,]+|\d{1,3}([' ]\d{3})+)\.00", plain):
        plain = re.sub(r"[,' ]", "", plain)
    match = _SCALED.fullmatch(plain) if len(plain) <= _LONGEST else None
    power = _power_named(match["unit"]) if match else None
    # "1,000k" is a million to some and a thousand to others.
    if not match or power is None or re.search(r",\d{3}", plain):
        return None
    return Decimal(match["digits"].replace(",", ".")).scaleb(power)


def _power_named(word: str) -> int | None:
    """By the words of the language in use: a German "Billion" is a thousand English ones."""
    powers = {
        each: n for words, n in _POWERS.items() for each in gettext(words).lower().split(", ")
    }
    return powers.get(word) if word else 0


def format_short(number: float, places: int = 3) -> str:
    """With only the places that it needs: "2" or "0.25"."""
    full = format_number(round(number, places) or 0, places)
    return full.rstrip("0").removesuffix(number_style().decimal)


def format_count(count: float, places: int = 0) -> str:
    """A running count, an index or a tag: "+3", "0" or "−2", and a half as "+1.5"."""
    places = places or int(count % 1 == 0.5)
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


def format_short_percent(share: float, *, signed: bool = False) -> str:
    """With only the decimals that it needs, for a tick or for a figure that someone typed."""
    sign = "+" if signed and round(share, 6) > 0 else ""
    return gettext("{number}%").format(number=sign + format_short(100 * share, 4))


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
    return sign + with_unit(format_number(abs(amount), places))


def format_decks(decks: Fraction) -> str:
    """Quarters of a deck: "¾ of a deck", "1 deck", "2½ decks"."""
    whole, rest = divmod(decks, 1)
    part = next((sign for sign, value in _PARTS.items() if value == rest), "")
    if not whole:
        return gettext("{fraction} of a deck").format(fraction=part)
    return ngettext("{number} deck", "{number} decks", math.ceil(decks)).format(
        number=f"{whole}{part}"
    )
