"""The pages that ask and grade: cards or a tray, a bar for the answer, and a side panel."""

import time
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QGridLayout,
    QStackedWidget,
    QWidget,
)

from blackjack import Position
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import DOUBLE_PRESS_MS, ENTER_KEYS, is_plain_press
from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.text_size import fix_height, limit_width, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    Part,
    announce,
    captioned,
    column,
    holder,
    label,
    panel,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.desktop.trainer.answer_box import AnswerBox
from blackjack_ui.desktop.trainer.page import GO_ON, TrainerPage
from blackjack_ui.desktop.trainer.stopwatch import Stopwatch
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.counting import AnswerGrade
from blackjack_ui.play.training.drill_history import Drill, DrillHistory, DrillScore
from blackjack_ui.text.numbers import (
    NOTHING,
    format_number,
)

_SIDE_WIDTH = 324
_LEAST_VIEW_HEIGHT = 150
_BAR_WIDTH = 700


class DrillPage(TrainerPage):
    """The cards, a bar under them that asks and tells, and a side panel."""

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self.prompt = label(role="prompt", wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice = label(role="muted", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stopwatch = Stopwatch(self)
        self._answered_at = 0.0

    @property
    def just_answered(self) -> bool:
        """A press now would be the second half of a double press."""
        return time.monotonic() - self._answered_at < DOUBLE_PRESS_MS / 1000

    def note_press(self) -> None:
        self._answered_at = time.monotonic()

    def lay_out(
        self, view: QWidget, controls: QWidget, *side: Part, side_width: int = _SIDE_WIDTH
    ) -> None:
        view.setMinimumHeight(_LEAST_VIEW_HEIGHT)
        fix_height(controls, 52)
        self._bar = panel(column(self.prompt, self.notice, controls, spacing=4, margin=8), "bar")
        area = scrolled(column(*side, spacing=10, margin=14))
        self._side = panel(column(area), "side")
        limit_width(self._side, side_width)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._grid.setRowStretch(0, 1)
        for place in (0, 1):
            self._grid.setColumnStretch(place, 1)
        self._grid.addWidget(view, 0, 0)
        self._place_bar(across=True)

    def _place_bar(self, *, across: bool) -> None:
        """Under the cards or, where its buttons need the room, under the side panel too."""
        self._is_bar_across = across
        for part in (self._bar, self._side):
            self._grid.removeWidget(part)
        self._grid.addWidget(self._bar, 1, 0, 1, 1 + across)
        self._grid.addWidget(self._side, 0, 1, 2 - across, 1)

    def minimumSizeHint(self) -> QSize:
        width = max(self._bar.minimumSizeHint().width(), 2 * self._side.minimumWidth())
        with_wrapping = _LEAST_VIEW_HEIGHT + self._bar.heightForWidth(max(width, self.width()))
        return QSize(width, max(super().minimumSizeHint().height(), with_wrapping))

    def resizeEvent(self, event: QResizeEvent) -> None:
        needs = max(scaled(_BAR_WIDTH), self._bar.minimumSizeHint().width())
        if (across := self.width() - self._side.width() < needs) != self._is_bar_across:
            self._place_bar(across=across)

    def ask(self, prompt: str) -> None:
        self.prompt.setText(prompt)
        announce(self, prompt)

    def read_out(self, position: Position) -> None:
        cards = ", ".join(card.name for card in position.hand.cards)
        text = gettext("You have {cards}. The dealer shows the {card}.")
        announce(self, text.format(cards=cards, card=position.up.name))

    def say(self, notice: str, role: str = "muted", *, aloud: bool = True) -> None:
        self.notice.setText(notice)
        set_look(self.notice, "role", role)
        announce(self, notice.strip() if aloud else "")

    def show_error(self, message: str) -> None:
        self.say(message, "error")

    def take_keys(self) -> None:
        """Unless someone is going through a list with the arrow keys."""
        if self.isVisible() and not isinstance(QApplication.focusWidget(), QComboBox):
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_plain_press(event):
            self.key_pressed(event)
        if event.key() == Qt.Key.Key_Escape:
            self.setFocus()

    def key_pressed(self, event: QKeyEvent) -> None:
        raise NotImplementedError


class TypedPage(DrillPage):
    """Its controls are either one button that goes on, or a box for the answer."""

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self._action: Callable[[], object] | None = None
        self.go_button = KeyButton(gettext("Start"), gettext("Space"), self._go, "primary")
        self.box = AnswerBox(self._check)
        self.edit = self.box.edit
        self.controls = QStackedWidget()
        self._go_bar = holder(row(STRETCH, self.go_button, STRETCH))
        self.controls.addWidget(self._go_bar)
        self.controls.addWidget(self.box)

    @property
    def awaits_answer(self) -> bool:
        return self.controls.currentWidget() is self.box

    def show_controls(self, controls: QWidget) -> None:
        """Any but the box for an answer."""
        self._action = None
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.take_keys()
        self.controls.setCurrentWidget(controls)

    def offer(self, text: str, action: Callable[[], object]) -> None:
        self.show_controls(self._go_bar)
        self._action = action
        self.go_button.setText(text)
        self.go_button.updateGeometry()

    def ask_for(
        self, prompt: str, step: float = 1, first: float = 0, *, signed: bool = True
    ) -> None:
        """The box's buttons go by `step` from `first`. Only a count is `signed`."""
        self._action = None
        self.ask(prompt)
        self.box.open(prompt, step, first, signed)
        self.controls.setCurrentWidget(self.box)
        self.setFocusProxy(self.edit)
        self.take_keys()

    def answer(self, typed: str) -> None:
        """Grade an answer, and go on. It may be refused."""
        raise NotImplementedError

    def key_pressed(self, event: QKeyEvent) -> None:
        if self.awaits_answer and event.key() in ENTER_KEYS:
            self._check()
        elif event.key() in GO_ON:
            self._go()

    def _go(self) -> None:
        if self._action and not self.just_answered:
            self._action()

    def _check(self) -> None:
        if not self.awaits_answer or (self.just_answered and not self.edit.text()):
            return
        if not attempt(self, lambda: self.answer(self.edit.text())):
            self.box.refuse()


class ScoredPage(TypedPage):
    """Each answer is stored, and told at once to be right or wrong."""

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self.score, self.scores = DrillScore(), ScoreBoard()

    def reset_score(self) -> None:
        self.score = DrillScore()
        self.scores.show_score(self.score)

    def keep(self, drill: Drill, grade: AnswerGrade, seconds: float, topic: str = "") -> None:
        self.drill_history.record(drill, grade.correct, seconds, topic)
        self.note_press()
        self.score = self.score.after(grade.correct)
        self.scores.show_score(self.score)
        text = gettext("Right. {reason}") if grade.correct else gettext("Not quite. {reason}")
        self.say(text.format(reason=grade.explanation), "good" if grade.correct else "error")


class ScoreBoard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.right, self.streak = label(role="figure"), label(role="figure")
        self.setLayout(
            row(
                (captioned(pgettext("answers", "Right"), self.right), 3),
                (captioned(gettext("In a row"), self.streak), 2),
            )
        )
        self.show_score(DrillScore())

    def show_score(self, score: DrillScore) -> None:
        right, asked = format_number(score.right), format_number(score.asked)
        tally = gettext("{right} of {asked}").format(right=right, asked=asked)
        self.right.setText(tally if score.asked else NOTHING)
        self.streak.setText(format_number(score.streak))
