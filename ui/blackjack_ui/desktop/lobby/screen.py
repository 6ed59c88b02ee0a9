"""The lobby."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import STRETCH, button, column, holder, label, row
from blackjack_ui.desktop.lobby.latest import LatestRounds
from blackjack_ui.desktop.lobby.players import PlayersPanel
from blackjack_ui.desktop.lobby.rule_cards import RuleCards
from blackjack_ui.desktop.lobby.summary import VisitReview
from blackjack_ui.play.sitting import Sitting

_WIDEST = 1500


class LobbyScreen(QWidget):
    table_requested = Signal()
    history_requested = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.review: VisitReview | None = None
        self.players, self.latest = PlayersPanel(sitting), LatestRounds(sitting)
        self.rules = RuleCards(sitting)
        self.sit_button = button("", self._sit_down, "primary")
        self.sit_button.setObjectName("large")
        self.players.history_requested.connect(self.history_requested)
        rules_heading = row(label(gettext("Rules"), "heading"), self.rules.edit_button, STRETCH)
        left = column((self.players, 1), 2, rules_heading, self.rules, spacing=6)
        self.ways_to_play = column()
        right = holder(column((self.latest, 1), self.ways_to_play, self.sit_button, spacing=12))
        right.setFixedWidth(290)
        self._page = column((row((left, 1), right, spacing=14), 1), spacing=12, margin=14)
        page = holder(self._page)
        page.setMaximumWidth(_WIDEST)
        self.setLayout(row(STRETCH, (page, 1000), STRETCH, spacing=0))
        sitting.subscribe(lambda _: self._show_sitting() if self.isVisible() else None)

    def refresh(self) -> None:
        self._show_sitting()
        (self.sit_button if self._sitting.roster.seated else self.players.name_edit).setFocus()
        if visit := self._sitting.history.visit:
            self._show_visit(visit)
            self._sitting.history.begin_visit()

    def _show_visit(self, rounds: range) -> None:
        """Say how the rounds just played went, and why."""
        if self.review is None:
            self.review = VisitReview(self._sitting)
            self.review.dismissed.connect(self.hide_visit)
            self.review.history_requested.connect(self.history_requested)
            self._page.insertWidget(0, self.review)
        self.review.show()
        self.review.show_rounds(rounds)
        self.rules.refresh(compact=True)

    def hide_visit(self) -> None:
        if self.review:
            self.review.hide()
            self.rules.refresh(compact=False)

    def shut_down(self) -> None:
        if self.review:
            self.review.shut_down()

    def _show_sitting(self) -> None:
        sitting = self._sitting
        self.players.refresh()
        self.latest.refresh()
        self.rules.refresh(compact=bool(self.review and not self.review.isHidden()))
        returning = (
            gettext("Back to the table")
            if sitting.history.rounds_settled
            else gettext("Sit down and play")
        )
        self.sit_button.setText(
            returning if sitting.view.between_rounds else gettext("Finish the round")
        )

    def _sit_down(self) -> None:
        if self.players.add_typed_name():
            self.table_requested.emit()
