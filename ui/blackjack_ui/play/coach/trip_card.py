"""What a counter takes to the casino besides the chart: tags, index plays and ramp."""

from dataclasses import dataclass
from itertools import pairwise

from blackjack import CountingSystem, Move, Rules
from blackjack.analysis import IndexPlay, default_ramp, index_caveat, index_plays
from blackjack.index_plays import HARD_HANDS, PAIR_HANDS, QUESTIONS, SOFT_HANDS, UP_CARDS
from blackjack.money import format_dollars
from blackjack.translation import gettext
from blackjack_ui.text.numbers import format_count

_HANDS = (*reversed(HARD_HANDS), *reversed(SOFT_HANDS), *reversed(PAIR_HANDS))


@dataclass(frozen=True)
class TripCard:
    rules: Rules
    system: CountingSystem
    plays: list[IndexPlay]
    """In the order in which they are looked up: by question, hand and up card."""
    ramp: dict[int, int]
    caveat: str | None

    @property
    def bets(self) -> list[tuple[str, str]]:
        """Each step's counts and bet, in words."""
        steps = sorted(self.ramp.items())
        steps = steps[:1] + [step for below, step in pairwise(steps) if step[1] != below[1]]
        starts = [None, *(count for count, _ in steps[1:]), None]
        return [
            (_counts(start, end), format_dollars(bet) if bet else gettext("Sit out"))
            for (start, end), (_, bet) in zip(pairwise(starts), steps, strict=True)
        ]


def trip_card(rules: Rules, system: CountingSystem) -> TripCard:
    """Slow the first time, for a system whose indexes are computed."""
    plays = sorted(index_plays(rules, system), key=_place)
    return TripCard(rules, system, plays, default_ramp(rules, system), index_caveat(rules, system))


def _place(play: IndexPlay) -> tuple[int, int, int]:
    hand = 0 if play.question is Move.INSURE else _HANDS.index(play.hand)
    return QUESTIONS.index(play.question), hand, UP_CARDS.index(play.up)


def _counts(start: int | None, end: int | None) -> str:
    """From `start` up to just below `end`."""
    if start is None and end is None:
        return gettext("Any count")
    low, high = format_count(start or 0), format_count((end or 0) - 1)
    if start is None:
        return gettext("{count} or less").format(count=high)
    if end is None:
        return gettext("{count} or more").format(count=low)
    return low if low == high else gettext("{low} to {high}").format(low=low, high=high)
