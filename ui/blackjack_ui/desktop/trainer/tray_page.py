"""The drill of the discard tray."""

import math
import random
from fractions import Fraction

from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.widgets import STRETCH, captioned, label
from blackjack_ui.desktop.trainer.counting_views import TrayView
from blackjack_ui.desktop.trainer.drill_page import ScoredPage
from blackjack_ui.desktop.trainer.page import check_box, setting
from blackjack_ui.desktop.trainer.system_panel import SystemPanel
from blackjack_ui.play.coach.count_wording import how_to_count
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Drill, DrillHistory
from blackjack_ui.play.training.estimates import deck_unit
from blackjack_ui.play.training.tray import TrayFocus, TrayQuestion, TrayStep, tray_question
from blackjack_ui.text.numbers import format_decks, format_short

_FOCUSES = {
    TrayFocus.ALL: translatable("Every step"),
    TrayFocus.DECKS: translatable("Only the decks left"),
    TrayFocus.BET: translatable("Straight to the bet"),
}


class TrayPage(ScoredPage):
    title = translatable("Discard tray")

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self.question: TrayQuestion | None = None
        self.asking = TrayStep.DECKS
        self._rng = random.Random()
        self._to_ask: list[TrayStep] = []
        self.view = TrayView()
        self.steps = setting(gettext("Asked"), ((gettext(text), f) for f, text in _FOCUSES.items()))
        self.reference = check_box(gettext("Show one deck to compare"), True)
        self.show_ramp = check_box(gettext("Show my bet ramp"), True)
        self.remember(
            tray_focus=self.steps, tray_reference=self.reference, tray_ramp=self.show_ramp
        )
        self.steps.currentIndexChanged.connect(lambda: self._next_tray())
        self.reference.toggled.connect(self.view.set_reference_shown)
        self.show_ramp.toggled.connect(lambda: self._show_system())
        self.system, self._how = SystemPanel(self.change_system), label(role="caption", wrap=True)
        self.lay_out(
            self.view,
            self.controls,
            captioned(self.steps.accessibleName(), self.steps),
            self.reference,
            self.show_ramp,
            self.scores,
            self.system,
            self._how,
            label(gettext("The Lab can work out a ramp for your bankroll."), "caption", wrap=True),
            STRETCH,
        )

    def begin(self) -> None:
        self.view.set_reference_shown(self.reference.isChecked())
        self.reset_score()
        self._next_tray()

    def stop(self) -> None:
        self.question = None

    def answer(self, typed: str) -> None:
        if not (question := self.question):
            return
        grade = question.grade(self.asking, typed, self._focus)
        self.keep(Drill.TRAY, grade, self.stopwatch.seconds, self.asking)
        self._show_tray(question, measured=True)
        if self._to_ask:
            self._ask(question)
        else:
            self.ask(gettext("Another tray?"))
            self.offer(gettext("Next tray"), self._next_tray)

    @property
    def _focus(self) -> TrayFocus:
        return TrayFocus(self.steps.currentData())

    def _next_tray(self) -> None:
        player = self.drill_history.player
        question = tray_question(self.sitting.rules, player.ramp, self._rng, player.system)
        self.question, self._to_ask = question, self._focus.steps(player.system)
        self._show_system()
        self._show_tray(question, measured=False)
        self._ask(question)
        how = gettext("Type it, like 2, {decimal} or 1½.").format(decimal=format_short(1.5))
        self.say(how if self.asking is TrayStep.DECKS else " ")

    def _show_system(self) -> None:
        if question := self.question:
            ramp = question.ramp if self.show_ramp.isChecked() else {}
            self.system.show_ramp(question.system, question.rules, ramp)
            self._how.setText(how_to_count(question.system, question.rules.decks))

    def _show_tray(self, question: TrayQuestion, *, measured: bool) -> None:
        text = (
            gettext("A shoe of {decks}, with {left} left")
            if measured
            else gettext("A shoe of {decks}")
        )
        decks, left = question.rules.decks, format_decks(question.decks_left)
        self.view.set_heading(text.format(decks=format_decks(Fraction(decks)), left=left))
        self.view.show_tray(question.discards, decks, measured=measured)

    def _ask(self, question: TrayQuestion) -> None:
        self.asking = self._to_ask.pop(0)
        self.stopwatch.restart()
        prompt, rules = question.prompt(self.asking, self._focus), question.rules
        match self.asking:
            case TrayStep.DECKS:
                self.ask_for(prompt, float(deck_unit(rules.decks)), rules.decks / 2, signed=False)
            case TrayStep.TRUE_COUNT:
                self.ask_for(prompt)
            case TrayStep.BET:
                step = math.gcd(rules.min_bet, *question.ramp.values())
                self.ask_for(prompt, step, rules.min_bet, signed=False)
