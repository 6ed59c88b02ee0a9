"""The lab's numbers and ramps, as people type them. A refusal is a `BadSetup`."""

import re
from collections.abc import Mapping

from blackjack import BadAmount, Rules
from blackjack.errors import quoted
from blackjack.money import parse_dollars, without_points
from blackjack.simulation import BadSetup, Setup
from blackjack.simulation.setups import checked
from blackjack.translation import gettext, translatable
from blackjack_ui.text.numbers import (
    format_count,
    normalised,
    parse_large_number,
)
from blackjack_ui.text.rules import limits

_RAMP_STEP = re.compile(r"(?:^|[\s,;]+)([-+]?\d{1,9})\+?\s*[:=]")
_MISSING = {
    "rounds": translatable("The number of rounds is missing."),
    "bankroll": translatable("The bankroll is missing."),
    "rounds_per_hour": translatable("The number of rounds an hour is missing."),
    "hours": translatable("The number of hours is missing."),
    "seats": "The number of seats is missing.",
    "jobs": "The number of jobs is missing.",
    "seed": "The seed is missing.",
}
_UNREADABLE = {
    "rounds": translatable("The number of rounds cannot be {text}."),
    "bankroll": translatable("The bankroll cannot be {text}."),
    "rounds_per_hour": translatable("The number of rounds an hour cannot be {text}."),
    "hours": translatable("The number of hours cannot be {text}."),
    "seats": "The number of seats cannot be {text}.",
    "jobs": "The number of jobs cannot be {text}.",
    "seed": "The seed cannot be {text}.",
}
_EXAMPLES = {
    "rounds": translatable("Write it like 1,000,000, 1e6 or 10m."),
    "bankroll": translatable("Write it like 5,000 or 5k."),
}


def parse_setting(key: str, text: str) -> int:
    """A whole number within the simulator's limits for `key`."""
    plain = normalised(text)
    if key == "bankroll":
        plain = without_points(plain).removeprefix("$")
    if (number := parse_large_number(plain)) is None:
        cause = gettext((_UNREADABLE if plain else _MISSING)[key]).format(text=quoted(text.strip()))
        example = gettext(_EXAMPLES[key]) if key in _EXAMPLES else gettext("Write it like 1 or 2.")
        raise BadSetup(f"{cause} {example}", key)
    return checked(key, int(number) if number == int(number) else None)


def parse_bet(text: str) -> int:
    try:
        return parse_dollars(text)
    except BadAmount as error:
        raise BadSetup(str(error), "ramp") from None


def parse_table_bet(rules: Rules, text: str, count: int | None) -> int:
    """One that the table allows: a ramp's at a true count or, with none, a flat one."""
    if not text.strip():
        raise BadSetup(gettext("Type a bet, from {limits}.").format(limits=limits(rules)))
    bet = parse_bet(text)
    Setup(rules, ramp={0: bet} if count is None else {count: bet, count + 1: rules.min_bet})
    return bet


def parse_ramp(text: str) -> dict[int, int]:
    """Dollars by true count, from `1:5 2:10 3:25` or `-1=0, 0=$5, +2=$20`."""
    before, *steps = _RAMP_STEP.split(normalised(text).strip("'\"{} ,;"))
    if before or not steps:
        raise BadSetup(f"{quoted(text)} is not a ramp. Write it like 1:5,2:10,3:25.", "ramp")
    ramp = {}
    for count, bet in zip(map(int, steps[::2]), steps[1::2], strict=True):
        if count in ramp:
            raise BadSetup(f"The ramp has two bets for true count {format_count(count)}.", "ramp")
        ramp[count] = parse_bet(bet)
    return ramp


def format_ramp(ramp: Mapping[int, int]) -> str:
    """What `parse_ramp` reads."""
    return ",".join(f"{count}:{bet}" for count, bet in ramp.items())


def parse_stop_card(text: str) -> float:
    """A fraction of the shoe, from `75%`, `75` or `0.75`."""
    plain = normalised(text).replace(",", ".")
    if not (match := re.fullmatch(r"(\d{0,3}\.?\d{1,6}) ?(%?)", plain)):
        raise BadSetup(
            f"The stop card cannot go at {quoted(text)}. Write it like 75%.", "stop_card"
        )
    number = float(match[1])
    return number / 100 if match[2] or number > 1 else number
