"""One player's line in the lobby."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QMenu, QWidget

from blackjack import format_money
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.avatars import avatar_icon
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    button,
    column,
    holder,
    label,
    plain_tip,
    role_of_result,
    row,
    set_look,
    show_checked,
)
from blackjack_ui.play.history import Totals, wording
from blackjack_ui.play.table import COMPUTER_STYLES, Player
from blackjack_ui.text.numbers import format_number

_COLUMNS = (
    (translatable("Balance"), 112),
    (translatable("Rounds"), 64),
    (translatable("Won"), 52),
    (translatable("Lost"), 52),
    (translatable("Pushed"), 58),
    (translatable("Blackjacks"), 76),
    (translatable("Profit"), 108),
)
"""Each figure, and its least width."""
_FIRST_TO_GO = (4, 5, 3, 2, 1)
_FACE, _MORE_WIDTH, _LEAST_NAME = 32, 34, 150


class HeadingLine(QWidget):
    """It measures the columns, which are as wide as this language needs."""

    def __init__(self) -> None:
        super().__init__()
        self._probe = button("", role="small")
        self._probe.setParent(self)
        self._probe.hide()
        self._above_seats = QWidget()
        self.figures = [_figure(gettext(title), "caption") for title, _ in _COLUMNS]
        name = label(gettext("Name"), "caption")
        line = row(_FACE + 14, (name, 1), *self.figures, self._above_seats, spacing=0)
        line.setContentsMargins(4, 0, 4, 0)
        self.setLayout(line)

    def _button_width(self, text: str) -> int:
        self._probe.setText(text)
        return self._probe.sizeHint().width()

    @property
    def seat_width(self) -> int:
        return max(92, *map(self._button_width, (gettext("Bring back"), gettext("Take a seat"))))

    def widths(self, room: int) -> list[int]:
        """Of each figure in a line so wide. 0 leaves it out."""
        self.ensurePolished()
        widths = [
            max(scaled(least), title.fontMetrics().horizontalAdvance(title.text()) + 12)
            for title, (_, least) in zip(self.figures, _COLUMNS, strict=True)
        ]
        widths[-1] = max(widths[-1], self._button_width(gettext("Learn to play")))
        self._above_seats.setFixedWidth(self.seat_width + scaled(_MORE_WIDTH) + 18)
        room -= _FACE + scaled(_LEAST_NAME) + self.seat_width + scaled(_MORE_WIDTH) + 40
        for index in _FIRST_TO_GO:
            if sum(widths) > room:
                widths[index] = 0
        if sum(widths) > room + scaled(_LEAST_NAME) // 2:  # The profit goes before the name does.
            widths[-1] = 0
        return widths


def fit_figures(figures: Sequence[QLabel], widths: Sequence[int]) -> None:
    for figure, width in zip(figures, widths, strict=True):
        figure.setMinimumWidth(width)
        figure.setVisible(width > 0)


def _figure(text: str, role: str = "") -> QLabel:
    made = label(text, role)
    made.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return made


class PlayerLine(QFrame):
    seat_toggled = Signal()
    renamed = Signal(str)
    retire_toggled = Signal()
    history_requested = Signal()
    look_requested = Signal()
    lesson_requested = Signal()
    beginner_toggled = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "line")
        self.seat = button("", role="small")
        self.seat.setCheckable(True)
        self.seat.toggled.connect(self._toggle_seat)
        self.face = button("", self.look_requested.emit, "chip")
        self.face.setIconSize(QSize(_FACE, _FACE))
        self.face.setFixedSize(_FACE + 4, _FACE + 4)
        self.face.setToolTip(gettext("Choose a face and a colour"))
        self.learn = button(gettext("Learn to play"), self.lesson_requested.emit, "link")
        self.learn.setToolTip(gettext("Five easy hands show you how. Nothing is at stake."))
        self.note = ElidedLabel(role="caption")
        self.name = ElidedLabel(role="strong")
        self.name_edit = QLineEdit()
        self.name_edit.setAccessibleName(gettext("New name"))
        self.name_edit.hide()
        self.name_edit.returnPressed.connect(lambda: self.renamed.emit(self.name_edit.text()))
        self.error = ErrorLabel(self.name_edit)
        self.figures = [_figure("") for _ in _COLUMNS]
        self.menu = QMenu(self)
        self.menu.addAction(gettext("&History"), self.history_requested.emit)
        self.menu.addAction(gettext("Re&name"), self.start_renaming)
        self._retire = self.menu.addAction("", self.retire_toggled.emit)
        self.menu.addSeparator()
        self.menu.addAction(gettext("&Face and colour…"), self.look_requested.emit)
        self.beginner = self.menu.addAction(gettext("Be&ginner hints"), self.beginner_toggled.emit)
        self.beginner.setCheckable(True)
        self.more = button("•••", role="chip")
        follow_text_size(self, lambda: self.more.setFixedSize(scaled(_MORE_WIDTH), scaled(14) + 14))
        self.more.setMenu(self.menu)
        names = column(STRETCH, self.name, self.name_edit, self.note, STRETCH, spacing=0)
        self._offer = holder(row(STRETCH, self.learn))
        self.without_undo = _figure("", "caption")
        figures = column(
            STRETCH, row(*self.figures, spacing=0), self.without_undo, STRETCH, spacing=0
        )
        line = row(self.face, 10, (names, 1), figures, self._offer, spacing=0)
        line.addLayout(row(14, self.seat, 4, self.more, spacing=0))
        layout = column(line, self.error, spacing=2)
        layout.setContentsMargins(4, 1, 4, 1)
        self.setLayout(layout)
        self._retired, self._plain_name = False, ""

    def show_player(self, player: Player, seat: int | None, totals: Totals) -> None:
        self._retired, self._plain_name = player.retired, player.name
        standing = gettext("Bring back") if player.retired else gettext("Take a seat")
        self.seat.setText(
            standing if seat is None else gettext("Seat {number}").format(number=seat + 1)
        )
        show_checked(self.seat, seat is not None)
        self.seat.setAccessibleName(f"{self.seat.text()}: {player.name}")
        self.seat.setToolTip("" if seat is None else gettext("Click to leave the table."))
        retired = gettext("{name} (retired)").format(name=player.name)
        self.name.setText(retired if player.retired else player.name)
        style = gettext(COMPUTER_STYLES[player.computer]) if player.computer else None
        tip = gettext("Computer player. {style}.").format(style=style) if style else player.name
        self.name.setToolTip(plain_tip(tip))
        set_look(self.name, "role", "muted" if player.retired else "strong")
        self.face.setIcon(avatar_icon(player))
        self.face.setAccessibleName(gettext("{name}'s face and colour").format(name=player.name))
        self.learn.setAccessibleName(f"{self.learn.text()}: {player.name}")
        self.note.setText(style or (gettext("Beginner") if player.beginner else ""))
        self.note.setVisible(bool(self.note.text()))
        self._offer.setHidden(bool(totals.has_played or style or player.retired))
        self.beginner.setChecked(player.beginner)
        self.beginner.setVisible(not style)
        counts = (totals.rounds, totals.won, totals.lost, totals.pushed, totals.blackjacks)
        texts = (
            format_money(player.balance_cents),
            *map(format_number, counts),
            format_money(totals.profit_cents, signed=True),
        )
        for (title, _), figure, text in zip(_COLUMNS, self.figures, texts, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{player.name}, {gettext(title)}: {text}")
        self.without_undo.setText(wording.without_undo(totals))
        self.without_undo.setVisible(bool(self.without_undo.text()))
        set_look(self.figures[0], "role", "accent")
        set_look(self.figures[-1], "role", role_of_result(totals.profit_cents))
        self._retire.setText(gettext("&Bring back") if player.retired else gettext("&Retire"))
        self._retire.setVisible(not player.computer)
        self.more.setAccessibleName(
            gettext("History, rename or retire {name}").format(name=player.name)
        )
        self.more.setToolTip(gettext("History, rename or retire"))

    def fit(self, widths: Sequence[int], seat_width: int) -> None:
        """For someone who has never played, the guided game stands in place of the zeros."""
        self.seat.setFixedWidth(seat_width)
        self.learn.setVisible(widths[-1] > 0)
        if not self._offer.isHidden():
            self._offer.setMinimumWidth(sum(widths[1:]))
            widths = [widths[0], *[0] * len(widths[1:])]
        fit_figures(self.figures, widths)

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

    def _toggle_seat(self) -> None:
        (self.retire_toggled if self._retired else self.seat_toggled).emit()
