"""A player's balance from round to round, thinned to what a plot can show."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, func, null, select, tuple_
from sqlalchemy.orm import Session, aliased

from blackjack.seat import MAX_SEATS
from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.records.game.totals import IS_RANKED, MAIN_CENTS, only_if
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.models.game import LedgerRow
from blackjack_ui.records.storage.models.rounds import IS_BUY_IN, ResultRow

INTERVALS = 300
"""A longer series is cut into this many intervals, and each keeps its end, its high and its low."""


class BalancePoint(NamedTuple):
    rounds: int
    """How many of the selected rounds had been played."""
    at: datetime
    """In local time."""
    balance_cents: int
    expected_cents: int
    """The balance without the luck of the selected rounds so far."""


@dataclass
class BalanceSeries:
    points: list[BalancePoint] = field(default_factory=list)
    buy_ins: list[BalancePoint] = field(default_factory=list)
    """The points just after a buy-in; in a long series, one to an interval."""
    lowered: list[BalancePoint] = field(default_factory=list)
    """Likewise, just after the bankroll was set lower."""


class _Interval(NamedTuple):
    rounds: int
    last_place: int
    lowest_cents: int
    highest_cents: int
    luck_cents: float


class _BuyIn(NamedTuple):
    place: int
    """Of the result that it followed."""
    cents: int
    balance_cents: int


_row = ResultRow
_PLACE = _row.round_number * MAX_SEATS + _row.seat
"""Puts a player's results in order, also where they had several seats in a round."""
_LUCK = MAIN_CENTS - _row.table_cents + _row.cost_cents


def balance_series(
    session: Session, player_id: int, selection: Selection, rounds: int, expected: bool = True
) -> BalanceSeries:
    """`rounds` is how many are selected. SQLite does the adding up, in one sweep, which is
    quicker if no `expected` balance is wanted; that is then the actual one."""
    row, kept = ResultRow, selection.only_kept
    first = select(row.at, row.balance_cents - row.net_cents).where(*kept.of(player_id))
    start = session.execute(first.order_by(row.round_number, row.seat).limit(1)).first()
    if start is None:
        return BalanceSeries()
    length = math.ceil(rounds / INTERVALS) or 1
    intervals = list(_intervals(session, player_id, kept, length, expected))
    lasts = [interval.last_place // MAX_SEATS for interval in intervals]
    last_rows = select(_PLACE, row.at, row.balance_cents)
    last_rows = last_rows.where(row.player_id == player_id, row.round_number.in_(lasts))
    ends = {place: (at, balance) for place, at, balance in session.execute(last_rows)}
    found, luck = BalanceSeries([BalancePoint(0, local_time(start[0]), start[1], start[1])]), 0.0
    buy_ins = _buy_ins(session, player_id, kept)
    taken_back = _luck_taken_back(session, player_id, selection) if expected else deque()
    for interval, last_number in zip(intervals, lasts, strict=True):
        luck += interval.luck_cents
        while taken_back and (taken_back[0][0] < last_number or interval is intervals[-1]):
            luck += taken_back.popleft()[1]
        before, (at, balance) = found.points[-1], ends[interval.last_place]
        end = BalancePoint(
            before.rounds + interval.rounds, local_time(at), balance, balance - round(luck)
        )
        found.points += [*_peaks(before, interval, end), end]
        last = None
        while buy_ins and buy_ins[0].place <= interval.last_place:
            last = buy_ins.popleft()
        if last is not None:
            after = last.balance_cents
            point = BalancePoint(end.rounds, end.at, after, after - round(luck))
            (found.buy_ins if last.cents > 0 else found.lowered).append(point)
            if last.place == interval.last_place:
                found.points.append(point)
    return found


def _intervals(
    session: Session, player_id: int, selection: Selection, length: int, expected: bool
) -> Iterator[_Interval]:
    row, numbers = ResultRow, selection.numbers
    # SQLite seeks to only one lower bound, which must be the one that moves on.
    bounds = [tuple_(row.round_number, row.seat) > tuple_(bindparam("number"), bindparam("seat"))]
    bounds += [] if numbers is None else [row.round_number < numbers.stop]
    luck = only_if(row.graded & ~row.assisted, _LUCK) if expected else null()
    part = select(_PLACE, row.balance_cents, luck)
    part = part.where(*replace(selection, numbers=None).of(player_id), *bounds)
    in_order = part.order_by(row.round_number, row.seat)
    place, balance, lucks = in_order.limit(length).subquery().columns
    sums = select(
        func.count(), func.max(place), func.min(balance), func.max(balance), func.total(lucks)
    )
    after, run = {"number": numbers.start if numbers else 0, "seat": -1}, session.connection()
    while (interval := _Interval(*run.execute(sums, after).one())).rounds:
        after["number"], after["seat"] = divmod(interval.last_place, MAX_SEATS)
        yield interval


def _luck_taken_back(
    session: Session, player_id: int, selection: Selection
) -> deque[tuple[int, float]]:
    """By round. These first plays move no balance, but their luck is in the review."""
    chosen = (*replace(selection, kept=False).of(player_id), _row.graded, IS_RANKED)
    lucks = select(_row.round_number, _LUCK).where(*chosen).order_by(_row.round_number)
    return deque((number, luck) for number, luck in session.execute(lucks))


def _peaks(before: BalancePoint, interval: _Interval, end: BalancePoint) -> Iterator[BalancePoint]:
    """A low or high that lies beyond both ends, placed halfway: an interval is narrow."""
    low, high = sorted((before.balance_cents, end.balance_cents))
    for cents in (interval.lowest_cents, interval.highest_cents):
        if not low <= cents <= high:
            expected = (before.expected_cents + end.expected_cents) // 2
            yield BalancePoint((before.rounds + end.rounds) // 2, end.at, cents, expected)


def _buy_ins(session: Session, player_id: int, selection: Selection) -> deque[_BuyIn]:
    """Those that followed a selected result, in order. Several in a row are added up."""
    row, earlier = ResultRow, aliased(ResultRow)
    before = (
        select(earlier.round_number * MAX_SEATS + earlier.seat)
        .where(earlier.player_id == player_id, earlier.round_number < LedgerRow.round_number)
        .where(earlier.kept)
        .order_by(earlier.round_number.desc(), earlier.seat.desc())
        .limit(1)
    )
    bought = select(
        before.scalar_subquery().label("after"), func.sum(LedgerRow.cents).label("cents")
    )
    sums = bought.where(LedgerRow.player_id == player_id, IS_BUY_IN).group_by("after").subquery()
    balance = select(row.balance_cents).where(
        *selection.of(player_id),
        row.round_number == sums.c.after // MAX_SEATS,
        row.seat == sums.c.after % MAX_SEATS,
    )
    found = select(sums.c.after, sums.c.cents, balance.scalar_subquery() + sums.c.cents)
    return deque(
        _BuyIn(place, cents, after)
        for place, cents, after in session.execute(found.order_by(sums.c.after))
        if cents and after is not None
    )
