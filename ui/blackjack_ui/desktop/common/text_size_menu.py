"""Choosing the size of text. It belongs to this computer, so the login screen has it too."""

from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from blackjack.translation import gettext
from blackjack_ui.desktop.common.text_size import PERCENTS, text_size
from blackjack_ui.desktop.common.theme import enlarge_text
from blackjack_ui.desktop.common.widgets import add_action
from blackjack_ui.text.numbers import format_percent

_KEY = "text_percent"


class TextSizeMenu(QMenu):
    def __init__(self, settings: QSettings, window: QWidget) -> None:
        super().__init__(gettext("Te&xt size"), window)
        self._settings = settings
        larger = add_action(self, gettext("&Larger"), partial(self._step, 1))
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        smaller = add_action(self, gettext("&Smaller"), partial(self._step, -1), "Ctrl+-")
        window.addActions([larger, smaller])
        self.addSeparator()
        self._choices = {
            percent: add_action(self, format_percent(percent / 100), partial(self._choose, percent))
            for percent in PERCENTS
        }
        stored = str(settings.value(_KEY))
        self._show(next((each for each in PERCENTS if str(each) == stored), PERCENTS[0]))

    def _step(self, by: int) -> None:
        place = PERCENTS.index(text_size.percent) + by
        if 0 <= place < len(PERCENTS):
            self._choose(PERCENTS[place])

    def _choose(self, percent: int) -> None:
        self._settings.setValue(_KEY, percent)
        self._settings.sync()
        self._show(percent)

    def _show(self, chosen: int) -> None:
        enlarge_text(chosen)
        for percent, action in self._choices.items():
            action.setCheckable(True)
            action.setChecked(percent == chosen)
