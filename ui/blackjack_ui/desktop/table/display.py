"""The felt, the controls and the coach, kept in step with the sitting."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from blackjack import Phase, Step, narrate
from blackjack_ui.desktop.common.widgets import announce, column, row
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.table.coach.panel import CoachPanel
from blackjack_ui.desktop.table.controls import Controls
from blackjack_ui.desktop.table.prompts import prompt_for, tip_for
from blackjack_ui.play.sitting import Sitting


class TableDisplay(QWidget):
    changed = Signal()
    """The screen has caught up with the sitting."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._quizzer = sitting.table.quiz
        self._quizzer.can_ask = True
        self._news: tuple[str, str] | None = None
        self._last_step: Step | None = None
        self.felt = Felt()
        self.controls = Controls(sitting, overlay=self)
        self.coach = CoachPanel(sitting)
        self.coach.hide()
        table = column((self.felt, 1), self.controls, spacing=0)
        self.setLayout(row((table, 1), self.coach, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Blackjack table")
        self.felt.step_shown.connect(self._show_step)
        self.controls.bets.changed.connect(self._show_bets)
        self.controls.quiz.answered.connect(self._answer_quiz)
        self.controls.quiz.skipped.connect(self._answer_quiz)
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

    def _animate(self, steps: Sequence[Step]) -> None:
        controls = self.controls
        self._news, self._last_step = None, steps[-1]
        self.setFocus()
        self.coach.cards_are_moving()
        self.felt.set_ace_warning(False)
        self.felt.end_betting()
        controls.hold_undo()
        if controls.strip not in (controls.moves, controls.insurance):
            controls.moves.show_position(None, "Wait for the cards.")
            controls.show_strip(controls.moves)
            controls.say("Any key skips ahead.")
        self.felt.play(steps)

    def _show_step(self, step: Step) -> None:
        hidden = self._sitting.preferences.hide_totals
        lines = narrate(step, totals=not hidden)
        self.coach.show_step(step.view, lines)
        announce(self, " ".join(lines))
        self.controls.prompt.setText(prompt_for(step.view, hidden))
        if step is self._last_step:
            self._catch_up()

    def _catch_up(self) -> None:
        """Offer whatever the sitting now allows."""
        sitting, controls, view = self._sitting, self.controls, self._sitting.view
        self.felt.set_ace_warning(False)
        prompt, tip = prompt_for(view, sitting.preferences.hide_totals), tip_for(sitting)
        if self._quizzer.is_due and not self.coach.count.isVisible():
            prompt = "What is the running count?"
            tip = "Add up every card since the shuffle: 2 to 6 are +1, tens and aces −1."
            controls.show_strip(controls.quiz)
        elif view.between_rounds:
            controls.show_strip(controls.bets)
            controls.bets.refresh()
        elif sitting.table.paused:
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
        controls.say(*(self._news or (tip, "muted")))
        self._show_bets()
        self.coach.show_table()
        if self.isVisible():
            (controls.quiz if controls.strip is controls.quiz else self).setFocus()
        self.changed.emit()

    def _show_bets(self) -> None:
        sitting, betting = self._sitting, self.controls.strip is self.controls.bets
        seats = range(len(sitting.roster.seated))
        bets = {seat: sitting.bets.next(seat) for seat in seats} if betting else {}
        tags = {}
        for seat, player in enumerate(sitting.roster.seated):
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
        self.felt.skip()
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
