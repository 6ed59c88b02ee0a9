"""Everyone side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QButtonGroup
from sqlalchemy.orm import Session

from blackjack import format_money
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.widgets import button, column, label, panel, row
from blackjack_ui.desktop.history.cells import Cell, CellModel, CellView, Column, gain_cell
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history import wording
from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.records.history.rankings import RankedPlayer, by_profit, by_skill
from blackjack_ui.records.storage.database import Database

_COLUMNS = (
    Column("Rank", 56, right=True),
    Column("Player", 216),
    Column("Rules", 100),
    Column("Rounds", 80, right=True),
    Column("Won", 64, right=True),
    Column("Total bet", 108, right=True),
    Column("Profit", 108, right=True, tip="Without assisted rounds"),
    Column("Assisted", 90, right=True, tip="Profit from rounds played with cards that undo showed"),
    Column("Luck", 108, right=True),
    Column("Accuracy", 84, right=True, tip="Of all decisions, against the player's own level"),
    Column("Unaided", 88, right=True, tip="Decisions made with no hint, warning or undo"),
    Column("Cost per $100", 116, right=True, tip="Value given up for each $100 bet, unaided"),
)
_BY_PROFIT = "Within each rule set. Profit from rounds that undo assisted is shown apart."
_BY_SKILL = "The least value given up per $100 bet, over decisions with no hint, warning or undo."


def _read(skill: bool, session: Session, question: HistoryQuery) -> list[RankedPlayer] | None:
    return (by_skill if skill else by_profit)(session, question.selection) or None


class RankingsPage(HistoryPage):
    player_chosen = Signal(int)

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._standings: list[RankedPlayer] = []
        self.profit, self.skill = button("By profit", role="tab"), button("By skill", role="tab")
        group = QButtonGroup(self)
        for choice in (self.profit, self.skill):
            choice.setCheckable(True)
            group.addButton(choice)
        self.profit.setChecked(True)
        self.skill.toggled.connect(self.ask_again)
        self._explanation = label("", "muted")
        self.view = CellView("Players", CellModel(_COLUMNS))
        self.view.entered_row.connect(self._choose)
        self.view.doubleClicked.connect(self._choose_clicked)
        bar = row(self.profit, self.skill, 8, (self._explanation, 1))
        self.set_content(column(bar, (panel(column(self.view, margin=6)), 1), spacing=10))

    def whose(self, question: HistoryQuery) -> str:
        return ""

    def reader(self) -> Callable[[Session, HistoryQuery], list[RankedPlayer] | None]:
        return partial(_read, self.skill.isChecked())

    def present(self, question: HistoryQuery, answer: list[RankedPlayer]) -> None:
        self._explanation.setText(_BY_SKILL if self.skill.isChecked() else _BY_PROFIT)
        self._standings = answer
        self.view.cells.set_rows([_cells(standing) for standing in answer])

    def _choose_clicked(self, index: QModelIndex) -> None:
        self._choose(index.row())

    def _choose(self, place: int) -> None:
        self.player_chosen.emit(self._standings[place].player.id)


def _cells(standing: RankedPlayer) -> tuple[Cell, ...]:
    totals, leader = standing.totals, theme.GOLD if standing.rank == 1 else theme.TEXT
    nothing = Cell(wording.NOTHING, theme.MUTED)
    return (
        Cell(str(standing.rank), leader) if standing.rank else nothing,
        Cell(wording.player_title(standing.player), leader),
        Cell(standing.rule_set.name if standing.rule_set else "All", theme.MUTED),
        Cell(f"{totals.rounds:,}"),
        Cell(wording.percent(totals.won / totals.rounds)),
        Cell(format_money(totals.bet_cents)),
        gain_cell(totals.unassisted_cents),
        gain_cell(totals.assisted_cents) if totals.assisted else nothing,
        gain_cell(Breakdown.of(totals).luck) if totals.graded else nothing,
        Cell(wording.percent(totals.accuracy)),
        Cell(f"{totals.unaided:,}"),
        Cell(wording.given_up(totals)),
    )
