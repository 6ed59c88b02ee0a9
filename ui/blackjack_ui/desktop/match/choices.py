"""Large buttons that are ticked: a length of match, or a player."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.widgets import STRETCH, column, holder, plain_tip, row
from blackjack_ui.desktop.match.emblems import (
    Emblem,
    colour_of,
    draw,
    face,
    font_of,
    smooth_painter,
    tick,
    write,
)
from blackjack_ui.desktop.match.sizing import text_scale
from blackjack_ui.play.table import Player


class CardButton(QPushButton):
    """A button that holds a layout of its own."""

    def __init__(self, content: QLayout) -> None:
        super().__init__()
        self._content = content
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(content)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class ChoiceCard(CardButton):
    def __init__(self, name: str, description: str, content: QLayout) -> None:
        mark = Emblem(tick, 18)
        policy = mark.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        mark.setSizePolicy(policy)
        corner = holder(column(mark, STRETCH))
        mark.hide()
        super().__init__(row((content, 1), corner, spacing=2, margin=10))
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.toggled.connect(mark.setVisible)


class _SeatCard(QPushButton):
    """A round picture over a name and a note, as large as there is room for."""

    def __init__(self, name: str, note: str) -> None:
        super().__init__()
        self._name, self._note = name, note
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(88)
        self.setAccessibleName(name)
        self.setAccessibleDescription(note)

    def _picture_box(self) -> QRectF:
        words = 46 * text_scale(self)
        size = min(self.width() * 0.72, (self.height() - words) * 0.8)
        return QRectF((self.width() - size) / 2, (self.height() - words - size) * 0.6, size, size)

    def _paint_words(self, colour: str) -> None:
        scale, picture = text_scale(self), self._picture_box()
        line = QRectF(6, picture.bottom() + picture.height() / 14, self.width() - 12, 22 * scale)
        with smooth_painter(self) as painter:
            write(painter, line, self._name, font_of(17 * scale, bold=True), colour)
            note = line.translated(0, 19 * scale)
            write(painter, note, self._note, font_of(13 * scale), theme.MUTED)


class PlayerCard(_SeatCard):
    def __init__(self, player: Player, note: str) -> None:
        super().__init__(player.name, note)
        self._player = player
        self.setCheckable(True)
        self.setToolTip(plain_tip(f"{player.name}: {note}"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box, colour = self._picture_box(), colour_of(self._player)
        with smooth_painter(self) as painter:
            if self.isChecked():
                glow, light = QRadialGradient(box.center(), box.width()), QColor(colour)
                for distance, alpha in ((0.4, 80), (1, 0)):
                    light.setAlpha(alpha)
                    glow.setColorAt(distance, light)
                painter.setBrush(glow)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 9, 9)
                mark = 18 * text_scale(self)
                draw(painter, tick, QRectF(self.width() - mark - 9, 9, mark, mark))
            painter.setOpacity(1 if self.isChecked() else 0.55)
            face(painter, self._player, box)
        self._paint_words(colour if self.isChecked() else theme.TEXT)


class FreeSeatCard(_SeatCard):
    def __init__(self) -> None:
        super().__init__(gettext("Free seat"), gettext("Add a computer"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = self._picture_box()
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(theme.BORDER).lighter(140), 2, Qt.PenStyle.DashLine))
            painter.drawEllipse(box)
            write(painter, box, "+", font_of(box.height() / 2), theme.MUTED)
        self._paint_words(theme.MUTED)


def lay_out_cards(
    grid: QGridLayout, cards: Sequence[QWidget], across: int, under: Sequence[QWidget | None] = ()
) -> None:
    """In equal cells, whatever the grid held before. `under` has what goes below each card."""
    for place in range(max(across, grid.columnCount())):
        grid.setColumnStretch(place, place < across)
    for line in range(grid.rowCount()):
        grid.setRowStretch(line, 0)
    for index, (card, below) in enumerate(zip_longest(cards, under)):
        line, place = divmod(index, across)
        grid.addWidget(card, 2 * line, place)
        grid.setRowStretch(2 * line, 1)
        if below:
            grid.addWidget(below, 2 * line + 1, place, Qt.AlignmentFlag.AlignHCenter)
