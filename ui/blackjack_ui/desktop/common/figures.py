"""Figures on the screen: large ones in tiles, and small ones in a grid."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from blackjack import format_money
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, set_look

_LONGEST_LARGE = 11


def tint(text: QLabel, colour: str) -> QLabel:
    text.setStyleSheet(f"color: {colour}")
    return text


def show_gain(text: QLabel, cents: int) -> None:
    text.setText(format_money(cents, signed=True))
    tint(text, theme.colour_of_result(cents))


class FigureTile(QFrame):
    """A caption, a large figure, and a note under it."""

    def __init__(self, caption: str, *, wrap: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.figure, self.note = label("", "figure"), label("", "caption", wrap=wrap)
        layout = column(label(caption, "muted"), self.figure, self.note, STRETCH, spacing=0)
        layout.setContentsMargins(14, 9, 12, 9)
        self.setLayout(layout)

    def show_figure(self, figure: str, note: str = "") -> None:
        self.figure.setText(figure)
        self.note.setText(note)
        set_look(self.figure, "role", "figure" if len(figure) <= _LONGEST_LARGE else "heading")

    def show_gain(self, cents: int, note: str = "") -> None:
        self.show_figure(format_money(cents, signed=True), note)
        tint(self.figure, theme.colour_of_result(cents))


class FigureGrid(QGridLayout):
    """Named rows of right-aligned figures. `rows` has each row's labels for them."""

    def __init__(self, names: Sequence[str], headings: Sequence[str] = ()) -> None:
        super().__init__()
        self.setVerticalSpacing(6)
        self.setHorizontalSpacing(12)
        self.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight
        for place, heading in enumerate(headings, 1):
            self.addWidget(label(heading, "caption"), 0, place, right)
        self.rows = [[label() for _ in headings or (name,)] for name in names]
        for line, (name, cells) in enumerate(zip(names, self.rows, strict=True), bool(headings)):
            self.addWidget(label(name, "muted"), line, 0)
            for place, cell in enumerate(cells, 1):
                self.addWidget(cell, line, place, right)
