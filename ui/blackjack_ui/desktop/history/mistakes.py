"""Where a player goes wrong: on the strategy chart, and as a list. A click deals it again."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, Qt, Signal

from blackjack import Move, format_money
from blackjack.analysis import Cell, Chart, strategy_chart
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import column, label, panel
from blackjack_ui.desktop.history.cells import CellModel, CellView, Column, TableCell, width_for
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery, read_totals
from blackjack_ui.play.history import (
    Mistake,
    Totals,
    WeakSpot,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.numbers import format_number

LISTED = 50


@dataclass(frozen=True)
class _Answer:
    totals: Totals
    costliest: list[Mistake]
    spots: dict[Cell, WeakSpot]
    chart: Chart | None


def _read(history: History, query: HistoryQuery) -> _Answer | None:
    if not (sums := read_totals(history, query)):
        return None
    about = (query.player.id, query.selection)
    costliest = history.costliest_mistakes(*about, LISTED)
    chart = strategy_chart(costliest[0].position.rules) if costliest else None
    return _Answer(sums, costliest, history.weak_spots(*about), chart)


class MistakesPage(HistoryPage):
    title = translatable("Mistakes")
    practise_requested = Signal(int, object)

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._finding = Task(self)
        self._listed: list[Mistake] = []
        self.chart = ChartView(across=True, legend=False)
        self.chart.cell_clicked.connect(self._practise_cell)
        moves = width_for(move.label for move in Move)
        columns = (
            Column(gettext("Hand"), 168),
            Column(gettext("Played"), moves),
            Column(gettext("Better"), moves),
            Column(gettext("Cost"), 74, right=True),
        )
        self.list = CellView(gettext("Costliest mistakes"), CellModel(columns))
        width = sum(each.width for each in columns)
        follow_text_size(self, lambda: self.list.setMinimumSize(scaled(width) + 14, scaled(200)))
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.clicked.connect(self._practise_row)
        self.list.entered_row.connect(self._practise_row)
        heat_note = gettext(
            "The brighter a cell and the longer its bar, the more its mistakes have cost. "
            "Click one to play it again."
        )
        heat = (
            label(gettext("Mistakes on the chart"), "heading"),
            label(heat_note, "caption", wrap=True),
        )
        listed = (
            label(gettext("Costliest mistakes"), "heading"),
            label(gettext("Click one, or press Enter, to play it again."), "caption", wrap=True),
        )
        left = panel(column(*heat, 4, (self.chart, 1), margin=14, spacing=4))
        right = panel(column(*listed, (self.list, 1), margin=14, spacing=4))
        self.set_content(column(WrappingRow((left, 5), (right, 2), spacing=10)))

    def reader(self) -> Callable[[History, HistoryQuery], _Answer | None]:
        return _read

    def present(self, query: HistoryQuery, answer: _Answer) -> None:
        if answer.chart is None:
            self._say_none(answer.totals)
            return
        dearest = max((spot.cost_cents for spot in answer.spots.values()), default=0) or 1
        self.chart.show_heat(
            answer.chart,
            {cell: max(spot.cost_cents, 1) / dearest for cell, spot in answer.spots.items()},
            {cell: _tip(cell, spot) for cell, spot in answer.spots.items()},
        )
        self._listed = answer.costliest
        self.list.cells.set_rows([_cells(mistake) for mistake in self._listed])

    def _say_none(self, sums: Totals) -> None:
        if count := sums.ungraded:
            heading = gettext("No mistakes so far")
            advice = ngettext(
                "{count} round still to be graded.", "{count} rounds still to be graded.", count
            )
        else:
            count = sums.decisions
            heading = ngettext(
                "No mistakes in {count} decision", "No mistakes in {count} decisions", count
            )
            advice = gettext(
                "Any that come will show here, ready to practise. Play on, or try the trainer."
            )
        self.say(*(text.format(count=format_number(count)) for text in (heading, advice)))

    def _practise_row(self, index: QModelIndex) -> None:
        self._practise([self._listed[index.row()]])

    def _practise_cell(self, cell: Cell) -> None:
        self.follow_up(self._finding, self.history.costliest_mistakes, self._practise, 1, cell)

    def _practise(self, found: list[Mistake]) -> None:
        if found and self.query:
            self.practise_requested.emit(self.query.player.id, found[0].position)


def _tip(cell: Cell, spot: WeakSpot) -> str:
    return ngettext(
        "{hand}: {count} mistake, costing {cost}.",
        "{hand}: {count} mistakes, costing {cost}.",
        spot.mistakes,
    ).format(
        hand=wording.cell_name(*cell),
        count=format_number(spot.mistakes),
        cost=format_money(spot.cost_cents),
    )


def _cells(mistake: Mistake) -> tuple[TableCell, ...]:
    return (
        TableCell(wording.situation(mistake.position)),
        TableCell(mistake.move.label, theme.LOSS),
        TableCell(mistake.recommended.label, theme.WIN),
        TableCell(format_money(mistake.cost_cents)),
    )
