"""The trophy shelf: what each player has won, and every match that was played."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget, QListWidgetItem, QWidget

from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.avatars import AvatarLabel, avatar_icon
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    clear_layout,
    column,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.match.choices import centred_page
from blackjack_ui.desktop.match.emblems import (
    LEFT,
    METALS,
    Emblem,
    cup,
    draw,
    flame,
    font_of,
    shine,
    smooth_painter,
    star,
    write,
)
from blackjack_ui.play.match.awards import headline
from blackjack_ui.play.match.shelf import MatchRecord, MatchResult
from blackjack_ui.play.match.standings import describe, describe_streak
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day
from blackjack_ui.text.numbers import format_number

_CUP_SIZES = {1: 72, 2: 52, 3: 42}
_PLANK = 9


class ShelfPage(QWidget):
    result_requested = Signal(MatchResult)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._results: tuple[MatchResult, ...] = ()
        self._shelves = QGridLayout()
        self._shelves.setSpacing(8)
        self.matches = QListWidget()
        self.matches.setUniformItemSizes(True)
        self.matches.setIconSize(QSize(34, 34))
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
        right.setFixedWidth(310)
        title = row(Emblem(star, 40), label(gettext("Trophies"), "title"), STRETCH, spacing=12)
        left = column(title, (scrolled(column(self._shelves, STRETCH)), 1))
        self.setLayout(centred_page(row((left, 1), right, spacing=14, margin=14), widest=1400))

    def refresh(self) -> None:
        shelf = self._sitting.matches.shelf()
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

    def _open(self, item: QListWidgetItem) -> None:
        self.result_requested.emit(self._results[self.matches.row(item)])


def _item(result: MatchResult) -> QListWidgetItem:
    player, title = result.placings[0].player, headline(result)
    if result.match.challenge:
        title = gettext("{names}: {sentence}").format(names=player.name, sentence=title)
    text = f"{title}\n{describe(result.match)} · {format_day(result.ended)}"
    return QListWidgetItem(avatar_icon(player), text)


class _PlayerShelf(QFrame):
    def __init__(self, record: MatchRecord) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        words = column(
            ElidedLabel(record.player.name, "heading"),
            ElidedLabel(_tally(record), "muted"),
            spacing=0,
        )
        who = row(AvatarLabel(48, record.player), (words, 1), spacing=10)
        if record.streak.best:
            who.addWidget(Emblem(flame, 22))
            who.addWidget(ElidedLabel(describe_streak(record.streak), "caption"))
        self.setLayout(column(who, _Cups(record.medals), spacing=10, margin=12))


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
    """A cup for each first, second and third place; or, if they will not fit, a count of each."""

    def __init__(self, medals: tuple[int, int, int]) -> None:
        super().__init__()
        self._medals = dict(enumerate(medals, 1))
        self.setMinimumSize(230, _CUP_SIZES[1] + _PLANK)
        text = gettext("First places: {first}. Second: {second}. Third: {third}.")
        self.setAccessibleName(text.format(first=medals[0], second=medals[1], third=medals[2]))
        self.setToolTip(self.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        floor, x = self.height() - _PLANK, 8.0
        needed = sum(_CUP_SIZES[place] * count for place, count in self._medals.items())
        crowded = needed > self.width() - 2 * x
        with smooth_painter(self) as painter:
            painter.setBrush(shine("#7a4a26", floor, self.height()))
            painter.drawRoundedRect(QRectF(0, floor, self.width(), _PLANK), 3, 3)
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
                    x += 40
