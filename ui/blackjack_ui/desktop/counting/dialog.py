"""The editor of a player's counting system."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QDialog, QLineEdit, QTabWidget, QWidget

from blackjack import SYSTEMS, CountingSystem, load_system
from blackjack.system_file import system_to_toml
from blackjack.systems import LONGEST_NAME
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.errors import StatusLine, attempt
from blackjack_ui.desktop.common.file_chooser import ask_to_open, ask_to_save
from blackjack_ui.desktop.common.fitting import WrappingRow, lay_out_dialog
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, combo, holder, label, row
from blackjack_ui.desktop.counting.chart_pdf import ChartPage, save_chart_pdf, trip_card_page
from blackjack_ui.desktop.counting.files import ask_to_save_pdf, saved_notice
from blackjack_ui.desktop.counting.indexes_page import IndexesPage
from blackjack_ui.desktop.counting.ramp_page import RampPage
from blackjack_ui.desktop.counting.tags_page import TagsPage
from blackjack_ui.play.coach.system_sheet import SystemSheet, system_sheet
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Player


def edit_system(sitting: Sitting, player: Player, parent: QWidget) -> "SystemDialog":
    """Open the editor. It stores the system itself, once it is accepted."""
    dialog = SystemDialog(sitting, sitting.roster.player(player.id), parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


_SYSTEM_FILES = translatable("Counting systems (*.toml)")


class SystemDialog(QDialog):
    def __init__(self, sitting: Sitting, player: Player, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(gettext("{name}'s counting system").format(name=player.name))
        self._sitting, self._player, self._rules = sitting, player, sitting.rules
        self.system = self._own = player.system_with_ramp
        self._working, self._printing = Task(self), Task(self)
        self.status = StatusLine()
        self.status.setIndent(0)
        self.systems = combo(gettext("Counting system"), ())
        self.systems.setMinimumWidth(190)
        self.systems.activated.connect(self._choose)
        self.name_edit = QLineEdit(maxLength=LONGEST_NAME)
        self.name_edit.setAccessibleName(gettext("Name"))
        self.name_edit.editingFinished.connect(self._rename)
        self.tags, self.indexes = TagsPage(self._rules, self._edit), IndexesPage(self._edit)
        self.ramp = RampPage(self._rules, self._edit)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(gettext("Parts of the system"))
        self.tabs.addTab(self.tags, gettext("Count"))
        self.tabs.addTab(self.indexes, gettext("Index plays"))
        self.tabs.addTab(self.ramp, gettext("Bets"))
        self.use_button = button(gettext("Use this system"), self.accept, "primary")
        self.cancel_button = button(gettext("Cancel"), self.reject)
        for answer in (self.cancel_button, self.use_button):  # A click leaves the cursor in a box.
            answer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.file_buttons = (
            button(gettext("Open…"), self._ask_to_open),
            button(gettext("Save as…"), self._ask_to_save),
            button(gettext("Trip card…"), self._ask_to_print),
        )
        names = (label(gettext("Counting system"), "strong"), self.systems, 8)
        top = row(*names, label(gettext("Name"), "muted"), (self.name_edit, 1))
        answers = holder(row(STRETCH, self.cancel_button, self.use_button))
        bottom = WrappingRow(*self.file_buttons, STRETCH, answers)
        layout = column(top, (self.tabs, 1), self.status, bottom, margin=14)
        lay_out_dialog(self, layout, QSize(1000, 560))
        self._show()

    def accept(self) -> None:
        roster = self._sitting.roster
        if not (self._take_typed_number() and self._rename()):
            return
        if attempt(self, lambda: roster.set_system(self._player.id, self.system, keep_ramp=False)):
            super().accept()

    def show_error(self, message: str) -> None:
        self.status.show_error(message)

    def open_file(self, path: Path) -> None:
        self._edit(lambda _: load_system(path))

    def save_file(self, path: Path) -> None:
        text = system_to_toml(self.system)
        self._say(*saved_notice(path, lambda: path.write_text(text, encoding="utf-8")))

    def save_card(self, path: Path) -> None:
        def save(page: ChartPage) -> None:
            self._say(*saved_notice(path, partial(save_chart_pdf, path, page)))

        name = self._sitting.rule_book.name
        self._printing.run(partial(trip_card_page, self._rules, name, self.system), save)

    def _edit(self, change: Callable[[CountingSystem], CountingSystem]) -> bool:
        """A change that is refused leaves the fields as they were."""

        def apply() -> None:
            self.system = change(self.system)

        self.status.say()
        done = attempt(self, apply)
        self._show()
        return done

    def _choose(self) -> None:
        key = self.systems.currentData()
        self._edit(lambda _: SYSTEMS.get(key, self._own))

    def _take_typed_number(self) -> bool:
        """False if it is refused, as a number or as a change to the system."""
        if not isinstance(box := self.focusWidget(), QAbstractSpinBox):
            return True
        self.status.say()
        box.interpretText()
        return not self.status.text()

    def _rename(self) -> bool:
        name = self.name_edit.text().strip()
        return name == self.system.name or self._edit(partial(replace, name=name))

    def _show(self) -> None:
        """The player's own stays in the list while they look at the built-in ones."""
        chosen = next((key for key, each in SYSTEMS.items() if each == self.system), "")
        self._own = self._own if chosen else self.system
        self.systems.clear()
        for key, each in SYSTEMS.items():
            self.systems.addItem(each.name, key)
        if self._own not in SYSTEMS.values():
            self.systems.addItem(gettext("{name} (your own)").format(name=self._own.name), "")
        self.systems.setCurrentIndex(self.systems.findData(chosen))
        self.name_edit.setText(self.system.name)
        self.tags.show_system(self.system)
        self.ramp.show_system(self.system)
        self._working.run(partial(system_sheet, self._rules, self.system), self._show_sheet)

    def _show_sheet(self, sheet: SystemSheet) -> None:
        self.tags.show_quality(sheet.quality)
        self.indexes.show_sheet(sheet)

    def _say(self, saved: bool, notice: str) -> None:
        (self.status.show_news if saved else self.status.show_error)(notice)

    def _ask_to_open(self) -> None:
        title = gettext("Open a counting system")
        ask_to_open(self, title, [gettext(_SYSTEM_FILES)], Path.home(), self.open_file)

    def _ask_to_save(self) -> None:
        title, name = gettext("Save the counting system"), gettext("Counting system")
        suggested = Path.home() / f"{name}.toml"
        ask_to_save(self, title, gettext(_SYSTEM_FILES), suggested, self.save_file)

    def _ask_to_print(self) -> None:
        title = gettext("Save the trip card")
        ask_to_save_pdf(self, title, gettext("Blackjack trip card"), self.save_card)
