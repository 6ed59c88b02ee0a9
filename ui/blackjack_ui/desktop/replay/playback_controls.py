"""The controls that move through a round, as on a video player."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton, QSlider, QWidget

from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import button, row

Shape = tuple[tuple[float, float], ...]
"""A polygon in a square of 16."""

_PLAY_PADDING = 36
_ARROW: list[Shape] = [((4, 2), (13, 8), (4, 14))]
_TWO_ARROWS: list[Shape] = [((1, 3), (8, 8), (1, 13)), ((8, 3), (15, 8), (8, 13))]
_TO_THE_END: list[Shape] = [((2, 3), (11, 8), (2, 13)), ((11, 3), (14, 3), (14, 13), (11, 13))]


class PlaybackControls(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.start = _control(
            gettext("To the start"), pgettext("key", "Home"), _icon(_TO_THE_END, backwards=True)
        )
        self.last_decision = _control(
            gettext("Last decision"), gettext("Page Up"), _icon(_TWO_ARROWS, backwards=True)
        )
        self.back = _control(
            gettext("Back a card"), gettext("Left arrow"), _icon(_ARROW, backwards=True)
        )
        self.forward = _control(gettext("Forward a card"), gettext("Right arrow"), _icon(_ARROW))
        self.next_decision = _control(
            gettext("Next decision"), gettext("Page Down"), _icon(_TWO_ARROWS)
        )
        self.end = _control(gettext("To the end"), pgettext("key", "End"), _icon(_TO_THE_END))
        self.play = button(pgettext("replay", "Play"), role="primary")
        self.play.setToolTip(gettext("Key: Space"))
        follow_text_size(self, self._fit_text)
        self.play.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(gettext("Place in the round"))
        self.slider.setPageStep(1)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._earlier = (self.start, self.last_decision, self.back)
        self._later = (self.forward, self.next_decision, self.end)
        self.setLayout(row(*self._earlier, self.play, *self._later, 8, (self.slider, 1), spacing=4))

    def _fit_text(self) -> None:
        """Wide enough for both of its words, so that its neighbours stay where they are."""
        self.play.ensurePolished()
        words = (pgettext("replay", "Play"), gettext("Pause"))
        widest = max(map(self.play.fontMetrics().horizontalAdvance, words))
        self.play.setMinimumWidth(widest + _PLAY_PADDING)

    def show_place(self, place: int, length: int, playing: bool) -> None:
        self.slider.blockSignals(True)
        self.slider.setMaximum(length)
        self.slider.setValue(place)
        self.slider.blockSignals(False)
        self.play.setText(gettext("Pause") if playing else pgettext("replay", "Play"))
        self.play.setEnabled(length > 0)
        for control in self._earlier:
            control.setEnabled(place > 0)
        for control in self._later:
            control.setEnabled(place < length)


def _control(name: str, key: str, icon: QIcon) -> QPushButton:
    made = button("")
    made.setIcon(icon)
    follow_text_size(made, lambda: made.setIconSize(QSize(scaled(16), scaled(16))))
    made.setAccessibleName(name)
    made.setToolTip(gettext("{action}. Key: {key}").format(action=name, key=key))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def _icon(shapes: list[Shape], *, backwards: bool = False) -> QIcon:
    """Drawn, since not every system has a font with these signs."""
    icon = QIcon()
    for mode, colour in ((QIcon.Mode.Normal, theme.TEXT), (QIcon.Mode.Disabled, theme.OUTLINE)):
        pixmap = QPixmap(64, 64)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            for shape in shapes:
                painter.drawPolygon([QPointF(16 - x if backwards else x, y) * 4 for x, y in shape])
        icon.addPixmap(pixmap, mode)
    return icon
