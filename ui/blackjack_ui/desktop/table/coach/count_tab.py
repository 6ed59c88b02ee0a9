"""The count, and the cards that are still unseen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from blackjack import Card, TableView, Unseen
from blackjack.systems import HILO, CountingSystem
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    label,
    row,
    scrolled,
)
from blackjack_ui.desktop.counting.dialog import edit_system
from blackjack_ui.play.coach.count_wording import format_true_count_if_any
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_count, format_number, format_percent

_ORDER = (*range(1, 10), 0)
"""Indexes into `Unseen.counts`: the twos first, the aces last."""
_NAMES = ("A", *"23456789", "10–K")
_FULL_SHARES = Unseen.after(1).shares
_ROW = 24
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class RankBars(QWidget):
    """For each rank: its tag, a bar, how many are unseen and their share."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(gettext("Unseen cards by rank"))
        self.show_unseen(Unseen.after(1))

    def show_unseen(self, unseen: Unseen, system: CountingSystem = HILO) -> None:
        self._unseen, self._tags = unseen, system.mean_tags
        self.rows = [
            (_NAMES[i], format_number(unseen.counts[i]), format_percent(unseen.shares[i], 2))
            for i in _ORDER
        ]
        self.setAccessibleDescription("; ".join(f"{r}: {n}, {s}" for r, n, s in self.rows))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(260), scaled(_ROW) * len(_ORDER))

    def paintEvent(self, event: QPaintEvent) -> None:
        left, right, pitch = scaled(76), self.width() - scaled(102), scaled(_ROW)
        scale = (right - left) / max(*self._unseen.shares, *_FULL_SHARES)
        to_right = _MIDDLE | Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (index, (name, count, share)) in enumerate(
                zip(_ORDER, self.rows, strict=True)
            ):
                line = QRectF(0, place * pitch, self.width(), pitch)
                tag = self._tags[index]
                colour = QColor(theme.WIN if tag > 0 else theme.GOLD if tag else theme.MUTED)
                painter.setPen(QColor(theme.TEXT))
                painter.drawText(line, _MIDDLE, name)
                painter.drawText(line.adjusted(0, 0, -scaled(66), 0), to_right, count)
                painter.setPen(QColor(theme.MUTED))
                painter.drawText(line, to_right, share)
                painter.setPen(colour)
                painter.drawText(
                    QRectF(0, line.top(), left - 8, pitch), to_right, format_count(tag)
                )
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                bar = QRectF(
                    left, line.top() + pitch / 4, self._unseen.shares[index] * scale, pitch / 2
                )
                painter.drawRoundedRect(bar, 2, 2)
                painter.setPen(QPen(QColor(theme.TEXT), 1.5))
                mark = round(left + _FULL_SHARES[index] * scale)
                painter.drawLine(mark, round(line.top()) + 4, mark, round(line.bottom()) - 4)


class CountTab(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.system = ElidedLabel(role="strong")
        self.change_button = button(gettext("Change…"), self._change_system, "small")
        self.change_button.setAccessibleName(gettext("Change the counting system"))
        self.change_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._sevens = label("", "caption", wrap=True)
        self.others = label("", "muted", wrap=True)
        self._view: TableView | None = None
        self._counts = (gettext("Running count"), gettext("Decks left"), gettext("True count"))
        cards = (gettext("Cards in all"), gettext("Cards left"), gettext("To stop card"))
        self.figures = {name: label(role="figure") for name in self._counts + cards}
        self.bars = RankBars()
        key = gettext(
            "Each rank with what it adds to the count; the white mark is its share of a full shoe. "
            "The dealer's face-down card is unseen, too."
        )
        body = column(
            row((self.system, 1), self.change_button),
            self._tiles(self._counts),
            self.others,
            self._tiles(cards),
            label(gettext("Cards still unseen"), "strong"),
            self.bars,
            self._sevens,
            label(key, "caption", wrap=True),
            STRETCH,
            spacing=8,
            margin=10,
        )
        area = scrolled(body)
        self.setLayout(column(area))

    def show_view(self, view: TableView) -> None:
        self._view = view
        if not self.isVisible():
            return
        unseen, shoe, decks = view.unseen, view.shoe, view.rules.decks
        system = self._show_system()
        texts = (
            format_count(system.running_count(unseen, decks)),
            format_number(unseen.decks, 2),
            format_true_count_if_any(system, unseen, decks),
            format_number(shoe.total),
            format_number(shoe.left),
            pgettext("stop card", "None")
            if shoe.to_stop_card is None
            else format_number(shoe.to_stop_card),
        )
        for (name, figure), text in zip(self.figures.items(), texts, strict=True):
            figure.setText(text)
            figure.setAccessibleName(f"{name}: {text}")
        self.others.setText("\n".join(self._sitting.coach.other_counts(view)))
        self.others.setVisible(bool(self.others.text()))
        self.bars.show_unseen(unseen, system)

    def _show_system(self) -> CountingSystem:
        roster = self._sitting.roster
        system, counter = roster.table_system, self._sitting.coach.counter
        whose = gettext("{system}, for {name}").format(
            system=system.name, name=counter and counter.name
        )
        several = len({player.system for player in roster.seated if not player.computer}) > 1
        self.system.setText(whose if several else system.name)
        self.change_button.setEnabled(counter is not None)
        red, black = (format_count(system.tag(Card("7", suit))) for suit in "HS")
        self._sevens.setText(
            gettext("A red 7 adds {red}, and a black one {black}.").format(red=red, black=black)
        )
        self._sevens.setVisible(red != black)
        return system

    def _change_system(self) -> None:
        if counter := self._sitting.coach.counter:
            edit_system(self._sitting, counter, self)

    def showEvent(self, event: QShowEvent) -> None:
        if self._view:
            self.show_view(self._view)
            announce(self, ". ".join(self.figures[name].accessibleName() for name in self._counts))

    def _tiles(self, names: tuple[str, ...]) -> QHBoxLayout:
        return row(
            *(
                (column(label(n, "caption", wrap=True), STRETCH, self.figures[n], spacing=0), 1)
                for n in names
            )
        )
