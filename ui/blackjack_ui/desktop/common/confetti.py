"""Paper, stars and chips thrown into the air. Where each one is follows from the time alone."""

import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.motion import EffectLayer, motion

_PAPER_COLOURS = (theme.GOLD_BRIGHT, theme.GOLD, "#ff6f7d", "#62c4ff", "#b995ff", "#fffaf0")
_STAR_COLOURS = (theme.GOLD_BRIGHT, theme.GOLD_BRIGHT, "#fffaf0")
_STAR = QPolygonF(
    [
        QPointF(math.cos(turn), math.sin(turn)) * (0.28 if point % 2 else 1)
        for point in range(8)
        for turn in [point * math.pi / 4]
    ]
)
_SLIP = QRectF(-1, -0.55, 2, 1.1)
_DISC = QRectF(-1, -1, 2, 2)
_SHOWER_SECONDS = 4.2


@dataclass(frozen=True, slots=True)
class Particle:
    look: QColor | QPixmap
    origin: QPointF
    angle: float
    """Of the throw, in radians from straight up."""
    speed: float
    size: float
    born: float
    life: float
    drag: float
    gravity: float
    spin: float
    is_star: bool = False


def stars(origin: QPointF, reach: float, count: int) -> list[Particle]:
    """A ring of sparks."""
    between = random.uniform
    return [
        Particle(
            QColor(random.choice(_STAR_COLOURS)),
            origin,
            angle=math.tau * (index + random.random()) / count,
            speed=reach * between(2.2, 4.4),
            size=reach * between(0.045, 0.11),
            born=between(0, 0.12),
            life=between(0.7, 1.15),
            drag=4,
            gravity=reach * 0.6,
            spin=between(-3, 3),
            is_star=True,
        )
        for index in range(count)
    ]


def paper(origin: QPointF, reach: float, count: int, life: float, aim: float = 0) -> list[Particle]:
    """A party popper: it shoots up to `reach`, and flutters down."""
    between = random.uniform
    return [
        Particle(
            QColor(random.choice(_PAPER_COLOURS)),
            origin,
            angle=aim + between(-0.55, 0.55),
            speed=reach * between(1.5, 4.2),
            size=math.sqrt(reach) * between(0.26, 0.4),
            born=between(0, 0.25),
            life=life * between(0.7, 1) - 0.25,
            drag=3,
            gravity=reach * between(0.5, 0.9),
            spin=between(4, 10) * random.choice((-1, 1)),
        )
        for _ in range(count)
    ]


def fountain(origin: QPointF, reach: float, chips: Sequence[QPixmap]) -> list[Particle]:
    """Heavy things, one after another, that rise to `reach` and drop back."""
    between = random.uniform
    return [
        Particle(
            chip,
            origin,
            angle=between(0.1, 0.6) * (-1) ** index,
            speed=reach * between(3.3, 4.3),
            size=chip.deviceIndependentSize().width() * between(0.38, 0.5),
            born=0.8 * index / len(chips),
            life=1.3,
            drag=0.3,
            gravity=reach * 7.5,
            spin=between(3, 7) * (-1) ** index,
        )
        for index, chip in enumerate(chips)
    ]


def paint_particles(painter: QPainter, particles: Iterable[Particle], seconds: float) -> None:
    """With reduced motion, each fades in and out at one point of its path."""
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    for particle in particles:
        age, life, drag = seconds - particle.born, particle.life, particle.drag
        if not 0 < age < life:
            continue
        opacity = min(1, 4 * (1 - age / life))
        if motion.reduced:
            opacity, age = min(opacity, 4 * age / life), life * 0.35
        slowed = (1 - math.exp(-drag * age)) / drag
        thrown, turned = particle.speed * slowed, particle.spin * age + particle.speed
        x = particle.origin.x() + thrown * math.sin(particle.angle)
        y = particle.origin.y() - thrown * math.cos(particle.angle)
        y += particle.gravity * (age - slowed) / drag
        across = down = particle.size
        if particle.is_star:
            across = down = across * math.sin(math.pi * (age / life) ** 0.6)
        else:
            down *= 0.25 + 0.75 * abs(math.cos(turned))  # It tumbles.
            x += across * math.sin(turned / 2) * min(1.5, age)
        cos, sin = math.cos(turned / 2), math.sin(turned / 2)
        painter.setTransform(QTransform(cos * across, sin * across, -sin * down, cos * down, x, y))
        painter.setOpacity(opacity)
        if isinstance(particle.look, QPixmap):
            painter.drawPixmap(_DISC, particle.look, QRectF(particle.look.rect()))
        elif particle.is_star:
            painter.setBrush(particle.look)
            painter.drawPolygon(_STAR)
        else:
            painter.fillRect(_SLIP, particle.look)
    painter.restore()


class Confetti(EffectLayer):
    """Fired from both bottom corners of its parent."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._particles: list[Particle] = []

    def start(self) -> None:
        self.run_for(_SHOWER_SECONDS)
        width, height = self.width(), self.height()
        self._particles = [
            *paper(QPointF(width * 0.04, height), height, 80, _SHOWER_SECONDS, aim=0.55),
            *paper(QPointF(width * 0.96, height), height, 80, _SHOWER_SECONDS, aim=-0.55),
        ]

    def paint(self, painter: QPainter) -> None:
        paint_particles(painter, self._particles, self.seconds)
