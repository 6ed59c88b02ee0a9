"""What a person sees once logged in: the top bar, and one page at a time."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from blackjack import Position, RoundRecord, Rules
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, ElidedLabel, button, column, panel, row
from blackjack_ui.desktop.lobby.screen import LobbyScreen
from blackjack_ui.desktop.page_frame import PageFrame
from blackjack_ui.desktop.rules.dialog import RulesDialog
from blackjack_ui.desktop.table.screen import TableScreen
from blackjack_ui.desktop.table.tools import TableTools
from blackjack_ui.play.errors import REFUSALS
from blackjack_ui.play.sitting import Sitting

if TYPE_CHECKING:
    from blackjack_ui.desktop.history.screen import HistoryScreen
    from blackjack_ui.desktop.lab.screen import LabScreen
    from blackjack_ui.desktop.replay.screen import ReplayScreen
    from blackjack_ui.desktop.trainer.screen import TrainerScreen

Screen = TypeVar("Screen", bound=QWidget)


class Page(Protocol):
    def refresh(self) -> None:
        """Called each time that the page is shown."""

    def shut_down(self) -> None:
        """Stop all work: the account is about to be closed."""


class Home(QWidget):
    """Each page but the lobby is built, and its modules loaded, when it is first wanted."""

    changed = Signal()
    """The page, or what the table allows."""

    def __init__(self, sitting: Sitting, account_name: str) -> None:
        super().__init__()
        self.sitting = sitting
        self._pages = QStackedWidget()
        self._warming = Task(self)
        self._warmed: Rules | None = None
        self.destinations: dict[str, Callable[[], None]] = {
            "Lobby": lambda: self.show_page(self.lobby),
            "Table": self.show_table,
            "History": lambda: self.show_page(self.history),
            "Trainer": lambda: self.show_page(self.trainer),
            "Lab": lambda: self.show_page(self.lab),
        }
        self.tabs = {name: button(name, go, "tab") for name, go in self.destinations.items()}
        for tab in self.tabs.values():
            tab.setCheckable(True)
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._names: dict[QWidget, str] = {}
        self._frames: dict[QWidget, PageFrame] = {}
        self._account = ElidedLabel(account_name, "muted")
        self._bar = row(*self.tabs.values(), STRETCH, self._account, spacing=2)
        self._bar.setContentsMargins(8, 2, 12, 4)
        self.tools: TableTools | None = None
        self.setLayout(column(panel(self._bar, "bar"), (self._pages, 1), spacing=0))
        self.lobby = self._add(LobbyScreen(sitting), "Lobby")
        self.lobby.changed.connect(self.changed)
        self.lobby.table_requested.connect(self.show_table)
        self.lobby.history_requested.connect(self.show_history)
        self.lobby.rules.editor_requested.connect(self.edit_rules)
        self._before_replay: QWidget = self.lobby

    @cached_property
    def table(self) -> TableScreen:
        table = self._add(TableScreen(self.sitting), "Table")
        table.history_requested.connect(self.show_history)
        table.changed.connect(self._table_changed)
        self.tools = TableTools(self.sitting, table)
        self.tools.lobby_requested.connect(self._name_a_player)
        self.tools.rules.clicked.connect(self.edit_rules)
        self.tools.replay.clicked.connect(self.replay_last_round)
        self._bar.addWidget(self.tools)
        self.tools.hide()
        return table

    @cached_property
    def history(self) -> "HistoryScreen":
        from blackjack_ui.desktop.history.screen import HistoryScreen

        history = self._add(HistoryScreen(self.sitting), "History")
        history.replay_requested.connect(self.show_replay)
        history.round_file_requested.connect(self.open_round_file)
        history.practise_requested.connect(self._practise)
        return history

    @cached_property
    def trainer(self) -> "TrainerScreen":
        from blackjack_ui.desktop.trainer.screen import TrainerScreen

        return self._add(TrainerScreen(self.sitting), "Trainer")

    @cached_property
    def lab(self) -> "LabScreen":
        from blackjack_ui.desktop.lab.screen import LabScreen

        return self._add(LabScreen(self.sitting), "Lab")

    @cached_property
    def replay(self) -> "ReplayScreen":
        from blackjack_ui.desktop.replay.screen import ReplayScreen

        replay = self._add(ReplayScreen(self.sitting), "Replay")
        replay.closed.connect(lambda: self.show_page(self._before_replay))
        return replay

    @property
    def page(self) -> QWidget:
        return cast(PageFrame, self._pages.currentWidget()).page

    @property
    def page_name(self) -> str:
        return self._names[self.page]

    @property
    def at_table(self) -> bool:
        return isinstance(self.page, TableScreen)

    def show_page(self, page: QWidget) -> None:
        if self.at_table and page is not self.page:
            self.table.shut_down()
        self._pages.setCurrentWidget(self._frames[page])
        for name, tab in self.tabs.items():
            tab.setChecked(name == self._names[page])
        self._account.setVisible(not self.at_table)
        if self.tools:
            self.tools.setVisible(self.at_table)
        self.refresh()
        if page is self.lobby and self.sitting.history.visit:
            self.lobby.show_visit(self.sitting.history.visit)
            self.sitting.history.begin_visit()

    def refresh(self) -> None:
        cast(Page, self.page).refresh()
        self.changed.emit()

    def show_table(self) -> None:
        if self.sitting.roster.seated:
            self.lobby.hide_visit()
            self.show_page(self.table)
        else:
            self._name_a_player()
            self.lobby.players.error.say("Seat at least one player first.")

    def show_history(self, player_id: int) -> None:
        self.show_page(self.history)
        self.history.show_player(player_id)

    def show_replay(self, record: RoundRecord) -> None:
        self._enter_replay()
        self.replay.open_record(record)

    def replay_last_round(self) -> None:
        if record := self.sitting.history.last_record():
            self.show_replay(record)

    def open_round_file(self) -> None:
        if self.replay.choose_file():
            self._enter_replay()

    def edit_rules(self) -> None:
        sitting = self.sitting
        if not sitting.view.between_rounds:
            self.refresh()
            self.complain("Finish this round first.")
            return
        dialog = RulesDialog(sitting.rule_book, sitting.rules, sitting.rule_book.name, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(
            lambda: self.attempt(partial(sitting.rule_book.use, dialog.rules, dialog.rules_name))
        )
        # Even on Cancel, the set in use may have been saved over or deleted, and so lost its name.
        dialog.rejected.connect(
            lambda: self.attempt(
                partial(sitting.rule_book.use, sitting.rules, sitting.rule_book.name)
            )
        )
        dialog.open()

    def attempt(self, action: Callable[[], object]) -> None:
        """Change the sitting from a menu or dialog, and show the outcome."""
        try:
            action()
        except REFUSALS as refusal:
            self.refresh()
            self.complain(str(refusal))
        else:
            self.refresh()

    def complain(self, message: str) -> None:
        if self.at_table:
            self.table.controls.say(message, "error")
        else:
            self.show_page(self.lobby)
            self.lobby.rules_error.say(message)

    def shut_down(self) -> None:
        self.lobby.hide_visit()
        for page in self._names:
            cast(Page, page).shut_down()

    def _add(self, page: Screen, name: str) -> Screen:
        self._frames[page] = PageFrame(page)
        self._pages.addWidget(self._frames[page])
        self._names[page] = name
        return page

    def _enter_replay(self) -> None:
        if self.page is not self.replay:
            self._before_replay = self.page
        self.show_page(self.replay)

    def _practise(self, player_id: int, position: Position) -> None:
        self.show_page(self.trainer)
        self.trainer.practise(player_id, position)

    def _name_a_player(self) -> None:
        self.show_page(self.lobby)
        self.lobby.players.name_edit.setFocus()

    def _table_changed(self) -> None:
        if self.at_table and not self.sitting.roster.seated:
            self.show_page(self.lobby)
        if self._warmed != self.sitting.rules:
            self._warmed = self.sitting.rules
            self._warming.run(partial(_warm_up, self._warmed))
        self.changed.emit()


def _warm_up(rules: Rules) -> None:
    """Have the chart ready before a hint or a computer player needs it."""
    from blackjack.analysis import strategy_chart

    strategy_chart(rules)
