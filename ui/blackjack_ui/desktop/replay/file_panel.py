"""The rounds of a file as a list, which fills while the file is read."""

from bisect import bisect_right
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    ErrorLabel,
    button,
    column,
    label,
    plain_tip,
)
from blackjack_ui.play.replay.round_list import RoundList
from blackjack_ui.text.numbers import format_number

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_WIDTH = 240


class _LineModel(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.rounds: RoundList | None = None
        self._rows = 0

    def show_list(self, rounds: RoundList | None) -> None:
        self.beginResetModel()
        self.rounds, self._rows = rounds, 0
        self.endResetModel()

    def catch_up(self) -> None:
        if self.rounds and len(self.rounds) > self._rows:
            rows = len(self.rounds)
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not self.rounds:
            return None
        line = self.rounds[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                title = gettext("Line {number}: {title}").format(
                    number=format_number(line.number), title=line.title
                )
                return f"{title}\n{line.detail}"
            case Qt.ItemDataRole.ToolTipRole:
                return plain_tip(line.detail)
            case Qt.ItemDataRole.ForegroundRole if line.record is None:
                return QColor(theme.LOSS)
        return None


class FilePanel(QFrame):
    chosen = Signal(object)
    """With a `RoundFileLine`."""
    nothing_found = Signal(str)
    """The file has been read and holds no round, for this reason."""

    def __init__(self, may_read: Callable[[], bool]) -> None:
        """Reading competes with animation for the interpreter, so it waits for `may_read`."""
        super().__init__()
        self._may_read = may_read
        self._work = Task(self)
        self._lines = _LineModel()
        self.name, self.status = ElidedLabel(role="heading"), label(role="muted", wrap=True)
        self.problems, self.error = label(role="error", wrap=True), ErrorLabel()
        self.warnings = ErrorLabel()
        self.next_bad = button(gettext("Next bad line"), self._to_next_bad, "small")
        # A table lays out only the rows in view; a list lays out all of them at each new page.
        self.list = QTableView()
        self.list.setAccessibleName(gettext("Rounds in the file"))
        self.list.setModel(self._lines)
        self.list.setShowGrid(False)
        self.list.setWordWrap(False)
        self.list.setTabKeyNavigation(False)
        self.list.setAlternatingRowColors(True)
        self.list.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.list.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.list.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for header in (self.list.horizontalHeader(), self.list.verticalHeader()):
            header.hide()
        for control in (self.list, self.next_bad):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.selectionModel().currentChanged.connect(self._choose)
        parts = (
            self.name,
            self.status,
            self.error,
            self.problems,
            self.next_bad,
            (self.list, 1),
            self.warnings,
        )
        self.setLayout(column(*parts, spacing=6, margin=10))
        self.setProperty("role", "bar")
        follow_text_size(self, self._fit_text)

    def sizeHint(self) -> QSize:
        """It gives up width if the round beside it is short of room."""
        return QSize(scaled(_WIDTH), super().sizeHint().height())

    def _fit_text(self) -> None:
        self.list.verticalHeader().setDefaultSectionSize(scaled(48))

    @property
    def rounds(self) -> RoundList | None:
        return self._lines.rounds

    def open(self, path: Path) -> None:
        self.close_file()
        self._lines.show_list(RoundList(path))
        self.name.setText(path.name)
        self.name.setToolTip(plain_tip(str(path)))
        self.error.say()
        self.warnings.say()
        self._show_status()
        self.read_on()

    def close_file(self) -> None:
        rounds = self.rounds
        self._work.cancel()
        self._lines.show_list(None)
        if rounds is not None:
            rounds.close()

    def read_on(self) -> None:
        rounds = self.rounds
        if rounds is not None and not rounds.finished and not self._work.busy and self._may_read():
            self._work.run(rounds.read_page, lambda _: self._page_read(rounds))

    def move_by(self, rows: int) -> None:
        row = self.list.currentIndex().row() + rows
        if 0 <= row < self._lines.rowCount():
            self.list.selectRow(row)

    def _page_read(self, rounds: RoundList) -> None:
        self._lines.catch_up()
        self._show_status()
        if not self.list.currentIndex().isValid():
            if rounds.first_good_row is not None:
                self.list.selectRow(rounds.first_good_row)
            elif rounds.finished:
                why = (
                    gettext("None of its lines is a round.")
                    if rounds.bad_rows
                    else gettext("The file is empty.")
                )
                self.nothing_found.emit(why)
        self.read_on()

    def show_error(self, message: str) -> None:
        self._show_status()
        if self.list.currentIndex().isValid():
            self.error.say(message)
        else:
            self.nothing_found.emit(message)

    def _show_status(self) -> None:
        if (rounds := self.rounds) is None:
            return
        bad = rounds.bad_rows
        good = rounds.checked - len(bad)
        found = ngettext("{count} round checked so far…", "{count} rounds checked so far…", good)
        if rounds.finished:
            found = ngettext("{count} round", "{count} rounds", good)
        self.status.setText(found.format(count=format_number(good)))
        numbers = ", ".join(map(str, rounds.first_bad_numbers))
        more = ", …" if len(bad) > len(rounds.first_bad_numbers) else ""
        problems = ngettext("{count} bad line: {lines}", "{count} bad lines: {lines}", len(bad))
        self.problems.setText(problems.format(count=format_number(len(bad)), lines=numbers + more))
        self.problems.setVisible(bool(bad))
        self.next_bad.setVisible(bool(bad))

    def _to_next_bad(self) -> None:
        self._lines.catch_up()
        if self.rounds and (bad := self.rounds.bad_rows):
            self.list.selectRow(bad[bisect_right(bad, self.list.currentIndex().row()) % len(bad)])

    def _choose(self, index: QModelIndex) -> None:
        if self.rounds and index.isValid():
            line = self.rounds[index.row()]
            self.warnings.say(" ".join(line.record.warnings) if line.record else "")
            self.chosen.emit(line)
