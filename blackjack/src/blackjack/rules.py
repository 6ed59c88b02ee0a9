"""The rules of a table, the four built-in sets, and presets for games that casinos deal."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from types import MappingProxyType
from typing import Any, Literal

from blackjack.errors import BadRules, NewerVersion, quoted
from blackjack.money import format_dollars, format_ratio
from blackjack.settings import FIRST_SETTINGS, SETTINGS, find_setting, spelled_out, suggestion
from blackjack.translation import gettext

_PEEKS_UNDER = {"ace": (1,), "ace_and_ten": (1, 10), "never": ()}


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
    early_surrender: Literal["no", "not_ace", "any"] = "no"
    hole_card: bool = True
    charlie: int = 0
    penetration: float | Literal["random"] = "random"
    perfect_pairs: str = "off"
    twenty_one_plus_three: str = "off"

    def __post_init__(self) -> None:
        for key, setting in SETTINGS.items():
            object.__setattr__(self, key, setting.read(getattr(self, key), self.decks))
        if not self.hole_card and self.peek != "never":
            message = gettext(
                "With no hole card (hole_card) the dealer has nothing to peek at. "
                "Set peek to never."
            )
            raise BadRules(message, "hole_card")
        minimum, maximum, bank = map(
            format_dollars, (self.min_bet, self.max_bet, self.starting_bank)
        )
        if self.min_bet > self.max_bet:
            message = gettext("The minimum bet ({minimum}) is over the maximum bet ({maximum}).")
            raise BadRules(message.format(minimum=minimum, maximum=maximum), "min_bet")
        if self.starting_bank < self.min_bet:
            message = gettext("The starting bank ({bank}) is under the minimum bet ({minimum}).")
            raise BadRules(message.format(bank=bank, minimum=minimum), "starting_bank")

    @staticmethod
    def named(name: str) -> "Rules":
        """One of `RULE_SETS`: house, classic, vegas or european. Or one of `PRESETS`."""
        key, known = set_key(name), {**RULE_SETS, **PRESETS}
        if key not in known:
            message = gettext("There is no rule set {name}.").format(name=quoted(name))
            raise BadRules(f"{message} {suggestion(key, known)}")
        return known[key]

    def changed(self, settings: Mapping[str, object] | None = None, /, **more: object) -> "Rules":
        """A copy with some settings changed. Values may be text, as a person would type them."""
        typed = {**(settings or {}), **more}
        changes: dict[str, Any] = dict(spelled_out(key, value) for key, value in typed.items())
        return replace(self, **changes) if changes else self

    def to_dict(self) -> dict[str, bool | float | str]:
        """Every setting as JSON or TOML would hold it. `Rules().changed` reads it back."""
        values = {key: getattr(self, key) for key in SETTINGS}
        return {k: format_ratio(v) if isinstance(v, Fraction) else v for k, v in values.items()}

    def to_stored(self) -> dict[str, bool | float | str]:
        """Like `to_dict`, without the later settings that are at their defaults.

        So a new setting changes nothing that is stored, until someone uses it.
        """
        values = self.to_dict()
        return {
            key: values[key] for key in (*FIRST_SETTINGS, *settings_beyond(self, FIRST_SETTINGS))
        }

    @staticmethod
    def from_stored(stored: object) -> "Rules":
        """Reads `to_stored`. A setting or value that is unknown here raises `NewerVersion`."""
        if not (isinstance(stored, Mapping) and all(key in stored for key in FIRST_SETTINGS)):
            raise BadRules(gettext("{value} is not a set of rules.").format(value=quoted(stored)))
        for key, value in stored.items():
            try:
                find_setting(key).read(value)
            except BadRules as error:
                message = gettext("These rules are from a newer version of the program.")
                raise NewerVersion(f"{message} {error}", key) from None
        return Rules().changed(stored)

    @property
    def identity(self) -> str:
        """`to_stored` as JSON: the same text in every release for rules that play the same."""
        return json.dumps(self.to_stored())

    @property
    def uses_later_settings(self) -> bool:
        """Is there anything here that the first release could not play?"""
        return bool(settings_beyond(self, FIRST_SETTINGS))

    @property
    def stop_fraction(self) -> float | None:
        """How far into every shoe the stop card goes; `None` if that is left to chance."""
        return None if self.penetration == "random" else self.penetration / 100

    def allows_double_on(self, total: int) -> bool:
        return self.double_on == "any" or (9 if self.double_on == "9-11" else 10) <= total <= 11

    def peeks_under(self, up_value: int) -> bool:
        """Does the dealer look for a natural under an up card of this value (1 is an ace)?"""
        return up_value in _PEEKS_UNDER[self.peek]

    def allows_early_surrender(self, up_value: int) -> bool:
        """Does a surrender against this up card hold even if the dealer has a natural?"""
        return self.early_surrender == "any" or (self.early_surrender == "not_ace" and up_value > 1)


def set_key(name: str) -> str:
    """A set's name as `RULE_SETS` and `PRESETS` spell it: "Double deck" is "double-deck"."""
    return "-".join(name.lower().replace("_", " ").split())


def settings_beyond(rules: Rules, known: Collection[str]) -> list[str]:
    """The settings that are neither among `known` nor at their defaults, in alphabetical order."""
    others = SETTINGS.keys() - known
    return sorted(key for key in others if getattr(rules, key) != getattr(Rules, key))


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

_CASINO = Rules(
    peek="ace_and_ten",
    max_splits=3,
    surrender=False,
    reshuffle="after_round",
    min_bet=10,
    max_bet=500,
    starting_bank=2000,
)
_SIDE_BETS = {"perfect_pairs": "25-12-6", "twenty_one_plus_three": "100-40-30-10-5"}

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "six-deck": _CASINO.changed(resplit_aces=True, penetration=75),
        "double-deck": _CASINO.changed(decks=2, double_on="10-11", penetration=60),
        "six-to-five": _CASINO.changed(_SIDE_BETS, decks=8, blackjack_pays="6:5", penetration=75),
        "london": _CASINO.changed(
            hit_soft_17=False,
            peek="never",
            hole_card=False,
            early_surrender="not_ace",
            penetration=75,
        ),
        "shuffler": _CASINO.changed(reshuffle="every_round"),
        "family-night": Rules().changed(_SIDE_BETS, charlie=5, min_bet=1, max_bet=100),
    }
)
