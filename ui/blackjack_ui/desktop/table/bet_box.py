"""One seat's bet for the next round."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from blackjack.money import format_dollars
from blackjack_ui.desktop.common.keys import TableEdit
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    button,
    column,
    plain_tip,
    row,
    set_look,
)
from blackjack_ui.play.sitting import Sitting

_TABLE_KEYS = (
    Qt.Key.Key_Space,
    Qt.Key.Key_Question,
    Qt.Key.Key_C,
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
)


class BetBox(QWidget):
    """A name with a tick for "playing", over the bet or, for a broke player, a way to buy in."""

    def __init__(self) -> None:
        super().__init__()
        self.playing = QCheckBox()
        self.playing.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name = ElidedLabel()
        self.edit = TableEdit(*_TABLE_KEYS)
        self.edit.setMaxLength(24)
        self.edit.setMinimumWidth(44)
        self.buy_in = button("Buy in", role="primary")
        self.setLayout(
            column(row(self.playing, (self.name, 1), spacing=0), self.edit, self.buy_in, spacing=3)
        )
        self.setMaximumWidth(150)

    @property
    def takes_bet(self) -> bool:
        """A person who is playing types here."""
        return self.edit.isEnabled() and not self.edit.isHidden()

    def show_seat(self, sitting: Sitting, seat: int) -> None:
        player, bet = sitting.roster.seated[seat], sitting.bets.next(seat)
        broke = sitting.bets.is_broke(seat) and not player.computer
        self.name.setText(player.name)
        self.name.setToolTip(plain_tip(player.name))
        self.playing.setChecked(bet > 0)
        self.playing.setVisible(not player.computer)
        self.playing.setEnabled(not broke)
        self.playing.setAccessibleName(f"{player.name} plays the next round")
        self.playing.setToolTip(plain_tip(f"Untick, and {player.name} sits the round out."))
        self.edit.setVisible(not broke)
        self.edit.setEnabled(bet > 0 and not player.computer)
        self.edit.setText(format_dollars(bet) if bet else "Sits out")
        self.edit.setAccessibleName(f"{player.name}'s bet")
        self.buy_in.setVisible(broke)
        self.buy_in.setAccessibleName(f"Buy in again for {player.name}")
        bank = format_dollars(sitting.rules.starting_bank)
        self.buy_in.setToolTip(f"Start again with {bank}. It does not count as profit.")

    def mark_selected(self, selected: bool) -> None:
        set_look(self.name, "role", "accent" if selected else "")
