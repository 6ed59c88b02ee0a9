"""The table screen. It turns keys and clicks into the sitting's actions."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from blackjack import Move, Phase, Step
from blackjack_ui.desktop.common.keys import is_plain_press, letter_of
from blackjack_ui.desktop.common.move_bar import ace_switch
from blackjack_ui.desktop.table.controls import DOUBLE_PRESS_MS
from blackjack_ui.desktop.table.display import TableDisplay
from blackjack_ui.desktop.table.prompts import tip_for
from blackjack_ui.desktop.table.second_thoughts import SecondThoughts
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class TableScreen(TableDisplay):
    history_requested = Signal(int)
    """With a player's id."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._nobody_insures = False
        self._handing_over = QTimer(self, singleShot=True, interval=DOUBLE_PRESS_MS)
        self._next_decline = QTimer(self, singleShot=True, interval=0)
        self._next_decline.timeout.connect(self._decline_next)
        self._thoughts = SecondThoughts(sitting, self)
        self._connect()

    def _connect(self) -> None:
        felt, controls, sitting = self.felt, self.controls, self._sitting
        felt.background_clicked.connect(self._skipped)
        felt.seat_clicked.connect(controls.bets.select)
        felt.name_clicked.connect(
            lambda seat: self.history_requested.emit(sitting.roster.seated[seat].id)
        )
        felt.ace_switch_clicked.connect(lambda: self.choose(ace_switch(sitting.view.position)))
        felt.stop_card_placed.connect(self.place_stop_card)
        controls.bets.deal_requested.connect(self.deal)
        controls.bets.buy_in_requested.connect(
            lambda s: self.change(partial(sitting.bets.buy_in, s))
        )
        controls.moves.chosen.connect(self.choose)
        controls.insurance.moves.chosen.connect(self.choose)
        controls.insurance.nobody.connect(self._decline_all)
        controls.warning.play_anyway.connect(self._thoughts.play_anyway)
        controls.warning.think_again.connect(self._catch_up)
        controls.play_on_requested.connect(self._go_on)
        controls.undo_button.clicked.connect(self.undo)
        controls.back_button.clicked.connect(self.undo_to_decision)
        controls.redo_button.clicked.connect(self.redo)
        controls.hint_button.clicked.connect(self.hint)
        self.changed.connect(self._thoughts.withdraw)
        self._thoughts.cleared.connect(self._act)
        self._thoughts.low_ace_doubted.connect(self._doubt_low_ace)
        self._thoughts.warned.connect(self._warn)
        self._thoughts.warned.connect(self._note_help)
        self._thoughts.reviewed.connect(self._tell_verdict)
        self.coach.bet_chosen.connect(lambda s, bet: self.change(partial(sitting.bets.set, s, bet)))
        self.coach.hint.hinted.connect(self._note_help)

    def shut_down(self) -> None:
        self._next_decline.stop()
        self._thoughts.withdraw()
        self.felt.skip()

    def deal(self) -> None:
        sitting = self._sitting
        if not (self._is_meant() and self.controls.bets.commit()):
            return
        if all(
            sitting.bets.is_broke(i) and not p.computer for i, p in enumerate(sitting.roster.seated)
        ):
            self.controls.say(tip_for(sitting), "error")
        else:
            self._play(self._sitting.table.deal)

    def choose(self, move: Move) -> None:
        if not self._is_meant():
            return
        self._nobody_insures = False
        if reason := self._sitting.table.why_not(move):
            self.controls.say(reason, "error")
        elif self.controls.strip is not self.controls.warning:
            self._thoughts.consider(move)

    def undo(self) -> None:
        self._play(self._sitting.table.undo)

    def undo_to_decision(self) -> None:
        self._play(self._sitting.table.undo_to_decision)

    def redo(self) -> None:
        self._play(self._sitting.table.redo)

    def hint(self) -> None:
        self.felt.skip()
        self.coach.ask_for_hint()

    def place_stop_card(self, fraction: float) -> None:
        if self.change(partial(self._sitting.table.place_stop_card, fraction)):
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
        elif letter_of(event) == "C":
            self.coach.toggle(self.coach.count)
        elif controls.strip is controls.bets and self._took_betting_key(event):
            self.felt.skip()
        elif self._skipped():
            pass
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_Space or key in _ENTER:
            self._confirm(enter=key in _ENTER)
        elif move := controls.moves.move_for(event):
            self.choose(move)

    def _took_betting_key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.setFocus()
            self.controls.bets.select_next(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.text().isdecimal() or event.text() == "$":
            self.controls.bets.start_typing(event.text())
        else:
            return False
        return True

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

    def _is_meant(self) -> bool:
        """False for a press that only skips, or that is the second half of a double press."""
        return not self._skipped() and not self._handing_over.isActive()

    def _go_on(self) -> None:
        if not self._skipped():
            self._play(self._sitting.table.play_on)

    def _decline_all(self) -> None:
        if self._is_meant():
            self._nobody_insures = True
            self._decline_next()

    def _decline_next(self) -> None:
        """Seat by seat, so that each has their own coaching."""
        if self._nobody_insures and self._sitting.table.why_not(Move.DECLINE) is None:
            self._thoughts.consider(Move.DECLINE)

    def _act(self, move: Move) -> None:
        if not self._play(partial(self._sitting.table.act, move), hands_over=True):
            return
        self._thoughts.review()
        if self._nobody_insures and self._sitting.view.phase is Phase.INSURANCE:
            self._next_decline.start()
        elif self._nobody_insures:
            self._handing_over.start()  # A second Space must not deal over a dealer's blackjack.

    def _note_help(self) -> None:
        try:
            self._sitting.table.note_help()
        except REFUSALS as refusal:
            self.controls.say(str(refusal), "error")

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
        to_another = (
            hands_over and before.turn and after.turn and after.turn.seat != before.turn.seat
        )
        # A second press of Space to deal must not answer for everyone's insurance.
        if to_another or (before.between_rounds and after.phase is Phase.INSURANCE):
            self._handing_over.start()
        else:
            self._handing_over.stop()
        self._next_decline.stop()
        self._thoughts.withdraw()
        self._animate(steps)
        return True
