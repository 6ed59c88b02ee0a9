"""The game's sounds, and the speaker that mixes and plays them.

The device asks for samples from a thread of its own, which must first get the GIL. Mixing is plain
Python, since NumPy would give the GIL up at each call and have to wait for it again.
"""

import ctypes
import os
import random
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from itertools import islice, zip_longest

import miniaudio
from PySide6.QtGui import QGuiApplication

RATE = 24_000
BUFFER_MS = 30
_MOST_VOICES = 6
_LINGER_SECONDS = 1.5
"""The device stays open for so long after a sound, so that it lasts from card to card."""
_RETRY_SECONDS = 30
# Not JACK, which starts a server and prints as it does so.
_BACKENDS = ("wasapi", "dsound", "coreaudio", "pulseaudio", "alsa")
_SAY_NOTHING = ctypes.CFUNCTYPE(None)(lambda: None)


class Sound(StrEnum):
    """From the least important to the most. Each names its files."""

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
    BIG_WIN = auto()
    RECORD = auto()
    PODIUM = auto()


@cache
def variants(sound: Sound) -> list[Sequence[float]]:
    found = (files("blackjack_resources") / "sounds").iterdir()
    return [
        miniaudio.decode(file.read_bytes(), miniaudio.SampleFormat.FLOAT32, 1, RATE).samples
        for file in found
        if file.name.startswith(f"{sound}-")
    ]


class Mixer:
    """Any thread may add to `waiting`; one thread takes the samples."""

    def __init__(self) -> None:
        self.waiting: deque[Sequence[float]] = deque(maxlen=_MOST_VOICES)
        self.volume = 1.0
        self._voices: list[Iterator[float]] = []
        self._silent_frames = 0

    @property
    def silent_seconds(self) -> float:
        return 0 if self.waiting else self._silent_frames / RATE

    def take(self, frames: int) -> bytes:
        while self.waiting:
            self._voices.append(iter(self.waiting.popleft()))
        voices, volume = self._voices[-_MOST_VOICES:], self.volume
        parts = [list(islice(voice, frames)) for voice in voices]
        self._voices = [v for v, part in zip(voices, parts, strict=True) if len(part) == frames]
        self._silent_frames = 0 if voices else self._silent_frames + frames
        mixed = array("f", [sum(at) * volume for at in zip_longest(*parts, fillvalue=0.0)])
        return mixed.tobytes().ljust(frames * mixed.itemsize, b"\0")

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


class Speaker:
    """Opens the device for as long as there is something to hear. With none, it is silent."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        self._asked: deque[Sound] = deque(maxlen=_MOST_VOICES)
        self._last: dict[Sound, Sequence[float]] = {}
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None
        self._retry_at = 0.0

    @property
    def is_open(self) -> bool:
        return self._thread is not None

    def set_volume(self, percent: int) -> None:
        """It holds at once, even in the middle of a sound. The ear hears the square as even."""
        self.mixer.volume = (percent / 100) ** 2

    def play(self, sound: Sound) -> None:
        """Returns at once: opening a device can take many frames."""
        if not self.mixer.volume or time.monotonic() < self._retry_at:
            return
        with self._changed:
            if self._thread is None:
                if not (backends := _backends()):
                    return
                self._thread = threading.Thread(target=self._run, args=[backends], name="speaker")
                self._thread.start()
            self._asked.append(sound)
            self._changed.notify()

    def _run(self, backends: list[miniaudio.Backend]) -> None:
        try:
            with _open_device(backends) as device:
                stream = self.mixer.stream()
                next(stream)
                device.start(stream)
                while sound := self._next_sound(device):
                    self.mixer.waiting.append(self._variant(sound))
        except miniaudio.MiniaudioError:
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            self._asked.clear()
        finally:
            with self._changed:
                self._thread = None
                late = self._asked.pop() if self._asked else None
                self._asked.clear()
        if late and threading.main_thread().is_alive():  # It came as the device was closing.
            self.play(late)

    def _next_sound(self, device: miniaudio.PlaybackDevice) -> Sound | None:
        """`None` once all is quiet, the device has been unplugged, or the program is ending."""
        with self._changed:
            while device.running and threading.main_thread().is_alive():
                if self._asked or self._changed.wait(0.1):
                    return self._asked.popleft()
                if self.mixer.silent_seconds > _LINGER_SECONDS:
                    break
        return None

    def _variant(self, sound: Sound) -> Sequence[float]:
        """Never the same twice running, where there is a choice."""
        others = [samples for samples in variants(sound) if samples is not self._last.get(sound)]
        self._last[sound] = random.choice(others or variants(sound))
        return self._last[sound]


def _backends() -> list[miniaudio.Backend]:
    """`BLACKJACK_AUDIO` may name one, or be `off`. A window that nobody sees is not heard."""
    usual = () if QGuiApplication.platformName() == "offscreen" else _BACKENDS
    names = os.environ.get("BLACKJACK_AUDIO", "").lower().split() or usual
    known = {backend.name.lower(): backend for backend in miniaudio.Backend}
    return [known[name] for name in names if name in known]


def _open_device(backends: list[miniaudio.Backend]) -> miniaudio.PlaybackDevice:
    if sys.platform == "linux":
        # ALSA prints a page of complaints for each card that it does not find.
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_SAY_NOTHING)
    samples = miniaudio.SampleFormat.FLOAT32
    return miniaudio.PlaybackDevice(
        samples, 1, RATE, BUFFER_MS, backends=backends, app_name="Blackjack"
    )


speaker = Speaker()
