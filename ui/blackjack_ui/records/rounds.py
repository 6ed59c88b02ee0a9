"""Storing a settled round, taking it back, and reading it again."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from sqlalchemy import delete, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.orm import Session

from blackjack import Move, RoundRecord, Rules, Table, Unseen, parse_cards
from blackjack.cards import DECK
from blackjack.money import CENTS
from blackjack.notation import format_cards
from blackjack.round_file import RecordedSeat
from blackjack.saving import position_to_list
from blackjack_ui.records.models.game import PlayerRow
from blackjack_ui.records.models.rounds import (
    DecisionRow,
    PlayedRulesRow,
    ResultRow,
    RoundRow,
    TallyRow,
)
from blackjack_ui.records.players import Player


def last_round_number(session: Session) -> int:
    return session.scalar(select(func.max(RoundRow.number))) or 0


def store_round(
    session: Session, number: int, table: Table, rules_name: str, seated: Sequence[Player]
) -> None:
    """Record the round that has just been settled at `table`."""
    record, view = table.record, table.view
    assert record is not None
    seen = Counter(record.seen)
    row = RoundRow(
        number=number,
        at=int(time.time()),
        rules_id=_rules_id(session, rules_name, record.rules),
        seen=bytes(seen[card] for card in DECK),
        cards=format_cards(record.cards),
        moves=" ".join(record.moves),
        shuffles=" ".join(map(str, record.shuffles)),
        dealer_cards=str(view.dealer.hand),
        true_count=Unseen.after(record.rules.decks, record.seen).true_count,
    )
    session.add(row)
    session.flush()
    results = [
        ResultRow(
            round_id=row.id,
            seat=index,
            player_id=seated[index].id,
            bet_cents=seat.bet_cents,
            net_cents=seat.net_cents,
            balance_cents=seat.balance_cents,
            hands=" | ".join(str(played.hand) for played in seat.hands),
            moves=" ".join(seat.moves),
            blackjack=seat.hands[0].hand.is_natural,
            busts=sum(played.hand.is_busted for played in seat.hands),
            assisted=seat.assisted,
        )
        for index, seat in enumerate(view.seats)
        if seat.hands
    ]
    session.add_all(results)
    session.add_all(
        DecisionRow(
            round_id=row.id,
            order=order,
            player_id=seated[choice.turn.seat].id,
            position=position_to_list(choice.position),
            move=choice.move,
            helped=choice.helped,
            level=seated[choice.turn.seat].level,
        )
        for order, choice in enumerate(table.choices)
        if view.seats[choice.turn.seat].hands
    )
    _tally(session, row.rules_id, results, +1)


def remove_round(session: Session, number: int) -> None:
    """Forget a round whose settlement was undone."""
    row = session.scalars(select(RoundRow).where(RoundRow.number == number)).one()
    results = session.scalars(select(ResultRow).where(ResultRow.round_id == row.id)).all()
    _tally(session, row.rules_id, results, -1)
    session.execute(delete(RoundRow).where(RoundRow.id == row.id))


def load_record(session: Session, number: int) -> RoundRecord | None:
    """A stored round, ready to be replayed or exported, under its players' present names."""
    found = session.execute(
        select(RoundRow, PlayedRulesRow.settings)
        .join(PlayedRulesRow)
        .where(RoundRow.number == number)
    ).first()
    if found is None:
        return None
    row, settings = found
    results = session.execute(
        select(ResultRow, PlayerRow.name)
        .join(PlayerRow)
        .where(ResultRow.round_id == row.id)
        .order_by(ResultRow.seat)
    )
    return RoundRecord(
        rules_from(settings),
        tuple(
            RecordedSeat(name, result.bet_cents // CENTS, result.balance_cents - result.net_cents)
            for result, name in results
        ),
        parse_cards(row.cards),
        tuple(map(Move, row.moves.split())),
        tuple(card for card, count in zip(DECK, row.seen, strict=True) for _ in range(count)),
        tuple(map(int, row.shuffles.split())),
    )


@lru_cache(maxsize=64)
def rules_from(settings: str) -> Rules:
    return Rules().changed(json.loads(settings))


def _rules_id(session: Session, name: str, rules: Rules) -> int:
    settings = json.dumps(rules.to_dict())
    row = session.scalar(select(PlayedRulesRow).filter_by(name=name, settings=settings))
    if row is None:
        row = PlayedRulesRow(name=name, settings=settings)
        session.add(row)
        session.flush()
    return row.id


def _tally(session: Session, rules_id: int, results: Sequence[ResultRow], sign: int) -> None:
    counts = [
        {
            "player_id": result.player_id,
            "rules_id": rules_id,
            "won": sign * (result.net_cents > 0),
            "lost": sign * (result.net_cents < 0),
            "pushed": sign * (result.net_cents == 0),
            "blackjacks": sign * result.blackjack,
            "profit_cents": sign * result.net_cents,
        }
        for result in results
    ]
    adding = insert(TallyRow)
    sums = {
        column.name: column + adding.excluded[column.name]
        for column in TallyRow.__table__.columns
        if not column.primary_key
    }
    session.connection().execute(adding.on_conflict_do_update(set_=sums), counts)
