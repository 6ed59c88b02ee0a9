"""A control for each setting of the rules."""

import re
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from blackjack import BadAmount
from blackjack.setting_definition import Setting
from blackjack.setting_values import OFF, RANDOM
from blackjack.translation import gettext
from blackjack_ui.desktop.common.text_size import fix_width, scaled
from blackjack_ui.desktop.common.widgets import (
    ErrorLabel,
    announce,
    column,
    combo,
    label,
    row,
    set_look,
    show_checked,
)
from blackjack_ui.text.numbers import parse_typed_dollars


class SettingField(QWidget):
    """The setting's name and control, with its explanation and any `error` or `note` under them."""

    edited = Signal()

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self.control = self._make_control()
        self.control.setAccessibleName(setting.label)
        self.control.setToolTip(setting.explanation)
        self.error = ErrorLabel(self.control)
        self.note = label(wrap=True)
        self.note.hide()
        heading = row((label(setting.label, "strong", wrap=True), 1), self.control)
        explanation = label(setting.explanation, "caption", wrap=True)
        self.setLayout(column(heading, explanation, self.error, self.note, spacing=0))

    def value(self) -> object:
        if isinstance(self.control, QCheckBox):
            return self.control.isChecked()
        if isinstance(self.control, QLineEdit):
            typed = self.control.text()
            return _dollars(typed) if self.setting.kind == "dollars" else _with_colons(typed)
        # A listed value is shown in the player's language; anything else was typed.
        text = self.control.currentText().strip()
        listed = self.control.findText(text, Qt.MatchFlag.MatchFixedString)
        return self.control.itemData(listed) if listed >= 0 else _with_colons(text)

    def show_value(self, value: object) -> None:
        if isinstance(self.control, QCheckBox):
            show_checked(self.control, bool(value))
        elif isinstance(self.control, QComboBox):
            self.control.setCurrentIndex(self.control.findData(value))
            self.control.setEditText(self.setting.describe(value))
        else:
            dollars = self.setting.kind == "dollars"
            self.control.setText(self.setting.describe(value) if dollars else str(value))

    def remark(self, text: str = "", role: str = "caption") -> None:
        """Say something of a value that is allowed."""
        announce(self, text if role == "accent" and text != self.note.text() else "")
        self.note.setText(text)
        self.note.setVisible(bool(text))
        set_look(self.note, "role", role)

    def _make_control(self) -> QCheckBox | QComboBox | QLineEdit:
        setting = self.setting
        if setting.kind == "switch":
            box = QCheckBox()
            box.toggled.connect(self.edited)
            return box
        if setting.kind in ("dollars", "ratio"):
            edit = QLineEdit()
            fix_width(edit, 130)
            edit.textEdited.connect(self.edited)
            return edit
        choices = combo(setting.label, ((setting.describe(v), v) for v in _listed(setting)))
        choices.setMinimumWidth(max(scaled(130), choices.sizeHint().width()))
        choices.activated.connect(self.edited)
        if setting.kind in ("percent", "pays"):
            typed = QLineEdit()
            typed.textEdited.connect(self.edited)
            choices.setLineEdit(typed)
            choices.setCompleter(None)  # type: ignore[arg-type]
            choices.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            choices.setMinimumContentsLength(14)
        return choices


def _dollars(typed: str) -> int | None:
    """Read here, since the rules would read "1.000" as a file means it, in any language."""
    try:
        return parse_typed_dollars(typed)
    except BadAmount:
        return None


def _with_colons(typed: str) -> str:
    """The rules read "3 to 2" only in English, but the felt may say "3 zu 2"."""
    word = gettext("{win} to {stake}").format(win="", stake="").strip()
    return re.sub(rf"(?i)(?<=\d)\s*{re.escape(word)}\s*(?=\d)", ":", typed)


def _listed(setting: Setting) -> Iterable[object]:
    match setting.kind:
        case "percent":
            return (RANDOM, *range(setting.lowest, setting.highest + 1, 5))
        case "pays":
            return (OFF, setting.example)
    return setting.choices or range(setting.lowest, setting.highest + 1)
