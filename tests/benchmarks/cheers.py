"""Frames of the celebrations, and whether sound keeps up while odds are computed.

Frames are timed as in `frames`, at 1920x1080, with sound going to the null back end. The device
holds three buffers, so it runs dry if it waits longer than two of them for the next. The waits are
timed by the clock while another thread works out edges and odds and the felt celebrates.
"""

import itertools
import os
import statistics
import sys
import threading
import time

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from blackjack import Rules, Table
from blackjack.analysis import odds, player_edge
from blackjack.children import reports
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.sound_process import BUFFER_MS, Mixer
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.felt.cheers import CheerLayer
from blackjack_ui.play.badges import Moment, MomentKind
from tests.benchmarks.frames import PaintCounter, actions, six_seats

RUNS = 3
ASKED = []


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


def time_the_buffers():
    """In the sound process, as is the next."""
    take = Mixer.take

    def timed_take(mixer, frames):
        ASKED.append(time.perf_counter())
        return take(mixer, frames)

    Mixer.take = timed_take
    return ()


def report_the_buffers():
    yield list(ASKED)


def waits_while_computing(app, layer):
    done, child = threading.Event(), speaker._child

    def compute():
        table = Table(Rules(starting_bank=1_000_000), list("ABCDEF"), seed=2)
        while not done.is_set():
            player_edge(table.rules, table.view.unseen)
            for _ in actions(table):
                if position := table.view.position:
                    odds(position)

    child.run(time_the_buffers)
    worker = threading.Thread(target=compute)
    worker.start()
    for _ in range(2):
        frame_times(app, layer, cheering(layer, MomentKind.RECORD, [2]))
    assert worker.is_alive()
    done.set()
    worker.join()
    child.run(report_the_buffers)
    while (asked := reports([child], 30)[0][1]) is None:
        pass
    return [(later - earlier) * 1000 for earlier, later in itertools.pairwise(asked)]


def main():
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["BLACKJACK_AUDIO"] = "null"
    app = QApplication([])
    speaker.set_volume(80)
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
