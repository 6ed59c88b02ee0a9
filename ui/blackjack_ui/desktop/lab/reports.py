"""What the Lab found, for one set-up or two side by side."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QTabWidget, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.figures import tint
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    column,
    holder,
    label,
    panel,
    plain_tip,
    row,
)
from blackjack_ui.desktop.lab import charts
from blackjack_ui.desktop.lab.designer import RampDesigner
from blackjack_ui.desktop.lab.systems_tab import SystemsTab
from blackjack_ui.desktop.lab.widgets import FigureTable, in_spare_room, new_grid
from blackjack_ui.play.history.wording import rounds
from blackjack_ui.play.lab import wording
from blackjack_ui.play.lab.experiment import LabReport
from blackjack_ui.text.rules import rules_heading

_TABS_HEIGHT = 230


class _KeyFigure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._caption, self._value = label("", "muted"), label("", "heading")
        self._note = ElidedLabel("", "caption")
        self.setLayout(column(self._caption, self._value, self._note, spacing=0))

    def show_figure(self, figure: wording.LabFigure) -> None:
        self._caption.setText(figure.caption)
        self._value.setText(figure.value)
        self._note.setText(figure.note)
        self.setToolTip(plain_tip(figure.meaning))
        self.setAccessibleDescription(figure.meaning)


class ReportPanel(QFrame):
    """One set-up's result in words and figures."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        style = charts.STYLES[number]
        self._letter = tint(
            label(f"{style.glyph} {wording.LETTERS[number]}", "strong"), style.colour
        )
        self.title = ElidedLabel("", "caption")
        self.stale = label(gettext("Out of date"), "accent")
        self.headline = label("", "figure", wrap=True)
        self._prospects, self._caveat = label(wrap=True), label("", "caption", wrap=True)
        self._keys = [_KeyFigure() for _ in range(3)]
        self._figures, self._values = new_grid(14, 3), list[QLabel]()
        self._figures.setColumnStretch(1, 1)
        self._details = holder(column(STRETCH, self._figures))
        keys = row(*((key, 1) for key in self._keys), spacing=14)
        words = column(self.headline, self._prospects, self._caveat, STRETCH, 4, keys, spacing=2)
        self._body = row(words, self._details)
        heading = row(self._letter, (self.title, 1), self.stale)
        self.setLayout(column(heading, self._body, spacing=2, margin=10))

    def show_report(self, report: LabReport, alone: bool) -> None:
        result = report.result
        what = f"{rules_heading(report.rules_name)}, {wording.describe_setup(result.setup)}"
        in_full = f"{what}, {rounds(result.rounds)}"
        self.title.setText(in_full if alone else what)
        self.title.setToolTip(plain_tip(in_full))
        self._letter.setHidden(alone)
        self._details.setVisible(alone)
        self.headline.setText(wording.headline(report))
        self._prospects.setText(wording.prospects(report))
        self._caveat.setText(wording.caveat(result.setup) or "")
        self._caveat.setVisible(bool(self._caveat.text()))
        for key, figure in zip(self._keys, wording.key_figures(report), strict=True):
            key.show_figure(figure)
        for line, (caption, value, meaning, _) in enumerate(wording.figures(report)):
            if line == len(self._values):
                name = label(caption, "muted")
                name.setToolTip(plain_tip(meaning))
                self._values.append(label(wrap=True))
                self._figures.addWidget(name, line, 0)
                self._figures.addWidget(self._values[line], line, 1)
            self._values[line].setText(value)
        self.stale.setVisible(report.stale)
        colour = theme.colour_of_result(result.ev if report.is_clear else 0)
        tint(self.headline, theme.MUTED if report.stale else colour)

    def set_wide(self, wide: bool) -> None:
        _set_side_by_side(self._body, wide)
        self._body.setSpacing(28 if wide else 4)
        self._body.setStretch(0, 5)
        self._body.setStretch(1, 4)


class ReportsView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards = [ReportPanel(number) for number in range(len(wording.LETTERS))]
        self.designer = RampDesigner()
        self.fans = new_plot(gettext("Bankroll paths"), gettext("Hours of play"))
        self.edges = charts.new_count_plot(gettext("Edge by count"), signed=True)
        self.shares = charts.new_count_plot(gettext("How often each count comes"), signed=False)
        self.table = FigureTable(gettext("Edge and frequency by count"))
        self.details = FigureTable(gettext("Details"))
        self.details.setWordWrap(True)
        self.systems = SystemsTab()
        key = ElidedLabel(gettext("Half end in the inner band, 9 in 10 in the outer"), "caption")
        self.tabs = QTabWidget(elideMode=Qt.TextElideMode.ElideRight, usesScrollButtons=False)
        self.tabs.tabBar().setStyleSheet("QTabBar::tab { padding-left: 8px; padding-right: 8px }")
        self.tabs.tabBar().setAccessibleName(gettext("Plots and tables"))
        self.tabs.addTab(holder(column(key, self.fans, spacing=2, margin=4)), gettext("Bankroll"))
        self.tabs.addTab(self.edges, gettext("Edge"))
        self.tabs.addTab(self.shares, gettext("How often"))
        self.tabs.addTab(self.table, gettext("Figures"))
        self.tabs.addTab(self.systems, gettext("Systems"))
        self.tabs.addTab(self.details, gettext("Details"))
        for index in range(self.tabs.count()):
            self.tabs.setTabToolTip(index, self.tabs.tabText(index))
        tabs = in_spare_room(self.tabs, _TABS_HEIGHT)
        self._wide = True
        self._upper = row(*self.cards, spacing=10)
        self._lower = row(self.designer, panel(column(tabs, margin=6)), spacing=10)
        self.setLayout(column(self._upper, (self._lower, 1), spacing=10))
        self.set_wide(True)

    def set_wide(self, wide: bool) -> None:
        """In a narrow window, all the panels go one below the other."""
        self._wide = wide
        for layout in (self._upper, self._lower):
            _set_side_by_side(layout, wide)
        for card in self.cards:
            card.set_wide(wide and self.cards[1].isHidden())

    def show_reports(self, reports: Sequence[LabReport]) -> None:
        alone = len(reports) == 1
        self.cards[1].setHidden(alone)
        self.set_wide(self._wide)
        for card, report in zip(self.cards, reports, strict=False):
            card.show_report(report, alone)
        charts.draw_edges(self.edges, reports)
        charts.draw_shares(self.shares, reports)
        self._fill_table(reports)
        self.tabs.setTabVisible(self.tabs.indexOf(self.details), not alone)  # A lone card has them.
        lines = zip(*map(wording.figures, reports), strict=True)
        self.details.fill(
            ("", *wording.LETTERS[: len(reports)]),
            [(line[0].caption, *(figure.value for figure in line)) for line in lines],
        )

    def _fill_table(self, reports: Sequence[LabReport]) -> None:
        """A line for each count and set-up, so that like is next to like."""
        lines = sorted(
            (line.count, letter, wording.count_cells(report.result.setup, line))
            for letter, report in zip(wording.LETTERS, reports, strict=False)
            for line in report.result.by_count()
        )
        headings = wording.count_headings(*(report.result.setup for report in reports))
        self.table.fill(("", *headings), [(letter, *cells) for _, letter, cells in lines])
        self.table.setColumnHidden(0, len(reports) == 1)


def _set_side_by_side(layout: QBoxLayout, side_by_side: bool) -> None:
    directions = QBoxLayout.Direction
    layout.setDirection(directions.LeftToRight if side_by_side else directions.TopToBottom)
    for number in range(layout.count()):
        layout.setStretch(number, 1)
