"""What the history screen's tabs share: a query, read off the GUI thread, and its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    button,
    column,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.play.history import (
    EVERYTHING,
    Player,
    Selection,
    Totals,
)
from blackjack_ui.play.history.service import History

T = TypeVar("T")


@dataclass(frozen=True)
class HistoryQuery:
    player: Player
    selection: Selection


def read_totals(history: History, query: HistoryQuery) -> Totals | None:
    found = history.totals(query.player.id, query.selection)
    return found if found.has_played else None


class HistoryNotice(QWidget):
    """In place of a page that has nothing to show: why, and what to do next."""

    def __init__(self, on_widen: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.heading, self.advice = label("", "heading"), label("", "muted", wrap=True)
        self.widen = button(gettext("Show all rounds"), on_widen)
        suits = label("♠ ♥ ♦ ♣", "accent")
        suits.setObjectName("suits")
        suits.setAccessibleName(" ")
        for text in (suits, self.heading, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = column(
            suits, self.heading, self.advice, row(STRETCH, self.widen, STRETCH), spacing=10
        )
        self.setLayout(column(panel(column(scrolled(column(STRETCH, words, STRETCH)), margin=12))))

    def say(self, heading: str, advice: str = "", *, can_widen: bool = False) -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
        self.widen.setVisible(can_widen)


class HistoryPage(QWidget):
    """A subclass lays itself out with `set_content`, and has `present` and perhaps `reader`."""

    title: str
    """Of its tab, still to be translated."""
    answered = Signal()
    widen_requested = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self.history = history
        self.query: HistoryQuery | None = None
        self.notice = HistoryNotice(self.widen_requested.emit)
        self.notice.say(gettext("Reading…"))
        self._task = Task(self)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.notice)

    @property
    def busy(self) -> bool:
        return any(task.busy for task in self._tasks)

    @property
    def _tasks(self) -> list[Task]:
        return [child for child in self.children() if isinstance(child, Task)]

    def set_content(self, layout: QLayout, *, scrolls: bool = True) -> None:
        """A page that is mostly a list leaves the scrolling to that."""
        self._content = scrolled(layout) if scrolls else holder(layout)
        self._content.setFocusPolicy(Qt.FocusPolicy.TabFocus if scrolls else Qt.FocusPolicy.NoFocus)
        self._content.setAccessibleName(gettext(self.title))
        self._stack.addWidget(self._content)

    def ask(self, query: HistoryQuery) -> None:
        if query != self.query:
            self.drop()
        self.query = query
        self.setCursor(Qt.CursorShape.BusyCursor)
        self._task.run(partial(self.reader(), self.history, query), partial(self._arrived, query))

    def ask_again(self) -> None:
        if self.query:
            self.ask(self.query)

    def grades_changed(self, *, finished: bool) -> None:
        if finished or not self.busy:
            self.ask_again()

    def drop(self) -> None:
        """Forget whatever is being read."""
        for task in self._tasks:
            task.cancel()

    def follow_up(
        self, task: Task, read: Callable[..., T], done: Callable[[T], object], *more: object
    ) -> None:
        """Read something slow for the present query, while the rest is already shown."""
        assert self.query
        task.run(partial(read, self.query.player.id, self.query.selection, *more), done)

    def reader(self) -> Callable[[History, HistoryQuery], Any]:
        """What runs in the thread, so no method of a widget. It gives `None` for no rounds."""
        return read_totals

    def present(self, query: HistoryQuery, answer: Any) -> None:
        raise NotImplementedError

    def empty_headings(self, name: str) -> tuple[str, str]:
        """For no rounds at all, and for none that the filters let through."""
        headings = gettext("No rounds yet for {name}"), gettext("No such rounds for {name}")
        return headings[0].format(name=name), headings[1].format(name=name)

    def say(self, heading: str, advice: str, *, can_widen: bool = False) -> None:
        self.notice.say(heading, advice, can_widen=can_widen)
        self._stack.setCurrentWidget(self.notice)

    def show_error(self, message: str) -> None:
        self.unsetCursor()
        self.say(gettext("The history could not be read"), message)

    def _arrived(self, query: HistoryQuery, answer: Any) -> None:
        self.unsetCursor()
        none_yet, none_such = self.empty_headings(query.player.name)
        if answer is not None:
            self._stack.setCurrentWidget(self._content)
            self.present(query, answer)
        elif query.selection == EVERYTHING:
            advice = gettext(
                "Take a seat at the table and play a round. Every one is kept here, and graded."
            )
            self.say(none_yet, advice)
        else:
            advice = gettext("None were played on these dates under these rules.")
            self.say(none_such, advice, can_widen=True)
        self.answered.emit()
