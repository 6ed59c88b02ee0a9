"""The guided game: the felt, an owl who says what to do, and the one button that does it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from blackjack import Move, Step
from blackjack.translation import gettext
from blackjack_ui.desktop.common.avatars import AvatarLabel
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import character_of, is_plain_press
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS, KeyButton
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    panel,
    row,
    set_look,
)
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.labels import Face
from blackjack_ui.play.badges.moments import moments_of
from blackjack_ui.play.coach.lesson import Lesson
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Avatar, Colour, Player, Steps

_TAUGHT = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)
_TEACHER = Player(0, "", avatar=Avatar.OWL, colour=Colour.YELLOW)
_SMALL, _WIDEST = 560, 1040


class LessonScreen(QWidget):
    closed = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._learner: Player | None = None
        self.lesson = Lesson(gettext("You"))
        self.felt = Felt()
        self.felt.set_money_hidden(True)
        self.felt.set_stop_card_offered(False)
        self.felt.step_shown.connect(self._sound_result)
        self.felt.settled_down.connect(self._cards_landed)
        self.felt.ace_switch_clicked.connect(partial(self._act, Move.ACE_LOW))
        self.felt.background_clicked.connect(self.felt.skip)
        self.title, self.words = ElidedLabel(role="accent"), label(wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.error = ElidedLabel(role="info")
        self.moves = {
            move: KeyButton(move.label, MOVE_KEYS[move], partial(self._act, move))
            for move in _TAUGHT
        }
        self.next_button = KeyButton("", gettext("Space"), self._go_on, "primary")
        self.leave_button = button(gettext("Leave the lesson"), self.closed.emit, "link")
        self.keep_hints = QCheckBox(gettext("Give me beginner hints at the table"))
        self._move_row = holder(row(*self.moves.values()))
        self._teacher = AvatarLabel(96, _TEACHER)
        heading = row(self.title, 12, (self.error, 1), self.leave_button)
        buttons = row(self._move_row, self.keep_hints, STRETCH, self.next_button)
        speech = column(heading, (self.words, 1), buttons, spacing=2)
        middle = holder(row(self._teacher, (speech, 1), spacing=14))
        follow_text_size(self, lambda: middle.setMaximumWidth(scaled(_WIDEST)))
        self._bar = panel(row(STRETCH, (middle, 1000), STRETCH, spacing=0, margin=8), "bar")
        self.confetti = Confetti(self.felt)
        self.setLayout(column((self.felt, 1), self._bar, spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(gettext("Learn to play"))

    def begin(self, learner: Player | None) -> None:
        self._learner = learner
        self.lesson = Lesson(learner.name if learner else gettext("You"))
        self.keep_hints.setChecked(True)
        self.refresh()
        self._read_out()

    def refresh(self) -> None:
        preferences = self._sitting.preferences
        # Slowly enough to follow, unless movement is unwanted.
        self.felt.set_pace("instant" if preferences.pace == "instant" else "casino")
        self.felt.set_four_colour(preferences.four_colour)
        self.felt.set_style(preferences.felt, preferences.card_back)
        learner = self._learner
        self.felt.set_people({0: Face(learner.avatar, learner.colour)} if learner else {})
        self.felt.show_view(self.lesson.view)
        self._show_lesson()
        self.setFocus()

    def shut_down(self) -> None:
        self.felt.skip()

    def show_error(self, message: str) -> None:
        self.error.setText(message)
        announce(self, message)

    def resizeEvent(self, event: QResizeEvent) -> None:
        small = (self.parentWidget() or self).height() < scaled(_SMALL)
        set_look(self.words, "role", "" if small else "speech")
        self._teacher.setFixedSize(*[64 if small else 112] * 2)
        self._bar.setFixedHeight(scaled(146 if small else 172))  # So that the felt keeps still.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        move = next((each for each in _TAUGHT if MOVE_KEYS[each] == character_of(event)), None)
        if not is_plain_press(event):
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif self.felt.is_animating:
            self.felt.skip()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go_on()
        elif move and self.lesson.move:
            self._act(move)

    def _go_on(self) -> None:
        if self.lesson.is_over:
            if attempt(self, self._store_hints):
                self.closed.emit()
        elif self.lesson.move is None:
            self._play(self.lesson.deal())

    def _store_hints(self) -> None:
        if self._learner:
            self._sitting.roster.update(self._learner.id, beginner=self.keep_hints.isChecked())

    def _act(self, move: Move) -> None:
        if not self.felt.is_animating:
            attempt(self, lambda: self._play(self.lesson.act(move)))

    def _play(self, steps: Steps) -> None:
        """The words wait for the cards."""
        self.setFocus()
        self.title.setText(self.lesson.title)
        self.words.clear()
        self.error.clear()
        for each in (*self.moves.values(), self.next_button):
            each.setEnabled(False)
        self.felt.play(steps)

    def _sound_result(self, step: Step) -> None:
        """The last hand has a fanfare instead."""
        if self.isVisible() and not self.lesson.is_over:
            for moment in moments_of(step):
                speaker.play(Sound[moment.kind.name])

    def _cards_landed(self) -> None:
        self._show_lesson()
        self._read_out()
        if self.lesson.is_over and self.isVisible():
            self.confetti.start()
            speaker.play(Sound.PODIUM)

    def _show_lesson(self) -> None:
        lesson = self.lesson
        self.title.setText(lesson.title)
        self.words.setText(lesson.words)
        self.error.clear()
        for move, each in self.moves.items():
            each.setEnabled(move is lesson.move)
            set_look(each, "role", "primary" if move is lesson.move else "")
        self._move_row.setVisible(not lesson.is_over)
        self.keep_hints.setVisible(lesson.is_over and self._learner is not None)
        following = gettext("Next hand") if lesson.hands_dealt else gettext("Deal")
        self.next_button.setText(gettext("Finish") if lesson.is_over else following)
        self.next_button.setEnabled(lesson.move is None)

    def _read_out(self) -> None:
        announce(self, f"{self.lesson.title}\n{self.lesson.words}")
