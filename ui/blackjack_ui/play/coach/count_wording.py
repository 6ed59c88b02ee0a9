"""Counting systems and index plays, as people read them."""

from dataclasses import astuple

from blackjack import Move, Unseen
from blackjack.analysis import SystemQuality
from blackjack.index_plays import ANY_HAND, PAIR_HANDS, SOFT_HANDS, IndexPlay
from blackjack.systems import SEVEN, TAG_RANKS, CountingSystem, Rounding
from blackjack.translation import gettext, translatable
from blackjack_ui.text.numbers import format_count, format_number, format_true_count

ROUNDINGS = {
    Rounding.FLOOR: translatable("Rounded down"),
    Rounding.TRUNCATE: translatable("Rounded towards zero"),
    Rounding.NEAREST: translatable("Rounded to the nearest"),
}
TAG_ORDER = (*range(1, len(TAG_RANKS)), 0)
"""Places in `CountingSystem.tags`, as they are shown: the twos first, the aces last."""


def format_system_count(system: CountingSystem, count: float) -> str:
    """The true or the running count, whichever the system goes by."""
    return format_true_count(count) if system.by_true_count else format_count(count)


def format_true_count_if_any(system: CountingSystem, unseen: Unseen, decks: int) -> str:
    return format_true_count(system.exact_count(unseen, decks)) if system.by_true_count else "–"


def count_sentence(system: CountingSystem, count: float) -> str:
    sentence = (
        gettext("The true count is {count}.")
        if system.by_true_count
        else gettext("The running count is {count}.")
    )
    return sentence.format(count=format_system_count(system, count))


def own_count(name: str, system: CountingSystem, unseen: Unseen, decks: int) -> str:
    sentence = (
        gettext("{system}, for {name}: running count {running}, true count {true}.")
        if system.by_true_count
        else gettext("{system}, for {name}: running count {running}.")
    )
    return sentence.format(
        system=system.name,
        name=name,
        running=format_count(system.running_count(unseen, decks)),
        true=format_true_count_if_any(system, unseen, decks),
    )


def count_heading(system: CountingSystem) -> str:
    return gettext("True count") if system.by_true_count else gettext("Running count")


def hand_label(hand: str) -> str:
    """An `IndexPlay.hand`, like "16", "Soft 18" or "10,10"."""
    if hand in PAIR_HANDS:
        return f"{hand[0]},{hand[0]}".replace("T", "10")
    if hand in SOFT_HANDS:
        return gettext("Soft {total}").format(total=hand.split()[1])
    return gettext("Insurance") if hand == ANY_HAND else hand


def play_label(play: IndexPlay) -> str:
    """Like "16 v 10"."""
    if play.hand == ANY_HAND:
        return hand_label(play.hand)
    up = play.up.replace("T", "10")
    return gettext("{hand} v {up}").format(hand=hand_label(play.hand), up=up)


def index_rule(play: IndexPlay) -> str:
    """What the index says, as a sentence."""
    sentence = (
        gettext("The index for insurance is {index}.")
        if play.question is Move.INSURE
        else gettext("The index for “{move}” is {index}.")
    )
    return sentence.format(move=play.at_or_above.label, index=format_count(play.index))


def rank_label(place: int) -> str:
    return TAG_RANKS[place].replace("T", "10")


def tag_cells(system: CountingSystem) -> list[tuple[str, str]]:
    """Each card and its tag."""
    cells = [(rank_label(place), format_count(system.tags[place])) for place in TAG_ORDER]
    if system.red_seven is not None:
        cells.insert(TAG_ORDER.index(SEVEN), (gettext("Red 7"), format_count(system.red_seven)))
    return cells


def how_to_count(system: CountingSystem, decks: int) -> str:
    start = gettext("Start each shoe at {count}.")
    if not system.by_true_count:
        reading = gettext("Go by the running count.")
    elif system.rounding is Rounding.FLOOR:
        reading = gettext("Divide by the decks left and round down: that is the true count.")
    elif system.rounding is Rounding.TRUNCATE:
        reading = gettext("Divide by the decks left and drop the fraction: that is the true count.")
    else:
        reading = gettext("Divide by the decks left and round off: that is the true count.")
    return f"{start.format(count=format_count(system.starting_count(decks)))} {reading}"


def quality_figures(quality: SystemQuality | None) -> list[tuple[str, str, str]]:
    """Each figure's name, value and definition. With no `quality`, the values are to come."""
    values = [format_number(each, 2) for each in astuple(quality)] if quality else ["…"] * 4
    standard, here, insurance, playing = values
    betting = gettext(
        "How closely the tags follow what removing each card does to the edge, by Griffin's "
        "figures for one deck. Under these very rules it is {value}."
    )
    return [
        (
            gettext("Betting correlation"),
            standard,
            betting.format(value=here),
        ),
        (
            gettext("Insurance correlation"),
            insurance,
            gettext("How closely the tags follow a count of just the tens."),
        ),
        (
            gettext("Playing efficiency"),
            playing,
            gettext(
                "The share that the count gets of all that knowing the cards would gain, on hard "
                "10 to 16 and insurance, with 20 cards of a deck left."
            ),
        ),
    ]
