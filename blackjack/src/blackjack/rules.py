"""The rules of a table, and the four built-in sets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from types import MappingProxyType
from typing import Any, Literal

from blackjack.errors import BadRules, quoted
from blackjack.money import format_dollars, format_ratio
from blackjack.settings import SETTINGS, find_setting, suggestion


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every setting of the game; `SETTINGS` explains each. The defaults are the house rules."""

    decks: int = 6
    hit_soft_17: bool = True
    blackjack_pays: Fraction = Fraction(3, 2)
    bonus_needs_face: bool = False
    peek: Literal["ace", "ace_and_ten", "never"] = "ace"
    double_on: Literal["any", "9-11", "10-11"] = "any"
    double_after_split: bool = True
    max_splits: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    surrender: bool = True
    insurance: bool = True
    insurance_pays: Fraction = Fraction(2)
    reshuffle: Literal["at_stop_card", "after_round", "every_round"] = "at_stop_card"
    min_bet: int = 5
    max_bet: int = 50
    starting_bank: int = 1000

    def __post_init__(self) -> None:
        for key, setting in SETTINGS.items():
            object.__setattr__(self, key, setting.read(getattr(self, key)))
        minimum = f"minimum bet ({format_dollars(self.min_bet)})"
        if self.min_bet > self.max_bet:
            maximum = format_dollars(self.max_bet)
            raise BadRules(f"The {minimum} is over the maximum bet ({maximum}).", "min_bet")
        if self.starting_bank < self.min_bet:
            bank = format_dollars(self.starting_bank)
            raise BadRules(f"The starting bank ({bank}) is under the {minimum}.", "starting_bank")

    @staticmethod
    def named(name: str) -> "Rules":
        """One of `RULE_SETS`: house, classic, vegas or european."""
        key = name.strip().lower()
        if key not in RULE_SETS:
            raise BadRules(f"There is no rule set {quoted(name)}. {suggestion(key, RULE_SETS)}")
        return RULE_SETS[key]

    def changed(self, settings: Mapping[str, object] | None = None, /, **more: object) -> "Rules":
        """A copy with some settings changed. Values may be text, as a person would type them."""
        changes: dict[str, Any] = {
            find_setting(key).key: value for key, value in {**(settings or {}), **more}.items()
        }
        return replace(self, **changes) if changes else self

    def to_dict(self) -> dict[str, bool | int | str]:
        """Every setting as JSON or TOML would hold it. `Rules().changed` reads it back."""
        values = {key: getattr(self, key) for key in SETTINGS}
        return {k: format_ratio(v) if isinstance(v, Fraction) else v for k, v in values.items()}

    def allows_double_on(self, total: int) -> bool:
        return self.double_on == "any" or (9 if self.double_on == "9-11" else 10) <= total <= 11

    def peeks_under(self, up_value: int) -> bool:
        """Does the dealer look for a natural under an up card of this value (1 is an ace)?"""
        return up_value in {"ace": (1,), "ace_and_ten": (1, 10), "never": ()}[self.peek]


RULE_SETS: Mapping[str, Rules] = MappingProxyType(
    {
        "house": Rules(),
        "classic": Rules(
            hit_soft_17=False,
            blackjack_pays=Fraction(2),
            bonus_needs_face=True,
            peek="ace_and_ten",
            max_splits=3,
            surrender=False,
            reshuffle="after_round",
            min_bet=1,
            max_bet=500,
        ),
        "vegas": Rules(
            hit_soft_17=False,
            peek="ace_and_ten",
            max_splits=3,
            resplit_aces=True,
            reshuffle="after_round",
            min_bet=10,
            max_bet=1000,
            starting_bank=5000,
        ),
        "european": Rules(
            hit_soft_17=False,
            peek="never",
            double_on="9-11",
            max_splits=1,
            surrender=False,
            reshuffle="after_round",
            max_bet=200,
        ),
    }
)
