"""What the trainer's pages have in common."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QWidget,
)

from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.keys import ENTER_KEYS
from blackjack_ui.desktop.common.widgets import (
    combo,
)
from blackjack_ui.desktop.counting.dialog import edit_system
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training.drill_history import DrillHistory

GO_ON = (Qt.Key.Key_Space, *ENTER_KEYS)


class TrainerPage(QWidget):
    """It works between `begin` and `stop`, and stops by itself when it is hidden."""

    title: str
    """Of its tab, yet to be translated."""
    rules_name_changed = Signal()

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__()
        self.sitting, self.drill_history = sitting, drill_history
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(gettext(self.title))
        self._options: dict[str, tuple[QComboBox | QCheckBox, object]] = {}
        """Each with what it is until the player chooses."""

    @property
    def rules_name(self) -> str:
        """Of the rules that it is playing by."""
        return self.sitting.rule_book.name

    def remember(self, **options: QComboBox | QCheckBox) -> None:
        """Keep what each player chooses in these. The names are stored."""
        for name, box in options.items():
            self._options[name] = box, _chosen_in(box)
            changed = box.toggled if isinstance(box, QCheckBox) else box.currentIndexChanged
            changed.connect(lambda _, name=name, box=box: self.keep_option(name, _chosen_in(box)))

    def keep_option(self, name: str, value: object) -> None:
        attempt(self, lambda: self.drill_history.set_option(name, value))

    def begin_for(self, drill_history: DrillHistory) -> None:
        """With the player's own options."""
        self.drill_history = drill_history
        stored = drill_history.options()
        for name, (box, usual) in self._options.items():
            with QSignalBlocker(box):
                if isinstance(box, QCheckBox):
                    box.setChecked(bool(stored.get(name, usual)))
                else:
                    place = box.findData(stored.get(name, usual))
                    box.setCurrentIndex(place if place >= 0 else box.findData(usual))
        self.begin()

    def change_system(self) -> None:
        player, training = self.drill_history.player, self.sitting.training
        dialog = edit_system(self.sitting, player, self)
        dialog.accepted.connect(lambda: self.begin_for(training.drill_history(player.id)))

    def begin(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A window that is minimised comes back with no `begin`.
            self.stop()


def setting(name: str, choices: Iterable[tuple[str, object]], chosen: object = None) -> QComboBox:
    """A list that a click does not take the keyboard to, where H would choose "Hard"."""
    made = combo(name, choices)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCurrentIndex(max(0, made.findData(chosen)))
    return made


def check_box(text: str, checked: bool) -> QCheckBox:
    """One that a click does not take the keyboard to."""
    made = QCheckBox(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setChecked(checked)
    return made


def _chosen_in(box: QComboBox | QCheckBox) -> object:
    return box.isChecked() if isinstance(box, QCheckBox) else box.currentData()
