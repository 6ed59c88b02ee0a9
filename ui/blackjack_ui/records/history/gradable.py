"""What goes to the grader and what comes back. A worker process imports no more than this."""

from dataclasses import dataclass

from blackjack import Hand, Move, Position, RoundRecord
from blackjack.levels import Level


@dataclass(frozen=True)
class Decision:
    order: int
    position: Position
    move: Move
    level: Level
    helped: bool


@dataclass(frozen=True)
class Ungraded:
    """One player's part in a round."""

    player_id: int
    number: int
    stamp: int
    record: RoundRecord
    bet_cents: int
    played_dealer: Hand | None
    """The dealer's hand, if it was played out."""
    decisions: tuple[Decision, ...]


@dataclass(frozen=True)
class Mark:
    """The grade of one decision."""

    recommended: Move
    cost_cents: float
    mistake: bool
    cell: tuple[str, str, str] | None


@dataclass(frozen=True)
class Graded:
    table_cents: float
    blackjack_chance: float
    dealer_bust_chance: float
    marks: tuple[Mark, ...]
