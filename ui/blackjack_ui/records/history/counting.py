"""How closely a player has followed their counting system, whatever the cards then did."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import exists, func, select
from sqlalchemy.orm import Session

from blackjack import Move
from blackjack.index_plays import IndexPlay
from blackjack_ui.records.errors import is_garbled
from blackjack_ui.records.game.counting import BET, QUIZ
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.models.counting import CountCheckRow
from blackjack_ui.records.storage.models.game import AnswerRow
from blackjack_ui.records.storage.models.rounds import ResultRow


class MissedPlay(NamedTuple):
    play: IndexPlay
    missed: int
    chances: int


@dataclass(frozen=True)
class CountingRecord:
    plays: int = 0
    """Decisions on which the system, or the player, left the chart where an index applies."""
    missed: tuple[MissedPlay, ...] = ()
    """The most often missed first."""
    bets: int = 0
    bets_over: int = 0
    bets_under: int = 0
    answers: int = 0
    right_answers: int = 0
    """These two are of the count quiz."""

    @property
    def plays_missed(self) -> int:
        return sum(each.missed for each in self.missed)

    @property
    def bets_on_ramp(self) -> int:
        return self.bets - self.bets_over - self.bets_under

    def __bool__(self) -> bool:
        return bool(self.plays or self.bets or self.answers)


def counting_record(session: Session, player_id: int, selection: Selection) -> CountingRecord:
    row = CountCheckRow
    groups = session.execute(
        select(row.topic, row.wanted, row.made, func.count())
        .join_from(row, ResultRow)
        .where(row.player_id == player_id, *selection.of(player_id))
        .group_by(row.topic, row.wanted, row.made)
    )
    chances, missed, bets = Counter[IndexPlay](), Counter[IndexPlay](), Counter[int]()
    for topic, wanted, made, times in groups:
        try:
            if topic == BET:
                bets[(int(made) > int(wanted)) - (int(made) < int(wanted))] += times
            else:
                play = _play(topic)
                chances[play] += times
                missed[play] += times * (made != wanted)
        except Exception as error:
            if not is_garbled(error):
                raise
    worst = tuple(MissedPlay(play, n, chances[play]) for play, n in missed.most_common() if n)
    answers = _answers(session, player_id, selection)
    return CountingRecord(chances.total(), worst, bets.total(), bets[1], bets[-1], *answers)


def has_counted(session: Session, player_id: int) -> bool:
    checked = exists().where(CountCheckRow.player_id == player_id)
    quizzed = exists().where(AnswerRow.player_id == player_id, AnswerRow.drill == QUIZ)
    return bool(session.scalar(select(checked | quizzed)))


def _play(topic: str) -> IndexPlay:
    hand, up, index, at_or_above, below = topic.split(",")
    return IndexPlay(hand, up, int(index), Move(at_or_above), Move(below))


def _answers(session: Session, player_id: int, selection: Selection) -> tuple[int, int]:
    """An answer's topic is the number of the round that it followed."""
    row = AnswerRow
    query = select(func.count(), func.total(row.correct)).where(
        row.player_id == player_id, row.drill == QUIZ
    )
    if selection != Selection():
        rounds = select(ResultRow.round_number).where(*selection.of(player_id))
        query = query.where(row.topic.cast(ResultRow.round_number.type).in_(rounds))
    asked, right = session.execute(query).one()
    return asked, int(right)
