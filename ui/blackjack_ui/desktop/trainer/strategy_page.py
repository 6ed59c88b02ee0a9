"""The strategy drill on the felt. It flows from hand to hand, and pauses only on a mistake."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from blackjack import Move, Position, Seat, Table
from blackjack.analysis import index_caveat
from blackjack.moves import ACE_MOVES
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.errors import attempt, report
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, column, holder, label, row
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.trainer.correction import CorrectionPanel
from blackjack_ui.desktop.trainer.drill_page import DrillPage, ScoreBoard
from blackjack_ui.desktop.trainer.mastery_views import MasteryPanel
from blackjack_ui.desktop.trainer.page import GO_ON, check_box, setting
from blackjack_ui.play.coach import describe_situation
from blackjack_ui.play.coach.count_wording import count_heading
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import ace_switch
from blackjack_ui.play.training.drill_history import DrillHistory
from blackjack_ui.play.training.drill_view import deal_position, view_of
from blackjack_ui.play.training.strategy import StrategyDrill, StrategyGrade, StrategyQuestion
from blackjack_ui.play.training.topics import Hands
from blackjack_ui.text.numbers import (
    format_count,
)

_COUNT = "strategy_count"
_HANDS = {
    Hands.ALL: translatable("All hands"),
    Hands.HARD: translatable("Hard totals"),
    Hands.SOFT: translatable("Soft totals"),
    Hands.PAIRS: translatable("Pairs"),
    Hands.INDEX: translatable("Index plays"),
}


class StrategyPage(DrillPage):
    title = translatable("Strategy")

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self.drill: StrategyDrill | None = None
        self.question: StrategyQuestion | None = None
        """The one on the felt, until it is answered rightly or its correction has been read."""
        self.grade: StrategyGrade | None = None
        """Set while the drill is paused."""
        self.scores = ScoreBoard()
        self._count: int | None = None
        self._work = Task(self)
        self.felt = Felt()
        self.felt.set_stop_card_offered(False)
        self.felt.set_money_hidden(True)
        self.felt.set_seat_tags({0: gettext("Practice")})
        self.moves = MoveBar()
        self.next_button = KeyButton(gettext("Next hand"), gettext("Space"), self._go_on, "primary")
        self.hands = setting(
            gettext("Hands to drill"), ((gettext(name), hands) for hands, name in _HANDS.items())
        )
        self.count = setting(gettext("True count"), ())
        self.hide_totals = check_box(gettext("Hide totals"), sitting.preferences.hide_totals)
        self.caveat = label(role="caption", wrap=True)
        self.mastery, self.correction = MasteryPanel(), CorrectionPanel()
        self._flowing = holder(
            column(self.caveat, self.hide_totals, self.scores, (self.mastery, 1), spacing=10)
        )
        self._controls = QStackedWidget()
        self._controls.addWidget(self.moves)
        self._controls.addWidget(holder(row(STRETCH, self.next_button, STRETCH)))
        choices = column(self.hands, self.count, spacing=6)
        self.lay_out(self.felt, self._controls, choices, (self._flowing, 1), (self.correction, 1))
        self.setAccessibleName(gettext("Strategy drill"))
        self.remember(strategy_hands=self.hands, strategy_hide_totals=self.hide_totals)
        self._connect()

    def _connect(self) -> None:
        self.hands.currentIndexChanged.connect(lambda: self._start())
        self.count.activated.connect(self._choose_count)
        self.hide_totals.toggled.connect(self._hide_totals)
        self.moves.chosen.connect(self.choose)
        self.felt.settled_down.connect(self._open_question)
        self.felt.background_clicked.connect(self.felt.skip)
        self.felt.ace_switch_clicked.connect(
            lambda: self.choose(ace_switch(self.question.position if self.question else None))
        )

    def begin(self) -> None:
        preferences, count = self.sitting.preferences, self.drill_history.options().get(_COUNT)
        self._count = count if isinstance(count, int) else None
        self.stop()
        self.felt.set_pace(preferences.pace)
        self.felt.set_four_colour(preferences.four_colour)
        self.felt.set_style(preferences.felt, preferences.card_back)
        self.felt.set_totals_hidden(self.hide_totals.isChecked())
        self._start()

    def _choose_count(self) -> None:
        self._count = self.count.currentData()
        self.keep_option(_COUNT, self._count)
        self._start()

    def _list_counts(self, drill: StrategyDrill) -> None:
        text = (
            gettext("True count {count}")
            if drill.system.by_true_count
            else gettext("Running count {count}")
        )
        self.count.clear()
        self.count.addItem(gettext("Near the index"))
        for count in drill.counts:
            self.count.addItem(text.format(count=format_count(count)), count)
        self.count.setCurrentIndex(max(0, self.count.findData(self._count)))
        self.count.setAccessibleName(count_heading(drill.system))

    def practise(self, position: Position) -> None:
        """Ask about this position first."""
        self._start(position)

    def stop(self) -> None:
        self._work.cancel()
        self.question = self.grade = None
        self.felt.skip()

    def _start(self, first: Position | None = None) -> None:
        rules, drill_history = self.sitting.rules, self.drill_history
        hands, count = Hands(self.hands.currentData()), self._count
        self.stop()
        self.count.setVisible(hands is Hands.INDEX)
        self.caveat.setText(index_caveat(rules, drill_history.player.system) or "")
        self.caveat.setVisible(hands is Hands.INDEX and bool(self.caveat.text()))
        self.felt.show_view(Table(rules, [self._seat]).view)
        self._show_pause()
        self.moves.show_position(None, gettext("Wait for the cards."))
        self.prompt.setText(gettext("Shuffling…"))
        self.say(gettext("Play each hand with the table’s keys. No money moves."), aloud=False)

        def prepare() -> tuple[StrategyDrill, StrategyQuestion | None]:
            drill = StrategyDrill(drill_history, rules, hands, count)
            return drill, drill.question_from(first) if first else None

        self._work.run(prepare, lambda ready: self._started(*ready), self._failed)

    def _started(self, drill: StrategyDrill, first: StrategyQuestion | None) -> None:
        self.drill = drill
        self._list_counts(drill)
        self._show_score(drill)
        if first:
            self.say(gettext("The hand from your review, with the cards that were left then."))
            self._deal(first)
        else:
            self._next(drill)

    def _failed(self, error: Exception) -> None:
        self.ask(gettext("The drill cannot start"))
        report(self, error)

    def _next(self, drill: StrategyDrill) -> None:
        self.question = self.grade = None
        self._show_pause()
        self.moves.show_position(None, gettext("Wait for the cards."))
        if drill.topics:
            self._work.run(drill.next_question, self._deal)
        else:
            self.ask(gettext("No index plays"))
            self.say(
                gettext(
                    "Your counting system has none for these rules. "
                    "Choose other hands, or change the system under Flash cards."
                )
            )

    def _deal(self, question: StrategyQuestion) -> None:
        self.question = question
        self.prompt.setText(_with_count(gettext("Dealing…"), question))
        self.felt.play(deal_position(question.position, self._seat))

    def _open_question(self) -> None:
        if self.question and not self.grade:
            self.stopwatch.restart()
            self._show_question(self.question)

    def _show_question(self, question: StrategyQuestion) -> None:
        position = question.position
        self.read_out(position)
        self.moves.show_position(position)
        self.ask(_with_count(_situation(question, self.hide_totals.isChecked()), question))

    def choose(self, move: Move) -> None:
        drill, question = self.drill, self.question
        if self.felt.is_animating:
            self.felt.skip()
        elif not (drill and question) or self.just_answered:
            pass
        elif self.grade:
            if move is self.grade.hint.move:
                self._go_on()
        elif reason := question.position.why_not(move):
            self.show_error(reason)
        elif move in ACE_MOVES:
            self.question = question = question.with_ace(move)
            self.felt.show_view(view_of(question.position, self._seat))
            self._show_question(question)
        else:
            attempt(self, lambda: self._answer(drill, question, move))

    def _answer(self, drill: StrategyDrill, question: StrategyQuestion, move: Move) -> None:
        grade = drill.answer(question, move, self.stopwatch.seconds)
        self.note_press()
        self._show_score(drill)
        said = (
            gettext("Right: “{move}” with {situation}.")
            if grade.correct
            else gettext("You chose “{move}” with {situation}.")
        ).format(move=move.label, situation=describe_situation(question.position))
        self.say(said, "good" if grade.correct else "error")
        if grade.correct and not question.reviewed:
            self._next(drill)
            return
        self.grade = grade
        text = (
            gettext("That is right") if grade.correct else gettext("A mistake: “{move}” is right")
        )
        self.ask(text.format(move=grade.hint.move.label))
        self.correction.show_grade(question, grade)
        self._show_pause()

    def _go_on(self) -> None:
        if self.drill and self.question and self.grade and not self.just_answered:
            self.note_press()
            again = self.drill.comes_back(self.question)
            self.say(gettext("That hand will come back.") if again else " ", aloud=False)
            self._next(self.drill)

    def key_pressed(self, event: QKeyEvent) -> None:
        if move := self.moves.move_for(event):
            self.choose(move)
        elif event.key() in GO_ON:
            self.felt.skip()
            self._go_on()

    def _hide_totals(self, hidden: bool) -> None:
        self.felt.set_totals_hidden(hidden)
        if self.question and not self.grade and not self.felt.is_animating:
            self._show_question(self.question)

    def _show_pause(self) -> None:
        paused = self.grade is not None
        self.take_keys()
        self._controls.setCurrentIndex(paused)
        (self._flowing if paused else self.correction).hide()
        (self.correction if paused else self._flowing).show()

    def _show_score(self, drill: StrategyDrill) -> None:
        self.scores.show_score(drill.score)
        self.mastery.show_mastery(drill.mastery, drill.topics)

    @property
    def _seat(self) -> Seat:
        return Seat(self.drill_history.player.name, 0)


def _situation(question: StrategyQuestion, totals_hidden: bool) -> str:
    position = question.position
    if position.insuring:
        return describe_situation(position, heading=True)
    words = gettext("Your move") if totals_hidden else describe_situation(position, heading=True)
    if totals_hidden and position.surrendering:
        words = gettext("Surrender before the dealer checks?")
    if position.splits:
        words = gettext("{hand}, after a split").format(hand=words)
    if question.from_table and not question.reviewed:
        return gettext("{hand} (missed at the table)").format(hand=words)
    return words


def _with_count(prompt: str, question: StrategyQuestion) -> str:
    if (count := question.count) is None:
        return prompt
    return (
        gettext("True count {count}  ·  {prompt}")
        if question.system.by_true_count
        else gettext("Running count {count}  ·  {prompt}")
    ).format(count=format_count(count), prompt=prompt)
