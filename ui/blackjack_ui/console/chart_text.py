"""The strategy chart as lines of text, small enough for one screen."""

from itertools import zip_longest

from rich.text import Text

from blackjack.analysis import Cell, Chart
from blackjack_ui.play.coach.chart import (
    SECTIONS,
    UP_CARDS,
    ChartRow,
    Section,
    chart_notes,
    chart_rows,
    code_meanings,
    section_heading,
)

_SECTION_WIDTH = 39
_COLOURS = {
    "H": "color(16) on color(255)",
    "S": "color(16) on color(221)",
    "D": "color(16) on color(114)",
    "P": "color(16) on color(117)",
    "R": "color(16) on color(217)",
}
_MARKED = "bold color(231) on color(16)"


def chart_lines(chart: Chart, marked: Cell | None = None) -> list[Text]:
    """The dealer's card runs across. The `marked` cell is in brackets."""
    hard, soft, pairs = (_section(chart, section, marked) for section in SECTIONS)
    lines = []
    for left, right in zip_longest([*hard, Text(), *_legend_lines(chart)], [*soft, Text(), *pairs]):
        padding = " " * (_SECTION_WIDTH - (left.cell_len if left else 0))
        lines.append(Text.assemble(left or "", padding, right or ""))
    return [*lines, *map(Text, chart_notes(chart))]


def _section(chart: Chart, section: Section, marked: Cell | None) -> list[Text]:
    rows = chart_rows(chart, section)
    widths = {up: max(2, *(len(row.codes[up]) for row in rows)) for up in UP_CARDS}
    columns = "".join(f" {up:<{widths[up]}}" for up in UP_CARDS)
    heading = Text(f"{section_heading(section):<6}{columns}", "bold")
    return [heading, *(_row(row, widths, marked) for row in rows)]


def _row(row: ChartRow, widths: dict[str, int], marked: Cell | None) -> Text:
    label = row.label.replace("–", "-").replace("10,10", "T,T")
    codes = [(f" {code:<{widths[up]}}", _COLOURS[code[0]]) for up, code in row.codes.items()]
    line = Text.assemble((f"{label:<6}", "bold"), *codes)
    if marked is None or marked not in row.cells(marked.column):
        return line
    start = 6 + sum(len(text) for text, _ in codes[: UP_CARDS.index(marked.column)])
    mark = f"[{row.codes[marked.column]}]"
    return Text.assemble(line[:start], (mark, _MARKED), line[start + len(mark) :])


def _legend_lines(chart: Chart) -> list[Text]:
    """The codes of one letter share the first line. The terminal speaks only English."""
    entries = {
        code: Text.assemble((f" {code:<2} ", _COLOURS[code[0]]), f" {meaning.lower()}")
        for code, meaning in code_meanings(chart).items()
    }
    first = Text("  ").join(entries.pop(code) for code in "HSP" if code in entries)
    return [first, *entries.values()]
