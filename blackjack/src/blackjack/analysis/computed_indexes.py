"""Index plays worked out for the rules and the system, and ranked by what they gain.

docs/counting.md describes the method.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from blackjack.analysis.chart import rank_of, strategy_chart
from blackjack.analysis.count_scale import (
    STANDARD_BETS,
    CountSpread,
    centred_tags,
    colour_variance,
    count_spread,
    points_for_hi_lo_point,
)
from blackjack.analysis.index_hands import LongHands, long_hands, names_for
from blackjack.analysis.removal import DEALS, DEALT_SHOES, MOVES, dealt_shoes, removal
from blackjack.analysis.totals import (
    ACE,
    TEN,
    Floats,
    changed,
    early_surrender_offer,
    full_shoe,
    playing_rules,
    positions_of,
)
from blackjack.cards import DECK
from blackjack.index_plays import ANY_HAND, LARGEST_COUNT, IndexPlay, PlayKey
from blackjack.moves import Move
from blackjack.rules import Rules
from blackjack.settlement import Payout, pays
from blackjack.systems import HILO, CountingSystem

_FURTHEST = 12.99
"""No index is looked for beyond this true count, be it the system's or Hi-Lo's."""
_FITTED_STD_DEVS = 2
_ROUNDS = 100
_BARRED, _RARE = -100.0, 1e-12


@dataclass(frozen=True, slots=True)
class RankedPlay:
    play: IndexPlay
    gain: float
    """Over the chart, in minimum bets for each 100 rounds, with the standard ramp of 1 to 8."""
    off_the_top: bool
    """It leaves the chart even at the count that a shoe starts with."""


@dataclass(frozen=True)
class Question:
    """Whether to make a move with some deals, or else the best of the moves that follow it."""

    key: PlayKey
    deals: list[int]
    """Those that the move is valued on, by their place in `DEALS`."""
    first_chance: float
    """That a round begins with the question, unless an earlier move is made."""
    later: LongHands | None
    """The hands that come to it after a hit."""
    by_chart: bool

    @property
    def later_chance(self) -> float:
        return self.later.chance if self.later else 0.0


def computed_plays(rules: Rules, system: CountingSystem = HILO) -> tuple[RankedPlay, ...]:
    """Every play that the count can change, best first. New rules take a second or two."""
    counting = replace(system, name="-", best=None, indexes=(), dropped=(), ramp=())
    spread = _spread(counting, rules.decks)
    plays = list(_playing(playing_rules(rules), counting))
    if rules.insurance:
        plays += _insurance(rules, counting, spread)
    return tuple(sorted(plays, key=lambda ranked: -ranked.gain))


@lru_cache(maxsize=8)
def questions(rules: Rules) -> list[Question]:
    """All that the chart answers under these `playing_rules`."""
    chart, full, later = strategy_chart(rules), removal(rules).full, long_hands(rules)
    deals: dict[PlayKey, list[tuple[bool, int, bool, bool]]] = defaultdict(list)
    for place, (two, up) in enumerate(DEALS):
        (position,) = positions_of(rules, two, [up])
        offer = early_surrender_offer(position)
        for row, move in enumerate(MOVES[:-1]):
            if not np.isnan(full.values[row, place]):
                asked = offer if offer and move is Move.SURRENDER else position
                key = PlayKey(names_for(asked, move)[-1], rank_of(up), move)
                by_chart = chart.move(asked, barred=MOVES[:row]) is move
                is_split = move is not Move.SURRENDER and chart.move(position) is Move.SPLIT
                deals[key].append((position.hand.is_pair, place, by_chart, is_split))
    found = []
    for key, each in deals.items():
        # As in the chart, a total is valued without the pairs that make it.
        valued = [deal for deal in each if deal[0] == min(each)[0]]
        reached = [place for _, place, _, split in each if key.question is Move.SPLIT or not split]
        after_hit = later.get((key.hand, key.up)) if key.question is Move.STAND else None
        chance = float(full.chances[reached].sum())
        found.append(Question(key, [deal[1] for deal in valued], chance, after_hit, valued[0][2]))
    return found


@lru_cache(maxsize=32)
def _playing(rules: Rules, system: CountingSystem) -> list[RankedPlay]:
    spread, full, found = _spread(system, rules.decks), removal(rules).full, []
    # To stand or hit on a total differs from hand to hand only by the cards that are out.
    after_hits = full.unseen.copy()
    for question in questions(rules):
        if question.later:
            after_hits[question.deals] = np.array(full_shoe(rules.decks)) - question.later.cards
    by_deal = [
        _values_by_count(rules, system, unseen, spread.true_counts)
        for unseen in (full.unseen, after_hits)
    ]
    for question in questions(rules):
        weights = full.chances[question.deals] / full.chances[question.deals].sum()
        first, later = (np.nan_to_num(weights @ v[:, question.deals], nan=_BARRED) for v in by_deal)
        row = MOVES.index(question.key.question)
        is_asked = first[:row].max(axis=0, initial=_BARRED) < first[row:].max(axis=0)
        comes_up = question.first_chance * is_asked + question.later_chance
        later_share = question.later_chance / np.maximum(comes_up, _RARE)
        values = first + later_share * (later - first)
        lead = values[row] - values[row + 1 :].max(axis=0)
        turn = _turning_point(lead, spread, system)
        if turn is not None and comes_up[turn - 1 : turn + 1].any():
            no = turn - 1 if lead[turn] > 0 else turn
            other = MOVES[row + 1 + int(values[row + 1 :, no].argmax())]
            found.append(_ranked(question, other, lead * comes_up, lead, turn, spread, system))
    return found


def _values_by_count(
    rules: Rules, system: CountingSystem, unseen: Floats, true_counts: Floats
) -> Floats:
    """By move, deal and true count: the move's mean value over the shoes with that count.

    `unseen` has what is left of a full shoe at each deal's decision.
    """
    lines, tags = removal(rules), centred_tags(system)
    shares = unseen / unseen.sum(axis=1, keepdims=True)
    for_a_point, own_count = _tilt(shares, system)
    off_the_top = lines.full.values + (lines.slopes * shares).sum(axis=-1)
    slopes = (lines.slopes * for_a_point).sum(axis=-1, keepdims=True)
    values = off_the_top[..., None] + slopes * (true_counts - own_count[:, None])
    if rules.decks not in DEALT_SHOES:
        return np.asarray(values)
    # What the lines miss on dealt shoes, fitted for each move and deal as a parabola in the count.
    shoes = dealt_shoes(rules)
    counts = -len(DECK) * shoes.shares @ tags
    std_dev, powers = counts.std(), np.arange(3)
    terms = (counts / std_dev)[..., None] ** powers
    weighted = terms * (shoes.chances / lines.full.chances)[..., None]
    inverse = np.linalg.pinv(np.einsum("sdi,sdj->dij", weighted, terms))
    fit = np.einsum("dij,sdj,smd->mdi", inverse, weighted, shoes.errors, optimize=True)
    within = np.clip(true_counts / std_dev, -_FITTED_STD_DEVS, _FITTED_STD_DEVS)
    return np.asarray(values + fit @ (within ** powers[:, None]))


def _tilt(shares: Floats, system: CountingSystem) -> tuple[Floats, Floats]:
    """For rows of shares: how they move for one point of true count, and the count as it is."""
    tags = centred_tags(system)
    mean = shares @ tags
    apart = tags - mean[:, None]
    variance = (shares * apart**2).sum(axis=1, keepdims=True) + colour_variance(system)
    return -shares * apart / variance / len(DECK), -len(DECK) * mean


def _insurance(rules: Rules, system: CountingSystem, spread: CountSpread) -> list[RankedPlay]:
    shoe = full_shoe(rules.decks)
    shares = np.array([changed(shoe, ACE, -1)]) / (sum(shoe) - 1)
    for_a_point, count = _tilt(shares, system)
    tens = shares[0, TEN - 1] + for_a_point[0, TEN - 1] * (spread.true_counts - count[0])
    lead = (tens * float(1 + pays(Payout.INSURANCE, rules)) - 1) / 2
    if (turn := _turning_point(lead, spread, system)) is None:
        return []
    chance = shoe[ACE - 1] / sum(shoe)
    question = Question(PlayKey(ANY_HAND, "A", Move.INSURE), [], chance, None, by_chart=False)
    return [_ranked(question, Move.DECLINE, lead * chance, lead, turn, spread, system)]


def _turning_point(lead: Floats, spread: CountSpread, system: CountingSystem) -> int | None:
    """The place of the first count on the other side, at the change of sign nearest to neutral."""
    turns = np.flatnonzero(np.diff(lead > 0)) + 1
    if not turns.size:
        return None
    distances = abs(spread.true_counts[turns] + spread.true_counts[turns - 1]) / 2
    turn = int(turns[distances.argmin()])
    near = distances.min() < _FURTHEST * max(points_for_hi_lo_point(system), 1)
    return turn if near and abs(spread.counts[turn]) <= LARGEST_COUNT else None


def _ranked(
    question: Question,
    other: Move,
    worth: Floats,
    lead: Floats,
    turn: int,
    spread: CountSpread,
    system: CountingSystem,
) -> RankedPlay:
    """`worth` is the lead at each count, times the chance that the question comes up."""
    hand, up, move = question.key
    rises = bool(lead[turn] > 0)
    index = int(spread.counts[turn])
    play = IndexPlay(hand, up, index, *((move, other) if rises else (other, move)))
    says_yes = (spread.counts >= index) == rises
    steps = np.floor(spread.true_counts / points_for_hi_lo_point(system))
    bets = np.interp(steps, list(STANDARD_BETS), list(STANDARD_BETS.values()))
    gain = (spread.chances * bets * worth) @ (says_yes.astype(float) - question.by_chart)
    at_start = play.move_at(spread.first_count) is move
    return RankedPlay(play, max(_ROUNDS * float(gain), 0.0), at_start != question.by_chart)


_spread = lru_cache(maxsize=32)(count_spread)
