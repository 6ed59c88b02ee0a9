"""Storing the trainer's answers, and reading them again."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from blackjack_ui.records.storage.models.game import AnswerRow


class Drill(StrEnum):
    STRATEGY = "strategy"
    INDEX = "index"
    FLASH = "flash"
    DECK_RUN = "deck_run"
    TRAY = "tray"


class Answer(NamedTuple):
    """See `AnswerRow`."""

    topic: str
    correct: bool
    seconds: float
    at: int


def store_answer(session: Session, player_id: int, drill: Drill, answer: Answer) -> None:
    session.execute(insert(AnswerRow).values(player_id=player_id, drill=drill, **answer._asdict()))


def answers(session: Session, player_id: int, drill: Drill) -> Iterator[Answer]:
    """A player's answers in one drill, oldest first."""
    rows = session.execute(
        select(AnswerRow.topic, AnswerRow.correct, AnswerRow.seconds, AnswerRow.at)
        .where(AnswerRow.player_id == player_id, AnswerRow.drill == drill)
        .order_by(AnswerRow.id)
        .execution_options(yield_per=2000)
    )
    return map(Answer._make, rows)
