"""Counting systems and index plays, as people read them."""

from blackjack import Move
from blackjack.index_plays import ANY_HAND, PAIR_HANDS, SOFT_HANDS, IndexPlay
from blackjack.systems import CountingSystem
from blackjack.translation import gettext
from blackjack_ui.text.numbers import format_count, format_true_count


def format_system_count(system: CountingSystem, count: float) -> str:
    """The true or the running count, whichever the system goes by."""
    return format_true_count(count) if system.by_true_count else format_count(count)


def count_sentence(system: CountingSystem, count: float) -> str:
    sentence = (
        gettext("The true count is {count}.")
        if system.by_true_count
        else gettext("The running count is {count}.")
    )
    return sentence.format(count=format_system_count(system, count))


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
