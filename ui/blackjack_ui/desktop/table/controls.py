"""The bar under the felt: what is asked, the controls that answer it, and undo."""

from itertools import starmap

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from blackjack import TableView
from blackjack.translation import gettext
from blackjack_ui.desktop.common.keys import DOUBLE_PRESS_MS
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    announce,
    button,
    column,
    holder,
    label,
    literal,
    plain_tip,
    row,
    set_look,
)
from blackjack_ui.desktop.table.bet_strip import BetStrip
from blackjack_ui.desktop.table.prompts import addressed, prompt_for, tip_for
from blackjack_ui.desktop.table.questions import CountStrip, InsuranceStrip, WarningStrip
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking

_NARROWEST = 700
_TOP_ROW = 30
_UNDO_WIDTH = 224


class Controls(QFrame):
    play_on_requested = Signal()

    def __init__(self, sitting: Sitting, overlay: QWidget) -> None:
        super().__init__()
        self._sitting = sitting
        self._news: dict[str, list[str]] = {}
        self._news_role = ""
        self.setProperty("role", "bar")
        self.prompt = ElidedLabel(role="prompt", keep_end=True)
        # Fixed heights: a suit or another script brings a taller font, which would jog the felt.
        self.prompt.setFixedHeight(_TOP_ROW)
        self.notice = label(role="muted", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.notice.setMinimumHeight(22)
        self.hint_button = _small_button(gettext("Hint  ?"))
        self.undo_button = _small_button(gettext("Undo"))
        self.undo_button.setFixedWidth(_UNDO_WIDTH)  # So that it stays under the pointer.
        self.back_button = _small_button(gettext("Back to my decision"))
        self.back_button.setAccessibleName(gettext("Back to my last decision"))
        self.back_button.setToolTip(gettext("Back to my last decision: undo all that followed it"))
        self.redo_button = _small_button(gettext("Redo"))
        self.bets = BetStrip(sitting, overlay)
        self.moves = MoveBar()
        self.insurance = InsuranceStrip()
        self.warning = WarningStrip()
        self.quiz = CountStrip()
        self.play_on_button = KeyButton(
            gettext("Play on"), gettext("Space"), self.play_on_requested.emit, "primary"
        )
        self.paused = holder(row(STRETCH, self.play_on_button, STRETCH))
        self._strips = QStackedWidget()
        self._strips.setFixedHeight(58)
        self._strips.setMinimumWidth(_NARROWEST)
        for strip in (self.bets, self.moves, self.insurance, self.warning, self.quiz, self.paused):
            self._strips.addWidget(strip)
        self._settling = QTimer(self, singleShot=True, interval=DOUBLE_PRESS_MS)
        self._settling.timeout.connect(self._accept_clicks)
        undoing = (self.undo_button, self.back_button, self.redo_button)
        top = row((self.prompt, 1), *undoing, self.hint_button, spacing=6)
        layout = column(top, self._strips, self.notice, spacing=5)
        layout.setContentsMargins(14, 8, 14, 6)
        self.setLayout(layout)

    @property
    def strip(self) -> QWidget:
        return self._strips.currentWidget() or self.bets

    def show_question(self) -> None:
        """Put up the controls that answer what the table is asking."""
        table, view = self._sitting.table, self._sitting.view
        self.show_prompt(view)
        match table.asking:
            case Asking.BETS:
                self._show_strip(self.bets)
                self.bets.refresh()
            case Asking.COUNT:
                self.prompt.setText(gettext("What is the running count?"))
                self._show_strip(self.quiz)
            case Asking.PAUSED:
                self.prompt.setText(gettext("Paused"))
                self._show_strip(self.paused)
            case Asking.INSURANCE:
                self.insurance.show_view(view)
                self._show_strip(self.insurance)
            case Asking.CONFIRM_MISTAKE if table.confirmation:
                self.warning.text.setText(table.confirmation.text)
                self._show_strip(self.warning)
            case _:
                self.moves.show_position(view.position)
                self._show_strip(self.moves)
        announce(
            self, self.warning.text.text() if self.strip is self.warning else self.prompt.text()
        )
        self._show_undo(table.undo_label, table.redo_label)
        self.show_tip()

    def show_prompt(self, view: TableView) -> None:
        self.prompt.setText(prompt_for(view, self._sitting.preferences.hide_totals))

    def wait_for_cards(self) -> None:
        # The button must not name a card that has yet to land.
        self.undo_button.setText(gettext("Undo"))
        self.undo_button.setAccessibleName(gettext("Undo"))
        self.undo_button.setToolTip("")
        if self.strip not in (self.moves, self.insurance):
            self.moves.show_position(None, gettext("Wait for the cards."))
            self._show_strip(self.moves)
            self.say(gettext("Any key skips ahead."))

    def add_news(self, sentence: str, role: str, name: str = "") -> None:
        """It stands in the tip's place until `clear_news`. Players who are told the same share
        a line."""
        self._news.setdefault(sentence, []).append(name)
        self._news_role = role
        self.show_tip()

    def clear_news(self) -> None:
        self._news.clear()

    def show_tip(self) -> None:
        if self._sitting.table.confirmation:
            self.say(tip_for(self._sitting), "accent")
        elif self._news:
            self.say("\n".join(starmap(addressed, self._news.items())), self._news_role)
        else:
            self.say(tip_for(self._sitting))

    def _show_strip(self, strip: QWidget) -> None:
        """For a moment it ignores the mouse, or a double click would land on other controls."""
        if strip is not self.strip:
            self._strips.setCurrentWidget(strip)
            if self.isVisible():
                self._strips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
                self._settling.start()

    def say(self, text: str, role: str = "muted") -> None:
        """Fill the line at the bottom. All but the muted tips are read out."""
        self.notice.setText(text)
        set_look(self.notice, "role", role)
        if role != "muted":
            announce(self.notice, text)

    def _show_undo(self, undo: str | None, redo: str | None) -> None:
        keys = QKeySequence.StandardKey
        text = gettext("Undo {action}").format(action=undo) if undo else gettext("Undo")
        _offer(
            self.undo_button, text, keys.Undo, "" if undo else gettext("There is nothing to undo.")
        )
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, _UNDO_WIDTH - 24)
        self.undo_button.setText(literal(fitted))
        text = gettext("Redo {action}").format(action=redo) if redo else gettext("Redo")
        _offer(
            self.redo_button, text, keys.Redo, "" if redo else gettext("There is nothing to redo.")
        )
        self.back_button.setEnabled(undo is not None)
        for control in (self.undo_button, self.back_button, self.redo_button):
            control.setVisible(self._sitting.table.allow_undo)

    def _accept_clicks(self) -> None:
        self._strips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)


def _small_button(text: str) -> QPushButton:
    made = button(text, role="small")
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setFixedHeight(_TOP_ROW)
    return made


def _offer(control: QPushButton, name: str, key: QKeySequence.StandardKey, why_not: str) -> None:
    shortcut = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    control.setEnabled(not why_not)
    control.setToolTip(plain_tip(why_not or f"{name}: {shortcut}"))
    control.setAccessibleName(name)
