"""The latest rounds."""

from datetime import datetime

from PySide6.QtWidgets import QLayout, QWidget

from blackjack import format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    clear_layout,
    column,
    label,
    panel,
    role_of_result,
    row,
    scrolled,
)
from blackjack_ui.play.history import RecentRound
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.dates import format_day, format_time
from blackjack_ui.text.numbers import format_number

_MOST_ROUNDS = 10


class LatestRounds(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._shown: tuple[list[RecentRound], bool] | None = None
        self._list = column(spacing=0)
        area = scrolled(column(self._list, STRETCH), gettext("Latest rounds"))
        self.setLayout(column(area))

    def refresh(self) -> None:
        rounds = self._sitting.history.latest_rounds(_MOST_ROUNDS)
        if (shown := (rounds, self._sitting.preferences.points)) != self._shown:
            self._shown = shown
            clear_layout(self._list)
            for recent in rounds:
                self._list.addWidget(panel(_summary(recent), "line"))
            if not rounds:
                none = gettext("No rounds at the open table yet. Matches are under Trophies.")
                self._list.addWidget(label(none, "muted", wrap=True))


def _summary(recent: RecentRound) -> QLayout:
    today = recent.at.date() == datetime.now(recent.at.tzinfo).date()
    when = format_time(recent.at) if today else format_day(recent.at)
    title = gettext("Round {number} · {when}").format(
        number=format_number(recent.number), when=when
    )
    dealer = gettext("Dealer bust") if recent.dealer.is_busted else gettext("Dealer {total}")
    total = label(dealer.format(total=recent.dealer.label), "caption")
    heading = row(ElidedLabel(title, "caption"), STRETCH, total)
    results = (
        row((ElidedLabel(name), 1), label(format_money(net, signed=True), role_of_result(net)))
        for name, net in recent.results
    )
    return column(heading, *results, spacing=1, margin=6)
