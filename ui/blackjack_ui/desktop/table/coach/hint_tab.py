"""The hint for a decision or, between rounds, for a bet."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from blackjack import Position, TableView
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.value_bars import ValueBars
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    row,
    scrolled,
)
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.players import CoachMode, Player

if TYPE_CHECKING:
    from blackjack.analysis import Chart
    from blackjack_ui.play.coach.advice import BetHint, Hint


class HintTab(QWidget):
    """A hint lasts for one decision, so that one player's request gives nothing to the next."""

    bet_chosen = Signal(int, int)
    hinted = Signal()
    """A hint for a decision is about to be shown."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.job = Task(self)
        self._asked = self._at_rest = False
        self._seat: int | None = None
        self._advised_bet = 0
        self.whose = ElidedLabel(role="muted")
        self.advice = label(role="advice", wrap=True)
        self.reason = label(wrap=True)
        self.note = label(role="info", wrap=True)
        self.bars = ValueBars()
        self.chances = label(role="caption", wrap=True)
        self.chart = ChartView(row_height=15)
        self.ask_button = button("Give me a hint", self.ask, "primary")
        self.bet_button = button("Place this bet", self._take_bet, "primary")
        self.keep = QCheckBox("Keep hints coming")
        self.keep.toggled.connect(self._update)
        for control in (self.ask_button, self.bet_button, self.keep):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._odds = holder(column(self.bars, self.chances, spacing=2))
        body = column(
            column(self.whose, self.advice, spacing=0),
            self.reason,
            self.note,
            row(self.ask_button, self.bet_button, STRETCH),
            self._odds,
            (self.chart, 100),
            STRETCH,
            spacing=6,
            margin=8,
        )
        area = scrolled(body)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column((area, 1), row(8, self.keep, STRETCH), 4, spacing=2))

    def ask(self) -> None:
        self._asked = True
        self._update()

    def withdraw(self) -> None:
        self._asked = self._at_rest = False
        self._update()

    def show_table(self) -> None:
        self._at_rest = True
        self._update()

    def select_seat(self, seat: int | None) -> None:
        if seat != self._seat:
            self._seat = seat
            self._update()

    def showEvent(self, event: QShowEvent) -> None:
        self._update()

    def _update(self) -> None:
        self.job.cancel()
        if not self.isVisible():
            return
        view, player = self._sitting.view, self._player()
        if not self._at_rest or player is None:
            self._say("", "", "A hint comes with a bet or a decision.")
        elif player.coach_mode is CoachMode.OFF:
            self._say(player.name, "", "The coach is off for this player. See the Coach tab.")
        elif not (self._asked or self.keep.isChecked()):
            self._say(player.name, "", "Stuck? Press ? and the coach works out the odds.")
            self.ask_button.show()
        else:
            self._say(player.name, "", "Working out the odds…")
            if position := view.position:
                self.job.run(lambda: _hint(position, player), self._show_hint)
            else:
                self.job.run(lambda: _bet_hint(view, player), self._show_bet)

    def _player(self) -> Player | None:
        sitting = self._sitting
        if not sitting.view.between_rounds:
            return sitting.table.to_act
        seats = dict(enumerate(sitting.roster.seated))
        return None if self._seat is None else seats.get(self._seat)

    def _say(self, whose: str, advice: str, reason: str, note: str = "") -> None:
        texts = {self.whose: whose, self.advice: advice, self.reason: reason, self.note: note}
        for line, text in texts.items():
            line.setText(text)
            line.setVisible(bool(text))
        for part in (self._odds, self.chart, self.ask_button, self.bet_button):
            part.hide()
        if advice:
            announce(self, f"{advice}. {reason} {note}")

    def _show_hint(self, found: "tuple[Position, str, Hint, Chart]") -> None:
        position, situation, hint, chart = found
        self.hinted.emit()
        self._say(f"{self.whose.text()}: {situation}", hint.move.label, hint.reason, hint.note)
        self.bars.show_values(hint.values_cents, hint.move)
        chances = (
            f" A hit busts {hint.bust_chance:.0%} of the time; "
            f"the dealer busts {hint.dealer_bust_chance:.0%}."
        )
        self.chances.setText(
            f"The average result of each move{hint.proviso}.{'' if position.insuring else chances}"
        )
        self._odds.show()
        if hint.cell:
            self.chart.show_chart(chart, [hint.cell.section], hint.cell)
            self.chart.show()

    def _show_bet(self, hint: "BetHint") -> None:
        self._say(self.whose.text(), hint.headline, hint.reason, hint.note)
        self._advised_bet = hint.bet
        self.bet_button.setVisible(hint.bet > 0)

    def _take_bet(self) -> None:
        if self._seat is not None:
            self.bet_chosen.emit(self._seat, self._advised_bet)


def _hint(position: Position, player: Player) -> "tuple[Position, str, Hint, Chart]":
    from blackjack.analysis import strategy_chart
    from blackjack_ui.play.coach.advice import describe_situation, hint

    found = hint(position, player.level)
    return position, describe_situation(position), found, strategy_chart(position.rules)


def _bet_hint(view: TableView, player: Player) -> "BetHint":
    from blackjack_ui.play.coach.advice import bet_hint

    return bet_hint(view, player)
