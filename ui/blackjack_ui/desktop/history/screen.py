"""The history screen: its filters, its tabs, and the grading that goes on behind them."""

import time
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QProgressBar, QStackedWidget, QTabBar, QWidget

from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, ErrorLabel, button, column, row
from blackjack_ui.desktop.history.exporting import ExportStrip
from blackjack_ui.desktop.history.filters import FilterBar
from blackjack_ui.desktop.history.overview import OverviewPage
from blackjack_ui.desktop.history.page import EmptyPage, HistoryPage, HistoryQuery
from blackjack_ui.desktop.history.rankings import RankingsPage
from blackjack_ui.desktop.history.review import ReviewPage
from blackjack_ui.desktop.history.rounds import RoundsPage
from blackjack_ui.play.history.grading import ALL_UNGRADED, grade_backlog
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.history.export import Export, Format
from blackjack_ui.records.history.selection import rule_sets

TABS = ("Overview", "Rounds", "Review", "Mistakes", "All players")
_NEW_GRADES_EVERY_SECONDS = 3.0


class HistoryScreen(QWidget):
    replay_requested = Signal(object)
    round_file_requested = Signal()
    practise_requested = Signal(int, object)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._pages: dict[str, HistoryPage] = {}
        self._grading_due = False
        self._grades_shown_at = 0.0

        self.filters = FilterBar()
        self.filters.changed.connect(self._ask)
        self.open_file = button("Open a round file…", self.round_file_requested.emit)
        self.export = button("Export ▾")
        self.export.setAccessibleName("Export")
        self.export.setMenu(self._export_menu())
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("History pages")
        self.tabs.setDrawBase(False)
        for title in TABS:
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._ask)
        self.export_strip = ExportStrip()

        self.grading = Task(self)
        self.grading.progressed.connect(self._grading_progressed)
        self.progress = QProgressBar()
        self.progress.setAccessibleName("Grading progress")
        self.progress.setFixedSize(300, 24)
        self.progress.hide()
        self.error = ErrorLabel()

        self.nobody = EmptyPage()
        self.nobody.say("No players yet", "Add a player in the lobby, and play a round.")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.nobody)
        top = row(self.filters, STRETCH, self.open_file, self.export, spacing=10)
        tabs = row(self.tabs, STRETCH, self.progress)
        self.setLayout(
            column(top, tabs, self.error, (self._stack, 1), self.export_strip, margin=14)
        )

    @property
    def page(self) -> HistoryPage:
        """The tab in view, which is built when it is first wanted."""
        title = TABS[self.tabs.currentIndex()]
        if title not in self._pages:
            page = self._pages[title] = self._build(title)
            page.answered.connect(self._start_grading)
            page.widen_requested.connect(self.filters.widen)
            self._stack.addWidget(page)
        return self._pages[title]

    def refresh(self) -> None:
        with self._sitting.database.read() as session:
            played = rule_sets(session).values()
            self._grading_due = ALL_UNGRADED.count(session) > 0
        people = [player.id for player in self._sitting.roster.seated if not player.computer]
        self.filters.offer(self._sitting.roster.players, played, next(iter(people), None))
        self.export.setEnabled(bool(played))
        self.export_strip.setVisible(self.export_strip.job.busy)
        self._ask()

    def show_player(self, player_id: int) -> None:
        if self.filters.player.findData(player_id) < 0:
            self.refresh()
        self.filters.choose_player(player_id)
        if isinstance(self.page, RankingsPage):
            self.tabs.setCurrentIndex(0)

    def shut_down(self) -> None:
        """Stop all work on the account, before it is closed."""
        self._grading_due = False
        for page in self._pages.values():
            page.drop()
        self.grading.shut_down()
        self.progress.hide()
        self.export_strip.shut_down()

    def _build(self, title: str) -> HistoryPage:
        database = self._sitting.database
        match title:
            case "Overview":
                return OverviewPage(database)
            case "Rounds":
                rounds = RoundsPage(database)
                rounds.replay_requested.connect(self.replay_requested)
                return rounds
            case "Review":
                return ReviewPage(database)
            case "Mistakes":
                from blackjack_ui.desktop.history.mistakes import MistakesPage  # It needs NumPy.

                mistakes = MistakesPage(database)
                mistakes.practise_requested.connect(self.practise_requested)
                return mistakes
        rankings = RankingsPage(database)
        rankings.player_chosen.connect(self.show_player)
        return rankings

    def _ask(self) -> None:
        if (player_id := self.filters.player_id) is None:
            return
        page = self.page
        self._stack.setCurrentWidget(page)
        self.filters.player.setEnabled(not isinstance(page, RankingsPage))
        if isinstance(page, RoundsPage):
            page.view.painter.four_colour = self._sitting.preferences.four_colour
        page.ask(HistoryQuery(self._sitting.roster.player(player_id), self.filters.selection))

    # Grading begins once the page is up, so that it does not slow the opening.

    def _start_grading(self) -> None:
        if self._grading_due and not self.grading.busy:
            self.error.say()
            self._grades_shown_at = time.monotonic()
            self.grading.run_with_progress(
                partial(grade_backlog, self._sitting.database, ALL_UNGRADED), self._grading_finished
            )
        self._grading_due = False

    def _grading_progressed(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        self.progress.setFormat(f"Grading, newest first: {done:,} of {total:,}")
        self.progress.show()
        if (
            self.isVisible()
            and time.monotonic() > self._grades_shown_at + _NEW_GRADES_EVERY_SECONDS
        ):
            self._grades_shown_at = time.monotonic()
            self.page.grades_changed(finished=False)

    def _grading_finished(self, _graded: int) -> None:
        self.progress.hide()
        if self.isVisible():
            self.page.grades_changed(finished=True)

    def show_error(self, message: str) -> None:
        self.progress.hide()
        self.error.say(f"{message} Grading goes on when you next open the history.")

    def _export_menu(self) -> QMenu:
        menu = QMenu(self)
        for everyone, whose in ((False, "This player's rounds"), (True, "Everyone's rounds")):
            for kind, words in ((Format.CSV, "CSV"), (Format.ROUND_FILE, "a round file")):
                action = menu.addAction(f"{whose} as {words}…")
                action.triggered.connect(partial(self._export, kind, everyone))
        return menu

    def _export(self, kind: Format, everyone: bool) -> None:
        """The rounds that the filters in view select."""
        page, selection = self.page, self.filters.selection
        if isinstance(page, RoundsPage):
            selection = page.narrowed(selection)
        player_id = None if everyone else self.filters.player_id
        whose = "history" if player_id is None else self._sitting.roster.player(player_id).name
        self.export_strip.ask_where(
            Export(self._sitting.database, kind, player_id, selection), whose
        )
