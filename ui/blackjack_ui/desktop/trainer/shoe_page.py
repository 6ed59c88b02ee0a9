"""The full-shoe test: choosing one, the table while it lasts, and the scorecards."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QLayout,
    QPushButton,
    QSizePolicy,
    QStackedWidget,
    QWidget,
)

from blackjack.translation import gettext, ngettext, translatable
from blackjack_ui.desktop.common.errors import attempt, report
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.move_bar import KeyButton
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    button,
    captioned,
    clear_layout,
    column,
    holder,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.trainer.page import GO_ON, TrainerPage, check_box, setting
from blackjack_ui.desktop.trainer.scorecard_view import ScorecardView
from blackjack_ui.desktop.trainer.shoe_table import ShoeTable
from blackjack_ui.desktop.trainer.system_panel import SystemPanel
from blackjack_ui.play.coach.count_wording import how_to_count
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.training import scorecard_wording as wording
from blackjack_ui.play.training.drill_history import DrillHistory
from blackjack_ui.play.training.scorecard import Scorecard
from blackjack_ui.play.training.shoe_test import (
    SeatChoice,
    ShoeTest,
    ShoeTestOptions,
    ramp_for_test,
    why_no_test,
)
from blackjack_ui.text.numbers import format_accuracy, format_average_dollars
from blackjack_ui.text.rules import describe_shoe

_SEATS = {
    SeatChoice.FIRST: translatable("First to play"),
    SeatChoice.MIDDLE: translatable("In the middle"),
    SeatChoice.LAST: translatable("Last to play"),
}
_WHAT = translatable(
    "Play whole shoes with no totals, hints or undo. Every bet is held to your ramp and every play "
    "to your indexes, and now and then you are asked for the count. No money moves."
)
_LISTED_AT_ONCE = 20


class ShoeTestPage(TrainerPage):
    """A test waits on its table while another page is shown."""

    title = translatable("Shoe test")
    drill_chosen = Signal(object)
    """With the `Skill`."""

    def __init__(self, sitting: Sitting, drill_history: DrillHistory) -> None:
        super().__init__(sitting, drill_history)
        self._work = Task(self)
        self._tables: dict[int, ShoeTable] = {}
        """By player, so that each one's test can wait."""
        usual = ShoeTestOptions()
        shoes = (
            (ngettext("{count} shoe", "{count} shoes", n).format(count=n), n)
            for n in (1, 2, 3, 5, 10)
        )
        self.shoes = setting(gettext("Length"), shoes, usual.shoes)
        paces = ((gettext(name), pace) for pace, name in wording.TEST_PACES.items())
        self.pace = setting(gettext("Pace"), paces, usual.pace)
        self.others = setting(
            gettext("Computer players"), ((str(n), n) for n in range(6)), usual.others
        )
        seats = ((gettext(name), seat) for seat, name in _SEATS.items())
        self.seat = setting(gettext("Your seat"), seats, usual.seat)
        self.tells = check_box(gettext("Tell me of each error at once"), False)
        self.reference = check_box(gettext("Show one deck to compare"), True)
        self.remember(
            test_shoes=self.shoes,
            test_pace=self.pace,
            test_others=self.others,
            test_seat=self.seat,
            test_tells=self.tells,
            test_reference=self.reference,
        )
        self.others.currentIndexChanged.connect(lambda: self._show_system())
        self.start_button = KeyButton(
            gettext("Start the test"), gettext("Space"), self.start, "primary"
        )
        self.error, self.system = ErrorLabel(), SystemPanel(self.change_system)
        self._how = label(role="caption", wrap=True)
        self.earlier: list[QPushButton] = []
        self._earlier = column(spacing=6)
        self.scorecard = ScorecardView()
        self.scorecard.closed.connect(self._show_start)
        self.scorecard.drill_chosen.connect(self.drill_chosen)
        self._start_view = scrolled(self._start_layout())
        self._views = QStackedWidget()
        self._views.addWidget(self._start_view)
        self._views.addWidget(self.scorecard)
        self.setLayout(column(self.error, (self._views, 1), spacing=0))
        self.error.setContentsMargins(14, 4, 14, 4)
        self._shown_for: int | None = None

    def _start_layout(self) -> QLayout:
        choices = QGridLayout()
        choices.setSpacing(10)
        for place, box in enumerate((self.shoes, self.pace, self.others, self.seat)):
            choices.addLayout(captioned(box.accessibleName(), box), *divmod(place, 2))
        form = column(
            row((label(gettext("The full-shoe test"), "heading", wrap=True), 1), self.start_button),
            label(gettext(_WHAT), "muted", wrap=True),
            choices,
            self.tells,
            self.reference,
            spacing=10,
            margin=16,
        )
        held_to = panel(column(self.system, self._how, STRETCH, margin=16))
        heading = label(gettext("Scorecards"), "heading")
        cards = panel(column(heading, self._earlier, STRETCH, margin=16))
        cards.setMinimumWidth(280)
        left = holder(column(panel(form), (held_to, 1), spacing=12))
        return column(WrappingRow((left, 1), (cards, 1), spacing=12), margin=14)

    @property
    def table(self) -> ShoeTable | None:
        """That of this player's test, while it lasts."""
        return self._tables.get(self.drill_history.player.id)

    @property
    def rules_name(self) -> str:
        return self.table.rules_name if self.table else super().rules_name

    def begin(self) -> None:
        player_id = self.drill_history.player.id
        same_player, self._shown_for = self._shown_for == player_id, player_id
        if table := self.table:
            table.begin()
            self._show(table)
        elif not (same_player and self._views.currentWidget() is self.scorecard):
            self._show_start()

    def stop(self) -> None:
        """The account is closing, so each test ends with a scorecard of its rounds so far."""
        self._work.shut_down()
        for table in list(self._tables.values()):
            table.stop()
            self._keep(table, table.test.scorecard(table.rules_name))

    def hideEvent(self, event: QHideEvent) -> None:
        """Nothing stops: a table waits by itself, and a scorecard is still to be stored."""

    def show_error(self, message: str) -> None:
        self.error.say(message)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shown = self._views.currentWidget()
        if shown is self._start_view and event.key() in GO_ON and not event.isAutoRepeat():
            self.start()
        elif shown is self.scorecard and event.key() == Qt.Key.Key_Escape:
            self._show_start()
        else:
            event.ignore()

    def start(self) -> None:
        if self._work.busy or not self.start_button.isEnabled():
            return
        seat = SeatChoice(self.seat.currentData())
        options = ShoeTestOptions(
            self.shoes.currentData(), self.others.currentData(), seat, self.pace.currentData()
        )
        history = self.drill_history
        table = partial(self._open_table, history, self.sitting.rule_book.name)
        self.start_button.setEnabled(False)
        self._work.run(
            partial(ShoeTest, self.sitting.rules, history.player, options), table, self._failed
        )

    def _failed(self, error: Exception) -> None:
        self.start_button.setEnabled(True)
        report(self, error)

    def _open_table(self, history: DrillHistory, rules_name: str, test: ShoeTest) -> None:
        table = self._tables[history.player.id] = ShoeTable(self.sitting, history, test, rules_name)
        table.ended.connect(partial(self._end, table))
        self._views.addWidget(table)
        table.set_out(
            tells_errors=self.tells.isChecked(), with_reference=self.reference.isChecked()
        )
        self.begin()

    def _end(self, table: ShoeTable) -> None:
        if not self._work.busy:
            table.stop()
            scoring = partial(table.test.scorecard, table.rules_name)
            self._work.run(scoring, partial(self._keep, table))

    def _keep(self, table: ShoeTable, card: Scorecard) -> None:
        """A card that cannot be stored is still shown."""
        is_shown = table is self.table
        self._close(table)
        if card.rounds:
            if is_shown:
                self._show_card(card)
            attempt(self, lambda: table.drill_history.keep_scorecard(card))
        elif is_shown:
            self._show_start()

    def _close(self, table: ShoeTable) -> None:
        del self._tables[table.drill_history.player.id]
        self._views.removeWidget(table)
        table.deleteLater()

    def _show(self, view: QWidget) -> None:
        self.error.say()
        self._views.setCurrentWidget(view)
        self.rules_name_changed.emit()
        self.setFocusProxy(None if view is self._start_view else view)  # type: ignore[arg-type]
        if self.isVisible():
            self.setFocus()

    def _show_card(self, card: Scorecard) -> None:
        self.scorecard.show_card(card)
        self._show(self.scorecard)

    def _show_start(self) -> None:
        self._show(self._start_view)
        self._show_system()
        reason = why_no_test(self.sitting.rules)
        self.start_button.setEnabled(reason is None)
        self.error.say(reason or "")
        self._list_cards(_LISTED_AT_ONCE)

    def _show_system(self) -> None:
        rules, player = self.sitting.rules, self.drill_history.player
        ramp = ramp_for_test(rules, player, self.others.currentData())
        self.system.show_ramp(player.system, rules, ramp)
        self._how.setText(f"{how_to_count(player.system, rules.decks)}\n{describe_shoe(rules)}")

    def _list_cards(self, most: int) -> None:
        cards = self.drill_history.scorecards()[::-1]
        clear_layout(self._earlier)
        self.earlier = [self._card_button(card) for card in cards[:most]]
        for each in self.earlier:
            self._earlier.addWidget(each)
        if len(cards) > most:
            more = partial(self._list_cards, most + _LISTED_AT_ONCE)
            self._earlier.addWidget(button(gettext("Show older ones"), more, "link"))
        if not cards:
            text = gettext(
                "Each test ends with a scorecard: every error, what it costs an hour, "
                "and the drill that mends it. They are kept here."
            )
            self._earlier.addWidget(label(text, "muted", wrap=True))

    def _card_button(self, card: Scorecard) -> QPushButton:
        made = button("", partial(self._show_card, card), "card")
        cost = format_average_dollars(-card.cost_an_hour(), signed=True)
        result = gettext("{share} right, errors {amount} an hour").format(
            share=format_accuracy(card.accuracy), amount=cost
        )
        when, conditions = wording.when_taken(card), wording.conditions(card)
        made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        about = label(f"{when} · {conditions}", "caption", wrap=True)
        made.setLayout(column(label(result, "strong", wrap=True), about, spacing=2, margin=10))
        made.setAccessibleName(f"{when}. {result}. {conditions}")
        return made
