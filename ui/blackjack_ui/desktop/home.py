"""What a person sees once logged in: the top bar, and one page at a time."""

from collections.abc import Callable
from enum import Enum
from functools import cached_property, partial
from typing import Protocol, TypeVar, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from blackjack import Position, RoundRecord, Rules
from blackjack.money import use_points
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.badge_notice import BadgeNotice
from blackjack_ui.desktop.common.errors import StatusLine, attempt
from blackjack_ui.desktop.common.fitting import ScrollFrame
from blackjack_ui.desktop.common.motion import motion
from blackjack_ui.desktop.common.sound import speaker
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    mark_current,
    panel,
    row,
)
from blackjack_ui.desktop.history.screen import HistoryScreen
from blackjack_ui.desktop.lab.screen import LabScreen
from blackjack_ui.desktop.lesson.screen import LessonScreen
from blackjack_ui.desktop.lobby.screen import LobbyScreen
from blackjack_ui.desktop.match.buttons import MatchButtons
from blackjack_ui.desktop.match.screen import MatchScreen
from blackjack_ui.desktop.match.standings import StandingsPanel
from blackjack_ui.desktop.replay.screen import ReplayScreen
from blackjack_ui.desktop.rules.dialog import RulesDialog
from blackjack_ui.desktop.table.celebrations import Celebrations
from blackjack_ui.desktop.table.screen import TableScreen
from blackjack_ui.desktop.table.tools import TableTools
from blackjack_ui.desktop.trainer.screen import TrainerScreen
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Change
from blackjack_ui.text.rules import kept_notice

W = TypeVar("W", bound=QWidget)


class Page(Enum):
    LOBBY = translatable("Lobby")
    TABLE = translatable("Table")
    HISTORY = translatable("History")
    TRAINER = translatable("Trainer")
    LAB = translatable("Lab")
    REPLAY = translatable("Replay")
    MATCH = translatable("Match")
    LESSON = translatable("Learn to play")

    @property
    def label(self) -> str:
        return gettext(self.value)


class PageContent(Protocol):
    def refresh(self) -> None:
        """Called when the page is shown, and when the rules or options change while it is."""

    def shut_down(self) -> None:
        """Stop all work: the account is about to be closed."""


class Home(QWidget):
    """Each page's screen is the property of the same name, built when it is first wanted."""

    page_changed = Signal()

    def __init__(self, sitting: Sitting, account_name: str) -> None:
        super().__init__()
        self.sitting = sitting
        self._apply_preferences()
        self.current = self._before_replay = Page.LOBBY
        self._pages = QStackedWidget()
        self._frames: dict[QWidget, ScrollFrame] = {}
        self._warming = Task(self)
        self.tabs = {
            page: button(page.label, partial(self.go_to, page), "tab")
            for page in Page
            if page not in (Page.REPLAY, Page.LESSON, Page.MATCH)
        }
        for tab in self.tabs.values():
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.status = StatusLine()
        self.status.setMinimumWidth(200)  # Or the table's tools would leave it a word to a line.
        self._account = ElidedLabel(account_name, "muted")
        self._bar = row(*self.tabs.values(), (self.status, 50), STRETCH, self._account, spacing=2)
        self._bar.setContentsMargins(8, 2, 12, 4)
        self.tools: TableTools | None = None
        self.standings = StandingsPanel(sitting)
        self.standings.abandoned.connect(partial(self.go_to, Page.LOBBY))
        self.standings.played_out.connect(self._show_ending)
        pages = row(self.standings, (self._pages, 1), spacing=0)
        self.setLayout(column(panel(self._bar, "bar"), (pages, 1), spacing=0))
        self.badge_notice = BadgeNotice(self)
        sitting.badges.drill_subscribers.append(self.badge_notice.show_badges)
        sitting.subscribe(self._follow)

    @cached_property
    def lobby(self) -> LobbyScreen:
        lobby = self._add(LobbyScreen(self.sitting))
        lobby.table_requested.connect(self._go_to_open_table)
        lobby.ways_to_play.addWidget(self.match_buttons)
        lobby.history_requested.connect(self.show_history)
        lobby.lesson_requested.connect(self.begin_lesson)
        lobby.rules.chosen.connect(self._use_rules)
        lobby.rules.editor_requested.connect(self.edit_rules)
        return lobby

    @cached_property
    def match_buttons(self) -> MatchButtons:
        buttons = MatchButtons(self.sitting)
        buttons.match.clicked.connect(partial(self._open_match_page, MatchScreen.play_match))
        buttons.challenge.clicked.connect(
            partial(self._open_match_page, MatchScreen.show_challenge)
        )
        buttons.trophies.clicked.connect(partial(self._open_match_page, MatchScreen.show_shelf))
        return buttons

    @cached_property
    def match(self) -> MatchScreen:
        match = self._add(MatchScreen(self.sitting))
        match.table_requested.connect(partial(self.go_to, Page.TABLE))
        match.lobby_requested.connect(partial(self.go_to, Page.LOBBY))
        match.replay_requested.connect(self.show_replay)
        return match

    @cached_property
    def table(self) -> TableScreen:
        table = self._add(TableScreen(self.sitting))
        table.history_requested.connect(self.show_history)
        table.changed.connect(self._leave_empty_table)
        table.changed.connect(self.standings.refresh)
        table.results_requested.connect(self._show_ending)
        Celebrations(self.sitting, table.felt, self.badge_notice)
        self.tools = TableTools(self.sitting, table)
        self.tools.lobby_requested.connect(self._name_a_player)
        self.tools.rules.clicked.connect(self.edit_rules)
        self.tools.replay.clicked.connect(self.replay_last_round)
        self._bar.addWidget(self.tools)
        self.tools.hide()
        return table

    @cached_property
    def history(self) -> HistoryScreen:
        history = self._add(HistoryScreen(self.sitting))
        history.replay_requested.connect(self.show_replay)
        history.round_file_requested.connect(self.open_round_file)
        history.practise_requested.connect(self._practise)
        return history

    @cached_property
    def trainer(self) -> TrainerScreen:
        return self._add(TrainerScreen(self.sitting))

    @cached_property
    def lab(self) -> LabScreen:
        return self._add(LabScreen(self.sitting))

    @cached_property
    def replay(self) -> ReplayScreen:
        replay = self._add(ReplayScreen(self.sitting))
        replay.closed.connect(lambda: self.go_to(self._before_replay))
        replay.file_opened.connect(partial(self.go_to, Page.REPLAY))
        return replay

    @cached_property
    def lesson(self) -> LessonScreen:
        lesson = self._add(LessonScreen(self.sitting))
        lesson.closed.connect(partial(self.go_to, Page.LOBBY))
        return lesson

    @property
    def page(self) -> QWidget:
        return cast(QWidget, getattr(self, self.current.name.lower()))

    @property
    def at_table(self) -> bool:
        return self.current is Page.TABLE

    def go_to(self, page: Page) -> None:
        """Only the table's page is ever at a match. It comes back to the one it was left at."""
        if page is Page.TABLE:
            self.sitting.matches.come_back()
        if page is Page.TABLE and not self.sitting.roster.seated:
            self._name_a_player()
            self.lobby.players.show_error(gettext("Seat at least one player first."))
            return
        if self.at_table and page is not Page.TABLE:
            self.table.shut_down()
        if page is not Page.REPLAY:
            self._before_replay = page
        self.current = page
        self._pages.setCurrentWidget(self._frames[self.page])
        if not self.at_table:
            self.sitting.matches.step_away()
        for key, tab in self.tabs.items():
            mark_current(tab, key is page)
        self._account.setVisible(not self.at_table)
        if self.tools:
            self.tools.setVisible(self.at_table)
        self.status.say()
        # In full, it would cover the name of a match's winner.
        self.badge_notice.lie_on(self._room_for_badges(), brief=page is Page.MATCH)
        announce(self, page.label)
        self.refresh()
        self.page_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.standings.fit_window(self.width())

    def refresh(self) -> None:
        self._apply_preferences()
        cast(PageContent, self.page).refresh()
        self._prepare_chart()

    def show_error(self, message: str) -> None:
        self.status.show_error(message)

    def show_history(self, player_id: int) -> None:
        self.go_to(Page.HISTORY)
        self.history.show_player(player_id)

    def show_replay(self, record: RoundRecord) -> None:
        self.go_to(Page.REPLAY)
        self.replay.open_record(record)

    def begin_lesson(self, player_id: int | None = None) -> None:
        self.go_to(Page.LESSON)
        self.lesson.begin(None if player_id is None else self.sitting.roster.player(player_id))

    def replay_last_round(self) -> None:
        if record := self.sitting.history.last_record():
            self.show_replay(record)

    def open_round_file(self) -> None:
        self.replay.choose_file()

    def edit_rules(self) -> None:
        sitting = self.sitting
        if sitting.match:
            self.show_error(gettext("That cannot be done in a match."))
            return
        if not sitting.view.between_rounds:
            self.show_error(gettext("Finish this round first."))
            return
        dialog = RulesDialog(sitting.rule_book, sitting.rules, sitting.rule_book.name, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: self._use_rules(dialog.rules, dialog.rules_name))
        dialog.open()

    def shut_down(self) -> None:
        for content in self._frames:
            cast(PageContent, content).shut_down()
        speaker.set_volume(0)
        motion.reduced = False

    def _add(self, content: W) -> W:
        self._frames[content] = ScrollFrame(content)
        self._pages.addWidget(self._frames[content])
        return content

    def _room_for_badges(self) -> QWidget | None:
        """On the pages where they are earned."""
        match self.current:
            case Page.TABLE:
                return self.table.felt
            case Page.TRAINER:
                return self.trainer.stack
            case Page.MATCH:
                return self.match
        return None

    def _follow(self, change: Change) -> None:
        self._apply_preferences()  # First, as the pages subscribe after this.
        self.status.say()
        if change & (Change.RULES | Change.OPTIONS | Change.SEATS) and Change.MATCH not in change:
            self._prepare_chart()
            if self.current not in (Page.LOBBY, Page.TABLE):  # Those two subscribe for themselves.
                self.refresh()

    def _apply_preferences(self) -> None:
        preferences = self.sitting.preferences
        use_points(preferences.points)
        speaker.set_volume(0 if preferences.muted else preferences.volume)
        motion.reduced = preferences.reduced_motion

    def _prepare_chart(self) -> None:
        """Before a hint or a computer player needs it."""
        if self.at_table:
            self._warming.run(self.sitting.coach.preparation())

    def _use_rules(self, rules: Rules, name: str) -> None:
        def use() -> None:
            if kept := self.sitting.rule_book.use(rules, name):
                self.status.show_news(kept_notice(kept))

        attempt(self, use)

    def _practise(self, player_id: int, position: Position) -> None:
        self.go_to(Page.TRAINER)
        self.trainer.practise(player_id, position)

    def _go_to_open_table(self) -> None:
        self.sitting.matches.leave()
        self.go_to(Page.TABLE)

    def _open_match_page(self, show: Callable[[MatchScreen], None]) -> None:
        if self.sitting.roster.people:
            self.go_to(Page.MATCH)
            show(self.match)
        else:
            self._name_a_player()
            self.lobby.players.show_error(gettext("Add a player first."))

    def _show_ending(self) -> None:
        if ended := self.sitting.match:
            self.go_to(Page.MATCH)
            self.sitting.matches.leave()
            self.match.show_ending(ended.id)

    def _name_a_player(self) -> None:
        self.go_to(Page.LOBBY)
        self.lobby.players.name_edit.setFocus()

    def _leave_empty_table(self) -> None:
        if self.at_table and not self.sitting.roster.seated:
            self.go_to(Page.LOBBY)
