"""Choosing a file to export to, and the strip that follows the export."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QWidget

from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.file_chooser import ask_to_save
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import announce, button, label, row, set_look
from blackjack_ui.play.history import (
    Export,
    Format,
    wording,
)

_FILTERS = {
    Format.CSV: translatable("Spreadsheets (*.csv)"),
    Format.ROUND_FILE: translatable("Round files (*.jsonl)"),
}


class ExportStrip(QWidget):
    """Hidden until there is something to say."""

    def __init__(self) -> None:
        super().__init__()
        self._path = Path.home() / "history"
        self.job = Task(self)
        self.job.progressed.connect(self._progressed)
        self.message = label(wrap=True)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(gettext("Export progress"))
        self.bar.setFormat(gettext("{number}%").format(number="%p"))
        self.bar.setFixedWidth(320)
        self.button = button(gettext("Cancel"), self._pressed)
        self.setLayout(row((self.message, 1), self.bar, self.button, spacing=12))
        self.hide()

    def ask_where(self, export: Export, title: str) -> None:
        if self.job.busy:
            self._say(gettext("One export at a time: let this one finish, or cancel it."))
            return
        suggested = self._path.parent / (" ".join(re.findall(r"\w+", title)) + export.format)
        kind, start = gettext(_FILTERS[export.format]), partial(self.start, export)
        ask_to_save(self.window(), gettext("Export rounds"), kind, suggested, start)

    def start(self, export: Export, path: Path) -> None:
        self._path = path
        self.job.run_with_progress(partial(export.save, path), self._finished)
        self.bar.setRange(0, 0)
        self._say(gettext("Exporting to {path}…").format(path=path))

    def shut_down(self) -> None:
        if self.job.busy:
            self._cancel()
        self.job.shut_down()

    def _progressed(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)

    def _finished(self, rounds: int | None) -> None:
        self._say(wording.exported(rounds or 0, self._path), "good")

    def show_error(self, message: str) -> None:
        self._say(message, "error")

    def _pressed(self) -> None:
        if self.job.busy:
            self._cancel()
        else:
            self.hide()

    def _cancel(self) -> None:
        self.job.cancel()
        self._say(gettext("The export was cancelled."))

    def _say(self, message: str, role: str = "") -> None:
        self.message.setText(message)
        set_look(self.message, "role", role)
        self.bar.setVisible(self.job.busy)
        self.button.setText(gettext("Cancel") if self.job.busy else gettext("Close"))
        self.show()
        announce(self, message)
