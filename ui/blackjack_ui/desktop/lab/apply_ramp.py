"""Making a ramp a player's own bet advice, and a bankroll their balance."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from blackjack.money import CENTS, format_dollars
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.widgets import (
    announce,
    button,
    column,
    holder,
    label,
    row,
    set_look,
)
from blackjack_ui.desktop.lab.widgets import NarrowCombo
from blackjack_ui.play.lab.choices import RampChoice, apply_bankroll, apply_ramp
from blackjack_ui.play.sitting import Sitting


class ApplyRampBar(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._choices: Sequence[RampChoice] = ()
        self._bankroll = 0
        self.ramps, self.players = NarrowCombo(gettext("Ramp")), NarrowCombo(gettext("Player"))
        self.use_button = button(
            gettext("Use this ramp as my bet advice"), lambda: attempt(self, self._apply)
        )
        self.bankroll_button = button("", lambda: attempt(self, self._set_bankroll), "link")
        self.players.currentIndexChanged.connect(self._offer_bankroll)
        self.note = label("", "good", wrap=True)
        whose = label(pgettext("a ramp for a player", "for"), "muted")
        choices = holder(row((self.ramps, 5), whose, (self.players, 2)))
        choices.setMinimumWidth(380)
        line = WrappingRow((choices, 1), self.use_button)
        self.setLayout(column(line, row((self.note, 1), self.bankroll_button), spacing=2))

    def refresh(self) -> None:
        chosen, people = self.players.currentData(), self._sitting.roster.people
        self.players.clear()
        for player in people:
            self.players.addItem(player.name, player.id)
        self.players.setCurrentIndex(max(0, self.players.findData(chosen)))
        for widget in (self.players, self.use_button):
            widget.setEnabled(bool(people))
        self._offer_bankroll()
        self._say(
            "" if people else gettext("Name a player in the lobby to give them a ramp."), "muted"
        )

    def offer(self, choices: Sequence[RampChoice], bankroll: int) -> None:
        self._choices, self._bankroll = choices, bankroll
        self.ramps.clear()
        self.ramps.addItems([choice.text for choice in choices])
        self.refresh()

    def _offer_bankroll(self) -> None:
        player_id = self.players.currentData()
        player = None if player_id is None else self._sitting.roster.player(player_id)
        self.bankroll_button.setEnabled(
            bool(player and player.balance_cents != self._bankroll * CENTS)
        )
        text = gettext("Set their bankroll to {amount}")
        self.bankroll_button.setText(text.format(amount=format_dollars(self._bankroll)))

    def _set_bankroll(self) -> None:
        self._say(
            apply_bankroll(self._sitting.roster, self.players.currentData(), self._bankroll), "info"
        )
        self.players.setFocus()
        self._offer_bankroll()

    def show_error(self, message: str) -> None:
        self._say(message, "error")

    def _apply(self) -> None:
        result = self._choices[self.ramps.currentIndex()].result
        self._say(
            apply_ramp(
                self._sitting.roster, self._sitting.rules, self.players.currentData(), result
            ),
            "info",
        )

    def _say(self, message: str, role: str) -> None:
        self.note.setText(message)
        set_look(self.note, "role", role)
        announce(self, message)
