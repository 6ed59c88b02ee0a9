"""The strategy chart on one page of paper."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter

from blackjack import Rules
from blackjack.analysis import Chart
from blackjack.settings import SETTINGS, Affects
from blackjack.translation import gettext
from blackjack_ui.desktop.common.chart_drawing import ChartDrawing, paint_legend, paint_notes
from blackjack_ui.play.coach.chart import SECTIONS, chart_notes, code_meanings
from blackjack_ui.text.rules import describe_best_play, rules_heading

_INK, _FAINT_INK = "#111111", "#444444"
_PAGE = QRectF(0, 0, 1000, 1330)
"""The units that the page is laid out in; it fits both A4 and Letter."""


def save_chart_pdf(path: Path, chart: Chart, edge: float, rules: Rules, name: str) -> None:
    # Qt's own file handling fails without a word, so the bytes go through Python.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(
        QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    )
    writer.setPageMargins(QMarginsF(16, 14, 16, 14), QPageLayout.Unit.Millimeter)
    writer.setTitle(gettext("Blackjack basic strategy: {rules}").format(rules=rules_heading(name)))
    with QPainter(writer) as painter:
        scale = min(writer.width() / _PAGE.width(), writer.height() / _PAGE.height())
        painter.scale(scale, scale)
        _paint_page(painter, chart, edge, rules, name)
    path.write_bytes(buffer.data().data())


def _paint_page(painter: QPainter, chart: Chart, edge: float, rules: Rules, name: str) -> None:
    _write(
        painter, QRectF(0, 0, 1000, 50), gettext("Blackjack basic strategy"), 38, _INK, bold=True
    )
    subtitle = f"{rules_heading(name)}. {describe_best_play(edge)}."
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


def _write(
    painter: QPainter, area: QRectF, text: str, size: int, colour: str, *, bold: bool = False
) -> None:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, Qt.TextFlag.TextWordWrap, text)
