"""One player's line in the lobby."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLineEdit, QMenu, QWidget

from blackjack import format_money
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    ErrorLabel,
    button,
    column,
    label,
    plain_tip,
    role_of_result,
    row,
    set_look,
)
from blackjack_ui.play.table.computer import COMPUTER_STYLES
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.history.overview import Tally

COLUMNS = {
    "Balance": 104,
    "Rounds": 64,
    "Won": 56,
    "Lost": 56,
    "Pushed": 58,
    "Blackjacks": 76,
    "Profit": 96,
}
"""Each figure, and its width."""
_SEAT_WIDTH, _MORE_WIDTH = 92, 34


def heading_line() -> QHBoxLayout:
    figures = (_figure(title, width, "caption") for title, width in COLUMNS.items())
    line = row(
        _SEAT_WIDTH + 10, (label("Name", "caption"), 1), *figures, _MORE_WIDTH + 8, spacing=0
    )
    line.setContentsMargins(4, 0, 4, 0)
    return line


def _figure(text: str, width: int, role: str = "") -> QLabel:
    made = label(text, role)
    made.setMinimumWidth(width)
    made.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return made


class PlayerLine(QFrame):
    seat_toggled = Signal()
    renamed = Signal(str)
    retire_toggled = Signal()
    history_requested = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "line")
        self.seat = button("", self._seat_clicked, "small")
        self.seat.setCheckable(True)
        self.seat.setFixedWidth(_SEAT_WIDTH)
        self.name = ElidedLabel(role="strong")
        self.name_edit = QLineEdit()
        self.name_edit.setAccessibleName("New name")
        self.name_edit.hide()
        self.name_edit.returnPressed.connect(lambda: self.renamed.emit(self.name_edit.text()))
        self.error = ErrorLabel(self.name_edit)
        self.figures = {title: _figure("", width) for title, width in COLUMNS.items()}
        self.menu = QMenu(self)
        self.menu.addAction("&History", self.history_requested.emit)
        self.menu.addAction("Re&name", self.start_renaming)
        self._retire = self.menu.addAction("", self.retire_toggled.emit)
        self.more = button("•••", role="chip")
        self.more.setFixedSize(_MORE_WIDTH, 28)
        self.more.setMenu(self.menu)
        names = ((self.name, 1), (self.name_edit, 1))
        line = row(self.seat, 10, *names, *self.figures.values(), 8, self.more, spacing=0)
        self.setLayout(column(line, self.error, spacing=2, margin=4))
        self._retired, self._plain_name = False, ""

    def show_player(self, player: Player, seat: int | None, tally: Tally) -> None:
        self._retired, self._plain_name = player.retired, player.name
        standing = "Bring back" if player.retired else "Take a seat"
        self.seat.setText(standing if seat is None else f"Seat {seat + 1}")
        self.seat.setChecked(seat is not None)
        self.seat.setAccessibleName(f"{self.seat.text()}: {player.name}")
        self.seat.setToolTip("" if seat is None else "Click to leave the table.")
        self.name.setText(player.name + (" (retired)" if player.retired else ""))
        style = COMPUTER_STYLES[player.computer] if player.computer else None
        self.name.setToolTip(plain_tip(f"Computer player. {style}." if style else player.name))
        set_look(self.name, "role", "muted" if player.retired or style else "strong")
        counts = (tally.rounds, tally.won, tally.lost, tally.pushed, tally.blackjacks)
        texts = (
            format_money(player.balance_cents),
            *(f"{count:,}" for count in counts),
            format_money(tally.profit_cents, signed=True),
        )
        for (title, figure), text in zip(self.figures.items(), texts, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{player.name}, {title}: {text}")
        set_look(self.figures["Balance"], "role", "accent")
        set_look(self.figures["Profit"], "role", role_of_result(tally.profit_cents))
        self._retire.setText("&Bring back" if player.retired else "&Retire")
        self._retire.setVisible(not player.computer)
        self.more.setAccessibleName(f"History, rename or retire {player.name}")
        self.more.setToolTip("History, rename or retire")

    def start_renaming(self) -> None:
        self.name.hide()
        self.name_edit.setText(self._plain_name)
        self.name_edit.show()
        self.name_edit.setFocus()
        self.name_edit.selectAll()

    def stop_renaming(self) -> None:
        if self.name_edit.hasFocus():
            self.more.setFocus()
        self.name_edit.hide()
        self.name.show()
        self.error.say()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.stop_renaming()
        else:
            event.ignore()

    def _seat_clicked(self) -> None:
        (self.retire_toggled if self._retired else self.seat_toggled).emit()
