"""Large buttons that are ticked: a length of match, or a player."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QWidget

from blackjack_ui.desktop.common.avatars import AvatarLabel
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    column,
    holder,
    plain_tip,
    row,
)
from blackjack_ui.desktop.match.emblems import Emblem, tick
from blackjack_ui.play.table import Player

_WIDEST = 1180


class CardButton(QPushButton):
    """A button that holds a layout of its own."""

    def __init__(self, content: QLayout) -> None:
        super().__init__()
        self._content = content
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(content)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()


class ChoiceCard(CardButton):
    def __init__(self, name: str, description: str, content: QLayout) -> None:
        mark = Emblem(tick, 18)
        corner = holder(column(mark, STRETCH))
        corner.setFixedWidth(mark.width())
        mark.hide()
        super().__init__(row((content, 1), corner, spacing=2, margin=10))
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.toggled.connect(mark.setVisible)


def player_card(player: Player, note: str) -> ChoiceCard:
    words = column(
        STRETCH,
        ElidedLabel(player.name, "heading"),
        ElidedLabel(note, "caption"),
        STRETCH,
        spacing=0,
    )
    card = ChoiceCard(player.name, note, row(AvatarLabel(50, player), (words, 1), spacing=10))
    card.setToolTip(plain_tip(f"{player.name}: {note}"))
    return card


def centred_page(content: QLayout, widest: int = _WIDEST) -> QLayout:
    page = holder(content)
    page.setMaximumWidth(widest)
    return row(STRETCH, (page, 1000), STRETCH, spacing=0)
