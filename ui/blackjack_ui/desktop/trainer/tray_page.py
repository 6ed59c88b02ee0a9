"""The drill of the discard tray."""

import random
import time
from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from blackjack_ui.desktop.common.widgets import STRETCH, clear_layout, column, holder, label, row
from blackjack_ui.desktop.trainer.stages import TrayStage
from blackjack_ui.desktop.trainer.typed_page import TypedPage
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Logbook
from blackjack_ui.play.training.tray import Stage, TrayQuestion, tray_question
from blackjack_ui.records.game.answers import Drill
from blackjack_ui.text.numbers import format_decks

_HOW = (
    "Judge the tray, and take that from the decks that the shoe began with.",
    "Divide the running count by the decks left. Round down: −1.3 is −2.",
    "Bet what your ramp says.",
)


class TrayPage(TypedPage):
    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        super().__init__(sitting, logbook)
        self.question: TrayQuestion | None = None
        self.asking = Stage.DECKS
        self._chance = random.Random()
        self._asked_at = 0.0
        self.stage = TrayStage()
        self.show_ramp = QCheckBox("Show my bet ramp")
        self.show_ramp.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_ramp.setChecked(True)
        self._ramp = column(spacing=3)
        ramp = holder(self._ramp)
        self.show_ramp.toggled.connect(ramp.setVisible)
        self.lay_out(
            self.stage,
            self.controls,
            self.scores,
            label("From tray to bet", "heading"),
            *(
                row(label(f"{number}", "accent"), (label(step, wrap=True), 1))
                for number, step in enumerate(_HOW, 1)
            ),
            6,
            self.show_ramp,
            ramp,
            label("The Lab can work out a ramp for your bankroll.", "caption", wrap=True),
            STRETCH,
        )
        self.setAccessibleName("Discard tray")

    def begin(self) -> None:
        self.reset_score()
        self._next_tray()

    def stop(self) -> None:
        self.question = None

    def answer(self, typed: str) -> None:
        if not (question := self.question):
            return
        marked = question.mark(self.asking, typed)
        self.keep(Drill.TRAY, marked, time.monotonic() - self._asked_at, self.asking)
        if self.asking is Stage.BET:
            self.ask("Another tray?")
            self.offer("Next tray", self._next_tray)
        else:
            self._ask(question, Stage.TRUE_COUNT if self.asking is Stage.DECKS else Stage.BET)

    def _next_tray(self) -> None:
        question = tray_question(self.sitting.rules, self.logbook.player.ramp, self._chance)
        self.question = question
        clear_layout(self._ramp)
        for counts, bet in question.ramp_lines:
            self._ramp.addLayout(row(label(counts), STRETCH, label(bet, "strong")))
        self.say("Type it, like 2, 1.5 or 1½.")
        self._ask(question, Stage.DECKS)

    def _ask(self, question: TrayQuestion, stage: Stage) -> None:
        self.asking, self._asked_at = stage, time.monotonic()
        decks, judged = question.rules.decks, stage is not Stage.DECKS
        heading = f"A shoe of {format_decks(Fraction(decks))}"
        left = f", with {format_decks(question.decks_left)} left" if judged else ""
        self.stage.set_heading(heading + left)
        self.stage.show_tray(question.discards, decks, measured=judged)
        self.ask_for(question.prompt(stage))
