"""The steps that the felt has still to show, and the clock that plays them.

A slot may call back into the felt at any signal, so signals go out last.
"""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from PySide6.QtCore import QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

from blackjack.view import Step, TableView
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.felt.drawing import Drawing
from blackjack_ui.desktop.felt.scene import Keyframe
from blackjack_ui.desktop.felt.timeline import INSTANT, PACES, Transition, transitions

_LOOK_AHEAD, _SPARE_SECONDS = 4, 0.003


class StepQueue(QObject):
    step_shown = Signal(object)
    settled_down = Signal()

    def __init__(self, felt: QWidget, drawing: Drawing) -> None:
        super().__init__(felt)
        self._felt, self._drawing = felt, drawing
        self.pace = PACES["quick"]
        self._transitions: deque[Transition] = deque()
        """The one being played, and those to come."""
        self._untold: deque[Step] = deque()
        self._owes_settling = False
        self._prepainting: Iterator[object] = iter(())
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._end_transition)

    @property
    def is_empty(self) -> bool:
        return not (self._transitions or self._untold)

    def show_view(self, view: TableView) -> None:
        self._clock.stop()
        self._transitions.clear()
        self._untold.clear()
        self._owes_settling = False
        self._drawing.snap(Keyframe.still(view))

    def play(self, steps: Iterable[Step]) -> None:
        for index, step in enumerate(steps):
            last = self._transitions[-1].keyframe if self._transitions else self._drawing.keyframe
            self._transitions += transitions(
                last or Keyframe.still(step.view), step, self.pace, index > 0
            )
        self._owes_settling = True
        if self.pace is INSTANT:
            if any(transition.sound for transition in self._transitions):
                speaker.play(Sound.CARD)
            self.skip()
        else:
            self._go_on()

    def skip(self) -> None:
        self._clock.stop()
        if self._transitions:
            self._untold += [
                transition.shows for transition in self._transitions if transition.shows
            ]
            last = self._transitions[-1].keyframe
            self._transitions.clear()
            self._drawing.snap(last)
        self._tell()

    def redraw(self) -> None:
        """At the point that the animation has reached."""
        self._drawing.aim(self._drawing.keyframe)
        if self._is_moving:
            self._drawing.animator.advance(self._clock.currentValue())
        else:
            self._drawing.animator.finish()

    @property
    def _is_moving(self) -> bool:
        return self._clock.state() == QVariantAnimation.State.Running

    def _go_on(self) -> None:
        drawing = self._drawing
        while self._transitions and not self._is_moving:
            transition = self._transitions[0]
            if transition.milliseconds:
                if transition.keyframe is not drawing.keyframe:
                    drawing.aim(transition.keyframe)
                self._clock.setDuration(transition.milliseconds)
                self._clock.start()
                drawing.animator.advance(0)
                if transition.sound and self._felt.isVisible():
                    speaker.play(transition.sound)
                coming = [later.keyframe for later in islice(self._transitions, _LOOK_AHEAD)]
                self._prepainting = drawing.prepaint(coming)
            else:
                self._transitions.popleft()
                if transition.keyframe is not drawing.keyframe:
                    drawing.snap(transition.keyframe)
                if transition.shows:
                    self._untold.append(transition.shows)
        self._tell()

    def _tick(self, progress: float) -> None:
        if not self._is_moving or progress in (0, 1):
            return
        # A card's landing changes many labels at once. The frames before it have time to spare.
        spare_until = time.perf_counter() + _SPARE_SECONDS
        self._drawing.animator.advance(progress)
        while time.perf_counter() < spare_until and next(self._prepainting, None):
            pass

    def _end_transition(self) -> None:
        self._drawing.animator.finish()
        self._transitions.popleft()
        self._go_on()

    def _tell(self) -> None:
        while self._untold:
            self.step_shown.emit(self._untold.popleft())
        if self._owes_settling and not self._transitions:
            self._owes_settling = False
            self.settled_down.emit()
