"""Everyone's chips, round by round."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from blackjack import format_money
from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.match.emblems import (
    RIGHT,
    colour_of,
    face,
    font_of,
    smooth_painter,
    write,
)
from blackjack_ui.desktop.match.sizing import text_scale
from blackjack_ui.play.match import StoredMatch
from blackjack_ui.play.table import Player
from blackjack_ui.text.numbers import format_number

_FACE = 20


class RaceChart(QWidget):
    """Each line ends at its player's face, so that colour is not the only clue."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[tuple[Player | None, Sequence[int]]] = []
        self._rounds = 1
        self.setMinimumHeight(90)
        self.setAccessibleName(gettext("Chips after each round"))

    def show_match(self, match: StoredMatch, players: Sequence[Player]) -> None:
        """As far as it has got. The first player's line is the boldest."""
        score = match.score
        self._lines = []
        for player in players:
            seat = match.player_ids.index(player.id)
            chips = [each[seat] for each in score.history[: score.out_after(seat)]]
            self._lines.append((player, [score.start_cents, *chips]))
        if match.challenge:
            self._lines.append((None, [score.start_cents, *match.par[: score.played]]))
        self._rounds = score.played if score.over else max(score.played, 5)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._lines:
            return
        every = [cents for _, chips in self._lines for cents in chips]
        low, high, rounds, scale = min(every), max(every), self._rounds, text_scale(self)
        whole = QRectF(0, 0, self.width() / scale, self.height() / scale)
        area = whole.adjusted(52, _FACE / 2 + 1, -_FACE * 1.5, -28)

        def at(number: int, cents: int) -> QPointF:
            share = (cents - low) / (high - low) if high > low else 0.5
            x = area.left() + area.width() * number / rounds
            return QPointF(x, area.bottom() - area.height() * share)

        with smooth_painter(self) as painter:
            painter.scale(scale, scale)
            start = self._lines[0][1][0]
            for cents in {start, low, high}:
                y = at(0, cents).y()
                if cents == start or abs(y - at(0, start).y()) > 14:
                    self._paint_level(painter, area, y, cents)
            step = 5 * math.ceil(rounds * 6 / area.width())
            for number in (*range(step, rounds - step // 2, step), rounds):
                mark = QRectF(at(number, low).x() - 15, whole.height() - 16, 30, 16)
                write(painter, mark, format_number(number), font_of(12), theme.MUTED)
            for player, chips in reversed(self._lines):
                pen = QPen(QColor(colour_of(player)), 3 if chips is self._lines[0][1] else 1.8)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                pen.setStyle(Qt.PenStyle.SolidLine if player else Qt.PenStyle.DashLine)
                painter.setPen(pen)
                painter.drawPolyline(QPolygonF([at(*point) for point in enumerate(chips)]))
            taken: list[QRectF] = []
            for player, chips in self._lines:
                box = QRectF(0, 0, _FACE, _FACE)
                box.moveCenter(at(len(chips) - 1, chips[-1]))
                if any(box.adjusted(4, 4, -4, -4).intersects(other) for other in taken):
                    box.translate(_FACE, 0)
                taken.append(box)
                face(painter, player, box)

    def _paint_level(self, painter: QPainter, area: QRectF, y: float, cents: int) -> None:
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(theme.BORDER))
        box = QRectF(0, y - 8, area.left() - 6, 16)
        write(painter, box, format_money(cents - cents % 100), font_of(12), theme.MUTED, RIGHT)
