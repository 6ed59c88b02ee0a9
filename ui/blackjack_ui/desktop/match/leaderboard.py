"""The contenders in a match, best first."""

from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack import format_money
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.match.emblems import (
    LEFT,
    RIGHT,
    colour_of,
    draw,
    face,
    font_of,
    medal,
    smooth_painter,
    write,
)
from blackjack_ui.desktop.match.sizing import text_scale
from blackjack_ui.play.match.standings import Contender, Standings
from blackjack_ui.text.numbers import format_number

_ROW, _LOW_ROW, _GAP, _PAD = 46, 28, 4, 8
_NOTE_PIXELS = 13
_WRAPPED = int(Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap)
_OVERTAKING_MS = 450


class _Row(NamedTuple):
    contender: Contender
    box: QRectF
    height: int
    """Without the note."""
    note: str


class Leaderboard(QWidget):
    """A row for each contender. Rows slide past one another as places change."""

    def __init__(self) -> None:
        super().__init__()
        self.contenders: tuple[Contender, ...] = ()
        self._has_begun = False
        self._asked: int | None = None
        self._came_from: dict[int | None, float] = {}
        self._sliding = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._sliding.setDuration(_OVERTAKING_MS)
        self._sliding.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._sliding.valueChanged.connect(self.update)
        self.setAccessibleName(gettext("Standings"))
        self.setMinimumHeight(MAX_SEATS * (_LOW_ROW + _GAP))

    def clear(self) -> None:
        self.contenders = ()

    def show_standings(self, now: Standings, asked: int | None, *, moving: bool) -> None:
        """`asked` is the id of the player whose turn it is."""
        before = {_key(each.contender): each.box.top() for each in self._rows()}
        self.contenders, self._has_begun, self._asked = now.contenders, now.played > 0, asked
        if list(before) != list(map(_key, now.contenders)):
            self._sliding.stop()
            self._came_from = before if moving else {}
            if self._came_from:
                self._sliding.start()
        self.setAccessibleDescription(" ".join(map(_spoken, self.contenders)))
        self.update()

    def full_height(self) -> int:
        """With every row at its largest."""
        rows = self._laid_out(_ROW, every_note=True)
        return round(rows[-1].box.bottom() * text_scale(self)) + _GAP if rows else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        still_to_go = 1 - self._sliding.currentValue()
        with smooth_painter(self) as painter:
            painter.scale(text_scale(self), text_scale(self))
            for each in reversed(self._rows()):
                top = each.box.top()
                start = self._came_from.get(_key(each.contender), top)
                each.box.translate(0, (start - top) * still_to_go)
                self._paint_row(painter, each)

    def _rows(self) -> list[_Row]:
        """Short of room, rows shrink to one line; then only the player who is asked has a note."""
        for height, every_note in ((_ROW, True), (_LOW_ROW, True), (_LOW_ROW, False)):
            rows = self._laid_out(height, every_note)
            if not rows or rows[-1].box.bottom() * text_scale(self) < self.height():
                break
        return rows

    def _laid_out(self, height: int, every_note: bool) -> list[_Row]:
        metrics, rows, top = QFontMetrics(font_of(_NOTE_PIXELS)), [], 1.0
        for each in self.contenders:
            note = each.note if every_note or _key(each) == self._asked else ""
            box = QRectF(1, top, self.width() / text_scale(self) - 2, height)
            if note:
                room = int(box.width()) - 2 * _PAD
                box.adjust(
                    0, 0, 0, metrics.boundingRect(0, 0, room, 0, _WRAPPED, note).height() + 2
                )
            rows.append(_Row(each, box, height, note))
            top = box.bottom() + _GAP
        return rows

    def _paint_row(self, painter: QPainter, laid_out: _Row) -> None:
        each, box, height, note = laid_out
        leads = self._has_begun and each.place == 1
        edge = theme.LOSS if each.in_danger else theme.GOLD if leads else None
        fill = theme.HOVER if each.player and _key(each) == self._asked else theme.RAISED
        painter.setBrush(QColor(theme.BACKGROUND if each.is_out else fill))
        painter.setPen(QPen(QColor(edge), 1.5) if edge else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(box, 9, 9)
        left, middle = box.left() + _PAD - 2, box.top() + height / 2
        if self._has_begun:
            draw(painter, medal(each.place, plain=each.is_out), QRectF(left, middle - 10, 20, 20))
            left += 24
        size = 34 if height == _ROW else 22
        painter.setOpacity(0.45 if each.is_out else 1)
        face(painter, each.player, QRectF(left, middle - size / 2, size, size))
        painter.setOpacity(1)
        words = QRectF(left + size + 6, middle - 9, box.right() - left - size - 6 - _PAD, 18)
        (_paint_two_lines if height == _ROW else _paint_one_line)(painter, each, words)
        painter.setFont(font_of(_NOTE_PIXELS))
        painter.setPen(QColor(theme.MUTED if each.is_out else theme.TEXT))
        painter.drawText(box.adjusted(_PAD, height - 3, -_PAD, 0), _WRAPPED, note)


def _paint_name(painter: QPainter, each: Contender, box: QRectF) -> None:
    ink = theme.MUTED if each.is_out else colour_of(each.player)
    write(painter, box, each.name, font_of(14, bold=True), ink, LEFT)


def _paint_one_line(painter: QPainter, each: Contender, box: QRectF) -> None:
    chips, font = format_money(each.chips_cents), font_of(14, bold=True)
    write(painter, box, chips, font, theme.MUTED if each.is_out else theme.TEXT, RIGHT)
    taken = QFontMetrics(font).horizontalAdvance(chips) + 4
    _paint_name(painter, each, box.adjusted(0, 0, -taken, 0))


def _paint_two_lines(painter: QPainter, each: Contender, box: QRectF) -> None:
    _paint_name(painter, each, box.translated(0, -10))
    figures = box.translated(0, 9)
    chips, large = format_money(each.chips_cents), font_of(17, bold=True)
    write(painter, figures, chips, large, theme.MUTED if each.is_out else theme.TEXT, LEFT)
    change, small = format_money(each.change_cents, signed=True), font_of(12, bold=True)
    needed = QFontMetrics(large).horizontalAdvance(chips)
    needed += QFontMetrics(small).horizontalAdvance(change)
    if each.change_cents and needed + 4 <= figures.width():
        write(painter, figures, change, small, theme.colour_of_result(each.change_cents), RIGHT)


def _key(contender: Contender) -> int | None:
    return contender.player.id if contender.player else None


def _spoken(each: Contender) -> str:
    return gettext("Place {place}: {name}, {chips}. {note}").format(
        place=format_number(each.place),
        name=each.name,
        chips=format_money(each.chips_cents),
        note=each.note,
    )
