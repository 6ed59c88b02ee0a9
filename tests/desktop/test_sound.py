import multiprocessing
import sys
import threading
import time
import wave
from array import array
from ctypes.util import find_library
from itertools import pairwise

import miniaudio
import numpy as np
import pytest

import make_sounds
from blackjack.children import reports
from blackjack_ui.desktop.common import sound_process
from blackjack_ui.desktop.common.sound import Sound, Speaker
from blackjack_ui.desktop.common.sound_process import RATE, Mixer, Output, variants

needs_alsa = pytest.mark.skipif(not find_library("asound"), reason="ALSA is not installed.")


def samples_of(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)


@pytest.fixture
def through_alsa(tmp_path, monkeypatch):
    """A speaker whose process is ready, and has only these ALSA devices."""
    speaker = Speaker()

    def start(configuration):
        (tmp_path / "alsa.conf").write_text(configuration)
        monkeypatch.setenv("BLACKJACK_AUDIO", "alsa")
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
        speaker.set_volume(80)
        for _ in range(2):
            assert reports([speaker._child], 30)
        return speaker

    yield start
    speaker.set_volume(0)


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
    monkeypatch.setattr(sound_process, "_LINGER_SECONDS", 0.05)
    output = Output()
    output.backends = [miniaudio.Backend.NULL]
    for _ in range(2):
        output.play(Sound.CHIP)
        assert "device" in {thread.name for thread in threading.enumerate()}
        wait_until(lambda: "device" not in {thread.name for thread in threading.enumerate()})
        assert output.mixer.silent_seconds >= 0.05


def test_a_card_never_sounds_the_same_twice_running(monkeypatch):
    monkeypatch.setattr(Output, "_keep_open", lambda _: None)
    output, heard = Output(), []
    for _ in range(50):
        output.play(Sound.CARD)
        heard.append(output.mixer.waiting.pop())
    assert all(one != other for one, other in pairwise(heard))


@needs_alsa
def test_what_reaches_the_device_is_the_sound_at_the_chosen_volume(through_alsa, tmp_path):
    heard = tmp_path / "heard.raw"
    to_file = f'pcm.default {{ type file slave.pcm {{ type null }} file "{heard}" format raw }}'
    through_alsa(to_file).play(Sound.BLACKJACK)
    expected = np.trim_zeros(np.array(variants(Sound.BLACKJACK)[0])) * 0.8**2
    wait_until(lambda: heard.exists() and heard.stat().st_size > 4 * (len(expected) + RATE))
    written = np.fromfile(heard, np.float32, len(expected) + RATE)
    assert np.trim_zeros(written) == pytest.approx(expected, abs=1e-4)


@needs_alsa
def test_with_no_device_there_is_not_even_a_complaint(through_alsa, capfd, caplog):
    speaker = through_alsa("")
    for _ in range(5):
        speaker.play(Sound.CARD)
        time.sleep(0.06)
    assert speaker._child
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")


def test_the_game_goes_on_without_the_sound_process_and_muting_ends_it(monkeypatch, caplog):
    monkeypatch.setenv("BLACKJACK_AUDIO", "null")
    speaker, others = Speaker(), set(multiprocessing.active_children())
    speaker.set_volume(80)
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    process.join()
    speaker.play(Sound.CARD)
    speaker.play(Sound.CARD)
    assert caplog.messages == ["The sound process failed."]
    speaker.set_volume(60)
    assert set(multiprocessing.active_children()) > others
    speaker.set_volume(0)
    assert set(multiprocessing.active_children()) == others
