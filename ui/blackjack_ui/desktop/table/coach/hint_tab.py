"""The hint for a decision or, between rounds, for a bet."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from blackjack.moves import INSURANCE_MOVES
from blackjack.translation import gettext
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.errors import attempt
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
from blackjack_ui.play.coach import BetHint, Hint
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Player
from blackjack_ui.play.table.coaching import HintRequest
from blackjack_ui.text.numbers import format_percent


class HintTab(QWidget):
    """A hint lasts for one decision, so that one player's request gives nothing to the next."""

    bet_chosen = Signal(int, int)
    beginner_advised = Signal(object)
    """With the `Hint`."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._task = Task(self)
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
        self.ask_button = button(gettext("Give me a hint"), self.ask, "primary")
        self.bet_button = button(gettext("Place this bet"), self._take_bet, "primary")
        self.keep = QCheckBox(gettext("Keep hints coming"))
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
        self._task.cancel()
        if not self.isVisible():
            return
        coach, player = self._sitting.coach, self._player()
        if not self._at_rest or player is None:
            self._say("", "", gettext("A hint comes with a bet or a decision."))
        elif reason := coach.why_no_hint(player):
            self._say(player.name, "", reason)
        elif not (self._asked or self.keep.isChecked()):
            self._say(player.name, "", gettext("Stuck? Press ? and the coach works out the odds."))
            self.ask_button.show()
        else:
            self._say(player.name, "", gettext("Working out the odds…"))
            request = coach.request(player)
            self._task.run(request.work_out, lambda _: attempt(self, lambda: self._reveal(request)))

    def _reveal(self, request: HintRequest) -> None:
        hint = self._sitting.coach.reveal(request)
        if isinstance(hint, BetHint):
            self._show_bet(hint)
        else:
            self._show_hint(hint)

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

    def _show_hint(self, hint: Hint) -> None:
        self._say(f"{self.whose.text()}: {hint.situation}", hint.move.label, hint.reason, hint.note)
        if hint.beginner:
            self.beginner_advised.emit(hint)
            return
        self.bars.show_values(hint.values_cents, hint.move)
        busts = gettext("A hit busts {hit} of the time; the dealer busts {dealer}.").format(
            hit=format_percent(hint.bust_chance), dealer=format_percent(hint.dealer_bust_chance)
        )
        insuring = hint.move in INSURANCE_MOVES
        self.chances.setText(f"{hint.values_caption}. {'' if insuring else busts}")
        self._odds.show()
        if hint.cell:
            self.chart.show_chart(hint.chart, [hint.cell.section], hint.cell)
            self.chart.show()

    def _show_bet(self, hint: BetHint) -> None:
        self._say(self.whose.text(), hint.headline, hint.reason, hint.note)
        self._advised_bet = hint.bet
        self.bet_button.setVisible(hint.bet > 0)

    def _take_bet(self) -> None:
        if self._seat is not None:
            self.bet_chosen.emit(self._seat, self._advised_bet)
