"""What a setting is: how it is labelled, which values it takes, and how they are read and said."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import Literal

from blackjack.errors import BadAmount, BadRules, quoted
from blackjack.money import format_dollars, parse_dollars, parse_ratio
from blackjack.number_style import number_style
from blackjack.setting_values import (
    OFF,
    RANDOM,
    means_off,
    read_pays,
    read_percent_dealt,
    read_switch,
)
from blackjack.translation import gettext, translatable

Value = bool | int | float | str | Fraction

# As players write them.
_VALUE_SHORTHAND = {
    ("surrender", "late"): "true",
    ("surrender", "none"): "false",
    ("hit_soft_17", "h17"): "true",
    ("hit_soft_17", "s17"): "false",
    ("double_on", "any two"): "any",
    ("double_on", "doa"): "any",
    ("double_on", "d9"): "9-11",
    ("double_on", "d10"): "10-11",
    ("double_on", "9,10,11"): "9-11",
}

_REFUSALS = {
    "switch": translatable("{label} ({key}) must be true or false, not {value}."),
    "choice": translatable("{label} ({key}) must be one of {choices}, not {value}."),
    "number": translatable(
        "{label} ({key}) must be a whole number from {low} to {high}, not {value}."
    ),
    "dollars": translatable(
        "{label} ({key}) must be a whole amount from {low} to {high}, not {value}."
    ),
    "ratio": translatable("{label} ({key}) must be a ratio from {low}:1 to {high}:1, not {value}."),
    "percent": translatable(
        "{label} ({key}) must be random, or {low} to {high} percent dealt, not {value}. "
        "Write it like 75, like 4.5/6, or as what is cut off: 1.5 decks."
    ),
    "pays": translatable(
        "{label} ({key}) must be off, or {count} pays from {low} to {high} with the best prize "
        "first, like {example}, not {value}."
    ),
}
_REQUIREMENTS = {
    "switch": translatable("This must be true or false."),
    "choice": translatable("This must be one of {choices}."),
    "number": translatable("This must be a whole number from {low} to {high}."),
    "dollars": translatable("This must be a whole amount from {low} to {high}."),
    "ratio": translatable("This must be a ratio from {low}:1 to {high}:1."),
    "percent": translatable("This must be random, or {low} to {high} percent dealt."),
    "pays": translatable("This must be off, or {count} pays with the best first, like {example}."),
}


class Group(Enum):
    """The heading that a form lists a setting under."""

    DEALER = translatable("The dealer and the shoe")
    PLAYER = translatable("What a player may do")
    MONEY = translatable("Money")

    @property
    def label(self) -> str:
        return gettext(self.value)


class Affects(Enum):
    PLAY = auto()
    """The values of a hand's moves, and so the chart and the edge."""
    PAYOUTS = auto()
    """What naturals and side bets win: the edge, but not how a hand is best played."""
    SHUFFLE = auto()
    LIMITS = auto()


@dataclass(frozen=True)
class Setting:
    """One field of `Rules`, described for forms, help, parsing and the analysis."""

    key: str
    group: Group
    affects: Affects
    english_label: str
    english_explanation: str
    kind: Literal["switch", "choice", "number", "dollars", "ratio", "percent", "pays"] = "switch"
    lowest: int = 0
    highest: int = 0
    english_choices: Mapping[str | int, str] = field(default_factory=dict)
    example: str = ""
    """For pays: a common pay table, which also says how many prizes there are."""

    @property
    def label(self) -> str:
        return gettext(self.english_label)

    @property
    def explanation(self) -> str:
        return gettext(self.english_explanation)

    @property
    def choices(self) -> dict[str | int, str]:
        """For a choice: each value, and how it is said."""
        return {value: gettext(words) for value, words in self.english_choices.items()}

    @property
    def requirement(self) -> str:
        """What a form says beside a value that `read` refuses."""
        return self._filled_in(_REQUIREMENTS[self.kind])

    def read(self, value: object, decks: int = 6) -> Value:
        """The setting's proper value from a typed or stored one, or `BadRules`.

        `decks` is the size of the shoe, for a share of it that is given in decks cut off.
        """
        text = " ".join(unicodedata.normalize("NFKC", str(value)).lower().split())
        text = _VALUE_SHORTHAND.get((self.key, text), text)
        found: Value | None
        match self.kind:
            case "switch":
                found = read_switch(text)
            case "choice":
                found = self._read_choice(text)
            case "percent":
                found = RANDOM if text == RANDOM else self._within(read_percent_dealt(text, decks))
            case "pays":
                found = OFF if means_off(text) else self._read_pays(text)
            case _:
                found = self._read_number(text)
        if found is None:
            raise BadRules(self._filled_in(_REFUSALS[self.kind], value), self.key)
        return found

    def _read_choice(self, text: str) -> str | int | None:
        for choice, words in self.english_choices.items():
            if isinstance(choice, str):
                same = run_together(text) in (run_together(choice), run_together(words))
            else:
                spelled = re.fullmatch(rf"{choice}(\.0)?([ -]?cards?)?", text)
                same = bool(spelled) or run_together(text) == run_together(words)
            if same or (means_off(text) and choice in ("no", "never", 0)):
                return choice
        return None

    def _read_number(self, text: str) -> float | Fraction | None:
        try:
            return self._within(parse_ratio(text) if self.kind == "ratio" else parse_dollars(text))
        except BadAmount:
            return None

    def _read_pays(self, text: str) -> str | None:
        pays = read_pays(text, self.example.count("-") + 1)
        # A table that pays most for its commonest prize was written backwards.
        if pays and all(map(self._within, pays)) and pays[0] >= pays[-1]:
            return "-".join(map(str, pays))
        return None

    def _within(self, number: float | Fraction | None) -> float | Fraction | None:
        return number if number is not None and self.lowest <= number <= self.highest else None

    def _filled_in(self, message: str, value: object = None) -> str:
        bound = format_dollars if self.kind == "dollars" else str
        return gettext(message).format(
            label=self.label,
            key=self.key,
            choices=", ".join(map(str, self.english_choices)),
            example=self.example,
            count=self.example.count("-") + 1,
            low=bound(self.lowest),
            high=bound(self.highest),
            value=quoted(value),
        )

    def describe(self, value: object) -> str:
        """A value of this setting in words: "Yes", "3 to 2", "$5"."""
        if isinstance(value, bool):
            return gettext("Yes") if value else gettext("No")
        if isinstance(value, Fraction):
            return gettext("{win} to {stake}").format(win=value.numerator, stake=value.denominator)
        if self.kind == "dollars" and isinstance(value, int):
            return format_dollars(value)
        if value in (OFF, RANDOM):
            return gettext("Off") if value == OFF else gettext("Random")
        if self.kind == "percent":
            return gettext("{number}%").format(number=number_style().write(str(value)))
        return next((said for choice, said in self.choices.items() if choice == value), str(value))


def run_together(text: str) -> str:
    """Only its letters and digits, in lower case."""
    return "".join(filter(str.isalnum, text.lower()))
