"""The count, and the cards that are still unseen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from blackjack import TableView, Unseen
from blackjack.counting import HI_LO
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, row, scrolled
from blackjack_ui.text.numbers import format_count, format_number, format_percent, format_true_count

_ORDER = (*range(1, 10), 0)
"""Indexes into `Unseen.counts`: the twos first, the aces last."""
_NAMES = ("A", *"23456789", "10–K")
_TAG_COLOURS = {1: theme.WIN, 0: theme.MUTED, -1: theme.GOLD}
_FULL_SHARES = Unseen.after(1).shares
_ROW = 24
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class RankBars(QWidget):
    """For each rank: its Hi-Lo value, a bar, how many are unseen and their share."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(gettext("Unseen cards by rank"))
        self.show_unseen(Unseen.after(1))

    def show_unseen(self, unseen: Unseen) -> None:
        self._unseen = unseen
        self.rows = [
            (_NAMES[i], format_number(unseen.counts[i]), format_percent(unseen.shares[i], 2))
            for i in _ORDER
        ]
        self.setAccessibleDescription("; ".join(f"{r}: {n}, {s}" for r, n, s in self.rows))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(260, _ROW * len(_ORDER))

    def paintEvent(self, event: QPaintEvent) -> None:
        left, right = 76, self.width() - 102
        scale = (right - left) / max(*self._unseen.shares, *_FULL_SHARES)
        to_right = _MIDDLE | Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (index, (name, count, share)) in enumerate(
                zip(_ORDER, self.rows, strict=True)
            ):
                line = QRectF(0, place * _ROW, self.width(), _ROW)
                tag = HI_LO[index]
                painter.setPen(QColor(theme.TEXT))
                painter.drawText(line, _MIDDLE, name)
                painter.drawText(line.adjusted(0, 0, -66, 0), to_right, count)
                painter.setPen(QColor(theme.MUTED))
                painter.drawText(line, to_right, share)
                painter.setPen(QColor(_TAG_COLOURS[tag]))
                painter.drawText(QRectF(0, line.top(), left - 8, _ROW), to_right, format_count(tag))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(_TAG_COLOURS[tag]))
                bar = QRectF(left, line.top() + 6, self._unseen.shares[index] * scale, _ROW - 12)
                painter.drawRoundedRect(bar, 2, 2)
                painter.setPen(QPen(QColor(theme.TEXT), 1.5))
                mark = round(left + _FULL_SHARES[index] * scale)
                painter.drawLine(mark, round(line.top()) + 4, mark, round(line.bottom()) - 4)


class CountTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._view: TableView | None = None
        counts = (gettext("Running count"), gettext("Decks left"), gettext("True count"))
        cards = (gettext("Cards in all"), gettext("Cards left"), gettext("To stop card"))
        self.figures = {name: label(role="figure") for name in counts + cards}
        self.bars = RankBars()
        key = gettext(
            "Each rank with its Hi-Lo value; the white mark is its share of a full shoe. "
            "The dealer's face-down card is unseen, too."
        )
        body = column(
            self._tiles(counts),
            self._tiles(cards),
            label(gettext("Cards still unseen"), "strong"),
            self.bars,
            label(key, "caption", wrap=True),
            STRETCH,
            spacing=8,
            margin=10,
        )
        area = scrolled(body)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(area))

    def show_view(self, view: TableView) -> None:
        self._view = view
        if not self.isVisible():
            return
        unseen, shoe = view.unseen, view.shoe
        texts = (
            format_count(unseen.running_count),
            format_number(unseen.decks, 2),
            format_true_count(unseen.true_count),
            format_number(shoe.total),
            format_number(shoe.left),
            pgettext("stop card", "None")
            if shoe.to_stop_card is None
            else format_number(shoe.to_stop_card),
        )
        for (name, figure), text in zip(self.figures.items(), texts, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{name}: {text}")
        self.bars.show_unseen(unseen)

    def showEvent(self, event: QShowEvent) -> None:
        if self._view:
            self.show_view(self._view)

    def _tiles(self, names: tuple[str, ...]) -> QHBoxLayout:
        return row(
            *(
                (column(label(n, "caption", wrap=True), STRETCH, self.figures[n], spacing=0), 1)
                for n in names
            )
        )
