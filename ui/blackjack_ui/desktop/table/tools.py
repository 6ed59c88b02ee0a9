"""The table's buttons in the window's top bar."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from blackjack.seat import MAX_SEATS_EACH
from blackjack.translation import gettext, ngettext, pgettext, translatable
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.widgets import STRETCH, button, literal, row
from blackjack_ui.desktop.table.screen import TableScreen
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Computer
from blackjack_ui.text.rules import shown_name

_ADD_COMPUTER = {
    Computer.CHART: translatable("Add a computer player who plays by the chart"),
    Computer.COUNTER: translatable("Add a computer player who counts cards and varies its bets"),
    Computer.CARELESS: translatable("Add a computer player who plays like a careless beginner"),
}


class TableTools(QWidget):
    lobby_requested = Signal()

    def __init__(self, sitting: Sitting, table: TableScreen) -> None:
        super().__init__()
        self._sitting, self._table = sitting, table
        coach = table.coach
        self.seats_menu = QMenu(self)
        self.seats_menu.aboutToShow.connect(self._list_players)
        self.hands_menu = QMenu(gettext("Play several hands"), self)
        self.seats = button(gettext("Players"), role="quiet")
        self.seats.setMenu(self.seats_menu)
        self.rules = button(gettext("Rules"), role="quiet")
        self.replay = button(gettext("Replay"), role="quiet")
        self.replay.setAccessibleName(gettext("Replay last round"))
        self.chart = button(gettext("Chart"), partial(coach.toggle, coach.chart), "quiet")
        self.count = button(pgettext("noun", "Count"), partial(coach.toggle, coach.count), "quiet")
        self.coach = button(gettext("Coach"), partial(coach.toggle, coach.levels), "quiet")
        self._buttons = buttons = (
            self.seats,
            self.rules,
            self.replay,
            self.chart,
            self.count,
            self.coach,
        )
        for control in buttons:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setStyleSheet("QPushButton { padding: 5px 8px }")
        self.setLayout(row(STRETCH, *buttons, spacing=0))
        table.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(_width_of(self._wanted()), self.seats.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self._wanted()[0].sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_what_fits()

    def _wanted(self) -> list[QPushButton]:
        """The most needed first. All but Players are in the menus too."""
        table = [] if self._sitting.match else [self.seats, self.rules]
        aids = [self.chart, self.count, self.coach] if self._sitting.coach.has_aids else []
        return [*table, self.replay, *aids]

    def _show_what_fits(self) -> None:
        shown = self._wanted()
        while len(shown) > 1 and _width_of(shown) > self.width():
            shown.pop()
        for control in self._buttons:
            control.setVisible(control in shown)

    def _refresh(self) -> None:
        sitting = self._sitting
        free = sitting.view.between_rounds
        name = shown_name(sitting.rule_book.name)
        self.rules.setText(literal(gettext("Rules: {name}").format(name=name)))
        self.updateGeometry()
        self._show_what_fits()
        self.seats.setEnabled(free)
        self.rules.setEnabled(free)
        if free:
            self.seats.setToolTip(gettext("Join or leave the table"))
            self.rules.setToolTip(gettext("Change the rules"))
        else:
            self.seats.setToolTip(gettext("Join or leave the table once this round is over."))
            self.rules.setToolTip(gettext("Change the rules once this round is over."))
        self.replay.setEnabled(sitting.history.rounds_settled > 0)
        self.replay.setToolTip(
            gettext("Replay last round")
            if sitting.history.rounds_settled
            else gettext("Play a round first.")
        )

    def _list_players(self) -> None:
        sitting, menu = self._sitting, self.seats_menu
        menu.clear()
        seated = {player.id for player in sitting.roster.seated}
        for player in (
            *sitting.roster.at_table,
            *(p for p in sitting.roster.people if p.id not in seated),
        ):
            action = menu.addAction(literal(player.name))
            action.setCheckable(True)
            action.setChecked(player.id in seated)
            move = partial(
                sitting.roster.leave if player.id in seated else sitting.roster.join, player.id
            )
            action.triggered.connect(lambda _=False, move=move: attempt(self._table, move))
        menu.addSeparator()
        self._list_hands()
        menu.addMenu(self.hands_menu)
        for style, text in _ADD_COMPUTER.items():
            join = partial(sitting.roster.join_computer, style)
            menu.addAction(gettext(text), partial(attempt, self._table, join))
        menu.addAction(gettext("Name a new player in the lobby"), self.lobby_requested.emit)

    def _list_hands(self) -> None:
        menu, roster = self.hands_menu, self._sitting.roster
        menu.clear()
        for player in roster.people_at_table:
            menu.addSeparator()
            for hands in range(1, MAX_SEATS_EACH + 1):
                text = ngettext("{name} plays {count} hand", "{name} plays {count} hands", hands)
                change = partial(attempt, self._table, partial(roster.set_hands, player.id, hands))
                action = menu.addAction(text.format(name=literal(player.name), count=hands), change)
                action.setCheckable(True)
                action.setChecked(hands == roster.hands_of(player.id))
                action.setEnabled(hands <= roster.hands_of(player.id) + len(roster.free_places))


def _width_of(buttons: list[QPushButton]) -> int:
    return sum(control.sizeHint().width() for control in buttons)
