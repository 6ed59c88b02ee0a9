"""The action buttons, and the keys that go with them."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton, QWidget

from blackjack import Move, Position
from blackjack.moves import EARLY_SURRENDER_MOVES, INSURANCE_MOVES
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.keys import character_of, is_plain_press
from blackjack_ui.desktop.common.text_size import FONT_PIXELS
from blackjack_ui.desktop.common.widgets import STRETCH, plain_tip, row, set_look
from blackjack_ui.play.table import ace_switch

MOVE_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.ACE_LOW: "A",
    Move.INSURE: "Y",
    Move.DECLINE: "N",
    Move.KEEP: "N",
}
_TIPS = {
    Move.HIT: translatable("Take another card."),
    Move.STAND: translatable("Take no more cards."),
    Move.DOUBLE: translatable("Double your bet, and take exactly one more card."),
    Move.SPLIT: translatable("Make two hands of your pair, with a second bet."),
    Move.SURRENDER: translatable("Give up this hand, and get half your bet back."),
    Move.ACE_LOW: translatable("Choose whether your ace counts as 1 or 11."),
    Move.INSURE: translatable("Bet half again that the dealer has blackjack."),
    Move.DECLINE: translatable("Play on without insurance."),
    Move.KEEP: translatable("Keep this hand, and let the dealer check for blackjack."),
}


class KeyButton(QPushButton):
    """A large button that shows its key on a cap or, with no room for that, under its text. It
    grows with its font. A click leaves the keyboard where it was."""

    def __init__(
        self,
        text: str,
        key: str,
        on_click: Callable[[], object],
        role: str = "",
        *,
        narrow: bool = False,
    ) -> None:
        super().__init__(text)
        self._key = key
        self._usual_width = 0 if narrow else 128
        self.dimmed = False
        """It looks disabled, but its clicks are still heard."""
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(gettext("Key: {key}").format(key=key))
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        width = max(self._scaled(self._usual_width), self._content_width() + self._scaled(26))
        return QSize(width, self._scaled(50))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._text_width() + 16, self._scaled(44))

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        ink = theme.ON_GOLD if self.property("role") == "primary" else theme.TEXT
        if self.dimmed or not self.isEnabled():
            ink = theme.DISABLED
            option.state &= ~QStyle.StateFlag.State_Enabled
        content = self._content_width()
        capped = all(each._has_room_for_cap() for each in self._row())
        left = (self.width() - (content if capped else self._text_width())) / 2
        cap = QRectF(0, self.height() / 2 - self._scaled(10), self._cap_width(), self._scaled(20))
        cap.moveRight(self.width() - left)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(ink))
            painter.setFont(self._font(16))
            text_area = QRectF(left, 0 if capped else -self._scaled(7), self.width(), self.height())
            painter.drawText(text_area, Qt.AlignmentFlag.AlignVCenter, self.text())
            painter.setPen(QColor(theme.GOLD if ink == theme.TEXT else ink))
            painter.setFont(self._font(11))
            if capped:
                painter.drawRoundedRect(cap, 4, 4)
            else:
                cap = QRectF(self.rect()).translated(0, self._scaled(12))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)

    def _row(self) -> list["KeyButton"]:
        """It and those beside it, which all show their keys in the same way."""
        beside = parent.children() if (parent := self.parent()) else [self]
        return [each for each in beside if isinstance(each, KeyButton) and each.isVisible()]

    def _has_room_for_cap(self) -> bool:
        return self._content_width() + 12 <= self.width()

    def _scaled(self, pixels: int) -> int:
        return round(pixels * self.fontInfo().pixelSize() / FONT_PIXELS)

    def _font(self, pixels: int) -> QFont:
        font = self.font()
        font.setPixelSize(self._scaled(pixels))
        font.setBold(True)
        return font

    def _cap_width(self) -> int:
        letters = QFontMetrics(self._font(11)).horizontalAdvance(self._key)
        return max(self._scaled(20), letters + self._scaled(10))

    def _text_width(self) -> int:
        return QFontMetrics(self._font(16)).horizontalAdvance(self.text())

    def _content_width(self) -> int:
        return self._text_width() + self._scaled(9) + self._cap_width()


class MoveBar(QWidget):
    """The buttons keep their places whatever is legal; insurance and early surrender have two.

    The screen that holds it passes its key presses to `move_for`.
    """

    chosen = Signal(object)
    """With the `Move` of a button that was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._position: Position | None = None
        self.buttons = {move: self._button(move, key) for move, key in MOVE_KEYS.items()}
        """By move; `ACE_LOW`'s is the switch for both values."""
        self.setLayout(row(STRETCH, *self.buttons.values(), STRETCH))
        self.show_position(None)

    def show_position(self, position: Position | None, otherwise: str = "") -> None:
        """Enable the legal moves. With no position, all are off for the reason `otherwise`."""
        self._position = position
        otherwise = otherwise or gettext("Wait for a turn.")
        wanted = _moves_shown(position)
        # Hide first: an instant with all the buttons would widen the window for good.
        for move in sorted(self.buttons, key=wanted.__contains__):
            button = self.buttons[move]
            reason = position.why_not(self._meant_by(move)) if position else otherwise
            button.setVisible(move in wanted)
            button.setEnabled(reason is None)
            tip, key = gettext(_TIPS[move]), gettext("Key: {key}").format(key=MOVE_KEYS[move])
            button.setToolTip(plain_tip(reason or tip))
            button.setAccessibleDescription(reason or f"{tip} {key}")

    def light(self, advised: Move | None) -> None:
        """Pick out one button, or none."""
        for move, button in self.buttons.items():
            set_look(button, "role", "primary" if self._meant_by(move) is advised else "")

    def set_dimmed(self, dimmed: bool) -> None:
        for button in self.buttons.values():
            if button.dimmed != dimmed:
                button.dimmed = dimmed
                button.update()

    def move_for(self, event: QKeyEvent) -> Move | None:
        """The move that a key press asks for, legal or not."""
        moves = [*_moves_shown(self._position), *MOVE_KEYS] if is_plain_press(event) else []
        pressed = character_of(event)
        return next((self._meant_by(move) for move in moves if MOVE_KEYS[move] == pressed), None)

    def _meant_by(self, move: Move) -> Move:
        return ace_switch(self._position) if move is Move.ACE_LOW else move

    def _button(self, move: Move, key: str) -> KeyButton:
        text = gettext("Ace 1 | 11") if move is Move.ACE_LOW else move.label
        return KeyButton(text, key, lambda: self.chosen.emit(self._meant_by(move)))


def _moves_shown(position: Position | None) -> tuple[Move, ...]:
    if position and position.surrendering:
        return EARLY_SURRENDER_MOVES
    if position and position.insuring:
        return INSURANCE_MOVES
    return tuple(move for move in MOVE_KEYS if move not in (*INSURANCE_MOVES, Move.KEEP))
