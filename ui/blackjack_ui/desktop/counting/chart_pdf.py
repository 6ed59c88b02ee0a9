"""The strategy chart on one page of paper, alone or as a counter's trip card."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter

from blackjack import CountingSystem, Rules
from blackjack.analysis import Chart, player_edge, strategy_chart
from blackjack.setting_definition import Affects
from blackjack.settings import SETTINGS
from blackjack.translation import gettext, ngettext, pgettext
from blackjack_ui.desktop.common.chart_drawing import ChartDrawing, paint_legend, paint_notes
from blackjack_ui.play.coach.chart import SECTIONS, chart_notes, code_meanings
from blackjack_ui.play.coach.count_wording import count_heading, how_to_count, play_label, tag_cells
from blackjack_ui.play.coach.trip_card import TripCard, trip_card
from blackjack_ui.text.numbers import format_count, format_number
from blackjack_ui.text.rules import describe_best_play, highlights, rules_heading

_INK, _FAINT_INK = "#111111", "#444444"
_SHADE = "#eeeeee"
_LINE, _LEAST_LINE = 26.0, 13.0
_PAGE = QRectF(0, 0, 1000, 1330)
"""The units that the page is laid out in; it fits both A4 and Letter."""


@dataclass(frozen=True)
class ChartPage:
    rules: Rules
    rules_name: str
    chart: Chart
    edge: float
    card: TripCard | None


def trip_card_page(rules: Rules, rules_name: str, system: CountingSystem) -> ChartPage:
    """The slow part, for any thread."""
    card = trip_card(rules, system)
    return ChartPage(rules, rules_name, strategy_chart(rules), player_edge(rules), card)


def save_chart_pdf(path: Path, page: ChartPage) -> None:
    # Qt's own file handling fails without a word, so the bytes go through Python.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(
        QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    )
    writer.setPageMargins(QMarginsF(16, 14, 16, 14), QPageLayout.Unit.Millimeter)
    title = gettext("Blackjack basic strategy: {rules}")
    writer.setTitle(title.format(rules=rules_heading(page.rules_name)))
    with QPainter(writer) as painter:
        scale = min(writer.width() / _PAGE.width(), writer.height() / _PAGE.height())
        painter.scale(scale, scale)
        if page.card:
            _paint_trip_card(painter, page, page.card)
        else:
            _paint_chart(painter, page)
    path.write_bytes(buffer.data().data())


def _paint_chart(painter: QPainter, page: ChartPage) -> None:
    chart, rules = page.chart, page.rules
    _write(
        painter, QRectF(0, 0, 1000, 50), gettext("Blackjack basic strategy"), 38, _INK, bold=True
    )
    subtitle = f"{rules_heading(page.rules_name)}. {describe_best_play(page.edge)}."
    _write(painter, QRectF(0, 52, 1000, 30), subtitle, 20, _FAINT_INK)
    drawing = ChartDrawing(chart, SECTIONS, across=False)
    drawing.label_colour = _INK
    drawing.paint(painter, QRectF(0, 110, 590, 1215))
    how = gettext("Find your hand on the left and the dealer's card along the top.")
    _write(painter, QRectF(630, 115, 370, 72), how, 18, _INK)
    codes = code_meanings(chart)
    paint_legend(painter, QRectF(630, 190, 370, 32 * len(codes)), codes, _INK, columns=1)
    if notes := chart_notes(chart):
        paint_notes(painter, QRectF(630, 195 + 32 * len(codes), 370, 28 * len(notes)), notes, _INK)
    top = 230.0 + 32 * len(codes) + 28 * len(notes)
    _write(painter, QRectF(630, top, 370, 30), gettext("The rules"), 20, _INK, bold=True)
    in_use = rules.to_stored()
    listed = [
        setting
        for key, setting in SETTINGS.items()
        if key in in_use and setting.affects in (Affects.PLAY, Affects.PAYOUTS)
    ]
    spacing = min(50, (_PAGE.bottom() - 35 - top) / len(listed))
    for setting in listed:
        top += spacing
        _write(painter, QRectF(630, top - 10, 370, 22), setting.label, 15, _FAINT_INK)
        value = setting.describe(getattr(rules, setting.key))
        _write(painter, QRectF(630, top + 9, 370, 26), value, 18, _INK)


def _paint_trip_card(painter: QPainter, page: ChartPage, card: TripCard) -> None:
    chart, system = page.chart, card.system
    title = gettext("Trip card: {system}").format(system=system.name)
    _write(painter, QRectF(0, 0, 1000, 44), title, 32, _INK, bold=True)
    decks = ngettext("{count} deck", "{count} decks", page.rules.decks).format(
        count=page.rules.decks
    )
    rules = ". ".join([rules_heading(page.rules_name), decks, *highlights(page.rules)])
    _write(painter, QRectF(0, 46, 1000, 48), f"{rules}.", 17, _FAINT_INK)
    drawing = ChartDrawing(chart, SECTIONS, across=False)
    drawing.label_colour = _INK
    drawing.paint(painter, QRectF(0, 100, 480, 1040))
    codes, notes = code_meanings(chart), chart_notes(chart)
    paint_legend(painter, QRectF(0, 1150, 480, 112), codes, _INK, columns=2)
    if notes:
        paint_notes(painter, QRectF(0, 1268, 480, 24 * len(notes)), notes, _INK)

    tags = list(zip(*tag_cells(system), strict=True))
    top = _paint_table(painter, 105, tags, [1] * len(tags[0]), centred=True)
    _write(painter, QRectF(510, top + 6, 490, 44), how_to_count(system, page.rules.decks), 16, _INK)
    bets = [(count_heading(system), gettext("Bet")), *card.bets]
    top = _paint_table(painter, top + 60, bets, (1, 1), room=320) + 20
    bottom = _PAGE.bottom() - (84 if card.caveat else 0)
    _paint_table(painter, top, _play_rows(card, bottom - top), (7, 7, 4, 8), room=bottom - top)
    _write(painter, QRectF(510, bottom + 6, 490, 78), card.caveat or "", 14, _FAINT_INK)


def _play_rows(card: TripCard, room: float) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = [
        (play_label(play), play.at_or_above.label, format_count(play.index), play.below.label)
        for play in card.plays
    ]
    if len(rows) > (fit := int(room / _LEAST_LINE) - 1):
        more = gettext("No room for {number} more.")
        rows[fit - 1 :] = [(more.format(number=format_number(len(rows) - fit + 1)),)]
    return [
        (
            gettext("Hand"),
            gettext("Move"),
            pgettext("this count or more", "From"),
            gettext("Below that"),
        ),
        *rows,
    ]


def _paint_table(
    painter: QPainter,
    top: float,
    rows: Sequence[Sequence[str]],
    widths: Sequence[int],
    room: float = 2 * _LINE,
    *,
    centred: bool = False,
) -> float:
    """In the right half of the page, with the first row for a heading. Returns its bottom."""
    height = min(_LINE, room / len(rows))
    flags = Qt.AlignmentFlag.AlignCenter if centred else Qt.AlignmentFlag.AlignVCenter
    for place, cells in enumerate(rows):
        line, left = QRectF(510, top + place * height, 490, height), 510.0
        if place % 2 == 0:
            painter.fillRect(line, QColor(_SHADE if place else _INK))
        _set_pen(
            painter,
            round(height * (0.58 if centred else 0.68)),
            _INK if place else _SHADE,
            bold=not place,
        )
        for text, share in zip(cells, widths, strict=False):
            width, indent = 490 * share / sum(widths), 0 if centred else 6
            area = QRectF(left + indent, line.top(), width, height)
            painter.drawText(area, flags | Qt.TextFlag.TextDontClip, text)
            left += width
    return top + height * len(rows)


def _write(
    painter: QPainter, area: QRectF, text: str, size: int, colour: str, *, bold: bool = False
) -> None:
    _set_pen(painter, size, colour, bold=bold)
    painter.drawText(area, Qt.TextFlag.TextWordWrap, text)


def _set_pen(painter: QPainter, size: int, colour: str, *, bold: bool) -> None:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
