"""Small pieces of layout that the Lab's narrow form and cards share."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLabel,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from blackjack_ui.desktop.common.widgets import holder, label, row


def captioned(caption: str, *widgets: QWidget) -> QWidget:
    """A line of the form. The first widget takes the room that is left."""
    name = label(caption, "muted")
    name.setObjectName("caption")
    return holder(row(name, (widgets[0], 1), *widgets[1:], spacing=6))


def align_captions(form: QWidget) -> None:
    """Give the captions of all `captioned` lines the width of the longest."""
    names = form.findChildren(QLabel, "caption")
    for name in names:
        name.setMinimumWidth(max(other.sizeHint().width() for other in names))


class NarrowCombo(QComboBox):
    """A drop-down list that cuts a long entry short with an ellipsis, and asks for no more room."""

    def __init__(self, name: str, choices: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for text, data in choices:
            self.addItem(text, data)

    def paintEvent(self, event: QPaintEvent) -> None:
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(
            control, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, room.width()
        )
        with QPainter(self) as painter:
            self.style().drawComplexControl(control, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)


def new_grid(across: int, down: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(across)
    grid.setVerticalSpacing(down)
    return grid
