"""A moment on the felt: a plaque above the seat, rays behind it, and things thrown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF, QRadialGradient, QRegion
from PySide6.QtWidgets import QGraphicsPixmapItem

from blackjack.money import CENTS
from blackjack_ui.desktop.common import confetti
from blackjack_ui.desktop.common.art import CHIP_DOLLARS, chip_pixmap
from blackjack_ui.desktop.common.motion import EffectLayer, motion
from blackjack_ui.desktop.felt import paint
from blackjack_ui.desktop.felt.layout import TableLayout
from blackjack_ui.desktop.felt.scene import Kind, Scene
from blackjack_ui.desktop.felt.widget import Felt
from blackjack_ui.play.badges import Moment, MomentKind

_POP = QEasingCurve(QEasingCurve.Type.OutBack)
_POP.setOvershoot(2.6)
_POP_SECONDS, _FADE_SECONDS = 0.32, 0.3
_TAIL = 20
_RAYS_PIXELS = 480


class _Style(NamedTuple):
    seconds: float
    letters: int
    colours: tuple[str, str]
    stars: int
    rays: int = 0
    """Their length."""
    chips: int = 0
    paper: int = 0


_STYLES = {
    MomentKind.SIDE_BET: _Style(1.5, 17, ("#27589f", "#142f5e"), stars=9),
    MomentKind.CHARLIE: _Style(1.8, 26, ("#0f7a6c", "#07443c"), stars=16, rays=150),
    MomentKind.BLACKJACK: _Style(1.6, 26, ("#33343d", "#0e0e13"), stars=20, rays=170),
    MomentKind.BIG_WIN: _Style(2.2, 30, ("#b9233a", "#6c0f20"), stars=18, rays=200, chips=24),
    MomentKind.RECORD: _Style(2.9, 30, ("#6a38b5", "#331665"), stars=20, rays=225, paper=90),
}


@dataclass(frozen=True)
class Plaque:
    """A ribbon with its ends folded behind it."""

    title: str
    detail: str
    letters: int
    colours: tuple[str, str]

    def paint(self, painter: QPainter, box: QRectF) -> None:
        lit, dark = self.colours
        face, middle = box.adjusted(_TAIL, 0, -_TAIL, -6), box.center().y() + 3
        painter.setPen(QColor(paint.BRASS))
        painter.setBrush(QColor(dark))
        for edge, inward in ((box.left(), 1), (box.right(), -1)):
            top, fold = box.top() + 12, edge + inward * (_TAIL + 12)
            corners = [(edge, top), (fold, top), (fold, box.bottom()), (edge, box.bottom())]
            corners.append((edge + inward * 10, middle + 3))
            painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        paint.shadow(painter, face, 8, 6)
        paint.slab(painter, face, 8, paint.downward(face, lit, dark), paint.GOLD, 2)
        paint.slab(painter, paint.grown(face, -4), 5, None, paint.faded(paint.GOLD, 0.35), 0.8)
        words = face.adjusted(9, 5, -9, -6)
        title = QRectF(words)
        if self.detail:
            title.setHeight(words.height() * 0.6)
            words.setTop(title.bottom())
            paint.write(painter, words, self.detail, self.detail_letters, paint.IVORY)
        paint.write(painter, title.translated(0, 1.5), self.title, self.letters, "#000000")
        paint.write(painter, title, self.title, self.letters, paint.GOLD)

    @property
    def detail_letters(self) -> int:
        return max(14, round(self.letters * 0.6))

    @property
    def size(self) -> tuple[float, float]:
        title = paint.text_width(self.title, self.letters)
        width = max(title, paint.text_width(self.detail, self.detail_letters)) + 2 * _TAIL + 36
        return width, self.letters * 1.1 + 22 + (self.detail_letters * 1.2 if self.detail else 0)


@dataclass(frozen=True)
class _Rays:
    def paint(self, painter: QPainter, box: QRectF) -> None:
        light = QRadialGradient(box.center(), box.width() / 2)
        light.setColorAt(0.45, paint.faded(paint.PLATE, 0.6))  # It hushes the cloth's print.
        light.setColorAt(1, paint.faded(paint.PLATE, 0))
        painter.fillRect(box, light)
        light.setColorAt(0.2, paint.faded(paint.GOLD, 0.95))
        light.setColorAt(0.45, paint.faded(paint.GOLD, 0.6))
        light.setColorAt(1, paint.faded(paint.GOLD, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        for degrees in range(0, 360, 20):
            painter.drawPie(box, degrees * 16, 9 * 16)


@dataclass(frozen=True)
class _Celebration:
    moment: Moment
    began: float
    box: QRectF
    plaque: QPixmap
    rays: QGraphicsPixmapItem
    radius: float
    particles: list[confetti.Particle]

    @property
    def ends(self) -> float:
        return self.began + _STYLES[self.moment.kind].seconds


class CelebrationLayer(EffectLayer):
    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt = felt
        self._celebrations: list[_Celebration] = []
        self._region = QRegion()

    @property
    def shown(self) -> dict[Moment, QRectF]:
        return {each.moment: each.box for each in self._celebrations if self.seconds < each.ends}

    def celebrate(self, moments: Sequence[Moment]) -> None:
        """Those that are under way at other seats go on."""
        scene = self._felt.displayed() if moments else {}
        dealt_to = {piece.seat for key, piece in scene.items() if key.kind is Kind.CARD}
        moments = [moment for moment in moments if moment.seat in dealt_to]
        if not moments:
            return
        now, seats = self.seconds, {moment.seat for moment in moments}
        going_on = [
            replace(each, began=each.began - now)
            for each in self._celebrations
            if each.moment.seat not in seats and now < each.ends
        ]
        crowd = len(going_on) + len(moments)
        self._keep(going_on + [self._build(moment, scene, crowd) for moment in moments])
        self._region, unit = QRegion(), self._unit
        for each in self._celebrations:
            style = _STYLES[each.moment.kind]
            reach = (380 if style.paper or style.chips else 270) * unit
            area = paint.centred(each.box.center().x(), 0, 2 * reach, self._felt.height())
            self._region += area.toAlignedRect()
        self.run_for(max(each.ends for each in self._celebrations))

    def stop(self) -> None:
        super().stop()
        self._keep([])

    def advance(self) -> None:
        for each in self._celebrations:
            self._turn_rays(each)
        self.update(self._region)

    def paint(self, painter: QPainter) -> None:
        for each in self._celebrations:
            confetti.paint_particles(painter, each.particles, self.seconds - each.began)
        for each in self._celebrations:
            self._paint_plaque(painter, each)

    @property
    def _unit(self) -> float:
        return TableLayout.unit(self._felt.width(), self._felt.height())

    def _build(self, moment: Moment, scene: Scene, crowd: int) -> _Celebration:
        """Several at once share the room, and the things thrown."""
        style, unit, ratio = _STYLES[moment.kind], self._unit, self.devicePixelRatioF()
        plaque = Plaque(moment.title, moment.detail, style.letters, style.colours)
        plates = {p.seat: p.box.center().x() for key, p in scene.items() if key.kind is Kind.PLATE}
        x, (width, height) = plates[moment.seat], plaque.size
        gaps = [abs(other - x) for other in plates.values() if other != x and crowd > 1]
        scale = min([unit, *(gap / width for gap in gaps)])
        box = _above_cards(scene, moment.seat, x, width * scale, height * scale)
        box.moveLeft(min(max(box.left(), 4), self._felt.width() - box.width() - 4))
        centre = box.center()
        largest = [chip for chip in CHIP_DOLLARS if chip * CENTS <= moment.cents][-3:]
        chips = [chip_pixmap(chip, round(40 * unit), ratio) for chip in largest]
        thrown = [
            *confetti.stars(centre, box.width() * 0.62, round(style.stars / crowd)),
            *confetti.fountain(centre, 125 * unit, (chips * style.chips)[: style.chips // crowd]),
        ]
        for side in (-1, 1):
            end = centre + QPointF(side * box.width() * 0.35, 0)
            count = style.paper // crowd // 2
            thrown += confetti.paper(end, 200 * unit, count, style.seconds, side * 0.55)
        picture = paint.render(plaque, width, height, scale * ratio)
        radius = style.rays * unit / math.sqrt(crowd) if crowd < 3 else 0
        rays = self._add_rays(QPointF(x, box.bottom() + 12 * unit))
        return _Celebration(moment, 0, box, picture, rays, radius, thrown)

    def _turn_rays(self, celebration: _Celebration) -> None:
        age, item = self.seconds - celebration.began, celebration.rays
        grown = 1 if motion.reduced else 1 - math.exp(-age * 9)
        item.setScale(grown * celebration.radius * 2 / _RAYS_PIXELS)
        item.setRotation(0 if motion.reduced else age * 20)
        item.setOpacity(self._opacity(celebration))

    def _add_rays(self, centre: QPointF) -> QGraphicsPixmapItem:
        """They lie on the cloth itself, under the cards."""
        item = self._felt.scene().addPixmap(_rays_picture())
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        item.setOffset(-_rays_picture().rect().center())
        item.setPos(centre)
        item.setZValue(Kind.SPOT - 0.1)
        item.setOpacity(0)
        return item

    def _keep(self, celebrations: list[_Celebration]) -> None:
        for each in self._celebrations:
            if not any(each.rays is kept.rays for kept in celebrations):
                self._felt.scene().removeItem(each.rays)
        self._celebrations = celebrations

    def _paint_plaque(self, painter: QPainter, celebration: _Celebration) -> None:
        age, size = self.seconds - celebration.began, 1 / self.devicePixelRatioF()
        painter.save()
        painter.translate(celebration.box.center().toPoint())
        if not motion.reduced and age < _POP_SECONDS:
            popped = _POP.valueForProgress(age / _POP_SECONDS)
            size *= 0.35 + 0.65 * popped
            painter.rotate(-9 * (1 - popped))
        painter.scale(size, size)
        painter.setOpacity(self._opacity(celebration))
        painter.drawPixmap(-celebration.plaque.rect().center(), celebration.plaque)
        painter.restore()

    def _opacity(self, celebration: _Celebration) -> float:
        rising = (self.seconds - celebration.began) / (_FADE_SECONDS if motion.reduced else 0.08)
        return max(0, min(1, rising, (celebration.ends - self.seconds) / _FADE_SECONDS))


@lru_cache(maxsize=1)
def _rays_picture() -> QPixmap:
    return paint.render(_Rays(), _RAYS_PIXELS, _RAYS_PIXELS, 1)


def _above_cards(scene: Scene, seat: int, x: float, width: float, height: float) -> QRectF:
    """Where there is little room, it covers the dealer's cards rather than these."""
    own = [p.box for key, p in scene.items() if p.seat == seat and key.kind is Kind.CARD]
    return paint.centred(x, max(0, min(box.top() for box in own) - height * 1.08), width, height)
