"""The side panel. It stays closed until it is asked for."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QTabWidget, QWidget

from blackjack import IllegalMove, TableView
from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.errors import report
from blackjack_ui.desktop.common.text_size import follow_text_size, scaled
from blackjack_ui.desktop.common.widgets import button, column, holder, row
from blackjack_ui.desktop.table.coach.chart_tab import ChartTab
from blackjack_ui.desktop.table.coach.count_tab import CountTab
from blackjack_ui.desktop.table.coach.hint_tab import HintTab
from blackjack_ui.desktop.table.coach.levels_tab import LevelsTab
from blackjack_ui.play.sitting import Sitting

_WIDTH, _BESIDE_TABS = 350, 40
_LOG_LINES = 400


class CoachPanel(QFrame):
    bet_chosen = Signal(int, int)
    """A seat takes the advised bet, in dollars."""
    finished = Signal()
    """The keyboard can go back to the table: a list that kept it would take the next H or S."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self.setProperty("role", "side")
        self.hint, self.chart = HintTab(sitting), ChartTab(sitting)
        self.count, self.levels = CountTab(sitting), LevelsTab(sitting)
        self.log = QPlainTextEdit(readOnly=True, maximumBlockCount=_LOG_LINES)
        self.log.setAccessibleName(gettext("Log of the round"))
        self.log.setPlaceholderText(gettext("Every card and move is written here as it happens."))
        self.log.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs = QTabWidget()
        self.tabs.setObjectName("coach")
        self.tabs.setAccessibleName(gettext("Coach"))
        self.tabs.setUsesScrollButtons(False)
        pages = {
            self.hint: gettext("Hint"),
            self.chart: gettext("Chart"),
            self.count: gettext("Count"),
            self.levels: gettext("Coach"),
            self.log: pgettext("of the round", "Log"),
        }
        for page, title in pages.items():
            self.tabs.addTab(page, title)
        self.close_button = close = button("×", self.close_panel, "chip")
        close.setAccessibleName(gettext("Close the panel"))
        close.setToolTip(gettext("Close (Esc)"))
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._corner = holder(row(close))  # A corner goes by size hints, not by a fixed size.
        self.tabs.setCornerWidget(self._corner)
        self.setLayout(column(self.tabs, margin=4))
        follow_text_size(self, self._fit_text)
        self.hint.bet_chosen.connect(self.bet_chosen)
        self.levels.changed.connect(self.finished)

    def _fit_text(self) -> None:
        self.close_button.setFixedSize(scaled(30), scaled(16) + 14)
        self.tabs.ensurePolished()
        tabs = self.tabs.tabBar().sizeHint().width()
        self.setMinimumWidth(max(_WIDTH, tabs + scaled(_BESIDE_TABS)))
        self.setMaximumWidth(max(scaled(_WIDTH), self.minimumWidth()))

    def open(self, page: QWidget) -> None:
        if not self.tabs.isTabVisible(self.tabs.indexOf(page)):
            report(self, IllegalMove(gettext("This is played without hints.")))
            return
        self.tabs.setCurrentWidget(page)
        self.show()
        self.finished.emit()

    def toggle(self, page: QWidget) -> None:
        if page.isVisible():
            self.close_panel()
        else:
            self.open(page)

    def close_panel(self) -> None:
        self.hide()
        self.finished.emit()

    def ask_for_hint(self) -> None:
        self.open(self.hint)
        if self._sitting.coach.has_aids:
            self.hint.ask()

    def select_seat(self, seat: int | None) -> None:
        self.hint.select_seat(seat)

    def cards_are_moving(self) -> None:
        self.hint.withdraw()

    def show_step(self, view: TableView, lines: Sequence[str]) -> None:
        self.count.show_view(view)
        self.log.appendPlainText("\n".join(lines) + ("\n" if view.between_rounds else ""))

    def show_table(self) -> None:
        """The cards have come to rest."""
        has_aids = self._sitting.coach.has_aids
        if has_aids != self.tabs.isTabVisible(0):
            self.hide()
            for aid in (self.hint, self.chart, self.count, self.levels):
                self.tabs.setTabVisible(self.tabs.indexOf(aid), has_aids)
        self.count.show_view(self._sitting.view)
        for page in (self.hint, self.chart, self.levels):
            page.show_table()
