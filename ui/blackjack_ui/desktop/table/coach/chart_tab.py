"""The whole strategy chart, to read at any time or to print."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from blackjack import Rules
from blackjack.analysis import Chart, player_edge, strategy_chart
from blackjack.translation import gettext
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    label,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.desktop.counting.chart_pdf import ChartPage, save_chart_pdf
from blackjack_ui.desktop.counting.files import ask_to_save_pdf, saved_notice
from blackjack_ui.play.coach.trip_card import trip_card
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.text.rules import describe_edge, rules_heading


class ChartTab(QWidget):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._task = Task(self)
        self._rules: Rules | None = None
        self._found: tuple[Chart, float] | None = None
        self.title = ElidedLabel(role="strong")
        self.status = label(role="caption", wrap=True)
        self.chart = ChartView(row_height=13)
        self.save_button = button(gettext("Save PDF…"), self.choose_file, "small")
        self.save_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # The chart takes all the height that it can use before any is left blank.
        self._area = area = scrolled(column(self.status, (self.chart, 100), STRETCH, spacing=2))
        area.setAccessibleName(gettext("Strategy chart"))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = row((self.title, 1), self.save_button)
        self.setLayout(column(heading, (area, 1), spacing=2, margin=6))

    def show_table(self) -> None:
        rules = self._sitting.rules
        self.title.setText(rules_heading(self._sitting.rule_book.name))
        if self._found:
            self._say_edge(self._found[1])
        if self.isVisible() and rules != self._rules:
            self._rules, self._found = rules, None
            self.chart.hide()
            self.save_button.setEnabled(False)
            self._say(gettext("Working out the chart…"))
            self._task.run(lambda: (strategy_chart(rules), player_edge(rules)), self._show_chart)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_table()

    def choose_file(self) -> None:
        name = gettext("Blackjack strategy")
        ask_to_save_pdf(self, gettext("Save the chart"), name, self.save)

    def save(self, path: Path) -> None:
        """With a counter at the table, it is their trip card."""
        if self._found is None or self._rules is None:
            return
        counter, card = self._sitting.coach.counter, None
        if counter and counter.counts_cards:
            card = trip_card(self._rules, counter.system_with_ramp)
        page = ChartPage(self._rules, self._sitting.rule_book.name, *self._found, card)
        saved, notice = saved_notice(path, partial(save_chart_pdf, path, page))
        self._say(notice, "good" if saved else "error")
        self._area.ensureWidgetVisible(self.status)

    def _show_chart(self, found: tuple[Chart, float]) -> None:
        self._found = chart, edge = found
        self.chart.show_chart(chart)
        self.chart.show()
        self.save_button.setEnabled(True)
        self._say_edge(edge)

    def _say_edge(self, edge: float) -> None:
        self._say(gettext("{edge}. The dealer's card is on top.").format(edge=describe_edge(edge)))

    def _say(self, text: str, role: str = "caption") -> None:
        self.status.setText(text)
        set_look(self.status, "role", role)
