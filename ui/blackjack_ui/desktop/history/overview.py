"""A player at a glance: the figures, the balance, and how the special plays turned out."""

from collections.abc import Callable
from functools import partial

from blackjack import format_money
from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common.balance_plot import BalancePlot
from blackjack_ui.desktop.common.figures import FigureGrid, FigureTile, show_gain
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, panel, row
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history import (
    Extremes,
    MoveKind,
    MoveStats,
    Totals,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.numbers import format_accuracy, format_number


def _read_open_table(history: History, query: HistoryQuery) -> Totals | None:
    """Matches and challenges move none of this page's figures."""
    found = history.totals(query.player.id, query.selection)
    return found if found.plays else None


class OverviewPage(HistoryPage):
    title = translatable("Overview")

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._series, self._extremes, self._moves = Task(self), Task(self), Task(self)
        money = {
            "balance": gettext("Balance"),
            "profit": gettext("Profit"),
            "bet": gettext("Total bet"),
        }
        self.tiles = {
            key: FigureTile(title) for key, title in (money | wording.count_titles()).items()
        }
        self.side_bets = FigureTile(gettext("Side bets"))
        self.plot = BalancePlot(gettext("Balance over time"))
        self.records = FigureGrid(
            (
                gettext("Best round"),
                gettext("Worst round"),
                gettext("Longest winning streak"),
                gettext("Longest losing streak"),
                gettext("Streak now"),
            )
        )
        self.moves = FigureGrid(list(map(wording.move_kind, MoveKind)), wording.move_stats_titles())
        records = column(label(gettext("Records"), "heading"), self.records, margin=14)
        heading = label(gettext("How it turned out"), "heading")
        moves = column(heading, self.moves, STRETCH, margin=14, spacing=12)
        side = column(panel(records), (panel(moves), 1), spacing=10)
        side.addStrut(380)
        below = row((panel(column(self.plot, margin=14)), 1), side, spacing=10)
        tiles = WrappingRow(*self.tiles.values(), self.side_bets, spacing=10)
        self.set_content(column(tiles, (below, 1), spacing=10))

    def grades_changed(self, *, finished: bool) -> None:
        """Nothing here depends on grades."""

    def reader(self) -> Callable[[History, HistoryQuery], Totals | None]:
        return _read_open_table

    def present(self, query: HistoryQuery, answer: Totals) -> None:
        history = self.history
        series = partial(history.balance_series, expected=False)
        self.follow_up(self._series, series, self.plot.show_series, answer.rounds)
        self.follow_up(self._extremes, history.extremes, self._show_extremes)
        self.follow_up(self._moves, history.move_stats, self._show_moves)
        self._show_totals(query.player.balance_cents, answer)

    def _show_extremes(self, extremes: Extremes) -> None:
        best, worst, winning, losing, now = (cells[0] for cells in self.records.rows)
        show_gain(best, extremes.best_cents)
        show_gain(worst, extremes.worst_cents)
        winning.setText(wording.wins(extremes.longest_winning))
        losing.setText(wording.losses(extremes.longest_losing))
        now.setText(wording.streak(extremes.streak))

    def _show_moves(self, moves: list[MoveStats]) -> None:
        for stats, (*cells, result) in zip(moves, self.moves.rows, strict=True):
            for cell, count in zip(cells, wording.move_counts(stats), strict=True):
                cell.setText(count)
            show_gain(result, stats.net_cents)

    def _show_totals(self, balance_cents: int, totals: Totals) -> None:
        tiles = self.tiles
        tiles["balance"].show_figure(format_money(balance_cents), gettext("in hand"))
        tiles["profit"].show_gain(totals.profit_cents, wording.without_undo(totals))
        staked = gettext("{staked} staked").format(staked=format_money(totals.side_bet_cents))
        self.side_bets.show_gain(totals.side_net_cents, staked)
        self.side_bets.setVisible(bool(totals.side_bet_cents))
        tiles["bet"].show_figure(format_money(totals.bet_cents), gettext("first bets"))
        taken_back = ngettext("{count} taken back", "{count} taken back", totals.taken_back)
        notes = {
            "rounds": taken_back.format(count=format_number(totals.taken_back))
            if totals.taken_back
            else "",
            "busts": ngettext("hand", "hands", totals.busts),
        }
        for key in wording.count_titles():
            count = getattr(totals, key)
            share = format_accuracy(count / totals.rounds if totals.rounds else None)
            tiles[key].show_figure(format_number(count), notes.get(key, share))
