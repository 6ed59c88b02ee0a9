"""The field in which a bet is typed, under the name of whose it is."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from blackjack import SideBet
from blackjack.money import format_dollars
from blackjack.translation import gettext
from blackjack_ui.desktop.common.keys import TableEdit
from blackjack_ui.desktop.common.widgets import ElidedLabel, column, set_look
from blackjack_ui.desktop.table.bubble import Bubble
from blackjack_ui.play.table.wording import whose_hand


class BetField(QWidget):
    def __init__(self, edit: TableEdit, bubble: Bubble) -> None:
        super().__init__()
        self._edit, self._bubble = edit, bubble
        self._name = ElidedLabel(role="accent")
        edit.setObjectName("bet")
        edit.setMaxLength(24)
        edit.setPlaceholderText(gettext("No bet"))
        for part in (self._name, edit):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._name, (edit, 1), spacing=1))
        edit.textEdited.connect(lambda: self._mark(""))

    def show_bet(self, name: str, hand: int | None, side_bet: SideBet | None, dollars: int) -> None:
        """What is being typed stays."""
        whose, bet = whose_hand(name, hand), side_bet.label if side_bet else ""
        self._name.setText(bet or (name if hand is None else f"{name} · {hand + 1}"))
        if bet:
            text = gettext("{name}: bet on {bet}")
        else:
            text = gettext("{name}'s bet") if hand is None else gettext("{name}: bet")
        self._edit.setAccessibleName(text.format(name=whose, bet=bet))
        if not self._edit.isModified():
            self._edit.setText(format_dollars(dollars) if dollars else "")

    def start_typing(self, character: str) -> None:
        if self._edit.isVisible() and self._edit.isEnabled():
            self._edit.setFocus()
            self._edit.selectAll()
            self._edit.insert(character)

    def drop_typed(self) -> None:
        self._edit.setModified(False)
        self._mark("")

    def refuse(self, message: str) -> None:
        self._mark(message)
        self._bubble.say(message, self, QRectF(self.rect()), refusal=True)

    def _mark(self, refusal: str) -> None:
        set_look(self._edit, "invalid", bool(refusal))
        self._edit.setAccessibleDescription(refusal)
        self._bubble.dismiss()
