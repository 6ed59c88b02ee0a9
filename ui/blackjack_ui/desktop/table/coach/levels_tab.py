"""How each player wants to be coached."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QWidget

from blackjack.levels import Level
from blackjack.systems import HILO
from blackjack.translation import gettext, translatable
from blackjack_ui.desktop.common.avatars import AvatarLabel
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    ErrorLabel,
    button,
    clear_layout,
    column,
    combo,
    label,
    row,
    scrolled,
    show_checked,
)
from blackjack_ui.desktop.counting.dialog import edit_system
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import CoachMode, Player

_LEVELS = {
    Level.CHART: translatable("Chart"),
    Level.INDEX: translatable("Index plays"),
    Level.EXACT: translatable("Exact"),
}
_MODES = {
    CoachMode.OFF: translatable("Coach off"),
    CoachMode.ON_REQUEST: translatable("On request"),
    CoachMode.WARN: translatable("Warn before a mistake"),
    CoachMode.AFTERWARDS: translatable("Tell me afterwards"),
}
_LEVELS_EXPLAINED = translatable(
    "Chart is basic strategy. Index plays adds the changes that a high or low count calls for. "
    "Exact is the best move for the very cards that are left."
)


class LevelsTab(QWidget):
    changed = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._listed: list[tuple[object, ...]] = []
        self.choices: dict[int, tuple[QComboBox, QComboBox]] = {}
        """For each player's id, the level and the mode."""
        self.beginners: dict[int, QCheckBox] = {}
        self.systems: dict[int, QPushButton] = {}
        """For those who count cards, the way to the editor."""
        self._players = column(spacing=4)
        self.error = ErrorLabel()
        explained = label(gettext(_LEVELS_EXPLAINED), "caption", wrap=True)
        area = scrolled(column(explained, self.error, self._players, STRETCH, margin=8))
        self.setLayout(column(area))

    def show_table(self) -> None:
        people = self._sitting.roster.people_at_table
        listed: list[tuple[object, ...]] = [
            (p.id, p.name, p.avatar, p.colour, bool(p.ramp), p.system, p.counts_cards)
            for p in people
        ]
        if self.isVisible() and listed != self._listed:
            self._listed, self.choices = listed, {}
            self.beginners.clear()
            self.systems.clear()
            clear_layout(self._players)
            for player in people:
                self._add(player)
        for player in people:  # The lobby changes this too.
            if box := self.beginners.get(player.id):
                show_checked(box, player.beginner)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_table()

    def show_error(self, message: str) -> None:
        self.error.say(message)
        self._listed = []  # The lists go back to what is stored.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A list would take a letter for a choice of its own, but letters are the table's."""
        if isinstance(event, QKeyEvent) and event.text().strip():
            event.ignore()
            return True
        return False

    def _add(self, player: Player) -> None:
        level = combo(
            gettext("{name}'s level").format(name=player.name),
            ((gettext(text), key.value) for key, text in _LEVELS.items()),
        )
        mode = combo(
            gettext("{name}'s coaching").format(name=player.name),
            ((gettext(text), key.value) for key, text in _MODES.items()),
        )
        level.setCurrentIndex(level.findData(player.level.value))
        mode.setCurrentIndex(mode.findData(player.coach_mode.value))
        level.activated.connect(lambda: self._store(player, level=Level(level.currentData())))
        mode.activated.connect(
            lambda: self._store(player, coach_mode=CoachMode(mode.currentData()))
        )
        self.choices[player.id] = (level, mode)
        for choice in (level, mode):
            choice.installEventFilter(self)
        beginner = self.beginners[player.id] = QCheckBox(gettext("Beginner"))
        beginner.setAccessibleName(gettext("Beginner hints for {name}").format(name=player.name))
        beginner.setToolTip(gettext("A hint lights the button, and gives one plain sentence."))
        beginner.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        beginner.toggled.connect(lambda on: self._store(player, beginner=on))
        heading = row(AvatarLabel(22, player), (ElidedLabel(player.name, "strong"), 1), beginner)
        if player.ramp:
            drop = button(
                gettext("Drop the lab's bets"), lambda: self._store(player, ramp=None), "link"
            )
            drop.setToolTip(
                gettext("Go back from the bet ramp adopted in the lab to the usual advice.")
            )
            heading.addWidget(drop)
        self._players.addLayout(
            column(6, heading, WrappingRow((level, 3), (mode, 5), spacing=4), spacing=3)
        )
        if player.counts_cards or player.system != HILO:
            self._add_system(player)

    def _add_system(self, player: Player) -> None:
        change = button(
            gettext("Change…"), lambda: edit_system(self._sitting, player, self), "small"
        )
        change.setAccessibleName(gettext("{name}'s counting system").format(name=player.name))
        change.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.systems[player.id] = change
        counts_by = gettext("Counts by {system}").format(system=player.system.name)
        self._players.addLayout(row((ElidedLabel(counts_by, "muted"), 1), change))

    def _store(self, player: Player, **change: object) -> None:
        self.error.say()
        if attempt(self, lambda: self._sitting.roster.update(player.id, **change)):
            self.changed.emit()
        self.show_table()
