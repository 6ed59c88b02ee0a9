"""The latest rounds."""

from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QFrame, QLayout

from blackjack import format_money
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
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.history.overview import RecentRound, latest_rounds

_MOST_ROUNDS = 10


class LatestRounds(QFrame):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._shown: list[RecentRound] = []
        self.setProperty("role", "panel")
        self._empty = label("No rounds yet.\nEach one is kept here as you play.", "muted")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._list = column(spacing=0)
        area = scrolled(column(self._list, (self._empty, 50), STRETCH))
        area.setAccessibleName("Latest rounds")
        self.setLayout(column(label("Latest rounds", "heading"), (area, 1), spacing=6, margin=12))

    def refresh(self) -> None:
        with self._sitting.database.read() as session:
            rounds = latest_rounds(session, _MOST_ROUNDS)
        self._empty.setVisible(not rounds)
        if rounds != self._shown:
            self._shown = rounds
            clear_layout(self._list)
            for recent in rounds:
                self._list.addWidget(panel(_summary(recent), "line"))


def _summary(recent: RecentRound) -> QLayout:
    dealer = "bust" if recent.dealer.is_busted else recent.dealer.label
    heading = row(
        ElidedLabel(f"Round {recent.number:,} · {_when(recent.at)}", "caption"),
        STRETCH,
        label(f"Dealer {dealer}", "caption"),
    )
    results = (
        row((ElidedLabel(name), 1), label(format_money(net, signed=True), role_of_result(net)))
        for name, net in recent.results
    )
    return column(heading, *results, spacing=1, margin=6)


def _when(at: datetime) -> str:
    moment, short = (
        QDateTime.fromSecsSinceEpoch(int(at.timestamp())),
        QLocale.FormatType.ShortFormat,
    )
    today = moment.date() == QDateTime.currentDateTime().date()
    locale = QLocale()
    return locale.toString(moment.time(), short) if today else locale.toString(moment.date(), short)
