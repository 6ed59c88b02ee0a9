"""Keeps a sprite on the canvas for each piece, and moves them from one scene to the next."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QEasingCurve, QRectF, QSizeF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from blackjack_ui.desktop.common.art import PixmapStore
from blackjack_ui.desktop.common.motion import motion
from blackjack_ui.desktop.felt.cards_and_chips import CardFace, ChipStack, Shade, WinnerGlow
from blackjack_ui.desktop.felt.labels import Badge, NamePlate, Spotlight
from blackjack_ui.desktop.felt.paint import BLEED, Appearance, centred, render
from blackjack_ui.desktop.felt.scene import Key, Kind, Piece, Scene

_BACK_IN_FLIGHT = QSizeF(90, 126)  # One pixmap, stretched, does for them all.
# Only these stay cached: a shoe, which is new with each card, would push them out.
_SEEN_AGAIN = (CardFace, ChipStack, Badge, NamePlate, Spotlight, Shade, WinnerGlow)
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)
_IN_THE_AIR = len(Kind) + 1

_painted = PixmapStore(megabytes=12)


class _Sprite:
    """A piece as it is on screen. It is painted once, and then only moved."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.item = QGraphicsPixmapItem()
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.painted: tuple[Appearance, QSizeF] | None = None


@dataclass(frozen=True)
class _Move:
    sprite: _Sprite
    start: Piece
    end: Piece
    delay: float = 0
    """The share of the transition that passes before it starts."""
    arriving: bool = False


class Animator:
    def __init__(self, canvas: QGraphicsScene) -> None:
        self._canvas = canvas
        self._sprites: dict[Key, _Sprite] = {}
        self._moves: dict[Key, _Move] = {}
        self._leaving: list[Key] = []
        self._scale = self._ratio = 1.0

    @property
    def scene(self) -> Scene:
        """What is on screen at this instant."""
        return {key: sprite.piece for key, sprite in self._sprites.items()}

    def set_scale(self, unit: float, ratio: float) -> None:
        """So many logical pixels to the unit, and so many real pixels to each of those."""
        if (unit * ratio, ratio) != (self._scale, self._ratio):
            self._scale, self._ratio = unit * ratio, ratio
            for sprite in self._sprites.values():
                sprite.painted = None

    def aim(self, scene: Scene, card_exit: QRectF) -> None:
        """Get ready to move to a scene. Cards that are not in it slide to `card_exit`."""
        self._moves, self._leaving = {}, []
        for key, sprite in list(self._sprites.items()):
            if key in scene:
                continue
            if key.kind is Kind.CARD:
                gone = replace(_face_down(sprite.piece), box=card_exit)
                self._moves[key] = _Move(sprite, sprite.piece, gone)
                self._leaving.append(key)
            else:
                self._remove(key)
        for key, piece in scene.items():
            self._aim_at(key, piece)

    def advance(self, progress: float) -> None:
        """Show the moves this far along, from 0 to 1."""
        resizes_left = 1
        for key, move in self._moves.items():
            own = max(0, (progress - move.delay) / (1 - move.delay))
            if motion.reduced:
                piece, size = _faded(move, own, leaving=key in self._leaving)
            else:
                piece, size = _between(move, own)
            painted = move.sprite.painted
            if painted and painted[0] == piece.look and painted[1] != size:
                # Painting a whole hand at a new size would drop a frame, so they take turns.
                size = size if resizes_left > 0 else painted[1]
                resizes_left -= 1
            self._show(move.sprite, piece, size)

    def finish(self) -> None:
        for key in self._leaving:
            del self._moves[key]
            self._remove(key)
        for key, move in self._moves.items():
            self._show(move.sprite, move.end, move.end.box.size())
            move.sprite.item.setZValue(_depth(key.kind, move.end))
        self._moves, self._leaving = {}, []

    def prepaint(self, scenes: Iterable[Scene]) -> Iterator[object]:
        """Paint ahead what these scenes will need. Each item taken does a little of the work."""
        for scene in scenes:
            yield scene
            for key, piece in scene.items():
                sprite, wanted = self._sprites.get(key), (piece.look, piece.box.size())
                if sprite is None or sprite.painted != wanted:
                    self._pixmap(*wanted, for_later=True)
                    yield key

    def _aim_at(self, key: Key, piece: Piece) -> None:
        sprite = self._sprites.get(key)
        arriving = sprite is None
        if sprite is None:
            start = replace(piece, box=piece.source or piece.box)
            sprite = _Sprite(_face_down(start) if key.kind is Kind.CARD else start)
            self._sprites[key] = sprite
            self._canvas.addItem(sprite.item)
        elif sprite.painted and sprite.piece == piece:
            return
        layer = _IN_THE_AIR if arriving and key.kind is Kind.CARD else key.kind
        sprite.item.setZValue(_depth(layer, piece))
        delay = key.number * 0.07 if key.kind is Kind.SHUFFLED_CARD else 0
        self._moves[key] = _Move(sprite, sprite.piece, piece, delay, arriving)

    def _remove(self, key: Key) -> None:
        self._canvas.removeItem(self._sprites.pop(key).item)

    def _show(self, sprite: _Sprite, piece: Piece, painted_for: QSizeF) -> None:
        """Put a piece on screen, stretching a pixmap that is the size of `painted_for`."""
        wanted = (piece.look, painted_for)
        if sprite.painted != wanted:
            sprite.item.setPixmap(self._pixmap(*wanted))
            sprite.item.setOffset(*[-round(BLEED * self._scale) / self._ratio] * 2)
            sprite.painted = wanted
        box = piece.box
        # Whole pixels keep a pixmap as sharp as it was painted.
        sprite.item.setPos(*(round(at * self._scale) / self._ratio for at in (box.x(), box.y())))
        stretch = box.width() / painted_for.width(), box.height() / painted_for.height()
        sprite.item.setTransform(QTransform.fromScale(*stretch))
        sprite.item.setOpacity(piece.opacity)
        sprite.piece = piece

    def _pixmap(self, look: Appearance, size: QSizeF, *, for_later: bool = False) -> QPixmap:
        key = (look, size.width(), size.height(), self._scale, self._ratio)
        pixmap = _painted.take(key)
        if pixmap is None:
            pixmap = render(look, size.width(), size.height(), self._scale)
            pixmap.setDevicePixelRatio(self._ratio)
        return _painted.keep(key, pixmap) if for_later or isinstance(look, _SEEN_AGAIN) else pixmap


def _face_down(card: Piece) -> Piece:
    assert isinstance(card.look, CardFace)
    return replace(card, look=replace(card.look, card=None))


def _between(move: _Move, progress: float) -> tuple[Piece, QSizeF]:
    """A piece on its way, and the size to paint it at."""
    start, end, eased = move.start, move.end, _EASE.valueForProgress(progress)
    box = QRectF(
        start.box.topLeft() + (end.box.topLeft() - start.box.topLeft()) * eased,
        start.box.size() + (end.box.size() - start.box.size()) * eased,
    )
    look, size = end.look, end.box.size()
    if not isinstance(look, CardFace):
        # Stretched words look wrong, even for a moment.
        box = centred(box.center().x(), box.top(), size.width(), size.height())
    elif start.look != look:
        # A card narrows to its edge, and widens again with its other side up.
        inset = box.width() * min(0.49, math.sin(math.pi * progress) ** 4 / 2)
        box.adjust(inset, 0, -inset, 0)
        if progress < 0.5:
            look, size = start.look, start.box.size()
        if isinstance(look, CardFace) and look.card is None:
            size = _BACK_IN_FLIGHT
    opacity = start.opacity + (end.opacity - start.opacity) * eased
    return replace(end, look=look, box=box, opacity=opacity), size


def _faded(move: _Move, progress: float, leaving: bool) -> tuple[Piece, QSizeF]:
    """In place of `_between`: a piece fades where it is, and shows again where it is going."""
    start, end = move.start, move.end
    if leaving:
        piece, shown = start, 1 - progress
    elif move.arriving:
        piece, shown = end, 1 if end.source is None else progress
    elif isinstance(end.look, CardFace) and start.look != end.look:
        piece, shown = start if progress < 0.5 else end, abs(1 - 2 * progress)
    elif isinstance(end.look, ChipStack) and start.box != end.box:
        piece, shown = start, 1 - progress
    else:
        piece, shown = end, 1
    return replace(piece, opacity=piece.opacity * shown), piece.box.size()


def _depth(layer: int, piece: Piece) -> float:
    return layer + piece.order / 100
