"""The gain of a split, from the returns of one split hand.

Cards that the other hands draw do not change what a hand is worth on average, unless they decide
whether there is another split. So one hand is valued for each second card, and a recursion goes
over the hands, counting how many second cards paired and how many did not. Those thin or thicken
the pair's rank in the shoe, and a hand's value is taken to follow that in a straight line.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from blackjack.analysis.returns import ALL_CARDS, Returns
from blackjack.analysis.totals import VALUES, Counts, Floats, Total, changed, positions_of
from blackjack.hand import Hand
from blackjack.moves import Move
from blackjack.rules import Rules

Valuer = Callable[[Counts, Total, int, int], Returns]
"""Like `hand_returns`, from `shoe`, `start`, `most_cards` and `exact_cards`."""

# From a shoe this large, the dealer's chances are worked out afresh only for a hand's first draws.
_LARGE_SHOE, _FIRST_DRAWS = 48, 3


def split_gain(
    rules: Rules,
    pair: int,
    shoe: Counts,
    ups: tuple[int, ...],
    valuer: Valuer,
    splits_made: int = 0,
    stakes: int | None = None,
) -> Floats:
    """By up card, like `Returns.gains`.

    `shoe` holds the up card but not the pair. `stakes` is how many more bets the balance covers.
    """
    allowed = _allowed(rules, pair, ups)
    resplits_by_up = [max(splits - splits_made - 1, 0) for splits in allowed.splits]
    resplits = max(resplits_by_up)
    # Enough to split every time and to double every hand is as good as no limit.
    spare = None if stakes is None or stakes - 1 >= 2 * resplits + 2 else stakes - 1
    most_cards = ALL_CARDS if allowed.hits.any() else 1
    exact_cards = _FIRST_DRAWS if sum(shoe) >= _LARGE_SHOE else ALL_CARDS

    def second_cards(cards: Counts) -> list[tuple[_Kind, _Kind]]:
        returns = valuer(cards, Total.of(Hand(), rules).plus(pair), most_cards, exact_cards)
        return _second_cards(returns, rules, pair, allowed, doubles_freely=spare is None)

    now = second_cards(shoe)
    matters = resplits and spare != 0 and shoe[pair - 1] > (ups == (pair,)) and sum(shoe) > 2
    thinner = second_cards(changed(shoe, pair, -1)) if matters else now
    return np.array(
        [
            _over_hands(shoe[pair - 1] - (up == pair), sum(shoe) - 1, kinds, then, again, spare)
            for up, kinds, then, again in zip(ups, now, thinner, resplits_by_up, strict=True)
        ]
    )


@dataclass(frozen=True)
class _Allowed:
    """What the rules let a split hand do."""

    hits: Floats
    """1 or 0 for each second card and up card."""
    doubles: Floats
    splits: list[int]
    """By up card, how many times in all, if this rank is split again and again."""


@lru_cache(maxsize=256)
def _allowed(rules: Rules, pair: int, ups: tuple[int, ...]) -> _Allowed:
    hands = [positions_of(rules, (pair, second), ups, splits=1) for second in VALUES]
    hits, doubles = (
        np.array([[not each.why_not(move) for each in row] for row in hands], float)
        for move in (Move.HIT, Move.DOUBLE)
    )
    splits = [1 if each.why_not(Move.SPLIT) else rules.max_splits for each in hands[pair - 1]]
    return _Allowed(hits, doubles, splits)


@dataclass(frozen=True)
class _Kind:
    """A split hand whose second card pairs, or one whose second card does not."""

    chance: float
    gain: float
    doubles: tuple[tuple[float, float], ...]
    """The chance and the further gain of each double that has to compete for the balance."""


def _second_cards(
    returns: Returns, rules: Rules, pair: int, allowed: _Allowed, doubles_freely: bool
) -> list[tuple[_Kind, _Kind]]:
    """For each up card, the hand that pairs and the hand that does not."""
    rows = slice(1, 1 + len(VALUES))
    gains = {move: gain[rows] for move, gain in returns.gains(rules).items()}
    plain = gains[Move.STAND] + allowed.hits * np.maximum(gains[Move.HIT] - gains[Move.STAND], 0)
    further = allowed.doubles * np.maximum(gains[Move.DOUBLE] - plain, 0)
    if doubles_freely:
        plain, further = plain + further, 0 * further
    by_up = np.stack([returns.chance[rows], plain, further]).T.tolist()
    return [
        (_kind(cards[pair - 1 : pair]), _kind(cards[: pair - 1] + cards[pair:])) for cards in by_up
    ]


def _kind(cards: list[list[float]]) -> _Kind:
    chances, gains, _ = zip(*cards, strict=True)
    total = sum(chances)
    if total <= 0:
        return _Kind(0, 0, ())
    doubles = tuple((each / total, more / each) for each, _, more in cards if each and more)
    return _Kind(total, sum(gains) / total, doubles)


def _over_hands(
    pair_cards: int,
    unseen: int,
    now: tuple[_Kind, _Kind],
    thinner: tuple[_Kind, _Kind],
    resplits: int,
    spare: int | None,
) -> float:
    """The gain of two hands. `thinner` is `now` with one more of the pair's rank gone."""
    pairing, other = now
    pairing_slope, other_slope = (
        then.gain - kind.gain if then.chance else 0 for kind, then in zip(now, thinner, strict=True)
    )

    @cache
    def gain(hands: int, paired: int, others: int, resplits: int, spare: int | None) -> float:
        if not hands:
            return 0.0
        left = unseen - paired - others
        pairs = (pair_cards - paired) / left if left > 1 else pairing.chance
        pairs = min(max(pairs, 0), 1)
        total = 0.0
        if pairs < 1:
            total += (1 - pairs) * (
                play(other, hands, paired, others + 1, resplits, spare)
                + other_slope * _thinning(pair_cards, unseen - 1, paired, others)
            )
        if pairs > 0:
            best = play(pairing, hands, paired + 1, others, resplits, spare)
            best += pairing_slope * _thinning(pair_cards - 1, unseen - 1, paired, others)
            if resplits and spare != 0:
                fewer = None if spare is None else spare - 1
                best = max(best, gain(hands + 1, paired + 1, others, resplits - 1, fewer))
            total += pairs * best
        return total

    def play(
        kind: _Kind, hands: int, paired: int, others: int, resplits: int, spare: int | None
    ) -> float:
        rest = gain(hands - 1, paired, others, resplits, spare)
        if not spare or not kind.doubles:
            return kind.gain + rest
        forgone = rest - gain(hands - 1, paired, others, resplits, spare - 1)
        return kind.gain + rest + sum(each * max(more - forgone, 0) for each, more in kind.doubles)

    return gain(2, 0, 0, resplits, spare)


@lru_cache(maxsize=4096)
def _thinning(pair_cards: int, cards: int, paired: int, others: int) -> float:
    """How far some draws have thinned the pair's rank, where taking one of that rank is 1."""
    drawn = paired + others
    if pair_cards >= cards or drawn >= cards:
        return 0.0
    excess = paired - others * pair_cards / (cards - pair_cards)
    return min(max(excess * (cards - 1) / (cards - drawn), -drawn - 1), drawn + 1)
