"""The strategy chart as lines of text, small enough for one screen."""

from collections.abc import Mapping
from itertools import groupby, zip_longest

from rich.text import Text

from blackjack.analysis import Cell, Chart

_SECTION_WIDTH = 39
_COLOURS = {
    "H": "color(16) on color(255)",
    "S": "color(16) on color(221)",
    "D": "color(16) on color(114)",
    "P": "color(16) on color(117)",
    "R": "color(16) on color(217)",
}
_MARKED = "bold color(231) on color(16)"
_LEGEND = (
    {"H": "hit", "S": "stand", "P": "split"},
    {"Dh": "double, or else hit"},
    {"Ds": "double, or else stand"},
    {"Rh": "surrender, or else hit"},
    {"Rs": "surrender, or else stand"},
    {"Rp": "surrender, or else split"},
)


def chart_lines(chart: Chart, marked: Cell | None = None) -> list[Text]:
    """The dealer's card runs across. The `marked` cell is in brackets."""
    sections = chart.to_dict()
    hard, soft, pairs = (_section(name, rows, marked) for name, rows in sections.items())
    used = {code for rows in sections.values() for row in rows.values() for code in row.values()}
    legend = [_legend_line(meanings) for meanings in _LEGEND if used & meanings.keys()]
    lines = []
    for left, right in zip_longest([*hard, Text(), *legend], [*soft, Text(), *pairs]):
        padding = " " * (_SECTION_WIDTH - (left.cell_len if left else 0))
        lines.append(Text.assemble(left or "", padding, right or ""))
    return lines


def _section(name: str, rows: Mapping[str, Mapping[str, str]], marked: Cell | None) -> list[Text]:
    columns = "".join(f" {up:<2}" for up in next(iter(rows.values())))
    lines = [Text(f"{name.capitalize():<6}{columns}", "bold")]
    for label, keys in _row_groups(name, rows):
        here = marked is not None and marked.section == name and marked.row in keys
        lines.append(_row(label, rows[keys[0]], marked.column if marked and here else None))
    return lines


def _row_groups(name: str, rows: Mapping[str, Mapping[str, str]]) -> list[tuple[str, list[str]]]:
    """Each line's label and rows: the lowest hard totals share one, and so do the highest."""
    if name == "pairs":
        return [(f"{rank},{rank}", [rank]) for rank in rows]
    runs = [list(keys) for _, keys in groupby(rows, rows.get)]
    groups = []
    for run in runs:
        if len(run) > 1 and (run is runs[-1] or (run is runs[0] and name == "hard")):
            groups.append((f"{run[0]}-{run[-1]}", run))
        else:
            groups += [(key, [key]) for key in run]
    return groups


def _row(label: str, codes: Mapping[str, str], marked_column: str | None) -> Text:
    line = Text()
    line.append(f"{label:<6}", "bold")
    for code in codes.values():
        line.append(f" {code:<2}", _COLOURS[code[0]])
    if marked_column is None:
        return line
    start = 6 + 3 * list(codes).index(marked_column)
    mark = f"[{codes[marked_column]}]"
    return Text.assemble(line[:start], (mark, _MARKED), line[start + len(mark) :])


def _legend_line(meanings: Mapping[str, str]) -> Text:
    return Text("  ").join(
        Text.assemble((f" {code:<2} ", _COLOURS[code[0]]), f" {meaning}")
        for code, meaning in meanings.items()
    )
