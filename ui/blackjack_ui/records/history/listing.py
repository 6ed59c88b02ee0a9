"""Rounds as the rows of a list: first their order, then any page of them."""

import json
from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import SelectBase, func, select
from sqlalchemy.orm import Session

from blackjack import Hand, Move
from blackjack_ui.records.errors import stored_choice
from blackjack_ui.records.game.garbled import UnlessGarbled
from blackjack_ui.records.game.rounds import BETWEEN_HANDS, local_time, stored_cards
from blackjack_ui.records.history.selection import Ending, Selection
from blackjack_ui.records.storage.models.game import PlayerRow
from blackjack_ui.records.storage.models.rounds import ResultRow, RoundRow

_PIECE = 32_000


class Order(StrEnum):
    """What rounds can be sorted by. Cards go by their total."""

    ROUND = "round"
    DATE = "date"
    CARDS = "cards"
    DEALER = "dealer"
    BET = "bet"
    MOVES = "moves"
    COUNT = "count"
    RESULT = "result"
    BALANCE = "balance"
    COST = "cost"


_ROUND_KEYS: dict[Order, Any] = {
    Order.DEALER: RoundRow.dealer_total,
    Order.COUNT: RoundRow.true_count,
}
_RESULT_KEYS: dict[Order, Any] = {
    Order.DATE: ResultRow.at,
    Order.CARDS: ResultRow.total,
    Order.BET: ResultRow.bet_cents,
    Order.MOVES: ResultRow.moves,
    Order.RESULT: ResultRow.net_cents,
    Order.BALANCE: ResultRow.balance_cents,
    Order.COST: ResultRow.cost_cents,
}


@dataclass(frozen=True)
class RoundResult:
    """One player's part in a round."""

    number: int
    player_name: str
    rules_id: int
    at: datetime
    """In local time."""
    hands: tuple[Hand, ...]
    dealer: Hand
    bet_cents: int
    moves: tuple[Move, ...]
    true_count: float
    """Before the deal."""
    net_cents: int
    balance_cents: int
    assisted: bool
    mistakes: int | None
    """This and the cost are `None` until the round is graded."""
    cost_cents: int | None

    @property
    def outcome(self) -> Ending:
        if self.net_cents > 0:
            return Ending.BLACKJACK if self.hands[0].is_natural else Ending.WON
        if self.net_cents == 0:
            return Ending.PUSHED
        if Move.SURRENDER in self.moves:
            return Ending.SURRENDERED
        return Ending.BUST if all(hand.is_busted for hand in self.hands) else Ending.LOST


@dataclass(frozen=True)
class RecentRound:
    number: int
    at: datetime
    """In local time."""
    dealer: Hand
    results: tuple[tuple[str, int], ...]
    """Each player's name and net cents."""


def latest_rounds(session: Session, most: int) -> list[RecentRound]:
    """Newest first."""
    rounds = session.scalars(select(RoundRow).order_by(RoundRow.number.desc()).limit(most)).all()
    results = defaultdict(list)
    for round_number, name, net_cents in session.execute(
        select(ResultRow.round_number, PlayerRow.name, ResultRow.net_cents)
        .join(PlayerRow)
        .where(ResultRow.round_number.in_([row.number for row in rounds]))
        .order_by(ResultRow.seat)
    ):
        results[round_number].append((name, net_cents))
    latest = []
    for row in rounds:
        with UnlessGarbled(session, row.number):
            at, dealer = local_time(row.at), Hand.parse(row.dealer_cards)
            latest.append(RecentRound(row.number, at, dealer, tuple(results[row.number])))
    return latest


def round_numbers(
    session: Session,
    player_id: int | None,
    selection: Selection,
    order: Order = Order.ROUND,
    *,
    descending: bool = False,
) -> Sequence[int]:
    """The selected rounds, in order. At eight bytes a round it can be held whole, and then a page
    costs the same anywhere in the list, under any order."""
    query = select(ResultRow.round_number).where(*selection.of(player_id))
    if player_id is None:
        query = query.distinct()
    if order in _ROUND_KEYS:
        query = query.join_from(ResultRow, RoundRow)
    key = {**_ROUND_KEYS, **_RESULT_KEYS}.get(order)
    keys = [ResultRow.round_number] if key is None else [key, ResultRow.round_number]
    numbers = whole_column(session, query.order_by(*keys))
    if descending:
        numbers.reverse()
    return numbers


def whole_column(session: Session, query: SelectBase) -> "array[int]":
    """The one column of a query's rows, in the query's order.

    SQLite joins it into one text. That is several times quicker than a Python object for every
    row, and lets other threads run meanwhile.
    """
    text = session.scalar(select(func.group_concat(*query.subquery().columns))) or ""
    numbers, start = array("q"), 0
    while start < len(text):  # In one list, a million numbers would take five times the room.
        comma = text.find(",", start + _PIECE)
        end = len(text) if comma < 0 else comma
        numbers.fromlist(json.loads(f"[{text[start:end]}]"))
        start = end + 1
    return numbers


def round_results(
    session: Session, player_id: int | None, selection: Selection, numbers: Sequence[int]
) -> list[RoundResult]:
    """The selected results of some hundreds of rounds, oldest first."""
    row = ResultRow
    query = (
        select(
            *(row.round_number, PlayerRow.name, row.rules_id, row.at, row.hands, row.moves),
            *(row.bet_cents, row.net_cents, row.balance_cents, row.assisted),
            *(row.graded, row.mistakes, row.cost_cents),
            *(RoundRow.dealer_cards, RoundRow.true_count),
        )
        .join_from(row, RoundRow)
        .join_from(row, PlayerRow)
        .where(*selection.of(player_id), row.round_number.in_(list(numbers)))
        .order_by(row.round_number, row.seat)
    )
    results = []
    for found in session.execute(query):
        with UnlessGarbled(session, found.round_number):
            results.append(_result(found))
    return results


def _result(row: Any) -> RoundResult:
    hands = row.hands.split(BETWEEN_HANDS)
    return RoundResult(
        number=row.round_number,
        player_name=row.name,
        rules_id=row.rules_id,
        at=local_time(row.at),
        hands=tuple(Hand(stored_cards(cards), from_split=len(hands) > 1) for cards in hands),
        dealer=Hand(stored_cards(row.dealer_cards)),
        bet_cents=row.bet_cents,
        moves=tuple(stored_choice(Move, move) for move in row.moves.split()),
        true_count=row.true_count,
        net_cents=row.net_cents,
        balance_cents=row.balance_cents,
        assisted=row.assisted,
        mistakes=row.mistakes if row.graded else None,
        cost_cents=round(row.cost_cents) if row.graded else None,
    )
