import os
import subprocess
import sys
import threading
import time
import wave
from array import array
from ctypes.util import find_library
from itertools import pairwise

import numpy as np
import pytest

import make_sounds
from blackjack_ui.desktop.common import sound
from blackjack_ui.desktop.common.sound import RATE, Mixer, Sound, Speaker, variants

needs_alsa = pytest.mark.skipif(not find_library("asound"), reason="ALSA is not installed.")
PLAY_A_BLACKJACK = """
import time
from blackjack_ui.desktop.common import sound
sound.speaker.set_volume(80)
sound.speaker.play(sound.Sound.BLACKJACK)
assert sound.speaker.is_open
while sound.speaker.is_open:
    time.sleep(0.01)
"""


def samples_of(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def play_through_alsa(folder, configuration):
    (folder / "alsa.conf").write_text(configuration)
    variables = {"BLACKJACK_AUDIO": "alsa", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
    command = [sys.executable, "-c", PLAY_A_BLACKJACK]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, timeout=60)


def test_the_script_makes_the_files_that_are_shipped(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["make_sounds", str(tmp_path)])
    make_sounds.main()
    shipped = sorted((make_sounds.RESOURCES / "sounds").iterdir())
    assert [path.name for path in shipped] == sorted(p.name for p in tmp_path.glob("sounds/*"))
    assert {path.name.partition("-")[0] for path in shipped} == set(Sound)
    for path in shipped:
        assert np.abs(samples_of(path) - samples_of(tmp_path / "sounds" / path.name)).max() <= 1
    assert sum(path.stat().st_size for path in shipped) < 1_000_000


@pytest.mark.parametrize("kind", Sound)
def test_a_sound_is_short_starts_at_once_and_neither_clicks_nor_clips(kind):
    for samples in map(np.array, variants(kind)):
        assert len(samples) / RATE < (3 if kind is Sound.PODIUM else 1.7)
        assert np.abs(samples[: RATE // 20]).max() > 0.005
        assert samples[0] == samples[-1] == 0
        assert 0.1 < np.abs(samples).max() < 0.6
        assert abs(samples.mean()) < 0.002


def test_the_mixer_adds_sounds_at_the_volume_and_then_gives_silence():
    mixer = Mixer()
    mixer.volume = 0.5
    mixer.waiting.append([1, 2, 3, 4, 5])
    assert list(array("f", mixer.take(2))) == [0.5, 1]
    mixer.waiting.append([10])
    assert list(array("f", mixer.take(4))) == [6.5, 2, 2.5, 0]
    assert mixer.silent_seconds == 0
    assert mixer.take(RATE) == bytes(4 * RATE)
    assert mixer.silent_seconds == 1


def test_the_device_is_open_only_while_there_is_something_to_hear(monkeypatch):
    monkeypatch.setenv("BLACKJACK_AUDIO", "null")
    monkeypatch.setattr(sound, "_LINGER_SECONDS", 0.05)
    speaker = Speaker()
    speaker.set_volume(0)
    speaker.play(Sound.CHIP)
    assert not speaker.is_open
    speaker.set_volume(20)
    for _ in range(2):
        started = time.monotonic()
        speaker.play(Sound.CHIP)
        (thread,) = (each for each in threading.enumerate() if each.name == "speaker")
        thread.join(30)
        assert not speaker.is_open
        assert time.monotonic() - started > 0.1


def test_a_card_never_sounds_the_same_twice_running():
    speaker = Speaker()
    heard = [speaker._variant(Sound.CARD) for _ in range(50)]
    assert all(one != other for one, other in pairwise(heard))


@needs_alsa
def test_what_reaches_the_device_is_the_sound_at_the_chosen_volume(tmp_path):
    heard = tmp_path / "heard.raw"
    to_file = f'pcm.default {{ type file slave.pcm {{ type null }} file "{heard}" format raw }}'
    result = play_through_alsa(tmp_path, to_file)
    assert (result.returncode, result.stderr) == (0, b"")
    expected = np.trim_zeros(np.array(variants(Sound.BLACKJACK)[0])) * 0.8**2
    assert np.trim_zeros(np.fromfile(heard, np.float32)) == pytest.approx(expected, abs=1e-4)


@needs_alsa
def test_with_no_device_there_is_not_even_a_complaint(tmp_path):
    result = play_through_alsa(tmp_path, "")
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")
