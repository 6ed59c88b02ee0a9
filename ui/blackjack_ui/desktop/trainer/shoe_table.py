"""The full-shoe test as it is played: the felt, the tray, and whatever is asked."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent

from blackjack import Move, Position, Step
from blackjack.events import Decided, Shuffled
from blackjack.money import format_dollars
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import character_of
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    announce,
    button,
    clear_layout,
    holder,
    label,
    row,
)
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.labels import Face
from blackjack_ui.desktop.trainer.counting_views import TrayView
from blackjack_ui.desktop.trainer.drill_page import TypedPage
from blackjack_ui.desktop.trainer.page import GO_ON
from blackjack_ui.play.coach import describe_situation
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Steps, ace_switch
from blackjack_ui.play.training.drill_history import DrillHistory
from blackjack_ui.play.training.estimates import deck_unit
from blackjack_ui.play.training.scorecard import Skill
from blackjack_ui.play.training.scorecard_wording import describe_slip
from blackjack_ui.play.training.shoe_test import ShoeTest
from blackjack_ui.play.training.shoes import count_step
from blackjack_ui.play.training.tray import TRUE_COUNT_QUESTIONS, decks_question
from blackjack_ui.text.numbers import format_count, parse_typed_dollars


class DealerPace(NamedTuple):
    felt: str
    card_ms: int
    """Between one card's landing and the next."""
    decision_ms: int
    """That a computer player takes."""
    sweep_ms: int | None
    """For which a finished round lies on the felt; `None` is until the next bet."""


PACES = {
    "learning": DealerPace("casino", 500, 1200, None),
    "casino": DealerPace("casino", 120, 650, 2000),
    "fast": DealerPace("quick", 150, 350, 1200),
    "expert": DealerPace("quick", 20, 80, 400),
}
_BET_KEYS = "123456789"
_SIDE_WIDTH = 200


class ShoeTable(TypedPage):
    """The dealer waits while it is hidden."""

    title = translatable("Shoe test")
    ended = Signal()

    def __init__(
        self, sitting: Sitting, drill_history: DrillHistory, test: ShoeTest, rules_name: str
    ) -> None:
        super().__init__(sitting, drill_history)
        self.test, self._rules_name = test, rules_name
        self._tells_errors = False
        self._last_error = ""
        """It names the count, so it is not told while there are questions to answer."""
        self._pace = PACES[test.options.pace]
        self._to_show: deque[Step] = deque()
        self._is_away, self.is_dealing = True, False
        self.felt, self.tray, self.moves = Felt(), TrayView(narrow=True), MoveBar()
        self.felt.set_stop_card_offered(False)
        self.felt.set_money_hidden(True)
        self.felt.set_totals_hidden(True)
        self.bet_buttons: dict[str, KeyButton] = {}
        """By their keys. There are none for a ramp with more bets than keys: those are typed."""
        self._bets = row(spacing=6)
        self._bet_bar = holder(row(STRETCH, self._bets, STRETCH))
        self.controls.addWidget(self._bet_bar)
        self.controls.addWidget(self.moves)
        self.progress = label(role="strong", wrap=True)
        self.end_button = button(gettext("End the test"), self.ended.emit)
        self.end_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        side = (self.progress, (self.tray, 1), self.end_button)
        self.lay_out(self.felt, self.controls, *side, side_width=_SIDE_WIDTH)
        self.dealer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.dealer.timeout.connect(self._dealer_goes_on)
        self.moves.chosen.connect(self.choose)
        self.felt.step_shown.connect(self._tell)
        self.felt.settled_down.connect(self._go_on)
        self.felt.ace_switch_clicked.connect(lambda: self.choose(ace_switch(test.view.position)))

    @property
    def rules_name(self) -> str:
        return self._rules_name

    def set_out(self, *, tells_errors: bool, with_reference: bool) -> None:
        test, self._tells_errors = self.test, tells_errors
        self.tray.set_reference_shown(with_reference)
        self.felt.set_pace(self._pace.felt)
        self.felt.set_people({seat: Face(*look) for seat, look in enumerate(test.looks)})
        self.felt.set_seat_tags({test.seat: gettext("You")})
        self.felt.show_view(test.view)
        self._lay_out_bets(test.bets)
        self._show_shoe()
        self.say(_new_shoe(test))
        self._ask_player()

    def begin(self) -> None:
        preferences = self.sitting.preferences
        self.felt.set_four_colour(preferences.four_colour)
        self.felt.set_style(preferences.felt, preferences.card_back)

    def stop(self) -> None:
        """For good: the test is being scored."""
        self.setEnabled(False)
        self.dealer.stop()
        self._to_show.clear()
        self.is_dealing = False
        self.felt.skip()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_away = True
        self.dealer.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._is_away = False
        if not self.is_dealing:
            self._plan_sweep()
        elif not self.felt.is_animating:
            self.dealer.start(self._pace.decision_ms)

    # What the player does

    def key_pressed(self, event: QKeyEvent) -> None:
        asking = self.controls.currentWidget()
        if self.is_dealing and event.key() in GO_ON:
            self._skip()
        elif asking is self._bet_bar:
            if pressed := self.bet_buttons.get(character_of(event)):
                pressed.click()
        elif asking is not self.moves:
            super().key_pressed(event)
        elif move := self.moves.move_for(event):
            self.choose(move)

    def choose(self, move: Move) -> None:
        if not self.is_dealing and not self.just_answered:
            attempt(self, lambda: self._do(partial(self.test.act, move)))

    def answer(self, typed: str) -> None:
        test = self.test
        if not test.question:
            self._do(partial(test.bet, parse_typed_dollars(typed)))
            return
        self._to_show += test.answer(typed, self.stopwatch.seconds)
        if test.question:
            self.say(" ")
            self._carry_on()
            return
        told = _slips(test) or gettext("Your count is right.")
        role = "error" if test.slips or self._last_error else "good"
        self.say(f"{told} {self._last_error}".strip(), role)
        if test.slips:
            self._put_count_right()
        else:
            self._carry_on()

    def _put_count_right(self) -> None:
        """Or one slip would spoil all the rest of the shoe."""
        self.note_press()
        self.ask(gettext("Put your count right"))
        self.tray.show_tray(self.tray.discards, self.test.rules.decks, measured=True)
        self.offer(gettext("Go on"), self._carry_on)

    def _bet(self, dollars: int) -> None:
        if not self.just_answered:
            attempt(self, lambda: self._do(partial(self.test.bet, dollars)))

    def _do(self, action: Callable[[float], Steps]) -> None:
        self._to_show += action(self.stopwatch.seconds)
        self._last_error = _slips(self.test) if self._tells_errors else ""
        self.say(self._last_error if self._last_error and not self.test.question else " ", "error")
        self._carry_on()

    def _carry_on(self) -> None:
        self.note_press()
        self.dealer.stop()
        if self._to_show:
            self.is_dealing = True
            self.prompt.setText(gettext("Keep the count"))
            self._show_moves(None)
            self.felt.play([self._to_show.popleft()])
        else:
            self.felt.show_view(self.test.view)
            self._show_shoe()
            self._ask_player()

    def _skip(self) -> None:
        if not self.just_answered:
            self.dealer.stop()
            steps, self._to_show = self._to_show, deque()
            self.felt.play(steps)
            self.felt.skip()

    # What the dealer does

    def _go_on(self) -> None:
        if not self.is_dealing:
            return
        if self._to_show:
            decides = any(isinstance(event, Decided) for event in self._to_show[0].events)
            if not self._is_away:
                self.dealer.start(self._pace.decision_ms if decides else self._pace.card_ms)
        else:
            self.is_dealing = False
            self._ask_player()
            self._plan_sweep()

    def _plan_sweep(self) -> None:
        test, wait = self.test, self._pace.sweep_ms
        lying = test.view.between_rounds and test.view.dealer.cards and not test.is_over
        if lying and wait is not None and not self._is_away and not self._to_show:
            self.dealer.start(wait)

    def _dealer_goes_on(self) -> None:
        if self._to_show:
            self.felt.play([self._to_show.popleft()])
        else:
            self.felt.play([Step((), self.test.sweep())])

    def _tell(self, step: Step) -> None:
        test = self.test
        self._show_tray(step.view.shoe.discards)
        announce(
            self, ", ".join(card.name for e in step.events if (card := getattr(e, "card", None)))
        )
        for event in step.events:
            if isinstance(event, Shuffled) and event.mid_round:
                text = gettext(
                    "Shuffled. Start again at {count}, and count the cards on the table."
                )
                self.say(text.format(count=_first_count(test)), "accent")
            elif isinstance(event, Shuffled) and not test.is_over:
                self.say(_new_shoe(test), "accent")

    # What is asked

    def _ask_player(self) -> None:
        test = self.test
        view, system = test.view, test.player.system
        self.stopwatch.restart()
        if test.is_over:
            self.ask(gettext("That was the last round"))
            self.offer(gettext("See the scorecard"), self.ended.emit)
        elif test.question is Skill.RUNNING_COUNT:
            first = system.starting_count(test.rules.decks)
            self.ask_for(gettext("What is the running count?"), count_step(system), first)
        elif test.question is Skill.DECKS:
            decks = test.rules.decks
            self.ask_for(decks_question(decks), float(deck_unit(decks)), decks / 2, signed=False)
        elif test.question:
            self.ask_for(gettext(TRUE_COUNT_QUESTIONS[system.rounding]))
        elif position := view.position:
            self._show_moves(position)
            self.read_out(position)
            if position.insuring:
                self.ask(describe_situation(position, heading=True))
            elif position.surrendering:
                self.ask(gettext("Surrender before the dealer checks?"))
            else:
                self.ask(gettext("Your move"))
        else:
            self._ask_for_bet()

    def _ask_for_bet(self) -> None:
        self._show_shoe()
        if self.bet_buttons:
            self.ask(gettext("What do you bet?"))
            self.show_controls(self._bet_bar)
        else:
            self.ask_for(
                gettext("What do you bet?"), self.test.bet_step, self.test.bets[0], signed=False
            )

    def _show_moves(self, position: Position | None) -> None:
        self.moves.show_position(position, gettext("Wait for the cards."))
        self.show_controls(self.moves)

    def _lay_out_bets(self, bets: list[int]) -> None:
        clear_layout(self._bets)
        self.bet_buttons = {}
        keys = _BET_KEYS if bets[0] else "0" + _BET_KEYS
        for key, dollars in zip(keys, bets if len(bets) <= len(keys) else (), strict=False):
            text = format_dollars(dollars) if dollars else gettext("Sit out")
            self.bet_buttons[key] = KeyButton(text, key, partial(self._bet, dollars), narrow=True)
            self._bets.addWidget(self.bet_buttons[key])

    def _show_shoe(self) -> None:
        test, text = self.test, gettext("Shoe {number} of {total}")
        self.progress.setText(text.format(number=test.shoe, total=test.options.shoes))
        self._show_tray(test.view.shoe.discards)

    def _show_tray(self, discards: int) -> None:
        self.tray.show_tray(discards, self.test.rules.decks, measured=False)


def _first_count(test: ShoeTest) -> str:
    return format_count(test.player.system.starting_count(test.rules.decks))


def _new_shoe(test: ShoeTest) -> str:
    return gettext("A new shoe. The count starts at {count}.").format(count=_first_count(test))


def _slips(test: ShoeTest) -> str:
    return " ".join(describe_slip(slip, test.player.system.by_true_count) for slip in test.slips)
