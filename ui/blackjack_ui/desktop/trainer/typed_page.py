"""A drill whose answers are typed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.widgets import STRETCH, holder, row, set_look
from blackjack_ui.desktop.trainer.page import ENTER, GO_ON, DrillPage
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.counting import Marked
from blackjack_ui.play.training.drill_history import Logbook, Score
from blackjack_ui.records.game.answers import Drill


class TypedPage(DrillPage):
    """Its controls are either one button that goes on, or a box for the answer."""

    def __init__(self, sitting: Sitting, logbook: Logbook) -> None:
        super().__init__(sitting, logbook)
        self.score = Score()
        self._action: Callable[[], object] | None = None
        self.go_button = KeyButton("Start", "Space", self._go, "primary")
        self.edit = QLineEdit()
        self.edit.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.edit.setFixedSize(150, 46)
        self.edit.setStyleSheet("font-size: 20px")
        self.edit.textEdited.connect(lambda: set_look(self.edit, "invalid", False))
        self.check_button = KeyButton("Check", "Enter", self._check, "primary")
        self.controls = QStackedWidget()
        self.controls.addWidget(holder(row(STRETCH, self.go_button, STRETCH)))
        self.controls.addWidget(holder(row(STRETCH, self.edit, self.check_button, STRETCH)))

    @property
    def awaits_answer(self) -> bool:
        return self._action is None

    def reset_score(self) -> None:
        self.score = Score()
        self.scores.show_score(self.score)

    def offer(self, text: str, action: Callable[[], object]) -> None:
        self._action = action
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.take_keys()
        self.go_button.setText(text)
        self.go_button.updateGeometry()
        self.controls.setCurrentIndex(0)

    def ask_for(self, prompt: str) -> None:
        self._action = None
        self.ask(prompt)
        self.edit.clear()
        self.edit.setAccessibleName(prompt)
        set_look(self.edit, "invalid", False)
        self.controls.setCurrentIndex(1)
        self.setFocusProxy(self.edit)
        self.take_keys()

    def answer(self, typed: str) -> None:
        """Mark and `keep` an answer, and go on. It may raise one of `REFUSALS`."""
        raise NotImplementedError

    def keep(self, drill: Drill, marked: Marked, seconds: float, topic: str = "") -> None:
        self.logbook.note(drill, marked.correct, seconds, topic)
        self.note_press()
        self.score = self.score.after(marked.correct)
        self.scores.show_score(self.score)
        verdict, role = ("Right.", "good") if marked.correct else ("Not quite.", "error")
        self.say(f"{verdict} {marked.explanation}", role)

    def key_pressed(self, event: QKeyEvent) -> None:
        if self.awaits_answer and event.key() in ENTER:
            self._check()
        elif event.key() in GO_ON:
            self._go()

    def _go(self) -> None:
        if self._action and not self.just_answered:
            self._action()

    def _check(self) -> None:
        if not self.awaits_answer or (self.just_answered and not self.edit.text()):
            return
        try:
            self.answer(self.edit.text())
        except REFUSALS as refusal:
            self.say(str(refusal), "error")
            set_look(self.edit, "invalid", True)
            self.edit.setFocus()
            self.edit.selectAll()
