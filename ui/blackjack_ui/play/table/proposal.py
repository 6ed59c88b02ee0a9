"""A move that a front end proposes, and the answers that it can get."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from blackjack import Move, Position, Step
from blackjack.events import Decided
from blackjack_ui.play.coach import MoveGrade, grade_move
from blackjack_ui.records.game.players import CoachMode, Player

Steps = tuple[Step, ...]


class Asking(Enum):
    """What the table is waiting for."""

    BETS = auto()
    EARLY_SURRENDER = auto()
    """Only where the dealer is about to check. Elsewhere it is one of the moves."""
    INSURANCE = auto()
    MOVE = auto()
    CONFIRM_LOW_ACE = auto()
    """Standing again keeps the lower total; any other move is made as usual."""
    CONFIRM_MISTAKE = auto()
    COUNT = auto()
    PAUSED = auto()
    """Undo stopped where no person has a decision."""
    RESULTS = auto()
    """The match is over."""


OFFERS = (Asking.EARLY_SURRENDER, Asking.INSURANCE)
"""Each goes round the table for a yes or a no, before any hand is played."""


@dataclass(frozen=True)
class Proposal:
    """A legal move, for one player's one decision."""

    player: Player
    position: Position
    move: Move
    for_everyone: bool = False
    """The seats after this one give the same answer."""

    @property
    def graded_first(self) -> bool:
        """`TableFlow.propose` will need `grade`."""
        return self.player.coach_mode is CoachMode.WARN

    @cached_property
    def grade(self) -> MoveGrade | None:
        """What is wrong with the move, if anything. Slow the first time; any thread may ask."""
        return grade_move(self.position, self.move, self.player.level, self.player.system)


@dataclass(frozen=True)
class PlayedMove:
    steps: Steps
    to_grade: tuple[Proposal, ...]
    """Moves whose `grade` is to be told afterwards."""
    following: Proposal | None
    """The next seat's part of an answer for everyone, to be proposed in its turn."""

    @property
    def seat(self) -> int:
        """The one that made the move."""
        return next(event.seat for event in self.steps[0].events if isinstance(event, Decided))


@dataclass(frozen=True)
class Confirmation:
    """Nothing was played: the player is asked first."""

    asking: Asking
    text: str
    proposal: Proposal


def ace_switch(position: Position | None) -> Move:
    """The move that gives the ace its other value."""
    return Move.ACE_HIGH if position and position.hand.ace_low else Move.ACE_LOW
