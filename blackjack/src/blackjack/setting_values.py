"""Values of settings as people type them. Each reader gives `None` for text that is no value."""

import math
import re
from fractions import Fraction

from blackjack.errors import BadAmount
from blackjack.money import parse_ratio

OFF = "off"
RANDOM = "random"
_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
_DECKS_CUT = re.compile(r"(?:cut (?:off )?)?(.+?) ?decks?(?: cut(?:[ -]?off)?)?")
_DECKS_DEALT = re.compile(r"(.+?) ?decks? dealt")
_SHARE_DEALT = re.compile(r"([\d.,]+) ?(?:/|of|out of) ?([\d.,]+)(?: ?decks?)?(?: dealt)?")
_PART_OF_A_DECK = re.compile(r"[1-3]/([2-4]) ?deck(s)?")
_PERCENT = re.compile(r"(.+?) ?(%|per ?cent)?(?: dealt)?")
_PAY = r"(\d{1,6})(?: ?(?::|to) ?1(?!\d))?"
_BETWEEN_PAYS = r"(?: ?[-–—−/;] ?|, ?| )"


def read_switch(text: str) -> bool | None:
    return _SWITCH_WORDS.get(text)


def means_off(text: str) -> bool:
    return read_switch(text) is False or text in ("none", "never")


def read_percent_dealt(text: str, decks: int) -> float | None:
    """The percentage of a shoe that is dealt: `75`, `75%`, `0.75`, `4.5/6`, `1.5 decks` cut off."""
    # "1½" comes normalised as "11⁄2", with a slash of its own.
    text = re.sub(r"(?<=\d)(?=\d⁄)", " ", text).replace("⁄", "/")
    # "1/2 deck" is half a deck cut off, but "3/4 decks" of a four-deck shoe are dealt.
    part = _PART_OF_A_DECK.fullmatch(text)
    cut_off = part and not (part[2] and int(part[1]) == decks)
    try:
        if not cut_off and (match := _SHARE_DEALT.fullmatch(text)):
            share = parse_ratio(f"{match[1]}/{match[2]}")
        elif match := _DECKS_DEALT.fullmatch(text):
            share = _number(match[1]) / decks
        elif match := _DECKS_CUT.fullmatch(text):
            share = 1 - _number(match[1]) / decks
        elif match := _PERCENT.fullmatch(text):
            number = _number(match[1])
            share = number if number < 1 and not match[2] else number / 100
        else:
            return None
    except BadAmount:
        return None
    # Down, because the stop card's place is rounded up: 4/6 must not come a card later.
    hundredths = math.floor(share * 10_000)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def read_pays(text: str, count: int) -> tuple[int, ...] | None:
    """A pay table of so many prizes: `25-12-6`, `25/12/6`, `25:1, 12:1, 6:1` or `[25, 12, 6]`."""
    match = re.fullmatch(_BETWEEN_PAYS.join([_PAY] * count), text.strip("[]() "))
    # `1,000-50` is two prizes or three.
    thousands = re.search(r"\d,\d{3}", text) and re.search(r"[^\d,]", text.strip("[]() "))
    return tuple(map(int, match.groups())) if match and not thousands else None


def _number(text: str) -> Fraction:
    """From `1.5`, `.5`, `1/2` or `1 1/2`."""
    if mixed := re.fullmatch(r"(?:(\d) )?(\d/\d)", text):
        return int(mixed[1] or 0) + parse_ratio(mixed[2])
    return parse_ratio(re.sub(r"^(?=[.,])", "0", text) + ":1")
