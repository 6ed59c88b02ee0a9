"""The table's buttons in the window's top bar."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from blackjack_ui.desktop.common.widgets import button, literal, row
from blackjack_ui.desktop.table.screen import TableScreen
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table.computer import COMPUTER_STYLES


class TableTools(QWidget):
    lobby_requested = Signal()

    def __init__(self, sitting: Sitting, table: TableScreen) -> None:
        super().__init__()
        self._sitting, self._table = sitting, table
        coach = table.coach
        self.seats_menu = QMenu(self)
        self.seats_menu.aboutToShow.connect(self._list_players)
        self.seats = button("Players", role="quiet")
        self.seats.setMenu(self.seats_menu)
        self.rules = button("Rules", role="quiet")
        self.replay = button("Replay last round", role="quiet")
        self.chart = button("Chart", partial(coach.toggle, coach.chart), "quiet")
        self.count = button("Count", partial(coach.toggle, coach.count), "quiet")
        self.coach = button("Coach", partial(coach.toggle, coach.levels), "quiet")
        buttons = (self.seats, self.rules, self.replay, self.chart, self.count, self.coach)
        for control in buttons:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(row(*buttons, spacing=0))
        table.changed.connect(self._refresh)

    def _refresh(self) -> None:
        sitting = self._sitting
        free = sitting.view.between_rounds
        self.rules.setText(literal(f"Rules: {sitting.rule_book.name}"))
        tips = {self.seats: "Join or leave the table", self.rules: "Change the rules"}
        for control, tip in tips.items():
            control.setEnabled(free)
            control.setToolTip(tip if free else f"{tip} once this round is over.")
        self.replay.setEnabled(sitting.history.rounds_settled > 0)
        self.replay.setToolTip("" if sitting.history.rounds_settled else "Play a round first.")

    def _list_players(self) -> None:
        sitting, menu = self._sitting, self.seats_menu
        menu.clear()
        seated = {player.id for player in sitting.roster.seated}
        for player in (
            *sitting.roster.seated,
            *(p for p in sitting.roster.people if p.id not in seated),
        ):
            action = menu.addAction(literal(player.name))
            action.setCheckable(True)
            action.setChecked(player.id in seated)
            move = partial(
                sitting.roster.leave if player.id in seated else sitting.roster.join, player.id
            )
            action.triggered.connect(lambda _=False, move=move: self._table.change(move))
        menu.addSeparator()
        for style, description in COMPUTER_STYLES.items():
            join = partial(sitting.roster.join_computer, style)
            text = f"Add a computer player who {description.lower()}"
            menu.addAction(text, partial(self._table.change, join))
        menu.addAction("Name a new player in the lobby", self.lobby_requested.emit)
