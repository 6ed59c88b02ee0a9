"""The pages around a match. The match itself is played on the table screen."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from blackjack import RoundRecord
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.tasks import shut_down_tasks
from blackjack_ui.desktop.common.widgets import announce
from blackjack_ui.desktop.match.challenge_page import ChallengePage
from blackjack_ui.desktop.match.result_page import ResultPage
from blackjack_ui.desktop.match.score_card import ScoreCardPage
from blackjack_ui.desktop.match.setup import SetupPage
from blackjack_ui.desktop.match.shelf import ShelfPage
from blackjack_ui.desktop.match.sizing import scale_text
from blackjack_ui.play.match.shelf import MatchResult
from blackjack_ui.play.sitting import Sitting

_SMALLEST, _USUAL = QSize(880, 400), QSize(1240, 630)
_WIDEST = 1400


class MatchScreen(QStackedWidget):
    table_requested = Signal()
    """The sitting is now at a match's table."""
    lobby_requested = Signal()
    replay_requested = Signal(RoundRecord)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._shown: MatchResult | None = None
        self.setup, self.challenge = SetupPage(sitting), ChallengePage(sitting)
        self.result, self.score_card = ResultPage(sitting), ScoreCardPage(sitting)
        self.shelf = ShelfPage(sitting)
        self.setup.started.connect(self.table_requested)
        self.challenge.started.connect(self.table_requested)
        self.result.rematch.clicked.connect(self._rematch)
        self.score_card.again.clicked.connect(self._next_try)
        for page in (self.result, self.score_card):
            page.replay_requested.connect(self._replay)
            page.trophies.clicked.connect(self.show_shelf)
            page.lobby.clicked.connect(self.lobby_requested)
        self.shelf.result_requested.connect(self.show_result)
        self.shelf.play.clicked.connect(self.play_match)

    def play_match(self) -> None:
        """Take up the unfinished one, or offer a new one."""
        if unfinished := self._sitting.matches.shelf().unfinished_match:
            if attempt(self, lambda: self._sitting.matches.resume(unfinished)):
                self.table_requested.emit()
        else:
            self._show(self.setup)
            self.setup.refresh()
            announce(self, gettext("Play a match"))

    def show_challenge(self, code: str | None = None) -> None:
        self._show(self.challenge)
        self.challenge.refresh(code)
        announce(self, gettext("Daily challenge"))

    def show_shelf(self) -> None:
        self._show(self.shelf)
        self.shelf.refresh()
        announce(self, gettext("Trophies"))

    def show_result(self, result: MatchResult) -> None:
        self._shown = result
        if result.match.challenge:
            self._show(self.score_card)
            self.score_card.show_result(result)
        else:
            self._show(self.result)
            self.result.show_result(result)

    def show_ending(self, match_id: int) -> None:
        """The result of a match that has just been played, with its moment."""
        result = self._sitting.matches.shelf().result(match_id)
        self.show_result(result)
        if not result.match.challenge:
            self.result.celebrate()
        elif result.over_par_cents >= 0:
            self.score_card.celebrate()

    def refresh(self) -> None:
        """Each page is filled as it is opened, and is found as it was after a replay."""

    def shut_down(self) -> None:
        self.result.podium.skip()
        shut_down_tasks(self)

    def minimumSizeHint(self) -> QSize:
        """The pages fit themselves to any size down to this."""
        return _SMALLEST

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_text(self, self._times(_USUAL), room=self._times(_SMALLEST))
        spare = max(0, self.width() - round(_WIDEST * scale)) // 2
        self.setContentsMargins(spare, 0, spare, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.lobby_requested.emit()
        else:
            super().keyPressEvent(event)

    def _times(self, size: QSize) -> float:
        """How far `size` could be enlarged and still fit."""
        return min(self.width() / size.width(), self.height() / size.height())

    def _show(self, page: QWidget) -> None:
        """It holds one page at a time, so that the others' sizes do not count."""
        if earlier := self.currentWidget():
            self.removeWidget(earlier)
        self.addWidget(page)
        page.show()

    def _rematch(self) -> None:
        shown = self._shown
        if shown and attempt(self, lambda: self._sitting.matches.rematch(shown.match)):
            self.table_requested.emit()

    def _next_try(self) -> None:
        if self._shown and (challenge := self._shown.match.challenge):
            self.show_challenge(challenge.code)

    def _replay(self, number: int) -> None:
        if record := self._sitting.history.record(number):
            self.replay_requested.emit(record)
