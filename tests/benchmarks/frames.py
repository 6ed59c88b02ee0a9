"""Frames while dealing to six seats at 1920x1080, and the felt's memory over many rounds.

A frame is all that the GUI thread does between two waits of the event loop in which the felt is
painted: the animation's step, laying out, drawing new cards from SVG, painting and flushing. It is
timed in that thread's CPU time, from a cold cache, with the raster engine and no GPU. Run it under
`xvfb-run -s "-screen 0 1920x1080x24"` to include the flush; with no display it runs offscreen.

Memory is the resident size as rounds are played, on Linux only. The animation of each round
is started and then skipped. Pass a number of rounds for a shorter run than 5,000.
"""

import os
import statistics
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from blackjack import Move, Rules, Table
from blackjack_ui.desktop.felt import Felt

ANIMATED_ROUNDS = 5
STATM = Path("/proc/self/statm")


class PaintCounter(QObject):
    paints = 0

    def eventFilter(self, watched, event):  # noqa: N802
        self.paints += event.type() == QEvent.Type.Paint
        return False


def six_seats(felt):
    table = Table(Rules(starting_bank=1_000_000), [f"Player {n}" for n in range(1, 7)], seed=1)
    felt.show_view(table.view)
    return table


def actions(table):
    """The steps of each action of one round."""
    yield table.deal(5, 10, 15, 25, 37, 50)
    while position := table.view.position:
        draw = [Move.HIT] if position.hand.total < 16 else []
        wishes = (Move.DECLINE, Move.SPLIT, *draw, Move.STAND)
        yield table.act(next(move for move in wishes if move in position.legal_moves))


def frame_times(app, felt):
    counter, times = PaintCounter(), []
    table = six_seats(felt)
    app.processEvents()
    felt.viewport().installEventFilter(counter)
    for _ in range(ANIMATED_ROUNDS):
        for steps in actions(table):
            start = time.thread_time()
            felt.play(steps)
            while felt.is_animating:
                counter.paints = 0
                app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                if counter.paints:
                    times.append((time.thread_time() - start) * 1000)
                    start = time.thread_time()
    felt.viewport().removeEventFilter(counter)
    return times


def resident_megabytes():
    return int(STATM.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory(app, felt, rounds):
    felt.resize(1280, 520)
    table, sizes = six_seats(felt), []
    for number in range(1, rounds + 1):
        for steps in actions(table):
            felt.play(steps)
        app.processEvents()
        felt.skip()
        if number % max(1, rounds // 5) == 0:
            sizes.append(f"{resident_megabytes():.0f} MB after {number}")
    return sizes


def main():
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    felt = Felt()
    felt.resize(1920, 1080)
    felt.show()
    times = frame_times(app, felt)
    print(
        f"frame at 1920x1080 ({app.platformName()}, {len(times)} frames): "
        f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[98]:.1f} ms (target 16 ms)"
    )
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    if rounds and STATM.exists():
        print(f"memory by round: {', '.join(memory(app, felt, rounds))} (target: flat)")


if __name__ == "__main__":
    main()
