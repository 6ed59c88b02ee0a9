"""A counting system as its editor lists it, and the changes that can be made to it."""

from dataclasses import dataclass, replace

from blackjack import SYSTEMS, BadSystem, CountingSystem, Move, Rules
from blackjack.analysis import (
    IndexPlay,
    SystemQuality,
    computed_plays,
    index_caveat,
    index_plays,
    system_quality,
)
from blackjack.analysis.index_hands import is_allowed
from blackjack.analysis.indexes import base_plays
from blackjack.systems import HILO, SEVEN
from blackjack.translation import gettext


@dataclass(frozen=True)
class PlayLine:
    play: IndexPlay
    """As it is used, or else as it was computed."""
    used: bool
    computed: int | None
    gain: float | None
    """At the computed index."""


@dataclass(frozen=True)
class SystemSheet:
    rules: Rules
    system: CountingSystem
    quality: SystemQuality
    lines: list[PlayLine]
    """The plays that were not computed, then the others, best first."""
    caveat: str | None

    @property
    def share_of_gain(self) -> float:
        """What the plays in use get of all that the computed ones would."""
        whole = sum(line.gain or 0 for line in self.lines)
        return sum(line.gain or 0 for line in self.lines if line.used) / whole if whole else 0.0

    def with_play(self, play: IndexPlay) -> CountingSystem:
        """Add a play, or change its index."""
        others = self._without(play)
        own = () if play in base_plays(self.rules, others) else (play,)
        changed = replace(others, indexes=(*others.indexes, *own))
        if not is_allowed(play, self.rules):
            message = gettext("These rules do not allow “{move}” with that hand.")
            raise BadSystem(message.format(move=play.question.label), "indexes")
        return changed

    def with_index(self, hand: str, up: str, move: Move, index: int) -> CountingSystem:
        """Make `move` from `index` up. A play that is listed keeps its other move."""
        listed = (line.play for line in self.lines)
        same = (
            play for play in listed if (play.hand, play.up, play.at_or_above) == (hand, up, move)
        )
        return self.with_play(replace(next(same, IndexPlay.of(hand, up, move, index)), index=index))

    def without_play(self, play: IndexPlay) -> CountingSystem:
        others = self._without(play)
        if any(each.key == play.key for each in base_plays(self.rules, others)):
            return replace(others, dropped=(*others.dropped, play.key))
        return others

    def _without(self, play: IndexPlay) -> CountingSystem:
        """With nothing of the player's own about this play."""
        indexes = tuple(each for each in self.system.indexes if each.key != play.key)
        dropped = tuple(key for key in self.system.dropped if key != play.key)
        return replace(self.system, indexes=indexes, dropped=dropped)


def system_sheet(rules: Rules, system: CountingSystem) -> SystemSheet:
    """Slow the first time for some rules."""
    used = {play.key: play for play in index_plays(rules, system)}
    computed = {each.play.key: each for each in computed_plays(rules, system)}
    lines = [PlayLine(play, True, None, None) for key, play in used.items() if key not in computed]
    lines += [
        PlayLine(used.get(key, each.play), key in used, each.play.index, each.gain)
        for key, each in computed.items()
    ]
    quality = system_quality(rules, system)
    return SystemSheet(rules, system, quality, lines, index_caveat(rules, system))


def with_best(system: CountingSystem, best: int | None) -> CountingSystem:
    """Just that set of plays, with none added or dropped."""
    return replace(system, best=best, indexes=(), dropped=())


def with_tags(system: CountingSystem, tags: tuple[float, ...], red_seven: float) -> CountingSystem:
    """Tags that do not balance are played by the running count, and it ends the shoe at 0."""
    by_colour = None if red_seven == tags[SEVEN] else red_seven
    tagged = replace(HILO, tags=tags, red_seven=by_colour, by_true_count=False)
    changed = replace(system, tags=tags, red_seven=by_colour, by_true_count=False)
    if tagged.imbalance != system.imbalance:
        changed = replace(changed, start=0, start_per_deck=-tagged.imbalance)
        return renamed(replace(changed, by_true_count=not tagged.imbalance))
    return renamed(replace(changed, by_true_count=system.by_true_count))


def going_by(system: CountingSystem, *, true_count: bool) -> CountingSystem:
    if true_count:
        system = replace(system, start=0, start_per_deck=-system.imbalance)
    return renamed(replace(system, by_true_count=true_count))


def renamed(system: CountingSystem) -> CountingSystem:
    """One that no longer counts like a built-in system does not keep its name."""
    misnamed = any(
        system.name == each.name and not system.counts_like(each) for each in SYSTEMS.values()
    )
    return replace(system, name=gettext("My count")) if misnamed else system
