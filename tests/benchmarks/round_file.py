"""How long a round file of 100,000 lines takes until its list can be scrolled to the end.

The lines are real six-seat rounds. It is timed in the real widget, from opening the file until the
last row has been painted.
"""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack import Move, Rules, Table
from blackjack_ui.desktop.replay.file_panel import FilePanel

LINES = 100_000


def some_lines():
    table = Table(Rules(starting_bank=10**6), ["A", "B", "C", "D", "E", "F"], seed=1)
    for _ in range(500):
        table.deal(*[5] * 6)
        while table.view.turn:
            table.act(Move.DECLINE if table.view.position.insuring else Move.STAND)
        yield f"{table.record.to_line()}\n"


def main():
    app = QApplication(["benchmark", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rounds.jsonl")
        with path.open("w", encoding="utf-8") as file:
            file.writelines(islice(cycle(some_lines()), LINES))
        panel = FilePanel(lambda: True)
        panel.show()
        clock, cpu = time.perf_counter(), time.process_time()
        panel.open(path)
        while panel.list.model().rowCount() < LINES:
            app.processEvents()
            time.sleep(0.001)
        panel.list.scrollToBottom()
        panel.grab()
        print(f"{time.perf_counter() - clock:.1f} s, {time.process_time() - cpu:.1f} s of CPU")
        panel.close_file()


if __name__ == "__main__":
    main()
