"""Frames of the celebrations, and whether sound keeps up while odds are computed.

Frames are timed as in `frames`, in the same window, with sound to the null back end. The device
holds three buffers, so it runs dry if it waits longer than two of them for the next. The waits are
timed by the clock while another thread works out edges and odds and the felt celebrates.
"""

import itertools
import threading
import time

from PySide6.QtCore import QEvent

from blackjack import Rules, Table
from blackjack.analysis import odds, player_edge
from blackjack.children import reports
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.sound_process import BUFFER_MS, Mixer
from blackjack_ui.desktop.felt.celebration_layer import CelebrationLayer
from blackjack_ui.play.badges import Moment, MomentKind
from blackjack_ui.play.table.computer import careless_move
from tests.benchmarks.frames import frame_times
from tests.benchmarks.table import Counter, six_at_the_table, spread

RUNS = 3
ASKED = []


def watch(layer, start_it):
    paints, times = Counter(layer, QEvent.Type.Paint), []
    for _ in range(RUNS):
        start_it()
        times += frame_times(paints, layer.isVisible)
    layer.removeEventFilter(paints)
    return times


def celebrating(layer, kind, seats):
    def start():
        speaker.play(Sound[kind.name])
        layer.celebrate([Moment(kind, seat, "New record!", "+$500", 50_000) for seat in seats])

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


def waits_while_computing(layer):
    done, child = threading.Event(), speaker._child

    def compute():
        table = Table(Rules(starting_bank=1_000_000), list("ABCDEF"), seed=2)
        while not done.is_set():
            player_edge(table.rules, table.view.unseen)
            table.deal(*[5] * 6)
            while position := table.view.position:
                odds(position)
                table.act(careless_move(position))

    child.run(time_the_buffers)
    worker = threading.Thread(target=compute)
    worker.start()
    for _ in range(2):
        watch(layer, celebrating(layer, MomentKind.RECORD, [2]))
    assert worker.is_alive()
    done.set()
    worker.join()
    child.run(report_the_buffers)
    while (asked := reports([child], 30)[0][1]) is None:
        pass
    return [(later - earlier) * 1000 for earlier, later in itertools.pairwise(asked)]


def main():
    with six_at_the_table() as user:
        user.press("Space", "Esc")
        layer, confetti = user.table.findChild(CelebrationLayer), Confetti(user.table.felt)
        cases = {
            "a blackjack": (layer, celebrating(layer, MomentKind.BLACKJACK, [2])),
            "a big win": (layer, celebrating(layer, MomentKind.BIG_WIN, [2])),
            "a record": (layer, celebrating(layer, MomentKind.RECORD, [2])),
            "six records": (layer, celebrating(layer, MomentKind.RECORD, range(6))),
            "confetti": (confetti, confetti.start),
        }
        for name, case in cases.items():
            print(f"a frame of {name}: {spread(watch(*case))} (target 16 ms)")
        waits = waits_while_computing(layer)
        dry = sum(wait > 2 * BUFFER_MS for wait in waits)
        print(f"sound: {dry} underruns in {len(waits)} buffers; longest wait {max(waits):.0f} ms")


if __name__ == "__main__":
    main()
