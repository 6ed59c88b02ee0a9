"""A player's balance from round to round, thinned to what a plot can show."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session, aliased

from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.records.game.totals import only_if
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


class _Interval(NamedTuple):
    rounds: int
    last_number: int
    lowest_cents: int
    highest_cents: int
    luck_cents: float


def balance_series(
    session: Session, player_id: int, selection: Selection, rounds: int
) -> BalanceSeries:
    """`rounds` is how many are selected. SQLite does the adding up, in one sweep."""
    row = ResultRow
    first = select(row.at, row.balance_cents - row.net_cents).where(*selection.of(player_id))
    start = session.execute(first.order_by(row.round_number).limit(1)).first()
    if start is None:
        return BalanceSeries()
    intervals = list(_intervals(session, player_id, selection, math.ceil(rounds / INTERVALS) or 1))
    lasts = [interval.last_number for interval in intervals]
    ends = select(row.at, row.balance_cents).order_by(row.round_number)
    ends = ends.where(row.player_id == player_id, row.round_number.in_(lasts))
    found, luck = BalanceSeries([BalancePoint(0, local_time(start[0]), start[1], start[1])]), 0.0
    buy_ins = _buy_ins(session, player_id, selection)
    for interval, (at, balance) in zip(intervals, session.execute(ends), strict=True):
        luck += interval.luck_cents
        before = found.points[-1]
        end = BalancePoint(
            before.rounds + interval.rounds, local_time(at), balance, balance - round(luck)
        )
        found.points += [*_peaks(before, interval, end), end]
        number = topped_up = None
        while buy_ins and buy_ins[0][0] <= interval.last_number:
            number, topped_up = buy_ins.popleft()
        if topped_up is not None:
            found.buy_ins.append(
                BalancePoint(end.rounds, end.at, topped_up, topped_up - round(luck))
            )
            if number == interval.last_number:
                found.points.append(found.buy_ins[-1])
    return found


def _intervals(
    session: Session, player_id: int, selection: Selection, length: int
) -> Iterator[_Interval]:
    row, numbers = ResultRow, selection.numbers
    luck = only_if(row.graded & ~row.assisted, row.net_cents - row.table_cents + row.cost_cents)
    # SQLite seeks to only one lower bound, which must be the one that moves on.
    bounds = [row.round_number > bindparam("after")]
    bounds += [] if numbers is None else [row.round_number < numbers.stop]
    part = select(row.round_number, row.balance_cents, luck)
    part = part.where(*replace(selection, numbers=None).of(player_id), *bounds)
    number, balance, lucks = part.order_by(row.round_number).limit(length).subquery().columns
    sums = select(
        func.count(), func.max(number), func.min(balance), func.max(balance), func.total(lucks)
    )
    after, connection = numbers.start - 1 if numbers else 0, session.connection()
    while (interval := _Interval(*connection.execute(sums, {"after": after}).one())).rounds:
        after = interval.last_number
        yield interval


def _peaks(before: BalancePoint, interval: _Interval, end: BalancePoint) -> Iterator[BalancePoint]:
    """A low or high that lies beyond both ends, placed halfway: an interval is narrow."""
    low, high = sorted((before.balance_cents, end.balance_cents))
    for cents in (interval.lowest_cents, interval.highest_cents):
        if not low <= cents <= high:
            expected = (before.expected_cents + end.expected_cents) // 2
            yield BalancePoint((before.rounds + end.rounds) // 2, end.at, cents, expected)


def _buy_ins(session: Session, player_id: int, selection: Selection) -> deque[tuple[int, int]]:
    """The selected rounds that a buy-in followed, in order, with the balance after it."""
    row, earlier = ResultRow, aliased(ResultRow)
    before = select(func.max(earlier.round_number)).where(
        earlier.player_id == player_id, earlier.round_number < LedgerRow.round_number
    )
    bought = select(
        before.scalar_subquery().label("after"), func.sum(LedgerRow.cents).label("cents")
    )
    # Without the bound on the number, SQLite reads the player's whole ledger.
    own = (LedgerRow.player_id == player_id, LedgerRow.round_number > 0)
    sums = bought.where(*own, IS_BUY_IN).group_by("after").subquery()
    balance = select(row.balance_cents).where(
        *selection.of(player_id), row.round_number == sums.c.after
    )
    topped_up = select(sums.c.after, balance.scalar_subquery() + sums.c.cents).order_by(
        sums.c.after
    )
    return deque(
        (number, cents) for number, cents in session.execute(topped_up) if cents is not None
    )
