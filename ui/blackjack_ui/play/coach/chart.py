"""The strategy chart as people read it: its rows, headings and legend."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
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
    codes = chart.to_dict()[section]
    runs = [tuple(keys) for _, keys in groupby(codes, codes.get)]
    shared = {"hard": (runs[0], runs[-1]), "soft": (runs[-1],), "pairs": ()}[section]
    return [
        ChartRow(section, keys, codes[keys[0]])
        for run in runs
        for keys in ([run] if merged and run in shared else [(key,) for key in run])
    ]


def section_heading(section: Section) -> str:
    return gettext(_HEADINGS[section])


def code_meanings(chart: Chart, sections: Iterable[Section] = SECTIONS) -> dict[str, str]:
    """What each code in these sections means."""
    used = {c for each in sections for row in chart_rows(chart, each) for c in row.codes.values()}
    return {code: gettext(meaning) for code, meaning in _MEANINGS.items() if code in used}


def chart_in_words(chart: Chart, sections: Iterable[Section]) -> str:
    """For a screen reader."""
    return " ".join(_in_words(row) for each in sections for row in chart_rows(chart, each))


def _in_words(row: ChartRow) -> str:
    advice = (
        gettext("{move} against {cards}").format(move=gettext(_MEANINGS[code]), cards=" ".join(run))
        for code, run in groupby(UP_CARDS, row.codes.__getitem__)
    )
    return gettext(_SENTENCES[row.section]).format(hand=row.label, advice="; ".join(advice))
