"""Luck against skill, for any period."""

from blackjack_ui.desktop.common.balance_plot import BalancePlot
from blackjack_ui.desktop.common.figures import FigureGrid, FigureTile
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import STRETCH, column, label, panel, row
from blackjack_ui.desktop.history.fairness import FairnessGauge
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history import wording
from blackjack_ui.play.history.breakdown import Breakdown
from blackjack_ui.records.game.totals import Totals
from blackjack_ui.records.history import figures
from blackjack_ui.records.history.balance_series import course
from blackjack_ui.records.history.figures import Fairness
from blackjack_ui.records.storage.database import Database

_PARTS = {
    "table": ("The table", "Each bet times the edge before its deal"),
    "decisions": ("Decisions", "Value given up against the exact best play"),
    "luck": ("Luck", "The rest, which evens out in the long run"),
    "assisted": ("Assisted", "Rounds played with cards that undo had shown"),
}
_SKILL = ("Accuracy", "Mistakes", "Given up per $100 bet, unaided")


class ReviewPage(HistoryPage):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._details, self._course = Task(self), Task(self)
        self.sentence = label("", "heading", wrap=True)
        self.tiles = {part: FigureTile(name, wrap=True) for part, (name, _) in _PARTS.items()}
        self.plot = BalancePlot("Actual and expected balance", expected=True)
        self.skill = FigureGrid(_SKILL)
        self._level = label("", "caption", wrap=True)
        self.gauges = [FairnessGauge(), FairnessGauge()]
        skill = column(label("Skill", "heading"), self.skill, self._level, margin=14)
        chance = "Fair cards land in the band about 19 times in 20, so now and then they miss it."
        fair = (label("Is it fair?", "heading"), *self.gauges, label(chance, "caption", wrap=True))
        side = column(
            panel(skill), (panel(column(*fair, STRETCH, margin=14, spacing=14)), 1), spacing=10
        )
        side.addStrut(400)
        tiles = row(*((tile, 1) for tile in self.tiles.values()), spacing=10)
        plot = panel(column(self.plot, margin=14))
        main = column(panel(column(self.sentence, margin=14)), tiles, (plot, 1), spacing=10)
        self.set_content(row((main, 1), side, spacing=10))

    def present(self, question: HistoryQuery, answer: Totals) -> None:
        totals, parts = answer, Breakdown.of(answer)
        self.follow_up(self._course, course, self.plot.show_course, totals.rounds)
        self.follow_up(self._details, figures.fairness, self._show_fairness)
        self.sentence.setText(parts.sentence(question.player.name))
        for part, tile in self.tiles.items():
            tile.show_gain(getattr(parts, part), _PARTS[part][1])
        self.tiles["assisted"].setVisible(bool(totals.assisted))
        accuracy, mistakes, given_up = (cells[0] for cells in self.skill.cells.values())
        accuracy.setText(wording.percent(totals.accuracy))
        mistakes.setText(f"{totals.mistakes:,} in {wording.counted(totals.decisions, 'decision')}")
        given_up.setText(wording.given_up(totals))
        self._level.setText(
            "A mistake is judged by the player's own level at the time "
            f"(now: {question.player.level.label}). Its cost is by the exact odds."
        )
        self.plot.prepare()

    def _show_fairness(self, checks: list[Fairness]) -> None:
        for gauge, check in zip(self.gauges, checks, strict=True):
            gauge.show_check(check)
