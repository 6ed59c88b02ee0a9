"""The trainer: a player, and one of the drills or their progress."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from blackjack import Position
from blackjack_ui.desktop.common.widgets import STRETCH, ElidedLabel, button, column, holder, row
from blackjack_ui.desktop.trainer.card_pages import DeckRunPage, FlashPage
from blackjack_ui.desktop.trainer.no_player_page import NobodyYet
from blackjack_ui.desktop.trainer.page import Page, setting
from blackjack_ui.desktop.trainer.strategy_page import StrategyPage
from blackjack_ui.desktop.trainer.tray_page import TrayPage
from blackjack_ui.play.history.wording import player_title
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import Logbook


def _progress_page(sitting: Sitting, logbook: Logbook) -> Page:
    from blackjack_ui.desktop.trainer.progress_page import ProgressPage  # It loads pyqtgraph.

    return ProgressPage(sitting, logbook)


_PAGES: dict[str, Callable[[Sitting, Logbook], Page]] = {
    "Strategy": StrategyPage,
    "Flash cards": FlashPage,
    "Deck run": DeckRunPage,
    "Discard tray": TrayPage,
    "Progress": _progress_page,
}


class TrainerScreen(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._pages: dict[str, Page] = {}
        self._chosen = "Strategy"
        self.player = setting("Player", ())
        self.player.setFixedWidth(230)
        self.player.activated.connect(self._change_player)
        self.tabs = {name: button(name, partial(self.show_drill, name), "tab") for name in _PAGES}
        for tab in self.tabs.values():
            tab.setCheckable(True)
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rules = ElidedLabel(role="muted")
        bar = row(self.player, 12, *self.tabs.values(), STRETCH, self._rules, spacing=2)
        bar.setContentsMargins(14, 6, 16, 6)
        self._bar = holder(bar)
        self.nobody = NobodyYet(sitting)
        self.nobody.named.connect(self.refresh)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.nobody)
        self.setLayout(column(self._bar, (self._stack, 1), spacing=0))
        self.setAccessibleName("Trainer")

    @property
    def page(self) -> Page | None:
        """`None` while there is nobody to train."""
        shown = self._stack.currentWidget()
        return shown if isinstance(shown, Page) else None

    def refresh(self) -> None:
        seated = (player.id for player in self._sitting.roster.seated if not player.computer)
        self._list_players(self.player.currentData() or next(seated, None))
        self.show_drill(self._chosen)

    def practise(self, player_id: int, position: Position) -> None:
        """Deal a position from the review again, with the answer hidden."""
        self._list_players(player_id, whoever=True)
        self.show_drill("Strategy")
        if isinstance(self.page, StrategyPage):
            self.page.practise(position)

    def shut_down(self) -> None:
        for page in self._pages.values():
            page.stop()

    def show_drill(self, name: str) -> None:
        self._chosen, player_id = name, self.player.currentData()
        self._bar.setVisible(player_id is not None)
        self._rules.setText(f"Rules: {self._sitting.rule_book.name}")
        for tab_name, tab in self.tabs.items():
            tab.setChecked(tab_name == name)
        if player_id is None:
            self._stack.setCurrentWidget(self.nobody)
            self.nobody.name.setFocus()
            return
        logbook = Logbook(self._sitting.database, self._sitting.roster.player(player_id))
        if name not in self._pages:
            self._pages[name] = _PAGES[name](self._sitting, logbook)
            self._stack.addWidget(self._pages[name])
        page = self._pages[name]
        page.logbook = logbook
        self._stack.setCurrentWidget(page)
        page.begin()
        page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page:
            self.page.setFocus()
        else:
            event.ignore()

    def _change_player(self) -> None:
        by_keyboard = self.player.hasFocus()
        self.show_drill(self._chosen)
        if by_keyboard:
            self.player.setFocus()

    def _list_players(self, wanted: int | None, *, whoever: bool = False) -> None:
        """`whoever` lets in a retired player. A computer's hand is practised by a person."""
        sitting, before = self._sitting, self.player.currentData()
        self.player.clear()
        for player in sitting.roster.players:
            if player in sitting.roster.people or (
                whoever and player.id == wanted and not player.computer
            ):
                self.player.addItem(player_title(player), player.id)
        places = (self.player.findData(player_id) for player_id in (wanted, before))
        self.player.setCurrentIndex(next((place for place in places if place >= 0), 0))
