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
from blackjack_ui.desktop.lab.form import LETTERS
from blackjack_ui.desktop.lab.parts import new_grid
from blackjack_ui.desktop.lab.runner import Answer
from blackjack_ui.play.lab import wording as lab_text

PLOT_HEIGHT = 170


class AnswerCard(QFrame):
    """One set-up's result in words and figures."""

    def __init__(self, answer: Answer, number: int, alone: bool) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        findings, look = answer.findings, charts.LOOKS[number]
        result = findings.result
        letter = label("" if alone else f"{look.glyph} {LETTERS[number]}", "strong")
        letter.setStyleSheet(f"color: {look.colour}")
        what = f"{answer.request.rules_name} rules, {lab_text.describe_setup(result.setup)}"
        in_full = f"{what}, {lab_text.counted(result.rounds, 'round')}"
        self.title = ElidedLabel(in_full if alone else what, "caption")
        self.title.setToolTip(plain_tip(in_full))
        self.headline = label(lab_text.headline(findings), "figure", wrap=True)
        colour = theme.colour_of_result(result.ev if lab_text.is_clear(result) else 0)
        self.headline.setStyleSheet(f"color: {colour}")
        self.suggestion = label(
            lab_text.suggestion(findings), "" if alone else "caption", wrap=True
        )
        self.try_button = button("Try it", role="link")
        self.try_button.setAccessibleName(f"Try the ramp suggested for set-up {LETTERS[number]}")
        words = column(self.headline, label(lab_text.prospects(findings), wrap=True), spacing=2)
        figures = new_grid(14, 0)
        for line, (caption, value) in enumerate(lab_text.figures(findings)):
            name = label(caption, "muted")
            name.setToolTip(lab_text.MEANINGS[caption])
            figures.addWidget(name, line, 0)
            figures.addWidget(label(value, wrap=True), line, 1)
        figures.setColumnStretch(1, 1)
        advice = column(row((self.suggestion, 1), self.try_button), spacing=2)
        if caveat := lab_text.caveat(result.setup):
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
        self.try_button.setHidden(len(findings.suggested_ramp or ()) < 2)


class Answers(QWidget):
    try_ramp = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[AnswerCard] = []
        self._cards_row = row(spacing=10)
        self.edges = charts.new_count_plot("Edge by true count", signed=True)
        self.shares = charts.new_count_plot("How often each true count comes", signed=False)
        self.fans = new_plot("Bankroll paths", "Hours of play")
        self.table = _new_table()
        self.count_tabs = QTabWidget()
        self.count_tabs.tabBar().setAccessibleName("By true count")
        self.count_tabs.addTab(self.edges, "Edge by count")
        self.count_tabs.addTab(self.shares, "How often")
        self.count_tabs.addTab(self.table, "Figures")
        for plot in (self.count_tabs, self.fans):  # They take what room there is, and ask no more.
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            plot.setMinimumHeight(PLOT_HEIGHT)
        key = ElidedLabel("Half end in the inner band, 9 in 10 in the outer", "caption")
        fan_title = row(label("Bankroll", "strong"), (key, 1), spacing=10, margin=6)
        plots = row(
            (panel(column(self.count_tabs, margin=6)), 1),
            (panel(column(fan_title, (self.fans, 1), spacing=2, margin=6)), 1),
            spacing=10,
        )
        self.setLayout(column(self._cards_row, (plots, 1), spacing=10))

    def show_answers(self, answers: Sequence[Answer]) -> None:
        clear_layout(self._cards_row)
        self.cards = [AnswerCard(one, n, len(answers) == 1) for n, one in enumerate(answers)]
        for number, card in enumerate(self.cards):
            card.try_button.clicked.connect(lambda _=False, n=number: self.try_ramp.emit(n))
            self._cards_row.addWidget(card, 1)
        charts.draw_edges(self.edges, answers)
        charts.draw_shares(self.shares, answers)
        charts.draw_fans(self.fans, answers)
        self._fill_table(answers)

    def _fill_table(self, answers: Sequence[Answer]) -> None:
        """A line for each count and set-up, so that like is next to like."""
        lines = sorted(
            (line.count, letter, lab_text.count_cells(answer.findings.result.setup, line))
            for letter, answer in zip(LETTERS, answers, strict=False)
            for line in answer.findings.result.by_count(*lab_text.SHOWN_COUNTS)
        )
        self.table.setRowCount(len(lines))
        for number, (_, letter, cells) in enumerate(lines):
            for across, text in enumerate((letter, *cells)):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                self.table.setItem(number, across, item)
        self.table.setColumnHidden(0, len(answers) == 1)


def _new_table() -> QTableWidget:
    table = QTableWidget(0, 1 + len(lab_text.COUNT_HEADINGS))
    table.setAccessibleName("Edge and frequency by true count")
    table.setHorizontalHeaderLabels(["", *lab_text.COUNT_HEADINGS])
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
