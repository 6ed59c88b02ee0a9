"""Rounds at the table: the one way from a key press to the cards and the file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from blackjack import IllegalMove, Move, Step, Table
from blackjack_ui.play.table.bets import Bets
from blackjack_ui.play.table.computer import computer_move
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.play.table.transaction import Transaction
from blackjack_ui.records.game.players import CoachMode, Player

Steps = tuple[Step, ...]


class TableFlow:
    """An action returns its steps only once they are stored."""

    def __init__(self, store: TableStore, bets: Bets) -> None:
        self._store, self._bets = store, bets

    def place_stop_card(self, fraction: float) -> None:
        with self._store.transaction(Change.OPTIONS) as transaction:
            transaction.table.place_stop_card(fraction)

    # A round. Computer players take their turns within each action.

    @property
    def to_act(self) -> Player | None:
        """The person who must decide now."""
        turn = self._store.view.turn
        return (
            self._store.state.seated[turn.seat]
            if turn and not self._store.state.seated[turn.seat].computer
            else None
        )

    @property
    def paused(self) -> bool:
        """Undo stopped where no person has a decision; `play_on` goes on from here."""
        return not self._store.view.between_rounds and self.to_act is None

    def why_not(self, move: Move) -> str | None:
        return (
            "The round is paused. Play on first." if self.paused else self._store.view.why_not(move)
        )

    def deal(self) -> Steps:
        if not self._store.view.between_rounds:
            raise IllegalMove("Finish this round first.")
        bets = [self._bets.next(seat) for seat in range(len(self._store.state.seated))]
        with self._store.transaction() as transaction:
            for seat, player in enumerate(self._store.state.seated):
                if player.computer and self._bets.is_broke(seat):
                    transaction.buy_in(seat)
                elif bets[seat] and not player.computer:
                    transaction.update(replace(player, last_bet=bets[seat]))
            _play(transaction, lambda table: table.deal(*bets))
        return tuple(transaction.steps)

    def note_help(self) -> None:
        """The open decision has had a hint or a warning, so it will not count towards skill."""
        with self._store.transaction() as transaction:
            transaction.table.note_help()

    def act(self, move: Move) -> Steps:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        with self._store.transaction() as transaction:
            # Otherwise only the wrong moves, which draw the warnings, would be left out of skill.
            if self.to_act and self.to_act.coach_mode is CoachMode.WARN:
                transaction.table.note_help()
            _play(transaction, partial(Table.act, move=move))
        return tuple(transaction.steps)

    def play_on(self) -> Steps:
        with self._store.transaction() as transaction:
            _play(transaction, Table.play_on)
        return tuple(transaction.steps)

    # Undo

    @property
    def allow_undo(self) -> bool:
        return self._store.state.live.table.allow_undo

    def set_allow_undo(self, allowed: bool) -> None:
        with self._store.transaction(Change.OPTIONS) as transaction:
            transaction.table.allow_undo = allowed

    @property
    def undo_label(self) -> str | None:
        return self._store.state.live.table.undo_label

    @property
    def redo_label(self) -> str | None:
        return self._store.state.live.table.redo_label

    def undo(self) -> Steps:
        return self._undo_until(lambda table: True)

    def undo_to_decision(self) -> Steps:
        """Back to the last decision that a person made, or else to the bets."""

        def is_open(table: Table) -> bool:
            turn = table.view.turn
            return table.undo_label is None or bool(
                turn and not self._store.state.seated[turn.seat].computer
            )

        return self._undo_until(is_open)

    def redo(self) -> Steps:
        with self._store.transaction() as transaction:
            transaction.play(Table.redo)
        return tuple(transaction.steps)

    def _undo_until(self, far_enough: Callable[[Table], bool]) -> Steps:
        with self._store.transaction() as transaction:
            transaction.play(Table.undo)
            while not far_enough(transaction.table):
                transaction.play(Table.undo)
        return tuple(transaction.steps)


def _play(transaction: Transaction, action: Callable[[Table], Sequence[Step]]) -> None:
    """An action, then the computer players' moves up to a person's turn."""
    transaction.play(action)
    while (view := transaction.table.view).turn and view.position:
        style = transaction.state.seated[view.turn.seat].computer
        if style is None:
            return
        if (
            transaction.table.redo_label
        ):  # It would choose the same again, so keep what can be redone.
            transaction.play(Table.redo)
            transaction.play(Table.play_on)
        else:
            transaction.play(partial(Table.act, move=computer_move(style, view.position)))
