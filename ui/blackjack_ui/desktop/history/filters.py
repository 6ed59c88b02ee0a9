"""Whose rounds, from when, and under which rules."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from blackjack import RULE_SETS
from blackjack.settings import SETTINGS
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.avatars import avatar_icon
from blackjack_ui.desktop.common.text_size import bound_width
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    combo,
    holder,
    label,
    plain_tip,
    row,
)
from blackjack_ui.desktop.history.day_edit import DayEdit
from blackjack_ui.play.history import (
    Player,
    RuleSet,
    Selection,
    wording,
)
from blackjack_ui.text.dates import today
from blackjack_ui.text.rules import shown_name

_ALL_TIME, _CHOSEN = 0, -1


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.player = combo(gettext("Player"), ())
        self.player.setIconSize(QSize(24, 24))
        periods = (
            (gettext("All time"), _ALL_TIME),
            (gettext("Today"), 1),
            (gettext("Last 7 days"), 7),
            (gettext("Last 30 days"), 30),
            (gettext("Last 365 days"), 365),
            (gettext("Choose dates"), _CHOSEN),
        )
        self.period = combo(gettext("Period"), periods)
        self.rules = combo(gettext("Rule set"), [(gettext("All rules"), None)])
        bound_width(self.player, 120, 260)
        bound_width(self.rules, 120, 170)
        self.first_day, self.last_day = (
            DayEdit(pgettext("date", "From"), today() - timedelta(6)),
            DayEdit(pgettext("date", "To"), today()),
        )
        self._days = holder(
            row(self.first_day, label(pgettext("date", "to"), "muted"), self.last_day)
        )
        self._days.hide()
        self.error = ErrorLabel()
        """The screen gives it a place where it moves no control."""
        self.setLayout(row((self.player, 100), self.period, self._days, (self.rules, 100), STRETCH))
        for box in (self.player, self.period, self.rules):
            box.currentIndexChanged.connect(self._changed)
        for day in (self.first_day, self.last_day):
            day.changed.connect(self._changed)
            day.textEdited.connect(lambda: self.error.say())

    @property
    def player_id(self) -> int | None:
        chosen: int | None = self.player.currentData()
        return chosen

    @property
    def selection(self) -> Selection:
        days, rules_id = self.period.currentData(), self.rules.currentData()
        if days == _ALL_TIME:
            return Selection(rules_id=rules_id)
        if days == _CHOSEN:  # In either order, since one is typed before the other.
            first, last = sorted((self.first_day.day, self.last_day.day))
            return Selection(first, last, rules_id)
        return Selection(today() - timedelta(days - 1), rules_id=rules_id)

    def offer(
        self, players: Sequence[Player], rule_sets: Iterable[RuleSet], first: int | None
    ) -> None:
        """What was chosen stays chosen; until then, the player with the id `first` is."""
        ordered = sorted(players, key=lambda player: (bool(player.computer), player.retired))
        titles = [(wording.player_title(player), player.id, "") for player in ordered]
        _refill(self.player, titles, self.player_id or first)
        for index, player in enumerate(ordered):
            self.player.setItemIcon(index, avatar_icon(player))
        named = [(shown_name(each.name), each.id, _differences(each)) for each in rule_sets]
        _refill(self.rules, [(gettext("All rules"), None, ""), *named], self.rules.currentData())

    def choose_player(self, player_id: int) -> None:
        self.player.setCurrentIndex(max(0, self.player.findData(player_id)))

    def widen(self) -> None:
        self.period.setCurrentIndex(0)
        self.rules.setCurrentIndex(0)

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def _changed(self) -> None:
        self.error.say()
        self._days.setVisible(self.period.currentData() == _CHOSEN)
        self.changed.emit()


def _refill(
    box: QComboBox, choices: Sequence[tuple[str, int | None, str]], chosen: int | None
) -> None:
    with QSignalBlocker(box):
        box.clear()
        for place, (text, data, tip) in enumerate(choices):
            box.addItem(text, data)
            box.setItemData(place, plain_tip(tip), Qt.ItemDataRole.ToolTipRole)
        box.setCurrentIndex(max(0, box.findData(chosen)))


def _differences(rule_set: RuleSet) -> str:
    """From the house rules, which tells apart two that go by one name."""
    values = {key: getattr(rule_set.rules, key) for key in SETTINGS}
    return "; ".join(
        f"{SETTINGS[key].label}: {SETTINGS[key].describe(value)}"
        for key, value in values.items()
        if value != getattr(RULE_SETS["house"], key)
    )
