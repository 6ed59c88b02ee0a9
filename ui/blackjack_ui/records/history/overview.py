"""What the lobby shows. It reads a few rows however many rounds there are."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from blackjack_ui.records.storage.models.rounds import TallyRow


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


def tallies(session: Session) -> defaultdict[int, Tally]:
    """Each player's record, by id."""
    row = TallyRow
    columns = (row.won, row.lost, row.pushed, row.blackjacks, row.profit_cents)
    sums = select(row.player_id, *map(func.sum, columns)).group_by(row.player_id)
    return defaultdict(Tally, {player: Tally(*rest) for player, *rest in session.execute(sums)})


from blackjack_ui.records.history.listing import latest_rounds as latest_rounds  # noqa: E402
