"""The end of a challenge: the score, each round against par, and a line to send to a friend."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPushButton

from blackjack import format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.confetti import Confetti
from blackjack_ui.desktop.common.figures import FigureTile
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
    role_of_result,
    row,
)
from blackjack_ui.desktop.match.challenge_page import RankingPanel
from blackjack_ui.desktop.match.choices import CardButton
from blackjack_ui.desktop.match.emblems import Emblem, cross, portrait, tick
from blackjack_ui.desktop.match.race import RaceChart
from blackjack_ui.desktop.match.sizing import MatchPage, by_share
from blackjack_ui.play.match import MatchRound
from blackjack_ui.play.match.awards import Rounds, ScoreCard, headline
from blackjack_ui.play.match.shelf import MatchResult
from blackjack_ui.play.match.standings import describe
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.numbers import NOTHING, format_number

_ACROSS = 10


class ScoreCardPage(MatchPage):
    replay_requested = Signal(int)
    """With a stored round's number."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._grading = Task(self)
        self._face, self._caption = Emblem(portrait(None), 68), ElidedLabel(role="muted")
        self.headline = ElidedLabel()
        self.headline.setObjectName("headline")
        self._result, self._par = FigureTile(gettext("Result")), FigureTile(gettext("Par"))
        self._decisions = FigureTile(gettext("Decisions right"), wrap=True)
        self._streak = FigureTile(gettext("Daily streak"))
        self.tiles: list[QPushButton] = []
        self._grid, self._race, self._ranking = QGridLayout(), RaceChart(), RankingPanel()
        self._grid.setSpacing(5)
        self.line = QLineEdit(readOnly=True)
        self.line.setAccessibleName(gettext("The score in one line"))
        self.copy = button("", self._copy, "primary")
        self.copy.setMinimumWidth(150)
        self.again = button(gettext("Next player"))
        self.again.setObjectName("large")
        self.trophies, self.lobby = button(gettext("Trophies")), button(gettext("Lobby"))
        figures = (self._result, self._par, self._decisions, self._streak)
        key = gettext("A tick is a round played right. Click one to replay it.")
        chart = panel(column(self._race, margin=8))
        left = column(
            row(self._face, (column(self._caption, self.headline, spacing=0), 1), spacing=16),
            row(*((by_share(tile), 1) for tile in figures)),
            (chart, 5),
            (column((self._grid, 1), ElidedLabel(key, "caption"), spacing=3), 2),
            row((self.line, 1), self.copy),
            spacing=10,
        )
        right = holder(column((self._ranking, 1), self.again, row(self.trophies, self.lobby)))
        self.setLayout(row((left, 3), (by_share(right), 1), spacing=14, margin=14))
        self.extras = (chart,)
        self._confetti = Confetti(self)

    def show_result(self, result: MatchResult) -> None:
        matches, match, player = self._sitting.matches, result.match, result.placings[0].player
        assert match.challenge is not None
        shelf, card = matches.shelf(), ScoreCard(result, ())
        self._face.show_drawing(portrait(player))
        self._caption.setText(f"{player.name} · {describe(match)}")
        self.headline.setText(headline(result))
        colour = theme.TEXT if result.over_par_cents < 0 else theme.GOLD_BRIGHT
        self.headline.setStyleSheet(f"font-weight: 700; color: {colour}")
        ranked = gettext("A first try") if card.is_ranked else gettext("Practice: not ranked")
        self._result.show_gain(card.net_cents, ranked)
        self._par.show_gain(sum(card.par_by_round), gettext("By the chart"))
        self._decisions.show_figure(NOTHING)
        streak = shelf.streak(player.id)
        best = gettext("Best: {count}").format(count=format_number(streak.best))
        self._streak.show_figure(format_number(streak.current), best)
        self._race.show_match(match, [player])
        self._ranking.show_code(shelf, match.challenge.code)
        self.line.clear()
        self.copy.setText(gettext("Copy the score"))
        self.copy.setEnabled(False)
        alone = len(self._sitting.roster.people) < 2
        self.again.setText(gettext("Play again") if alone else gettext("Next player"))
        clear_layout(self._grid)
        self._grading.run_with_progress(
            lambda _progress, stop: matches.graded_rounds(match, stop),
            partial(self._show_grades, result),
        )
        self.setFocus()

    def celebrate(self) -> None:
        speaker.play(Sound.PODIUM)
        self._confetti.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._confetti.stop()

    def _show_grades(self, result: MatchResult, rounds: Rounds) -> None:
        card = ScoreCard(result, *rounds.values())
        self._decisions.show_figure(
            gettext("{right} of {count}").format(
                right=format_number(card.right), count=format_number(card.decisions)
            ),
            gettext("Not one mistake!") if card.right == card.decisions else "",
        )
        self.tiles = []
        for index, (played, par) in enumerate(zip(card.rounds, card.par_by_round, strict=True)):
            tile = _RoundTile(index + 1, played, par)
            tile.clicked.connect(partial(self.replay_requested.emit, played.number))
            self._grid.addWidget(tile, *divmod(index, _ACROSS))
            self._grid.setColumnStretch(index % _ACROSS, 1)
            self.tiles.append(tile)
        self._confetti.raise_()
        self.line.setText(card.line)
        self.line.setCursorPosition(0)
        self.copy.setEnabled(True)
        announce(self, card.line)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.line.text())
        self.copy.setText(gettext("Copied"))


class _RoundTile(CardButton):
    def __init__(self, number: int, played: MatchRound, par_cents: int) -> None:
        result = format_money(played.net_cents, signed=True)
        text = (
            gettext("Round {number}: {result}, with a mistake. Par was {par}.")
            if played.mistakes
            else gettext("Round {number}: {result}, played right. Par was {par}.")
        ).format(number=number, result=result, par=format_money(par_cents, signed=True))
        mark = Emblem(cross if played.mistakes else tick, 13)
        top = row(label(format_number(number), "caption"), STRETCH, mark, spacing=0)
        gain = ElidedLabel(result, role_of_result(played.net_cents))
        gain.setAlignment(Qt.AlignmentFlag.AlignCenter)
        super().__init__(column(top, (gain, 1), spacing=0, margin=6))
        self.setAccessibleName(text)
        self.setToolTip(plain_tip(text))
        if played.mistakes:
            self.setStyleSheet(f"QPushButton:!focus {{ border-color: {theme.LOSS} }}")
