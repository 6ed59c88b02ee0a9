"""Cards, chips, avatars and the icon as pixmaps, drawn from SVG for the very pixels they fill."""

import re
from collections.abc import Hashable
from functools import lru_cache
from importlib.resources import files

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from blackjack.cards import Card
from blackjack.money import CENTS
from blackjack_ui.desktop.common.theme import PLAYER_COLOURS

CARD_ASPECT = 1.4
"""A card's height in card widths."""
CARD_CORNER = 0.072
"""The radius of a card's corners, in card widths."""
CARD_INDEX = (0.265, 0.52)
"""The width and height of the corner that holds the rank and suit, in card widths."""
CHIP_DOLLARS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 1_000_000)
"""The chips there are, beside one of 50 cents."""

_FOUR_COLOUR_INKS = {"D": b"#0b57c9", "C": b"#0c7a35"}
_ICON_SIZES = (16, 32, 48, 64, 128, 256)


class PixmapStore:
    """The pixmaps last kept, up to a size. Qt's own cache runs a timer, and empties when idle."""

    def __init__(self, megabytes: int) -> None:
        self._pixmaps: dict[Hashable, QPixmap] = {}
        self._pixels_free = megabytes * 1_000_000 // 4

    def take(self, key: Hashable) -> QPixmap | None:
        """Remove and return a pixmap."""
        pixmap = self._pixmaps.pop(key, None)
        if pixmap is not None:
            self._pixels_free += pixmap.width() * pixmap.height()
        return pixmap

    def keep(self, key: Hashable, pixmap: QPixmap) -> QPixmap:
        self.take(key)
        self._pixmaps[key] = pixmap
        self._pixels_free -= pixmap.width() * pixmap.height()
        while self._pixels_free < 0:
            self.take(next(iter(self._pixmaps)))
        return pixmap


_drawn = PixmapStore(megabytes=9)


def card_pixmap(
    card: Card | None, width: int, ratio: float = 1.0, four_colour: bool = False, back: str = "wine"
) -> QPixmap:
    """A card `width` logical pixels wide. `None` is the back; a card with no suit is a spade."""
    if card is None:
        return _pixmap(f"backs/{back}.svg", width, CARD_ASPECT, ratio)
    suit = card.suit or "S"
    ink = _FOUR_COLOUR_INKS.get(suit) if four_colour else None
    return _pixmap(f"cards/{card.rank}{suit.lower()}.svg", width, CARD_ASPECT, ratio, ink)


def chip_pixmap(dollars: float, width: int, ratio: float = 1.0) -> QPixmap:
    """A chip from above: one of `CHIP_DOLLARS`, or 0.5."""
    if dollars != 0.5 and dollars not in CHIP_DOLLARS:
        raise ValueError(f"There is no chip of ${dollars}.")
    return _pixmap(f"chips/{round(dollars * CENTS)}.svg", width, 1, ratio)


def avatar_pixmap(avatar: str, colour: str, width: int, ratio: float = 1.0) -> QPixmap:
    """A player's `avatar` on a disc of their `colour`."""
    return _pixmap(f"avatars/{avatar}.svg", width, 1, ratio, PLAYER_COLOURS[colour].encode())


def badge_pixmap(key: str, width: int, ratio: float = 1.0) -> QPixmap:
    return _pixmap(f"badges/{key}.svg", width, 1, ratio)


def app_icon() -> QIcon:
    icon = QIcon()
    for size in _ICON_SIZES:
        icon.addPixmap(_pixmap("icons/blackjack.svg", size, 1, 1))
    return icon


def _pixmap(
    name: str, width: int, aspect: float, ratio: float, ink: bytes | None = None
) -> QPixmap:
    key = (name, width, ratio, ink)
    if cached := _drawn.take(key):
        return _drawn.keep(key, cached)
    across = max(1, round(width * ratio))
    image = QImage(across, round(across * aspect), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        _renderer(name, ink).render(painter, QRectF(image.rect()))
    image.setDevicePixelRatio(ratio)
    return _drawn.keep(key, QPixmap.fromImage(image))


@lru_cache(maxsize=64)
def _renderer(name: str, ink: bytes | None) -> QSvgRenderer:
    source = files("blackjack_resources").joinpath(name).read_bytes()
    if ink:
        source = re.sub(rb' color="#\w+"', b' color="%s"' % ink, source, count=1)
    return QSvgRenderer(QByteArray(source))
