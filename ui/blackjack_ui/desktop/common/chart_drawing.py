"""Drawing the strategy chart in colour, for the screen and for paper."""

import math
from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from blackjack.analysis import Cell, Chart
from blackjack_ui.desktop.common import theme
from blackjack_ui.play.coach.chart import (
    UP_CARDS,
    ChartRow,
    Section,
    chart_rows,
    section_heading,
)

MOVE_COLOURS = {"H": "#f1ede0", "S": "#f2c75c", "D": "#7fd6a2", "P": "#93c4f5", "R": "#f3a39b"}
_LABEL_COLUMNS = 1.9
_SECTION_GAP = 0.6
_CENTRE = Qt.AlignmentFlag.AlignCenter


class ChartDrawing:
    """Lays out and paints sections of a chart within any rectangle, on any device."""

    def __init__(
        self, chart: Chart, sections: Sequence[Section], *, across: bool, merged: bool = True
    ) -> None:
        self._blocks = [chart_rows(chart, section, merged=merged) for section in sections]
        self._across = across
        self.circled: Cell | None = None
        self.heat: Mapping[Cell, float] | None = None
        self.heat_colour = theme.LOSS
        self.label_colour = theme.MUTED

    @property
    def size(self) -> tuple[float, float]:
        """In cells."""
        width, heights = _LABEL_COLUMNS + len(UP_CARDS), [len(b) + 1 for b in self._blocks]
        gaps = _SECTION_GAP * (len(heights) - 1)
        if self._across:
            return width * len(heights) + gaps, max(heights)
        return width, sum(heights) + gaps

    def cells(self, area: QRectF) -> Iterator[tuple[Cell, QRectF]]:
        for row, label_area in self._rows(area):
            for column, box in self._boxes(label_area) if row.keys else ():
                yield from ((cell, box) for cell in row.cells(column))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        columns, rows = self.size
        font = QFont(painter.font())
        font.setPixelSize(
            round(max(8, min(area.width() / columns * 0.44, area.height() / rows * 0.7)))
        )
        for row, label_area in self._rows(area):
            font.setBold(not row.keys)
            painter.setFont(font)
            painter.setPen(QColor(self.label_colour))
            draw_fitted(
                painter,
                label_area,
                _CENTRE,
                row.label if row.keys else section_heading(row.section),
            )
            for column, box in self._boxes(label_area):
                if row.keys:
                    self._paint_cell(painter, box, row, column)
                else:
                    painter.drawText(box, _CENTRE, column.replace("T", "10"))
        for cell, box in self.cells(area) if self.circled else ():
            if cell == self.circled:
                _circle(painter, box)

    def _paint_cell(self, painter: QPainter, box: QRectF, row: ChartRow, column: str) -> None:
        code = row.codes[column]
        fill, ink = QColor(MOVE_COLOURS[code[0]]), theme.ON_GOLD
        heat = 0.0
        if self.heat is not None:
            heat = max(self.heat.get(cell, 0) for cell in row.cells(column))
            # Even the faintest heat is light enough for dark text.
            fill = QColor(self.heat_colour) if heat else QColor(theme.RAISED)
            fill.setAlphaF(0.68 + 0.32 * min(heat, 1) if heat else 1)
            ink = theme.ON_GOLD if heat else theme.MUTED
        inset = box.height() * 0.045
        inner = box.adjusted(inset, inset, -inset, -inset)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(inner, 3 * inset, 3 * inset)
        painter.setPen(QColor(ink))
        draw_fitted(painter, inner, _CENTRE, code)
        if heat:  # A bar says the same as the shade, for those who cannot tell shades apart.
            length = inner.width() * max(0.12, min(heat, 1))
            bar = QRectF(inner.left(), inner.bottom() - 3 * inset, length, 3 * inset)
            painter.fillRect(bar, QColor(theme.TEXT))

    def _rows(self, area: QRectF) -> Iterator[tuple[ChartRow, QRectF]]:
        """Each row with the place of its label. A row with no keys is a section's heading."""
        columns, rows = self.size
        width, height = area.width() / columns, area.height() / rows
        corner = area.topLeft()
        for block in self._blocks:
            for index, row in enumerate((ChartRow(block[0].section, (), {}), *block)):
                top = corner.y() + index * height
                yield row, QRectF(corner.x(), top, width * _LABEL_COLUMNS, height)
            if self._across:
                corner += QPointF((_LABEL_COLUMNS + len(UP_CARDS) + _SECTION_GAP) * width, 0)
            else:
                corner += QPointF(0, (len(block) + 1 + _SECTION_GAP) * height)

    @staticmethod
    def _boxes(label: QRectF) -> Iterator[tuple[str, QRectF]]:
        width = label.width() / _LABEL_COLUMNS
        for index, column in enumerate(UP_CARDS):
            yield column, QRectF(label.right() + index * width, label.top(), width, label.height())


def _circle(painter: QPainter, box: QRectF) -> None:
    ring = box.adjusted(-3, -4, 3, 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in (("#ffffff", 5.5), ("#c1121f", 3)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawEllipse(ring)


def paint_legend(
    painter: QPainter, area: QRectF, meanings: Mapping[str, str], colour: str, columns: int = 2
) -> None:
    width, height = area.width() / columns, area.height() / math.ceil(len(meanings) / columns)
    font = QFont(painter.font())
    font.setBold(False)
    font.setPixelSize(round(height * 0.62))
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, (code, meaning) in enumerate(meanings.items()):
        left, top = area.left() + index % columns * width, area.top() + index // columns * height
        swatch = QRectF(left, top + height * 0.08, height * 1.3, height * 0.84)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(MOVE_COLOURS[code[0]]))
        painter.drawRoundedRect(swatch, height / 8, height / 8)
        painter.setPen(QColor(theme.ON_GOLD))
        painter.drawText(swatch, _CENTRE, code)
        painter.setPen(QColor(colour))
        words = QRectF(swatch.right() + height / 3, top, width - height * 1.8, height)
        draw_fitted(painter, words, Qt.AlignmentFlag.AlignVCenter, meaning)


def paint_notes(painter: QPainter, area: QRectF, notes: Sequence[str], colour: str) -> None:
    """A line for each, lettered like a legend with rows of the same height."""
    height = area.height() / len(notes)
    font = QFont(painter.font())
    font.setBold(False)
    font.setPixelSize(round(height * 0.62))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    for index, note in enumerate(notes):
        line = QRectF(area.left(), area.top() + index * height, area.width(), height)
        draw_fitted(painter, line, Qt.AlignmentFlag.AlignVCenter, note)


def draw_fitted(painter: QPainter, box: QRectF, alignment: Qt.AlignmentFlag, text: str) -> None:
    """One line, in narrower letters if it would not fit."""
    squeeze = min(1, box.width() / max(1, painter.fontMetrics().horizontalAdvance(text)))
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(squeeze, 1)
    painter.drawText(QRectF(0, 0, box.width() / squeeze, box.height()), alignment, text)
    painter.restore()
