"""The course of a player's balance, thinned to what a plot can show."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import Integer, cast, func, select
from sqlalchemy.orm import Session

from blackjack_ui.records.history.columns import whole_columns
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.models.game import LedgerRow
from blackjack_ui.records.models.rounds import IS_BUY_IN, ResultRow
from blackjack_ui.records.totals import only_if

STRETCHES = 400
"""A long course is cut into this many stretches, and each keeps its highest and lowest point."""
_CHUNK = 20_000
_FINE = 1000  # Luck is fetched in thousandths of a cent.


class Point(NamedTuple):
    rounds: int
    """How many of the selected rounds had been played."""
    at: int
    """Seconds since 1970, UTC."""
    balance_cents: int
    expected_cents: int
    """The balance without the luck of the selected rounds so far."""


@dataclass
class Course:
    points: list[Point] = field(default_factory=list)
    buy_ins: list[Point] = field(default_factory=list)
    """The points just after a buy-in; in a long course, one to a stretch."""


def course(
    session: Session, player_id: int, selection: Selection, rounds: int, *, expected: bool = True
) -> Course:
    """`rounds` is how many are selected. Memory does not grow with them. Without `expected` it
    is quicker, and gives the actual balance for both."""
    stretch = max(1, math.ceil(rounds / STRETCHES))
    bought, found, played, lucks = _buy_ins(session, player_id), Course(), 0, [0]
    size = stretch * math.ceil(_CHUNK / stretch)
    for numbers, balances, *luck_column in _chunks(session, player_id, selection, size, expected):
        shown = list(_worth_showing(numbers, balances, stretch, bought))
        details = _details(session, player_id, [numbers[0], *(numbers[i] for i, _ in shown)])
        if not played:
            at, net = details[numbers[0]]
            found.points.append(Point(0, at, balances[0] - net, balances[0] - net))
        if expected:
            lucks = list(accumulate(luck_column[0], initial=lucks[-1]))[1:]
        for i, marked in shown:
            luck = round(lucks[i] / _FINE) if expected else 0
            place = (played + i + 1, details[numbers[i]][0])
            found.points.append(Point(*place, balances[i], balances[i] - luck))
            if marked:
                topped_up = balances[i] + bought[numbers[i]]
                found.buy_ins.append(Point(*place, topped_up, topped_up - luck))
                found.points.append(found.buy_ins[-1])
        played += len(numbers)
    return found


def _details(session: Session, player_id: int, numbers: list[int]) -> dict[int, tuple[int, int]]:
    """Each round's time and result."""
    row = ResultRow
    query = select(row.round_number, row.at, row.net_cents)
    query = query.where(row.player_id == player_id, row.round_number.in_(numbers))
    return {number: (at, net) for number, at, net in session.execute(query)}


def _worth_showing(
    numbers: list[int], balances: list[int], stretch: int, bought: Counter[int]
) -> Iterator[tuple[int, bool]]:
    """The places in a chunk to keep, and for each whether a buy-in is marked after it."""
    for start in range(0, len(numbers), stretch):
        part, part_numbers = balances[start : start + stretch], numbers[start : start + stretch]
        broke = bought.keys() & part_numbers
        marked = {part_numbers.index(min(broke))} if broke else set()
        for place in sorted({part.index(min(part)), part.index(max(part)), len(part) - 1, *marked}):
            yield start + place, place in marked


def _chunks(
    session: Session, player_id: int, selection: Selection, size: int, with_luck: bool
) -> Iterator[list[list[int]]]:
    """Columns of the round's number, the balance after it and, if wanted, its luck."""
    row = ResultRow
    luck = only_if(row.graded & ~row.assisted, row.net_cents - row.table_cents + row.cost_cents)
    lucks = [cast(luck * _FINE, Integer)] if with_luck else []
    query = select(row.round_number, row.balance_cents, *lucks)
    query = query.where(*selection.of(player_id)).order_by(row.round_number).limit(size)
    last = 0
    while (columns := whole_columns(session, query.where(row.round_number > last)))[0]:
        last = columns[0][-1]
        yield columns


def _buy_ins(session: Session, player_id: int) -> Counter[int]:
    """The cents bought, by the number of the player's last round before them."""
    before = select(func.max(ResultRow.round_number)).where(
        ResultRow.player_id == player_id, ResultRow.round_number < LedgerRow.round_number
    )
    bought = Counter[int]()
    for number, cents in session.execute(
        select(before.scalar_subquery(), LedgerRow.cents).where(
            LedgerRow.player_id == player_id, IS_BUY_IN
        )
    ):
        bought[number or 0] += cents
    return bought
