"""The replay page: one round, or the rounds of a file."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from blackjack import BlackjackError, RoundRecord
from blackjack.translation import gettext
from blackjack_ui.desktop.common.file_chooser import ask_to_open
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    row,
)
from blackjack_ui.desktop.replay.file_panel import FilePanel
from blackjack_ui.desktop.replay.replay_view import ReplayView
from blackjack_ui.play.replay.playback import Replay
from blackjack_ui.play.replay.round_list import RoundFileLine
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number
from blackjack_ui.text.rules import rules_heading


class ReplayScreen(QWidget):
    closed = Signal()
    file_opened = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._folder = Path.home()
        self.back_button = button("‹  " + gettext("Back"), self.closed.emit, "small")
        self.back_button.setAccessibleName(gettext("Back"))
        self.back_button.setToolTip(gettext("Key: Esc"))
        self.open_button = button(gettext("Open a round file…"), self.choose_file, "small")
        for control in (self.back_button, self.open_button):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.title = ElidedLabel(role="muted")
        self.viewer = ReplayView(sitting)
        self.file = FilePanel(lambda: self.isVisible() and not self.viewer.felt.is_animating)
        self.file.hide()
        self.headline, self.detail = label(role="title"), label(role="muted", wrap=True)
        for line in (self.headline, self.detail):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._message = holder(column(STRETCH, self.headline, self.detail, STRETCH, margin=40))
        self._stack = QStackedWidget()
        self._stack.addWidget(self._message)
        self._stack.addWidget(self.viewer)
        heading = label(gettext("Replay"), "heading")
        bar = row(self.back_button, heading, (self.title, 1), self.open_button, spacing=12)
        bar.setContentsMargins(10, 6, 14, 6)
        self.setLayout(column(bar, (row(self.file, (self._stack, 1), spacing=0), 1), spacing=0))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(gettext("Replay"))
        self.viewer.came_to_rest.connect(self.file.read_on)
        self.file.chosen.connect(self._open_line)
        self.file.nothing_found.connect(
            lambda why: self._show_message(gettext("No round to show"), why)
        )
        self._show_nothing()

    def refresh(self) -> None:
        self.viewer.follow_preferences()
        self.setFocus()

    def shut_down(self) -> None:
        self._close_file()
        self._show_nothing()

    def open_record(self, record: RoundRecord) -> None:
        self._close_file()
        self._watch(record)

    def open_file(self, path: Path) -> None:
        """What is wrong with the file, or with any line of it, is told on the page."""
        self._folder = path.parent
        self._show_message(gettext("Reading…"), path.name)
        self.file.open(path)
        self.file.show()
        self.file_opened.emit()

    def choose_file(self) -> None:
        self.viewer.stop()
        kinds = (gettext("Round files (*.jsonl *.json *.txt)"), gettext("All files (*)"))
        title = gettext("Open a round file")
        ask_to_open(self.window(), title, kinds, self._folder, self.open_file)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.file.move_by(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            self.viewer.press(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.file.read_on()

    def hideEvent(self, event: QHideEvent) -> None:
        self.viewer.stop()

    def _open_line(self, line: RoundFileLine) -> None:
        if record := line.record:
            self._watch(record)
        else:
            headline = gettext("Line {number} is not a round")
            self._show_message(headline.format(number=format_number(line.number)), line.detail)

    def _watch(self, record: RoundRecord) -> None:
        try:
            replay = Replay(record)
        except BlackjackError as error:
            self._show_message(gettext("This round cannot be replayed"), str(error))
            return
        names = ", ".join(dict.fromkeys(seat.name for seat in record.seats))
        self.title.setText(
            f"{rules_heading(self._sitting.rule_book.name_of(record.rules))}  ·  {names}"
        )
        self._stack.setCurrentWidget(self.viewer)
        self.viewer.open(replay)

    def _show_message(self, headline: str, detail: str) -> None:
        self.viewer.close_replay()
        self.title.clear()
        self.headline.setText(headline)
        self.detail.setText(detail)
        self._stack.setCurrentWidget(self._message)
        if self.isVisible():
            announce(self, f"{headline}. {detail}")

    def _show_nothing(self) -> None:
        self._show_message(
            gettext("No round is open"), gettext("Choose a round in History, or open a round file.")
        )

    def _close_file(self) -> None:
        self.file.close_file()
        self.file.hide()
