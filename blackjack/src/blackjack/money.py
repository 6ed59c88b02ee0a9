"""Money is whole cents in integers. This module reads and writes it, and ratios too."""

import re
import unicodedata
from fractions import Fraction

from blackjack.errors import BadAmount, quoted
from blackjack.number_style import number_style
from blackjack.translation import gettext, ngettext

CENTS = 100

# Groups of three are thousands; one or two digits after the last mark are cents.
_AMOUNT = re.compile(
    r"(?P<dollars>\d{1,15}|[1-9]\d{0,2}(?P<group>[,.' ])\d{3}(?:(?P=group)\d{3}){0,4}|)"
    r"(?:(?P<mark>[.,])(?P<cents>\d{0,2}))?"
)
_DOLLAR_SIGN = re.compile(r"^([-+]?)\s*\$|\$$")
_NUMBER = r"(\d{1,6}(?:[.,]\d{1,6})?)"
_RATIO = re.compile(rf"{_NUMBER}(?:\s*(?::|/|-?to-?)\s*{_NUMBER})?", re.IGNORECASE)

_in_points = False


def use_points(on: bool) -> None:
    """From now on, call a dollar a point in text for people. No value changes."""
    global _in_points
    _in_points = on


def with_unit(number: str) -> str:
    """`$25`, or `25 pts` after `use_points`."""
    if not _in_points:
        return number_style().money.format(number=number)
    return ngettext("{number} pt", "{number} pts", 1 if number == "1" else 2).format(number=number)


def without_points(text: str) -> str:
    """An amount that `with_unit` wrote in points, as a bare number."""
    for sample in ("1", "2") if _in_points else ():
        before, after = (part.strip() for part in with_unit(sample).split(sample, 1))
        if text.startswith(before) and text.lower().endswith(after.lower()):
            return text[len(before) : len(text) - len(after)].strip()
    return text


def parse_money(text: str, *, decimal: str = ".") -> int:
    """Cents from `25`, `$25`, `25.50`, `25,50` or `1,000`.

    `decimal` is the writer's own mark for cents. Before three digits it is refused as ambiguous.
    """
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").replace("’", "'").strip()
    plain = _DOLLAR_SIGN.sub(r"\1", without_points(plain), count=1).strip()
    sign = -1 if plain.startswith("-") else 1
    match = _AMOUNT.fullmatch(plain.removeprefix("-" if sign < 0 else "+").strip())
    if not match or not (match["dollars"] or match["cents"]) or _same_marks(match):
        message = gettext("{text} is not an amount. Write it like 25 or {example}.")
        raise BadAmount(message.format(text=quoted(text.strip()), example=format_dollars(25)))
    dollars = re.sub(r"\D", "", match["dollars"]) or "0"
    if match["dollars"].count(decimal) == 1 and not match["mark"]:
        message = gettext("{text} can be read in two ways. Write {large} or {small}.")
        small = match["dollars"].split(decimal)[0]
        raise BadAmount(message.format(text=quoted(text.strip()), large=dollars, small=small))
    return sign * (int(dollars) * CENTS + int((match["cents"] or "").ljust(2, "0")))


def _same_marks(match: re.Match[str]) -> bool:
    return match["mark"] is not None and match["mark"] == match["group"]


def parse_dollars(text: str, *, decimal: str = ".") -> int:
    """Whole dollars, as a bet or a table limit is given."""
    dollars, cents = divmod(parse_money(text, decimal=decimal), CENTS)
    if cents:
        message = gettext("{text} has cents. Use whole dollars.")
        if _in_points:
            message = gettext("{text} is not a whole number. Use whole points.")
        raise BadAmount(message.format(text=quoted(text.strip())))
    return dollars


def format_money(cents: int, *, signed: bool = False) -> str:
    """`$1,000` or `-$7.50`; with `signed`, a gain is `+$15`."""
    dollars, rest = divmod(abs(cents), CENTS)
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    english = f"{dollars:,}" + (f".{rest:02}" if rest else "")
    return sign + with_unit(number_style().write(english))


def format_dollars(dollars: int) -> str:
    return format_money(dollars * CENTS)


def parse_ratio(text: str) -> Fraction:
    """A payout from `3:2`, `3/2`, `3 to 2` or `1.5`."""
    match = _RATIO.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if match:
        win, stake = (Fraction(part.replace(",", ".")) for part in match.groups("1"))
        if stake:
            return win / stake
    message = gettext("{text} is not a ratio. Write it like 3:2 or 1.5.")
    raise BadAmount(message.format(text=quoted(text.strip())))


def format_ratio(ratio: Fraction) -> str:
    return f"{ratio.numerator}:{ratio.denominator}"


def payout(stake_cents: int, ratio: Fraction) -> int:
    """What a stake wins at a ratio, rounded down to the cent."""
    return stake_cents * ratio.numerator // ratio.denominator
