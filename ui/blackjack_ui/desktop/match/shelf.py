"""The trophy shelf: each player's cups and badges, and every match that was played."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.avatars import avatar_icon
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    clear_layout,
    column,
    holder,
    label,
    panel,
    plain_tip,
    row,
    scrolled,
)
from blackjack_ui.desktop.match.badge_shelf import BadgeShelf
from blackjack_ui.desktop.match.emblems import (
    LEFT,
    METALS,
    Emblem,
    cup,
    draw,
    flame,
    font_of,
    portrait,
    shine,
    smooth_painter,
    star,
    write,
)
from blackjack_ui.desktop.match.sizing import MatchPage, by_share, text_scale
from blackjack_ui.play.match.awards import headline
from blackjack_ui.play.match.shelf import MatchRecord, MatchResult
from blackjack_ui.play.match.standings import describe, describe_streak
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day
from blackjack_ui.text.numbers import format_number

_CUP_SIZES = {1: 72, 2: 52, 3: 42}
_PLANK, _FLAME = 9, 56


class ShelfPage(MatchPage):
    result_requested = Signal(MatchResult)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._results: tuple[MatchResult, ...] = ()
        self._shelves = QGridLayout()
        self._shelves.setSpacing(8)
        self.matches = QListWidget()
        self.matches.setUniformItemSizes(True)
        self.matches.setAccessibleName(gettext("Every match"))
        self.matches.setStyleSheet("QListView::item { padding: 5px 2px }")
        self.matches.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.matches.itemClicked.connect(self._open)
        self.matches.itemActivated.connect(self._open)
        none_yet = gettext("Every match and challenge that you finish is kept here.")
        self._none_yet = label(none_yet, "muted", wrap=True)
        self.play = button(gettext("Play a match"), role="primary")
        self.play.setObjectName("large")
        every = column(
            label(gettext("Every match"), "heading"), self._none_yet, self.matches, margin=12
        )
        right = holder(column((panel(every), 1), self.play))
        shelves = scrolled(column(self._shelves, STRETCH), gettext("Trophies"))
        cups = holder(row((shelves, 7), (by_share(right), 3), spacing=14))
        self.badges, self.tabs, pages = BadgeShelf(sitting), QTabBar(), QStackedWidget()
        self.tabs.setAccessibleName(gettext("Trophies"))
        self.tabs.setDrawBase(False)
        for name, page in (
            (gettext("Matches and challenges"), cups),
            (gettext("Badges"), self.badges),
        ):
            self.tabs.addTab(name)
            pages.addWidget(page)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        title = label(gettext("Trophies"), "title")
        top = row(Emblem(star, 40), title, 12, self.tabs, STRETCH, spacing=12)
        self.setLayout(column(top, (pages, 1), margin=14))

    def refresh(self) -> None:
        shelf = self._sitting.matches.shelf()
        self.tabs.setCurrentIndex(0)
        self.badges.refresh()
        clear_layout(self._shelves)
        for index, record in enumerate(shelf.records()):
            self._shelves.addWidget(_PlayerShelf(record), *divmod(index, 2))
            self._shelves.setColumnStretch(index % 2, 1)
        self._results = shelf.results
        self.matches.clear()
        for result in self._results:
            self.matches.addItem(_item(result))
        self._none_yet.setVisible(not self._results)
        waiting = shelf.unfinished_match
        self.play.setText(gettext("Continue the match") if waiting else gettext("Play a match"))
        self.play.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.matches.setIconSize(QSize(34, 34) * text_scale(self))

    def _open(self, item: QListWidgetItem) -> None:
        self.result_requested.emit(self._results[self.matches.row(item)])


def _item(result: MatchResult) -> QListWidgetItem:
    player, title = result.placings[0].player, headline(result)
    if result.match.challenge:
        title = gettext("{names}: {sentence}").format(names=player.name, sentence=title)
    text = f"{title}\n{describe(result.match)}\n{format_day(result.ended)}"
    item = QListWidgetItem(avatar_icon(player), text)
    item.setToolTip(plain_tip(title))
    return item


class _PlayerShelf(QFrame):
    def __init__(self, record: MatchRecord) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        words = column(
            ElidedLabel(record.player.name, "heading"),
            ElidedLabel(_tally(record), "muted"),
            spacing=0,
        )
        who = row(Emblem(portrait(record.player), 48), (words, 1), spacing=10)
        self.setLayout(column(who, _Cups(record), spacing=10, margin=12))
        by_share(self)


def _tally(record: MatchRecord) -> str:
    if not record.matches:
        return gettext("No match yet")
    wins, count = record.medals[0], record.matches
    text = (
        ngettext("Won {wins} of {count} match", "Won {wins} of {count} matches", count)
        if wins
        else ngettext("Played {count} match", "Played {count} matches", count)
    )
    return text.format(wins=format_number(wins), count=format_number(count))


class _Cups(QWidget):
    """A cup for each first, second and third place; or, if they will not fit, a count of each.
    A streak's flame stands at the far end."""

    def __init__(self, record: MatchRecord) -> None:
        super().__init__()
        medals = record.medals
        self._medals, self._streak = dict(enumerate(medals, 1)), record.streak
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleDescription(describe_streak(record.streak))
        text = gettext("First places: {first}. Second: {second}. Third: {third}.")
        self.setAccessibleName(text.format(first=medals[0], second=medals[1], third=medals[2]))
        self.setToolTip(f"{self.accessibleName()}\n{self.accessibleDescription()}")

    def sizeHint(self) -> QSize:
        return QSize(230, _CUP_SIZES[1] + _PLANK) * text_scale(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, floor, x = text_scale(self), _CUP_SIZES[1], 8.0
        width = self.width() / scale
        needed = sum(_CUP_SIZES[place] * count for place, count in self._medals.items())
        crowded = needed > width - 2 * x - (_FLAME if self._streak.best else 0)
        with smooth_painter(self) as painter:
            painter.scale(scale, scale)
            painter.setBrush(shine("#7a4a26", floor, floor + _PLANK))
            painter.drawRoundedRect(QRectF(0, floor, width, _PLANK), 3, 3)
            if self._streak.best:
                self._paint_streak(painter, QRectF(width - _FLAME, 0, _FLAME, floor))
            if not needed:
                size = _CUP_SIZES[2]
                draw(
                    painter, partial(cup, colour=theme.RAISED), QRectF(x, floor - size, size, size)
                )
            for place, count in self._medals.items():
                size = _CUP_SIZES[place]
                for _ in range(min(count, 1) if crowded else count):
                    box = QRectF(x, floor - size + 1, size, size)
                    draw(painter, partial(cup, colour=METALS[place]), box)
                    x += size
                if crowded and count > 1:
                    times, font = f"×{format_number(count)}", font_of(16, bold=True)
                    write(painter, QRectF(x - 4, floor - 26, 46, 24), times, font, align=LEFT)
                    x += 30

    def _paint_streak(self, painter: QPainter, box: QRectF) -> None:
        """Once it has lapsed, the best one, dimmed."""
        days = self._streak.current or self._streak.best
        text = ngettext("{count} day", "{count} days", days).format(count=format_number(days))
        colour = theme.TEXT if self._streak.current else theme.MUTED
        write(painter, box.adjusted(0, 14, 0, -40), text, font_of(13, bold=True), colour)
        painter.setOpacity(1 if self._streak.current else 0.35)
        draw(painter, flame, QRectF(box.center().x() - 19, box.bottom() - 38, 38, 38))
        painter.setOpacity(1)
