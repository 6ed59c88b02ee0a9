"""Where a player goes wrong: on the strategy chart, and as a list. A click deals it again."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, Qt, Signal
from sqlalchemy.orm import Session

from blackjack import format_money
from blackjack.analysis import Cell as ChartCell
from blackjack.analysis import Chart, strategy_chart
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import column, label, panel, row
from blackjack_ui.desktop.history.cells import Cell, CellModel, CellView, Column
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history.wording import cell_name, counted, situation
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.figures import totals
from blackjack_ui.records.history.mistakes import (
    Mistake,
    Place,
    WeakSpot,
    costliest_mistakes,
    weak_spots,
)
from blackjack_ui.records.storage.database import Database

LISTED = 50
_COLUMNS = (
    Column("Hand", 168),
    Column("Played", 92),
    Column("Better", 92),
    Column("Cost", 74, True),
)


@dataclass(frozen=True)
class _Answer:
    totals: Totals
    costliest: list[Mistake]
    spots: dict[Place, WeakSpot]
    chart: Chart | None


def _read(session: Session, question: HistoryQuery) -> _Answer | None:
    about = (session, question.player.id, question.selection)
    sums = totals(*about)
    if not sums.rounds:
        return None
    costliest = costliest_mistakes(*about, LISTED)
    chart = strategy_chart(costliest[0].position.rules) if costliest else None
    return _Answer(sums, costliest, weak_spots(*about), chart)


class MistakesPage(HistoryPage):
    practise_requested = Signal(int, object)

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._finding = Task(self)
        self._listed: list[Mistake] = []
        self.chart = ChartView(across=True, legend=False)
        self.chart.cell_clicked.connect(self._practise_cell)
        self.list = CellView("Costliest mistakes", CellModel(_COLUMNS))
        self.list.setMinimumWidth(sum(each.width for each in _COLUMNS) + 14)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.clicked.connect(self._practise_clicked)
        self.list.entered_row.connect(self._practise_row)
        heat_note = (
            "The brighter a cell and the longer its bar, the more its mistakes have cost. "
            "Click one to play it again."
        )
        heat = (label("Mistakes on the chart", "heading"), label(heat_note, "caption", wrap=True))
        listed = (
            label("Costliest mistakes", "heading"),
            label("Click one, or press Enter, to play it again.", "caption"),
        )
        left = panel(column(*heat, 4, (self.chart, 1), margin=14, spacing=4))
        right = panel(column(*listed, (self.list, 1), margin=14, spacing=4))
        self.set_content(row((left, 5), (right, 2), spacing=10))

    def reader(self) -> Callable[[Session, HistoryQuery], _Answer | None]:
        return _read

    def present(self, question: HistoryQuery, answer: _Answer) -> None:
        if answer.chart is None:
            self._say_none(answer.totals)
            return
        dearest = max((spot.cost_cents for spot in answer.spots.values()), default=0) or 1
        spots = {ChartCell._make(place): spot for place, spot in answer.spots.items()}
        self.chart.show_heat(
            answer.chart,
            {cell: max(spot.cost_cents, 1) / dearest for cell, spot in spots.items()},
            {cell: _tip(cell, spot) for cell, spot in spots.items()},
        )
        self._listed = answer.costliest
        self.list.cells.set_rows([_cells(mistake) for mistake in self._listed])

    def _say_none(self, sums: Totals) -> None:
        if sums.ungraded:
            self.say("No mistakes so far", f"{counted(sums.ungraded, 'round')} still to be graded.")
        else:
            self.say(
                f"No mistakes in {counted(sums.decisions, 'decision')}",
                "Any that come will show here, ready to practise. Play on, or try the trainer.",
            )

    def _practise_clicked(self, index: QModelIndex) -> None:
        self._practise_row(index.row())

    def _practise_row(self, place: int) -> None:
        self._practise(self._listed[place : place + 1])

    def _practise_cell(self, cell: ChartCell) -> None:
        self.follow_up(self._finding, costliest_mistakes, self._practise, 1, cell)

    def _practise(self, found: list[Mistake]) -> None:
        if found and self.question:
            self.practise_requested.emit(self.question.player.id, found[0].position)


def _tip(cell: ChartCell, spot: WeakSpot) -> str:
    cost = format_money(spot.cost_cents)
    return f"{cell_name(*cell)}: {counted(spot.mistakes, 'mistake')}, costing {cost}."


def _cells(mistake: Mistake) -> tuple[Cell, ...]:
    return (
        Cell(situation(mistake.position)),
        Cell(mistake.move.label, theme.LOSS),
        Cell(mistake.recommended.label, theme.WIN),
        Cell(format_money(mistake.cost_cents)),
    )
