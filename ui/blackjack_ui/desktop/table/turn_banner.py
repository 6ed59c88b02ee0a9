"""The prompt, on a plate in the colour of whoever it speaks to."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.avatars import AvatarLabel
from blackjack_ui.desktop.common.widgets import row
from blackjack_ui.desktop.felt.paint import downward, slab
from blackjack_ui.desktop.table.fitted_label import FittedLabel
from blackjack_ui.play.table import Player

_PADDING = 16


class TurnBanner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.face, self.prompt = AvatarLabel(0), FittedLabel(role="prompt")
        self.setLayout(row(self.face, (self.prompt, 1), spacing=8))

    def set_height(self, pixels: int) -> None:
        self.prompt.setFixedHeight(pixels)
        self.face.setFixedSize(pixels, pixels)

    def show_player(self, player: Player | None) -> None:
        self.face.show_player(player)
        self.face.setVisible(player is not None)
        self.prompt.ink = theme.ON_GOLD if player else None
        self.prompt.setContentsMargins(0, 0, _PADDING if player else 0, 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.face.player is None:
            return
        colour = QColor(theme.PLAYER_COLOURS[self.face.player.colour])
        text, font = self.prompt.fitted()
        width = self.prompt.x() + QFontMetrics(font).horizontalAdvance(text) + _PADDING
        plate = QRectF(0, 0, width, self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            slab(painter, plate, plate.height() / 2, downward(plate, colour.lighter(125), colour))
