"""Frames of the celebrations, and whether sound keeps up while odds are computed.

Frames are timed as in `frames`, at 1920x1080, with sound going to the null back end. The device
holds three buffers, so it runs dry if it waits longer than two of them for the next. The waits are
timed by the clock while another thread works out charts and the felt celebrates.
"""

import itertools
import os
import statistics
import sys
import threading
import time

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from blackjack import Rules
from blackjack.analysis import strategy_chart
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.sound import BUFFER_MS, Sound, speaker
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.cheers import CheerLayer
from blackjack_ui.play.badges import Moment, MomentKind
from tests.benchmarks.frames import PaintCounter, actions, six_seats

RUNS = 3


def frame_times(app, layer, start_it):
    counter, times = PaintCounter(), []
    layer.installEventFilter(counter)
    for _ in range(RUNS):
        start = time.thread_time()
        start_it()
        while layer.isVisible():
            counter.paints = 0
            app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if counter.paints:
                times.append((time.thread_time() - start) * 1000)
                start = time.thread_time()
    layer.removeEventFilter(counter)
    return times


def cheering(layer, kind, seats):
    def start():
        speaker.play(Sound[kind.name])
        layer.cheer([Moment(kind, seat, "New record!", "+$500", 50_000) for seat in seats])

    return start


def waits_while_computing(app, layer):
    asked, take, done = [], speaker.mixer.take, threading.Event()

    def timed_take(frames):
        asked.append(time.perf_counter())
        return take(frames)

    def compute():
        # More sets of rules than the analyser's caches hold.
        for decks, hits in itertools.cycle(itertools.product(range(1, 9), (0, 1))):
            if done.is_set():
                return
            strategy_chart(Rules(decks=decks, hit_soft_17=bool(hits)))

    speaker.mixer.take = timed_take
    worker = threading.Thread(target=compute)
    worker.start()
    for _ in range(2):
        frame_times(app, layer, cheering(layer, MomentKind.RECORD, [2]))
    assert worker.is_alive()
    done.set()
    worker.join()
    return [(later - earlier) * 1000 for earlier, later in itertools.pairwise(asked)]


def main():
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["BLACKJACK_AUDIO"] = "null"
    app = QApplication([])
    felt = Felt()
    felt.resize(1920, 1080)
    felt.show()
    for steps in actions(six_seats(felt)):
        felt.show_view(steps[-1].view)
    app.processEvents()
    layer, confetti = CheerLayer(felt), Confetti(felt)
    cases = {
        "a blackjack": (layer, cheering(layer, MomentKind.BLACKJACK, [2])),
        "a big win": (layer, cheering(layer, MomentKind.BIG_WIN, [2])),
        "a record": (layer, cheering(layer, MomentKind.RECORD, [2])),
        "six records": (layer, cheering(layer, MomentKind.RECORD, range(6))),
        "confetti": (confetti, confetti.start),
    }
    for name, case in cases.items():
        times = frame_times(app, *case)
        print(
            f"a frame of {name}: median {statistics.median(times):.1f} ms, worst {max(times):.1f} "
            f"ms, 99th percentile {statistics.quantiles(times, n=100)[98]:.1f} ms (target 16 ms)"
        )
    waits = waits_while_computing(app, layer)
    dry = sum(wait > 2 * BUFFER_MS for wait in waits)
    print(f"sound: {dry} underruns in {len(waits)} buffers; longest wait {max(waits):.0f} ms")


if __name__ == "__main__":
    main()
