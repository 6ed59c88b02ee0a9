"""Badges in the window: the notice of a new one, and the shelf of those earned and to earn."""

from collections.abc import Sequence

from PySide6.QtCore import QPropertyAnimation, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsOpacityEffect,
    QGridLayout,
    QLabel,
    QWidget,
)

from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.art import badge_pixmap
from blackjack_ui.desktop.common.avatars import avatar_icon
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.text_size import fix_width
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    announce,
    column,
    combo,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.play.badges import BadgeGroup, BadgeKind, BadgeProgress, NewBadge
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day
from blackjack_ui.text.numbers import format_number

_WAIT_MS, _FADE_MS, _HOLD_MS = 900, 220, 3600
_TILE_WIDTH = 255


class BadgeNotice(QFrame):
    """One badge at a time, in its parent's top left corner. It takes no input, and goes by itself.

    It waits a moment first, so that the round's own cheer is heard alone.
    """

    def __init__(self, parent: QWidget, top: QWidget) -> None:
        """It lies just inside `top`, a child of `parent`."""
        super().__init__(parent)
        self._top = top
        self._waiting: dict[BadgeKind, list[str]] = {}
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
        fix_width(self, 380)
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
        if earned and self.isHidden() and not self._next.isActive():
            self._chimed = False
            self._next.start(_WAIT_MS)

    def _go_on(self) -> None:
        directions, appearing = QPropertyAnimation.Direction, self.isHidden()
        if appearing:
            kind = next(iter(self._waiting))
            self._show(kind, self._waiting.pop(kind))
        self._fade.setDirection(directions.Forward if appearing else directions.Backward)
        self._fade.start()

    def _faded(self) -> None:
        if self._fade.direction() == QPropertyAnimation.Direction.Forward:
            self._next.start(_HOLD_MS * 2 // 3 if self._waiting else _HOLD_MS)
            return
        self.hide()
        if self._waiting:
            self._next.start(_FADE_MS)

    def _show(self, kind: BadgeKind, names: Sequence[str]) -> None:
        whose = gettext("A badge for {names}").format(names=", ".join(names))
        self._picture.setPixmap(badge_pixmap(kind.key, 64, self.devicePixelRatioF()))
        self._names.setText(whose)
        self.title.setText(kind.title)
        self._task.setText(kind.task)
        self.move(self._top.x() + 12, self._top.y() + 10)
        self.show()  # Only then are the new words laid out.
        self.resize(
            self.width(), max(self.heightForWidth(self.width()), self.minimumSizeHint().height())
        )
        self.raise_()
        if not self._chimed:
            speaker.play(Sound.BADGE)
        self._chimed = True
        announce(self, f"{whose}: {kind.title}")


class BadgeShelf(QWidget):
    """One person's badges, with what each of the others would take."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.player = combo(gettext("Whose badges"), ())
        self.player.setSizeAdjustPolicy(self.player.SizeAdjustPolicy.AdjustToContents)
        self.player.activated.connect(self._fill)
        self.count = label(role="strong")
        self._columns = 0
        self._area = scrolled(column(), gettext("Badges"))
        top = row(self.player, self.count, STRETCH, spacing=14)
        self.setLayout(column(top, (self._area, 1), spacing=10))

    def refresh(self) -> None:
        chosen = self.player.currentData() or self._sitting.training.first_seated
        self.player.clear()
        for person in self._sitting.roster.people:
            self.player.addItem(avatar_icon(person), person.name, person.id)
        self.player.setCurrentIndex(max(0, self.player.findData(chosen)))
        self.player.setVisible(bool(self.player.count()))
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns not in (0, self._columns_that_fit):
            self._fill()

    @property
    def _columns_that_fit(self) -> int:
        return min(5, max(1, self.width() // _TILE_WIDTH))

    def _fill(self) -> None:
        if self.player.count():
            badges = self._sitting.badges.progress(self.player.currentData())
        else:
            badges = [BadgeProgress(kind, None, 0) for kind in BadgeKind]
        earned = sum(badge.earned is not None for badge in badges)
        text = ngettext("{earned} of {count} badge", "{earned} of {count} badges", len(badges))
        self.count.setText(
            text.format(earned=format_number(earned), count=format_number(len(badges)))
        )
        groups = column(spacing=8)
        self._columns = self._columns_that_fit
        for group in BadgeGroup:
            grid = QGridLayout()
            for index, badge in enumerate(each for each in badges if each.kind.group is group):
                grid.addWidget(self._tile(badge), *divmod(index, self._columns))
            for index in range(self._columns):
                grid.setColumnStretch(index, 1)
            groups.addWidget(label(group.label, "heading"))
            groups.addLayout(grid)
            groups.addSpacing(6)
        groups.addStretch(1)
        content = holder(groups)
        content.setObjectName("scrolled")
        self._area.setWidget(content)

    def _tile(self, badge: BadgeProgress) -> QWidget:
        kind, picture = badge.kind, QLabel()
        art = badge_pixmap(kind.key, 64, self.devicePixelRatioF())
        picture.setPixmap(art if badge.earned else _greyed(art))
        if badge.earned:
            state = gettext("Earned {when}").format(when=format_day(badge.earned))
        elif badge.so_far:
            state = gettext("{done} of {count} so far").format(
                done=format_number(badge.so_far), count=format_number(kind.in_a_row)
            )
        else:
            state = gettext("Still to earn")
        role = "good" if badge.earned else "accent" if badge.so_far else "caption"
        title, task = label(kind.title, "strong", wrap=True), label(kind.task, "muted", wrap=True)
        words = column(title, task, STRETCH, label(state, role, wrap=True), spacing=2)
        return panel(row(picture, (words, 1), spacing=12, margin=10))


def _greyed(art: QPixmap) -> QPixmap:
    image = art.toImage()
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8).convertToFormat(image.format())
    with QPainter(grey) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, image)
        painter.fillRect(grey.rect(), QColor(0, 0, 0, 110))
    return QPixmap.fromImage(grey)
