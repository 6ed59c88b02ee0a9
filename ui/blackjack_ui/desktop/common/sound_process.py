"""What runs in the sound process: mixing, and keeping the device open while there is a sound.

The device's thread must get the GIL for each buffer. In the window's own process, between painting
and odds, it would often wait longer than the device can.
"""

import os
import random
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice, zip_longest
from pathlib import Path

import miniaudio

RATE = 24_000
BUFFER_MS = 30
_MOST_VOICES = 6
_LINGER_SECONDS = 1.5
"""The device stays open for so long after a sound, so that it lasts from card to card."""
_RETRY_SECONDS = 10
_TOO_LATE_SECONDS = 0.5


@cache
def variants(sound: str) -> list[Sequence[float]]:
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


class Output:
    """With no device it is silent, and looks for one again now and then."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        self.backends: list[miniaudio.Backend] = []
        self._last: dict[str, Sequence[float]] = {}
        self._lock = threading.Lock()
        self._is_open = False
        self._retry_at = 0.0

    def play(self, sound: str) -> None:
        """Never the same variant twice running, where there is a choice."""
        others = [samples for samples in variants(sound) if samples is not self._last.get(sound)]
        self._last[sound] = random.choice(others or variants(sound))
        with self._lock:
            if time.monotonic() < self._retry_at:
                return
            self.mixer.waiting.append(self._last[sound])
            if not self._is_open:
                self._is_open = True
                threading.Thread(target=self._keep_open, name="device").start()

    def _keep_open(self) -> None:
        samples, stream = miniaudio.SampleFormat.FLOAT32, self.mixer.stream()
        next(stream)
        try:
            with miniaudio.PlaybackDevice(
                samples, 1, RATE, BUFFER_MS, backends=self.backends, app_name="Blackjack"
            ) as device:
                device.start(stream)
                while device.running and self.mixer.silent_seconds < _LINGER_SECONDS:
                    if not threading.main_thread().is_alive():
                        return  # The game has gone.
                    time.sleep(0.1)
                lost = not device.running
        except miniaudio.MiniaudioError:
            lost = True
        with self._lock:
            if lost:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                self.mixer.waiting.clear()
            self._is_open = bool(self.mixer.waiting)  # A sound came as the device was closing.
            if self._is_open:
                threading.Thread(target=self._keep_open, name="device").start()


_output = Output()


# The tasks that the window sends. None has anything to report.


def set_up(backends: Sequence[str], volume: float) -> tuple[()]:
    # ALSA prints a page of complaints for each card that it does not find.
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    _output.backends = [each for each in miniaudio.Backend if each.name.lower() in backends]
    _output.mixer.volume = volume
    return ()


def play(sound: str, asked_at: float) -> tuple[()]:
    """Sounds that have queued up, as this process started, are no longer wanted."""
    if time.time() - asked_at < _TOO_LATE_SECONDS:
        _output.play(sound)
    return ()
