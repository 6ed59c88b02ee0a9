"""The table screen. It turns keys and clicks into the sitting's actions, and shows the steps."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from blackjack import Move, Phase, Step, narrate
from blackjack_ui.desktop.coach.panel import CoachPanel
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.table.controls import DOUBLE_PRESS_MS, Controls
from blackjack_ui.desktop.table.move_bar import ace_switch, is_plain_press
from blackjack_ui.desktop.table.prompts import prompt_for, tip_for
from blackjack_ui.desktop.table.second_thoughts import SecondThoughts
from blackjack_ui.desktop.widgets import announce, column, row
from blackjack_ui.play.count_quiz import CountQuizzer
from blackjack_ui.play.refusals import REFUSALS
from blackjack_ui.play.sitting import Sitting

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class TableScreen(QWidget):
    history_requested = Signal(int)
    """With a player's id."""
    changed = Signal()
    """The screen has caught up with the sitting."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._quizzer = CountQuizzer(sitting)
        self._news: tuple[str, str] | None = None
        self._last_step: Step | None = None
        self._handing_over = QTimer(self, singleShot=True, interval=DOUBLE_PRESS_MS)
        self.felt = Felt()
        self.controls = Controls(sitting, overlay=self)
        self.coach = CoachPanel(sitting)
        self.coach.hide()
        self._thoughts = SecondThoughts(sitting, self)
        self.setLayout(
            row((column((self.felt, 1), self.controls, spacing=0), 1), self.coach, spacing=0)
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Blackjack table")
        self._connect()

    def _connect(self) -> None:
        felt, controls, sitting = self.felt, self.controls, self._sitting
        felt.step_shown.connect(self._show_step)
        felt.background_clicked.connect(self._skipped)
        felt.seat_clicked.connect(controls.bets.select)
        felt.name_clicked.connect(lambda seat: self.history_requested.emit(sitting.seated[seat].id))
        felt.ace_switch_clicked.connect(lambda: self.choose(ace_switch(sitting.view.position)))
        felt.stop_card_placed.connect(self.place_stop_card)
        controls.bets.deal_requested.connect(self.deal)
        controls.bets.buy_in_requested.connect(lambda s: self.change(partial(sitting.buy_in, s)))
        controls.bets.changed.connect(self._show_bets)
        controls.moves.chosen.connect(self.choose)
        controls.insurance.moves.chosen.connect(self.choose)
        controls.insurance.nobody.connect(self._decline_all)
        controls.warning.play_anyway.connect(self._thoughts.play_anyway)
        controls.warning.think_again.connect(self._catch_up)
        controls.quiz.answered.connect(self._answer_quiz)
        controls.quiz.skipped.connect(self._answer_quiz)
        controls.play_on_requested.connect(self._go_on)
        controls.undo_button.clicked.connect(self.undo)
        controls.back_button.clicked.connect(self.undo_to_decision)
        controls.redo_button.clicked.connect(self.redo)
        controls.hint_button.clicked.connect(self.hint)
        self._thoughts.cleared.connect(self._act)
        self._thoughts.low_ace_doubted.connect(self._doubt_low_ace)
        self._thoughts.warned.connect(self._warn)
        self._thoughts.reviewed.connect(self._tell_verdict)
        self.coach.bet_chosen.connect(lambda s, bet: self.change(partial(sitting.set_bet, s, bet)))
        self.coach.finished.connect(self.setFocus)

    def refresh(self) -> None:
        """Show the sitting as it is, at once."""
        sitting, felt = self._sitting, self.felt
        felt.skip()
        felt.set_pace(sitting.preferences.pace)
        felt.set_four_colour(sitting.preferences.four_colour)
        felt.set_totals_hidden(sitting.preferences.hide_totals)
        felt.show_view(sitting.view)
        self._catch_up()

    def shut_down(self) -> None:
        self._thoughts.forget()
        self.felt.skip()

    # Actions

    def deal(self) -> None:
        if not self._skipped() and self.controls.bets.commit():
            self._play(self._sitting.deal)

    def choose(self, move: Move) -> None:
        if self._skipped() or self._handing_over.isActive():
            return
        if reason := self._sitting.why_not(move):
            self.controls.say(reason, "error")
        elif self.controls.strip is not self.controls.warning:
            self._thoughts.consider(move, helped=self.coach.has_hinted)

    def undo(self) -> None:
        self._play(self._sitting.undo)

    def undo_to_decision(self) -> None:
        self._play(self._sitting.undo_to_decision)

    def redo(self) -> None:
        self._play(self._sitting.redo)

    def hint(self) -> None:
        self.felt.skip()
        self.coach.ask_for_hint()

    def place_stop_card(self, fraction: float) -> None:
        if self.change(partial(self._sitting.place_stop_card, fraction)):
            self.controls.say(f"The stop card is {fraction:.0%} of the way into the shoe.", "good")

    def change(self, action: Callable[[], object]) -> bool:
        """Do something that moves no card, such as seating a player. False if it was refused."""
        try:
            action()
        except REFUSALS as refusal:
            self.refresh()
            self.controls.say(str(refusal), "error")
            return False
        self.refresh()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, controls = event.key(), self.controls
        if not is_plain_press(event) or key in _MODIFIERS:
            event.ignore()
        elif key == Qt.Key.Key_Question:
            self.hint()
        elif key == Qt.Key.Key_C:
            self.coach.toggle(self.coach.count)
        elif self._skipped():
            pass
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_Space or key in _ENTER:
            self._confirm(enter=key in _ENTER)
        elif move := controls.moves.move_for(event):
            self.choose(move)
        elif controls.strip is controls.bets:
            self._betting_key(event)

    def _betting_key(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.controls.bets.select_next(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.text().isdecimal() or event.text() == "$":
            self.controls.bets.start_typing(event.text())

    def _confirm(self, enter: bool) -> None:
        controls = self.controls
        if controls.strip is controls.bets:
            self.deal()
        elif controls.strip is controls.paused:
            self._go_on()
        elif controls.strip is controls.insurance and not enter:
            self._decline_all()
        elif controls.strip is controls.warning and enter:
            self._thoughts.play_anyway()
        elif controls.strip is controls.quiz:
            controls.quiz.check()

    def _escape(self) -> None:
        if self.controls.strip is self.controls.quiz:
            self._answer_quiz()
        elif self.controls.strip is self.controls.warning or not self.coach.isVisible():
            self._catch_up()
        else:
            self.coach.close_panel()

    def _skipped(self) -> bool:
        """Finish any animation. A press that did so does nothing else."""
        animating = self.felt.is_animating
        if animating:
            self.felt.skip()
        return animating

    def _go_on(self) -> None:
        if not self._skipped():
            self._play(self._sitting.play_on)

    def _decline_all(self) -> None:
        if not self.controls.insurance.nobody_button.isVisible():
            self.choose(Move.DECLINE)
        elif not (self._skipped() or self._handing_over.isActive()):
            self._play(partial(self._sitting.decline_all, helped=self.coach.has_hinted))

    def _act(self, move: Move, helped: bool) -> None:
        if self._play(partial(self._sitting.act, move, helped=helped), hands_over=True):
            self._thoughts.review()

    def _play(self, action: Callable[[], Sequence[Step]], hands_over: bool = False) -> bool:
        self.felt.skip()
        before = self._sitting.view
        try:
            steps = action()
        except REFUSALS as refusal:
            self._catch_up()
            self.controls.say(str(refusal), "error")
            return False
        after = self._sitting.view
        to_another = hands_over and after.turn is not None and after.turn != before.turn
        # A second press of Space to deal must not answer for everyone's insurance.
        if to_another or (before.between_rounds and after.phase is Phase.INSURANCE):
            self._handing_over.start()
        else:
            self._handing_over.stop()
        self._news, self._last_step = None, steps[-1]
        self._thoughts.forget()
        self._hold_controls()
        self.felt.play(steps)
        return True

    # Showing

    def _hold_controls(self) -> None:
        controls = self.controls
        self.setFocus()
        self.coach.cards_are_moving()
        self.felt.set_ace_warning(False)
        self.felt.set_pending_bets({})
        self.felt.set_selected_seat(None)
        controls.hold_undo()
        if controls.strip not in (controls.moves, controls.insurance):
            controls.moves.show_position(None, "Wait for the cards.")
            controls.show_strip(controls.moves)
            controls.say("Any key skips ahead.")

    def _show_step(self, step: Step) -> None:
        lines = narrate(step)
        self.coach.show_step(step.view, lines)
        announce(self, " ".join(lines))
        self.controls.prompt.setText(prompt_for(step.view, self._sitting.preferences.hide_totals))
        if step is self._last_step:
            self._catch_up()

    def _catch_up(self) -> None:
        """Offer whatever the sitting now allows."""
        sitting, controls, view = self._sitting, self.controls, self._sitting.view
        self._thoughts.withdraw()
        self.felt.set_ace_warning(False)
        prompt = prompt_for(view, sitting.preferences.hide_totals)
        if self._quizzer.is_due:
            prompt = "What is the running count?"
            controls.show_strip(controls.quiz)
        elif view.between_rounds:
            controls.show_strip(controls.bets)
            controls.bets.refresh()
        elif sitting.paused:
            prompt = "Paused"
            controls.show_strip(controls.paused)
        elif view.phase is Phase.INSURANCE:
            controls.insurance.show_view(view)
            controls.show_strip(controls.insurance)
        else:
            controls.moves.show_position(view.position)
            controls.show_strip(controls.moves)
        controls.prompt.setText(prompt)
        announce(self, prompt)
        controls.show_undo()
        controls.say(*(self._news or (tip_for(sitting), "muted")))
        self._show_bets()
        self.coach.show_table()
        if self.isVisible():
            (controls.quiz if controls.strip is controls.quiz else self).setFocus()
        self.changed.emit()

    def _show_bets(self) -> None:
        sitting, betting = self._sitting, self.controls.strip is self.controls.bets
        seats = range(len(sitting.seated))
        bets = {seat: sitting.next_bet(seat) for seat in seats} if betting else {}
        tags = {}
        for seat, player in enumerate(sitting.seated):
            if player.computer:
                tags[seat] = "Computer"
            elif not (bets.get(seat) or sitting.view.seats[seat].hands):
                tags[seat] = "Sitting out"
        selected = self.controls.bets.selected if betting else None
        self.felt.set_seat_tags(tags)
        self.felt.set_pending_bets(bets)
        self.felt.set_selected_seat(selected)
        self.coach.select_seat(selected)

    def _doubt_low_ace(self, question: str) -> None:
        self.felt.set_ace_warning(True)
        self.controls.say(question, "accent")

    def _warn(self, sentence: str) -> None:
        self.controls.warning.text.setText(sentence)
        self.controls.show_strip(self.controls.warning)
        self.controls.say("The coach thinks that is a mistake.", "accent")
        announce(self, sentence)
        self.setFocus()

    def _tell_verdict(self, sentence: str) -> None:
        self._news = (sentence, "accent")
        self.controls.say(*self._news)
        self.coach.log.appendPlainText(sentence)

    def _answer_quiz(self, count: int | None = None) -> None:
        right, sentence = self._quizzer.answer(count)
        self._news = (sentence, "good" if right else "accent")
        self._catch_up()
