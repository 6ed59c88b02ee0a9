"""What the history screen's tabs share: a question, read off the GUI thread, and its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget
from sqlalchemy.orm import Session

from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, holder, label, panel, row
from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.game.players import Player
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history.figures import totals
from blackjack_ui.records.history.selection import EVERYTHING, Selection
from blackjack_ui.records.storage.database import Database


@dataclass(frozen=True)
class HistoryQuery:
    player: Player
    selection: Selection


def reading(database: Database, read: Callable[..., Any], *arguments: object) -> Callable[[], Any]:
    """Work for a thread: `read(session, *arguments)`."""

    def work() -> Any:
        with database.read() as session:
            return read(session, *arguments)

    return work


def read_totals(session: Session, question: HistoryQuery) -> Totals | None:
    found = totals(session, question.player.id, question.selection)
    return found if found.rounds else None


class EmptyPage(QWidget):
    """In place of a page that has nothing to show: why, and what to do next."""

    def __init__(self, on_widen: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.heading, self.advice = label("", "heading"), label("", "muted", wrap=True)
        self.widen = button("Show all rounds", on_widen)
        suits = label("♠ ♥ ♦ ♣", "accent")
        suits.setStyleSheet("font-size: 30px")
        suits.setAccessibleName(" ")
        for text in (suits, self.heading, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words = column(
            suits, self.heading, self.advice, row(STRETCH, self.widen, STRETCH), spacing=10
        )
        self.setLayout(column(panel(column(STRETCH, words, STRETCH, margin=24))))

    def say(self, heading: str, advice: str = "", *, can_widen: bool = False) -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
        self.widen.setVisible(can_widen)


class HistoryPage(QWidget):
    """A subclass lays itself out with `set_content`, and has `present` and perhaps `reader`."""

    answered = Signal()
    widen_requested = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        self.question: HistoryQuery | None = None
        self.notice = EmptyPage(self.widen_requested.emit)
        self.notice.say("Reading…")
        self._background = Task(self)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.notice)

    @property
    def busy(self) -> bool:
        return any(background.busy for background in self._readers)

    @property
    def _readers(self) -> list[Task]:
        return [child for child in self.children() if isinstance(child, Task)]

    def set_content(self, layout: QLayout) -> None:
        self._content = holder(layout)
        self._stack.addWidget(self._content)

    def ask(self, question: HistoryQuery) -> None:
        if question != self.question:
            self.drop()
        self.question = question
        self.setCursor(Qt.CursorShape.BusyCursor)
        work = reading(self.database, self.reader(), question)
        self._background.run(work, partial(self._arrived, question), self.report)

    def ask_again(self) -> None:
        if self.question:
            self.ask(self.question)

    def grades_changed(self, *, finished: bool) -> None:
        if finished or not self.busy:
            self.ask_again()

    def drop(self) -> None:
        """Forget whatever is being read."""
        for background in self._readers:
            background.cancel()

    def follow_up(
        self,
        background: Task,
        read: Callable[..., Any],
        done: Callable[[Any], object],
        *more: object,
    ) -> None:
        """Read something slow for the present question, while the rest is already shown."""
        assert self.question
        about = (self.question.player.id, self.question.selection, *more)
        background.run(reading(self.database, read, *about), done, self.report)

    def reader(self) -> Callable[[Session, HistoryQuery], Any]:
        """What runs in the thread, so no method of a widget. It gives `None` for no rounds."""
        return read_totals

    def present(self, question: HistoryQuery, answer: Any) -> None:
        raise NotImplementedError

    def whose(self, question: HistoryQuery) -> str:
        return f" for {question.player.name}"

    def say(self, heading: str, advice: str, *, can_widen: bool = False) -> None:
        self.notice.say(heading, advice, can_widen=can_widen)
        self._stack.setCurrentWidget(self.notice)

    def report(self, error: Exception) -> None:
        self.unsetCursor()
        if not isinstance(error, RecordsError):
            raise error
        self.say("The history could not be read", str(error))

    def _arrived(self, question: HistoryQuery, answer: Any) -> None:
        self.unsetCursor()
        if answer is not None:
            self._stack.setCurrentWidget(self._content)
            self.present(question, answer)
        elif question.selection == EVERYTHING:
            self.say(
                f"No rounds yet{self.whose(question)}",
                "Take a seat at the table and play a round. Every one is kept here, and graded.",
            )
        else:
            self.say(
                f"No such rounds{self.whose(question)}",
                "None were played on these dates under these rules.",
                can_widen=True,
            )
        self.answered.emit()
