"""Synthesise every sound into the resources, or into the folder given as the argument.

Cards are shaped noise and chips a few short resonances. The tunes are all in C major, so any two
that overlap agree. Loudness is set here, so the game only adds the sounds up.
"""

import sys
import wave
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from numpy.random import RandomState  # Its stream, unlike Generator's, is fixed for good.
from numpy.typing import NDArray

RESOURCES = Path(__file__).resolve().parents[1] / "resources" / "blackjack_resources"
RATE = 24_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Samples = NDArray[np.float64]


# Shaping


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: str) -> float:
    return 440 * 2 ** ((_SEMITONES[note[0]] - 9) / 12 + int(note[1]) - 4)


def struck(t: Samples, attack: float, decay: float) -> Samples:
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / decay))


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Each part from its own start, in seconds."""
    placed = [(round(at * RATE), part) for at, part in parts]
    whole = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        whole[start : start + len(part)] += part
    return whole


def noise(rng: RandomState, seconds: float, low: float, high: float) -> Samples:
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE) + 1e-6
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    shaped = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return np.asarray(shaped / shaped.std())


def ring(hertz: float, modes: Iterable[tuple[float, float, float]], attack: float) -> Samples:
    """A struck body. A mode is a multiple of the pitch, a strength and a time to decay."""
    heard = [mode for mode in modes if hertz * mode[0] < RATE * 0.42]
    t = clock(7 * max(decay for _, _, decay in heard))
    return mix(
        (0, strength * np.sin(2 * np.pi * hertz * ratio * t) * struck(t, attack, decay))
        for ratio, strength, decay in heard
    )


def in_a_room(rng: RandomState, dry: Samples, wet: float = 0.16) -> Samples:
    echo = noise(rng, 0.7, 250, 3500) * struck(clock(0.7), 0.012, 0.13)
    count = len(dry) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(dry, count) * np.fft.rfft(echo, count), count)
    return mix([(0, dry), (0.012, tail * wet / np.sqrt(np.sum(echo**2)))])


def mastered(samples: Samples, peak_db: float) -> Samples:
    """At its level, cut where it has died away, and with no click at either end."""
    samples = samples / np.abs(samples).max()
    samples = samples[: np.flatnonzero(np.abs(samples) > 0.012)[-1] + RATE // 100]
    t = clock(len(samples) / RATE)
    edges = np.minimum(1, t / 0.0004) * np.minimum(1, t[::-1] / (t[-1] * 0.15))
    return np.asarray(samples * edges * 10 ** (peak_db / 20))


# Instruments


def marimba(note: str) -> Samples:
    return ring(pitch(note), [(1, 1, 0.15), (2, 0.1, 0.09), (3.98, 0.3, 0.035)], 0.0015)


def bell(note: str, decay: float = 0.24) -> Samples:
    modes = [(1, 1, decay), (1.003, 0.25, decay), (2, 0.22, decay / 2), (4.1, 0.08, decay / 6)]
    return ring(pitch(note), modes, 0.002)


def horn(note: str, seconds: float) -> Samples:
    """Two players, a hair apart. The upper harmonics come in later, as in brass."""
    t = clock(seconds + 0.3)
    breath = (1 - np.exp(-t / 0.016)) * (0.75 + 0.25 * np.exp(-t / 0.12))
    breath *= np.exp(-np.maximum(0, t - seconds) / 0.045)
    vibrato = 1 + 0.003 * np.sin(2 * np.pi * 5.3 * t) * np.minimum(1, t / 0.5)
    phase = 2 * np.pi * pitch(note) * np.cumsum(vibrato) / RATE
    return mix(
        (0, share * np.sin(n * phase * apart + n * n) * breath ** (0.6 + 0.4 * n) / n**1.15)
        for n in range(1, 9)
        for apart, share in ((1, 0.5), (1.003, 0.2))
    )


def drum(note: str) -> Samples:
    return ring(pitch(note), [(1, 1, 0.2), (1.5, 0.5, 0.14), (1.99, 0.35, 0.1)], 0.003)


def tune(voice: Callable[[str], Samples], notes: str, apart: float) -> Samples:
    """It grows towards its last note."""
    names = notes.split()
    return mix(
        (index * apart, voice(note) * (0.6 + 0.4 * (index + 1) / len(names)))
        for index, note in enumerate(names)
    )


def chord(notes: str, seconds: float) -> Samples:
    return mix((index * 0.006, horn(note, seconds)) for index, note in enumerate(notes.split()))


def swish(rng: RandomState, seconds: float, high: float) -> Samples:
    swell: Samples = np.sin(np.pi * clock(seconds) / seconds) ** 2
    return noise(rng, seconds, high / 4, high) * swell


def tap(rng: RandomState, high: float) -> Samples:
    """Card on cloth: the snap of the paper, and the table under it."""
    snap = noise(rng, 0.06, 700, high) * struck(clock(0.06), 0.0004, 0.007)
    table = ring(rng.uniform(170, 215), [(1, 1.1, 0.016), (2.3, 0.6, 0.01)], 0.001)
    return mix([(0, snap), (0, table)])


def clack(rng: RandomState) -> Samples:
    modes = [(0.37, 0.35, 0.006), (1, 1, 0.008), (1.52, 0.7, 0.006), (2.31, 0.35, 0.004)]
    click = noise(rng, 0.02, 1500, 7000) * struck(clock(0.02), 0.0001, 0.0015)
    return mix([(0, ring(rng.uniform(2100, 2650), modes, 0.0002)), (0, 0.5 * click)])


# The sounds. Each is given a random source and the number of its variant.


def card(rng: RandomState, _: int) -> Samples:
    slide = rng.uniform(0.06, 0.08)
    high = rng.uniform(3200, 4400)
    return mix([(0, 0.26 * swish(rng, slide + 0.02, high)), (slide, tap(rng, high))])


def flip(rng: RandomState, _: int) -> Samples:
    lift, air = 0.35 * tap(rng, 5500), 0.18 * swish(rng, 0.11, 2400)
    return mix([(0, lift), (0.01, air), (rng.uniform(0.105, 0.12), tap(rng, 5000))])


def sweep(rng: RandomState, _: int) -> Samples:
    gathered = [(0.05 + 0.04 * index, 0.3 * tap(rng, 3000)) for index in range(4)]
    return mix([(0, 0.5 * swish(rng, 0.26, 2600)), *gathered])


def shuffle(rng: RandomState, _: int) -> Samples:
    """A riffle that quickens, the halves pushed together, and two knocks to square them."""
    along = np.linspace(0, 1, 30)
    times = 0.42 * along**0.8 + rng.uniform(0, 0.004, 30)
    swell = (0.25 + 0.5 * np.sin(np.pi * along)) * rng.uniform(0.7, 1, 30)
    flick = struck(clock(0.03), 0.0003, 0.004)
    riffle = [
        (at, loud * flick * noise(rng, 0.03, 800, 3200 + 4000 * at))
        for at, loud in zip(times, swell, strict=True)
    ]
    square = [(0.62, 0.8 * tap(rng, 2200)), (0.72, 0.6 * tap(rng, 2000))]
    return mix([*riffle, (0.43, 0.2 * swish(rng, 0.17, 3000)), *square])


def chip(rng: RandomState, _: int) -> Samples:
    bounce = rng.uniform(0.03, 0.045)
    return mix([(0, clack(rng)), (bounce, 0.4 * clack(rng)), (bounce * 1.6, 0.13 * clack(rng))])


def chips(rng: RandomState, _: int) -> Samples:
    times = np.cumsum(rng.uniform(0.02, 0.05, 7))
    stack = [(at, clack(rng) * rng.uniform(0.6, 1) * (1 - 2 * at)) for at in times]
    return mix([(0, 0.07 * swish(rng, 0.2, 1800)), *stack])


def turn(rng: RandomState, _: int) -> Samples:
    return in_a_room(rng, tune(marimba, "G4 D5", 0.085), 0.15)


def bust(rng: RandomState, variant: int) -> Samples:
    """A shrug, not a buzzer."""
    notes = tune(marimba, ("C5 A4 E4", "A4 G4 E4")[variant], 0.085)
    return in_a_room(rng, mix([(0, notes), (0.17, 0.2 * drum("A3"))]), 0.12)


def win(rng: RandomState, variant: int) -> Samples:
    notes = ("C5 E5 G5", "E5 G5 C6", "G4 C5 E5")[variant]
    shine = 0.3 * bell(notes[-2:], 0.16)
    return in_a_room(rng, mix([(0, tune(marimba, notes, 0.07)), (0.14, shine)]))


def side_bet(rng: RandomState, _: int) -> Samples:
    return in_a_room(rng, tune(lambda note: bell(note, 0.1), "A5 C6 G6", 0.055))


def badge(rng: RandomState, _: int) -> Samples:
    return in_a_room(rng, tune(lambda note: bell(note, 0.19), "G5 D6 G6", 0.11), 0.3)


def blackjack(rng: RandomState, _: int) -> Samples:
    top = mix([(0, bell("C6")), (0.012, 0.5 * bell("E6")), (0.024, 0.3 * bell("G6"))])
    run = 0.8 * tune(marimba, "G4 C5 E5 G5", 0.05)
    return in_a_room(rng, mix([(0, run), (0.21, 0.7 * top), (0.21, 0.6 * marimba("C4"))]))


def big_win(rng: RandomState, _: int) -> Samples:
    times = np.linspace(0, 0.8, 18) + rng.uniform(0, 0.035, 18)
    pour = [(0.36 + at, 0.8 * (1 - at) * clack(rng)) for at in times]
    run = tune(marimba, "C4 E4 G4 C5 E5 G5", 0.055)
    top = [0.5 * chord("C4 G4 E5", 0.42), 0.6 * bell("C6"), 0.6 * drum("C3")]
    return in_a_room(rng, mix([(0, 0.8 * run), *((0.34, part) for part in top), *pour]))


def record(rng: RandomState, _: int) -> Samples:
    call = [(0, chord("F4 A4 C5", 0.1)), (0.16, chord("G4 B4 D5", 0.1))]
    top = [(0.34, chord("C4 G4 C5 E5", 0.55)), (0.34, 1.2 * drum("C3"))]
    glitter = 0.7 * tune(bell, "C6 E6 G6 C7", 0.08)
    return in_a_room(rng, mix([*call, *top, (0.5, glitter)]))


def podium(rng: RandomState, _: int) -> Samples:
    beat = 0.14
    score = [
        *((0, "G4", 0.6), (1, "C5", 0.6), (2, "E5", 0.6), (3, "C4 E4 G5", 2.2)),
        *((6, "F4 A4 F5", 1), (7.5, "G4 B4 D5", 1), (9, "C3 C4 G4 E5 C6", 7)),
    ]
    horns = [(at * beat, chord(notes, beats * beat)) for at, notes, beats in score]
    beats = ((3, "C3", 1), (6, "F2", 0.8), (7.5, "G2", 0.8), (9, "C3", 1.4))
    drums = [(at * beat, loud * drum(note)) for at, note, loud in beats]
    glitter = 0.6 * tune(bell, "C6 E6 G6 C7 G6 C7", 0.1)
    return in_a_room(rng, mix([*horns, *drums, (10 * beat, glitter)]), 0.28)


# How many variants, and the peak in decibels below full scale. What is heard most is quietest.
SOUNDS = {
    card: (4, -11),
    flip: (2, -9),
    sweep: (2, -17),
    shuffle: (2, -10),
    chip: (3, -11),
    chips: (3, -12),
    turn: (1, -16),
    bust: (2, -14),
    win: (3, -12),
    side_bet: (1, -15),
    badge: (1, -15),
    blackjack: (1, -9),
    big_win: (1, -7),
    record: (1, -6),
    podium: (1, -5),
}


def main() -> None:
    folder = (Path(sys.argv[1]) if len(sys.argv) > 1 else RESOURCES) / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for make, (variants, peak_db) in SOUNDS.items():
        for variant in range(variants):
            name = f"{make.__name__}-{variant + 1}.wav"
            samples = mastered(make(RandomState(zlib.crc32(name.encode())), variant), peak_db)
            with wave.open(str(folder / name), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())


if __name__ == "__main__":
    main()
