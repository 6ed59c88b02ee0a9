"""One round on the felt, with the controls that move through it and take it over."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from blackjack import Move, Step
from blackjack.narration import describe_dealer, describe_turn
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.move_bar import MoveBar
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    announce,
    button,
    column,
    panel,
    plain_tip,
    row,
    set_look,
)
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.replay.analysis_panel import AnalysisPanel
from blackjack_ui.desktop.replay.playback_controls import PlaybackControls
from blackjack_ui.play.replay.playback import Replay, Steps
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import ace_switch
from blackjack_ui.play.table.wording import named_by_hand, narrate_by_hand

_BETWEEN_CARDS_MS = {"instant": 450, "quick": 200, "casino": 350}
_AT_A_DECISION_MS = 1500
_NO_DECISION = translatable("Go to a decision first, with Page Up or Page Down.")

_SMALL_WINDOW = 560


class ReplayView(QWidget):
    came_to_rest = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.replay: Replay | None = None
        self.playing = False
        self._waiting = QTimer(self, singleShot=True)
        self.felt = Felt()
        self.felt.set_stop_card_offered(False)
        self.prompt, self.notice = ElidedLabel(role="prompt"), ElidedLabel(role="muted")
        for line in (self.prompt, self.notice):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.playback, self.moves = PlaybackControls(), MoveBar()
        self.end_practice = button(gettext("End practice"), partial(self._go, Replay.end_practice))
        self.end_practice.setToolTip(gettext("Back to the round as it was played. Key: Backspace"))
        self.end_practice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.analysis = AnalysisPanel(sitting)
        moving = row((self.playback, 1), self.end_practice, spacing=12)
        bar = panel(
            column(moving, self.prompt, self.notice, self.moves, spacing=4, margin=10), "bar"
        )
        self.setLayout(
            column((row((self.felt, 1), (self.analysis, 2), spacing=0), 1), bar, spacing=0)
        )
        self._connect()

    def resizeEvent(self, event: QResizeEvent) -> None:
        small = self.window().height() < scaled(_SMALL_WINDOW)
        set_look(self.prompt, "role", "strong" if small else "prompt")
        for each in self.moves.findChildren(QWidget):
            set_look(each, "compact", small)
            each.updateGeometry()

    def _connect(self) -> None:
        felt, playback = self.felt, self.playback
        felt.step_shown.connect(self._show_step)
        felt.settled_down.connect(self._catch_up)
        felt.background_clicked.connect(felt.skip)
        felt.ace_switch_clicked.connect(
            lambda: self.take_over(ace_switch(self.replay.view.position if self.replay else None))
        )
        self.moves.chosen.connect(self.take_over)
        self._waiting.timeout.connect(lambda: self._animate(Replay.forward))
        playback.start.clicked.connect(lambda: self._jump(0))
        playback.last_decision.clicked.connect(lambda: self._go(Replay.previous_decision))
        playback.back.clicked.connect(lambda: self._go(Replay.back))
        playback.forward.clicked.connect(lambda: self._go(Replay.forward))
        playback.next_decision.clicked.connect(lambda: self._go(Replay.next_decision))
        playback.end.clicked.connect(lambda: self._jump(playback.slider.maximum()))
        playback.play.clicked.connect(self._play_or_pause)
        playback.slider.valueChanged.connect(self._jump)

    def follow_preferences(self) -> None:
        self.felt.set_pace(self._sitting.preferences.pace)
        preferences = self._sitting.preferences
        self.felt.set_four_colour(preferences.four_colour)
        self.felt.set_style(preferences.felt, preferences.card_back)

    def open(self, replay: Replay) -> None:
        """Deal up to the first decision."""
        self.stop()
        self.replay = replay
        self.follow_preferences()
        self._jump(0)
        self._go(Replay.next_decision)
        if not self.isVisible():
            self.felt.skip()

    def close_replay(self) -> None:
        self.replay = None
        self.stop()
        self.analysis.cards_are_moving()

    def stop(self) -> None:
        self._pause()
        self.felt.skip()

    def take_over(self, move: Move) -> None:
        """A press while cards are moving only skips ahead."""
        moving = self.felt.is_animating
        self.stop()
        if self.replay is None or moving:
            return
        if self.replay.view.position:
            attempt(self, lambda: self._animate(partial(Replay.act, move=move)))
        else:
            self.show_error(gettext(_NO_DECISION))

    def show_error(self, message: str) -> None:
        self._say(message, "error")
        announce(self, message)

    def press(self, event: QKeyEvent) -> None:
        """The arrows may be held down; nothing else repeats."""
        key, playback = Qt.Key, self.playback
        stepping = {key.Key_Left: playback.back, key.Key_Right: playback.forward}
        once = {
            key.Key_Home: playback.start,
            key.Key_End: playback.end,
            key.Key_PageUp: playback.last_decision,
            key.Key_PageDown: playback.next_decision,
            key.Key_Space: playback.play,
            key.Key_Backspace: self.end_practice,
        }
        controls = stepping if event.isAutoRepeat() else stepping | once
        if control := next((c for k, c in controls.items() if k == event.key()), None):
            control.click()
        elif move := self.moves.move_for(event):
            self.take_over(move)

    def _play_or_pause(self) -> None:
        playing, replay = self.playing, self.replay
        self.stop()
        if replay is None or playing:
            return
        if replay.place == replay.length:
            self._jump(0)
        self.playing = True
        self._animate(Replay.forward)

    def _pause(self) -> None:
        self.playing = False
        self._waiting.stop()
        if self.replay:
            self._show_place(self.replay)

    def _jump(self, place: int) -> None:
        self._pause()
        if self.replay:
            self.replay.go_to(place)
            self.felt.show_view(self.replay.view)
            self._catch_up()

    def _go(self, move: Callable[[Replay], Steps]) -> None:
        self.stop()
        self._animate(move)

    def _animate(self, move: Callable[[Replay], Steps]) -> None:
        if replay := self.replay:
            steps = move(replay)
            self.analysis.cards_are_moving()
            self.moves.show_position(None, gettext("Wait for the cards."))
            self._show_place(replay)
            self.felt.play(steps)

    def _show_step(self, step: Step) -> None:
        said = " ".join(narrate_by_hand(step))
        self.analysis.show_count(step.view)
        self.prompt.setText(said)
        announce(self, said)

    def _catch_up(self) -> None:
        if (replay := self.replay) is None:
            return
        view = replay.view
        self.playing &= replay.place < replay.length
        self._show_place(replay)
        self.moves.show_position(view.position, gettext(_NO_DECISION))
        self.analysis.show_replay(replay)
        self.prompt.setText(_prompt(replay))
        self._say(*_notice(replay))
        if self.playing:
            between = _BETWEEN_CARDS_MS[self._sitting.preferences.pace]
            self._waiting.start(_AT_A_DECISION_MS if view.turn else between)
        self.came_to_rest.emit()

    def _show_place(self, replay: Replay) -> None:
        seats = range(len(replay.view.seats)) if replay.practising else ()
        self.felt.set_seat_tags(dict.fromkeys(seats, gettext("Practice")))
        self.end_practice.setVisible(replay.practising)
        self.end_practice.setEnabled(replay.practising)
        self.playback.show_place(replay.place, replay.length, self.playing)

    def _say(self, notice: str, role: str) -> None:
        self.notice.setText(notice)
        self.notice.setToolTip(plain_tip(notice))
        set_look(self.notice, "role", role)


def _prompt(replay: Replay) -> str:
    view = replay.view
    if not replay.place:
        return gettext("Before the deal")
    if view.between_rounds:
        return describe_dealer(view)
    return describe_turn(named_by_hand(view)) or narrate_by_hand(replay.taken[-1])[-1]


def _notice(replay: Replay) -> tuple[str, str]:
    if replay.practising:
        return gettext("Practice: no balance or record changes."), "accent"
    if replay.view.turn:
        return gettext(
            "→ goes on as it was played. Or choose a move to take over, as practice."
        ), "muted"
    return gettext("← and → move a card at a time, and Space plays."), "muted"
