"""Storing badges and personal bests."""

import time
from collections.abc import Collection, Iterable
from datetime import datetime
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.orm import Session

from blackjack_ui.records.game.answers import Drill
from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.records.storage.models.badges import BadgeRow, PersonalBestsRow
from blackjack_ui.records.storage.models.game import AnswerRow
from blackjack_ui.records.storage.models.rounds import ResultRow


class PersonalBests(NamedTuple):
    """Over a player's rounds at the open table, but for those played on known cards."""

    wins: int = 0
    biggest_win_cents: int = 0
    streak: int = 0
    """Wins in a row up to now. A push breaks no streak."""
    longest_streak: int = 0

    def after(self, net_cents: int) -> "PersonalBests":
        if net_cents <= 0:
            return self._replace(streak=0) if net_cents else self
        biggest, streak = max(self.biggest_win_cents, net_cents), self.streak + 1
        return PersonalBests(self.wins + 1, biggest, streak, max(self.longest_streak, streak))


# These run after every round, so they are built once.
_ADD_BADGE = insert(BadgeRow).prefix_with("OR IGNORE")
_STORE_BESTS = insert(PersonalBestsRow).prefix_with("OR REPLACE")
_BESTS = select(*(getattr(PersonalBestsRow, name) for name in PersonalBests._fields)).where(
    PersonalBestsRow.player_id == bindparam("player_id")
)


def add_badge(session: Session, player_id: int, kind: str) -> bool:
    """Is it new?"""
    columns = {"player_id": player_id, "kind": kind, "at": int(time.time())}
    return bool(session.connection().execute(_ADD_BADGE, columns).rowcount)


def badges_of(session: Session, player_id: int) -> dict[str, datetime]:
    """When each was earned. One that a newer version added is among them."""
    rows = session.execute(
        select(BadgeRow.kind, BadgeRow.at).where(BadgeRow.player_id == player_id)
    )
    return {kind: local_time(at) for kind, at in rows}


def load_bests(session: Session, player_id: int, before_round: int) -> PersonalBests:
    if row := session.connection().execute(_BESTS, {"player_id": player_id}).first():
        return PersonalBests(*row)
    nets: Iterable[int] = session.scalars(
        select(func.sum(ResultRow.net_cents))
        .where(ResultRow.player_id == player_id, ResultRow.round_number < before_round)
        .where(~ResultRow.assisted, ResultRow.match_id.is_(None))
        .group_by(ResultRow.round_number)
        .order_by(ResultRow.round_number)
    )
    return reduce(PersonalBests.after, nets, PersonalBests())


def store_bests(session: Session, player_id: int, bests: PersonalBests) -> None:
    session.connection().execute(_STORE_BESTS, {"player_id": player_id, **bests._asdict()})


def end_streaks(session: Session, player_ids: Collection[int]) -> None:
    rows = update(PersonalBestsRow).where(PersonalBestsRow.player_id.in_(player_ids))
    session.connection().execute(rows.values(streak=0))


def right_in_a_row(session: Session, player_id: int, drill: Drill, most: int) -> list[float]:
    """The seconds that each of the latest right answers took, newest first, up to a wrong one."""
    latest = session.execute(
        select(AnswerRow.correct, AnswerRow.seconds)
        .where(AnswerRow.player_id == player_id, AnswerRow.drill == drill)
        .order_by(AnswerRow.id.desc())
        .limit(most)
    ).all()
    return [answer.seconds for answer in takewhile(lambda answer: answer.correct, latest)]
