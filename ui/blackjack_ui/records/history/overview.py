"""What the lobby shows. It reads a few rows however many rounds there are."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from blackjack import Hand
from blackjack_ui.records.game.rounds import local_time
from blackjack_ui.records.storage.models.game import PlayerRow
from blackjack_ui.records.storage.models.rounds import ResultRow, RoundRow, TallyRow


@dataclass(frozen=True)
class Tally:
    """A round is won, lost or pushed by its net result, splits and insurance included."""

    won: int = 0
    lost: int = 0
    pushed: int = 0
    blackjacks: int = 0
    profit_cents: int = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.pushed


@dataclass(frozen=True)
class RecentRound:
    number: int
    at: datetime
    """In local time."""
    dealer: Hand
    results: tuple[tuple[str, int], ...]
    """Each player's name and net cents."""


def tallies(session: Session) -> defaultdict[int, Tally]:
    """Each player's record, by id."""
    row = TallyRow
    columns = (row.won, row.lost, row.pushed, row.blackjacks, row.profit_cents)
    sums = select(row.player_id, *map(func.sum, columns)).group_by(row.player_id)
    return defaultdict(Tally, {player: Tally(*rest) for player, *rest in session.execute(sums)})


def latest_rounds(session: Session, most: int) -> list[RecentRound]:
    """Newest first."""
    rounds = session.scalars(select(RoundRow).order_by(RoundRow.number.desc()).limit(most)).all()
    results = defaultdict(list)
    for round_number, name, net_cents in session.execute(
        select(ResultRow.round_number, PlayerRow.name, ResultRow.net_cents)
        .join(PlayerRow)
        .where(ResultRow.round_number.in_([row.number for row in rounds]))
        .order_by(ResultRow.seat)
    ):
        results[round_number].append((name, net_cents))
    return [
        RecentRound(
            row.number,
            local_time(row.at),
            Hand.parse(row.dealer_cards),
            tuple(results[row.number]),
        )
        for row in rounds
    ]
