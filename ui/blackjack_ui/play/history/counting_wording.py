"""A player's `CountingRecord` in words."""

from blackjack.translation import gettext, ngettext
from blackjack_ui.play.coach.count_wording import play_label
from blackjack_ui.records.history.counting import CountingRecord, MissedPlay
from blackjack_ui.text.numbers import format_count, format_number, format_percent


def counting_sentences(record: CountingRecord) -> list[str]:
    """Of those parts that there has been a chance to get wrong."""
    said = (
        (record.plays, plays_missed(record)),
        (record.bets, bets_off_ramp(record)),
        (record.answers, quiz_answers(record)),
    )
    return [sentence for chances, sentence in said if chances]


def plays_missed(record: CountingRecord) -> str:
    return gettext("Index plays missed: {number} of {count}.").format(
        number=format_number(record.plays_missed), count=format_number(record.plays)
    )


def bets_off_ramp(record: CountingRecord) -> str:
    sentence = (
        gettext("Bets on the ramp: {number} of {count}; {over} too high, {under} too low.")
        if record.bets_on_ramp < record.bets
        else gettext("Bets on the ramp: {number} of {count}.")
    )
    return sentence.format(
        number=format_number(record.bets_on_ramp),
        count=format_number(record.bets),
        over=format_number(record.bets_over),
        under=format_number(record.bets_under),
    )


def quiz_answers(record: CountingRecord) -> str:
    return gettext("Right answers in the count quiz: {number} of {count}.").format(
        number=format_number(record.right_answers), count=format_number(record.answers)
    )


def share_right(right: int, chances: int) -> str:
    return format_percent(right / chances) if chances else "–"


def missed_headings() -> tuple[str, ...]:
    return (
        gettext("Hand"),
        gettext("Move"),
        gettext("From count"),
        gettext("Below that"),
        gettext("Missed"),
    )


def missed_cells(missed: MissedPlay) -> tuple[str, ...]:
    play, times = (
        missed.play,
        ngettext("{number} of {count} time", "{number} of {count} times", missed.chances),
    )
    how_often = times.format(
        number=format_number(missed.missed), count=format_number(missed.chances)
    )
    return (
        play_label(play),
        play.at_or_above.label,
        format_count(play.index),
        play.below.label,
        how_often,
    )
