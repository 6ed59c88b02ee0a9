"""Storing a settled round, taking it back, and reading it again."""

import json
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import Session

from blackjack import Outcome, RoundRecord, Rules, Seat, Table, TableView, Unseen
from blackjack.money import CENTS
from blackjack.round_file import RecordedSeat
from blackjack.side_bets import stakes_of
from blackjack.translation import gettext
from blackjack_ui.records.errors import GarbledRound
from blackjack_ui.records.game import packing
from blackjack_ui.records.game.counting import store_checks, system_id
from blackjack_ui.records.game.decisions import StoredRound, decision_columns
from blackjack_ui.records.game.garbled import UnlessGarbled, garbled_rounds
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.totals import count_results
from blackjack_ui.records.storage.models.game import PlayerRow
from blackjack_ui.records.storage.models.rounds import (
    ANY_PLAYER,
    PlayedRulesRow,
    ResultRow,
    RoundRow,
)


def last_round_number(session: Session) -> int:
    return session.scalar(select(func.max(RoundRow.number))) or 0


def store_round(
    session: Session,
    number: int,
    table: Table,
    rules_name: str,
    seated: Sequence[Player],
    *,
    at: int | None = None,
    match_id: int | None = None,
    replay_of: int | None = None,
    by_chart: bool = False,
    assisted: bool = False,
) -> None:
    """Record the round that is settled at `table`. The options are columns of it or its results."""
    record, view, connection = table.record, table.view, session.connection()
    assert record is not None
    dealer, is_replay = view.dealer.hand, replay_of is not None
    shared = {
        "at": at or int(time.time()),
        "rules_id": _rules_id(session, rules_name, record.rules),
        "kept": match_id is None,
        "match_id": match_id,
    }
    row = {
        **shared,
        **decision_columns(table, () if is_replay else table.choices),
        "number": number,
        "stamp": secrets.randbits(31),
        "taken_back": False,
        "by_chart": by_chart,
        "replay_of": replay_of,
        "undo_allowed": table.allow_undo or is_replay,
        "first_seat": record.first_seat,
        "seen": packing.pack_seen(record.seen),
        "cards": packing.pack(record.cards),
        "moves": packing.pack(record.moves),
        "shuffles": " ".join(map(str, record.shuffles)),
        "dealer_cards": packing.pack(dealer.cards),
        "dealer_total": dealer.total,
        "dealer_played": dealer_played(view),
        "true_count": Unseen.after(record.rules.decks, record.seen).true_count,
    }
    playing = [index for index, seat in enumerate(view.seats) if seat.hands]
    balances = {seated[i].id: s.balance_cents for i, s in zip(playing, record.seats, strict=True)}
    results: list[dict[str, object]] = []
    for index in playing:
        player, seat = seated[index], view.seats[index]
        balances[player.id] += seat.net_cents
        own = {
            "player_id": player.id,
            "round_number": number,
            "seat": index,
            "nth_seat": sum(earlier["player_id"] == player.id for earlier in results),
            "balance_cents": balances[player.id],
            "assisted": assisted or seat.assisted or is_replay,
            "level": packing.pack([player.level]),
            "system_id": system_id(session, player),
        }
        results.append({**shared, **own, **_result(seat)})
    connection.execute(insert(RoundRow), row)
    connection.execute(insert(ResultRow), results)
    if not is_replay:
        players = {index: seated[index] for index in playing}
        store_checks(session, number, record, players, table.choices, with_bets=match_id is None)
    count_results(session, ((player_id, number) for player_id in balances), +1)


def dealer_played(view: TableView) -> bool:
    """Had the dealer of a settled round no natural, and some hand to beat?"""
    contested = any(played.awaits_dealer for seat in view.seats for played in seat.hands)
    return contested and not view.dealer.hand.is_natural and not view.void


def mark_first_play(session: Session, number: int, *, kept: bool) -> None:
    """Say whether the balances follow a first play. Its ranked result and its grades stay."""
    keys = _keys_of(session, number)
    count_results(session, keys, -1)
    first_play = update(RoundRow).where(RoundRow.number == number)
    session.connection().execute(first_play.values(kept=kept, taken_back=True))
    session.connection().execute(update(ResultRow).where(*_in_round(number)).values(kept=kept))
    count_results(session, keys, +1)


def remove_round(session: Session, number: int) -> None:
    """Forget a round whose settlement was undone, and its grades."""
    count_results(session, _keys_of(session, number), -1)
    session.connection().execute(delete(ResultRow).where(*_in_round(number)))
    session.connection().execute(delete(RoundRow).where(RoundRow.number == number))


def load_record(session: Session, number: int) -> RoundRecord | None:
    """A stored round, ready to be replayed or exported, under its players' present names."""
    found = load_rounds(session, [number]).get(number)
    if found is None and number in garbled_rounds(session):
        message = gettext("Round {number} is damaged, and cannot be replayed.")
        raise GarbledRound(message.format(number=number))
    return found.record if found else None


def load_rounds(session: Session, numbers: Collection[int]) -> dict[int, StoredRound]:
    """Those of some hundreds of rounds that are stored and not garbled, by number."""
    result, connection, seats = ResultRow, session.connection(), defaultdict(list)
    for seat in connection.execute(
        select(
            *(result.round_number, result.seat, result.player_id, PlayerRow.name),
            *(result.bet_cents, result.side_bets, result.balance_cents, result.net_cents),
        )
        .join(PlayerRow)
        .where(ANY_PLAYER, result.round_number.in_(numbers))
        .order_by(result.seat)
    ):
        seats[seat.round_number].append(seat)
    rounds = select(RoundRow, PlayedRulesRow.settings).join(PlayedRulesRow)
    found = {}
    for row in connection.execute(rounds.where(RoundRow.number.in_(numbers))):
        with UnlessGarbled(session, row.number):
            found[row.number] = _stored_round(row, seats[row.number])
    return found


@lru_cache(maxsize=64)
def rules_from(settings: str) -> Rules:
    return Rules.from_stored(json.loads(settings))


def local_time(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).astimezone()


def _in_round(number: int) -> tuple[Any, ...]:
    return ANY_PLAYER, ResultRow.round_number == number


def _keys_of(session: Session, number: int) -> set[tuple[int, int]]:
    players = session.scalars(select(ResultRow.player_id).where(*_in_round(number)))
    return {(player_id, number) for player_id in players}


def _stored_round(row: Any, results: Sequence[Any]) -> StoredRound:
    held = Counter(each.player_id for each in results)
    before = {each.player_id: each.balance_cents - each.net_cents for each in reversed(results)}
    seats = tuple(
        RecordedSeat(
            each.name,
            each.bet_cents // CENTS,
            before[each.player_id],
            json.loads(each.side_bets) if each.side_bets else {},
            each.player_id if held[each.player_id] > 1 else None,
        )
        for each in results
    )
    record = RoundRecord(
        rules_from(row.settings),
        seats,
        packing.unpack_cards(row.cards),
        packing.unpack_moves(row.moves),
        packing.unpack_seen(row.seen),
        tuple(map(int, row.shuffles.split())),
        row.first_seat,
    )
    places = tuple(each.seat for each in results)
    return StoredRound(record, places, row.own_moves, row.helped, row.decisions)


def _result(seat: Seat) -> dict[str, object]:
    doubles = [played.net_cents for played in seat.hands if played.doubled]
    return {
        "bet_cents": seat.bet_cents,
        "net_cents": seat.net_cents,
        "blackjack": seat.hands[0].hand.is_natural,
        "charlie": any(played.charlie and played.outcome is Outcome.WIN for played in seat.hands),
        "busts": sum(played.hand.is_busted for played in seat.hands),
        "splits": len(seat.hands) - 1,
        "surrendered": seat.hands[0].surrendered,
        "doubles": len(doubles),
        "doubles_won": sum(cents > 0 for cents in doubles),
        "doubles_lost": sum(cents < 0 for cents in doubles),
        "doubles_cents": sum(doubles),
        "insured": seat.insurance_cents > 0,
        "insurance_cents": seat.insurance_net_cents,
        "total": seat.hands[0].hand.total,
        "hands": packing.pack_hands(played.hand for played in seat.hands),
        "moves": packing.pack(seat.moves),
        "side_bets": json.dumps(stakes_of(seat.side_bets)) if seat.side_bets else None,
        "side_bet_cents": sum(placed.stake_cents for placed in seat.side_bets),
        "side_net_cents": seat.side_net_cents,
    }


def _rules_id(session: Session, name: str, rules: Rules) -> int:
    settings = rules.identity
    row = session.scalar(select(PlayedRulesRow).filter_by(name=name, settings=settings))
    if row is None:
        row = PlayedRulesRow(name=name, settings=settings)
        session.add(row)
        session.flush()
    return row.id
