"""A player at a glance: the figures, the balance, and how the special plays turned out."""

from sqlalchemy.orm import Session

from blackjack import format_money
from blackjack_ui.desktop.common.balance_plot import BalancePlot
from blackjack_ui.desktop.common.figures import FigureGrid, FigureTile, show_gain
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, panel, row
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history.wording import counted, percent, streak_now
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history import figures
from blackjack_ui.records.history.balance_series import course
from blackjack_ui.records.history.figures import TURNOUTS, Extremes, MoveStats
from blackjack_ui.records.history.selection import Selection
from blackjack_ui.records.storage.database import Database

_TILES = (
    "Balance",
    "Profit",
    "Total bet",
    "Rounds",
    "Won",
    "Lost",
    "Pushed",
    "Blackjacks",
    "Busts",
)
_RECORDS = (
    "Best round",
    "Worst round",
    "Longest winning streak",
    "Longest losing streak",
    "Streak now",
)


def _read_details(
    session: Session, player_id: int, selection: Selection
) -> tuple[Extremes, list[MoveStats]]:
    about = (session, player_id, selection)
    return figures.extremes(*about), figures.turnouts(*about)


class OverviewPage(HistoryPage):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._details, self._course = Task(self), Task(self)
        self.tiles = {name: FigureTile(name) for name in _TILES}
        self.plot = BalancePlot("Balance over time")
        self.records = FigureGrid(_RECORDS)
        self.turnouts = FigureGrid(TURNOUTS, ("Times", "Won", "Lost", "Pushed", "Result"))
        records = column(label("Records", "heading"), self.records, margin=14)
        turnouts = column(
            label("How it turned out", "heading"), self.turnouts, STRETCH, margin=14, spacing=12
        )
        side = column(panel(records), (panel(turnouts), 1), spacing=10)
        side.addStrut(380)
        below = row((panel(column(self.plot, margin=14)), 1), side, spacing=10)
        self.set_content(column(row(*self.tiles.values(), spacing=10), (below, 1), spacing=10))

    def grades_changed(self, *, finished: bool) -> None:
        """Nothing here depends on grades."""

    def present(self, question: HistoryQuery, answer: Totals) -> None:
        self.follow_up(self._course, course, self.plot.show_course, answer.rounds)
        self.follow_up(self._details, _read_details, self._show_details)
        self._show_totals(question.player.balance_cents, answer)
        self.plot.prepare()

    def _show_details(self, details: tuple[Extremes, list[MoveStats]]) -> None:
        extremes, turnouts = details
        best, worst, winning, losing, now = (cells[0] for cells in self.records.cells.values())
        show_gain(best, extremes.best_cents)
        show_gain(worst, extremes.worst_cents)
        winning.setText(counted(extremes.longest_winning, "win"))
        losing.setText(counted(extremes.longest_losing, "loss"))
        now.setText(streak_now(extremes))
        for turnout in turnouts:
            *cells, result = self.turnouts.cells[turnout.name]
            counts = (turnout.times, turnout.won, turnout.lost, turnout.pushed)
            for cell, count in zip(cells, counts, strict=True):
                cell.setText(f"{count:,}")
            show_gain(result, turnout.net_cents)

    def _show_totals(self, balance_cents: int, totals: Totals) -> None:
        tiles, assisted = self.tiles, format_money(totals.assisted_cents, signed=True)
        tiles["Balance"].show_figure(format_money(balance_cents), "in hand")
        tiles["Profit"].show_gain(
            totals.profit_cents, f"{assisted} assisted" if totals.assisted else ""
        )
        tiles["Total bet"].show_figure(format_money(totals.bet_cents), "first bets")
        tiles["Rounds"].show_figure(
            f"{totals.rounds:,}", f"{totals.assisted:,} assisted" if totals.assisted else ""
        )
        counts = (totals.won, totals.lost, totals.pushed, totals.blackjacks, totals.busts)
        for name, count in zip(_TILES[4:], counts, strict=True):
            share = "hands" if name == "Busts" else percent(count / totals.rounds)
            tiles[name].show_figure(f"{count:,}", share)
