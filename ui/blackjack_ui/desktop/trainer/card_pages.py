"""The two drills of the running count: flashed cards, and a timed run through a deck."""

import random
from collections import deque

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QComboBox

from blackjack import Card
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common.widgets import STRETCH, captioned, label
from blackjack_ui.desktop.trainer.counting_views import CardsView
from blackjack_ui.desktop.trainer.drill_page import ScoredPage
from blackjack_ui.desktop.trainer.page import setting
from blackjack_ui.desktop.trainer.system_panel import SystemPanel
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.counting import CardRun, deck_run, flashed_cards
from blackjack_ui.play.training.drill_history import Drill, DrillHistory
from blackjack_ui.play.training.shoes import count_step
from blackjack_ui.text.numbers import format_count, format_number, format_short

_SPEEDS = {
    2000: translatable("Learning: {seconds} s a card"),
    1500: translatable("Slow: {seconds} s a card"),
    1000: translatable("Steady: {seconds} s a card"),
    700: translatable("Casino: {seconds} s a card"),
    500: translatable("Fast: {seconds} s a card"),
    350: translatable("Expert: {seconds} s a card"),
    200: translatable("Blur: {seconds} s a card"),
}
_LEAD_IN_MS = 700


class CardPage(ScoredPage):
    """Cards go by, and then the running count is asked."""

    drill: Drill
    how: str
    advice: str

    def __init__(self, sitting: Sitting, drill_history: DrillHistory, *settings: QComboBox) -> None:
        super().__init__(sitting, drill_history)
        self.run: CardRun | None = None
        self.seconds = 0.0
        """That the run took."""
        self.rng = random.Random()
        self._groups: deque[tuple[Card, ...]] = deque()
        self.timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self.view = CardsView()
        self.at_once = setting(gettext("Shown"), ((gettext("Singly"), 1), (gettext("In pairs"), 2)))
        for box in (*settings, self.at_once):
            box.currentIndexChanged.connect(self._get_ready)
        self.remember(**{f"{self.drill}_at_once": self.at_once})
        self.system = SystemPanel(self.change_system)
        self.lay_out(
            self.view,
            self.controls,
            *(captioned(box.accessibleName(), box) for box in (*settings, self.at_once)),
            self.scores,
            self.system,
            label(gettext(self.advice), "caption", wrap=True),
            STRETCH,
        )

    def begin(self) -> None:
        self.view.four_colour = self.sitting.preferences.four_colour
        self.system.show_tags(self.drill_history.player.system)
        self.reset_score()
        self._get_ready()

    def stop(self) -> None:
        self.timer.stop()
        self.run = None

    def start(self) -> None:
        raise NotImplementedError

    def first_count(self) -> float:
        raise NotImplementedError

    def set_out(self, run: CardRun) -> None:
        self.run, self._groups = run, deque(run.groups)
        self.ask(gettext("Keep the count"))
        self.say(gettext("Esc stops."))

    def turn_over(self) -> None:
        """The next cards or, after the last, the question."""
        if self._groups:
            self.view.show_cards(self._groups.popleft())
            return
        self.timer.stop()
        self.view.show_cards([None])
        self.say(gettext("Type it, like +3, 0 or -2."))
        step = count_step(self.drill_history.player.system)
        self.ask_for(gettext("What is the running count?"), step, self.first_count())

    def answer(self, typed: str) -> None:
        if run := self.run:
            self.keep(self.drill, run.grade(typed), run.deck_seconds(self.seconds))
            self.stop()
            self.view.set_heading(gettext("The running count after each card"))
            self.view.show_review(run)
            cards = len(run.cards)
            text = ngettext(
                "{count} card in {seconds} seconds", "{count} cards in {seconds} seconds", cards
            )
            self.ask(text.format(count=cards, seconds=format_number(self.seconds, 1)))
            self.offer(gettext("Again"), self.start)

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
        self.view.set_heading("")
        self.view.show_cards([None] * self.at_once.currentData())
        self.ask(gettext(self.title))
        self.say(gettext(self.how).format(count=format_count(self.first_count())))
        self.offer(gettext("Start"), self.start)


class FlashPage(CardPage):
    drill = Drill.FLASH
    title = translatable("Flash cards")
    how = translatable(
        "Start from {count}, count each card as it goes by, then give the running count."
    )
    advice = translatable(
        "In pairs, a high card and a low one cancel out: learn to see them as nothing."
    )

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        length = setting(gettext("Cards"), _numbers_of_cards(10, 20, 30, 52, 104), 20)
        speeds = (
            (gettext(name).format(seconds=format_short(ms / 1000)), ms)
            for ms, name in _SPEEDS.items()
        )
        speed = setting(gettext("Speed"), speeds, 1000)
        super().__init__(sitting, drill_history, length, speed)
        self.length, self.speed = length, speed
        self.remember(flash_length=length, flash_speed=speed)
        self.timer.timeout.connect(self._flash)

    def first_count(self) -> float:
        return self.drill_history.player.system.starting_count(self.sitting.rules.decks)

    def start(self) -> None:
        at_once = self.at_once.currentData()
        system, decks = self.drill_history.player.system, self.sitting.rules.decks
        run = flashed_cards(self.length.currentData(), at_once, self.rng, system, decks)
        self.set_out(run)
        self.seconds = len(run.cards) * self.speed.currentData() / 1000
        self.view.set_heading(gettext("Get ready"))
        self.view.show_cards([None] * at_once)
        self.offer(gettext("Stop"), self._get_ready)
        self.note_press()
        self.timer.start(_LEAD_IN_MS)

    def _flash(self) -> None:
        self.timer.setInterval(self.speed.currentData() * self.at_once.currentData())
        self.view.set_heading("")
        self.turn_over()


class DeckRunPage(CardPage):
    drill = Drill.DECK_RUN
    title = translatable("Deck run")
    how = translatable(
        "Start from {count}, and turn over one deck as fast as you can count it. "
        "A few cards are held back."
    )
    advice = translatable("Aim for a deck in 30 seconds with no slip, and then for 25.")

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        held_back = setting(gettext("Held back"), _numbers_of_cards(1, 2, 3, 5, 8), 3)
        super().__init__(sitting, drill_history, held_back)
        self.held_back = held_back
        self.remember(deck_run_held_back=held_back)
        self.timer.timeout.connect(self._show_clock)
        self.view.clicked.connect(self._next_card)

    def first_count(self) -> float:
        return self.drill_history.player.system.starting_count(1)

    def start(self) -> None:
        held_back, at_once = self.held_back.currentData(), self.at_once.currentData()
        self.set_out(deck_run(held_back, at_once, self.rng, self.drill_history.player.system))
        self.say(gettext("Space, → or a click turns the next card. Esc stops."))
        self.offer(gettext("Next card"), self._next_card)
        self.stopwatch.restart()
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
        self.seconds = self.stopwatch.seconds
        self.view.set_heading(gettext("{seconds} s").format(seconds=format_number(self.seconds, 1)))


def _numbers_of_cards(*numbers: int) -> list[tuple[str, int]]:
    return [(ngettext("{count} card", "{count} cards", n).format(count=n), n) for n in numbers]
