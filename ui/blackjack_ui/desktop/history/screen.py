"""The history screen: its filters, its tabs, and the grading that goes on behind them."""

import time
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QProgressBar, QStackedWidget, QTabBar, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import fix_height, follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    add_action,
    button,
    column,
    holder,
    row,
)
from blackjack_ui.desktop.history.counting import CountingPage
from blackjack_ui.desktop.history.exporting import ExportStrip
from blackjack_ui.desktop.history.filters import FilterBar
from blackjack_ui.desktop.history.mistakes import MistakesPage
from blackjack_ui.desktop.history.overview import OverviewPage
from blackjack_ui.desktop.history.page import HistoryNotice, HistoryPage, HistoryQuery
from blackjack_ui.desktop.history.rankings import RankingsPage
from blackjack_ui.desktop.history.review import ReviewPage
from blackjack_ui.desktop.history.rounds import RoundsPage
from blackjack_ui.play.history import (
    Format,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number

TABS = (OverviewPage, RoundsPage, ReviewPage, MistakesPage, RankingsPage, CountingPage)
_NEW_GRADES_EVERY_SECONDS = 3.0


class HistoryScreen(QWidget):
    replay_requested = Signal(object)
    round_file_requested = Signal()
    practise_requested = Signal(int, object)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._pages: dict[type[HistoryPage], HistoryPage] = {}
        self._grading_due = False
        self._grades_shown_at = 0.0

        self.filters = FilterBar()
        self.filters.changed.connect(self._ask)
        self.open_file = button(gettext("Open a round file…"), self.round_file_requested.emit)
        self.export = button(gettext("Export ▾"))
        self.export.setAccessibleName(gettext("Export"))
        self.export.setMenu(self._export_menu())
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(gettext("History pages"))
        self.tabs.setDrawBase(False)
        for kind in TABS:
            self.tabs.addTab(gettext(kind.title))
        self.tabs.setTabVisible(TABS.index(CountingPage), False)
        self.tabs.currentChanged.connect(self._ask)
        self.export_strip = ExportStrip()

        self.grading = Task(self)
        self.grading.progressed.connect(self._grading_progressed)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(gettext("Grading progress"))
        follow_text_size(self, lambda: self.progress.setMaximumWidth(scaled(300)))
        fix_height(self.progress, 24)
        self.progress.hide()
        self.error = ErrorLabel()

        self.nobody = HistoryNotice()
        self.nobody.say(
            gettext("No players yet"), gettext("Add a player in the lobby, and play a round.")
        )
        self._stack = QStackedWidget()
        self._stack.addWidget(self.nobody)
        top = WrappingRow(
            (self.filters, 100), STRETCH, holder(row(STRETCH, self.open_file, self.export))
        )
        tabs = row(self.tabs, (self.filters.error, 100), STRETCH, (self.progress, 100))
        self.setLayout(
            column(top, tabs, self.error, (self._stack, 1), self.export_strip, margin=14)
        )

    @property
    def page(self) -> HistoryPage:
        """The tab in view, which is built when it is first wanted."""
        kind = TABS[self.tabs.currentIndex()]
        if kind not in self._pages:
            self._pages[kind] = self._build(kind)
        return self._pages[kind]

    def refresh(self) -> None:
        played = self._sitting.history.rule_sets().values()
        self._grading_due = self._sitting.history.count_ungraded() > 0
        people = [player.id for player in self._sitting.roster.people_at_table]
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

    def _build(self, kind: type[HistoryPage]) -> HistoryPage:
        page = kind(self._sitting.history)
        page.answered.connect(self._start_grading)
        page.widen_requested.connect(self.filters.widen)
        match page:
            case RoundsPage():
                page.replay_requested.connect(self.replay_requested)
            case MistakesPage():
                page.practise_requested.connect(self.practise_requested)
            case RankingsPage():
                page.player_chosen.connect(self.show_player)
        self._stack.addWidget(page)
        return page

    def _ask(self) -> None:
        if (player_id := self.filters.player_id) is None:
            return
        player = self._sitting.roster.player(player_id)
        counts = player.counts_cards or self._sitting.history.has_counted(player_id)
        if counts != self.tabs.isTabVisible(tab := TABS.index(CountingPage)):
            self.tabs.setTabVisible(tab, counts)  # Asked twice, Qt forgets to lay the bar out.
            self.tabs.updateGeometry()
        page = self.page
        self._stack.setCurrentWidget(page)
        self.filters.player.setEnabled(not isinstance(page, RankingsPage))
        if isinstance(page, RoundsPage):
            page.view.painter.four_colour = self._sitting.preferences.four_colour
        page.ask(HistoryQuery(player, self.filters.selection))

    # Grading begins once the page is up, so that it does not slow the opening.

    def _start_grading(self) -> None:
        if self._grading_due and not self.grading.busy:
            self.error.say()
            self._grades_shown_at = time.monotonic()
            self.grading.run_with_progress(self._sitting.history.grade, self._grading_finished)
        self._grading_due = False

    def _grading_progressed(self, done: int, total: int) -> None:
        self.progress.setRange(0, total)
        self.progress.setValue(done)
        text = gettext("Grading, newest first: {done} of {total}")
        self.progress.setFormat(text.format(done=format_number(done), total=format_number(total)))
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
        text = gettext("{reason} Grading goes on when you next open the history.")
        self.error.say(text.format(reason=message))

    def _export_menu(self) -> QMenu:
        menu = QMenu(self)
        for text, kind, everyone in (
            (gettext("This player's rounds as CSV…"), Format.CSV, False),
            (gettext("This player's rounds as a round file…"), Format.ROUND_FILE, False),
            (gettext("Everyone's rounds as CSV…"), Format.CSV, True),
            (gettext("Everyone's rounds as a round file…"), Format.ROUND_FILE, True),
        ):
            add_action(menu, text, partial(self._export, kind, everyone))
        return menu

    def _export(self, kind: Format, everyone: bool) -> None:
        """The rounds that the filters in view select."""
        page, selection = self.page, self.filters.selection
        if isinstance(page, RoundsPage):
            selection = page.narrowed(selection)
        player_id = None if everyone else self.filters.player_id
        title = gettext("Blackjack history")
        if player_id is not None:
            title = f"Blackjack {self._sitting.roster.player(player_id).name}"
        export = self._sitting.history.export(kind, player_id, selection)
        self.export_strip.ask_where(export, title)
