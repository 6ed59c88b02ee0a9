"""The podium: the first three on their steps, and everyone else in front of it."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QWidget

from blackjack import format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.match.emblems import (
    LEFT,
    METALS,
    colour_of,
    crown,
    draw,
    face,
    font_of,
    medal,
    shine,
    smooth_painter,
    write,
)
from blackjack_ui.play.match.awards import headline
from blackjack_ui.play.match.shelf import MatchResult, Placing
from blackjack_ui.play.match.standings import describe, describe_ending
from blackjack_ui.text.dates import format_moment
from blackjack_ui.text.numbers import format_number

_WIDTH, _HEIGHT = 640, 520
"""It is laid out in this space, and scaled to fit."""
_STEP = 190
_STEP_HEIGHTS = {1: 132, 2: 96, 3: 68}
_RISING_MS = 1300


class Podium(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.result: MatchResult | None = None
        self.rising = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_RISING_MS)
        self.rising.valueChanged.connect(self.update)
        self.setMinimumSize(420, 320)

    def show_result(self, result: MatchResult) -> None:
        self.result = result
        self.setAccessibleName(headline(result))
        self.setAccessibleDescription(" ".join(map(spoken_place, result.placings)))
        self.skip()
        self.update()

    def rise(self) -> None:
        self.rising.start()

    def skip(self) -> None:
        self.rising.setCurrentTime(_RISING_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.result is None:
            return
        placings = self.result.placings
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        floor = _HEIGHT - (78 if len(placings) > 3 else 40)
        corner = QPointF(self.width() - _WIDTH * scale, self.height() - _HEIGHT * scale) / 2
        with smooth_painter(self) as painter:
            self._paint_hall(painter, corner.y() + floor * scale)
            painter.translate(corner)
            painter.scale(scale, scale)
            # Second stands on the winner's left, and third on the right.
            middle = _WIDTH / 2 + (_STEP / 2 if len(placings) == 2 else 0)
            self._paint_spotlight(painter, middle, floor, -corner.y() / scale)
            for index, placing in enumerate(placings[:3]):
                x = middle + _STEP * (0, -1, 1)[index]
                self._paint_step(painter, placing, x, floor, self._progress(2 - index))
            self._paint_the_rest(painter, placings[3:], floor)
            self._paint_title(painter, self.result)

    def _progress(self, turn: int) -> float:
        """Third rises first, then second, then the winner; the title comes last."""
        share = min(max((self.rising.currentValue() - 0.2 * turn) / 0.4, 0), 1)
        return QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(share)

    def _paint_hall(self, painter: QPainter, floor: float) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 12, 12)
        glow = QRadialGradient(self.width() / 2, self.height() * 0.45, self.width() * 0.7)
        glow.setColorAt(0, QColor("#11603e"))
        glow.setColorAt(1, QColor("#062217"))
        painter.fillPath(outline, glow)
        painter.setClipPath(outline)
        painter.fillRect(QRectF(0, floor, self.width(), self.height()), QColor(theme.SURFACE))
        painter.fillRect(QRectF(0, floor, self.width(), 2), QColor(theme.GOLD).darker(170))

    def _paint_spotlight(self, painter: QPainter, x: float, floor: float, top: float) -> None:
        light = QLinearGradient(0, top, 0, floor)
        light.setColorAt(0, QColor(255, 236, 170, 0))
        light.setColorAt(1, QColor(255, 236, 170, round(64 * self._progress(2))))
        painter.setBrush(light)
        corners = ((x - 30, top), (x + 30, top), (x + 170, floor), (x - 170, floor))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))

    def _paint_step(
        self, painter: QPainter, placing: Placing, x: float, floor: float, risen: float
    ) -> None:
        place = placing.place or 1
        top = floor - _STEP_HEIGHTS[place] * risen
        step = QRectF(x - _STEP / 2 + 4, top, _STEP - 8, floor - top)
        painter.setOpacity(risen)
        painter.setBrush(shine(METALS[place], top, floor + 40))
        painter.drawRect(step)
        painter.setBrush(QColor(METALS[place]).lighter(130))
        painter.drawRoundedRect(QRectF(step.left() - 3, top - 3, step.width() + 6, 9), 3, 3)
        number = font_of(_STEP_HEIGHTS[place] / 2 + 8, bold=True)
        write(painter, step.adjusted(0, 4, 0, 0), format_number(place), number, "#3a2a10")
        line = QRectF(step.left(), top - 32, step.width(), 24)
        write(painter, line, format_money(placing.chips_cents), font_of(19, bold=True))
        name, colour = font_of(22 if place == 1 else 19, bold=True), colour_of(placing.player)
        write(painter, line.translated(0, -26), placing.player.name, name, colour)
        size = 104 if place == 1 else 80
        head = QRectF(x - size / 2, top - 66 - size, size, size)
        painter.setBrush(QColor(METALS[place]))
        painter.drawEllipse(head.adjusted(-4, -4, 4, 4))
        face(painter, placing.player, head)
        if place == 1:
            landed = self._progress(3)
            painter.setOpacity(landed)
            draw(painter, crown, QRectF(x - 31, head.top() - 50 - 30 * (1 - landed), 62, 62))
        painter.setOpacity(1)

    def _paint_the_rest(self, painter: QPainter, rest: tuple[Placing, ...], floor: float) -> None:
        for index, placing in enumerate(rest):
            left, top = _WIDTH / 2 + 205 * (index - len(rest) / 2) + 8, floor + 20
            draw(painter, medal(placing.place or 1), QRectF(left, top + 8, 24, 24))
            face(painter, placing.player, QRectF(left + 30, top, 40, 40))
            line, colour = QRectF(left + 78, top, 116, 20), colour_of(placing.player)
            write(painter, line, placing.player.name, font_of(15, bold=True), colour, LEFT)
            chips = format_money(placing.chips_cents)
            write(painter, line.translated(0, 20), chips, font_of(15), align=LEFT)

    def _paint_title(self, painter: QPainter, result: MatchResult) -> None:
        facts = (describe(result.match), describe_ending(result.match), format_moment(result.ended))
        when = " · ".join(filter(None, facts))
        write(painter, QRectF(0, 10, _WIDTH, 20), when, font_of(14), theme.MUTED)
        painter.setOpacity(self._progress(3))
        title = QRectF(10, 30, _WIDTH - 20, 54)
        write(painter, title, headline(result), font_of(40, bold=True), theme.GOLD_BRIGHT)


def spoken_place(placing: Placing) -> str:
    return gettext("Place {place}: {name}, {chips}. {note}").format(
        place=format_number(placing.place or 1),
        name=placing.player.name,
        chips=format_money(placing.chips_cents),
        note="",
    )
