"""The scorecard of a full-shoe test."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from blackjack.translation import gettext, pgettext
from blackjack_ui.desktop.common.figures import FigureTile
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    announce,
    button,
    clear_layout,
    column,
    label,
    panel,
    role_of_result,
    row,
    scrolled,
    set_look,
)
from blackjack_ui.play.training import scorecard_wording as wording
from blackjack_ui.play.training.scorecard import Scorecard, Skill
from blackjack_ui.text.numbers import (
    NOTHING,
    format_accuracy,
    format_average_dollars,
    format_number,
)

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ScorecardView(QWidget):
    drill_chosen = Signal(object)
    """With the `Skill`."""
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.card: Scorecard | None = None
        self.drill_buttons: dict[Skill, QPushButton] = {}
        self._when, self._conditions = (
            label(role="heading", wrap=True),
            label(role="muted", wrap=True),
        )
        self.back_button = button(gettext("Back to the tests"), self.closed.emit, "primary")
        self.accuracy = FigureTile(pgettext("answers", "Right"), wrap=True)
        self.cost = FigureTile(gettext("Errors, an hour"), wrap=True)
        self.worth = FigureTile(gettext("Your play, an hour"), wrap=True)
        self._speed = FigureTile(gettext("Time for an answer"), wrap=True)
        self._skills, self._slips = QGridLayout(), column(spacing=8)
        self._skills.setHorizontalSpacing(18)
        self._skills.setColumnStretch(0, 1)
        self._advice, self._method = (
            label(role="accent", wrap=True),
            label("", "caption", wrap=True),
        )
        tiles = WrappingRow(
            *((t, 1) for t in (self.accuracy, self.cost, self.worth, self._speed)), spacing=12
        )
        kinds = panel(column(self._skills, 4, self._advice, self._method, STRETCH, margin=14))
        heading = label(gettext("Every error"), "heading")
        errors = panel(column(heading, self._slips, STRETCH, margin=14))
        top = row((column(self._when, self._conditions, spacing=0), 1), self.back_button)
        below = WrappingRow((kinds, 1), (errors, 1), spacing=12)
        self._area = scrolled(
            column(top, tiles, (below, 1), spacing=12, margin=14), gettext("Scorecard")
        )
        self.setLayout(column(self._area))
        self.setFocusProxy(self._area)

    def show_card(self, card: Scorecard) -> None:
        self.card = card
        self._when.setText(gettext("Scorecard of {time}").format(time=wording.when_taken(card)))
        self._conditions.setText(wording.conditions(card))
        cost, flawless = card.cost_an_hour(), card.flawless_an_hour
        self.accuracy.show_figure(
            format_accuracy(card.accuracy), _tally(card.checked, len(card.slips))
        )
        self.cost.show_figure(
            format_average_dollars(-cost, signed=True), gettext("Against you without errors")
        )
        note = gettext("{amount} without errors, in these shoes")
        self.worth.show_figure(
            format_average_dollars(flawless - cost, signed=True),
            note.format(amount=format_average_dollars(flawless, signed=True)),
        )
        seconds = format_number(card.seconds / max(1, card.checked), 1)
        self._speed.show_figure(
            gettext("{seconds} s").format(seconds=seconds), gettext("On average")
        )
        self._advice.setText(wording.advice(card))
        set_look(self._advice, "role", "accent" if card.slips else "good")
        self._method.setText(wording.method(card))
        self._show_skills(card)
        self._show_slips(card)
        self._area.verticalScrollBar().setValue(0)
        announce(self, f"{self.accuracy.note.text()}. {self._advice.text()}")

    def _show_skills(self, card: Scorecard) -> None:
        grid = self._skills
        clear_layout(grid)
        self.drill_buttons = {}
        for place, heading in enumerate((pgettext("answers", "Right"), gettext("An hour")), 1):
            grid.addWidget(label(heading, "caption"), 0, place, _RIGHT)
        for line, skill in enumerate(wording.skills_on(card), 1):
            name, errors, cost = (
                gettext(wording.SKILLS[skill]),
                card.errors(skill),
                card.cost_an_hour(skill),
            )
            drill = button(gettext("Drill"), partial(self.drill_chosen.emit, skill), "small")
            drill.setAccessibleName(gettext("Drill: {skill}").format(skill=name))
            self.drill_buttons[skill] = drill
            tally = label(_tally(card.checks.get(skill, 0), errors), "error" if errors else "")
            grid.addWidget(label(name, "strong"), line, 0)
            grid.addWidget(tally, line, 1, _RIGHT)
            grid.addWidget(_effect(cost), line, 2, _RIGHT)
            grid.addWidget(drill, line, 3)

    def _show_slips(self, card: Scorecard) -> None:
        clear_layout(self._slips)
        for slip in card.slips:
            place = gettext("Shoe {shoe}, round {round}").format(shoe=slip.shoe, round=slip.round)
            said = label(wording.describe_slip(slip, card.by_true_count), wrap=True)
            text = column(label(place, "caption"), said, spacing=0)
            self._slips.addLayout(row((text, 1), _effect(slip.dollars), spacing=14))
        if not card.slips:
            self._slips.addWidget(label(gettext("Not one. Well counted!"), "muted", wrap=True))


def _effect(cost: float) -> QWidget:
    # An error that happened to pay is still an error, so it is never green.
    return label(wording.effect(cost), role_of_result(min(0, round(-100 * cost))) or "muted")


def _tally(checks: int, errors: int) -> str:
    text = gettext("{right} of {asked}")
    return (
        text.format(right=format_number(checks - errors), asked=format_number(checks))
        if checks
        else NOTHING
    )
