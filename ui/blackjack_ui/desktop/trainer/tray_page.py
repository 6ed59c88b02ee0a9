"""The drill of the discard tray."""

import random
import time
from fractions import Fraction

from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.widgets import STRETCH, clear_layout, column, holder, label, row
from blackjack_ui.desktop.trainer.counting_views import TrayView
from blackjack_ui.desktop.trainer.page import TypedPage, check_box
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Drill, DrillHistory
from blackjack_ui.play.training.tray import TrayQuestion, TrayStep, tray_question
from blackjack_ui.text.numbers import (
    format_decks,
)

_HOW = (
    translatable("Judge the tray, and take that from the decks that the shoe began with."),
    translatable("Divide the running count by the decks left. Round down: −1.3 is −2."),
    translatable("Bet what your ramp says."),
)


class TrayPage(TypedPage):
    title = translatable("Discard tray")

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self.question: TrayQuestion | None = None
        self.asking = TrayStep.DECKS
        self._rng = random.Random()
        self._asked_at = 0.0
        self.view = TrayView()
        self.show_ramp = check_box(gettext("Show my bet ramp"), True)
        self._ramp = column(spacing=3)
        ramp = holder(self._ramp)
        self.show_ramp.toggled.connect(ramp.setVisible)
        self.lay_out(
            self.view,
            self.controls,
            self.scores,
            label(gettext("From tray to bet"), "heading"),
            *(
                row(label(f"{number}", "accent"), (label(gettext(step), wrap=True), 1))
                for number, step in enumerate(_HOW, 1)
            ),
            6,
            self.show_ramp,
            ramp,
            label(gettext("The Lab can work out a ramp for your bankroll."), "caption", wrap=True),
            STRETCH,
        )

    def begin(self) -> None:
        self.reset_score()
        self._next_tray()

    def stop(self) -> None:
        self.question = None

    def answer(self, typed: str) -> None:
        if not (question := self.question):
            return
        grade = question.grade(self.asking, typed)
        self.keep(Drill.TRAY, grade, time.monotonic() - self._asked_at, self.asking)
        if step := self.asking.following:
            self._ask(question, step)
        else:
            self.ask(gettext("Another tray?"))
            self.offer(gettext("Next tray"), self._next_tray)

    def _next_tray(self) -> None:
        question = tray_question(self.sitting.rules, self.drill_history.player.ramp, self._rng)
        self.question = question
        clear_layout(self._ramp)
        for counts, bet in question.ramp_lines:
            self._ramp.addLayout(row(label(counts), STRETCH, label(bet, "strong")))
        self.say(gettext("Type it, like 2, 1.5 or 1½."))
        self._ask(question, TrayStep.DECKS)

    def _ask(self, question: TrayQuestion, step: TrayStep) -> None:
        self.asking, self._asked_at = step, time.monotonic()
        decks, measured = question.rules.decks, step is not TrayStep.DECKS
        text = (
            gettext("A shoe of {decks}, with {left} left")
            if measured
            else gettext("A shoe of {decks}")
        )
        left = format_decks(question.decks_left)
        self.view.set_heading(text.format(decks=format_decks(Fraction(decks)), left=left))
        self.view.show_tray(question.discards, decks, measured=measured)
        self.ask_for(question.prompt(step))
