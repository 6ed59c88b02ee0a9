"""Counting systems: what each card adds to the count, and how the count is read."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from types import MappingProxyType

from blackjack.cards import DECK, RANKS, Card
from blackjack.counting import HI_LO, Unseen
from blackjack.errors import BadSystem, quoted
from blackjack.index_plays import LARGEST_COUNT, IndexPlay, PlayKey, check_play
from blackjack.number_style import number_style
from blackjack.translation import gettext

TAG_RANKS = RANKS[:10]
"""The order of `CountingSystem.tags`. `T` is any ten-value card."""
SEVEN = TAG_RANKS.index("7")
IN_A_DECK = Unseen.of(DECK).counts
LARGEST_TAG = 12
LONGEST_NAME = 40
MOST_PLAYS = 500
LARGEST_START = 100
LARGEST_BET = 10**9


class Rounding(StrEnum):
    """How a count becomes the whole number that indexes and ramps go by."""

    FLOOR = "floor"
    """Down: -0.2 is -1."""
    TRUNCATE = "truncate"
    """Towards zero: -0.9 and +0.9 are 0."""
    NEAREST = "nearest"
    """Halves go up."""


@dataclass(frozen=True)
class CountingSystem:
    """Anything that makes no sense is a `BadSystem`. Vary one with `dataclasses.replace`."""

    name: str
    tags: tuple[float, ...]
    """What a card adds to the count, in wholes or halves: ace, 2 to 9, then ten-value cards."""
    _: KW_ONLY
    red_seven: float | None = None
    """The tag of a red seven, if it is not that of a black one."""
    start: float = 0
    start_per_deck: float = 0
    """A shoe's count starts at `start`, plus this for each of its decks."""
    by_true_count: bool = True
    """Indexes and ramp go by the count for each unseen deck; if not, by the running count."""
    rounding: Rounding = Rounding.FLOOR
    best: int | None = None
    """How many of the computed index plays to use, best first. `None` is the standard set."""
    indexes: tuple[IndexPlay, ...] = ()
    """The player's own plays, which add to those or take their place."""
    dropped: tuple[PlayKey, ...] = ()
    """Plays of the standard or computed set that the player leaves out."""
    ramp: tuple[tuple[int, int], ...] = ()
    """Pairs of a count and the dollars to bet from it on; 0 sits out. Empty is the standard one."""

    def __post_init__(self) -> None:
        ramp = self.ramp.items() if isinstance(self.ramp, Mapping) else self.ramp
        object.__setattr__(self, "ramp", tuple(sorted(map(_checked_step, ramp))))
        for key in ("tags", "indexes", "dropped"):  # A list would not hash.
            object.__setattr__(self, key, tuple(getattr(self, key)))
        for check in (_check_name, _check_tags, _check_count, _check_plays, _check_ramp):
            check(self)
        object.__setattr__(self, "rounding", Rounding(self.rounding))

    @property
    def mean_tags(self) -> tuple[float, ...]:
        """`tags`, with the seven's halfway between the two colours'."""
        if self.red_seven is None:
            return self.tags
        seven = (self.tags[SEVEN] + self.red_seven) / 2
        return (*self.tags[:SEVEN], seven, *self.tags[SEVEN + 1 :])

    @property
    def imbalance(self) -> float:
        """What a whole deck adds to the count."""
        return _plain(sum(t * n for t, n in zip(self.mean_tags, IN_A_DECK, strict=True)))

    def tag(self, card: Card) -> float:
        """Where colour matters, a seven with no suit gets the mean of the two."""
        if card.rank == "7" and self.red_seven is not None and (card.is_red or not card.suit):
            return self.red_seven if card.is_red else self.mean_tags[SEVEN]
        return self.tags[card.value - 1]

    def count_of(self, cards: Iterable[Card]) -> float:
        """What some cards add to the count."""
        return _plain(sum(map(self.tag, cards)))

    def starting_count(self, decks: int) -> float:
        return _plain(self.start + self.start_per_deck * decks)

    def running_count(self, unseen: Unseen, decks: int) -> float:
        """In a shoe of so many decks, once all but `unseen` are counted."""
        left = sum(tag * count for tag, count in zip(self.tags, unseen.counts, strict=True))
        if self.red_seven is not None:
            reds = unseen.counts[SEVEN] / 2 if unseen.red_sevens is None else unseen.red_sevens
            left += (self.red_seven - self.tags[SEVEN]) * reds
        return _plain(self.starting_count(decks) + self.imbalance * decks - left)

    def exact_count(self, unseen: Unseen, decks: int) -> float:
        """The true or the running count, whichever this system goes by, before rounding."""
        running = self.running_count(unseen, decks)
        if not self.by_true_count:
            return running
        return running * len(DECK) / unseen.total if unseen.total else 0.0

    def rounded(self, count: float) -> int:
        if self.rounding is Rounding.TRUNCATE:
            return math.trunc(count)
        return math.floor(count + 0.5 if self.rounding is Rounding.NEAREST else count)

    def count(self, unseen: Unseen, decks: int) -> int:
        """The whole number that indexes and ramp go by."""
        return self.rounded(self.exact_count(unseen, decks))

    def counts_like(self, other: "CountingSystem") -> bool:
        """Do the two come to the same `exact_count`, whatever is dealt?"""
        keys = ("tags", "red_seven", "start", "start_per_deck", "by_true_count")
        return all(getattr(self, key) == getattr(other, key) for key in keys)


def _plain(count: float) -> float:
    """A whole count as an `int`, so that it prints as one."""
    return int(count) if count == int(count) else count


def _is_in_halves(value: object, largest: int) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return -largest <= value <= largest and float(value * 2).is_integer()


def _check_name(system: CountingSystem) -> None:
    name = system.name
    shown = name.replace("\N{ZERO WIDTH JOINER}", "") if isinstance(name, str) else ""
    if not (shown.strip() and shown.isprintable()) or len(name) > LONGEST_NAME:
        message = gettext("A system needs a name of one line, with at most {most} characters.")
        raise BadSystem(message.format(most=LONGEST_NAME), "name")


def _check_tags(system: CountingSystem) -> None:
    if len(system.tags) != len(TAG_RANKS):
        message = gettext("A system needs ten tags, for A, 2 to 9 and T. This one has {count}.")
        raise BadSystem(message.format(count=len(system.tags)), "tags")
    reds = [] if system.red_seven is None else [("7", system.red_seven)]
    for rank, tag in (*zip(TAG_RANKS, system.tags, strict=True), *reds):
        if not _is_in_halves(tag, LARGEST_TAG):
            message = gettext(
                "The tag of {rank} must be a whole or half number from -{most} to +{most}, "
                "not {text}."
            )
            raise BadSystem(message.format(rank=rank, most=LARGEST_TAG, text=quoted(tag)), "tags")
    if len(set(system.mean_tags)) == 1:
        raise BadSystem(gettext("All the tags are alike, so the count would tell nothing."), "tags")


def _check_count(system: CountingSystem) -> None:
    for key in ("start", "start_per_deck"):
        if not _is_in_halves(value := getattr(system, key), LARGEST_START):
            message = gettext(
                "The starting count must be a whole or half number from -{most} to +{most}, "
                "not {text}."
            )
            raise BadSystem(message.format(most=LARGEST_START, text=quoted(value)), key)
    if system.rounding not in tuple(Rounding):
        message = gettext("{text} is no way of rounding: use floor, truncate or nearest.")
        raise BadSystem(message.format(text=quoted(system.rounding)), "rounding")
    if system.by_true_count and system.imbalance and system.imbalance + system.start_per_deck:
        message = gettext(
            "These tags add up to {sum} over a deck. Go by the running count, or for a true "
            "count start at {start} for each deck."
        )
        total = system.imbalance
        added, start = (number_style().write(f"{each:+g}") for each in (total, -total))
        raise BadSystem(message.format(sum=added, start=start), "count")
    if system.by_true_count and (system.start or system.imbalance + system.start_per_deck):
        message = gettext("A true count needs a starting count of 0. Or go by the running count.")
        raise BadSystem(message, "start")


def _check_plays(system: CountingSystem) -> None:
    best = system.best
    if best is not None and not (type(best) is int and 0 <= best <= MOST_PLAYS):
        message = gettext("The number of best plays must be a whole number from 0 to {most}.")
        raise BadSystem(message.format(most=MOST_PLAYS), "best")
    for play in system.indexes:
        check_play(play)
    for key, times in Counter((*(play.key for play in system.indexes), *system.dropped)).items():
        if times > 1:
            message = gettext("The same play has two indexes: {hand} against {up}.")
            raise BadSystem(message.format(hand=key.hand, up=key.up), "indexes")


def _checked_step(step: tuple[int, int]) -> tuple[int, int]:
    count, bet = step
    if type(count) is not int or abs(count) > LARGEST_COUNT:
        message = gettext("A ramp's count must be a whole number from -{most} to +{most}.")
        raise BadSystem(message.format(most=LARGEST_COUNT), "ramp")
    if type(bet) is not int or not 0 <= bet <= LARGEST_BET:
        message = gettext("The bet at {count} must be whole dollars, or 0 to sit out, not {text}.")
        raise BadSystem(message.format(count=f"{count:+}", text=quoted(bet)), "ramp")
    return count, bet


def _check_ramp(system: CountingSystem) -> None:
    if len(dict(system.ramp)) < len(system.ramp):
        raise BadSystem(gettext("The ramp has two bets for one count."), "ramp")
    if system.ramp and not any(bet for _, bet in system.ramp):
        raise BadSystem(gettext("Every bet is 0, so no round would be played."), "ramp")


HILO = CountingSystem("Hi-Lo", HI_LO)
SYSTEMS: Mapping[str, CountingSystem] = MappingProxyType(
    {
        "hilo": HILO,
        "ko": CountingSystem(
            "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), start=4, start_per_deck=-4, by_true_count=False
        ),
        "red_7": CountingSystem(
            "Red 7", HI_LO, red_seven=1, start_per_deck=-2, by_true_count=False
        ),
        "hi_opt_1": CountingSystem("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        "hi_opt_2": CountingSystem("Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        "omega_2": CountingSystem("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        "zen": CountingSystem("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        "halves": CountingSystem("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    }
)
