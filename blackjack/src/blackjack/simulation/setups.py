"""What is to be simulated, and the checks that refuse an absurd run before it starts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Integral
from os import PathLike
from typing import Literal

from blackjack.analysis.betting import default_ramp, ramp_bet
from blackjack.analysis.count_scale import count_matching
from blackjack.errors import BadSystem, BlackjackError, quoted
from blackjack.money import format_dollars
from blackjack.moves import Move, Position
from blackjack.number_style import format_number
from blackjack.rules import RULE_SETS, Rules, settings_beyond
from blackjack.seat import MAX_SEATS
from blackjack.settings import FIRST_SETTINGS
from blackjack.shoe import why_not_stop_card
from blackjack.side_bets import SideBet
from blackjack.simulation.counts import counts_told_apart
from blackjack.system_file import load_system
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext, translatable

KNOWN_SETTINGS = {
    *FIRST_SETTINGS, "early_surrender", "hole_card", "charlie", "penetration", *SideBet,
}  # fmt: skip
"""Those that the simulator follows; it places no side bets. Any other must be at its default."""
Strategy = Callable[[Position, int], Move]
"""The move for a position at a count."""
STRATEGIES = ("basic", "hilo", "indexes")
LIMITS = {
    "rounds": (1, 10**11),
    "seats": (1, MAX_SEATS),
    "jobs": (1, 256),
    "seed": (0, 2**64 - 1),
    "bankroll": (1, 10**12),
    "rounds_per_hour": (1, 10_000),
    "hours": (1, 100_000),
    "spread": (1, 10**6),
    "chip": (1, 10**6),
    "paths": (1, 10_000),
}
_OUT_OF_LIMITS = {
    "rounds": translatable("The number of rounds must be a whole number from {least} to {most}."),
    "bankroll": translatable("The bankroll must be a whole number from {least} to {most}."),
    "rounds_per_hour": translatable(
        "The number of rounds an hour must be a whole number from {least} to {most}."
    ),
    "hours": translatable("The number of hours must be a whole number from {least} to {most}."),
    "spread": translatable("The spread must be a whole number from {least} to {most}."),
    "chip": translatable("The chip must be a whole number from {least} to {most}."),
    # The window has no field for these.
    "seats": "The number of seats must be a whole number from {least} to {most}.",
    "jobs": "The number of jobs must be a whole number from {least} to {most}.",
    "seed": "The seed must be a whole number from {least} to {most}.",
    "paths": "The number of paths must be a whole number from {least} to {most}.",
}


class BadSetup(BlackjackError):
    """A simulation that makes no sense. `key` names the argument at fault."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


def checked(key: str, value: object) -> int:
    """`value`, if it is a whole number within the `LIMITS` of `key`."""
    least, most = LIMITS[key]
    whole = _whole(value)
    if whole is None or not least <= whole <= most:
        message = gettext(_OUT_OF_LIMITS[key])
        raise BadSetup(message.format(least=least, most=format_number(most)), key)
    return whole


def _whole(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():  # People write 1e6.
        return int(value)
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


@dataclass(frozen=True)
class Setup:
    """A table, and the way that one player at it plays and bets."""

    rules: Rules = RULE_SETS["house"]
    strategy: Literal["basic", "hilo", "indexes"] | Strategy | None = field(
        default=None, kw_only=True
    )
    """`basic` follows the chart, `indexes` adds the system's index plays and `hilo` Hi-Lo's.

    Left out, it becomes `indexes` with a `system` and `basic` without. See docs/lab.md for what a
    function may go by.
    """
    ramp: Mapping[int, int] = field(default_factory=dict, kw_only=True)
    """Dollars to bet from each count on; 0 sits out. The lowest count's holds below it too.

    Left empty, it becomes `default_ramp` for index plays or a `system`, and else the minimum bet.
    """
    seats: int = field(default=1, kw_only=True)
    """How many seats are dealt to. The player has the last; the others follow the chart."""
    stop_card: float | None = field(default=None, kw_only=True)
    """How far into each shoe the stop card goes, from 0.5 to 0.9; `None` leaves it to the rules."""
    system: CountingSystem | str | None = field(default=None, kw_only=True)
    """What the count is kept with, or its name or file; `None` is Hi-Lo."""

    def __post_init__(self) -> None:
        if self.system is not None:
            object.__setattr__(self, "system", _checked_system(self.system))
        if self.strategy is None:
            object.__setattr__(self, "strategy", "indexes" if self.system else "basic")
        if not callable(self.strategy) and self.strategy not in STRATEGIES:
            message = gettext("{text} is no strategy: use basic or hilo, or name a system.")
            raise BadSetup(message.format(text=quoted(self.strategy)), "strategy")
        if self.strategy == "hilo" and not self.counting_system.counts_like(HILO):
            message = gettext("The strategy hilo counts with Hi-Lo. Leave it out to use {system}.")
            raise BadSetup(message.format(system=self.counting_system.name), "strategy")
        if unknown := settings_beyond(self.rules, KNOWN_SETTINGS):
            message = gettext("The simulator does not know the setting {key}.")
            raise BadSetup(message.format(key=unknown[0]), "rules")
        object.__setattr__(self, "seats", checked("seats", self.seats))
        if self.stop_card is not None and (reason := why_not_stop_card(self.stop_card)):
            raise BadSetup(reason, "stop_card")
        ramp = self.ramp or {0: self.rules.min_bet}
        if not self.ramp and (self.system or self.strategy in ("hilo", "indexes")):
            ramp = default_ramp(self.rules, self.counting_system)
        object.__setattr__(self, "ramp", _checked_ramp(ramp, self))

    @property
    def counting_system(self) -> CountingSystem:
        return self.system if isinstance(self.system, CountingSystem) else HILO

    @property
    def counts(self) -> range:
        """Those that bets and plays can go by. Rarer ones are taken for the nearer end."""
        return counts_told_apart(self.counting_system, self.rules.decks)

    @property
    def stop_fraction(self) -> float | None:
        """`stop_card`, or else the rules' penetration; `None` if it falls at random."""
        return self.stop_card or self.rules.stop_fraction

    @property
    def ramp_counts(self) -> range:
        """Where bets are decided, and where the edge is nearly a straight line."""
        system = self.counting_system
        # A running count has many more steps, and means more toward the end of the shoe.
        ends = (-2, 7) if system.by_true_count else (-1, 5)
        low, high = (round(count_matching(end, system, self.rules.decks)) for end in ends)
        return range(max(low, self.counts[0]), min(high, self.counts[-1]) + 1)

    @property
    def shown_counts(self) -> range:
        """Those that a report has a line for."""
        return range(self.ramp_counts.start - 4, self.ramp_counts.stop + 1)

    def bet(self, true_count: int) -> int:
        """Dollars that the ramp bets at a count."""
        return ramp_bet(self.ramp, true_count)


def _checked_system(system: object) -> CountingSystem:
    if isinstance(system, CountingSystem):
        return system
    if not isinstance(system, str | PathLike):
        raise BadSetup("A system is a CountingSystem, or the name or file of one.", "system")
    try:
        return load_system(system)
    except BadSystem as error:
        raise BadSetup(str(error), "system") from None


def _checked_ramp(ramp: Mapping[int, int], setup: Setup) -> dict[int, int]:
    rules, counts = setup.rules, setup.counts
    if not isinstance(ramp, Mapping):
        raise BadSetup("A ramp maps true counts to dollars, like {1: 5, 3: 25}.", "ramp")
    bets = {}
    for given_count, given_bet in ramp.items():
        count, bet = _whole(given_count), _whole(given_bet)
        if count is None or count not in counts:
            message = gettext("A ramp's count must be a whole number from {least} to {most}.")
            raise BadSetup(message.format(least=f"{counts[0]:+}", most=f"{counts[-1]:+}"), "ramp")
        if bet is None or not (bet == 0 or rules.min_bet <= bet <= rules.max_bet):
            message = gettext("The bet must be a whole amount from {low} to {high}.")
            if len(ramp) > 1 and not setup.counting_system.by_true_count:
                message = gettext(
                    "The bet at running count {count} must be a whole amount from {low} to {high}, "
                    "or 0 to sit out."
                )
            elif len(ramp) > 1:
                message = gettext(
                    "The bet at true count {count} must be a whole amount from {low} to {high}, "
                    "or 0 to sit out."
                )
            low, high = format_dollars(rules.min_bet), format_dollars(rules.max_bet)
            raise BadSetup(message.format(count=f"{count:+}", low=low, high=high), "ramp")
        bets[count] = bet
    if not any(bets.values()):
        raise BadSetup(gettext("Every bet is 0, so no round would be played."), "ramp")
    return dict(sorted(bets.items()))
