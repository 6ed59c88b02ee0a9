"""Small pieces of layout that the Lab's narrow form and cards share."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import holder, label, row


def form_line(caption: str, *widgets: QWidget) -> QWidget:
    """The caption is at the left, and the first widget takes the room that is left."""
    name = label(caption, "muted")
    name.setObjectName("caption")
    return holder(row(name, (widgets[0], 1), *widgets[1:], spacing=6))


def align_captions(form: QWidget) -> None:
    """Give the captions of every `form_line` the width of the longest."""
    names = form.findChildren(QLabel, "caption")
    for name in names:
        name.setMinimumWidth(0)  # A label's hint is never less than this.
    for name in names:
        name.setMinimumWidth(max(other.sizeHint().width() for other in names))


class NarrowCombo(QComboBox):
    """A drop-down list that cuts a long entry short with an ellipsis, and asks for no more room."""

    def __init__(self, name: str, choices: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for text, data in choices:
            self.addItem(text, data)

    def paintEvent(self, event: QPaintEvent) -> None:
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(
            control, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room.width()
        )
        with QPainter(self) as painter:
            self.style().drawComplexControl(control, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)


class FigureTable(QTableWidget):
    """Lines of figures, to be read and not edited."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(28)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignRight)
        self.verticalHeader().hide()
        follow_text_size(self, lambda: self.verticalHeader().setDefaultSectionSize(scaled(24)))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)

    def fill(self, headings: Sequence[str], lines: Sequence[Sequence[str]]) -> None:
        self.setColumnCount(len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.setRowCount(len(lines))
        for number, cells in enumerate(lines):
            for across, text in enumerate(cells):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.setItem(number, across, item)
        self._share_out_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out_width()

    def _share_out_width(self) -> None:
        """Each column gets what it needs, and an equal part of the rest. With word wrap on, the
        first gets what it needs, and the others share what it leaves."""
        self.resizeColumnsToContents()
        if self.wordWrap():
            rest = self.viewport().width() - self.columnWidth(0)
            for number in range(1, self.columnCount()):
                self.setColumnWidth(number, rest // (self.columnCount() - 1))
            self.resizeRowsToContents()
            return
        shown = [n for n in range(self.columnCount()) if not self.isColumnHidden(n)]
        spare = max(0, self.viewport().width() - self.horizontalHeader().length())
        for number in shown:
            self.setColumnWidth(number, self.columnWidth(number) + spare // len(shown))


def in_spare_room(widget: QWidget, least_height: int) -> QWidget:
    """A holder that takes what room there is, and does not ask for more as a plot would."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    follow_text_size(widget, lambda: widget.setMinimumHeight(scaled(least_height)))
    return holder(row(widget))


def new_grid(across: int, down: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(across)
    grid.setVerticalSpacing(down)
    return grid
