"""The bar under the felt: what is asked, the controls that answer it, and undo."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from blackjack import Move, Phase, TableView
from blackjack.translation import gettext, ngettext
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.keys import DOUBLE_PRESS_MS
from blackjack_ui.desktop.common.move_bar import KeyButton, MoveBar
from blackjack_ui.desktop.common.text_size import FONT_PIXELS, text_size
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    announce,
    button,
    column,
    holder,
    literal,
    plain_tip,
    row,
    set_look,
)
from blackjack_ui.desktop.felt import Felt
from blackjack_ui.desktop.table.bet_strip import BetStrip
from blackjack_ui.desktop.table.fitted_label import FittedLabel
from blackjack_ui.desktop.table.press_guards import ClickShield
from blackjack_ui.desktop.table.prompts import addressed, bet_prompt, prompt_for, tip_for, way_back
from blackjack_ui.desktop.table.questions import CountStrip, InsuranceStrip, WarningStrip
from blackjack_ui.desktop.table.turn_banner import TurnBanner
from blackjack_ui.play.coach import BetHint, Hint
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.play.table import Asking
from blackjack_ui.text.numbers import format_number

_USUAL_WINDOW = (1280, 720)
_LEAST_SCALE = 12 / FONT_PIXELS
_NARROWEST, _ROOMY = 700, 960
_TOP_ROW, _STRIP, _NOTICE = 32, 58, 21
_UNDO_WIDTH, _BACK_WIDTH = 196, 214
_BUTTON_PADDING = 20
_FONTS = {
    "QLabel, QPushButton, QLineEdit": FONT_PIXELS,
    'QLabel[role="prompt"]': 24,
    'QLabel[role="caption"]': 13,
    "QLineEdit#bet": 20,
}


class Controls(QFrame):
    """Its size, and the place of each button, depend on the window's size and on nothing else."""

    play_on_requested = Signal()
    results_requested = Signal()

    def __init__(self, sitting: Sitting, felt: Felt, overlay: QWidget) -> None:
        super().__init__()
        self._sitting = sitting
        self._news: dict[tuple[str, str], list[str]] = {}
        """Who is told each sentence, which is kept in full and in brief."""
        self._news_role = ""
        self._scale = 0.0
        self.setProperty("role", "bar")
        self._banner = TurnBanner()
        self.face, self.prompt = self._banner.face, self._banner.prompt
        self.notice = FittedLabel(role="muted", keep_end=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hint_button = _small_button(gettext("Hint  ?"))
        self.undo_button = _small_button(gettext("Undo"))
        self.back_button = _small_button("")
        self.redo_button = _small_button(gettext("Redo"))
        self.bets = BetStrip(sitting, felt, overlay)
        self.moves = MoveBar()
        self.insurance = InsuranceStrip()
        self.warning = WarningStrip()
        self.quiz = CountStrip()
        self.play_on_button = KeyButton(
            gettext("Play on"), gettext("Space"), self.play_on_requested.emit, "primary"
        )
        self.paused = holder(row(STRETCH, self.play_on_button, STRETCH))
        self.results_button = KeyButton(
            gettext("See the results"), gettext("Space"), self.results_requested.emit, "primary"
        )
        self.results = holder(row(STRETCH, self.results_button, STRETCH))
        self._strips = QStackedWidget()
        self._strips.setMinimumWidth(_NARROWEST)
        questions = (self.insurance, self.warning, self.quiz, self.paused, self.results)
        for strip in (self.bets, self.moves, *questions):
            self._strips.addWidget(strip)
        self._settling = QTimer(self, singleShot=True, interval=DOUBLE_PRESS_MS)
        self._settling.timeout.connect(self._accept_clicks)
        self._shield = ClickShield(self)
        for control in self._strips.findChildren(KeyButton):
            control.pressed.connect(partial(self._shield.note_click, control))
        undoing = (self.undo_button, self.back_button, self.redo_button)
        top = row((self._banner, 1), *undoing, self.hint_button, spacing=6)
        layout = column(top, self._strips, self.notice, spacing=4)
        layout.setContentsMargins(14, 6, 14, 4)
        self.setLayout(layout)

    def fit_window(self) -> None:
        """Grow with the window, so that a full screen reads from a sofa."""
        window, (width, height) = self.window(), _USUAL_WINDOW
        share = min(window.width() / width, window.height() / height)
        if text_size.factor > 1:  # As far as every move still fits across the window.
            share = max(share, min(text_size.factor, window.width() / _ROOMY))
        # In whole pixels of text, so that dragging the window's edge seldom restyles the bar.
        scale = max(_LEAST_SCALE, round(share * FONT_PIXELS) / FONT_PIXELS)
        if scale == self._scale:
            return
        self._scale, small = scale, min(scale, max(scale**0.5, text_size.factor))
        sizes = {kind: round(pixels * scale) for kind, pixels in _FONTS.items()}
        sizes['QPushButton[role="small"]'] = round(FONT_PIXELS * small)
        self.setStyleSheet(
            "".join(f"{kind} {{ font-size: {pixels}px }}" for kind, pixels in sizes.items())
            + "QLineEdit#bet { font-weight: 700; padding: 0 }"
            + f'QLabel[won="true"] {{ color: {theme.WIN} }}'
        )
        # Fixed heights: a suit or another script brings a taller font, which would jog the felt.
        self._banner.set_height(round(_TOP_ROW * scale))
        self._strips.setFixedHeight(round(_STRIP * scale))
        self.notice.setFixedHeight(round(_NOTICE * scale))
        for control in (self.undo_button, self.back_button, self.redo_button, self.hint_button):
            control.setFixedHeight(round((_TOP_ROW - 2) * small))
        # In a small window the prompt needs the room more.
        undo_width = _UNDO_WIDTH if scale > _LEAST_SCALE else _UNDO_WIDTH // 2
        self.undo_button.ensurePolished()
        word = self.undo_button.fontMetrics().horizontalAdvance(gettext("Undo"))
        self.undo_button.setFixedWidth(max(round(undo_width * small), word + _BUTTON_PADDING))
        self.back_button.setFixedWidth(round(_BACK_WIDTH * small))
        self.bets.set_scale(scale)
        self.insurance.set_scale(scale)
        self._show_undo()

    @property
    def strip(self) -> QWidget:
        return self._strips.currentWidget() or self.bets

    def move_for(self, event: QKeyEvent) -> Move | None:
        """A key's move. N is no to whichever offer is open."""
        if self._sitting.view.phase is Phase.EARLY_SURRENDER:
            return self.insurance.moves.move_for(event)
        return self.moves.move_for(event)

    def show_question(self) -> None:
        """Put up the controls that answer what the table is asking."""
        table, view = self._sitting.table, self._sitting.view
        self.show_prompt(view)
        self._light(None)
        self.hint_button.setVisible(self._sitting.coach.has_aids)
        match table.asking:
            case Asking.BETS:
                self._show_strip(self.bets)
                self.bets.refresh()
                if (seat := self._sitting.bets.turn) is not None:
                    self.prompt.set_forms(bet_prompt(view, seat))
                    self._show_face(seat)
            case Asking.RESULTS:
                self._show_strip(self.results)
            case Asking.COUNT:
                self.prompt.setText(table.quiz.question)
                self._show_strip(self.quiz)
            case Asking.PAUSED:
                self.prompt.setText(gettext("Paused"))
                self._show_strip(self.paused)
            case Asking.EARLY_SURRENDER | Asking.INSURANCE:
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
        if self.strip is self.bets:
            self.bets.announce_seat()
        self._show_undo()
        self.show_tip()

    def show_prompt(self, view: TableView) -> None:
        self.prompt.set_forms(prompt_for(view, self._sitting.preferences.hide_totals))
        won = view.phase is Phase.SETTLED and any(seat.net_cents > 0 for seat in view.seats)
        set_look(self.prompt, "won", won and self._sitting.table.asking is not Asking.COUNT)
        self._show_face(view.turn.seat if view.turn else None)

    def _show_face(self, seat: int | None) -> None:
        """Of whoever the prompt speaks to."""
        seated = self._sitting.roster.seated
        self._banner.show_player(next((p for at, p in enumerate(seated) if at == seat), None))

    def show_advice(self, hint: Hint | BetHint) -> None:
        """For a beginner: the button lights up, over one plain sentence."""
        self._light(hint.move if isinstance(hint, Hint) else None)
        self.say(hint.reason, "accent")

    def _light(self, move: Move | None) -> None:
        self.moves.light(move)
        self.insurance.moves.light(move)

    def wait_for_cards(self) -> None:
        self._light(None)
        # The button must not name a card that has yet to land.
        self.undo_button.setText(gettext("Undo"))
        self.undo_button.setAccessibleName(gettext("Undo"))
        self.undo_button.setToolTip("")
        if self.strip not in (self.moves, self.insurance):
            self.moves.show_position(None, gettext("Wait for the cards."))
            self._show_strip(self.moves)
            self.say(gettext("Any key skips ahead."))

    def add_news(self, sentence: str, role: str, name: str = "", brief: str = "") -> None:
        """It stands in the tip's place until `clear_news`. Players who are told the same share
        a line. `brief` is said where the whole does not fit."""
        self._news.setdefault((sentence, brief or sentence), []).append(name)
        self._news_role = role
        self.show_tip()

    def clear_news(self) -> None:
        self._news.clear()

    def show_tip(self) -> None:
        if self._sitting.table.confirmation:
            self.say(tip_for(self._sitting), "accent")
        elif self._news:
            self._show_news()
        else:
            self.say(tip_for(self._sitting, self.bets.selection.side_bet))

    def _show_news(self) -> None:
        (first, names), *others = self._news.items()
        forms = [addressed(form, names) for form in first]
        if others:
            more = ngettext(
                "{news} ({count} more is in the Log.)",
                "{news} ({count} more are in the Log.)",
                len(others),
            )
            forms = [more.format(news=form, count=format_number(len(others))) for form in forms]
        self.say(forms[0], self._news_role)
        self.notice.set_forms(forms)
        whole = (addressed(sentence, names) for (sentence, _), names in self._news.items())
        self.notice.setToolTip(plain_tip(" ".join(whole)))

    def _show_strip(self, strip: QWidget) -> None:
        """For a moment it ignores the mouse, or a double click would land on other controls."""
        if strip is not self.strip:
            self._strips.setCurrentWidget(strip)
            if self.isVisible():
                self._strips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
                self._settling.start()
                self._shield.cover()

    def say(self, text: str, role: str = "muted") -> None:
        """Fill the line at the bottom. All but the muted tips are read out."""
        self.notice.setText(text)
        self.notice.setToolTip("" if role == "muted" else plain_tip(text))
        set_look(self.notice, "role", role)
        if role != "muted":
            announce(self.notice, text)

    def _show_undo(self) -> None:
        table, keys = self._sitting.table, QKeySequence.StandardKey
        undo, redo = table.undo_label, table.redo_label
        text = gettext("Undo {action}").format(action=undo) if undo else gettext("Undo")
        _offer(
            self.undo_button, text, keys.Undo, "" if undo else gettext("There is nothing to undo.")
        )
        _fit_text(self.undo_button, [text, gettext("Undo")])
        text = gettext("Redo {action}").format(action=redo) if redo else gettext("Redo")
        _offer(
            self.redo_button, text, keys.Redo, "" if redo else gettext("There is nothing to redo.")
        )
        ways, why_not = (
            way_back(self._sitting),
            "" if undo else gettext("There is nothing to undo."),
        )
        _offer(self.back_button, ways[0], "Ctrl+B", why_not)
        _fit_text(self.back_button, ways)
        for control in (self.undo_button, self.back_button, self.redo_button):
            control.setVisible(self._sitting.table.allow_undo)

    def _accept_clicks(self) -> None:
        self._strips.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)


def _small_button(text: str) -> QPushButton:
    made = button(text, role="small")
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def _fit_text(control: QPushButton, forms: list[str]) -> None:
    """The first form that fits."""
    room, metrics = control.width() - _BUTTON_PADDING, control.fontMetrics()
    text = next((form for form in forms if metrics.horizontalAdvance(form) <= room), forms[0])
    control.setText(literal(metrics.elidedText(text, Qt.TextElideMode.ElideRight, room + 1)))


def _offer(
    control: QPushButton, name: str, key: QKeySequence.StandardKey | str, why_not: str
) -> None:
    shortcut = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    control.setEnabled(not why_not)
    control.setToolTip(plain_tip(why_not or f"{name}: {shortcut}"))
    control.setAccessibleName(name)
