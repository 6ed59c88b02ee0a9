"""A language with no ASCII letters, so that any English in a window stands out, even as a field
of a translated sentence: "Hit {name}" is "«Ĥíţţ {name}»"."""

import io
import math
import re
import string
from functools import cache
from gettext import GNUTranslations

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QPainter, QPainterPath
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCalendarWidget,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QGraphicsTextItem,
    QGraphicsView,
    QMenu,
    QTabBar,
    QWidget,
)

from blackjack_ui.desktop.felt import Felt
from translations import extract_messages

_LOWER = "áƀçđéƒğĥíĵķĺɱñóþǫŕšţúṽŵẋýž"
_LETTERS = str.maketrans(string.ascii_letters, _LOWER + _LOWER.upper())
_KEPT = re.compile(r"(\{[^}]*\}|</?\w[^>]*>|&\w+;|\(\*[^)]*\))")
"""Fields, markup and file patterns."""
_ART = ("back", "cloth", "colour", "face")
"""The fields of a piece on the felt that name a picture."""
_PROPERTIES = (
    *("text", "title", "plainText", "placeholderText", "windowTitle", "format"),
    *("prefix", "suffix", "specialValueText", "toolTip", "statusTip", "whatsThis"),
    *("accessibleName", "accessibleDescription"),
)
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
)
_QTS_OWN = (QFileDialog, QCalendarWidget, QDialogButtonBox, QTabBar)
"""Qt has its own translations for the parts of these."""


def made_up(message):
    """A third longer at least, and marked at both ends."""
    pieces = _KEPT.split(message)
    wanted = math.ceil(sum(map(len, pieces[::2])) / 3) - len("«»")
    for index in range(0, len(pieces), 2):
        pieces[index], doubled = re.subn(r"(..)([a-zA-Z])", r"\1\2\2", pieces[index])
        pieces[index], wanted = pieces[index].translate(_LETTERS), wanted - doubled
    return f"«{''.join(pieces)}{'·' * wanted}»"


@cache
def _messages():
    return [(message.id, message.context) for message in extract_messages() if message.id]


def made_up_translations(leaving_out=()):
    catalog = Catalog(locale="en", fuzzy=False)
    for english, context in _messages():
        if english not in leaving_out:
            plural = not isinstance(english, str)
            translated = tuple(map(made_up, english)) if plural else made_up(english)
            catalog.add(english, translated, context=context)
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


class TextCollector:
    """Gathers all that the windows hold, paint and announce, with where it was first seen."""

    def __init__(self, monkeypatch):
        self.texts = {}
        self._overheard = []
        for owner, name in ((QPainter, "drawText"), (QPainterPath, "addText")):
            monkeypatch.setattr(owner, name, self._listening(getattr(owner, name)))
        monkeypatch.setattr(QAccessible, "isActive", lambda: True)
        monkeypatch.setattr(
            QAccessible, "updateAccessibility", lambda said: self._overheard.append(said.message())
        )

    def _listening(self, paint):
        def listen(*args):
            self._overheard.extend(args[1:])
            return paint(*args)

        return listen

    def collect(self, window, place):
        self._keep(self._overheard, f"{place}, painted or announced")
        self._overheard.clear()
        for part in _parts(window):
            self._keep(_texts_of(part), f"{place}, {type(part).__name__}")

    def english(self, apart_from):
        """Each text that has two ASCII letters in a row, beyond what matches `apart_from`."""
        return {
            text: place
            for text, place in self.texts.items()
            if re.search("[A-Za-z]{2}", _KEPT.sub(_unless_field, re.sub(apart_from, " ", text)))
        }

    def _keep(self, texts, place):
        for text in texts:
            if isinstance(text, str):
                self.texts.setdefault(text, place)


def _unless_field(kept):
    """A field that reaches the screen was never filled in."""
    return kept[0] if kept[0].startswith("{") else " "


def _parts(owner):
    if isinstance(owner, QMenu):
        owner.aboutToShow.emit()  # Some are filled only then.
    yield owner
    for child in () if isinstance(owner, _QTS_OWN) else owner.children():
        if isinstance(child, QWidget | QAction):
            yield from _parts(child)


def _texts_of(part):
    yield from map(part.property, _PROPERTIES)
    if isinstance(part, QTabBar):
        for index in range(part.count()):
            yield from (part.tabText(index), part.tabToolTip(index))
    elif isinstance(part, QFileDialog):
        yield from part.nameFilters()
    elif isinstance(part, QComboBox | QAbstractItemView) and part.model():
        yield from _texts_of_model(part.model())
    elif isinstance(part, Felt):  # It keeps what it has painted, and paints arcs by the letter.
        for piece in part.displayed().values():
            yield from (value for name, value in vars(piece.look).items() if name not in _ART)
    elif isinstance(part, QGraphicsView) and part.scene():
        for item in part.scene().items():
            yield item.toPlainText() if isinstance(item, QGraphicsTextItem) else item.toolTip()


def _texts_of_model(model):
    column = 0
    while model.hasIndex(0, column):
        for role in _ROLES:
            yield model.headerData(column, Qt.Orientation.Horizontal, role)
            yield from (model.index(row, column).data(role) for row in range(model.rowCount()))
        column += 1
