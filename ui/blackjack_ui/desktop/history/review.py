"""Luck against skill, for any period."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy.orm import Session

from blackjack_ui.desktop.history.balance_plot import BalancePlot
from blackjack_ui.desktop.history.fairness import FairnessGauge
from blackjack_ui.desktop.history.figures import FigureGrid, Tile, show_gain
from blackjack_ui.desktop.history.page import Page, Question
from blackjack_ui.desktop.widgets import STRETCH, column, label, panel, row
from blackjack_ui.play.review import wording
from blackjack_ui.play.review.breakdown import Breakdown
from blackjack_ui.records.database import Database
from blackjack_ui.records.history import figures
from blackjack_ui.records.history.course import Course, course
from blackjack_ui.records.history.figures import Fairness
from blackjack_ui.records.totals import Totals

_PARTS = {
    "table": ("The table", "Each bet times the edge before its deal"),
    "decisions": ("Decisions", "Value given up against the exact best play"),
    "luck": ("Luck", "The rest, which evens out in the long run"),
    "assisted": ("Assisted", "Rounds played with cards that undo had shown"),
}
_SKILL = ("Accuracy", "Mistakes", "Given up per $100 bet, unaided")


@dataclass(frozen=True)
class _Answer:
    totals: Totals
    fairness: list[Fairness]
    course: Course


def _read(session: Session, question: Question) -> _Answer | None:
    about = (session, question.player.id, question.selection)
    totals = figures.totals(*about)
    if not totals.rounds:
        return None
    return _Answer(totals, figures.fairness(*about), course(*about, totals.rounds))


class ReviewPage(Page):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.sentence = label("", "heading", wrap=True)
        self.tiles = {part: Tile(*words, wrap=True) for part, words in _PARTS.items()}
        self.plot = BalancePlot("Actual and expected balance", expected=True)
        self.skill = FigureGrid(_SKILL)
        self._level = label("", "caption", wrap=True)
        self.gauges = [FairnessGauge(), FairnessGauge()]
        skill = column(label("Skill", "heading"), self.skill, self._level, STRETCH, margin=14)
        chance = "Fair cards land in the band about 19 times in 20, so now and then they miss it."
        fair = (label("Is it fair?", "heading"), *self.gauges, label(chance, "caption", wrap=True))
        side = column(
            panel(skill), panel(column(*fair, STRETCH, margin=14, spacing=12)), spacing=10
        )
        side.addStrut(400)
        tiles = row(*((tile, 1) for tile in self.tiles.values()), spacing=10)
        plot = panel(column(self.plot, margin=14))
        main = column(panel(column(self.sentence, margin=14)), tiles, (plot, 1), spacing=10)
        self.set_content(row((main, 1), side, spacing=10))

    def reader(self) -> Callable[[Session, Question], _Answer | None]:
        return _read

    def present(self, question: Question, answer: _Answer) -> None:
        totals, parts = answer.totals, Breakdown.of(answer.totals)
        self.sentence.setText(parts.sentence(question.player.name))
        for part, tile in self.tiles.items():
            show_gain(tile.figure, getattr(parts, part))
        self.tiles["assisted"].setVisible(bool(totals.assisted))
        accuracy, mistakes, given_up = (cells[0] for cells in self.skill.cells.values())
        accuracy.setText(wording.percent(totals.accuracy))
        mistakes.setText(f"{totals.mistakes:,} in {wording.counted(totals.decisions, 'decision')}")
        given_up.setText(wording.given_up(totals))
        self._level.setText(
            "A mistake is judged by the player's own level at the time "
            f"(now: {question.player.level.label}). Its cost is by the exact odds."
        )
        for gauge, check in zip(self.gauges, answer.fairness, strict=True):
            gauge.show_check(check)
        self.plot.show_course(answer.course)
