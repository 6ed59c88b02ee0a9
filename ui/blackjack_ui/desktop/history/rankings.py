"""Everyone side by side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QButtonGroup

from blackjack import format_money
from blackjack.translation import gettext, pgettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.widgets import add_choice, button, column, label, panel, row
from blackjack_ui.desktop.history.cells import CellModel, CellView, Column, TableCell, gain_cell
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history import (
    Breakdown,
    RankedPlayer,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.numbers import NOTHING, format_accuracy, format_number

_BY_PROFIT = translatable(
    "Each round counts as it was first played, so undo never changes a place."
)
_BY_SKILL = translatable(
    "The least value given up per 100 bet, over decisions with no hint, warning or undo."
)
_WITHOUT_UNDO = 6
"""Its place among the columns."""


def _columns() -> tuple[Column, ...]:
    figure = partial(Column, right=True)
    return (
        figure(pgettext("ranking", "Rank"), 56),
        Column(gettext("Player"), 190),
        figure(gettext("Rounds"), 80),
        figure(pgettext("share of rounds", "Won"), 64, goes=1),
        figure(gettext("Total bet"), 108, goes=2),
        figure(gettext("Profit"), 108, tip=gettext("What the balance gained, buy-ins apart")),
        figure(
            gettext("Without undo"),
            120,
            tip=gettext("The profit of each round's first play, which the ranking goes by"),
        ),
        figure(gettext("Luck"), 108, goes=4),
        figure(
            gettext("Accuracy"), 84, tip=gettext("Of all decisions, against the player's own level")
        ),
        figure(
            gettext("Unaided"),
            88,
            goes=3,
            tip=gettext("Decisions made with no hint, warning or undo"),
        ),
        figure(
            gettext("Cost per 100"), 116, tip=gettext("Value given up for each 100 bet, unaided")
        ),
    )


def _read(skill: bool, history: History, query: HistoryQuery) -> list[RankedPlayer] | None:
    """Matches count only towards skill, so one ranking may be empty while the other is not."""
    wanted, other = history.by_profit, history.by_skill
    if skill:
        wanted, other = other, wanted
    return wanted(query.selection) or ([] if other(query.selection) else None)


class RankingsPage(HistoryPage):
    title = translatable("All players")
    player_chosen = Signal(int)

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._ranking: list[RankedPlayer] = []
        self.profit = button(gettext("By profit"), role="tab")
        self.skill = button(gettext("By skill"), role="tab")
        group = QButtonGroup(self)
        for choice in (self.profit, self.skill):
            add_choice(group, choice)
        self.profit.setChecked(True)
        self.skill.toggled.connect(self.ask_again)
        self._explanation = label("", "muted", wrap=True)
        self.view = CellView(gettext("Players"), CellModel(_columns()))
        self.view.entered_row.connect(self._choose)
        self.view.doubleClicked.connect(self._choose)
        bar = row(self.profit, self.skill, 8, (self._explanation, 1))
        self.set_content(
            column(bar, (panel(column(self.view, margin=6)), 1), spacing=10), scrolls=False
        )

    def empty_headings(self, name: str) -> tuple[str, str]:
        return gettext("No rounds yet"), gettext("No such rounds")

    def reader(self) -> Callable[[History, HistoryQuery], list[RankedPlayer] | None]:
        return partial(_read, self.skill.isChecked())

    def present(self, query: HistoryQuery, answer: list[RankedPlayer]) -> None:
        self._explanation.setText(
            gettext(_BY_SKILL) if self.skill.isChecked() else gettext(_BY_PROFIT)
        )
        self._ranking = answer
        self.view.cells.set_rows([_cells(ranked) for ranked in answer])
        differ = any(wording.without_undo(ranked.totals) for ranked in answer)
        self.view.show_column(_WITHOUT_UNDO, differ)

    def _choose(self, index: QModelIndex) -> None:
        self.player_chosen.emit(self._ranking[index.row()].player.id)


def _cells(ranked: RankedPlayer) -> tuple[TableCell, ...]:
    totals, leader = ranked.totals, theme.GOLD if ranked.rank == 1 else theme.TEXT
    nothing = TableCell(NOTHING, theme.MUTED)
    return (
        TableCell(str(ranked.rank), leader) if ranked.rank else nothing,
        TableCell(wording.player_title(ranked.player), leader, face=ranked.player),
        TableCell(format_number(totals.rounds)),
        TableCell(format_accuracy(totals.won / totals.rounds if totals.rounds else None)),
        TableCell(format_money(totals.bet_cents)),
        gain_cell(totals.profit_cents),
        gain_cell(totals.ranked_profit_cents) if wording.without_undo(totals) else TableCell(),
        gain_cell(Breakdown.of(totals).luck) if totals.graded else nothing,
        TableCell(format_accuracy(totals.accuracy)),
        TableCell(format_number(totals.unaided)),
        TableCell(wording.given_up(totals)),
    )
