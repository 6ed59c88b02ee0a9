"""The two drills of the running count: flashed cards, and a timed run through a deck."""

import random
import time
from collections import deque

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QComboBox

from blackjack import Card
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, row
from blackjack_ui.desktop.trainer.page import captioned, setting
from blackjack_ui.desktop.trainer.stages import CardStage
from blackjack_ui.desktop.trainer.typed_page import TypedPage
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.counting import CardRun, deck_run, flashed_cards
from blackjack_ui.play.training.drill_history import Logbook
from blackjack_ui.records.game.answers import Drill

_HI_LO = (("2, 3, 4, 5, 6", "+1"), ("7, 8, 9", "0"), ("10, J, Q, K, A", "−1"))
_SPEEDS = {
    "Learning: 2 s a card": 2000,
    "Slow: 1.5 s a card": 1500,
    "Steady: 1 s a card": 1000,
    "Casino: 0.7 s a card": 700,
    "Fast: 0.5 s a card": 500,
    "Expert: 0.35 s a card": 350,
    "Blur: 0.2 s a card": 200,
}
_LEAD_IN_MS = 700


class CardPage(TypedPage):
    """Cards go by, and then the running count is asked."""

    drill: Drill
    title: str
    how: str
    advice: str

    def __init__(self, sitting: Sitting, logbook: Logbook, *settings: QComboBox) -> None:
        super().__init__(sitting, logbook)
        self.run: CardRun | None = None
        self.seconds = 0.0
        """That the run took."""
        self.chance = random.Random()
        self._groups: deque[tuple[Card, ...]] = deque()
        self.timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self.stage = CardStage()
        self.at_once = setting("Shown", (("Singly", 1), ("In pairs", 2)))
        for box in (*settings, self.at_once):
            box.currentIndexChanged.connect(self._get_ready)
        values = (row(label(cards), STRETCH, label(tag, "strong")) for cards, tag in _HI_LO)
        self.lay_out(
            self.stage,
            self.controls,
            *(captioned(box.accessibleName(), box) for box in (*settings, self.at_once)),
            self.scores,
            label("Hi-Lo", "heading"),
            column(*values, spacing=4),
            label(self.advice, "caption", wrap=True),
            STRETCH,
        )
        self.setAccessibleName(self.title)

    def begin(self) -> None:
        self.stage.four_colour = self.sitting.preferences.four_colour
        self.reset_score()
        self._get_ready()

    def stop(self) -> None:
        self.timer.stop()
        self.run = None

    def start(self) -> None:
        raise NotImplementedError

    def set_out(self, run: CardRun) -> None:
        self.run, self._groups = run, deque(run.groups)
        self.ask("Keep the count")
        self.say("Esc stops.")

    def turn_over(self) -> None:
        """The next cards or, after the last, the question."""
        if self._groups:
            self.stage.show_cards(self._groups.popleft())
            return
        self.timer.stop()
        self.stage.show_cards([None])
        self.say("Type it, like +3, 0 or -2.")
        self.ask_for("What is the running count?")

    def answer(self, typed: str) -> None:
        if run := self.run:
            self.keep(self.drill, run.mark(typed), run.deck_seconds(self.seconds))
            self.stop()
            self.stage.set_heading("The running count after each card")
            self.stage.show_review(run)
            self.ask(f"{len(run.cards)} cards in {self.seconds:.1f} seconds")
            self.offer("Again", self.start)

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._get_ready()
        else:
            super().key_pressed(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """A run cannot be counted unseen, so minimising the window ends it too."""
        if self.timer.isActive():
            self._get_ready()
        super().hideEvent(event)

    def _get_ready(self) -> None:
        self.stop()
        self.stage.set_heading("")
        self.stage.show_cards([None] * self.at_once.currentData())
        self.ask(self.title)
        self.say(self.how)
        self.offer("Start", self.start)


class FlashPage(CardPage):
    drill = Drill.FLASH
    title = "Flash cards"
    how = "Start from 0, count each card as it goes by, then give the running count."
    advice = "In pairs, a high card and a low one cancel out: learn to see them as nothing."

    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        length = setting("Cards", ((f"{n} cards", n) for n in (10, 20, 30, 52, 104)), 20)
        speed = setting("Speed", _SPEEDS.items(), 1000)
        super().__init__(sitting, logbook, length, speed)
        self.length, self.speed = length, speed
        self.timer.timeout.connect(self._flash)

    def start(self) -> None:
        at_once = self.at_once.currentData()
        run = flashed_cards(self.length.currentData(), at_once, self.chance)
        self.set_out(run)
        self.seconds = len(run.cards) * self.speed.currentData() / 1000
        self.stage.set_heading("Get ready")
        self.stage.show_cards([None] * at_once)
        self.offer("Stop", self._get_ready)
        self.note_press()
        self.timer.start(_LEAD_IN_MS)

    def _flash(self) -> None:
        self.timer.setInterval(self.speed.currentData() * self.at_once.currentData())
        self.stage.set_heading("")
        self.turn_over()


class DeckRunPage(CardPage):
    drill = Drill.DECK_RUN
    title = "Deck run"
    how = "Turn over one deck as fast as you can count it. A few cards are held back."
    advice = "Aim for a deck in 30 seconds with no slip, and then for 25."

    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        choices = ((f"{n} card{'s' * (n > 1)}", n) for n in (1, 2, 3, 5, 8))
        held_back = setting("Held back", choices, 3)
        super().__init__(sitting, logbook, held_back)
        self.held_back = held_back
        self._started_at = 0.0
        self.timer.timeout.connect(self._show_clock)
        self.stage.clicked.connect(self._next_card)

    def start(self) -> None:
        self.set_out(
            deck_run(self.held_back.currentData(), self.at_once.currentData(), self.chance)
        )
        self.say("Space, → or a click turns the next card. Esc stops.")
        self.offer("Next card", self._next_card)
        self._started_at = time.monotonic()
        self.timer.start(100)
        self._next_card()

    def key_pressed(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Right:
            self._next_card()
        else:
            super().key_pressed(event)

    def _next_card(self) -> None:
        if self.timer.isActive():
            self._show_clock()
            self.turn_over()

    def _show_clock(self) -> None:
        self.seconds = time.monotonic() - self._started_at
        self.stage.set_heading(f"{self.seconds:.1f} s")
