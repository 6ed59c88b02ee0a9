"""A player's face, for a label, a button or a list."""

from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common.art import avatar_pixmap
from blackjack_ui.play.table import Player

_ICON_SIZES = (24, 48, 96)


def avatar_icon(player: Player) -> QIcon:
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addPixmap(avatar_pixmap(player.avatar, player.colour, size))
    return icon


class AvatarLabel(QWidget):
    """It always stands beside the name, so a screen reader is told nothing of it."""

    def __init__(self, size: int, player: Player | None = None) -> None:
        super().__init__()
        self.player = player
        self.setFixedSize(size, size)

    def show_player(self, player: Player | None) -> None:
        self.player = player
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if player := self.player:
            ratio = self.devicePixelRatioF()
            with QPainter(self) as painter:
                face = avatar_pixmap(player.avatar, player.colour, self.width(), ratio)
                painter.drawPixmap(0, 0, face)
