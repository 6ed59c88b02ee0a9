"""What the Lab found, for one set-up or two side by side."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QLayout,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QWidget,
)

from blackjack.translation import gettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    clear_layout,
    column,
    label,
    panel,
    plain_tip,
    row,
)
from blackjack_ui.desktop.lab import charts
from blackjack_ui.desktop.lab.widgets import new_grid
from blackjack_ui.play.history.wording import rounds
from blackjack_ui.play.lab import wording
from blackjack_ui.play.lab.experiment import LabReport
from blackjack_ui.text.rules import rules_heading

PLOT_HEIGHT = 170


class ReportPanel(QFrame):
    """One set-up's result in words and figures."""

    def __init__(self, report: LabReport, number: int, alone: bool) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        result, style = report.result, charts.STYLES[number]
        letter = label("" if alone else f"{style.glyph} {wording.LETTERS[number]}", "strong")
        letter.setStyleSheet(f"color: {style.colour}")
        what = f"{rules_heading(report.rules_name)}, {wording.describe_setup(result.setup)}"
        in_full = f"{what}, {rounds(result.rounds)}"
        self.title = ElidedLabel(in_full if alone else what, "caption")
        self.title.setToolTip(plain_tip(in_full))
        self.headline = label(wording.headline(report), "figure", wrap=True)
        colour = theme.colour_of_result(result.ev if wording.is_clear(result) else 0)
        self.headline.setStyleSheet(f"color: {colour}")
        self.suggestion = label(wording.suggestion(report), "" if alone else "caption", wrap=True)
        self.try_button = button(gettext("Try it"), role="link")
        text = gettext("Try the ramp suggested for set-up {letter}")
        self.try_button.setAccessibleName(text.format(letter=wording.LETTERS[number]))
        words = column(self.headline, label(wording.prospects(report), wrap=True), spacing=2)
        figures = new_grid(14, 0)
        for line, (caption, value, meaning) in enumerate(wording.figures(report)):
            name = label(caption, "muted")
            name.setToolTip(meaning)
            figures.addWidget(name, line, 0)
            figures.addWidget(label(value, wrap=True), line, 1)
        figures.setColumnStretch(1, 1)
        advice = column(row((self.suggestion, 1), self.try_button), spacing=2)
        if caveat := wording.caveat(result.setup):
            advice.addWidget(label(caveat, "caption", wrap=True))
        body: QLayout
        if alone:
            body = row(
                (column(words, advice, STRETCH), 6), (column(figures, STRETCH), 5), spacing=28
            )
        else:
            body = column(words, figures, advice, STRETCH, spacing=5)
        self.setLayout(column(row(letter, (self.title, 1)), body, spacing=2, margin=12))
        letter.setHidden(alone)
        self.try_button.setHidden(len(report.suggested_ramp or ()) < 2)


class ReportsView(QWidget):
    try_ramp = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[ReportPanel] = []
        self._cards_row = row(spacing=10)
        self.edges = charts.new_count_plot(gettext("Edge by true count"), signed=True)
        self.shares = charts.new_count_plot(
            gettext("How often each true count comes"), signed=False
        )
        self.fans = new_plot(gettext("Bankroll paths"), gettext("Hours of play"))
        self.table = _new_table()
        self.count_tabs = QTabWidget(elideMode=Qt.TextElideMode.ElideRight, usesScrollButtons=False)
        self.count_tabs.tabBar().setAccessibleName(gettext("By true count"))
        self.count_tabs.addTab(self.edges, gettext("Edge by count"))
        self.count_tabs.addTab(self.shares, gettext("How often"))
        self.count_tabs.addTab(self.table, gettext("Figures"))
        for plot in (self.count_tabs, self.fans):  # They take what room there is, and ask no more.
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            plot.setMinimumHeight(PLOT_HEIGHT)
        key = ElidedLabel(gettext("Half end in the inner band, 9 in 10 in the outer"), "caption")
        fan_title = row(label(gettext("Bankroll"), "strong"), (key, 1), spacing=10, margin=6)
        plots = row(
            (panel(column(self.count_tabs, margin=6)), 1),
            (panel(column(fan_title, (self.fans, 1), spacing=2, margin=6)), 1),
            spacing=10,
        )
        self.setLayout(column(self._cards_row, (plots, 1), spacing=10))

    def show_reports(self, reports: Sequence[LabReport]) -> None:
        clear_layout(self._cards_row)
        self.cards = [ReportPanel(one, n, len(reports) == 1) for n, one in enumerate(reports)]
        for number, card in enumerate(self.cards):
            card.try_button.clicked.connect(lambda _=False, n=number: self.try_ramp.emit(n))
            self._cards_row.addWidget(card, 1)
        charts.draw_edges(self.edges, reports)
        charts.draw_shares(self.shares, reports)
        charts.draw_fans(self.fans, reports)
        self._fill_table(reports)

    def _fill_table(self, reports: Sequence[LabReport]) -> None:
        """A line for each count and set-up, so that like is next to like."""
        lines = sorted(
            (line.count, letter, wording.count_cells(report.result.setup, line))
            for letter, report in zip(wording.LETTERS, reports, strict=False)
            for line in report.result.by_count(*wording.SHOWN_COUNTS)
        )
        self.table.setRowCount(len(lines))
        for number, (_, letter, cells) in enumerate(lines):
            for across, text in enumerate((letter, *cells)):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.table.setItem(number, across, item)
        self.table.setColumnHidden(0, len(reports) == 1)


def _new_table() -> QTableWidget:
    table = QTableWidget(0, 1 + len(wording.count_headings()))
    table.setAccessibleName(gettext("Edge and frequency by true count"))
    table.setHorizontalHeaderLabels(["", *wording.count_headings()])
    header = table.horizontalHeader()
    header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    header.setMinimumSectionSize(28)
    for narrow in (0, 1, 2):  # The set-up's letter, and the two long headings.
        header.setSectionResizeMode(narrow, QHeaderView.ResizeMode.ResizeToContents)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignRight)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(24)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setAlternatingRowColors(True)
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    return table
