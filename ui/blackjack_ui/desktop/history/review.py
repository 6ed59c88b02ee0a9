"""Luck against skill, for any period."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack.translation import gettext, ngettext, pgettext, translatable
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.balance_plot import BalancePlot
from blackjack_ui.desktop.common.figures import FigureGrid, FigureTile, tint
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import STRETCH, column, holder, label, panel, row
from blackjack_ui.desktop.history.page import HistoryPage, HistoryQuery
from blackjack_ui.play.history import (
    Breakdown,
    Fairness,
    Totals,
    wording,
)
from blackjack_ui.play.history.service import History
from blackjack_ui.text.numbers import format_accuracy, format_number

_NOTES = {
    "table": translatable("Each bet times the edge before its deal"),
    "decisions": translatable("Value given up against the exact best play"),
    "luck": translatable("The rest, which evens out in the long run"),
    "side_bets": "",
    "assisted": translatable("The difference from the first plays"),
}
"""By the parts of a `Breakdown`. That of the side bets has figures in it."""
_MARKER = 6


class FairnessGauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.happened, self.how_usual, self.expected = label(), label(), label("", "caption")
        self._scale = _Scale()
        top = row(self.happened, STRETCH, self.how_usual)
        self.setLayout(column(top, self._scale, self.expected, spacing=2))

    def show_check(self, check: Fairness) -> None:
        self.happened.setText(wording.how_often(check))
        self.how_usual.setText(wording.how_usual(check) if check.chances else "")
        tint(self.how_usual, theme.WIN if check.happened in check.allowed else theme.GOLD)
        self.expected.setText(wording.expectation(check))
        self._scale.check = check
        self._scale.update()


class _Scale(QWidget):
    """A band for the range, a line for what is expected, and a dot for what happened."""

    def __init__(self) -> None:
        super().__init__()
        self.check: Fairness | None = None
        self.setFixedHeight(20)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (check := self.check):
            return
        low, high = check.allowed[0], check.allowed[-1]
        reach = max((high - low) / 2, 1)
        start = max(0, min(low - reach, check.happened))
        end = max(high + reach, check.happened)
        middle, length = self.height() / 2, self.width() - 2 * (_MARKER + 1)

        def across(count: float) -> float:
            return _MARKER + 1 + (count - start) / (end - start) * length

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.BORDER))
            painter.drawRoundedRect(QRectF(0, middle - 2, self.width(), 4), 2, 2)
            painter.setBrush(QColor(theme.OUTLINE))
            band = QRectF(
                across(low) - _MARKER, middle - 5, across(high) - across(low) + 2 * _MARKER, 10
            )
            painter.drawRoundedRect(band, 5, 5)
            painter.fillRect(
                QRectF(across(check.expected) - 1, 1, 2, self.height() - 2), theme.INFO
            )
            painter.setPen(QPen(QColor(theme.SURFACE), 1.5))
            painter.setBrush(QColor(theme.GOLD))
            painter.drawEllipse(QPointF(across(check.happened), middle), _MARKER, _MARKER)


class ReviewPage(HistoryPage):
    title = translatable("Review")

    def __init__(self, history: History) -> None:
        super().__init__(history)
        self._fairness, self._series = Task(self), Task(self)
        self.sentence = label("", "heading", wrap=True)
        titles = (
            gettext("The table"),
            gettext("Decisions"),
            gettext("Luck"),
            gettext("Side bets"),
            pgettext("part of a result", "Undo"),
        )
        self.tiles = {
            part: FigureTile(title, wrap=True) for part, title in zip(_NOTES, titles, strict=True)
        }
        self.plot = BalancePlot(gettext("Actual and expected balance"), expected=True)
        self.skill = FigureGrid(
            (gettext("Accuracy"), gettext("Mistakes"), gettext("Given up per 100 bet, unaided"))
        )
        self._level = label("", "caption", wrap=True)
        self.gauges = [FairnessGauge(), FairnessGauge()]
        skill = column(label(gettext("Skill"), "heading"), self.skill, self._level, margin=14)
        note = gettext(
            "Fair cards land in the band about 19 times in 20, so now and then they miss it."
        )
        heading = label(gettext("Is it fair?"), "heading")
        fair = (heading, *self.gauges, label(note, "caption", wrap=True))
        side = column(
            panel(skill), (panel(column(*fair, STRETCH, margin=14, spacing=14)), 1), spacing=10
        )
        side.addStrut(400)
        tiles = WrappingRow(*((tile, 1) for tile in self.tiles.values()), spacing=10)
        plot = panel(column(self.plot, margin=14))
        follow_text_size(plot, lambda: plot.setMinimumHeight(scaled(220)))
        main = column(panel(column(self.sentence, margin=14)), tiles, (plot, 1), spacing=10)
        main.addStrut(520)
        self.set_content(column(WrappingRow((holder(main), 1), holder(side), spacing=10)))

    def present(self, query: HistoryQuery, answer: Totals) -> None:
        totals, parts = answer, Breakdown.of(answer)
        self.follow_up(
            self._series, self.history.balance_series, self.plot.show_series, totals.rounds
        )
        self.follow_up(self._fairness, self.history.fairness, self._show_fairness)
        self.sentence.setText(parts.sentence(query.player.name))
        for part, tile in self.tiles.items():
            note = gettext(_NOTES[part]) if _NOTES[part] else wording.side_bets_cost(totals)
            tile.show_gain(getattr(parts, part), note)
        self.tiles["side_bets"].setVisible(bool(totals.side_bet_cents))
        self.tiles["assisted"].setVisible(bool(parts.assisted))
        accuracy, mistakes, given_up = (cells[0] for cells in self.skill.rows)
        accuracy.setText(format_accuracy(totals.accuracy))
        count = totals.decisions
        text = ngettext("{number} in {count} decision", "{number} in {count} decisions", count)
        mistakes.setText(
            text.format(number=format_number(totals.mistakes), count=format_number(count))
        )
        given_up.setText(wording.given_up(totals))
        text = gettext(
            "A mistake is judged by the player's own level at the time (now: {level}). "
            "Its cost is by the exact odds."
        )
        self._level.setText(text.format(level=query.player.level.label))

    def _show_fairness(self, checks: list[Fairness]) -> None:
        for gauge, check in zip(self.gauges, checks, strict=True):
            gauge.show_check(check)
