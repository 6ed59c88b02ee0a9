"""A control for each setting of the rules."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from blackjack import Rules
from blackjack.settings import Setting
from blackjack_ui.desktop.common.widgets import STRETCH, ErrorLabel, column, combo, label, row


class SettingField(QWidget):
    """The setting's name and control, with its explanation and any `error` under them."""

    edited = Signal()

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting
        self.control = self._make_control()
        self.control.setAccessibleName(setting.label)
        self.control.setToolTip(setting.explanation)
        self.error = ErrorLabel(self.control)
        heading = row(label(setting.label, "strong"), STRETCH, self.control)
        explanation = label(setting.explanation, "caption", wrap=True)
        self.setLayout(column(heading, explanation, self.error, spacing=0))

    def value(self) -> object:
        if isinstance(self.control, QCheckBox):
            return self.control.isChecked()
        if isinstance(self.control, QComboBox):
            return self.control.currentData()
        return self.control.text()

    def show_rules(self, rules: Rules) -> None:
        value = rules.to_dict()[self.setting.key]
        if isinstance(self.control, QCheckBox):
            self.control.setChecked(bool(value))
        elif isinstance(self.control, QComboBox):
            self.control.setCurrentIndex(self.control.findData(value))
        else:
            dollars = self.setting.kind == "dollars"
            self.control.setText(self.setting.describe(value) if dollars else str(value))

    def _make_control(self) -> QCheckBox | QComboBox | QLineEdit:
        setting = self.setting
        if setting.kind == "switch":
            box = QCheckBox()
            box.clicked.connect(self.edited)
            return box
        if setting.kind in ("dollars", "ratio"):
            edit = QLineEdit()
            edit.setFixedWidth(130)
            edit.textEdited.connect(self.edited)
            return edit
        values = setting.choices or range(setting.lowest, setting.highest + 1)
        choices = combo(setting.label, ((setting.describe(value), value) for value in values))
        choices.setMinimumWidth(max(130, choices.sizeHint().width()))
        choices.activated.connect(self.edited)
        return choices
