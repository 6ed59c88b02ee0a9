"""The strategy chart as a widget: as advice, or as a heat map."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from blackjack.analysis import Cell, Chart
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.chart_drawing import ChartDrawing, paint_legend, paint_notes
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.play.coach.chart import (
    SECTIONS,
    Section,
    chart_in_words,
    chart_notes,
    code_meanings,
)

_TALLEST_ROW = 28
_LEGEND_ROW = 18


class ChartView(QWidget):
    """The chart's sections, `across` or one under another. It stretches to the room it gets."""

    cell_clicked = Signal(object)

    def __init__(self, *, across: bool = False, legend: bool = True, row_height: int = 24) -> None:
        super().__init__()
        self._across, self._has_legend = across, legend
        self._row_height = row_height
        self.drawing: ChartDrawing | None = None
        self._legend: dict[str, str] = {}
        self._notes: list[str] = []
        self._tips: Mapping[Cell, str] = {}
        self.setAccessibleName(gettext("Strategy chart"))
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        follow_text_size(self, self._fit_height)

    def show_chart(
        self, chart: Chart, sections: Sequence[Section] = SECTIONS, circled: Cell | None = None
    ) -> None:
        self.drawing = ChartDrawing(chart, sections, across=self._across)
        self.drawing.circled = circled
        self._legend = code_meanings(chart, sections) if self._has_legend else {}
        self._notes, self._tips = chart_notes(chart, sections), {}
        self.setAccessibleDescription(chart_in_words(chart, sections))
        self._fit_height()
        self.update()

    def show_heat(
        self,
        chart: Chart,
        heat: Mapping[Cell, float],
        tips: Mapping[Cell, str],
        colour: str = theme.LOSS,
    ) -> None:
        """Shade cells from 0 to 1 instead of colouring them by move. `tips` are their tooltips."""
        self.drawing = ChartDrawing(chart, SECTIONS, across=self._across, merged=False)
        self.drawing.heat, self.drawing.heat_colour = heat, colour
        self._legend, self._notes, self._tips = {}, chart_notes(chart), tips
        self.setAccessibleDescription(" ".join(tips.values()))
        self._fit_height()
        self.update()

    def cell_area(self, cell: Cell) -> QRectF:
        assert self.drawing
        return dict(self.drawing.cells(self._chart_area()))[cell]

    def sizeHint(self) -> QSize:
        return self._size_for(28, self._row_height)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(20, 13)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing:
            area = self._chart_area()
            with QPainter(self) as painter:
                self.drawing.paint(painter, area)
                below = QRectF(4, area.bottom() + 8, area.width(), self._codes_height())
                if self._legend:
                    paint_legend(painter, below, self._legend, theme.MUTED)
                if self._notes:
                    below = QRectF(4, below.bottom(), area.width(), self._notes_height())
                    paint_notes(painter, below, self._notes, theme.MUTED)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        self.setToolTip(self._tips.get(cell, "") if cell else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self.cell_clicked.emit(cell)

    def _fit_height(self) -> None:
        if self.drawing and self.drawing.heat is None:
            self.setMaximumHeight(self._size_for(0, _TALLEST_ROW).height())
        self.updateGeometry()

    def _cell_at(self, point: QPointF) -> Cell | None:
        cells = self.drawing.cells(self._chart_area()) if self.drawing else ()
        return next((cell for cell, box in cells if box.contains(point)), None)

    def _legend_height(self) -> int:
        height = self._codes_height() + self._notes_height()
        return 8 + height if height else 0

    def _codes_height(self) -> int:
        return scaled(_LEGEND_ROW) * ((len(self._legend) + 1) // 2)

    def _notes_height(self) -> int:
        return scaled(_LEGEND_ROW) * len(self._notes)

    def _chart_area(self) -> QRectF:
        # The margin leaves room for a circle round an outer cell.
        return QRectF(self.rect()).adjusted(0, 0, -6, -6 - self._legend_height())

    def _size_for(self, cell_width: int, cell_height: int) -> QSize:
        columns, rows = self.drawing.size if self.drawing else (0, 0)
        height = scaled(rows * cell_height) + 6 + self._legend_height()
        return QSize(round(columns * cell_width), height)
