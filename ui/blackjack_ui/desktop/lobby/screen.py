"""The lobby."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, holder, label, row
from blackjack_ui.desktop.lobby.pickers import LookPicker, TablePicker
from blackjack_ui.desktop.lobby.players import PlayersPanel
from blackjack_ui.desktop.lobby.rule_cards import RuleCards
from blackjack_ui.desktop.lobby.seats import SeatRow
from blackjack_ui.desktop.lobby.side_panel import SidePanel
from blackjack_ui.play.sitting import Sitting

_WIDEST, _LEAST_LEFT = 1600, 350
_SMALL, _TALL = 560, 800
"""Below the first height the lobby draws in; from the second the rule cards show their details."""


class LobbyScreen(QWidget):
    table_requested = Signal()
    history_requested = Signal(int)
    lesson_requested = Signal(object)
    """With the id of the player who asked, if one did."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.seats, self.players = SeatRow(sitting), PlayersPanel(sitting)
        self.side, self.rules = SidePanel(sitting), RuleCards(sitting)
        self.sit_button = button("", self._sit_down, "primary")
        self.sit_button.setObjectName("large")
        self.style_button = button(gettext("Felt, cards and chips…"), self.pick_table_style, "link")
        self.seats.look_requested.connect(self._pick_look)
        self.seats.new_player_requested.connect(self.players.ask_for_name)
        self.players.look_requested.connect(self._pick_look)
        self.players.history_requested.connect(self.history_requested)
        self.players.lesson_requested.connect(self.lesson_requested.emit)
        self.side.evening.history_requested.connect(self.history_requested)
        self.side.lesson_requested.connect(self._teach)
        rules_heading = row(
            label(gettext("Rules"), "heading"), self.rules.edit_button, STRETCH, self.style_button
        )
        rules = column(rules_heading, self.rules, spacing=2)
        left = holder(column(self.seats, (self.players, 1), rules))
        self.ways_to_play = column()
        self._right = holder(column((self.side, 1), self.ways_to_play, self.sit_button))
        self._page = row((left, 1), self._right, spacing=12)
        page = holder(self._page)
        follow_text_size(self, lambda: page.setMaximumWidth(scaled(_WIDEST)))
        self.setLayout(row(STRETCH, (page, 1000), STRETCH, spacing=0))
        self._fit()
        sitting.subscribe(lambda _: self._show_sitting() if self.isVisible() else None)

    def refresh(self) -> None:
        self._show_sitting()
        (self.sit_button if self._sitting.roster.seated else self.players.name_edit).setFocus()

    def shut_down(self) -> None:
        self.side.evening.job.shut_down()

    def show_error(self, message: str) -> None:
        self.players.show_error(message)

    def pick_table_style(self) -> None:
        TablePicker(self._sitting, self.window()).open()

    def showEvent(self, event: QShowEvent) -> None:
        if frame := self.parentWidget():
            frame.installEventFilter(self)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def _fit(self) -> None:
        """By the frame's size: the lobby's own never goes below what it last needed."""
        room = (self.parentWidget() or self).size()
        small = room.height() < scaled(_SMALL)
        margin = 8 if small else 14
        self._page.setContentsMargins(margin, margin, margin, margin)
        self.seats.setFixedHeight(
            78 + scaled(14) if small else min(210, round(room.height() * 0.225))
        )
        self.players.set_compact(small)
        self.rules.refresh(compact=room.height() < scaled(_TALL))
        self._place_right(room.width(), margin)

    def _place_right(self, room: int, margin: int) -> None:
        """Beside the players or, if enlarged text leaves no room for that, below them."""
        needed = (self.sit_button.sizeHint().width(), self.ways_to_play.minimumSize().width())
        width = max(270, scaled(230), *needed, min(400, round(room * 0.27)))
        inside, directions = room - 2 * margin, QBoxLayout.Direction
        beside = inside - width >= scaled(_LEAST_LEFT)
        self._page.setDirection(directions.LeftToRight if beside else directions.TopToBottom)
        self.side.setMinimumHeight(0 if beside else scaled(170))
        self._right.setMinimumWidth(width)
        self._right.setMaximumWidth(width if beside else max(width, inside))

    def _show_sitting(self) -> None:
        sitting = self._sitting
        self.seats.refresh()
        self.players.refresh()
        self.side.refresh()
        returning = (
            gettext("Back to the table")
            if sitting.history.rounds_settled
            else gettext("Sit down and play")
        )
        self.sit_button.setText(
            returning if sitting.view.between_rounds else gettext("Finish the round")
        )
        self._fit()

    def _teach(self) -> None:
        people = self._sitting.roster.people
        self.lesson_requested.emit(people[0].id if len(people) == 1 else None)

    def _pick_look(self, player_id: int) -> None:
        LookPicker(self._sitting, player_id, self.window()).open()

    def _sit_down(self) -> None:
        if self.players.add_typed_name():
            self.table_requested.emit()
