"""Matches and challenges: who plays, the score, and the table of one that is unfinished."""

import time
from collections import Counter
from dataclasses import asdict, dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.orm import Session

from blackjack import Rules, Table
from blackjack.challenge import Challenge
from blackjack.match import Match
from blackjack_ui.records.errors import stored_choice
from blackjack_ui.records.storage.models.matches import MatchRow
from blackjack_ui.records.storage.models.rounds import MistakeRow, ResultRow, RoundRow

_STORE = update(MatchRow).where(MatchRow.id == bindparam("match_id"))


class MatchKind(StrEnum):
    MATCH = "match"
    KNOCKOUT = "knockout"
    CHALLENGE = "challenge"


class MatchStatus(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Entrant:
    player_id: int
    hints: bool = False
    last_bet: int = 0


@dataclass(frozen=True)
class StoredMatch:
    id: int
    score: Match
    entrants: tuple[Entrant, ...]
    day: date
    """On which it began."""
    par: tuple[int, ...] = ()
    """For a challenge, the chart's chips after each round."""
    abandoned: bool = False
    at: int = 0
    """When it was last played, as it was read from the file."""

    @property
    def kind(self) -> MatchKind:
        if isinstance(self.score, Challenge):
            return MatchKind.CHALLENGE
        return MatchKind.MATCH if self.score.rounds else MatchKind.KNOCKOUT

    @property
    def status(self) -> MatchStatus:
        if self.abandoned:
            return MatchStatus.ABANDONED
        return MatchStatus.FINISHED if self.score.over else MatchStatus.PLAYING

    @property
    def challenge(self) -> Challenge | None:
        return self.score if isinstance(self.score, Challenge) else None

    @property
    def player_ids(self) -> tuple[int, ...]:
        return tuple(entrant.player_id for entrant in self.entrants)


@dataclass(frozen=True)
class MatchRound:
    """One player's part in a round of a match. The last three are 0 until it is graded."""

    number: int
    """Among all of the account's rounds."""
    net_cents: int
    blackjack: bool
    luck_cents: float
    decisions: int
    """Those made with no hint."""
    mistakes: int


def add_match(session: Session, match: StoredMatch, table: Table) -> StoredMatch:
    """Returns it with its `id`."""
    columns = {**_columns(match, table), "day": match.day.isoformat(), "par": list(match.par)}
    return replace(match, id=session.scalar(insert(MatchRow).returning(MatchRow.id), columns) or 0)


def store_match(session: Session, match: StoredMatch, table: Table | None) -> None:
    session.connection().execute(_STORE, {"match_id": match.id, **_columns(match, table)})


def remove_match(session: Session, match_id: int) -> None:
    session.execute(delete(MatchRow).where(MatchRow.id == match_id))


def load_matches(session: Session) -> dict[int, StoredMatch]:
    """All of them by id, in the order they began."""
    row = MatchRow
    columns = (row.id, row.score, row.seats, row.day, row.par, row.status, row.at)
    return {
        number: StoredMatch(
            number,
            _score_from(score, len(seats)),
            tuple(Entrant(**seat) for seat in seats),
            date.fromisoformat(day),
            tuple(par),
            stored_choice(MatchStatus, status) is MatchStatus.ABANDONED,
            at,
        )
        for number, score, seats, day, par, status, at in session.execute(
            select(*columns).order_by(row.id)
        )
    }


def is_repeat(session: Session, match: StoredMatch) -> bool:
    """Whether it is a challenge that its player has tried before, and so knows the cards of."""
    challenge = match.challenge
    return challenge is not None and any(
        other.challenge.key == challenge.key
        for other in load_matches(session).values()
        if other.challenge and other.id < match.id and other.player_ids == match.player_ids
    )


def load_match_tables(session: Session) -> dict[int, Table]:
    """Those of the unfinished matches, by id."""
    unfinished = select(MatchRow.id, MatchRow.state).where(MatchRow.state.is_not(None))
    return {number: Table.restore(state) for number, state in session.execute(unfinished) if state}


def match_rounds(session: Session, match: StoredMatch) -> dict[int, list[MatchRound]]:
    """Each player's, by their id, oldest first."""
    row = ResultRow
    numbers = select(RoundRow.number).where(RoundRow.match_id == match.id)
    results = select(row).where(row.player_id.in_(match.player_ids), row.round_number.in_(numbers))
    unaided_mistakes = select(MistakeRow.player_id, MistakeRow.round_number).where(
        MistakeRow.player_id.in_(match.player_ids),
        MistakeRow.round_number.in_(numbers),
        ~MistakeRow.helped,
    )
    mistakes = Counter(map(tuple, session.execute(unaided_mistakes)))
    rounds: dict[int, list[MatchRound]] = {player_id: [] for player_id in match.player_ids}
    for result in session.scalars(results.order_by(row.round_number)):
        luck = result.net_cents - result.table_cents + result.cost_cents if result.graded else 0
        rounds[result.player_id].append(
            MatchRound(
                result.round_number,
                result.net_cents,
                result.blackjack,
                luck,
                result.decisions - result.helped,
                mistakes[result.player_id, result.round_number],
            )
        )
    return rounds


def _columns(match: StoredMatch, table: Table | None) -> dict[str, object]:
    score = match.score
    stored: dict[str, object] = {"history": score.history}
    if match.challenge:
        stored["code"] = match.challenge.code
    else:
        stored |= {"rounds": score.rounds, "rules": score.rules.to_stored()}
        stored |= {"opener": score.opener, "placed": score.placed}
    return {
        "status": match.status,
        "at": int(time.time()),
        "seats": list(map(asdict, match.entrants)),
        "score": stored,
        "state": table.save() if table and match.status is MatchStatus.PLAYING else None,
    }


def _score_from(stored: dict[str, Any], seats: int) -> Match:
    history = tuple(map(tuple, stored["history"]))
    if "code" in stored:
        return Challenge(stored["code"], history=history)
    return Match(
        seats,
        stored["rounds"],
        Rules.from_stored(stored["rules"]),
        opener=stored["opener"],
        history=history,
        placed=tuple(stored["placed"]),
    )
