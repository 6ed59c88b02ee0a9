"""The menus that act on a logged-in account's game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from blackjack_ui.desktop.common.widgets import add_action, literal
from blackjack_ui.desktop.home import Home

_PACES = ("instant", "quick", "casino")
_STOP_CARD_PERCENTS = (50, 60, 70, 75, 80, 90)
_SWITCHES = {
    "four_colour": "&Four-colour deck",
    "hide_totals": "&Hide totals",
    "count_quiz": "&Ask me for the count now and then",
}


class GameMenus(QObject):
    def __init__(self, home: Home) -> None:
        super().__init__(home)
        self._home, self._sitting = home, home.sitting
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._ticks: dict[QAction, Callable[[], bool]] = {}
        self.menus = [self._table_menu(), self._coach_menu(), self._view_menu()]
        home.changed.connect(self._refresh)

    def _table_menu(self) -> QMenu:
        home, sitting = self._home, self._sitting
        menu, keys = QMenu("&Table", home), QKeySequence.StandardKey
        self.undo = add_action(menu, "&Undo", lambda: home.table.undo(), keys.Undo)
        self.redo = add_action(menu, "&Redo", lambda: home.table.redo(), keys.Redo)
        back = add_action(
            menu, "&Back to my last decision", lambda: home.table.undo_to_decision(), "Ctrl+B"
        )
        self._add_switch(
            menu, "&Allow undo", lambda: sitting.table.allow_undo, sitting.table.set_allow_undo
        )
        menu.addSeparator()
        rules = add_action(menu, "Ru&les…", home.edit_rules)
        stop_card = menu.addMenu("Place the &stop card")
        for percent in _STOP_CARD_PERCENTS:
            add_action(stop_card, f"{percent}% of the way in", partial(self._place_stop, percent))
        menu.addSeparator()
        replay = add_action(menu, "Re&play last round", home.replay_last_round, "Ctrl+R")
        add_action(menu, "&Open a round file…", home.open_round_file, keys.Open)
        self._conditions |= {
            self.undo: lambda: home.at_table and sitting.table.undo_label,
            self.redo: lambda: home.at_table and sitting.table.redo_label,
            back: lambda: home.at_table and sitting.table.undo_label,
            rules: lambda: sitting.view.between_rounds,
            stop_card.menuAction(): lambda: home.at_table and sitting.view.shoe.stop_card_movable,
            replay: lambda: sitting.history.rounds_settled,
        }
        return menu

    def _coach_menu(self) -> QMenu:
        home = self._home
        menu = QMenu("&Coach", home)
        pages: dict[str, Callable[[], QWidget]] = {
            "Strategy &chart": lambda: home.table.coach.chart,
            "Cou&nt and unseen cards\tC": lambda: home.table.coach.count,
            "&Levels and coaching": lambda: home.table.coach.levels,
            "L&og of the round": lambda: home.table.coach.log,
        }
        actions = [add_action(menu, "&Hint\t?", self._hint)]
        actions += [
            add_action(menu, text, partial(self._open, page)) for text, page in pages.items()
        ]
        self._conditions |= dict.fromkeys(actions, lambda: self._sitting.roster.seated)
        return menu

    def _view_menu(self) -> QMenu:
        menu = QMenu("&View", self._home)
        for number, (name, go) in enumerate(self._home.destinations.items(), 1):
            add_action(menu, name, go, f"Ctrl+{number}")
        menu.addSeparator()
        paces = menu.addMenu("&Pace")
        for pace in _PACES:
            self._add_preference(paces, f"&{pace.capitalize()}", "pace", pace)
        for key, text in _SWITCHES.items():
            self._add_preference(menu, text, key)
        return menu

    def _add_preference(self, menu: QMenu, text: str, key: str, choice: str | None = None) -> None:
        """A preference that is on or off or, with `choice`, one of its values."""
        self._add_switch(
            menu,
            text,
            lambda: getattr(self._sitting.preferences, key) == (choice or True),
            lambda on: self._sitting.set_preferences(**{key: choice or on}),
        )

    def _add_switch(
        self, menu: QMenu, text: str, is_on: Callable[[], bool], turn: Callable[[bool], None]
    ) -> None:
        action = add_action(menu, text, lambda: self._home.attempt(lambda: turn(not is_on())))
        action.setCheckable(True)
        self._ticks[action] = is_on

    def _place_stop(self, percent: int) -> None:
        self._home.table.place_stop_card(percent / 100)

    def _hint(self) -> None:
        self._go_to_table()
        self._home.table.hint()

    def _open(self, page: Callable[[], QWidget]) -> None:
        self._go_to_table()
        self._home.table.coach.open(page())

    def _go_to_table(self) -> None:
        if not self._home.at_table:
            self._home.show_table()

    def _refresh(self) -> None:
        for action, allowed in self._conditions.items():
            action.setEnabled(bool(allowed()))
        for action, is_on in self._ticks.items():
            action.setChecked(is_on())
        self.undo.setText(f"&Undo {literal(self._sitting.table.undo_label or '')}".strip())
        self.redo.setText(f"&Redo {literal(self._sitting.table.redo_label or '')}".strip())
