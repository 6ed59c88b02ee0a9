"""The table screen: it shows what the sitting asks, and answers with keys and clicks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from blackjack import Move, SideBet, Step
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import ENTER_KEYS, MODIFIER_KEYS, character_of, is_plain_press
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import announce, column, row
from blackjack_ui.desktop.felt import Face, Felt
from blackjack_ui.desktop.table.coach.panel import CoachPanel
from blackjack_ui.desktop.table.controls import Controls
from blackjack_ui.desktop.table.move_proposer import MoveProposer
from blackjack_ui.desktop.table.press_guards import TurnGuard
from blackjack_ui.desktop.table.prompts import addressed, seat_tags
from blackjack_ui.play.coach import MoveGrade
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import OFFERS, Asking, Change, PlayedMove, Proposal, Steps, ace_switch
from blackjack_ui.play.table.wording import narrate_by_hand
from blackjack_ui.text.numbers import format_percent

_LAST_WORDS = (Move.STAND, Move.SURRENDER, Move.INSURE, Move.DECLINE, Move.KEEP)
"""Whoever makes one of these moves knows that their turn is over."""


class TableScreen(QWidget):
    changed = Signal()
    """The screen has caught up with the sitting."""
    history_requested = Signal(int)
    """With a player's id."""
    results_requested = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._table = sitting, sitting.table
        self._awaited_step: Step | None = None
        self._proposer = MoveProposer(sitting, self)
        self._advising = Task(self)
        self._guard = TurnGuard(self)
        self.felt = Felt()
        self.controls = Controls(sitting, self.felt, overlay=self)
        self.coach = CoachPanel(sitting)
        self.coach.hide()
        # The bar runs under the panel too, so that opening it moves no button.
        table = row((self.felt, 1), (self.coach, 2), spacing=0)
        self.setLayout(column((table, 1), self.controls, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(gettext("Blackjack table"))
        self._connect()

    def _connect(self) -> None:
        felt, controls, sitting = self.felt, self.controls, self._sitting
        sitting.subscribe(self._follow)
        self._proposer.proposing.connect(felt.skip)
        self._proposer.questioned.connect(self._catch_up)
        self._proposer.played.connect(self._show_played)
        self._proposer.graded.connect(self._show_grade)
        self._guard.timeout.connect(self._show_guard)
        felt.step_shown.connect(self._show_step)
        felt.background_clicked.connect(self._skipped)
        felt.seat_clicked.connect(self._click_seat)
        felt.side_bet_clicked.connect(self._click_seat)
        felt.name_clicked.connect(self._click_name)
        felt.buy_in_clicked.connect(controls.bets.buy_in)
        felt.ace_switch_clicked.connect(lambda: self.choose(ace_switch(sitting.view.position)))
        felt.stop_card_placed.connect(self.place_stop_card)
        controls.bets.changed.connect(self._show_bets)
        controls.bets.circle_chosen.connect(controls.show_tip)
        controls.bets.deal_requested.connect(self.deal)
        controls.moves.chosen.connect(self.choose)
        controls.insurance.moves.chosen.connect(self.choose)
        controls.insurance.nobody.connect(lambda: self._answer(self._table.no_for_everyone))
        controls.warning.play_anyway.connect(self._proposer.confirm)
        controls.warning.think_again.connect(self._think_again)
        controls.quiz.answered.connect(self._answer_quiz)
        controls.play_on_requested.connect(self._play_on)
        controls.results_requested.connect(self.results_requested)
        controls.undo_button.clicked.connect(self.undo)
        controls.back_button.clicked.connect(self.undo_to_decision)
        controls.redo_button.clicked.connect(self.redo)
        controls.hint_button.clicked.connect(self.hint)
        self.coach.bet_chosen.connect(controls.bets.place)
        self.coach.hint.beginner_advised.connect(controls.show_advice)
        self.coach.finished.connect(self.setFocus)

    # Showing

    def refresh(self) -> None:
        """Show the sitting as it is, at once."""
        preferences, felt = self._sitting.preferences, self.felt
        felt.skip()
        felt.set_pace(preferences.pace)
        felt.set_four_colour(preferences.four_colour)
        felt.set_totals_hidden(preferences.hide_totals)
        felt.set_style(preferences.felt, preferences.card_back)
        self._show_people()
        self._catch_up()

    def show_error(self, message: str) -> None:
        self.controls.say(message, "error")

    def shut_down(self) -> None:
        self._proposer.withdraw()
        self.felt.skip()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.controls.fit_window()

    def _follow(self, change: Change) -> None:
        if Change.CARDS in change or not self.isVisible():
            return
        if change is Change.PLAYERS and self._asking is Asking.BETS:
            # Someone may be typing the next bet, so the fields and the keyboard stay as they are.
            self._show_people()
            self.controls.bets.refresh(keep_typing=True)
            self.controls.show_tip()
            self.coach.show_table()
        else:
            self.refresh()

    @property
    def _asking(self) -> Asking | None:
        """`None` while the cards that lead to the question are still on their way."""
        return None if self._awaited_step else self._table.asking

    def _animate(self, steps: Steps) -> None:
        self._proposer.withdraw()
        self._advising.cancel()
        self._awaited_step = steps[-1]
        self.setFocus()
        self.coach.cards_are_moving()
        with self.felt.one_redraw():
            self.felt.set_ace_warning(False)
            self.felt.show_betting({})
            self.controls.wait_for_cards()
            self.felt.play(steps)

    def _show_step(self, step: Step) -> None:
        lines = narrate_by_hand(step, totals=not self._sitting.preferences.hide_totals)
        self.coach.show_step(step.view, lines)
        announce(self, " ".join(lines))
        self.controls.show_prompt(step.view)
        if step is self._awaited_step:
            self._awaited_step = None
            self._guard.cards_landed()
            self._catch_up()

    def _catch_up(self) -> None:
        """Offer whatever the sitting now allows."""
        self._table.quiz.can_ask = not self.coach.count.isVisible()
        self.felt.set_ace_warning(self._asking is Asking.CONFIRM_LOW_ACE)
        self.controls.show_question()
        self.controls.moves.set_dimmed(self._guard.awaits_quiet)
        self._show_bets()
        self.coach.show_table()
        if self.isVisible():
            (self.controls.quiz if self._asking is Asking.COUNT else self).setFocus()
        self.changed.emit()

    def _show_people(self) -> None:
        roster = self._sitting.roster
        seats = {place: seat for seat, place in enumerate(roster.places)}
        faces = {seat: Face(p.avatar, p.colour) for seat, p in enumerate(roster.seated)}
        self.felt.set_people(faces, map(seats.get, roster.span))
        self.felt.show_view(self._sitting.view)

    def _show_guard(self) -> None:
        """The next person's buttons light up."""
        if self.controls.moves.buttons[Move.HIT].dimmed:
            self.controls.moves.set_dimmed(False)
            self.controls.show_tip()

    def _show_bets(self) -> None:
        sitting, betting = self._sitting, self._asking is Asking.BETS
        bets = self.controls.bets.amounts() if betting else {}
        selected = self.controls.bets.selected if betting else None
        with self.felt.one_redraw():
            self.felt.set_seat_tags(seat_tags(sitting, bets))
            self.felt.show_betting(bets, selected, filter(sitting.bets.must_buy_in, bets))
            side_bets = self.controls.bets.side_amounts() if betting else {}
            self.felt.show_side_betting(side_bets, self.controls.bets.selection.side_bet)
        self.coach.select_seat(selected)

    # Acting

    def deal(self) -> None:
        if not (self._is_meant() and self.controls.bets.commit()):
            return
        if self._play(self._table.confirm_bet):
            # A second Space must not answer for everyone's insurance, or place the next bet.
            betting_on = self._sitting.bets.turn is not None
            if betting_on or self._table.asking in OFFERS:
                self._guard.pass_turn()

    def choose(self, move: Move) -> None:
        self._answer(lambda: self._table.proposal(self._table.to_act, move))

    def undo(self) -> None:
        self._play(self._table.undo)

    def undo_to_decision(self) -> None:
        self._play(self._table.undo_to_decision)

    def redo(self) -> None:
        self._play(self._table.redo)

    def hint(self) -> None:
        self.felt.skip()
        seat, coach = self.controls.bets.selected, self._sitting.coach
        player = self._table.to_act if seat is None else self._sitting.roster.seated[seat]
        if not player or not player.beginner or coach.why_no_hint(player) or self.coach.isVisible():
            self.coach.ask_for_hint()
            return
        request = coach.request(player)
        self._advising.run(
            request.work_out,
            lambda _: attempt(self, lambda: self.controls.show_advice(coach.reveal(request))),
        )

    def place_stop_card(self, fraction: float) -> None:
        if attempt(self, partial(self._table.place_stop_card, fraction)):
            placed = gettext("The stop card is {share} of the way into the shoe.")
            self.controls.say(placed.format(share=format_percent(fraction)), "good")

    def _click_seat(self, seat: int, side_bet: SideBet | None = None) -> None:
        self.felt.skip()
        if self._asking is Asking.BETS:
            self.controls.bets.select(seat, side_bet)

    def _click_name(self, seat: int) -> None:
        if self._sitting.view.between_rounds:
            self._click_seat(seat)
        elif not self._skipped():
            self.history_requested.emit(self._sitting.roster.seated[seat].id)

    def _play(self, action: Callable[[], Steps]) -> bool:
        def play() -> None:
            steps = action()
            self._guard.release()
            self.controls.clear_news()
            if remark := self._table.take_remark():
                self.controls.add_news(remark, "muted")
            if steps:
                self._animate(steps)
            else:
                self._catch_up()

        self.felt.skip()
        return attempt(self, play)

    def _play_on(self) -> None:
        if not self._skipped():
            self._play(self._table.play_on)

    def _answer_quiz(self, count: int | None) -> None:
        right, sentence = self._table.quiz.answer(count)
        self.controls.clear_news()
        self.controls.add_news(sentence, "good" if right else "accent")
        self._catch_up()

    def _answer(self, proposal: Callable[[], Proposal]) -> None:
        if self._is_meant() and not self._proposer.undecided:
            attempt(self, lambda: self._proposer.propose(proposal()))

    def _think_again(self) -> None:
        self._proposer.withdraw()
        self._catch_up()

    def _show_played(self, proposal: Proposal, played: PlayedMove) -> None:
        if not proposal.for_everyone:
            self.controls.clear_news()
        # A second press must not play the next seat's hand, or deal over a dealer's blackjack.
        turn = self._sitting.view.turn
        if proposal.for_everyone or (turn and turn.seat != played.seat):
            self._guard.pass_turn(by_itself=proposal.move not in _LAST_WORDS)
        self._animate(played.steps)

    def _show_grade(self, name: str, grade: MoveGrade) -> None:
        self.controls.add_news(grade.sentence, "accent", name, brief=grade.without_reason)
        self.coach.log.appendPlainText(addressed(grade.sentence, [name]))

    # Keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, character = event.key(), character_of(event)
        if not is_plain_press(event) or key in MODIFIER_KEYS:
            event.ignore()
        elif character == "?":
            self.hint()
        elif character == "C":
            self.coach.toggle(self.coach.count)
        elif self._asking is Asking.BETS and self.controls.bets.take_key(event):
            self.felt.skip()
        elif self._asking is not Asking.BETS and (move := self.controls.move_for(event)):
            self.choose(move)
        elif self._skipped():
            pass
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_Space or key in ENTER_KEYS:
            self._confirm(enter=key in ENTER_KEYS)

    def _confirm(self, enter: bool) -> None:
        match self._asking:
            case Asking.BETS:
                self.deal()
            case Asking.RESULTS:
                self.results_requested.emit()
            case Asking.PAUSED:
                self._play_on()
            case Asking.EARLY_SURRENDER | Asking.INSURANCE if not enter:
                self._answer(self._table.no_for_everyone)
            case Asking.CONFIRM_MISTAKE if enter:
                self._proposer.confirm()
            case Asking.COUNT:
                self.controls.quiz.check()

    def _escape(self) -> None:
        if self._asking is Asking.COUNT:
            self._answer_quiz(None)
        elif self._asking is Asking.CONFIRM_MISTAKE or not self.coach.isVisible():
            self._think_again()
        else:
            self.coach.close_panel()

    def _skipped(self) -> bool:
        """Finish any animation. A press that did so does nothing else."""
        animating = self.felt.is_animating
        if animating:
            self.felt.skip()
        return animating

    def _is_meant(self) -> bool:
        """False for a press that only skips, or that was meant for the person before."""
        admitted, skipped = self._guard.admits_press(), self._skipped()
        if self._guard.awaits_quiet and (player := self._table.to_act):
            wait = gettext("That hand is over. Let go for a moment, and it is {name}'s turn.")
            self.controls.say(wait.format(name=player.name), "accent")
        return admitted and not skipped
