"""The lab's numbers and ramps, as people type them. A refusal is a `BadSetup`."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal

from blackjack import BadAmount
from blackjack.errors import quoted
from blackjack.money import parse_dollars
from blackjack.simulation import BadSetup
from blackjack.simulation.setups import LIMITS, checked

_POWERS = {"": 0, "k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_GROUPED = re.compile(r"[1-9]\d{0,2}([,.' _])\d{3}(\1\d{3})*")
_SCALED = re.compile(r"(?P<digits>[-+]?\d*[.,]?\d+(e[-+]?\d{1,3})?) ?(?P<unit>[a-z]*)")
_POWER_OF_TEN = re.compile(r"10 ?(?:\^|\*\*) ?(\d{1,3})")
_RAMP_STEP = re.compile(r"(?:^|[\s,;]+)([-+]?\d{1,9})\+?\s*[:=]")
_LONGEST = 60


def parse_number(key: str, text: str) -> int:
    """A whole number within the limits of `key`: `1000000`, `1,000,000`, `1e6`, `10^6` or `1m`."""
    plain = _plain(text).removeprefix("$" if key == "bankroll" else "").strip()
    if _GROUPED.fullmatch(plain.removeprefix("-")):
        plain = re.sub(r"[^-\d]", "", plain)
    elif power := _POWER_OF_TEN.fullmatch(plain):
        plain = f"1e{power[1]}"
    elif re.fullmatch(r"[\d,]+\.00", plain):
        plain = plain.replace(",", "")
    match = _SCALED.fullmatch(plain) if len(plain) <= _LONGEST else None
    # "1,000k" is a million to some and a thousand to others.
    if not match or match["unit"] not in _POWERS or re.search(r",\d{3}", plain):
        cause = f"cannot be {quoted(text.strip())}" if plain else "is missing"
        raise BadSetup(f"{LIMITS[key][0]} {cause}. Write it like {_example(key)}.", key)
    number = Decimal(match["digits"].replace(",", ".")).scaleb(_POWERS[match["unit"]])
    return checked(key, int(number) if number == int(number) else None)


def _example(key: str) -> str:
    return {"rounds": "1,000,000, 1e6 or 10m", "bankroll": "5,000 or 5k"}.get(key, "1 or 2")


def parse_bet(text: str) -> int:
    try:
        return parse_dollars(text)
    except BadAmount as error:
        raise BadSetup(str(error), "ramp") from None


def parse_ramp(text: str) -> dict[int, int]:
    """Dollars by true count, from `1:5 2:10 3:25` or `-1=0, 0=$5, +2=$20`."""
    before, *steps = _RAMP_STEP.split(_plain(text).strip("'\"{} ,;"))
    if before or not steps:
        raise BadSetup(f"{quoted(text)} is not a ramp. Write it like 1:5,2:10,3:25.", "ramp")
    ramp = {}
    for count, bet in zip(map(int, steps[::2]), steps[1::2], strict=True):
        if count in ramp:
            raise BadSetup(f"The ramp has two bets for true count {count:+}.", "ramp")
        ramp[count] = parse_bet(bet)
    return ramp


def format_ramp(ramp: Mapping[int, int]) -> str:
    """What `parse_ramp` reads."""
    return ",".join(f"{count}:{bet}" for count, bet in ramp.items())


def parse_stop_card(text: str) -> float:
    """A fraction of the shoe, from `75%`, `75` or `0.75`."""
    plain = _plain(text).replace(",", ".")
    if not (match := re.fullmatch(r"(\d{0,3}\.?\d{1,6}) ?(%?)", plain)):
        raise BadSetup(
            f"The stop card cannot go at {quoted(text)}. Write it like 75%.", "stop_card"
        )
    number = float(match[1])
    return number / 100 if match[2] or number > 1 else number


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("’", "'").strip().lower()
