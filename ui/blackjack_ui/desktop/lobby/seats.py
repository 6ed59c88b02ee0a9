"""The six seats on a strip of felt: who sits where, changed by click, drag or key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy, QWidget

from blackjack import format_money
from blackjack.seat import MAX_SEATS, MAX_SEATS_EACH
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import avatar_pixmap
from blackjack_ui.desktop.common.avatars import avatar_icon
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import add_action, announce, literal, plain_tip, row
from blackjack_ui.desktop.lobby.players import add_computer_actions, menu_with_faces
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Player

_LINE = 19
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class SeatButton(QPushButton):
    dragged = Signal(QPoint)
    dropped = Signal(QPoint)
    """Both with a point on the screen."""

    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place
        self.player: Player | None = None
        self.is_target = self._dragging = False
        self._pressed_at = QPoint()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_player(self, player: Player | None) -> None:
        self.player = player
        text = gettext("Seat {number}: {name}") if player else gettext("Seat {number}: empty")
        self.setAccessibleName(text.format(number=self.place + 1, name=player and player.name))
        advice = (
            gettext("To change seats, drag, or press Shift with Left or Right.")
            if player
            else gettext("Choose who sits here.")
        )
        self.setAccessibleDescription(advice)
        self.setToolTip(plain_tip(f"{self.accessibleName()}. {advice}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line_height = scaled(_LINE)
        lines = 2 if self.height() > 90 + 2 * (line_height - _LINE) else 1
        size = min(self.width() - 16, self.height() - lines * line_height - 12)
        top = (self.height() - size - lines * line_height - 2) // 2
        disc = QRectF((self.width() - size) // 2, top, size, size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_highlight(painter)
            if player := self.player:
                painter.setOpacity(0.35 if self._dragging else 1)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawEllipse(disc.translated(0, 3))
                face = avatar_pixmap(player.avatar, player.colour, size, self.devicePixelRatioF())
                painter.drawPixmap(disc.topLeft(), face)
                texts = [player.name, format_money(player.balance_cents)]
            else:
                _paint_empty(painter, disc)
                texts = [gettext("Seat {number}").format(number=self.place + 1)]
            for index, text in enumerate(texts[:lines]):
                font = self.font()
                font.setBold(bool(player) and not index)
                painter.setFont(font)
                painter.setPen(QColor("#ffe9a8" if index else theme.TEXT))
                line = QRectF(
                    4, disc.bottom() + 3 + index * line_height, self.width() - 8, line_height
                )
                elided = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, self.width() - 8
                )
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, elided)

    def _paint_highlight(self, painter: QPainter) -> None:
        ringed = self.is_target or self.hasFocus()
        if ringed or self.underMouse():
            ring = QColor(theme.GOLD_BRIGHT if self.is_target else theme.TEXT)
            painter.setPen(QPen(ring, 2) if ringed else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()  # For the row.
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
        held = self.player if event.buttons() & Qt.MouseButton.LeftButton else None
        if held and not self._dragging and moved >= QApplication.startDragDistance():
            self._dragging = True
            self.setDown(False)
            self.setCursor(QCursor(avatar_pixmap(held.avatar, held.colour, 56)))
        if self._dragging:
            self.dragged.emit(event.globalPosition().toPoint())
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragging, self._dragging = self._dragging, False
        super().mouseReleaseEvent(event)
        if dragging:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.dropped.emit(event.globalPosition().toPoint())


def _paint_empty(painter: QPainter, disc: QRectF) -> None:
    ink, middle, arm = QColor(255, 233, 168, 170), disc.center(), disc.width() / 7
    painter.setPen(QPen(ink, 2, Qt.PenStyle.DashLine))
    painter.setBrush(QColor(0, 0, 0, 35))
    painter.drawEllipse(disc.adjusted(3, 3, -3, -3))
    painter.setPen(QPen(ink, 3, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for step in (QPoint(round(arm), 0), QPoint(0, round(arm))):
        painter.drawLine(middle - step.toPointF(), middle + step.toPointF())


class SeatRow(QWidget):
    look_requested = Signal(int)
    new_player_requested = Signal(int)
    """With the place that the new player is to have."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting, self._roster = sitting, sitting.roster
        self.seats = [SeatButton(place) for place in range(MAX_SEATS)]
        self.menu = menu_with_faces(self)
        for seat in self.seats:
            seat.clicked.connect(partial(self._open_menu, seat))
            seat.dragged.connect(self._aim)
            seat.dropped.connect(partial(self._drop, seat))
        self.setLayout(row(*((seat, 1) for seat in self.seats), spacing=2, margin=9))

    def refresh(self) -> None:
        taken = dict(zip(self._roster.places, self._roster.seated, strict=True))
        for seat in self.seats:
            seat.show_player(taken.get(seat.place))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        light = QRadialGradient(0.5, 0.4, 0.75)
        light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        for stop, shade in zip(
            (0, 0.55, 1), theme.FELTS[self._sitting.preferences.felt], strict=True
        ):
            light.setColorAt(stop, QColor(shade))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor("#6a3a1a"))
            painter.setPen(QPen(QColor("#2a160b"), 1))
            painter.drawRoundedRect(QRectF(self.rect()), 22, 22)
            painter.setBrush(light)
            painter.setPen(QPen(QColor("#c9a24e"), 1.3))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(5, 5, -5, -5), 17, 17)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        seat = next((seat for seat in self.seats if seat.hasFocus()), None)
        step = _STEPS.get(Qt.Key(event.key()))
        if seat and step:
            beside = self.seats[min(max(seat.place + step, 0), MAX_SEATS - 1)]
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._move(seat, beside)
            else:
                beside.setFocus()
        elif seat and seat.player and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            attempt(self, partial(self._roster.give_up_place, seat.place))
        else:
            event.ignore()

    def _move(self, seat: SeatButton, to: SeatButton) -> None:
        player = seat.player
        move = partial(self._roster.move, player.id, to.place, seat.place) if player else None
        if move and to is not seat and attempt(self, move):
            to.setFocus()
            announce(self, to.accessibleName())

    def _seat_at(self, point: QPoint) -> SeatButton | None:
        inside = self.mapFromGlobal(point)
        return next((seat for seat in self.seats if seat.geometry().contains(inside)), None)

    def _aim(self, point: QPoint | None) -> None:
        target = None if point is None else self._seat_at(point)
        for seat in self.seats:
            seat.is_target = seat is target
            seat.update()

    def _drop(self, seat: SeatButton, point: QPoint) -> None:
        self._aim(None)
        if target := self._seat_at(point):
            self._move(seat, target)

    def _open_menu(self, seat: SeatButton) -> None:
        menu, roster = self.menu, self._roster
        menu.clear()
        if player := seat.player:
            for text, step in ((gettext("Move &left"), -1), (gettext("Move &right"), 1)):
                if 0 <= seat.place + step < MAX_SEATS:
                    add_action(menu, text, partial(self._move, seat, self.seats[seat.place + step]))
            look = partial(self.look_requested.emit, player.id)
            add_action(menu, gettext("&Face and colour…"), look)
            hands = roster.hands_of(player.id)
            if hands < MAX_SEATS_EACH and roster.free_places and not player.computer:
                more = partial(roster.set_hands, player.id, hands + 1)
                self._add_change(gettext("Play another &hand"), more)
            if hands > 1:
                fewer = partial(roster.give_up_place, seat.place)
                self._add_change(gettext("&Give up this seat"), fewer)
            self._add_change(gettext("Leave the &table"), partial(roster.leave, player.id))
            menu.addSeparator()
        for waiting in (each for each in roster.people if each not in roster.seated):
            text = gettext("Give this seat to {name}") if player else gettext("{name} sits here")
            move = partial(roster.move, waiting.id, seat.place)
            self._add_change(text.format(name=literal(waiting.name)), move)
            menu.actions()[-1].setIcon(avatar_icon(waiting))
        if not player:
            new = partial(self.new_player_requested.emit, seat.place)
            add_action(menu, gettext("A &new player"), new)
            menu.addSeparator()
            menu.addAction(gettext("Computer players")).setEnabled(False)
            add_computer_actions(menu, roster, seat.place)
        if len(roster.span) > len(roster.seated):
            menu.addSeparator()
            self._add_change(gettext("&Close the gaps"), roster.close_gaps)
        menu.popup(seat.mapToGlobal(seat.rect().bottomLeft()))

    def _add_change(self, text: str, change: Callable[[], object]) -> None:
        add_action(self.menu, text, partial(attempt, self, change))
