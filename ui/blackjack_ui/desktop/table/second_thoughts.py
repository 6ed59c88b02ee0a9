"""What comes between choosing a move and making it, and the coach's word afterwards."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from blackjack import Move, Position
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.players import CoachMode, Player

if TYPE_CHECKING:
    from blackjack_ui.play.coach.advice import Verdict


class SecondThoughts(QObject):
    cleared = Signal(object)
    """Make this move."""
    low_ace_doubted = Signal(str)
    warned = Signal(str)
    reviewed = Signal(str)

    def __init__(self, sitting: Sitting, parent: QObject) -> None:
        super().__init__(parent)
        self._sitting = sitting
        self._checking, self._reviewing = Task(self), Task(self)
        self._chosen: tuple[Player, Position, Move] | None = None
        self._doubted = False

    def consider(self, move: Move) -> None:
        """Clear a legal move at once, or after a question."""
        player, position = self._sitting.table.to_act, self._sitting.view.position
        if player is None or position is None or self._checking.busy:
            return
        hand = position.hand
        if move is Move.STAND and hand.total < hand.best_total and not self._doubted:
            self._doubted = True
            self.low_ace_doubted.emit(
                f"With the ace as 11 you would have {hand.best_total}. "
                f"Stand again to keep {hand.total}, or press A."
            )
            return
        self._chosen = (player, position, move)
        if player.coach_mode is CoachMode.WARN:
            self._checking.run(partial(_verdict, *self._chosen), partial(self._checked, move))
        else:
            self.cleared.emit(move)

    def play_anyway(self) -> None:
        if self._chosen:
            self.cleared.emit(self._chosen[2])

    def review(self) -> None:
        """The chosen move has been made."""
        if self._chosen and self._chosen[0].coach_mode is CoachMode.AFTERWARDS:
            player = self._chosen[0]
            self._reviewing.run(partial(_verdict, *self._chosen), partial(self._tell, player))

    def withdraw(self) -> None:
        """The move is no longer wanted."""
        self._checking.cancel()
        self._doubted = False

    def _checked(self, move: Move, verdict: "Verdict | None") -> None:
        if verdict is None:
            self.cleared.emit(move)
        else:
            self.warned.emit(verdict.sentence)

    def _tell(self, player: Player, verdict: "Verdict | None") -> None:
        if verdict:
            self.reviewed.emit(f"{player.name}: {verdict.sentence}")


def _verdict(player: Player, position: Position, move: Move) -> "Verdict | None":
    from blackjack_ui.play.coach.advice import verdict

    return verdict(position, move, player.level)
