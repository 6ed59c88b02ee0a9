"""Frames while six people play, with sound and celebrations: `frames [ROUNDS]`.

The window is that of `table`, at the quick pace, and every animation and celebration is watched to
its end. A frame is all that the GUI thread does between two waits of the event loop in which the
felt is painted: the animation's step, laying out, drawing new cards from SVG, sending sounds,
painting and flushing. It is timed in that thread's CPU time, from a cold cache, with the raster
engine and no GPU. The frame that answers a key belongs to the key press, which `table` times.

Run it under `xvfb-run -s "-screen 0 1920x1080x24"` to include the flush.
"""

import random
import sys
import time

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication

from blackjack_ui.desktop.felt.celebration_layer import CelebrationLayer
from tests.benchmarks.table import Counter, next_key, six_at_the_table, spread


def frame_times(paints, going_on):
    start = time.thread_time()
    while going_on():
        painted = paints.count
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        if paints.count > painted:
            yield (time.thread_time() - start) * 1000
            start = time.thread_time()


def main(rounds=12):
    with six_at_the_table() as user:
        felt, layer, rng = user.table.felt, user.table.findChild(CelebrationLayer), random.Random(1)
        paints, times, celebrating = Counter(felt.viewport(), QEvent.Type.Paint), [], 0
        while user.sitting.history.rounds_settled < rounds:
            user.settle()
            user.press_at_once(next_key(user, rng))
            QApplication.processEvents()
            for frame in frame_times(paints, lambda: felt.is_animating or layer.isVisible()):
                times.append(frame)
                celebrating += layer.isVisible()
        print(
            f"{len(times):,} frames at 1920x1080 ({QApplication.platformName()}), "
            f"{celebrating:,} of them celebrating: {spread(times)} (target 16 ms)"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
