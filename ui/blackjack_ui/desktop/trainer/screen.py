"""The trainer: a player, and one of the drills or their progress."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from blackjack import Position
from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    button,
    column,
    holder,
    mark_current,
    plain_tip,
    row,
)
from blackjack_ui.desktop.trainer.card_pages import DeckRunPage, FlashPage
from blackjack_ui.desktop.trainer.no_player_page import NoPlayerPage
from blackjack_ui.desktop.trainer.page import TrainerPage, setting
from blackjack_ui.desktop.trainer.progress_page import ProgressPage
from blackjack_ui.desktop.trainer.shoe_page import ShoeTestPage
from blackjack_ui.desktop.trainer.strategy_page import StrategyPage
from blackjack_ui.desktop.trainer.tray_page import TrayPage
from blackjack_ui.play.history.wording import player_title
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.scorecard import Skill
from blackjack_ui.play.training.topics import Hands
from blackjack_ui.play.training.tray import TrayFocus
from blackjack_ui.text.rules import shown_name

_PAGES = (StrategyPage, FlashPage, DeckRunPage, TrayPage, ShoeTestPage, ProgressPage)
_DRILLS: dict[Skill, tuple[type[TrainerPage], dict[str, object]]] = {
    Skill.RUNNING_COUNT: (FlashPage, {}),
    Skill.DECKS: (TrayPage, {"tray_focus": TrayFocus.DECKS}),
    Skill.TRUE_COUNT: (TrayPage, {"tray_focus": TrayFocus.ALL}),
    Skill.BET: (TrayPage, {"tray_focus": TrayFocus.BET}),
    Skill.INDEX: (StrategyPage, {"strategy_hands": Hands.INDEX, "strategy_count": None}),
    Skill.INSURANCE: (StrategyPage, {"strategy_hands": Hands.INDEX, "strategy_count": None}),
    Skill.CHART: (StrategyPage, {"strategy_hands": Hands.ALL}),
}
"""The page for each kind of error, and the options that it is set to."""


class TrainerScreen(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._pages: dict[type[TrainerPage], TrainerPage] = {}
        self._chosen: type[TrainerPage] = StrategyPage
        self.player = setting(gettext("Player"), ())
        self.player.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.player.setMinimumWidth(110)
        follow_text_size(self, lambda: self.player.setMaximumWidth(scaled(300)))
        self.player.activated.connect(self._change_player)
        self.tabs = {
            kind: button(gettext(kind.title), partial(self.show_page, kind), "tab")
            for kind in _PAGES
        }
        for tab in self.tabs.values():
            tab.setStyleSheet("padding: 3px 9px")
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rules = ElidedLabel(role="muted")
        tabs = WrappingRow(*self.tabs.values(), (self.rules, 1), spacing=0)
        self.rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        bar = row(self.player, (tabs, 1))
        bar.setContentsMargins(14, 3, 16, 3)
        self._bar = holder(bar)
        self.no_player = NoPlayerPage(sitting)
        self.no_player.named.connect(self.refresh)
        self.stack = QStackedWidget()
        self.stack.addWidget(self.no_player)
        self.setLayout(column(self._bar, (self.stack, 1), spacing=0))
        self.setAccessibleName(gettext("Trainer"))

    @property
    def page(self) -> TrainerPage | None:
        """`None` while there is nobody to train."""
        shown = self.stack.currentWidget()
        return shown if isinstance(shown, TrainerPage) else None

    def refresh(self) -> None:
        self._list_players(self.player.currentData() or self._sitting.training.first_seated)
        self.show_page(self._chosen)

    def practise(self, player_id: int, position: Position) -> None:
        """Deal a position from the review again, with the answer hidden."""
        self._list_players(player_id, also=player_id)
        self.show_page(StrategyPage)
        if isinstance(self.page, StrategyPage):
            self.page.practise(position)

    def shut_down(self) -> None:
        for page in self._pages.values():
            page.stop()

    def show_page(self, kind: type[TrainerPage]) -> None:
        self._chosen, player_id = kind, self.player.currentData()
        self._bar.setVisible(player_id is not None)
        for tab_kind, tab in self.tabs.items():
            mark_current(tab, tab_kind is kind)
        if player_id is None:
            self.stack.setCurrentWidget(self.no_player)
            self.no_player.name.setFocus()
            return
        drill_history = self._sitting.training.drill_history(player_id)
        if kind not in self._pages:
            made = self._pages[kind] = kind(self._sitting, drill_history)
            self.stack.addWidget(made)
            made.rules_name_changed.connect(self._name_rules)
            if isinstance(made, ShoeTestPage):
                made.drill_chosen.connect(self._drill)
        page = self._pages[kind]
        self.stack.setCurrentWidget(page)
        page.begin_for(drill_history)
        self._name_rules()
        page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page:
            self.page.setFocus()
        else:
            event.ignore()

    def _name_rules(self) -> None:
        if page := self.page:
            self.rules.setText(gettext("Rules: {name}").format(name=shown_name(page.rules_name)))
            self.rules.setToolTip(plain_tip(self.rules.text()))

    def _drill(self, skill: Skill) -> None:
        kind, options = _DRILLS[skill]
        if page := self.page:
            for name, value in options.items():
                page.keep_option(name, value)
        self.show_page(kind)

    def _change_player(self) -> None:
        by_keyboard = self.player.hasFocus()
        self.show_page(self._chosen)
        if by_keyboard:
            self.player.setFocus()

    def _list_players(self, wanted: int | None, also: int | None = None) -> None:
        before = self.player.currentData()
        self.player.clear()
        for player in self._sitting.training.trainees(also):
            self.player.addItem(player_title(player), player.id)
        places = (self.player.findData(player_id) for player_id in (wanted, before))
        self.player.setCurrentIndex(next((place for place in places if place >= 0), 0))
