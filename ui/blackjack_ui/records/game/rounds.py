"""Storing a settled round, taking it back, and reading it again."""

import json
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache, partial

from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session

from blackjack import Card, Move, RoundRecord, Rules, Seat, Table, TableView, Unseen, parse_card
from blackjack.cards import DECK
from blackjack.money import CENTS
from blackjack.notation import format_cards
from blackjack.round_file import RecordedSeat
from blackjack.saving import position_to_list
from blackjack.translation import gettext
from blackjack_ui.records.errors import GarbledRound, stored_choice
from blackjack_ui.records.game.garbled import UnlessGarbled, garbled_rounds
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.totals import count_results
from blackjack_ui.records.storage.models.game import PlayerRow
from blackjack_ui.records.storage.models.rounds import (
    DecisionRow,
    PlayedRulesRow,
    ResultRow,
    RoundRow,
)

BETWEEN_HANDS = " | "


def last_round_number(session: Session) -> int:
    return session.scalar(select(func.max(RoundRow.number))) or 0


def store_round(
    session: Session, number: int, table: Table, rules_name: str, seated: Sequence[Player]
) -> None:
    """Record the round that has just been settled at `table`."""
    record, view, connection = table.record, table.view, session.connection()
    assert record is not None
    seen, dealer = Counter(record.seen), view.dealer.hand
    playing = {index: seat for index, seat in enumerate(view.seats) if seat.hands}
    shared = {"at": int(time.time()), "rules_id": _rules_id(session, rules_name, record.rules)}
    row = {
        **shared,
        "number": number,
        "stamp": secrets.randbits(47),
        "seen": bytes(seen[card] for card in DECK),
        "cards": format_cards(record.cards),
        "moves": " ".join(record.moves),
        "shuffles": " ".join(map(str, record.shuffles)),
        "dealer_cards": str(dealer),
        "dealer_total": dealer.total,
        "dealer_played": dealer_played(view),
        "true_count": Unseen.after(record.rules.decks, record.seen).true_count,
    }
    results = [
        {**shared, "player_id": seated[i].id, "round_number": number, "seat": i, **_result(seat)}
        for i, seat in playing.items()
    ]
    decisions = [
        {
            "player_id": seated[choice.turn.seat].id,
            "round_number": number,
            "order": order,
            "position": position_to_list(choice.position),
            "move": choice.move,
            "helped": choice.helped,
            "level": seated[choice.turn.seat].level,
        }
        for order, choice in enumerate(table.choices)
        if choice.turn.seat in playing
    ]
    connection.execute(insert(RoundRow), row)
    connection.execute(insert(ResultRow), results)
    if decisions:
        connection.execute(insert(DecisionRow), decisions)
    count_results(session, ((seated[index].id, number) for index in playing), +1)


def dealer_played(view: TableView) -> bool:
    """Had the dealer of a settled round no natural, and some hand to beat?"""
    contested = any(played.awaits_dealer for seat in view.seats for played in seat.hands)
    return contested and not view.dealer.hand.is_natural and not view.void


def remove_round(session: Session, number: int) -> None:
    """Forget a round whose settlement was undone, and its grades."""
    players = session.scalars(select(ResultRow.player_id).where(ResultRow.round_number == number))
    count_results(session, ((player_id, number) for player_id in players), -1)
    session.execute(delete(RoundRow).where(RoundRow.number == number))


def load_record(session: Session, number: int) -> RoundRecord | None:
    """A stored round, ready to be replayed or exported, under its players' present names."""
    record = load_records(session, [number]).get(number)
    if record is None and number in garbled_rounds(session):
        message = gettext("Round {number} is damaged, and cannot be replayed.")
        raise GarbledRound(message.format(number=number))
    return record


def load_records(session: Session, numbers: Sequence[int]) -> dict[int, RoundRecord]:
    """Those of some hundreds of rounds that are stored and not garbled, by number."""
    result, row, seats = ResultRow, RoundRow, defaultdict(list)
    for number, name, bet_cents, balance_cents in session.execute(
        select(
            result.round_number,
            PlayerRow.name,
            result.bet_cents,
            result.balance_cents - result.net_cents,
        )
        .join(PlayerRow)
        .where(result.round_number.in_(numbers))
        .order_by(result.seat)
    ):
        seats[number].append(RecordedSeat(name, bet_cents // CENTS, balance_cents))
    rounds = session.execute(
        select(row.number, PlayedRulesRow.settings, row.cards, row.moves, row.seen, row.shuffles)
        .join(PlayedRulesRow)
        .where(row.number.in_(numbers))
    )
    records = {}
    for number, settings, cards, moves, seen, shuffles in rounds:
        with UnlessGarbled(session, number):
            records[number] = RoundRecord(
                rules_from(settings),
                tuple(seats[number]),
                stored_cards(cards),
                tuple(map(_stored_move, moves.split())),
                tuple(card for card, count in zip(DECK, seen, strict=True) for _ in range(count)),
                tuple(map(int, shuffles.split())),
            )
    return records


@lru_cache(maxsize=64)
def rules_from(settings: str) -> Rules:
    return Rules.from_stored(json.loads(settings))


def stored_cards(text: str) -> tuple[Card, ...]:
    """As `parse_cards`, but quick enough for a million rounds: stored text needs no tidying."""
    return tuple(map(_stored_card, text.split()))


_stored_card = cache(parse_card)
_stored_move = cache(partial(stored_choice, Move))


def local_time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).astimezone()


def _result(seat: Seat) -> dict[str, object]:
    doubles = [played.net_cents for played in seat.hands if played.doubled]
    return {
        "bet_cents": seat.bet_cents,
        "net_cents": seat.net_cents,
        "balance_cents": seat.balance_cents,
        "assisted": seat.assisted,
        "blackjack": seat.hands[0].hand.is_natural,
        "busts": sum(played.hand.is_busted for played in seat.hands),
        "split": len(seat.hands) > 1,
        "surrendered": seat.hands[0].surrendered,
        "doubles": len(doubles),
        "doubles_won": sum(cents > 0 for cents in doubles),
        "doubles_lost": sum(cents < 0 for cents in doubles),
        "doubles_cents": sum(doubles),
        "insured": seat.insurance_cents > 0,
        "insurance_cents": seat.insurance_net_cents,
        "total": seat.hands[0].hand.total,
        "hands": BETWEEN_HANDS.join(str(played.hand) for played in seat.hands),
        "moves": " ".join(seat.moves),
    }


def _rules_id(session: Session, name: str, rules: Rules) -> int:
    settings = rules.identity
    row = session.scalar(select(PlayedRulesRow).filter_by(name=name, settings=settings))
    if row is None:
        row = PlayedRulesRow(name=name, settings=settings)
        session.add(row)
        session.flush()
    return row.id
