"""The rules dialog."""

from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from blackjack import BadRules, Rules
from blackjack.settings import SETTINGS
from blackjack_ui.desktop.common.tasks import Task
from blackjack_ui.desktop.common.widgets import (
    STRETCH,
    ErrorLabel,
    button,
    column,
    label,
    panel,
    row,
    scrolled,
)
from blackjack_ui.desktop.rules.fields import SettingField
from blackjack_ui.play.table.rule_book import RuleBook
from blackjack_ui.play.table.rules_text import SET_APART, describe_edge
from blackjack_ui.records.errors import RecordsError
from blackjack_ui.records.game.saved_rules import BUILT_IN, UNNAMED

_GROUPS = {
    "The dealer and the shoe": ("decks", "reshuffle", "hit_soft_17", "peek", "insurance"),
    "What a player may do": (
        "double_on",
        "double_after_split",
        "max_splits",
        "resplit_aces",
        "hit_split_aces",
        "surrender",
    ),
    "Money": (
        "blackjack_pays",
        "bonus_needs_face",
        "insurance_pays",
        "min_bet",
        "max_bet",
        "starting_bank",
    ),
}


class RulesDialog(QDialog):
    """Choose a set of rules or change any setting. Once accepted, see `rules` and `rules_name`."""

    def __init__(
        self, rule_book: RuleBook, rules: Rules, name: str, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rules")
        self._book, self.rules, self.rules_name = rule_book, rules, name
        self._started_from = name
        self._edge_job = Task(self)
        self.fields = {key: SettingField(setting) for key, setting in SETTINGS.items()}
        for field in self.fields.values():
            field.edited.connect(self._read_fields)
        self.sets = QComboBox()
        self.sets.setAccessibleName("Rule set")
        self.sets.setMinimumWidth(320)
        self.sets.activated.connect(self._choose_set)
        self.delete_button = button("Delete", self._delete, "danger")
        self.edge = label("", "accent")
        self.name_edit = QLineEdit()
        self.name_edit.setPlaceholderText("A name for these rules")
        self.name_edit.setAccessibleName("Save these rules as")
        self.name_edit.setFixedWidth(230)
        self.name_error = ErrorLabel(self.name_edit)
        self.save_button = button("Save", self._save)
        self.note = label("A change starts a new shoe.", "muted")
        self.use_button = button("Use these rules", self.accept, "primary")
        self.use_button.setDefault(True)
        self._lay_out()
        self._show(rules, name)

    def _lay_out(self) -> None:
        groups = (
            column(
                label(title, "heading"), *map(self.fields.get, keys), STRETCH, spacing=16, margin=14
            )
            for title, keys in _GROUPS.items()
        )
        self.setLayout(
            column(
                row(label("Rule set", "strong"), self.sets, self.delete_button, STRETCH, self.edge),
                (scrolled(row(*((panel(group), 1) for group in groups), spacing=10)), 1),
                row(
                    self.name_edit,
                    self.save_button,
                    (self.name_error, 4),
                    STRETCH,
                    self.note,
                    button("Cancel", self.reject),
                    self.use_button,
                ),
                spacing=12,
                margin=16,
            )
        )
        self.resize(1160, 600)

    def accept(self) -> None:
        """A name that was typed is saved too, rather than lost."""
        if self._read_fields() and (not self.name_edit.text().strip() or self._save()):
            super().accept()

    def _choose_set(self) -> None:
        name = self.sets.currentData()
        if name != UNNAMED:
            self._show(self._book.all()[name], name)

    def _show(self, rules: Rules, name: str) -> None:
        self.rules_name = self._started_from = name
        for field in self.fields.values():
            field.show_rules(rules)
        self._read_fields()

    def _read_fields(self) -> bool:
        """Take up the form if it holds sound rules; otherwise say what is wrong, and where."""
        problems: dict[str | None, str] = {}
        values = {}
        for key, field in self.fields.items():
            try:
                values[key] = field.setting.read(field.value())
            except BadRules:
                problems[key] = f"This must be {field.setting.allowed}."
        try:
            if not problems:
                self.rules = Rules().changed(values)
        except BadRules as error:
            problems[error.key] = str(error)
        for key, field in self.fields.items():
            field.error.say(problems.get(key, ""))
        self.use_button.setEnabled(not problems)
        self.save_button.setEnabled(not problems)
        if not problems:
            self._list_sets()
            self._find_edge()
        return not problems

    def _list_sets(self) -> None:
        self.rules_name = self._book.name_of(self.rules, self._started_from)
        self.sets.clear()
        for name in dict.fromkeys([*self._book.all(), self.rules_name]):
            apart = SET_APART.get(name)
            self.sets.addItem(f"{name}: {apart[0].lower()}{apart[1:]}" if apart else name, name)
        self.sets.setCurrentIndex(self.sets.findData(self.rules_name))
        self.delete_button.setVisible(self.rules_name not in (*BUILT_IN, UNNAMED))

    def _find_edge(self) -> None:
        rules = self.rules

        def edge() -> str:
            from blackjack.analysis import player_edge

            return f"{describe_edge(player_edge(rules))} with best play"

        self.edge.setText("Working out the edge…")
        self._edge_job.run(edge, self.edge.setText)

    def _save(self) -> bool:
        typed = self.name_edit.text()
        try:
            # Saving under the name that these rules began from is how a saved set is changed.
            same = typed.strip() == self._started_from
            self._started_from = self._book.save(typed, self.rules, overwrite=same)
        except RecordsError as error:
            self.name_error.say(str(error))
            return False
        self.name_error.say()
        self.name_edit.clear()
        self._list_sets()
        return True

    def _delete(self) -> None:
        try:
            self._book.delete(self.rules_name)
        except RecordsError as error:
            self.name_error.say(str(error))
        self._list_sets()
