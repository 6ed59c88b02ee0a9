"""Saving the set-up in the form under a name, and opening one that was saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.fitting import lay_out_dialog
from blackjack_ui.desktop.common.widgets import STRETCH, Field, button, column, label, row
from blackjack_ui.play.lab.experiment import Experiment
from blackjack_ui.play.lab.saved import SavedSetups


class SavedSetupsDialog(QDialog):
    opened = Signal(Experiment)

    def __init__(
        self, saved: SavedSetups, in_form: Callable[[], Experiment], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._saved, self._in_form = saved, in_form
        self.setWindowTitle(gettext("Saved set-ups"))
        self.name = Field(gettext("Keep this set-up, with its bankroll, pace and target, as"))
        self.save_button = button("", partial(attempt, self, self._save), "primary")
        self.names = QListWidget()
        self.names.setAccessibleName(gettext("Saved set-ups"))
        self._empty = label(gettext("Nothing is saved yet."), "muted")
        self.open_button = button(pgettext("a set-up", "Open"), partial(attempt, self, self._open))
        self.delete_button = button(gettext("Delete"), partial(attempt, self, self._delete))
        close = button(gettext("Close"), self.reject)
        saving = column(self.name, row(STRETCH, self.save_button))
        buttons = row(self.open_button, self.delete_button, STRETCH, close)
        layout = column(saving, self._empty, (self.names, 1), buttons, spacing=10, margin=16)
        lay_out_dialog(self, layout, QSize(540, 380))
        self.name.edit.textChanged.connect(self._show_whether_taken)
        self.name.edit.returnPressed.connect(self.save_button.click)
        self.names.itemActivated.connect(self.open_button.click)
        self._list()

    def show_error(self, message: str) -> None:
        self.name.error.say(message)

    def _list(self) -> None:
        names = self._saved.names()
        self.names.clear()
        self.names.addItems(names)
        self.names.setCurrentRow(0)
        self._empty.setHidden(bool(names))
        for each in (self.names, self.open_button, self.delete_button):
            each.setEnabled(bool(names))
        self._show_whether_taken()

    def _show_whether_taken(self) -> None:
        taken = self._saved.is_taken(self.name.text())
        self.save_button.setText(gettext("Replace") if taken else gettext("Save"))

    def _save(self) -> None:
        self._saved.save(self.name.text(), self._in_form())
        self.accept()

    def _open(self) -> None:
        self.opened.emit(self._saved.load(self.names.currentItem().text()))
        self.accept()

    def _delete(self) -> None:
        self._saved.delete(self.names.currentItem().text())
        self._list()
