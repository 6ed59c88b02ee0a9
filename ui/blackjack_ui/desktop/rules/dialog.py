"""The rules dialog."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from blackjack import BadRules, Rules, SideBet
from blackjack.analysis import player_edge, side_bet_edges
from blackjack.setting_definition import Group
from blackjack.settings import SETTINGS
from blackjack.translation import gettext
from blackjack_ui.desktop.common.errors import attempt
from blackjack_ui.desktop.common.fitting import WrappingRow, lay_out_dialog
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    Part,
    announce,
    button,
    column,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.rules.fields import SettingField
from blackjack_ui.play.table.rule_book import UNNAMED, RuleBook
from blackjack_ui.text.numbers import format_percent
from blackjack_ui.text.rules import SET_APART, describe_best_play, describe_edge, shown_name


class RulesDialog(QDialog):
    """Choose a set of rules or change any setting. Once accepted, see `rules` and `rules_name`."""

    def __init__(
        self, rule_book: RuleBook, rules: Rules, name: str, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(gettext("Rules"))
        self._book, self.rules, self.rules_name = rule_book, rules, name
        self._started_from = name
        self._edge_task = Task(self)
        self.fields = {key: SettingField(setting) for key, setting in SETTINGS.items()}
        for key, field in self.fields.items():
            field.edited.connect(partial(self._edited, key))
        self.early_button = button(
            gettext("Use early surrender instead"), self._use_early_surrender, "link"
        )
        self.sets = QComboBox()
        self.sets.setAccessibleName(gettext("Rule set"))
        self.sets.setMinimumWidth(200)
        self.sets.setMaxVisibleItems(16)
        self.sets.activated.connect(self._choose_set)
        self.delete_button = button(
            gettext("Delete"), partial(attempt, self, self._delete), "danger"
        )
        self.edge = label("", "accent", wrap=True)
        self.name_edit = QLineEdit()
        self.name_edit.setPlaceholderText(gettext("A name for these rules"))
        self.name_edit.setAccessibleName(gettext("Save these rules as"))
        self.name_error = ErrorLabel(self.name_edit)
        self.save_button = button(gettext("Save"), partial(attempt, self, self._save))
        self.note = label(gettext("A change starts a new shoe."), "muted")
        self.use_button = button(gettext("Use these rules"), self.accept, "primary")
        self.use_button.setDefault(True)
        self._lay_out()
        self._show(rules, name)

    def _lay_out(self) -> None:
        groups = []
        for group in Group:
            fields: list[Part] = [
                column(field, row(self.early_button, STRETCH), spacing=0)
                if key == "surrender"
                else field
                for key, field in self.fields.items()
                if field.setting.group is group
            ]
            groups.append(
                column(label(group.label, "heading"), *fields, STRETCH, spacing=10, margin=14)
            )
        panels = WrappingRow(*((panel(group), 1) for group in groups), spacing=10)
        top = row(label(gettext("Rule set"), "strong"), (self.sets, 1), self.delete_button)
        saving = row((self.name_edit, 3), self.save_button, STRETCH)
        bottom = row((saving, 1), button(gettext("Cancel"), self.reject), self.use_button)
        layout = column(
            top,
            (scrolled(column(panels)), 1),
            row((self.edge, 1), self.note),
            self.name_error,
            bottom,
            margin=14,
        )
        lay_out_dialog(self, layout, QSize(1160, 660))

    def accept(self) -> None:
        """A name that was typed is saved too, rather than lost."""
        if self._read_fields() and (not self.name_edit.text().strip() or attempt(self, self._save)):
            super().accept()

    def show_error(self, message: str) -> None:
        self.name_error.say(message)

    def _choose_set(self) -> None:
        name = self.sets.currentData()
        if name != UNNAMED:
            self._show(self._book.all()[name], name)

    def _show(self, rules: Rules, name: str) -> None:
        self.rules_name = self._started_from = name
        self._change(**rules.to_dict())

    def _edited(self, key: str) -> None:
        if key == "hole_card" and not self.fields[key].value():
            self._change(peek="never")
        else:
            self._change()

    def _use_early_surrender(self) -> None:
        self._change(surrender=False, early_surrender="not_ace")
        self.fields["early_surrender"].control.setFocus()

    def _change(self, **values: object) -> None:
        for key, value in values.items():
            self.fields[key].show_value(value)
        self._read_fields()

    def _read_fields(self) -> bool:
        """Take up the form if it holds sound rules; otherwise say what is wrong, and where."""
        problems: dict[str | None, str] = {}
        values: dict[str, Any] = {}
        for key, field in self.fields.items():
            try:
                values[key] = field.setting.read(field.value(), values.get("decks", 1))
            except BadRules:
                problems[key] = field.setting.requirement
        try:
            if not problems:
                self.rules = Rules().changed(values)
        except BadRules as error:
            problems[error.key] = str(error)
        for key, field in self.fields.items():
            if (problem := problems.get(key, "")) != field.error.text():  # Or it is said again.
                field.error.say(problem)
        self.use_button.setEnabled(not problems)
        self.save_button.setEnabled(not problems)
        if not problems:
            self._list_sets()
            self._remark_on_surrender()
            self._remark_on_penetration()
            self._find_edge()
        return not problems

    def _list_sets(self) -> None:
        self.rules_name = self._book.name_of(self.rules, self._started_from)
        self.sets.clear()
        saved = self._book.saved()
        for name in dict.fromkeys([*self._book.all(), self.rules_name]):
            ours = name in SET_APART and name not in saved
            apart = f": {gettext(SET_APART[name])}" if ours else ""
            self.sets.addItem(shown_name(name) + apart, name)
        self.sets.setCurrentIndex(self.sets.findData(self.rules_name))
        self.delete_button.setVisible(self.rules_name in saved)

    def _remark_on_surrender(self) -> None:
        rules = self.rules
        at_risk = rules.surrender and rules.peek == "never" and rules.early_surrender != "any"
        text = (
            gettext("With no peek, a dealer's blackjack takes the whole bet even if you surrender.")
            if rules.early_surrender == "no"
            else gettext("Under an ace, a blackjack takes the whole bet even if you surrender.")
        )
        self.fields["surrender"].remark(text if at_risk else "", "accent")
        self.early_button.setVisible(at_risk)

    def _remark_on_penetration(self) -> None:
        unused = self.rules.stop_fraction and self.rules.reshuffle == "every_round"
        text = gettext("This has no effect while the cards are shuffled after every round.")
        self.fields["penetration"].remark(text if unused else "", "accent")

    def _find_edge(self) -> None:
        self.edge.setText(gettext("Working out the edge…"))
        rules = self.rules
        for bet in SideBet:
            self.fields[bet].remark()
        self._edge_task.run(lambda: (player_edge(rules), side_bet_edges(rules)), self._show_edges)

    def _show_edges(self, edges: tuple[float, dict[SideBet, float]]) -> None:
        main, side_bets = edges
        self.edge.setText(describe_best_play(main))
        announce(self, self.edge.text())
        for bet, edge in side_bets.items():
            if edge > 0:
                text = gettext("This pay table favours the player, by {percent}.")
                self.fields[bet].remark(text.format(percent=format_percent(edge, 2)), "accent")
            else:
                self.fields[bet].remark(describe_edge(edge))

    def _save(self) -> None:
        typed = self.name_edit.text()
        # Saving under the name that these rules began from is how a saved set is changed.
        same = typed.strip() == self._started_from
        self._started_from = self._book.save(typed, self.rules, overwrite=same)
        self.name_error.say()
        self.name_edit.clear()
        self._list_sets()

    def _delete(self) -> None:
        self._book.delete(self.rules_name)
        self._list_sets()
