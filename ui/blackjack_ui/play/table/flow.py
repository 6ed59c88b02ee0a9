"""Rounds at the table: the one way from a key press to the cards and the file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from blackjack import IllegalBet, IllegalMove, Move, Phase, Step, Table
from blackjack.translation import gettext
from blackjack_ui.play.coach.advice import grade_bet
from blackjack_ui.play.table.bets import Bets
from blackjack_ui.play.table.computer import computer_move
from blackjack_ui.play.table.count_quiz import CountQuiz
from blackjack_ui.play.table.proposal import Asking, Confirmation, PlayedMove, Proposal, Steps
from blackjack_ui.play.table.store import Change, TableStore
from blackjack_ui.play.table.transaction import Transaction
from blackjack_ui.records.game.players import CoachMode, Player

_OFFER_IN = {Phase.EARLY_SURRENDER: Asking.EARLY_SURRENDER, Phase.INSURANCE: Asking.INSURANCE}
_UNASKED = (CoachMode.WARN, CoachMode.AFTERWARDS)


class TableFlow:
    """An action returns its steps only once they are stored, and computer players take their
    turns within it. A refused one changes nothing."""

    def __init__(self, store: TableStore, bets: Bets) -> None:
        self._store, self._bets = store, bets
        self.quiz = CountQuiz(store)
        self.confirmation: Confirmation | None = None
        self._on_bets = ""
        self._told_of_a_bet: set[int] = set()

    def place_stop_card(self, fraction: float) -> None:
        with self._store.transaction(Change.OPTIONS) as transaction:
            transaction.table.place_stop_card(fraction)

    # What is being asked

    @property
    def asking(self) -> Asking:
        if self.confirmation:
            return self.confirmation.asking
        if self._store.view.between_rounds:
            if match := self._store.state.match:
                return Asking.RESULTS if match.score.over else Asking.BETS
            return Asking.COUNT if self.quiz.is_due else Asking.BETS
        if self.to_act is None:
            return Asking.PAUSED
        return _OFFER_IN.get(self._store.view.phase, Asking.MOVE)

    @property
    def to_act(self) -> Player | None:
        """The person who must decide now."""
        turn = self._store.view.turn
        player = self._store.state.seated[turn.seat] if turn else None
        return None if player is None or player.computer else player

    @property
    def paused(self) -> bool:
        """`play_on` goes on from here."""
        return self.asking is Asking.PAUSED

    def why_not(self, move: Move) -> str | None:
        if self.paused:
            return gettext("The round is paused. Play on first.")
        return self._store.view.why_not(move)

    # A person's move

    def proposal(self, player: Player | None, move: Move) -> Proposal:
        """Tie a move to the open decision, which must be this player's."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        to_act, position = self.to_act, self._store.view.position
        assert to_act is not None
        assert position is not None
        if player is None or player.id != to_act.id:
            raise IllegalMove(gettext("It is {name}'s turn.").format(name=to_act.name))
        return Proposal(to_act, position, move)

    def no_for_everyone(self) -> Proposal:
        """To one of the `OFFERS`. It is the first of a row of proposals: seat by seat, so that
        each has their own coaching."""
        no = Move.KEEP if self._store.view.phase is Phase.EARLY_SURRENDER else Move.DECLINE
        return replace(self.proposal(self.to_act, no), for_everyone=True)

    def propose(self, proposal: Proposal) -> PlayedMove | Confirmation:
        if self.proposal(proposal.player, proposal.move).position != proposal.position:
            raise IllegalMove(gettext("That move was meant for an earlier decision."))
        hand = proposal.position.hand
        stands_low = proposal.move is Move.STAND and hand.total < hand.best_total
        if stands_low and self.asking is not Asking.CONFIRM_LOW_ACE:
            text = gettext(
                "With the ace as 11 you would have {high}. Stand again to keep {low}, or press A."
            ).format(high=hand.best_total, low=hand.total)
            self.confirmation = Confirmation(Asking.CONFIRM_LOW_ACE, text, proposal)
        elif proposal.graded_first and (grade := proposal.grade):
            self.note_help()
            self.confirmation = Confirmation(Asking.CONFIRM_MISTAKE, grade.sentence, proposal)
        else:
            return self._carry_out(proposal)
        return self.confirmation

    def confirm(self) -> PlayedMove:
        """Play the move that was questioned."""
        if self.confirmation is None:
            raise IllegalMove(gettext("No move is waiting to be confirmed."))
        return self._carry_out(self.confirmation.proposal)

    def withdraw(self) -> None:
        """The move that was questioned is no longer wanted."""
        self.confirmation = None

    def _carry_out(self, proposal: Proposal) -> PlayedMove:
        offer = _OFFER_IN.get(self._store.view.phase)
        steps = self.act(proposal.move)
        afterwards = proposal.player.coach_mode is CoachMode.AFTERWARDS
        goes_on = proposal.for_everyone and self.asking is offer
        return PlayedMove(
            steps, (proposal,) if afterwards else (), self.no_for_everyone() if goes_on else None
        )

    # A round

    def confirm_bet(self) -> Steps:
        """Deal, unless this is a match and another person has yet to bet: then the turn passes to
        them, and there are no steps."""
        if not self._bets.others_to_bet:
            return self.deal()
        with self._store.transaction() as transaction:
            self._bet_in_turn(transaction)
        return ()

    def deal(self) -> Steps:
        """In a match, those who have yet to bet do so as they did before."""
        if not self._store.view.between_rounds:
            raise IllegalMove(gettext("Finish this round first."))
        if self._store.state.match:
            with self._moving_cards() as transaction:
                self._deal_in_match(transaction)
            return tuple(transaction.steps)
        seats = range(len(self._store.state.seated))
        if all(map(self._bets.must_buy_in, seats)) and (notice := self._bets.buy_in_notice()):
            raise IllegalBet(notice)
        bets = [self._bets.next(seat) for seat in seats]
        grades = self._grade_bets(bets)
        side_bets = [self._bets.next_side_bets(seat) for seat in seats]
        with self._moving_cards() as transaction:
            for seat, player in enumerate(self._store.state.seated):
                if player.computer and self._bets.is_broke(seat):
                    transaction.buy_in(seat)
                elif bets[seat] and not player.computer:
                    transaction.update_seat(seat, last_bet=bets[seat], side_bets=side_bets[seat])
            placed = side_bets if any(side_bets) else ()
            _play(transaction, lambda table: table.deal(*bets, side_bets=placed))
        said = list(grades.values())
        if any(
            player.coach_mode not in _UNASKED
            for player in self._store.state.seated
            if player.id in grades
        ):
            said.append(gettext("Later bets are checked in silence."))
        self._on_bets = " ".join(said)
        self._told_of_a_bet.update(grades)
        return tuple(transaction.steps)

    def _grade_bets(self, bets: Sequence[int]) -> dict[int, str]:
        """By counter. A coach that waits to be asked speaks once, since it gives the count away."""
        grades = {}
        for player, bet in zip(self._store.state.seated, bets, strict=True):
            mode, is_first = player.coach_mode, player.id not in self._told_of_a_bet
            speaks = mode in _UNASKED or (mode is CoachMode.ON_REQUEST and is_first)
            is_graded = bet and player.counts_cards and speaks
            if is_graded and (grade := grade_bet(self._store.view, player, bet)):
                grades[player.id] = grade
        return grades

    def play_out(self) -> Steps:
        """Once only computer players are left in a match, all its remaining rounds. Returns the
        last step."""
        if not self.only_computers_left:
            raise IllegalMove(gettext("Someone is still playing."))
        while self.only_computers_left:
            steps = self.deal()
        return steps[-1:]

    @property
    def only_computers_left(self) -> bool:
        match, seated = self._store.state.match, self._store.state.seated
        if match is None or match.score.over:
            return False
        return all(seated[seat].computer for seat in match.score.order)

    def _bet_in_turn(self, transaction: Transaction) -> None:
        assert transaction.state.match is not None
        score = transaction.state.match.score
        assert score.to_bet is not None
        dollars = self._bets.usual(score.to_bet)
        transaction.keep_bet(score.to_bet, dollars)
        transaction.keep_score(score.bet(dollars))

    def _deal_in_match(self, transaction: Transaction) -> None:
        state = transaction.state
        while state.match and state.match.score.to_bet is not None:
            self._bet_in_turn(transaction)
        assert state.match is not None
        if state.match.challenge:
            state.live.table = state.match.challenge.table([state.seated[0].name])
        _play(transaction, state.match.score.deal)

    def note_help(self) -> None:
        """The open decision has had a hint or a warning, so it will not count towards skill."""
        with self._store.transaction() as transaction:
            transaction.table.note_help()

    def act(self, move: Move) -> Steps:
        """Make a move with no question asked. Front ends `propose` instead."""
        if reason := self.why_not(move):
            raise IllegalMove(reason)
        with self._moving_cards() as transaction:
            # Otherwise only the wrong moves, which draw the warnings, would be left out of skill.
            if self.to_act and self.to_act.coach_mode is CoachMode.WARN:
                transaction.table.note_help()
            _play(transaction, partial(Table.act, move=move))
        return tuple(transaction.steps)

    def play_on(self) -> Steps:
        with self._moving_cards() as transaction:
            _play(transaction, Table.play_on)
        return tuple(transaction.steps)

    # Undo

    @property
    def allow_undo(self) -> bool:
        return self._store.state.live.table.allow_undo

    def set_allow_undo(self, allowed: bool) -> None:
        with self._store.transaction(Change.OPTIONS) as transaction:
            transaction.check_open_table()
            transaction.table.allow_undo = allowed

    @property
    def undo_label(self) -> str | None:
        return self._store.state.live.table.undo_label

    @property
    def redo_label(self) -> str | None:
        return self._store.state.live.table.redo_label

    def take_remark(self) -> str:
        """What to say, just once, of a bet, the first play or cards that undo showed; or ""."""
        on_bets, self._on_bets = self._on_bets, ""
        return " ".join(filter(None, (self._store.remarks.take(), on_bets)))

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
        with self._moving_cards() as transaction:
            transaction.play(Table.redo)
        return tuple(transaction.steps)

    def _undo_until(self, far_enough: Callable[[Table], bool]) -> Steps:
        with self._moving_cards() as transaction:
            transaction.play(Table.undo)
            while not far_enough(transaction.table):
                transaction.play(Table.undo)
        return tuple(transaction.steps)

    @contextmanager
    def _moving_cards(self) -> Iterator[Transaction]:
        """A question about a move ends with its decision, before any subscriber looks."""
        question = self.confirmation
        self.withdraw()
        try:
            with self._store.transaction() as transaction:
                yield transaction
        except Exception:
            self.confirmation = question
            raise


def _play(transaction: Transaction, action: Callable[[Table], Sequence[Step]]) -> None:
    """An action, then the computer players' moves up to a person's turn."""
    transaction.play(action)
    while (view := transaction.table.view).turn and view.position:
        style = transaction.state.seated[view.turn.seat].computer
        if style is None:
            return
        # It would choose the same again, so keep what can be redone.
        if transaction.table.redo_label:
            transaction.play(Table.redo)
            transaction.play(Table.play_on)
        else:
            move = computer_move(style, view.position, transaction.state.system)
            transaction.play(partial(Table.act, move=move))
