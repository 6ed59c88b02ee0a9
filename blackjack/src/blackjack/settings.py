"""Every setting of the rules: its name, what it means, and the values that it takes."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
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
_KEY_SHORTHAND = {
    "das": "double_after_split",
    "h17": "hit_soft_17",
    "hsa": "hit_split_aces",
    "ls": "surrender",
    "latesurrender": "surrender",
    "rsa": "resplit_aces",
    "es": "early_surrender",
    "pen": "penetration",
    "pp": "perfect_pairs",
    "21+3": "twenty_one_plus_three",
    "21plus3": "twenty_one_plus_three",
}
_OPPOSITE_SHORTHAND = {
    "s17": "hit_soft_17",
    "ndas": "double_after_split",
    "nrsa": "resplit_aces",
    "nhsa": "hit_split_aces",
    "ns": "surrender",
    "nhc": "hole_card",
    "enhc": "hole_card",
}
_CHANGE_SHORTHAND = {
    "csm": ("reshuffle", "every_round"),
    "d9": ("double_on", "9-11"),
    "d10": ("double_on", "10-11"),
    "da2": ("double_on", "any"),
    "doa": ("double_on", "any"),
    "es10": ("early_surrender", "not_ace"),
}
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
                same = _bare(text) in (_bare(choice), _bare(words))
            else:
                spelled = re.fullmatch(rf"{choice}(\.0)?([ -]?cards?)?", text)
                same = bool(spelled) or _bare(text) == _bare(words)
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


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


_ALL = (
    Setting(
        "decks", Group.DEALER, Affects.PLAY, translatable("Decks"),
        translatable("How many decks of 52 cards are in the shoe."), "number", 1, 8,
    ),
    Setting(
        "hit_soft_17", Group.DEALER, Affects.PLAY, translatable("Dealer hits soft 17"),
        translatable("Whether the dealer draws to a soft 17."),
    ),
    Setting(
        "blackjack_pays", Group.MONEY, Affects.PAYOUTS, translatable("Blackjack pays"),
        translatable("What an ace and a ten-value card win."), "ratio", 1, 10,
    ),
    Setting(
        "bonus_needs_face", Group.MONEY, Affects.PAYOUTS, translatable("Bonus needs J, Q or K"),
        translatable("Whether an ace with a plain 10 wins only even money."),
    ),
    Setting(
        "peek", Group.DEALER, Affects.PLAY, translatable("Dealer peeks"),
        translatable(
            "When the dealer checks for blackjack. If never, doubles and splits are at risk."
        ),
        "choice",
        english_choices={
            "ace": translatable("Under an ace"),
            "ace_and_ten": translatable("Under an ace or ten"),
            "never": translatable("Never"),
        },
    ),
    Setting(
        "hole_card", Group.DEALER, Affects.PLAY, translatable("Hole card"),
        translatable("If not, the dealer's second card comes after the players have finished."),
    ),
    Setting(
        "double_on", Group.PLAYER, Affects.PLAY, translatable("Double on"),
        translatable("The two-card totals on which you may double your bet."), "choice",
        english_choices={
            "any": translatable("Any two cards"),
            "9-11": translatable("9, 10 or 11"),
            "10-11": translatable("10 or 11"),
        },
    ),
    Setting(
        "double_after_split", Group.PLAYER, Affects.PLAY, translatable("Double after a split"),
        translatable("Whether a split hand may be doubled."),
    ),
    Setting(
        "max_splits", Group.PLAYER, Affects.PLAY, translatable("Splits for each seat"),
        translatable("Each split makes one more hand."), "number", 0, 7,
    ),
    Setting(
        "resplit_aces", Group.PLAYER, Affects.PLAY, translatable("Split aces again"),
        translatable("Whether a split ace and an ace may split."),
    ),
    Setting(
        "hit_split_aces", Group.PLAYER, Affects.PLAY, translatable("Hit split aces"),
        translatable("If not, each split ace gets just one card."),
    ),
    Setting(
        "surrender", Group.PLAYER, Affects.PLAY, translatable("Surrender"),
        translatable("Giving up two cards for half the bet back."),
    ),
    Setting(
        "early_surrender", Group.PLAYER, Affects.PLAY, translatable("Early surrender"),
        translatable("Half the bet back even if the dealer has blackjack."), "choice",
        english_choices={
            "no": translatable("No"),
            "not_ace": translatable("Not against an ace"),
            "any": translatable("Against any card"),
        },
    ),
    Setting(
        "charlie", Group.PLAYER, Affects.PLAY, translatable("Charlie"),
        translatable("A hand that reaches this many cards without busting wins."), "choice",
        english_choices={
            0: translatable("Off"),
            5: translatable("Five cards"),
            6: translatable("Six cards"),
            7: translatable("Seven cards"),
        },
    ),
    Setting(
        "insurance", Group.DEALER, Affects.PAYOUTS, translatable("Insurance"),
        translatable("A side bet, under an ace, on a dealer's 21."),
    ),
    Setting(
        "insurance_pays", Group.MONEY, Affects.PAYOUTS, translatable("Insurance pays"),
        translatable("What a winning insurance wins."), "ratio", 1, 10,
    ),
    Setting(
        "reshuffle", Group.DEALER, Affects.SHUFFLE, translatable("Shuffle"),
        translatable("When the used cards go back into the shoe."), "choice",
        english_choices={
            "at_stop_card": translatable("At the stop card, at once"),
            "after_round": translatable("After the stop card's round"),
            "every_round": translatable("After every round"),
        },
    ),
    Setting(
        "penetration", Group.DEALER, Affects.SHUFFLE, translatable("Penetration"),
        translatable("How much of the shoe is dealt: random, 75%, 4.5/6, or 1.5 decks cut off."),
        "percent", 50, 90,
    ),
    Setting(
        "perfect_pairs", Group.MONEY, Affects.PAYOUTS, translatable("Perfect Pairs"),
        translatable("A side bet on a pair: same suit, same colour, mixed."),
        "pays", 1, 1000, example="25-12-6",
    ),
    Setting(
        "twenty_one_plus_three", Group.MONEY, Affects.PAYOUTS, translatable("21+3"),
        translatable(
            "A side bet on your cards and the dealer's: suited trips, straight flush, trips, "
            "straight, flush."
        ),
        "pays", 1, 1000, example="100-40-30-10-5",
    ),
    Setting(
        "min_bet", Group.MONEY, Affects.LIMITS, translatable("Minimum bet"),
        translatable("The smallest bet at the table."), "dollars", 1, 10**6,
    ),
    Setting(
        "max_bet", Group.MONEY, Affects.LIMITS, translatable("Maximum bet"),
        translatable("The largest first bet on a hand."), "dollars", 1, 10**6,
    ),
    Setting(
        "starting_bank", Group.MONEY, Affects.LIMITS, translatable("Starting bank"),
        translatable("What a new player starts with, and a broke one buys in to."),
        "dollars", 1, 10**9,
    ),
)  # fmt: skip
SETTINGS: Mapping[str, Setting] = {setting.key: setting for setting in _ALL}

FIRST_SETTINGS = (
    "decks", "hit_soft_17", "blackjack_pays", "bonus_needs_face", "peek", "double_on",
    "double_after_split", "max_splits", "resplit_aces", "hit_split_aces", "surrender", "insurance",
    "insurance_pays", "reshuffle", "min_bet", "max_bet", "starting_bank",
)  # fmt: skip
"""Those of the first release, in the order that it stored them. Never add to these."""

_KEYS_RUN_TOGETHER = {
    **{
        _bare(setting.english_label): setting.key
        for setting in _ALL
        if " " in setting.english_label
    },
    **{_bare(key): key for key in (*SETTINGS, "side_bets", "first_seat")},
    **_KEY_SHORTHAND,
}


def plain_key(typed: str) -> str:
    """A key without the case, spaces, hyphens or shorthand that it was typed with."""
    plain = "_".join(typed.lower().replace("-", " ").split())
    return _KEYS_RUN_TOGETHER.get(plain.replace("_", ""), plain)


def names_a_setting(typed: str) -> bool:
    plain = plain_key(typed)
    return plain in SETTINGS or plain in _CHANGE_SHORTHAND or bool(_switched_off_by(plain))


def is_a_switch(typed: str) -> bool:
    """Does the key say enough with no value, as `das` and `es10` do?"""
    setting = SETTINGS.get(plain_key(typed))
    return setting.kind == "switch" if setting else names_a_setting(typed)


def _switched_off_by(plain: str) -> str | None:
    """The switch that a key such as `s17` or `no_das` is the opposite of."""
    setting = SETTINGS.get(plain_key(plain[3:])) if plain.startswith("no_") else None
    return setting.key if setting and setting.kind == "switch" else _OPPOSITE_SHORTHAND.get(plain)


def check_change(key: str, value: object) -> tuple[str, object]:
    """`spelled_out`, refusing all that is wrong whatever the other settings are."""
    key, value = spelled_out(key, value)
    if SETTINGS[key].kind != "percent":  # That may depend on the decks.
        SETTINGS[key].read(value)
    return key, value


def spelled_out(key: str, value: object) -> tuple[str, object]:
    """A change under its setting's own key: `s17 = yes` is `hit_soft_17 = false`."""
    plain, text = plain_key(key), str(value).strip().lower()
    if opposite := _switched_off_by(plain):
        return opposite, not SETTINGS[opposite].read(value)
    if plain in _CHANGE_SHORTHAND:
        meant = _CHANGE_SHORTHAND[plain]
        if not read_switch(text):
            message = gettext("{name} can only be turned on. Set {key} instead.")
            raise BadRules(message.format(name=plain, key=meant[0]), meant[0])
        return meant
    if (plain, text) == ("surrender", "early"):
        return "early_surrender", value  # Which refuses it, and lists the two kinds.
    return find_setting(key).key, value


def find_setting(key: str) -> Setting:
    """The setting with this key, however it was typed."""
    plain = plain_key(key)
    if plain not in SETTINGS:
        message = gettext("There is no setting {name}.").format(name=quoted(key))
        raise BadRules(f"{message} {suggestion(plain, SETTINGS)}")
    return SETTINGS[plain]


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest of the known words, or else all of them."""
    words = list(known)
    if nearest := get_close_matches(typed, words, n=1, cutoff=0.5):
        return gettext("Did you mean {word}?").format(word=nearest[0])
    return gettext("Choose from {words}.").format(words=", ".join(words))
