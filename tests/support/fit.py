"""What does not fit: the ways in which a window can be too small for what it shows."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QLabel,
    QMenu,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from blackjack_ui.desktop.common.fitting import ScrollFrame
from blackjack_ui.desktop.common.widgets import ElidedLabel
from blackjack_ui.desktop.table.fitted_label import FittedLabel

SMALLEST = (910, 480)
"""What a screen of 1366×768 leaves at 150%."""


def misfits(window, *, may_scroll=False):
    """Each fault in the window and its dialogs, in words."""
    for widget in _shown(window):
        for fault in _faults(widget, window.size(), may_scroll):
            yield f"{_path(widget)} {fault}"


def _shown(widget):
    yield widget
    for child in widget.children():
        # Qt keeps its file dialog and menus within the screen.
        own = isinstance(child, QWidget) and not isinstance(child, QFileDialog | QMenu)
        if own and child.isVisible():
            yield from _shown(child)


def _faults(widget, room, may_scroll):
    if isinstance(widget, QDialog) and not _within(widget.size(), room):
        yield f"is larger than the window: {widget.size().toTuple()}"
    if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QGraphicsView):
        sideways, down = widget.horizontalScrollBar(), widget.verticalScrollBar()
        if sideways.maximum() and not (may_scroll and sideways.isVisible()):
            yield f"is too narrow, by {sideways.maximum()}"
        if isinstance(widget, ScrollFrame) and down.maximum() and not may_scroll:
            yield f"is too short, by {down.maximum()}"
    if text := _cut_text(widget, may_scroll):
        yield f"cuts {text!r} to {widget.size().toTuple()}"
    if isinstance(widget, QAbstractButton | QLabel | QComboBox) and widget.parentWidget().layout():
        parent = widget.parentWidget()
        if not parent.rect().contains(widget.geometry()):
            yield "lies outside its parent"
    primary = widget.property("role") == "primary" and not may_scroll
    if primary and widget.visibleRegion().boundingRect() != widget.rect():
        yield f"is out of view: {widget.text()!r}"


def _cut_text(widget, may_elide):
    if isinstance(widget, ElidedLabel):
        elided = (
            widget.fitted()[0].count("…") > widget.text().count("…")
            if isinstance(widget, FittedLabel)
            else widget.width() < widget.sizeHint().width()
        )
        short = widget.height() < widget.fontInfo().pixelSize()
        return (short or (elided and not may_elide and not _has_tip(widget))) and widget.text()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width()) and widget.text()
    if isinstance(widget, QLabel | QAbstractButton):
        least = QSize(_text_width(widget), widget.fontInfo().pixelSize())
        return not _within(least, widget.size()) and widget.text()
    if isinstance(widget, QComboBox) and not may_elide:
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        field = widget.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox,
            option,
            QStyle.SubControl.SC_ComboBoxEditField,
            widget,
        )
        text = widget.currentText()
        return field.width() < widget.fontMetrics().horizontalAdvance(text) and text
    if isinstance(widget, QTabBar) and not may_elide:
        cut = widget.width() < widget.sizeHint().width() and not widget.tabToolTip(0)
        return cut and widget.tabText(0)
    return None


def _text_width(widget):
    if widget.minimumWidth() == widget.maximumWidth() and isinstance(widget, QAbstractButton):
        return widget.fontMetrics().horizontalAdvance(widget.text())  # It does without padding.
    return widget.minimumSizeHint().width()


def _has_tip(widget):
    """Then the whole text can still be read."""
    return widget is not None and (widget.toolTip() or _has_tip(widget.parentWidget()))


def _within(size, room):
    return size.boundedTo(room) == size


def _path(widget):
    """The game's own classes that it lies in, and its own."""
    names = [type(widget).__name__]
    while (widget := widget.parentWidget()) and len(names) < 3:
        if not type(widget).__name__.startswith("Q"):
            names.append(type(widget).__name__)
    return "/".join(reversed(names))
