"""A bet ramp as the drills hold a player to it."""

from collections.abc import Mapping

from blackjack import Rules
from blackjack.analysis.betting import ramp_bet
from blackjack.money import CENTS, format_dollars
from blackjack.moves import nearest_bet
from blackjack.translation import gettext
from blackjack_ui.text.numbers import format_count


def bet_at(rules: Rules, ramp: Mapping[int, int], count: int) -> int:
    """The ramp's bet within the table's limits, for someone whose balance is no bar."""
    wanted = ramp_bet(ramp, count)
    return wanted and nearest_bet(rules, wanted, rules.max_bet * CENTS)


def ramp_lines(rules: Rules, ramp: Mapping[int, int]) -> list[tuple[str, str]]:
    """Each count at which the bet changes, with that bet."""
    lines: list[tuple[str, str]] = []
    for count in sorted(ramp):
        dollars = bet_at(rules, ramp, count)
        bet = format_dollars(dollars) if dollars else gettext("sit out (0)")
        if not lines or bet != lines[-1][1]:
            text = gettext("From {count}") if lines else gettext("Low counts")
            lines.append((text.format(count=format_count(count)), bet))
    return lines
