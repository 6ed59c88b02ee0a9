"""Storing counting systems, and what a counter did beside what their system called for."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple
from functools import lru_cache

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from blackjack import RoundRecord, Unseen
from blackjack.analysis.betting import advised_bet
from blackjack.analysis.indexes import index_decision
from blackjack.memory import Choice
from blackjack.round_file import RecordedSeat
from blackjack.system_file import system_from_toml, system_to_toml
from blackjack.systems import HILO, CountingSystem
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.storage.models.counting import CountCheckRow, PlayedSystemRow
from blackjack_ui.records.storage.models.game import AnswerRow

BET = "bet"
"""The topic of a check that is no index play."""
QUIZ = "table_count"
"""What the answers to the count quiz are kept under, among those of the drills."""
_definition_of = lru_cache(maxsize=16)(system_to_toml)
_system_from = lru_cache(maxsize=16)(system_from_toml)


def system_id(session: Session, player: Player) -> int | None:
    """`None` stands for Hi-Lo, and for a player whose grades no system bears on."""
    if player.system == HILO or not player.counts_cards:
        return None
    definition = _definition_of(player.system)
    row = session.scalar(select(PlayedSystemRow).filter_by(definition=definition))
    if row is None:
        row = PlayedSystemRow(definition=definition)
        session.add(row)
        session.flush()
    return row.id


def played_system(session: Session, stored_id: int | None) -> CountingSystem:
    """Hi-Lo stands in for one that a damaged file has lost."""
    row = session.get(PlayedSystemRow, stored_id) if stored_id else None
    return _system_from(row.definition) if row else HILO


def store_checks(
    session: Session,
    number: int,
    record: RoundRecord,
    seated: Mapping[int, Player],
    choices: Sequence[Choice],
    *,
    with_bets: bool,
) -> None:
    """`seated` has the player of each of the record's seats, by their seat at the table."""
    rows: list[dict[str, object]] = []
    for (seat, player), recorded in zip(seated.items(), record.seats, strict=True):
        if player.counts_cards:
            checks = [*_plays(player, seat, choices)]
            checks += [_bet(player, record, recorded)] if with_bets else []
            key = {"player_id": player.id, "round_number": number, "seat": seat}
            rows += [key | check for check in checks]
    if rows:
        session.connection().execute(insert(CountCheckRow), rows)


def store_quiz_answer(session: Session, player_id: int, after_round: int, correct: bool) -> None:
    answer = {"topic": str(after_round), "correct": correct, "seconds": 0, "at": int(time.time())}
    session.execute(insert(AnswerRow).values(player_id=player_id, drill=QUIZ, **answer))


def _bet(player: Player, record: RoundRecord, seat: RecordedSeat) -> dict[str, object]:
    rules, system = record.rules, player.system
    unseen = Unseen.after(rules.decks, record.seen)
    wanted = advised_bet(rules, unseen, seat.balance_cents, player.ramp, system)
    return _check(-1, BET, system.exact_count(unseen, rules.decks), wanted, seat.bet)


def _plays(player: Player, seat: int, choices: Sequence[Choice]) -> Iterator[dict[str, object]]:
    for order, choice in enumerate(choices):
        if choice.turn.seat == seat:
            decision = index_decision(choice.position, player.system)
            if decision.play and decision.is_tested_by(choice.move):
                topic = ",".join(map(str, astuple(decision.play)))
                yield _check(order, topic, decision.count, decision.move, choice.move)


def _check(order: int, topic: str, count: float, wanted: object, made: object) -> dict[str, object]:
    return {
        "order": order,
        "topic": topic,
        "count": count,
        "wanted": str(wanted),
        "made": str(made),
    }
