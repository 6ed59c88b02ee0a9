"""A move on its way from a press to its grade. The coach's part is worked out in a thread."""

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking, PlayedMove, Proposal


class MoveProposer(QObject):
    proposing = Signal()
    """The table is about to be asked."""
    questioned = Signal()
    """It wants the move confirmed."""
    played = Signal(object, object)
    """With the `Proposal` and the `PlayedMove`."""
    graded = Signal(str, object)
    """A player's name, and the `MoveGrade` of their mistake."""

    def __init__(self, sitting: Sitting, parent: QObject) -> None:
        super().__init__(parent)
        self._table = sitting.table
        self._following: Proposal | None = None
        self._ungraded: list[Proposal] = []
        self._checking, self._grading = Task(self), Task(self)
        # A frame after the seat before, so that the felt keeps moving.
        self._next_seat = QTimer(parent, singleShot=True, interval=0)
        self._next_seat.timeout.connect(self._propose_following)

    @property
    def undecided(self) -> bool:
        """A move still waits for the coach, or for an answer to the coach's warning."""
        return self._checking.busy or self._table.asking is Asking.CONFIRM_MISTAKE

    def propose(self, proposal: Proposal) -> None:
        def ask() -> None:
            self.proposing.emit()
            outcome = self._table.propose(proposal)
            if isinstance(outcome, PlayedMove):
                self._tell_played(proposal, outcome)
            else:
                self.questioned.emit()

        self._next_seat.stop()
        if proposal.graded_first:
            self._checking.run(lambda: proposal.grade, lambda _: attempt(self, ask))
        else:
            attempt(self, ask)

    def confirm(self) -> None:
        if question := self._table.confirmation:
            attempt(self, lambda: self._tell_played(question.proposal, self._table.confirm()))

    def withdraw(self) -> None:
        self._table.withdraw()
        self._next_seat.stop()
        self._checking.cancel()

    def _propose_following(self) -> None:
        if self._following:
            self.propose(self._following)

    def _tell_played(self, proposal: Proposal, played: PlayedMove) -> None:
        self._following = played.following
        self.played.emit(proposal, played)
        if played.following:
            self._next_seat.start()
        if played.to_grade:
            # A new run silences the one before, so it takes over that one's moves.
            moves = self._ungraded = [*self._ungraded, *played.to_grade]
            self._grading.run(lambda: [move.grade for move in moves], self._tell_grades)

    def _tell_grades(self, _grades: object) -> None:
        moves, self._ungraded = self._ungraded, []
        for move in moves:
            if move.grade:
                self.graded.emit(move.player.name, move.grade)
