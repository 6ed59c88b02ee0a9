"""Every setting of the rules: its name, what it means, and the values that it takes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from blackjack.errors import BadAmount, BadRules, quoted
from blackjack.money import format_dollars, format_ratio, parse_dollars, parse_ratio

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


@dataclass(frozen=True)
class Setting:
    """One field of `Rules`, described for forms, help and parsing."""

    key: str
    label: str
    explanation: str
    kind: Literal["switch", "choice", "number", "dollars", "ratio"] = "switch"
    lowest: int = 0
    highest: int = 0
    choices: Mapping[str, str] = field(default_factory=dict)
    """For a choice: each value, and how it is said."""

    def read(self, value: object) -> bool | int | str | Fraction:
        """The setting's proper value from a typed or stored one, or `BadRules`."""
        text = str(value).strip().lower()
        if self.kind == "switch":
            found: bool | int | str | Fraction | None = _SWITCH_WORDS.get(text)
        elif self.kind == "choice":
            found = next((c for c in self.choices if _bare(c) == _bare(text)), None)
        else:
            found = self._read_number(text)
        if found is None:
            raise BadRules(
                f"{self.label} ({self.key}) must be {self.allowed}, not {quoted(value)}.", self.key
            )
        return found

    def _read_number(self, text: str) -> int | Fraction | None:
        try:
            number = parse_ratio(text) if self.kind == "ratio" else parse_dollars(text)
        except BadAmount:
            return None
        return number if self.lowest <= number <= self.highest else None

    @property
    def allowed(self) -> str:
        low, high = self.lowest, self.highest
        return {
            "switch": "true or false",
            "choice": "one of " + ", ".join(self.choices),
            "number": f"a whole number from {low} to {high}",
            "dollars": f"whole dollars from {format_dollars(low)} to {format_dollars(high)}",
            "ratio": f"a ratio from {low}:1 to {high}:1",
        }[self.kind]

    def describe(self, value: object) -> str:
        """A value of this setting in words: "Yes", "3 to 2", "$5"."""
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(value, Fraction):
            return format_ratio(value, " to ")
        if self.kind == "dollars" and isinstance(value, int):
            return format_dollars(value)
        return self.choices.get(str(value), str(value))


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text))


_ALL = (
    Setting("decks", "Decks", "How many decks of 52 cards are in the shoe.", "number", 1, 8),
    Setting("hit_soft_17", "Dealer hits soft 17", "Whether the dealer draws to a soft 17."),
    Setting(
        "blackjack_pays", "Blackjack pays", "What an ace and a ten-value card win.", "ratio", 1, 10
    ),
    Setting(
        "bonus_needs_face",
        "Bonus needs J, Q or K",
        "Whether an ace with a plain 10 wins only even money.",
    ),
    Setting(
        "peek",
        "Dealer peeks",
        "When the dealer checks for blackjack. If never, doubles and splits are at risk.",
        "choice",
        choices={"ace": "Under an ace", "ace_and_ten": "Under an ace or ten", "never": "Never"},
    ),
    Setting(
        "double_on",
        "Double on",
        "The two-card totals on which you may double your bet.",
        "choice",
        choices={"any": "Any two cards", "9-11": "9, 10 or 11", "10-11": "10 or 11"},
    ),
    Setting("double_after_split", "Double after a split", "Whether a split hand may be doubled."),
    Setting(
        "max_splits", "Splits for each seat", "Each split makes one more hand.", "number", 0, 7
    ),
    Setting("resplit_aces", "Split aces again", "Whether a split ace and an ace may split."),
    Setting("hit_split_aces", "Hit split aces", "If not, each split ace gets just one card."),
    Setting("surrender", "Surrender", "Giving up two cards for half the bet back."),
    Setting("insurance", "Insurance", "A side bet, under an ace, on a dealer's 21."),
    Setting("insurance_pays", "Insurance pays", "What a winning insurance wins.", "ratio", 1, 10),
    Setting(
        "reshuffle",
        "Shuffle",
        "When the used cards go back into the shoe.",
        "choice",
        choices={
            "at_stop_card": "At the stop card, at once",
            "after_round": "After the stop card's round",
            "every_round": "After every round",
        },
    ),
    Setting("min_bet", "Minimum bet", "The smallest bet at the table.", "dollars", 1, 10**6),
    Setting("max_bet", "Maximum bet", "The largest first bet on a hand.", "dollars", 1, 10**6),
    Setting(
        "starting_bank",
        "Starting bank",
        "What a new player starts with, and a broke one buys in to.",
        "dollars",
        1,
        10**9,
    ),
)  # fmt: skip
SETTINGS: Mapping[str, Setting] = {setting.key: setting for setting in _ALL}


def find_setting(key: str) -> Setting:
    """The setting with this key, however its case, spaces and hyphens were typed."""
    plain = "_".join(key.lower().replace("-", " ").split())
    if plain not in SETTINGS:
        raise BadRules(f"There is no setting {quoted(key)}. {suggestion(plain, SETTINGS)}")
    return SETTINGS[plain]


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the known words, or else all of them."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    words = list(known)
    nearest = get_close_matches(typed, words, n=1, cutoff=0.5)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(words)}."
