"""The badges that a person has earned, and those still to earn."""

from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QLabel,
    QWidget,
)

from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common.art import badge_pixmap
from blackjack_ui.desktop.common.avatars import avatar_icon
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    column,
    combo,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.play.badges import BadgeGroup, BadgeKind, BadgeProgress
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day
from blackjack_ui.text.numbers import format_number

_TILE_WIDTH = 255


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
