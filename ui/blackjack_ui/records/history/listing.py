"""Rounds as the rows of a list: first their order, then any page of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack import Hand, Move
from blackjack_ui.records.game.rounds import BETWEEN_HANDS, local_time, stored_cards
from blackjack_ui.records.history.columns import whole_column
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.models.rounds import ResultRow, RoundRow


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
    player_id: int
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
    def outcome(self) -> str:
        if self.net_cents > 0:
            return "Blackjack" if self.hands[0].is_natural else "Won"
        if self.net_cents == 0:
            return "Pushed"
        if Move.SURRENDER in self.moves:
            return "Surrendered"
        return "Bust" if all(hand.is_busted for hand in self.hands) else "Lost"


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


def lines(
    session: Session, player_id: int | None, selection: Selection, numbers: Sequence[int]
) -> list[RoundResult]:
    """The selected results of some hundreds of rounds, oldest first."""
    row = ResultRow
    query = (
        select(
            *(row.round_number, row.player_id, row.rules_id, row.at, row.hands, row.moves),
            *(row.bet_cents, row.net_cents, row.balance_cents, row.assisted),
            *(row.graded, row.mistakes, row.cost_cents),
            *(RoundRow.dealer_cards, RoundRow.true_count),
        )
        .join_from(row, RoundRow)
        .where(*selection.of(player_id), row.round_number.in_(list(numbers)))
        .order_by(row.round_number, row.seat)
    )
    return [_line(found) for found in session.execute(query)]


def _line(row: Any) -> RoundResult:
    hands = row.hands.split(BETWEEN_HANDS)
    return RoundResult(
        number=row.round_number,
        player_id=row.player_id,
        rules_id=row.rules_id,
        at=local_time(row.at),
        hands=tuple(Hand(stored_cards(cards), from_split=len(hands) > 1) for cards in hands),
        dealer=Hand(stored_cards(row.dealer_cards)),
        bet_cents=row.bet_cents,
        moves=tuple(map(Move, row.moves.split())),
        true_count=row.true_count,
        net_cents=row.net_cents,
        balance_cents=row.balance_cents,
        assisted=row.assisted,
        mistakes=row.mistakes if row.graded else None,
        cost_cents=round(row.cost_cents) if row.graded else None,
    )
