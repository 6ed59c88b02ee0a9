"""A sitting: the one way from a key press to the table and the file."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from blackjack import IllegalBet, IllegalMove, Move, RoundRecord, Step, Table
from blackjack.money import parse_dollars
from blackjack.moves import nearest_bet, why_not_bet
from blackjack_ui.play.books import Books
from blackjack_ui.play.computer import computer_bet, computer_move
from blackjack_ui.play.roster import Roster
from blackjack_ui.records.database import Database
from blackjack_ui.records.players import CoachMode, Player
from blackjack_ui.records.preferences import load_preferences, store_preferences
from blackjack_ui.records.rounds import load_record

Steps = tuple[Step, ...]


class Sitting(Roster):
    """Rounds at an account's table. An action returns its steps only once they are stored."""

    def __init__(self, database: Database, table: Table | None = None) -> None:
        super().__init__(database, table)
        with database.read() as session:
            self.preferences = load_preferences(session)
        self.begin_visit()

    def set_preferences(self, **changes: Any) -> None:
        preferences = replace(self.preferences, **changes)
        with self.database.write() as session:
            store_preferences(session, preferences)
        self.preferences = preferences

    # Rounds so far

    @property
    def rounds_settled(self) -> int:
        """Also the number of the last stored round."""
        return self._state.rounds_settled

    def begin_visit(self) -> None:
        self._visit_start = self.rounds_settled + 1

    @property
    def visit(self) -> range:
        """The numbers of the rounds that were settled since `begin_visit`."""
        return range(self._visit_start, self.rounds_settled + 1)

    def last_record(self) -> RoundRecord | None:
        with self.database.read() as session:
            return load_record(session, self.rounds_settled)

    # Bets

    def is_broke(self, seat: int) -> bool:
        return nearest_bet(self.rules, 0, self.view.seats[seat].balance_cents) == 0

    def next_bet(self, seat: int) -> int:
        """What `deal` will bet for a seat, in dollars: a person's last bet, brought within the
        limits and the balance. 0 sits out."""
        player = self.seated[seat]
        if player.computer:
            return computer_bet(player.computer, self.view, seat)
        bet = nearest_bet(self.rules, player.last_bet, player.balance_cents)
        return 0 if player.sitting_out else bet

    def check_bet(self, seat: int, bet: int | str) -> int:
        """The dollars that were typed, if the seat may bet them."""
        if isinstance(bet, str) and not bet.strip():
            raise IllegalBet("Type a bet, or sit this round out.", seat)
        dollars = parse_dollars(bet) if isinstance(bet, str) else bet
        if reason := why_not_bet(self.rules, dollars, self.view.seats[seat].balance_cents):
            raise IllegalBet(reason, seat)
        return dollars

    def set_bet(self, seat: int, bet: int | str) -> None:
        dollars = self.check_bet(seat, bet)
        self.update_player(self.seated[seat].id, last_bet=dollars, sitting_out=False)

    def buy_in(self, seat: int) -> None:
        with self._books() as books:
            books.buy_in(seat)

    def place_stop_card(self, fraction: float) -> None:
        with self._books() as books:
            books.table.place_stop_card(fraction)

    # A round. Computer players take their turns within each action.

    @property
    def to_act(self) -> Player | None:
        """The person who must decide now."""
        turn = self.view.turn
        return self.seated[turn.seat] if turn and not self.seated[turn.seat].computer else None

    @property
    def paused(self) -> bool:
        """Undo stopped where no person has a decision; `play_on` goes on from here."""
        return not self.view.between_rounds and self.to_act is None

    def why_not(self, move: Move) -> str | None:
        return "The round is paused. Play on first." if self.paused else self.view.why_not(move)

    def deal(self) -> Steps:
        if not self.view.between_rounds:
            raise IllegalMove("Finish this round first.")
        bets = [self.next_bet(seat) for seat in range(len(self.seated))]
        with self._books() as books:
            for seat, player in enumerate(self.seated):
                if player.computer and self.is_broke(seat):
                    books.buy_in(seat)
                elif bets[seat] and not player.computer:
                    books.update(replace(player, last_bet=bets[seat]))
            _play(books, lambda table: table.deal(*bets))
        return tuple(books.steps)

    def note_help(self) -> None:
        """The open decision has had a hint or a warning, so it will not count towards skill."""
        with self._books() as books:
            books.table.note_help()

    def act(self, move: Move) -> Steps:
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        with self._books() as books:
            # Otherwise only the wrong moves, which draw the warnings, would be left out of skill.
            if self.to_act and self.to_act.coach_mode is CoachMode.WARN:
                books.table.note_help()
            _play(books, partial(Table.act, move=move))
        return tuple(books.steps)

    def play_on(self) -> Steps:
        with self._books() as books:
            _play(books, Table.play_on)
        return tuple(books.steps)

    # Undo

    @property
    def allow_undo(self) -> bool:
        return self._state.live.table.allow_undo

    def set_allow_undo(self, allowed: bool) -> None:
        with self._books() as books:
            books.table.allow_undo = allowed

    @property
    def undo_label(self) -> str | None:
        return self._state.live.table.undo_label

    @property
    def redo_label(self) -> str | None:
        return self._state.live.table.redo_label

    def undo(self) -> Steps:
        return self._undo_until(lambda table: True)

    def undo_to_decision(self) -> Steps:
        """Back to the last decision that a person made, or else to the bets."""

        def is_open(table: Table) -> bool:
            turn = table.view.turn
            return table.undo_label is None or bool(turn and not self.seated[turn.seat].computer)

        return self._undo_until(is_open)

    def redo(self) -> Steps:
        with self._books() as books:
            books.play(Table.redo)
        return tuple(books.steps)

    def _undo_until(self, far_enough: Callable[[Table], bool]) -> Steps:
        with self._books() as books:
            books.play(Table.undo)
            while not far_enough(books.table):
                books.play(Table.undo)
        self._visit_start = min(self._visit_start, self.rounds_settled + 1)
        return tuple(books.steps)


def _play(books: Books, action: Callable[[Table], Sequence[Step]]) -> None:
    """An action, then the computer players' moves up to a person's turn."""
    books.play(action)
    while (view := books.table.view).turn and view.position:
        style = books.state.seated[view.turn.seat].computer
        if style is None:
            return
        if books.table.redo_label:  # It would choose the same again, so keep what can be redone.
            books.play(Table.redo)
            books.play(Table.play_on)
        else:
            books.play(partial(Table.act, move=computer_move(style, view.position)))
