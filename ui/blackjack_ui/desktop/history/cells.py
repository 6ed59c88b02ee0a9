"""Tables whose cells hold coloured words or small playing cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from blackjack import Hand, format_money
from blackjack.translation import pgettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import avatar_pixmap
from blackjack_ui.desktop.common.text_size import FONT_PIXELS, follow_text_size, scaled, text_size
from blackjack_ui.desktop.common.widgets import plain_tip
from blackjack_ui.desktop.history.small_cards import paint_hands
from blackjack_ui.play.table import Player

Index = QModelIndex | QPersistentModelIndex
ROW_HEIGHT = 32
_FACE = 26
NO_PARENT = QModelIndex()
_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag
_LEFT, _RIGHT = _ALIGN.AlignLeft | _ALIGN.AlignVCenter, _ALIGN.AlignRight | _ALIGN.AlignVCenter
_PADDING, _INDENT = 6, 14
"""Words that start at the left stand further from the figures before them."""
_colour = cache(QColor)
_STYLE = f"""
    QTableView {{ selection-background-color: transparent }}
    QHeaderView::section {{ padding: 9px {_PADDING - 2}px 5px {_INDENT - 2}px }}
    QHeaderView::up-arrow, QHeaderView::down-arrow {{
        subcontrol-origin: margin; subcontrol-position: top center
    }}
"""


class Column(NamedTuple):
    title: str
    width: int
    """At the least. Spare room is shared out in proportion."""
    right: bool = False
    tip: str = ""
    goes: int = 0
    """Its turn to be left out of a narrow window, from 1. At 0 it stays."""


def width_for(texts: Iterable[str]) -> int:
    """Of a `Column` that holds any of these."""
    font = QFont()
    font.setPixelSize(FONT_PIXELS)
    return max(map(QFontMetrics(font).horizontalAdvance, texts)) + _INDENT + 2


@dataclass(frozen=True, slots=True)
class TableCell:
    text: str = ""
    colour: str = theme.TEXT
    hands: tuple[Hand, ...] = ()
    """Drawn in place of text."""
    note: str = ""
    """More than there is room for."""
    face: Player | None = None
    """Whose avatar stands before the text."""

    @property
    def in_words(self) -> str:
        """For tooltips and screen readers."""
        return (
            self.note
            or self.text
            or "; ".join(
                f"{' '.join(card.label for card in hand.cards)} ({hand.label})"
                for hand in self.hands
            )
        )


def gain_cell(cents: int, outcome: str = "") -> TableCell:
    """After an outcome the amount has no sign: "Lost $30"."""
    text = format_money(cents, signed=True)
    if outcome:
        # Translators: how a round ended, and what it won: "Blackjack $15".
        won = pgettext("a gain", "{outcome} {amount}")
        # Translators: "Bust $10". Add a minus sign if that would not read as a loss.
        lost = pgettext("a loss", "{outcome} {amount}")
        text = (lost if cents < 0 else won).format(outcome=outcome, amount=format_money(abs(cents)))
    return TableCell(text, theme.colour_of_result(cents))


class CellModel(QAbstractTableModel):
    """Rows that are all at hand. A subclass may fetch them instead."""

    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__()
        self.columns = columns
        self._rows: Sequence[Sequence[TableCell]] = ()

    def set_rows(self, rows: Sequence[Sequence[TableCell]]) -> None:
        if len(rows) == len(self._rows):
            self._rows = rows
            self.show_again()
        else:
            self.beginResetModel()
            self._rows = rows
            self.endResetModel()

    def show_again(self) -> None:
        """Unlike a reset, this leaves the selection and the scroll bar where they are."""
        if rows := self.rowCount():
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(self.columns) - 1))

    def cell(self, row: int, column: int) -> TableCell:
        return self._rows[row][column]

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if not index.isValid() or role not in (_ROLE.DisplayRole, _ROLE.ToolTipRole):
            return None
        text = self.cell(index.row(), index.column()).in_words
        return plain_tip(text) if role == _ROLE.ToolTipRole else text

    def headerData(self, section: int, side: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if side != Qt.Orientation.Horizontal:
            return None
        column = self.columns[section]
        if role == _ROLE.TextAlignmentRole:
            return _RIGHT if column.right else _LEFT
        if role == _ROLE.ToolTipRole:
            return plain_tip(column.tip)
        return column.title if role == _ROLE.DisplayRole else None


class _Painter(QStyledItemDelegate):
    """Asks the model once for each cell, where Qt's own would ask seven times."""

    def __init__(self, view: "CellView") -> None:
        super().__init__(view)
        self._cells = view.cells
        self.four_colour = False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, column = option.rect, index.column()
        cell = self._cells.cell(index.row(), column)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(theme.HOVER))
            if option.state & QStyle.StateFlag.State_Active:
                painter.setPen(QPen(QColor(theme.GOLD)))
                painter.drawLine(area.topLeft(), area.topRight())
                painter.drawLine(area.bottomLeft(), area.bottomRight())
        right = self._cells.columns[column].right
        area = area.adjusted(0, 0, -_PADDING, 0) if right else area.adjusted(_INDENT, 0, 0, 0)
        if player := cell.face:
            ratio = painter.device().devicePixelRatioF()
            face = avatar_pixmap(player.avatar, player.colour, _FACE, ratio)
            painter.drawPixmap(area.left(), area.top() + (area.height() - _FACE) // 2, face)
            area.setLeft(area.left() + _FACE + 8)
        if cell.hands:
            paint_hands(painter, area, cell.hands, self.four_colour)
        elif cell.text:
            painter.setPen(_colour(cell.colour))
            text = option.fontMetrics.elidedText(
                cell.text, Qt.TextElideMode.ElideRight, area.width()
            )
            painter.drawText(area, _RIGHT if right else _LEFT, text)


class CellView(QTableView):
    """Whole rows are selected, and Enter or Space on one is `entered_row`."""

    entered_row = Signal(QModelIndex)

    def __init__(self, name: str, cells: CellModel) -> None:
        super().__init__()
        self.cells = cells
        self._unwanted: set[int] = set()
        cells.setParent(self)
        self.painter = _Painter(self)
        self.setModel(cells)
        self.setItemDelegate(self.painter)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setStyleSheet(_STYLE)
        # Then scrolling moves the picture, and only the rows that come into view are painted.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalHeader().hide()
        follow_text_size(
            self, lambda: self.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT))
        )
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.SURFACE)
        super().paintEvent(event)

    def show_column(self, place: int, shown: bool) -> None:
        (self._unwanted.discard if shown else self._unwanted.add)(place)
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        super().resizeEvent(event)

    def _share_width(self) -> None:
        title_width = self.horizontalHeader().fontMetrics().horizontalAdvance
        margins = _INDENT + _PADDING
        widths = {
            place: max(scaled(each.width), title_width(each.title) + margins)
            for place, each in enumerate(self.cells.columns)
            if place not in self._unwanted
        }
        columns = self.cells.columns
        # Whoever enlarges the text expects to scroll, and not to lose a column by it.
        room = self.viewport().width() * text_size.factor
        for _, place in sorted((columns[at].goes, at) for at in widths if columns[at].goes):
            if sum(widths.values()) > room:
                del widths[place]
        for place in range(len(columns)):
            self.setColumnHidden(place, place not in widths)
        growth = max(1.0, self.viewport().width() / sum(widths.values()))
        for place, width in widths.items():
            self.setColumnWidth(place, int(width * growth))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, rows = event.key(), self.cells.rowCount()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if self.currentIndex().isValid():
                self.entered_row.emit(self.currentIndex())
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End) and rows:
            self.selectRow(0 if key == Qt.Key.Key_Home else rows - 1)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not read every one of a million rows."""
