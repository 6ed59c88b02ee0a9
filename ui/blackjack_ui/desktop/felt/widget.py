"""The felt as a widget: what a screen tells it to show, and what the mouse does on it."""

import html
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QMouseEvent, QResizeEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from blackjack.shoe import STOP_CARD_PLACED
from blackjack.side_bets import SideBet, SideStakes
from blackjack.translation import gettext
from blackjack.view import Step, TableView
from blackjack_ui.desktop.common.widgets import announce
from blackjack_ui.desktop.felt.dealer_area import StopCard
from blackjack_ui.desktop.felt.description import describe_felt
from blackjack_ui.desktop.felt.drawing import Drawing
from blackjack_ui.desktop.felt.labels import Face, NamePlate
from blackjack_ui.desktop.felt.scene import Key, Kind, Scene
from blackjack_ui.desktop.felt.scene_builder import stop_card_fraction
from blackjack_ui.desktop.felt.side_bets import spot_key, spot_of
from blackjack_ui.desktop.felt.step_queue import StepQueue
from blackjack_ui.desktop.felt.timeline import INSTANT, PACES
from blackjack_ui.text.rules import describe_pays

_CLICKABLE = (Kind.ACE_SWITCH, Kind.BUY_IN, Kind.PLATE, Kind.SHOE, Kind.SIDE_SPOT)


class Felt(QGraphicsView):
    """Shows views and animates steps. It holds no game, and never takes the keyboard."""

    step_shown = Signal(object)
    """Each step that was played, in order, once its card has landed."""
    settled_down = Signal()
    """All that was played has been shown."""
    name_clicked = Signal(int)
    seat_clicked = Signal(int)
    side_bet_clicked = Signal(int, object)
    """With the seat and the `SideBet`."""
    buy_in_clicked = Signal(int)
    ace_switch_clicked = Signal()
    stop_card_placed = Signal(float)
    background_clicked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        canvas = QGraphicsScene(self)
        canvas.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(canvas)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QGraphicsView { border: none; padding: 0 }")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setAccessibleName(gettext("Blackjack table"))
        self.setMinimumSize(340, 200)
        QShortcut(QKeySequence("Ctrl+T"), self).activated.connect(self._say_what_is_shown)
        self.viewport().setMouseTracking(True)
        self._redraw_held = False
        self._drawing = Drawing(self)
        self._queue = StepQueue(self, self._drawing)
        self._queue.step_shown.connect(self.step_shown)
        self._queue.settled_down.connect(self.settled_down)

    # What is shown

    def show_view(self, view: TableView) -> None:
        """Snap to a view. Steps that were still to be shown are dropped, with no signal."""
        self._queue.show_view(view)

    def play(self, steps: Iterable[Step]) -> None:
        """Animate steps, after any that are still being shown."""
        self._queue.play(steps)

    def skip(self) -> None:
        """Finish at once all that is being animated. Every step is still told."""
        self._queue.skip()

    @property
    def is_animating(self) -> bool:
        return not self._queue.is_empty

    def displayed(self) -> Scene:
        """Every piece on screen at this instant, with its box in the widget's pixels."""
        unit = self._drawing.unit
        return {
            key: replace(piece, box=QRectF(piece.box.topLeft() * unit, piece.box.size() * unit))
            for key, piece in self._drawing.animator.scene.items()
        }

    # FeltOptions

    def set_pace(self, pace: str) -> None:
        """One of "instant", "quick" and "casino"."""
        if pace not in PACES:
            raise ValueError(f"The pace is one of {', '.join(PACES)}, not {pace!r}.")
        self._queue.pace = PACES[pace]
        if self._queue.pace is INSTANT:
            self.skip()

    def set_four_colour(self, on: bool) -> None:
        self._set(four_colour=on)

    def set_style(self, cloth: str, card_back: str) -> None:
        self._set(cloth=cloth, card_back=card_back)

    def set_people(self, faces: Mapping[int, Face], places: Iterable[int | None] = ()) -> None:
        """Each seat's face, and the seat in each place from the left: `None` leaves a gap."""
        self._set(faces=dict(faces), places=tuple(places))

    def set_totals_hidden(self, hidden: bool) -> None:
        self._set(totals_hidden=hidden)

    def set_money_hidden(self, hidden: bool) -> None:
        """Leave out the balances and the house bank, for practice. Bets are still shown."""
        self._set(money_hidden=hidden)

    def set_seat_tags(self, tags: Mapping[int, str]) -> None:
        self._set(tags=dict(tags))

    def show_betting(
        self, dollars: Mapping[int, int], selected: int | None = None, broke: Iterable[int] = ()
    ) -> None:
        """The next round's bets by seat, as chips between rounds. Broke seats may buy in."""
        self._set(pending_bets=dict(dollars), selected_seat=selected, broke_seats=frozenset(broke))

    def show_side_betting(
        self, dollars: Mapping[int, SideStakes], selected: SideBet | None = None
    ) -> None:
        """Beside those: a circle for each entry. The selected one is at the selected seat."""
        self._set(pending_side_bets=dict(dollars), selected_side_bet=selected)

    def set_ace_warning(self, shown: bool) -> None:
        self._set(ace_warning=shown)

    def set_stop_card_offered(self, offered: bool) -> None:
        """Whether a fresh shoe invites dragging its stop card, as it does at first."""
        self._set(stop_card_offered=offered)

    @contextmanager
    def one_redraw(self) -> Iterator[None]:
        """For several changes at once."""
        held, self._redraw_held = self._redraw_held, True
        try:
            yield
        finally:
            self._redraw_held = held
            self._set()

    def _set(self, **changes: Any) -> None:
        self._drawing.options = replace(self._drawing.options, **changes)
        if self._drawing.options_changed and not self._redraw_held:
            self._queue.redraw()

    # The widget

    def _say_what_is_shown(self) -> None:
        self.skip()
        if keyframe := self._drawing.keyframe:
            announce(self, describe_felt(keyframe.words, self._drawing.options))

    def sizeHint(self) -> QSize:
        return QSize(930, 520)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setSceneRect(QRectF(self.rect()))
        self._drawing.snap(self._drawing.keyframe)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._drawing.snap(self._drawing.keyframe)
        return super().event(event)

    # The mouse

    def seat_at(self, point: QPointF) -> int | None:
        """Whose cards, chips or name lie at a point, or the cloth between them."""
        areas: dict[int, QRectF] = {}
        for key, piece in self.displayed().items():
            if piece.seat is not None and key.kind not in (Kind.SPOTLIGHT, Kind.WINNINGS):
                areas[piece.seat] = piece.box.united(areas.get(piece.seat, QRectF()))
        return next((seat for seat, area in areas.items() if area.contains(point)), None)

    def side_bet_at(self, point: QPointF) -> SideBet | None:
        key = self._target(point)
        return spot_of(key)[1] if key and key.kind is Kind.SIDE_SPOT else None

    def bet_spot(self, seat: int, side_bet: SideBet | None = None) -> QRectF:
        scene, main = self.displayed(), Key(Kind.SPOT, seat)
        return scene.get(spot_key(seat, side_bet) if side_bet else main, scene[main]).box

    def _target(self, point: QPointF) -> Key | None:
        scene = self.displayed()
        stop_card = scene.get(Key(Kind.STOP_CARD))
        movable = stop_card is not None and stop_card.look == StopCard(movable=True)
        for key, piece in scene.items():
            wanted = key.kind in _CLICKABLE and (movable or key.kind is not Kind.SHOE)
            if wanted and piece.box.contains(point):
                return key
        seat = self.seat_at(point)
        return None if seat is None else Key(Kind.SPOT, seat)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        match self._target(event.position()):
            case None:
                self.background_clicked.emit()
            case Key(Kind.SHOE):
                self._hold_stop_card(event.position())
            case Key(Kind.ACE_SWITCH):
                self.ace_switch_clicked.emit()
            case Key(Kind.BUY_IN, seat):
                self.buy_in_clicked.emit(seat)
            case Key(Kind.PLATE, seat):
                self.name_clicked.emit(seat)
            case Key(Kind.SIDE_SPOT) as key:
                self.side_bet_clicked.emit(*spot_of(key))
            case Key(_, seat):
                self.seat_clicked.emit(seat)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one press: its second half would flip the ace straight back."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drawing.options.stop_card_held_at is not None and event.buttons():
            self._hold_stop_card(event.position())
            return
        key, cursor = self._target(event.position()), Qt.CursorShape
        # A dialog may have taken the release.
        self._set(stop_card_held_at=None, shoe_pointed_at=key == Key(Kind.SHOE))
        shape = cursor.SizeHorCursor if key == Key(Kind.SHOE) else cursor.PointingHandCursor
        on_circle = key is not None and key.kind in (Kind.SPOT, Kind.SIDE_SPOT)
        idle = key is None or (on_circle and self._drawing.options.selected_seat is None)
        self.viewport().setCursor(cursor.ArrowCursor if idle else shape)
        look = self._drawing.animator.scene[key].look if key else None
        # The plate may have had to elide the name.
        lines = [look.name] if isinstance(look, NamePlate) else []
        if key and key.kind is Kind.SIDE_SPOT and self._drawing.keyframe:
            bet = spot_of(key)[1]
            lines = [bet.label, *describe_pays(bet, self._drawing.keyframe.words.rules)]
        self.setToolTip(f"<p>{'<br>'.join(map(html.escape, lines))}</p>" if lines else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self._drawing.options.stop_card_held_at
        if held is not None and event.button() == Qt.MouseButton.LeftButton:
            self._set(stop_card_held_at=None)
            if self._drawing.keyframe and self._drawing.keyframe.shoe.stop_card_movable:
                self.stop_card_placed.emit(held)

    def leaveEvent(self, event: QEvent) -> None:
        self._set(shoe_pointed_at=False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _hold_stop_card(self, point: QPointF) -> None:
        drawing = self._drawing
        if drawing.keyframe:
            nearest, furthest = STOP_CARD_PLACED
            x = point.x() / drawing.unit
            fraction = stop_card_fraction(x, drawing.keyframe.shoe, drawing.layout)
            self._set(stop_card_held_at=round(min(max(fraction, nearest), furthest), 2))
