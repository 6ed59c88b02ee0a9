"""The strategy chart as people read it: its rows, headings and legend."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from string import digits
from typing import Literal

from blackjack.analysis import Cell, Chart
from blackjack.translation import gettext, translatable

Section = Literal["hard", "soft", "pairs"]
SECTIONS: tuple[Section, ...] = ("hard", "soft", "pairs")
UP_CARDS = "23456789TA"
_HEADINGS = {
    "hard": translatable("Hard"),
    "soft": translatable("Soft"),
    "pairs": translatable("Pairs"),
}
_SENTENCES = {
    "hard": translatable("hard {hand}: {advice}."),
    "soft": translatable("soft {hand}: {advice}."),
    "pairs": translatable("pairs {hand}: {advice}."),
}
_MEANINGS = {
    "H": translatable("Hit"),
    "S": translatable("Stand"),
    "P": translatable("Split"),
    "Dh": translatable("Double, else hit"),
    "Ds": translatable("Double, else stand"),
    "Rh": translatable("Surrender, else hit"),
    "Rs": translatable("Surrender, else stand"),
    "Rp": translatable("Surrender, else split"),
}


@dataclass(frozen=True)
class ChartRow:
    """One or more of the chart's rows, which have the same code under each up card."""

    section: Section
    keys: tuple[str, ...]
    codes: Mapping[str, str]

    @property
    def label(self) -> str:
        first, last = self.keys[0], self.keys[-1]
        if self.section == "pairs":
            return f"{first},{first}".replace("T", "10")
        return first if first == last else f"{first}–{last}"

    def cells(self, column: str) -> list[Cell]:
        return [Cell(self.section, key, column) for key in self.keys]


def chart_rows(chart: Chart, section: Section, *, merged: bool = True) -> list[ChartRow]:
    """`merged` gives one row to the lowest hard totals, and one to the highest of either kind."""
    codes = {
        row: {column: shown_code(chart, Cell(section, row, column)) for column in UP_CARDS}
        for row in getattr(chart, section)
    }
    runs = [tuple(keys) for _, keys in groupby(codes, codes.get)]
    shared = {"hard": (runs[0], runs[-1]), "soft": (runs[-1],), "pairs": ()}[section]
    return [
        ChartRow(section, keys, codes[keys[0]])
        for run in runs
        for keys in ([run] if merged and run in shared else [(key,) for key in run])
    ]


def shown_code(chart: Chart, cell: Cell) -> str:
    """Like "Dh", or "S4" for a hand that stands but hits with four cards or more."""
    code = getattr(chart, cell.section)[cell.row][cell.column]
    return f"{code}{chart.hit_from_cards.get(cell, '')}"


def section_heading(section: Section) -> str:
    return gettext(_HEADINGS[section])


def code_meanings(chart: Chart, sections: Iterable[Section] = SECTIONS) -> dict[str, str]:
    """What each code in these sections means."""
    used = {c for each in sections for row in getattr(chart, each).values() for c in row.values()}
    return {code: gettext(meaning) for code, meaning in _MEANINGS.items() if code in used}


def chart_notes(chart: Chart, sections: Sequence[Section] = SECTIONS) -> list[str]:
    """What the legend needs besides the codes, each short enough for a line."""
    notes = []
    if any(cell.section in sections for cell in chart.hit_from_cards):
        notes.append(gettext("A number: hit with that many cards or more."))
    if chart.early_surrender and any(code[0] == "R" for code in code_meanings(chart, sections)):
        notes.append(
            gettext("R against a 10 or an ace is early surrender.")
            if "A" in chart.early_surrender
            else gettext("R against a 10 is early surrender.")
        )
    return notes


def chart_in_words(chart: Chart, sections: Sequence[Section]) -> str:
    """For a screen reader."""
    rows = [_in_words(row) for each in sections for row in chart_rows(chart, each)]
    return " ".join([*rows, *chart_notes(chart, sections)])


def _meaning(code: str) -> str:
    letters = code.rstrip(digits)
    meaning = gettext(_MEANINGS[letters])
    if letters == code:
        return meaning
    with_cards = gettext("{move} (hit with {cards} or more cards)")
    return with_cards.format(move=meaning, cards=code.removeprefix(letters))


def _in_words(row: ChartRow) -> str:
    advice = (
        gettext("{move} against {cards}").format(move=_meaning(code), cards=" ".join(run))
        for code, run in groupby(UP_CARDS, row.codes.__getitem__)
    )
    return gettext(_SENTENCES[row.section]).format(hand=row.label, advice="; ".join(advice))
