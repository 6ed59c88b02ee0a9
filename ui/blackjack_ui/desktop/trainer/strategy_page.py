"""The strategy drill on the felt. It flows from hand to hand, and pauses only on a mistake."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget

from blackjack import Move, Position, Seat, Table
from blackjack.analysis import index_caveat
from blackjack.moves import ACE_MOVES
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar, ace_switch
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, announce, column, holder, label, row
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.trainer.correction import Correction
from blackjack_ui.desktop.trainer.learning import Learning
from blackjack_ui.desktop.trainer.page import GO_ON, DrillPage, setting
from blackjack_ui.play.coach.advice import describe_situation
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Logbook
from blackjack_ui.play.training.drill_view import deal_position, view_of
from blackjack_ui.play.training.strategy import Judgement, Question, StrategyDrill
from blackjack_ui.play.training.topics import Hands, true_counts
from blackjack_ui.text.numbers import format_count

_HANDS = {
    "All hands": Hands.ALL,
    "Hard totals": Hands.HARD,
    "Soft totals": Hands.SOFT,
    "Pairs": Hands.PAIRS,
    "Index plays": Hands.INDEX,
}


class StrategyPage(DrillPage):
    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        super().__init__(sitting, logbook)
        self.drill: StrategyDrill | None = None
        self.question: Question | None = None
        """The one on the felt, until it is answered rightly or its correction has been read."""
        self.judgement: Judgement | None = None
        """Set while the drill is paused."""
        self._asked_at = 0.0
        self._work = Task(self)
        self.felt = Felt()
        self.felt.set_stop_card_offered(False)
        self.felt.set_money_hidden(True)
        self.felt.set_seat_tags({0: "Practice"})
        self.moves = MoveBar()
        self.next_button = KeyButton("Next hand", "Space", self._go_on, "primary")
        self.hands = setting("Hands to drill", _HANDS.items())
        self.true_count = setting("True count", ())
        self.hide_totals = QCheckBox("Hide totals")
        self.hide_totals.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide_totals.setChecked(sitting.preferences.hide_totals)
        self.caveat = label(role="caption", wrap=True)
        self.learning, self.correction = Learning(), Correction()
        self._flowing = holder(
            column(self.caveat, self.hide_totals, self.scores, (self.learning, 1), spacing=10)
        )
        self._controls = QStackedWidget()
        self._controls.addWidget(self.moves)
        self._controls.addWidget(holder(row(STRETCH, self.next_button, STRETCH)))
        choices = row((self.hands, 1), (self.true_count, 1))
        self.lay_out(self.felt, self._controls, choices, (self._flowing, 1), (self.correction, 1))
        self.setAccessibleName("Strategy drill")
        self._connect()

    def _connect(self) -> None:
        self.hands.currentIndexChanged.connect(lambda: self._start())
        self.true_count.activated.connect(lambda: self._start())
        self.hide_totals.toggled.connect(self._hide_totals)
        self.moves.chosen.connect(self.choose)
        self.felt.settled_down.connect(self._open_question)
        self.felt.background_clicked.connect(self.felt.skip)
        self.felt.ace_switch_clicked.connect(
            lambda: self.choose(ace_switch(self.question.position if self.question else None))
        )

    def begin(self) -> None:
        preferences, chosen = self.sitting.preferences, self.true_count.currentData()
        self.stop()
        self.felt.set_pace(preferences.pace)
        self.felt.set_four_colour(preferences.four_colour)
        self.felt.set_totals_hidden(self.hide_totals.isChecked())
        self.true_count.clear()
        self.true_count.addItem("Near the index")
        for count in true_counts(self.sitting.rules):
            self.true_count.addItem(f"True count {format_count(count)}", count)
        self.true_count.setCurrentIndex(max(0, self.true_count.findData(chosen)))
        self._start()

    def practise(self, position: Position) -> None:
        """Ask about this position first."""
        self._start(position)

    def stop(self) -> None:
        self._work.cancel()
        self.question = self.judgement = None
        self.felt.skip()

    def _start(self, first: Position | None = None) -> None:
        rules, logbook = self.sitting.rules, self.logbook
        hands, count = Hands(self.hands.currentData()), self.true_count.currentData()
        self.stop()
        self.true_count.setVisible(hands is Hands.INDEX)
        self.caveat.setText(index_caveat(rules) or "")
        self.caveat.setVisible(hands is Hands.INDEX and bool(self.caveat.text()))
        self.felt.show_view(Table(rules, [self._seat]).view)
        self._show_pause()
        self.moves.show_position(None, "Wait for the cards.")
        self.ask("Shuffling…")
        self.say("Play each hand with the table’s keys. No money moves.")

        def prepare() -> tuple[StrategyDrill, Question | None]:
            drill = StrategyDrill(logbook, rules, hands, count)
            return drill, drill.question_from(first) if first else None

        self._work.run(prepare, lambda ready: self._started(*ready), self._failed)

    def _started(self, drill: StrategyDrill, first: Question | None) -> None:
        self.drill = drill
        self._show_standing(drill)
        if first:
            self.say("The hand from your review, with the cards that were left then.")
            self._deal(first)
        else:
            self._next(drill)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, REFUSALS):
            raise error
        self.ask("The drill cannot start")
        self.say(str(error), "error")

    def _next(self, drill: StrategyDrill) -> None:
        self.question = self.judgement = None
        self._show_pause()
        self.moves.show_position(None, "Wait for the cards.")
        if drill.topics:
            self._work.run(drill.next_question, self._deal)
        else:
            self.ask("These rules have no index plays")
            self.say("Choose other hands, or change the rules in the lobby.")

    def _deal(self, question: Question) -> None:
        self.question = question
        self.prompt.setText(_with_count("Dealing…", question))
        self.felt.play(deal_position(question.position, self._seat))

    def _open_question(self) -> None:
        if self.question and not self.judgement:
            self._asked_at = time.monotonic()
            self._show_question(self.question)

    def _show_question(self, question: Question) -> None:
        position = question.position
        cards = ", ".join(card.name for card in position.hand.cards)
        announce(self, f"You have {cards}. The dealer shows the {position.up.name}.")
        self.moves.show_position(position)
        self.ask(_with_count(_situation(question, self.hide_totals.isChecked()), question))

    def choose(self, move: Move) -> None:
        drill, question = self.drill, self.question
        if self.felt.is_animating:
            self.felt.skip()
        elif not (drill and question) or self.just_answered:
            pass
        elif self.judgement:
            if move is self.judgement.hint.move:
                self._go_on()
        elif reason := question.position.why_not(move):
            self.say(reason, "error")
        elif move in ACE_MOVES:
            self.question = question = question.with_ace(move)
            self.felt.show_view(view_of(question.position, self._seat))
            self._show_question(question)
        else:
            self._answer(drill, question, move)

    def _answer(self, drill: StrategyDrill, question: Question, move: Move) -> None:
        try:
            judgement = drill.answer(question, move, time.monotonic() - self._asked_at)
        except REFUSALS as refusal:
            self.say(str(refusal), "error")
            return
        self.note_press()
        self._show_standing(drill)
        situation = describe_situation(question.position)
        if judgement.correct:
            self.say(f"Right: {move.label.lower()} with {situation}.", "good")
        else:
            self.say(f"You chose “{move.label}” with {situation}.", "error")
        if judgement.correct and not question.reviewed:
            self._next(drill)
            return
        self.judgement = judgement
        right = judgement.hint.move.label
        self.ask("That is right" if judgement.correct else f"A mistake: “{right}” is right")
        self.correction.show_judgement(question, judgement)
        self._show_pause()

    def _go_on(self) -> None:
        if self.drill and self.judgement and not self.just_answered:
            self.note_press()
            self.say("That hand will come back." if self._comes_back(self.drill) else " ")
            self._next(self.drill)

    def _comes_back(self, drill: StrategyDrill) -> bool:
        return bool(self.question and self.question.topic in drill.mastery.weak(drill.topics))

    def key_pressed(self, event: QKeyEvent) -> None:
        if move := self.moves.move_for(event):
            self.choose(move)
        elif event.key() in GO_ON:
            self.felt.skip()
            self._go_on()

    def _hide_totals(self, hidden: bool) -> None:
        self.felt.set_totals_hidden(hidden)
        if self.question and not self.judgement and not self.felt.is_animating:
            self._show_question(self.question)

    def _show_pause(self) -> None:
        paused = self.judgement is not None
        self.take_keys()
        self._controls.setCurrentIndex(paused)
        (self._flowing if paused else self.correction).hide()
        (self.correction if paused else self._flowing).show()

    def _show_standing(self, drill: StrategyDrill) -> None:
        self.scores.show_score(drill.score)
        self.learning.show_mastery(drill.mastery, drill.topics)

    @property
    def _seat(self) -> Seat:
        return Seat(self.logbook.player.name, 0)


def _situation(question: Question, totals_hidden: bool) -> str:
    position = question.position
    if position.insuring:
        return "Insurance?"
    words = "Your move" if totals_hidden else describe_situation(position).capitalize()
    if position.splits:
        words += ", after a split"
    return (
        f"{words} (missed at the table)" if question.from_table and not question.reviewed else words
    )


def _with_count(prompt: str, question: Question) -> str:
    count = question.true_count
    return prompt if count is None else f"True count {format_count(count)}  ·  {prompt}"
