"""The whole strategy chart, to read at any time or to print."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from blackjack import Rules
from blackjack.analysis import Chart, player_edge, strategy_chart
from blackjack.translation import gettext
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    ElidedLabel,
    button,
    column,
    label,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.desktop.table.coach.chart_pdf import save_chart_pdf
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
        area = scrolled(column(self.chart))
        area.setAccessibleName(gettext("Strategy chart"))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = row((self.title, 1), self.save_button)
        self.setLayout(column(heading, self.status, (area, 1), spacing=2, margin=6))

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
        suggested = str(Path.home() / (gettext("Blackjack strategy") + ".pdf"))
        dialog = QFileDialog(self, gettext("Save the chart"), suggested, gettext("PDF (*.pdf)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda path: self.save(Path(path)))
        dialog.open()

    def save(self, path: Path) -> None:
        if self._found is None or self._rules is None:
            return
        try:
            save_chart_pdf(path, *self._found, self._rules, self._sitting.rule_book.name)
        except OSError as error:
            failure = gettext("Could not save {file}: {cause}.")
            self._say(failure.format(file=path, cause=error.strerror), "error")
        else:
            self._say(gettext("Saved as {file}.").format(file=path.name), "good")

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
