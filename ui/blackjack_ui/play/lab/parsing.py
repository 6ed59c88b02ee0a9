"""The lab's numbers and ramps, as people type them. A refusal is a `BadSetup`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from blackjack import BadAmount
from blackjack.errors import quoted
from blackjack.money import without_points
from blackjack.simulation import BadSetup, RampTarget, Setup
from blackjack.simulation.setups import checked
from blackjack.translation import gettext, translatable
from blackjack_ui.text.numbers import (
    format_count,
    format_number,
    format_short,
    format_short_percent,
    normalised,
    parse_large_number,
    parse_typed_dollars,
)
from blackjack_ui.text.rules import limits

_RAMP_STEP = re.compile(r"(?:^|[\s,;]+)([-+]?\d{1,9})\+?\s*[:=]")
_ONE_TO = re.compile(r"^1 ?(?:[-–—:]|to) ?(?=\d)|(?<=\d) ?(?:[x×]|(?::|to) ?1)$")
_PERCENT = re.compile(r"(-?\d{0,3}\.?\d{1,6}) ?(%?)")
_MISSING = {
    "rounds": translatable("The number of rounds is missing."),
    "bankroll": translatable("The bankroll is missing."),
    "rounds_per_hour": translatable("The number of rounds an hour is missing."),
    "hours": translatable("The number of hours is missing."),
    "spread": translatable("The spread is missing."),
    "chip": translatable("The chip is missing."),
    "seats": "The number of seats is missing.",
    "jobs": "The number of jobs is missing.",
    "seed": "The seed is missing.",
}
_UNREADABLE = {
    "rounds": translatable("The number of rounds cannot be {text}."),
    "bankroll": translatable("The bankroll cannot be {text}."),
    "rounds_per_hour": translatable("The number of rounds an hour cannot be {text}."),
    "hours": translatable("The number of hours cannot be {text}."),
    "spread": translatable("The spread cannot be {text}."),
    "chip": translatable("The chip cannot be {text}."),
    "seats": "The number of seats cannot be {text}.",
    "jobs": "The number of jobs cannot be {text}.",
    "seed": "The seed cannot be {text}.",
}
_EXAMPLES = {
    "rounds": translatable("Write it like {million}, 1e6 or 10m."),
    "bankroll": translatable("Write it like {five_thousand} or 5k."),
    "spread": translatable("Write it like 12 or 1-12."),
    "chip": translatable("Write it like 5 or 25."),
}


def parse_setting(key: str, text: str) -> int:
    """A whole number within the simulator's limits for `key`."""
    plain = normalised(text)
    if key in ("bankroll", "chip"):
        plain = without_points(plain).removeprefix("$").removesuffix("$").strip()
    elif key == "spread":
        plain = _ONE_TO.sub("", plain)
    if (number := parse_large_number(plain)) is None:
        cause = gettext((_UNREADABLE if plain else _MISSING)[key]).format(text=quoted(text.strip()))
        example = gettext(_EXAMPLES[key]) if key in _EXAMPLES else gettext("Write it like 1 or 2.")
        example = example.format(million=format_number(10**6), five_thousand=format_number(5000))
        raise BadSetup(f"{cause} {example}", key)
    return checked(key, int(number) if number == int(number) else None)


def parse_bet(text: str) -> int:
    try:
        return parse_typed_dollars(text)
    except BadAmount as error:
        raise BadSetup(str(error), "ramp") from None


def parse_table_bet(setup: Setup, text: str, count: int | None) -> int:
    """One that the table allows: a ramp's at a count or, with none, a flat one."""
    rules = setup.rules
    if not text.strip():
        raise BadSetup(gettext("Type a bet, from {limits}.").format(limits=limits(rules)), "ramp")
    bet = parse_bet(text)
    # A second step lets the first be 0, and has a refusal name its count.
    other = setup.counts[-1 if count == setup.counts[0] else 0]
    replace(setup, ramp={0: bet} if count is None else {count: bet, other: rules.min_bet})
    return bet


def parse_target(
    risk: str | None, spread: str | None, chip: str | None, sit_out: bool
) -> RampTarget:
    """What is `None` takes its default."""
    return RampTarget(
        risk=RampTarget.risk if risk is None else parse_risk(risk),
        spread=None if spread is None else parse_setting("spread", spread),
        chip=None if chip is None else parse_setting("chip", chip),
        sit_out=sit_out,
    )


def parse_risk(text: str) -> float:
    """A share of 1, from a percentage with or without its sign: `0.5` is half of one percent."""
    if not (match := _PERCENT.fullmatch(normalised(text).replace(",", "."))):
        message = gettext("The risk of ruin cannot be {text}. Write it like 5% or {percent}.")
        example = format_short_percent(0.005)
        raise BadSetup(message.format(text=quoted(text.strip()), percent=example), "risk")
    return round(float(match[1]) / 100, 8)


def format_risk(risk: float) -> str:
    """The percentage that `parse_risk` reads, with no sign: a language may put that anywhere."""
    return format_short(100 * risk, 4)


def parse_ramp(text: str) -> dict[int, int]:
    """Dollars by true count, from `1:5 2:10 3:25` or `-1=0, 0=$5, +2=$20`."""
    before, *steps = _RAMP_STEP.split(normalised(text).strip("'\"{} ,;"))
    if before or not steps:
        raise BadSetup(f"{quoted(text)} is not a ramp. Write it like 1:5,2:10,3:25.", "ramp")
    ramp = {}
    for count, bet in zip(map(int, steps[::2]), steps[1::2], strict=True):
        if count in ramp:
            raise BadSetup(f"The ramp has two bets for count {format_count(count)}.", "ramp")
        ramp[count] = parse_bet(bet)
    return ramp


def format_ramp(ramp: Mapping[int, int]) -> str:
    """What `parse_ramp` reads."""
    return ",".join(f"{count}:{bet}" for count, bet in ramp.items())


def parse_stop_card(text: str) -> float:
    """A fraction of the shoe, from `75%`, `75` or `0.75`."""
    plain = normalised(text).replace(",", ".")
    if not (match := _PERCENT.fullmatch(plain)):
        raise BadSetup(
            f"The stop card cannot go at {quoted(text)}. Write it like 75%.", "stop_card"
        )
    number = float(match[1])
    return number / 100 if match[2] or number > 1 else number
