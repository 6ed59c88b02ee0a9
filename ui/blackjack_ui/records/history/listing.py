"""Rounds as the rows of a list: first their order, then any page of them."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import SelectBase, func, select
from sqlalchemy.orm import Session

from blackjack import Hand, Move, SideBet
from blackjack.seat import MAX_SEATS_EACH
from blackjack_ui.records.errors import stored_choice
from blackjack_ui.records.game import packing
from blackjack_ui.records.game.decisions import undone_moves
from blackjack_ui.records.game.garbled import UnlessGarbled
from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.records.game.totals import IN_NO_MATCH, MAIN_CENTS
from blackjack_ui.records.history.selection import ENDING, Ending, Selection
from blackjack_ui.records.storage.models.game import PlayerRow
from blackjack_ui.records.storage.models.rounds import ANY_PLAYER, OF_ROUND, ResultRow, RoundRow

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
    SIDE_BETS = "side_bets"


_ROUND_KEYS: dict[Order, Any] = {
    Order.DEALER: RoundRow.dealer_total,
    Order.COUNT: RoundRow.true_count,
}
_RESULT_KEYS: dict[Order, Any] = {
    Order.DATE: ResultRow.at,
    Order.CARDS: ResultRow.total,
    Order.BET: ResultRow.bet_cents,
    Order.MOVES: ResultRow.moves,
    Order.RESULT: MAIN_CENTS,
    Order.BALANCE: ResultRow.balance_cents,
    Order.COST: ResultRow.cost_cents,
    Order.SIDE_BETS: ResultRow.side_net_cents,
}


@dataclass(frozen=True)
class RoundResult:
    """One seat's part in a round."""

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
    outcome: Ending
    net_cents: int
    balance_cents: int
    """After the round; if it was not kept, what it would have been."""
    mistakes: int | None
    """This and the cost are `None` until the round is graded."""
    cost_cents: int | None
    assisted: bool
    """It was played on cards that undo had shown, and is not ranked."""
    kept: bool
    """This and the next four are as in `RoundRow`."""
    taken_back: bool
    by_chart: bool
    replay_of: int | None
    undo_allowed: bool | None
    undone_moves: tuple[Move, ...]
    """First choices that were graded, though other moves took their place."""
    nth_seat: int
    """Which of the player's seats in this round, from 0."""
    side_bets: dict[SideBet, int]
    """The stakes, in dollars."""
    side_net_cents: int
    """Part of `net_cents`."""

    @property
    def main_cents(self) -> int:
        return self.net_cents - self.side_net_cents

    @property
    def key(self) -> int:
        """As `result_keys` gives it."""
        return self.number * MAX_SEATS_EACH + self.nth_seat


@dataclass(frozen=True)
class RecentRound:
    number: int
    at: datetime
    """In local time."""
    dealer: Hand
    results: tuple[tuple[str, int], ...]
    """Each player's name and net cents."""


def latest_rounds(session: Session, most: int) -> list[RecentRound]:
    """Those that the balances followed, newest first."""
    kept = select(RoundRow).where(RoundRow.kept)
    rounds = session.scalars(kept.order_by(RoundRow.number.desc()).limit(most)).all()
    results = defaultdict[int, Counter[str]](Counter)
    for round_number, name, net_cents in session.execute(
        select(ResultRow.round_number, PlayerRow.name, ResultRow.net_cents)
        .join(PlayerRow)
        .where(ANY_PLAYER, ResultRow.round_number.in_([row.number for row in rounds]))
        .order_by(ResultRow.seat)
    ):
        results[round_number][name] += net_cents
    latest = []
    for row in rounds:
        with UnlessGarbled(session, row.number):
            at, dealer = local_time(row.at), Hand(packing.unpack_cards(row.dealer_cards))
            latest.append(RecentRound(row.number, at, dealer, tuple(results[row.number].items())))
    return latest


def round_numbers(
    session: Session,
    player_id: int | None,
    selection: Selection,
    order: Order = Order.ROUND,
    *,
    descending: bool = False,
) -> Sequence[int]:
    """The selected rounds, in order, but for those of matches. At eight bytes a round it can be
    held whole, and then a page costs the same anywhere in the list, under any order."""
    number: Any = ResultRow.round_number
    key = {**_ROUND_KEYS, **_RESULT_KEYS}.get(order)
    by_seat = selection.ending or selection.with_mistake or order in _RESULT_KEYS
    if player_id is None and not by_seat:
        number = RoundRow.number
        chosen = selection.on_rounds(RoundRow, number)
        query = select(number).where(*chosen, RoundRow.match_id.is_(None))
    else:
        query = select(number).where(*selection.of(player_id), IN_NO_MATCH).distinct()
        if order in _ROUND_KEYS:
            query = query.join_from(ResultRow, RoundRow, OF_ROUND)
    return _sorted(session, query, [number] if key is None else [key, number], descending)


def result_keys(
    session: Session, player_id: int, selection: Selection, order: Order, *, descending: bool
) -> Sequence[int]:
    """As `round_numbers`, with an entry for each of the player's seats: see `round_of`."""
    row, key = ResultRow, {**_ROUND_KEYS, **_RESULT_KEYS}.get(order)
    query = select(row.round_number * MAX_SEATS_EACH + row.nth_seat)
    query = query.where(*selection.of(player_id), IN_NO_MATCH)
    if order in _ROUND_KEYS:
        query = query.join_from(row, RoundRow, OF_ROUND)
    keys = [row.round_number, row.seat]
    return _sorted(session, query, keys if key is None else [key, *keys], descending)


def round_of(result_key: int) -> int:
    return result_key // MAX_SEATS_EACH


def _sorted(session: Session, query: Any, keys: Sequence[Any], descending: bool) -> Sequence[int]:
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
    row, shared = ResultRow, RoundRow
    query = (
        select(
            *(row.round_number, PlayerRow.name, row.rules_id, row.at, row.hands),
            *(shared.dealer_cards, row.bet_cents, row.moves, shared.true_count, ENDING),
            *(row.net_cents, row.balance_cents, row.graded, row.mistakes, row.cost_cents),
            *(row.seat, shared.decisions, row.assisted, row.kept, shared.taken_back),
            *(shared.by_chart, shared.replay_of, shared.undo_allowed),
            *(row.nth_seat, row.side_bets, row.side_net_cents),
        )
        .join_from(row, shared, OF_ROUND)
        .join_from(row, PlayerRow)
        .where(*selection.of(player_id), IN_NO_MATCH, row.round_number.in_(list(numbers)))
        .order_by(row.round_number, row.seat)
    )
    results = []
    for found in session.connection().execute(query).all():
        with UnlessGarbled(session, found[0]):
            results.append(_result(found))
    return results


def _result(row: Sequence[Any]) -> RoundResult:
    number, name, rules_id, at, hands, dealer, bet_cents, letters, true_count, ending = row[:10]
    net_cents, balance_cents, graded, mistakes, cost_cents, seat, decisions = row[10:17]
    assisted, kept, taken_back, by_chart, replay_of, undo_allowed = row[17:23]
    nth_seat, side_bets, side_net_cents = row[23:]
    stakes = json.loads(side_bets) if side_bets else {}
    moves = packing.unpack_moves(letters)
    return RoundResult(
        number=number,
        player_name=name,
        rules_id=rules_id,
        at=local_time(at),
        hands=packing.unpack_hands(hands),
        dealer=Hand(packing.unpack_cards(dealer)),
        bet_cents=bet_cents,
        moves=moves,
        true_count=true_count,
        outcome=Ending(ending),
        net_cents=net_cents,
        balance_cents=balance_cents,
        mistakes=mistakes if graded else None,
        cost_cents=round(cost_cents) if graded else None,
        assisted=assisted,
        kept=kept,
        taken_back=taken_back,
        by_chart=by_chart,
        replay_of=replay_of,
        undo_allowed=undo_allowed,
        undone_moves=undone_moves(decisions, seat, moves) if decisions else (),
        nth_seat=nth_seat,
        side_bets={stored_choice(SideBet, key): dollars for key, dollars in dict(stakes).items()},
        side_net_cents=side_net_cents,
    )
