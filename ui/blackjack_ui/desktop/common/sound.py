"""The game's sounds, and the speaker that hands them to the sound process."""

import logging
import os
import time
from collections.abc import Callable, Iterable
from enum import StrEnum, auto

from PySide6.QtGui import QGuiApplication

from blackjack.children import Child, reports
from blackjack_ui.desktop.common import sound_process

# Not JACK, which would start a server.
_BACKENDS = ("wasapi", "dsound", "coreaudio", "pulseaudio", "alsa")
_MOST_UNANSWERED = 16


class Sound(StrEnum):
    """Each names its files in the resources."""

    CARD = auto()
    FLIP = auto()
    SWEEP = auto()
    CHIP = auto()
    CHIPS = auto()
    SHUFFLE = auto()
    TURN = auto()
    BUST = auto()
    BADGE = auto()
    WIN = auto()
    SIDE_BET = auto()
    BLACKJACK = auto()
    CHARLIE = BLACKJACK
    BIG_WIN = auto()
    RECORD = auto()
    PODIUM = auto()


class Speaker:
    """Silent until it is given a volume. It never waits for the process, nor fails with it."""

    def __init__(self) -> None:
        self.volume = 0
        self._child: Child | None = None
        self._unanswered = 0

    def set_volume(self, percent: int) -> None:
        """It holds at once, even in the middle of a sound. At 0 there is no process."""
        if percent == self.volume:
            return
        self.volume = percent
        if percent and (backends := _backends()):
            self._send(sound_process.set_up, backends, (percent / 100) ** 2)  # As the ear hears.
        else:
            self._close()

    def play(self, sound: Sound) -> None:
        if self._child:
            self._send(sound_process.play, sound.value, time.time())

    def _send(self, task: Callable[..., Iterable[object]], *arguments: object) -> None:
        try:
            if self._child is None:
                self._child, self._unanswered = Child(), 1
            while reports([self._child], 0):
                self._unanswered -= 1
            if self._unanswered < _MOST_UNANSWERED:  # A full pipe would stop the window.
                self._unanswered += 1
                self._child.run(task, *arguments)
        except OSError:
            logging.getLogger(__name__).warning("The sound process failed.", exc_info=True)
            self._close()

    def _close(self) -> None:
        if self._child:
            self._child.close()
            self._child = None


def _backends() -> list[str]:
    """`BLACKJACK_AUDIO` may name one, or be `off`. A window that nobody sees is not heard."""
    usual = () if QGuiApplication.platformName() == "offscreen" else _BACKENDS
    names = os.environ.get("BLACKJACK_AUDIO", "").lower().split() or usual
    return [name for name in names if name in (*_BACKENDS, "null")]


speaker = Speaker()
