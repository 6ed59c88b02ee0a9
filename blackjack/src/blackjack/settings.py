"""Every setting of the rules, and the keys that people type for them."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from blackjack.errors import BadRules, quoted
from blackjack.setting_definition import Affects, Group, Setting, run_together
from blackjack.setting_values import (
    read_switch,
)
from blackjack.translation import gettext, translatable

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
_KEYS_RUN_TOGETHER = {
    **{
        run_together(setting.english_label): setting.key
        for setting in _ALL
        if " " in setting.english_label
    },
    **{run_together(key): key for key in (*SETTINGS, "side_bets", "first_seat")},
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
