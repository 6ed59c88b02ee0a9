"""Beside the table in a match: the round, who leads, and what each player needs."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.motion import motion
from blackjack_ui.desktop.common.text_size import text_size
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    row,
    set_look,
)
from blackjack_ui.desktop.match.emblems import smooth_painter
from blackjack_ui.desktop.match.leaderboard import Leaderboard
from blackjack_ui.desktop.match.race import RaceChart
from blackjack_ui.desktop.match.sizing import scale_text
from blackjack_ui.play.match.standings import Standings, describe, standings
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Change

_NARROWEST, _USUAL, _WIDEST = 176, 228, 366
_CHART = 170
_TABLE_WIDTH, _LOWEST_WINDOW = 756, 420


class StandingsPanel(QFrame):
    """It shows the match only when asked to, so that it never runs ahead of the cards."""

    abandoned = Signal()
    played_out = Signal()

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("role", "bar")
        self._kind, self.heading = ElidedLabel(role="caption"), label(role="figure", wrap=True)
        self._progress, self.board = _Progress(), Leaderboard()
        self._is_roomy = False
        self.race = RaceChart()
        self.race.hide()
        self.note = label(wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.skip = button(gettext("Skip to the result"), self._play_out, "primary")
        self.abandon = button(gettext("Abandon…"), lambda: self._ask(True), "link")
        self.give_up = button(gettext("Abandon"), self._abandon, "danger")
        self.play_on = button(gettext("Play on"), lambda: self._ask(False))
        self._warning = label(wrap=True)
        self._question = holder(column(self._warning, self.play_on, self.give_up, spacing=4))
        self._question.hide()
        for control in (self.skip, self.abandon, self.give_up, self.play_on):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = column(self._kind, self.heading, 4, self._progress, 5, self.note, spacing=0)
        bottom = (self.skip, self._question, row(self.abandon, STRETCH))
        self.setLayout(column(top, (self.board, 1), self.race, *bottom, margin=10))
        self.hide()
        sitting.subscribe(lambda change: self.refresh() if Change.MATCH in change else None)

    def refresh(self) -> None:
        sitting, match = self._sitting, self._sitting.match
        self.setVisible(match is not None)
        if match is None:
            self.board.clear()
            return
        now = standings(match, sitting.roster.seated)
        is_new_round = now.heading != self.heading.text()
        self._kind.setText(describe(match))
        self.heading.setText(now.heading)
        self.note.setText(
            f"{now.news} {now.note}".strip() if now.deciding else now.news or now.note
        )
        set_look(self.note, "role", "accent" if now.deciding or now.news else "caption")
        self._progress.show_standings(now)
        moving = sitting.preferences.pace != "instant" and not motion.reduced
        turn = sitting.bets.turn
        asked = sitting.table.to_act if turn is None else sitting.roster.seated[turn]
        self.board.show_standings(now, asked.id if asked else None, moving=moving)
        self.race.show_match(match, [each.player for each in now.contenders if each.player])
        self.skip.setVisible(sitting.table.only_computers_left)
        self._warning.setText(
            gettext("Give up this challenge? It still counts as a try.")
            if match.challenge
            else gettext("End this match with no winner?")
        )
        self._ask(False)
        self.abandon.setVisible(not match.score.over)
        self._share_height()
        if is_new_round:
            announce(self, f"{now.heading}. {now.note} {self.board.accessibleDescription()}")

    def fit_window(self, width: int) -> None:
        """Enlarged text is followed as far as the table and six rows still have room."""
        height = self.window().height()
        room = min((width - _TABLE_WIDTH) / _NARROWEST, height / _LOWEST_WINDOW)
        narrowest = round(_NARROWEST * max(1, min(text_size.factor, room)))
        self.setFixedWidth(max(narrowest, min(width * 2 // 11, _WIDEST)))
        self._is_roomy = self.width() > narrowest
        scale = scale_text(self, min(self.width() / _USUAL, height / 700), room)
        set_look(self.heading, "role", "figure" if self._is_roomy else "heading")
        self.note.setMinimumHeight(round(40 * scale))  # Two lines, so the rows below keep still.
        self.race.setFixedHeight(round(_CHART * scale))
        self._share_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        """The chart has only the room that the rows leave."""
        match, layout = self._sitting.match, self.layout()
        assert layout is not None
        layout.activate()
        chart = self.race.maximumHeight() + layout.spacing()
        spare = self.board.height() - self.board.full_height() + chart * self.race.isVisible()
        fits = spare >= chart and self._is_roomy
        self.race.setVisible(fits and match is not None and match.score.played > 0)

    def _ask(self, asking: bool) -> None:
        self._question.setVisible(asking)
        if asking and self.abandon.hasFocus():
            self.play_on.setFocus()
        self.abandon.setVisible(not asking)

    def _abandon(self) -> None:
        match = self._sitting.match
        if match and attempt(self, lambda: self._sitting.matches.abandon(match)):
            self.abandoned.emit()

    def _play_out(self) -> None:
        if attempt(self, self._sitting.table.play_out):
            self.played_out.emit()


class _Progress(QWidget):
    """A mark for each round."""

    def __init__(self) -> None:
        super().__init__()
        self._played, self._planned = 0, 1
        self.setFixedHeight(7)

    def show_standings(self, now: Standings) -> None:
        self._played, self._planned = now.played, now.planned
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = self.width() / self._planned
        with smooth_painter(self) as painter:
            for index in range(self._planned):
                to_come = theme.TEXT if index == self._played else theme.BORDER
                painter.setBrush(QColor(theme.GOLD if index < self._played else to_come))
                mark = QRectF(index * step, 0, step - min(3, step / 4), self.height())
                painter.drawRoundedRect(mark, 2, 2)
