"""One player's line in the lobby."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLineEdit, QMenu, QWidget

from blackjack import format_money
from blackjack.translation import gettext, translatable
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
from blackjack_ui.play.history import Totals
from blackjack_ui.play.table import COMPUTER_STYLES, Player
from blackjack_ui.text.numbers import format_number

_COLUMNS = (
    (translatable("Balance"), 104),
    (translatable("Rounds"), 64),
    (translatable("Won"), 56),
    (translatable("Lost"), 56),
    (translatable("Pushed"), 58),
    (translatable("Blackjacks"), 76),
    (translatable("Profit"), 96),
)
"""Each figure, and its width."""
_SEAT_WIDTH, _MORE_WIDTH = 92, 34


def heading_line() -> QHBoxLayout:
    figures = (_figure(gettext(title), width, "caption") for title, width in _COLUMNS)
    line = row(
        _SEAT_WIDTH + 10,
        (label(gettext("Name"), "caption"), 1),
        *figures,
        _MORE_WIDTH + 8,
        spacing=0,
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
        self.name_edit.setAccessibleName(gettext("New name"))
        self.name_edit.hide()
        self.name_edit.returnPressed.connect(lambda: self.renamed.emit(self.name_edit.text()))
        self.error = ErrorLabel(self.name_edit)
        self.figures = [_figure("", width) for _, width in _COLUMNS]
        self.menu = QMenu(self)
        self.menu.addAction(gettext("&History"), self.history_requested.emit)
        self.menu.addAction(gettext("Re&name"), self.start_renaming)
        self._retire = self.menu.addAction("", self.retire_toggled.emit)
        self.more = button("•••", role="chip")
        self.more.setFixedSize(_MORE_WIDTH, 28)
        self.more.setMenu(self.menu)
        names = ((self.name, 1), (self.name_edit, 1))
        line = row(self.seat, 10, *names, *self.figures, 8, self.more, spacing=0)
        self.setLayout(column(line, self.error, spacing=2, margin=4))
        self._retired, self._plain_name = False, ""

    def show_player(self, player: Player, seat: int | None, totals: Totals) -> None:
        self._retired, self._plain_name = player.retired, player.name
        standing = gettext("Bring back") if player.retired else gettext("Take a seat")
        self.seat.setText(
            standing if seat is None else gettext("Seat {number}").format(number=seat + 1)
        )
        self.seat.setChecked(seat is not None)
        self.seat.setAccessibleName(f"{self.seat.text()}: {player.name}")
        self.seat.setToolTip("" if seat is None else gettext("Click to leave the table."))
        retired = gettext("{name} (retired)").format(name=player.name)
        self.name.setText(retired if player.retired else player.name)
        style = gettext(COMPUTER_STYLES[player.computer]) if player.computer else None
        tip = gettext("Computer player. {style}.").format(style=style) if style else player.name
        self.name.setToolTip(plain_tip(tip))
        set_look(self.name, "role", "muted" if player.retired or style else "strong")
        counts = (totals.rounds, totals.won, totals.lost, totals.pushed, totals.blackjacks)
        texts = (
            format_money(player.balance_cents),
            *map(format_number, counts),
            format_money(totals.profit_cents, signed=True),
        )
        for (title, _), figure, text in zip(_COLUMNS, self.figures, texts, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{player.name}, {gettext(title)}: {text}")
        set_look(self.figures[0], "role", "accent")
        set_look(self.figures[-1], "role", role_of_result(totals.profit_cents))
        self._retire.setText(gettext("&Bring back") if player.retired else gettext("&Retire"))
        self._retire.setVisible(not player.computer)
        self.more.setAccessibleName(
            gettext("History, rename or retire {name}").format(name=player.name)
        )
        self.more.setToolTip(gettext("History, rename or retire"))

    def show_error(self, message: str) -> None:
        self.error.say(message)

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
