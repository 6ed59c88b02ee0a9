"""Choosing a file to export to, and the strip that follows the export."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import announce, button, label, row, set_look
from blackjack_ui.play.history.wording import counted
from blackjack_ui.records.history.export import Export, Format

_FILTERS = {Format.CSV: "Spreadsheets (*.csv)", Format.ROUND_FILE: "Round files (*.jsonl)"}


class ExportStrip(QWidget):
    """Hidden until there is something to say."""

    def __init__(self) -> None:
        super().__init__()
        self._path = Path.home() / "history"
        self.job = Task(self)
        self.job.progressed.connect(self._progressed)
        self.message = label(wrap=True)
        self.bar = QProgressBar()
        self.bar.setAccessibleName("Export progress")
        self.bar.setFixedWidth(320)
        self.button = button("Cancel", self._pressed)
        self.setLayout(row((self.message, 1), self.bar, self.button, spacing=12))
        self.hide()

    def ask_where(self, export: Export, whose: str) -> None:
        if self.job.busy:
            self._say("One export at a time: let this one finish, or cancel it.")
            return
        name = " ".join(["Blackjack", *re.findall(r"\w+", whose)])
        chooser = QFileDialog(self.window(), "Export rounds", str(self._path.parent))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilter(_FILTERS[export.format])
        chooser.setDefaultSuffix(export.format.removeprefix("."))
        chooser.selectFile(name + export.format)
        chooser.fileSelected.connect(lambda path: self.start(export, Path(path)))
        chooser.open()

    def start(self, export: Export, path: Path) -> None:
        self._path = path
        self.job.run_with_progress(partial(export.save, path), self._finished)
        self.bar.setRange(0, 0)
        self._say(f"Exporting to {path}…")

    def shut_down(self) -> None:
        if self.job.busy:
            self._cancel()
        self.job.shut_down()

    def _progressed(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _finished(self, rounds: int | None) -> None:
        self._say(f"Exported {counted(rounds or 0, 'round')} to {self._path}.", "good")

    def show_error(self, message: str) -> None:
        self._say(message, "error")

    def _pressed(self) -> None:
        if self.job.busy:
            self._cancel()
        else:
            self.hide()

    def _cancel(self) -> None:
        self.job.cancel()
        self._say("The export was cancelled.")

    def _say(self, message: str, role: str = "") -> None:
        self.message.setText(message)
        set_look(self.message, "role", role)
        self.bar.setVisible(self.job.busy)
        self.button.setText("Cancel" if self.job.busy else "Close")
        self.show()
        announce(self, message)
