"""The menus that act on a logged-in account's game."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.widgets import add_action, literal
from blackjack_ui.desktop.home import Home, Page
from blackjack_ui.play.table import Volume
from blackjack_ui.text.numbers import format_percent

_STOP_CARD_PLACES = (0.5, 0.6, 0.7, 0.75, 0.8, 0.9)


class GameMenus(QObject):
    def __init__(self, home: Home) -> None:
        super().__init__(home)
        self._home, self._sitting = home, home.sitting
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._ticks: dict[QAction, Callable[[], bool]] = {}
        self.view = self._view_menu()
        self.menus = [self._table_menu(), self._coach_menu(), self.view, self._sound_menu()]
        home.page_changed.connect(self._refresh)
        home.sitting.subscribe(lambda _: self._refresh())

    def _table_menu(self) -> QMenu:
        home, sitting = self._home, self._sitting
        menu, keys = QMenu(gettext("&Table"), home), QKeySequence.StandardKey
        self.undo = add_action(menu, "", lambda: home.table.undo(), keys.Undo)
        self.redo = add_action(menu, "", lambda: home.table.redo(), keys.Redo)
        back = add_action(
            menu,
            gettext("&Back to the last decision"),
            lambda: home.table.undo_to_decision(),
            "Ctrl+B",
        )
        self._add_switch(
            menu,
            gettext("&Allow undo"),
            lambda: sitting.table.allow_undo,
            sitting.table.set_allow_undo,
        )
        menu.addSeparator()
        rules = add_action(menu, gettext("Ru&les…"), home.edit_rules)
        stop_card = menu.addMenu(gettext("Place the &stop card"))
        for place in _STOP_CARD_PLACES:
            text = gettext("{percent} of the way in").format(percent=format_percent(place))
            add_action(stop_card, text, partial(self._place_stop, place))
        menu.addSeparator()
        replay = add_action(menu, gettext("Re&play last round"), home.replay_last_round, "Ctrl+R")
        add_action(menu, gettext("&Open a round file…"), home.open_round_file, keys.Open)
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
        menu = QMenu(gettext("&Coach"), home)
        pages: dict[str, Callable[[], QWidget]] = {
            gettext("Strategy &chart"): lambda: home.table.coach.chart,
            gettext("Cou&nt and unseen cards") + "\tC": lambda: home.table.coach.count,
            gettext("&Levels and coaching"): lambda: home.table.coach.levels,
            gettext("L&og of the round"): lambda: home.table.coach.log,
        }
        actions = [add_action(menu, gettext("&Hint") + "\t?", self._hint)]
        actions += [
            add_action(menu, text, partial(self._open, page)) for text, page in pages.items()
        ]
        self._conditions |= dict.fromkeys(actions, lambda: self._sitting.roster.seated)
        menu.addSeparator()
        add_action(menu, gettext("Learn to &play"), home.begin_lesson)
        return menu

    def _view_menu(self) -> QMenu:
        menu = QMenu(gettext("&View"), self._home)
        for number, page in enumerate(self._home.tabs, 1):
            add_action(menu, page.label, partial(self._home.go_to, page), f"Ctrl+{number}")
        menu.addSeparator()
        paces = menu.addMenu(gettext("&Pace"))
        self._add_preference(paces, gettext("&Instant"), "pace", "instant")
        self._add_preference(paces, gettext("&Quick"), "pace", "quick")
        self._add_preference(paces, gettext("&Casino"), "pace", "casino")
        self._add_preference(menu, gettext("&Reduce motion"), "reduced_motion")
        add_action(
            menu, gettext("Felt, cards and chip&s…"), lambda: self._home.lobby.pick_table_style()
        )
        self._add_preference(menu, gettext("&Four-colour deck"), "four_colour")
        self._add_preference(menu, gettext("&Hide totals"), "hide_totals")
        self._add_preference(menu, gettext("&Ask me for the count now and then"), "count_quiz")
        return menu

    def _sound_menu(self) -> QMenu:
        menu = QMenu(gettext("&Sound"), self._home)
        self._add_preference(menu, gettext("&Mute"), "muted")
        menu.actions()[0].setShortcut("Ctrl+Shift+M")  # macOS keeps ⌘M for itself.
        menu.addSeparator()
        for volume in get_args(Volume):
            self._add_switch(
                menu,
                gettext("Volume {percent}").format(percent=format_percent(volume / 100)),
                partial(self._has_volume, volume),
                partial(self._set_volume, volume),
            )
        return menu

    def _has_volume(self, volume: int) -> bool:
        return self._sitting.preferences.volume == volume

    def _set_volume(self, volume: int, _on: bool) -> None:
        self._sitting.set_preferences(volume=volume, muted=False)
        speaker.play(Sound.WIN)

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
        action = add_action(menu, text, lambda: attempt(self, lambda: turn(not is_on())))
        action.triggered.connect(self._refresh)  # Qt has moved the tick, even if this is refused.
        action.setCheckable(True)
        self._ticks[action] = is_on

    def _place_stop(self, place: float) -> None:
        self._home.table.place_stop_card(place)

    def _hint(self) -> None:
        self._go_to_table()
        self._home.table.hint()

    def _open(self, page: Callable[[], QWidget]) -> None:
        self._go_to_table()
        self._home.table.coach.open(page())

    def _go_to_table(self) -> None:
        if not self._home.at_table:
            self._home.go_to(Page.TABLE)

    def _refresh(self) -> None:
        for action, allowed in self._conditions.items():
            action.setEnabled(bool(allowed()))
        for action, is_on in self._ticks.items():
            action.setChecked(is_on())
        undo, redo = self._sitting.table.undo_label, self._sitting.table.redo_label
        self.undo.setText(
            gettext("&Undo {action}").format(action=literal(undo)) if undo else gettext("&Undo")
        )
        self.redo.setText(
            gettext("&Redo {action}").format(action=literal(redo)) if redo else gettext("&Redo")
        )
