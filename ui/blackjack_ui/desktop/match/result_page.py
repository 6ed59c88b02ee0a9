"""The end of a match: the podium, the awards, and how it went."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLayout, QMenu

from blackjack.translation import gettext
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.motion import motion
from blackjack_ui.desktop.common.sound import Sound, speaker
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    clear_layout,
    column,
    holder,
    label,
    panel,
    plain_tip,
    row,
)
from blackjack_ui.desktop.match import emblems
from blackjack_ui.desktop.match.podium import Podium
from blackjack_ui.desktop.match.race import RaceChart
from blackjack_ui.desktop.match.sizing import MatchPage, by_share
from blackjack_ui.play.match.awards import Award, AwardKind, Rounds, awards, headline
from blackjack_ui.play.match.shelf import MatchResult
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import format_number

_EMBLEMS = {
    AwardKind.DECISIONS: emblems.target,
    AwardKind.LUCK: emblems.clover,
    AwardKind.COMEBACK: emblems.climb,
    AwardKind.BIGGEST_WIN: emblems.star,
    AwardKind.BLACKJACKS: emblems.spade,
    AwardKind.STREAK: emblems.flame,
    AwardKind.HARD_LUCK: emblems.rain,
}


class ResultPage(MatchPage):
    replay_requested = Signal(int)
    """With a stored round's number."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._grading = Task(self)
        self.podium, self._race = Podium(), RaceChart()
        self.awards: list[Award] = []
        self._award_list = column(spacing=7)
        self.rematch = button(gettext("Rematch"), role="primary")
        self.rematch.setObjectName("large")
        self.rounds = QMenu(self)
        replay = button(gettext("Replay a round"), role="link")
        replay.setMenu(self.rounds)
        self.trophies, self.lobby = button(gettext("Trophies")), button(gettext("Lobby"))
        title = row(label(gettext("Awards"), "heading"), STRETCH, replay)
        story = panel(
            column(label(gettext("How it went"), "heading"), (self._race, 1), spacing=2, margin=12)
        )
        side = column(
            panel(column(title, self._award_list, STRETCH, margin=12)),
            (story, 1),
            row((self.rematch, 1), column(self.trophies, self.lobby, spacing=4)),
            spacing=10,
        )
        self.setLayout(row((self.podium, 5), (by_share(holder(side)), 3), spacing=12, margin=14))
        self.extras = (story,)
        self._confetti = Confetti(self.podium)

    def show_result(self, result: MatchResult) -> None:
        matches = self._sitting.matches
        self.podium.show_result(result)
        self._race.show_match(result.match, [each.player for each in result.placings])
        self.awards = []
        clear_layout(self._award_list)
        self._award_list.addWidget(label(gettext("The judges are conferring…"), "muted"))
        self._grading.run_with_progress(
            lambda _progress, stop: matches.graded_rounds(result.match, stop),
            partial(self._show_awards, result),
        )
        self.rounds.clear()
        stored = {
            each.number for rounds in matches.rounds(result.match).values() for each in rounds
        }
        for index, number in enumerate(sorted(stored), 1):
            text = gettext("Round {number}").format(number=format_number(index))
            self.rounds.addAction(text, partial(self.replay_requested.emit, number))
        announce(self, f"{headline(result)} {self.podium.accessibleDescription()}")
        # Not Rematch: the Space that ended the match may be pressed once too often.
        self.setFocus()

    def celebrate(self) -> None:
        speaker.play(Sound.PODIUM)
        if self._sitting.preferences.pace != "instant" and not motion.reduced:
            self.podium.rise()
        self._confetti.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.podium.skip()
        self._confetti.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.podium.skip()
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.podium.skip()

    def _show_awards(self, result: MatchResult, rounds: Rounds) -> None:
        self.awards = awards(result, rounds)
        clear_layout(self._award_list)
        for award in self.awards:
            self._award_list.addLayout(_award_row(award))
        if not self.awards:
            self._award_list.addWidget(label(gettext("The dealer kept them all."), "muted"))


def _award_row(award: Award) -> QLayout:
    names = ElidedLabel(award.names, "strong")
    names.setToolTip(plain_tip(award.names))
    if len(award.players) == 1:
        names.setStyleSheet(f"color: {emblems.colour_of(award.players[0])}")
    title = row(label(award.title, "strong"), names, STRETCH, spacing=10)
    words = column(title, ElidedLabel(award.reason, "caption"), spacing=0)
    return row(emblems.Emblem(_EMBLEMS[award.kind], 30), (words, 1), spacing=12)
