"""Which rounds belong to the latest evening of play."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from blackjack_ui.records.storage.models.game import PreferenceRow
from blackjack_ui.records.storage.models.rounds import RoundRow

LONGEST_BREAK = 5 * 3600
"""In seconds. After a longer one, the next round begins a new evening."""
_MOST_ROUNDS = 5_000
_ENDED_AFTER = "evening_ended_after"


def latest_evening(session: Session) -> list[tuple[int, int, bool]]:
    """Each round outside a match, newest first: its number, its time, and whether it was kept."""
    ended = session.get(PreferenceRow, _ENDED_AFTER)
    after = ended.value if ended and isinstance(ended.value, int) else 0
    row = RoundRow
    newest_first = select(row.number, row.at, row.kept).order_by(row.number.desc())
    query = newest_first.where(row.number > after, row.match_id.is_(None)).limit(_MOST_ROUNDS)
    rounds: list[tuple[int, int, bool]] = []
    for number, at, kept in session.execute(query):
        if rounds and rounds[-1][1] - at > LONGEST_BREAK:
            break
        rounds.append((number, at, kept))
    return rounds


def end_evening(session: Session, last_round: int) -> None:
    session.merge(PreferenceRow(key=_ENDED_AFTER, value=last_round))
