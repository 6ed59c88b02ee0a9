"""What a screen reader could not name or work."""

from PySide6.QtCore import SIGNAL, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QTabBar,
    QTabWidget,
    QWidget,
)

_QTS_OWN = (QAbstractSpinBox, QComboBox, QFileDialog, QTabBar)
"""Qt names the parts of these."""
_DECORATION = {
    *("AvatarLabel", "Emblem", "PageTitle", "SeatRow", "TurnBanner"),
    *("LoginScreen", "_Progress", "_Scale", "_TwoCards"),
}
"""What these paint is said by a label or a control in them or beside them."""


def unnamed_parts(owner, within=""):
    """Each visible control or painted widget that has no name, by its class and its holder's."""
    for part in () if isinstance(owner, _QTS_OWN) else owner.children():
        if isinstance(part, QWidget) and part.isVisible():
            kind = type(part).__name__
            viewport = isinstance(owner, QAbstractScrollArea) and part is owner.viewport()
            if not viewport and _needs_name(part) and not _has_name(part):
                yield f"{kind} in {within}"
            yield from unnamed_parts(part, within if kind.startswith("Q") else kind)


def _needs_name(part):
    if isinstance(part, QTabBar | QTabWidget) or part.objectName().startswith("qt_"):
        return False
    if part.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(part, QAbstractButton):
        return True
    kind = type(part)
    painted = "paintEvent" in vars(kind) and kind.__module__.startswith("blackjack")
    return painted and not isinstance(part, QLabel) and kind.__name__ not in _DECORATION


def _has_name(part):
    name = part.accessibleName()
    if not name and isinstance(part, QAbstractButton):
        name = part.text()
    return any(map(str.isalnum, name))


def switches_for_clicks_only(window):
    """A screen reader's Toggle would move the tick of these and do nothing else."""
    for switch in window.findChildren(QAbstractButton):
        if switch.isVisible() and switch.isCheckable():
            followed = [switch.receivers(SIGNAL(each)) for each in ("clicked()", "toggled(bool)")]
            if followed[0] and not followed[1] and not isinstance(switch.window(), QFileDialog):
                yield switch.accessibleName() or switch.text()
