"""The players: their records, who is seated, and adding more."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QMenu

from blackjack import format_money
from blackjack.seat import MAX_SEATS
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    button,
    column,
    holder,
    label,
    row,
    scrolled,
)
from blackjack_ui.desktop.lobby.player_line import PlayerLine, heading_line
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import COMPUTER_STYLES


class PlayersPanel(QFrame):
    history_requested = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("role", "panel")
        self.lines: dict[int, PlayerLine] = {}
        self._seated = label(role="muted")
        self.show_retired = QCheckBox(gettext("Show retired"))
        self.show_retired.toggled.connect(self.refresh)
        self._heading = holder(heading_line())
        self._empty = label(
            gettext(
                "Who is playing? Type a name below and press Enter.\n"
                "Up to six can sit at the table, each with a balance of their own."
            ),
            "muted",
        )
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._list = column(spacing=0)
        self._area = scrolled(
            column(self._heading, self._list, (self._empty, 50), STRETCH, spacing=3)
        )
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.name_edit = QLineEdit()
        self.name_edit.setPlaceholderText(gettext("A new player's name"))
        self.name_edit.setAccessibleName(self.name_edit.placeholderText())
        self.name_edit.setFixedWidth(240)
        self.name_edit.returnPressed.connect(self._add)
        self.error = ErrorLabel()
        self.name_edit.textEdited.connect(lambda: self.error.say())
        self.add_button = button(gettext("Add player"), self._add)
        self.computer_menu = QMenu(self)
        for style, description in COMPUTER_STYLES.items():
            join = partial(sitting.roster.join_computer, style)
            self.computer_menu.addAction(gettext(description), partial(attempt, self, join))
        computer = button(gettext("Add a computer player"), role="link")
        computer.setMenu(self.computer_menu)
        self.setLayout(
            column(
                row(
                    label(gettext("Players"), "heading"),
                    self._seated,
                    STRETCH,
                    self.show_retired,
                    spacing=12,
                ),
                (self._area, 1),
                row(self.name_edit, self.add_button, (self.error, 20), STRETCH, computer),
                spacing=6,
                margin=12,
            )
        )

    def refresh(self) -> None:
        sitting = self._sitting
        totals = sitting.history.totals_by_player()
        for error in (self.error, *(line.error for line in self.lines.values())):
            error.say()
        seats = {player.id: seat for seat, player in enumerate(sitting.roster.seated)}
        for player in sitting.roster.players:
            line = self.lines.get(player.id) or self._new_line(player.id)
            line.show_player(player, seats.get(player.id), totals[player.id])
            away = player.computer or (player.retired and not self.show_retired.isChecked())
            line.setVisible(player.id in seats or not away)
        view = sitting.view
        staked = format_money(sum(seat.staked_cents for seat in view.seats))
        taken = (
            gettext("{taken} of {seats} seats taken")
            if view.between_rounds
            else gettext("{taken} of {seats} seats taken, with {amount} on the table")
        ).format(taken=len(seats), seats=MAX_SEATS, amount=staked)
        self._seated.setText(taken if seats else "")
        self.show_retired.setVisible(any(player.retired for player in sitting.roster.players))
        anyone = any(not line.isHidden() for line in self.lines.values())
        self._heading.setVisible(anyone)
        self._empty.setVisible(not anyone)

    def show_error(self, message: str) -> None:
        self.refresh()  # A seat's button has moved, though the player has not.
        self.error.say(message)

    def _new_line(self, player_id: int) -> PlayerLine:
        sitting = self._sitting
        line = self.lines[player_id] = PlayerLine(self)

        def toggle_seat() -> None:
            seated = sitting.roster.player(player_id) in sitting.roster.seated
            (sitting.roster.leave if seated else sitting.roster.join)(player_id)

        def toggle_retired() -> None:
            sitting.roster.retire(player_id, not sitting.roster.player(player_id).retired)

        def rename(name: str) -> None:
            if attempt(line, partial(sitting.roster.rename, player_id, name)):
                line.stop_renaming()

        line.seat_toggled.connect(lambda: attempt(self, toggle_seat))
        line.retire_toggled.connect(lambda: attempt(self, toggle_retired))
        line.renamed.connect(rename)
        line.history_requested.connect(lambda: self.history_requested.emit(player_id))
        self._list.addWidget(line)
        return line

    def add_typed_name(self) -> bool:
        """A name that was typed and left is meant to play. False if it was refused."""
        return not self.name_edit.text().strip() or self._add()

    def _add(self) -> bool:
        sitting = self._sitting

        def add_and_seat() -> None:
            player = sitting.roster.add(self.name_edit.text())
            self.name_edit.clear()
            if sitting.view.between_rounds and len(sitting.roster.seated) < MAX_SEATS:
                sitting.roster.join(player.id)

        self.name_edit.setFocus()
        return attempt(self, add_and_seat)
