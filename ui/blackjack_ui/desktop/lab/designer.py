"""The best ramp for a target, beside the one in the form."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from blackjack.money import format_dollars
from blackjack.simulation import BadSetup, RampTarget
from blackjack.translation import gettext
from blackjack_ui.desktop.common.fitting import WrappingRow
from blackjack_ui.desktop.common.plots import new_plot
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ElidedLabel,
    Field,
    button,
    column,
    holder,
    label,
    plain_tip,
    set_look,
    show_checked,
)
from blackjack_ui.desktop.lab import charts
from blackjack_ui.desktop.lab.widgets import in_spare_room
from blackjack_ui.play.lab import design_wording
from blackjack_ui.play.lab.experiment import LabReport, RampDesign
from blackjack_ui.play.lab.parsing import format_risk, parse_target

_PLOT_HEIGHT = 105


class RampDesigner(QFrame):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.title = ElidedLabel("", "strong")
        self.try_button = button(gettext("Put it in the form"), role="link")
        self.fields = {
            "risk": Field(gettext("Highest risk, %"), format_risk(RampTarget.risk)),
            "spread": Field(gettext("Largest spread")),
            "chip": Field(gettext("Chip")),
        }
        self.fields["spread"].edit.setPlaceholderText(gettext("any"))
        self.sit_out = QCheckBox(gettext("Sit out"))
        tips = {
            self.fields["risk"]: gettext("The chance of ever losing the whole bankroll."),
            self.fields["spread"]: gettext("How many times the smallest bet the largest may be."),
            self.fields["chip"]: gettext("Every bet is a multiple of this."),
            self.sit_out: gettext("Make no bet at poor counts."),
        }
        for widget, tip in tips.items():
            widget.setToolTip(plain_tip(tip))
        self.conclusion, self.figures = label(wrap=True), label(wrap=True)
        self.plot = new_plot(gettext("Bets by count"))
        self.plot.hideAxis("left")
        plot = in_spare_room(self.plot, _PLOT_HEIGHT)
        fields = ((field, 1) for field in self.fields.values())
        target = WrappingRow(*fields, holder(column(STRETCH, self.sit_out, spacing=0)))
        self.sit_out.setMinimumHeight(self.fields["chip"].edit.sizeHint().height())
        heading = WrappingRow((self.title, 1), self.try_button)
        parts = (heading, target, 2, self.conclusion, self.figures, (plot, 1))
        self.setLayout(column(*parts, spacing=2, margin=10))
        for field in self.fields.values():
            field.edit.textEdited.connect(self.changed)
        self.sit_out.toggled.connect(self.changed)

    def target(self) -> RampTarget:
        """As typed. A field that is wrong is a `BadSetup`."""
        risk, spread, chip = (field.text().strip() or None for field in self.fields.values())
        return parse_target(risk, spread, chip, self.sit_out.isChecked())

    def set_target(self, target: RampTarget) -> None:
        texts = (format_risk(target.risk), target.spread, target.chip)
        for field, text in zip(self.fields.values(), texts, strict=True):
            field.edit.setText(str(text or ""))
        show_checked(self.sit_out, target.sit_out)

    def show_design(self, design: RampDesign, own: LabReport, letter: str | None) -> None:
        """`letter` names the set-up, if there are two."""
        title = gettext("Best ramp for set-up {letter}") if letter else gettext("Best ramp")
        self.title.setText(title.format(letter=letter))
        chip = design.target.chip_at(own.result.setup.rules)
        self.fields["chip"].edit.setPlaceholderText(format_dollars(chip))
        role = "muted" if own.stale else "good" if design.is_sound else "error"
        self._say(design_wording.conclusion(design), role, None)
        self.figures.setText(design_wording.best_figures(design))
        self.try_button.setEnabled(design.best is not None and not own.stale)
        charts.draw_ramps(self.plot, own.result.setup, design.best)
        self.plot.setAccessibleDescription(design_wording.best_bets(design))
        self.plot.setToolTip(plain_tip(design_wording.best_bets(design)))

    def show_refusal(self, error: BadSetup) -> None:
        self._say(str(error), "error", error.key)
        self.figures.clear()
        self.try_button.setEnabled(False)
        self.plot.clear()

    def _say(self, message: str, role: str, wrong_key: str | None) -> None:
        self.conclusion.setText(message)
        set_look(self.conclusion, "role", role)
        for key, field in self.fields.items():
            set_look(field.edit, "invalid", key == wrong_key)
            field.edit.setAccessibleDescription(message if key == wrong_key else "")
