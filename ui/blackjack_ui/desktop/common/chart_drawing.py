"""Drawing the strategy chart in colour, for the screen and for paper."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from blackjack.analysis import Cell, Chart
from blackjack_ui.desktop.common import theme

Section = Literal["hard", "soft", "pairs"]
SECTIONS: tuple[Section, ...] = ("hard", "soft", "pairs")
MOVE_COLOURS = {"H": "#f1ede0", "S": "#f2c75c", "D": "#7fd6a2", "P": "#93c4f5", "R": "#f3a39b"}
LEGEND = {
    "H": "Hit",
    "S": "Stand",
    "P": "Split",
    "Dh": "Double, else hit",
    "Ds": "Double, else stand",
    "Rh": "Surrender, else hit",
    "Rs": "Surrender, else stand",
    "Rp": "Surrender, else split",
}
_UP_CARDS = "23456789TA"
_LABEL_COLUMNS = 1.9
_SECTION_GAP = 0.6
_CENTRE = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class _Line:
    """A row as it is drawn. The dull rows at the ends of the hard totals share one."""

    section: Section
    rows: tuple[str, ...]
    codes: Mapping[str, str]

    @property
    def label(self) -> str:
        first, last = self.rows[0], self.rows[-1]
        if self.section == "pairs":
            return f"{first},{first}".replace("T", "10")
        return first if first == last else f"{first}–{last}"


class ChartDrawing:
    """Lays out and paints sections of a chart within any rectangle, on any device."""

    def __init__(
        self, chart: Chart, sections: Sequence[Section], *, across: bool, merged: bool = True
    ) -> None:
        rows = chart.to_dict()
        self._blocks = [_lines(section, rows[section], merged) for section in sections]
        self._across = across
        self.circled: Cell | None = None
        self.heat: Mapping[Cell, float] | None = None
        self.heat_colour = theme.LOSS
        self.label_colour = theme.MUTED

    @property
    def size(self) -> tuple[float, float]:
        """In cells."""
        width, heights = _LABEL_COLUMNS + len(_UP_CARDS), [len(b) + 1 for b in self._blocks]
        gaps = _SECTION_GAP * (len(heights) - 1)
        if self._across:
            return width * len(heights) + gaps, max(heights)
        return width, sum(heights) + gaps

    @property
    def codes(self) -> set[str]:
        return {code for block in self._blocks for line in block for code in line.codes.values()}

    def cells(self, area: QRectF) -> Iterator[tuple[Cell, QRectF]]:
        for line, label_area in self._rows(area):
            for column, box in self._boxes(label_area) if line.rows else ():
                yield from ((Cell(line.section, row, column), box) for row in line.rows)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        columns, rows = self.size
        font = QFont(painter.font())
        font.setPixelSize(
            round(max(8, min(area.width() / columns * 0.44, area.height() / rows * 0.7)))
        )
        for line, label_area in self._rows(area):
            font.setBold(not line.rows)
            painter.setFont(font)
            painter.setPen(QColor(self.label_colour))
            painter.drawText(label_area, _CENTRE, line.label if line.rows else line.section.title())
            for column, box in self._boxes(label_area):
                if line.rows:
                    self._paint_cell(painter, box, line, column)
                else:
                    painter.drawText(box, _CENTRE, column.replace("T", "10"))
        for cell, box in self.cells(area) if self.circled else ():
            if cell == self.circled:
                _circle(painter, box)

    def _paint_cell(self, painter: QPainter, box: QRectF, line: _Line, column: str) -> None:
        code = line.codes[column]
        fill, ink = QColor(MOVE_COLOURS[code[0]]), theme.ON_GOLD
        heat = 0.0
        if self.heat is not None:
            heat = max(self.heat.get(Cell(line.section, row, column), 0) for row in line.rows)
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
        painter.drawText(box, _CENTRE, code)
        if heat:  # A bar says the same as the shade, for those who cannot tell shades apart.
            length = inner.width() * max(0.12, min(heat, 1))
            bar = QRectF(inner.left(), inner.bottom() - 3 * inset, length, 3 * inset)
            painter.fillRect(bar, QColor(theme.TEXT))

    def _rows(self, area: QRectF) -> Iterator[tuple[_Line, QRectF]]:
        """Each line with the place of its label. A line with no rows is a section's heading."""
        columns, rows = self.size
        width, height = area.width() / columns, area.height() / rows
        corner = area.topLeft()
        for block in self._blocks:
            for index, line in enumerate((_Line(block[0].section, (), {}), *block)):
                top = corner.y() + index * height
                yield line, QRectF(corner.x(), top, width * _LABEL_COLUMNS, height)
            if self._across:
                corner += QPointF((_LABEL_COLUMNS + len(_UP_CARDS) + _SECTION_GAP) * width, 0)
            else:
                corner += QPointF(0, (len(block) + 1 + _SECTION_GAP) * height)

    @staticmethod
    def _boxes(label: QRectF) -> Iterator[tuple[str, QRectF]]:
        width = label.width() / _LABEL_COLUMNS
        for index, column in enumerate(_UP_CARDS):
            yield column, QRectF(label.right() + index * width, label.top(), width, label.height())


def _lines(section: Section, rows: Mapping[str, Mapping[str, str]], merged: bool) -> list[_Line]:
    def group(row: str) -> str:
        moves = set(rows[row].values())
        dull = merged and section == "hard" and len(moves) == 1 and not 8 < int(row) < 17
        return moves.pop() if dull else row

    groups = (tuple(same) for _, same in groupby(rows, group))
    return [_Line(section, same, rows[same[0]]) for same in groups]


def _circle(painter: QPainter, box: QRectF) -> None:
    ring = box.adjusted(-3, -4, 3, 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in (("#ffffff", 5.5), ("#c1121f", 3)):
        painter.setPen(QPen(QColor(colour), width))
        painter.drawEllipse(ring)


def paint_legend(
    painter: QPainter, area: QRectF, codes: Sequence[str], colour: str, columns: int = 2
) -> None:
    width, height = area.width() / columns, area.height() / math.ceil(len(codes) / columns)
    font = QFont(painter.font())
    font.setBold(False)
    font.setPixelSize(round(height * 0.62))
    painter.setFont(font)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, code in enumerate(codes):
        left, top = area.left() + index % columns * width, area.top() + index // columns * height
        swatch = QRectF(left, top + height * 0.08, height * 1.3, height * 0.84)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(MOVE_COLOURS[code[0]]))
        painter.drawRoundedRect(swatch, height / 8, height / 8)
        painter.setPen(QColor(theme.ON_GOLD))
        painter.drawText(swatch, _CENTRE, code)
        painter.setPen(QColor(colour))
        words = QRectF(swatch.right() + height / 3, top, width, height)
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, LEGEND[code])


def chart_in_words(chart: Chart, sections: Sequence[Section]) -> str:
    rows = chart.to_dict()
    sentences = []
    for line in (line for section in sections for line in _lines(section, rows[section], True)):
        runs = ((code, [*run]) for code, run in groupby(_UP_CARDS, line.codes.__getitem__))
        advice = "; ".join(f"{LEGEND[code]} against {' '.join(run)}" for code, run in runs)
        sentences.append(f"{line.section} {line.label}: {advice}.")
    return " ".join(sentences)
