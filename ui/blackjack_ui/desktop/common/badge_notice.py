"""The notice of a new badge."""

from collections.abc import Sequence

from PySide6.QtCore import QElapsedTimer, QPoint, QPropertyAnimation, Qt, QTimer
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsOpacityEffect,
    QLabel,
    QWidget,
)

from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import badge_pixmap
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.text_size import scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    announce,
    column,
    label,
    row,
    set_look,
)
from blackjack_ui.play.badges import BadgeKind, NewBadge

_WAIT_MS, _FADE_MS, _HOLD_MS = 900, 220, 3600
_READ_MS = 1500
"""A badge whose page is left sooner than this is shown again."""
_WIDTH = 380


class BadgeNotice(QFrame):
    """One badge at a time, in a page's top left corner. It takes no input, and goes by itself.

    It waits a moment first, so that the round's own celebration is heard alone.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent = parent
        self._area: QWidget | None = None
        self._waiting: dict[BadgeKind, list[str]] = {}
        self._brief = False
        self._shown: tuple[BadgeKind, list[str]] | None = None
        self._shown_for = QElapsedTimer()
        self._chimed = False
        """Several in a row share one chime."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setObjectName("notice")
        self.setStyleSheet(
            f"#notice {{ background: {theme.SURFACE}; border: 1px solid {theme.GOLD};"
            " border-radius: 12px }"
        )
        self._picture, self._names = QLabel(), label(role="accent", wrap=True)
        self.title, self._task = label(role="heading"), label(role="muted", wrap=True)
        words = column(STRETCH, self._names, self.title, self._task, STRETCH, spacing=0)
        self.setLayout(row(self._picture, (words, 1), spacing=12, margin=10))
        effect = QGraphicsOpacityEffect(self)
        self.setGraphicsEffect(effect)
        self._fade = QPropertyAnimation(effect, b"opacity", self)
        self._fade.setDuration(_FADE_MS)
        self._fade.setStartValue(0.0)
        self._fade.setEndValue(1.0)
        self._fade.finished.connect(self._faded)
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._go_on)
        self.hide()

    def show_badges(self, earned: Sequence[NewBadge]) -> None:
        for badge in earned:
            self._waiting.setdefault(badge.kind, []).append(badge.player.name)
        self._begin()

    def lie_on(self, area: QWidget | None, *, brief: bool = False) -> None:
        """A part of the parent with no controls in its corner. With none, badges wait."""
        if area is not self._area:
            self._area, self._brief = area, brief
            self._put_back_unread()
            self._next.stop()
            self._fade.stop()
            self.hide()
            self._begin()

    def _put_back_unread(self) -> None:
        if self._shown and not self.isHidden() and self._shown_for.elapsed() < _READ_MS:
            kind, names = self._shown
            since = self._waiting.pop(kind, [])
            self._waiting = {kind: names + since, **self._waiting}

    def _begin(self) -> None:
        if self._waiting and self._area and self.isHidden() and not self._next.isActive():
            self._chimed = False
            self._next.start(_WAIT_MS)

    def _go_on(self) -> None:
        directions, appearing = QPropertyAnimation.Direction, self.isHidden()
        if appearing and self._area:
            kind = next(iter(self._waiting))
            self._shown = kind, self._waiting.pop(kind)
            self._shown_for.start()
            self._show(*self._shown, self._area)
        self._fade.setDirection(directions.Forward if appearing else directions.Backward)
        self._fade.start()

    def _faded(self) -> None:
        if self._fade.direction() == QPropertyAnimation.Direction.Forward:
            self._next.start(_HOLD_MS * 2 // 3 if self._waiting else _HOLD_MS)
            return
        self.hide()
        if self._waiting:
            self._next.start(_FADE_MS)

    def _show(self, kind: BadgeKind, names: Sequence[str], area: QWidget) -> None:
        """Over a small table it says less, and so keeps clear of the dealer's cards."""
        small = self._brief or area.width() < 3 * _WIDTH
        whose = gettext("A badge for {names}").format(names=", ".join(names))
        self._picture.setPixmap(
            badge_pixmap(kind.key, 36 if small else 64, self.devicePixelRatioF())
        )
        self._names.setText(whose)
        self.title.setText(kind.title)
        self._task.setText(kind.task)
        self._task.setHidden(small)
        set_look(self.title, "role", "strong" if small else "heading")
        set_look(self._names, "role", "caption" if small else "accent")
        self.move(area.mapTo(self._parent, QPoint(8, 8)))
        self.show()  # Only then are the new words laid out.
        needed = min(scaled(_WIDTH), self.sizeHint().width())
        width = needed if small else max(_WIDTH, needed)
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))
        self.raise_()
        if not self._chimed:
            speaker.play(Sound.BADGE)
        self._chimed = True
        announce(self, f"{whose}: {kind.title}")
