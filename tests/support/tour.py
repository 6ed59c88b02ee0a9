"""Visiting screens in the smallest window, and noting what is in English, does not fit or has no
accessible name. With BLACKJACK_SCREENSHOTS set to a folder, each stop is saved there. With
BLACKJACK_TEXT_PERCENT, the text is enlarged, and pages may scroll. BLACKJACK_TOUR_LANGUAGE names a
real language to use in place of the made-up one."""

import errno
import os
import re

import pytest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QMenu,
    QScrollArea,
    QTabBar,
)

from blackjack import SYSTEMS
from blackjack.translation import gettext
from blackjack_ui.desktop.common.text_size import text_size
from blackjack_ui.desktop.common.theme import enlarge_text
from tests.support.accessible_names import switches_for_clicks_only, unnamed_parts
from tests.support.fit import SMALLEST, misfits
from tests.support.made_up_language import TextCollector
from tests.support.user import User

REAL_LANGUAGE = os.environ.get("BLACKJACK_TOUR_LANGUAGE")
MEASURED_FONT = "Noto Sans"
"""Widths differ from font to font. Under another, fit is checked only if BLACKJACK_CHECK_FIT is
set, as both scripts in .ci do."""
NO_LANGUAGE = (
    r"\bHi-(Lo|Opt I+)|\b(KO|Red 7|Omega II|Zen|Halves)\b",  # The systems' own names
    r"\b[DR][hsp]\b",  # The chart's codes
    r"(Ctrl\+|Shift\+)+",  # Qt names the keys of shortcuts.
    r"\b\w{4,5}(-\w{4,5}){3,}",  # A recovery code
    r"– Blackjack$|^Blackjack$|^BLACKJACK$",  # The game's name, as a title
    f"(?i:{os.strerror(errno.ENOENT)})",  # The system's own words
    r"^(English|Deutsch|Español)$",  # Each language names itself.
    r"\.(csv|jsonl|pdf|sqlite3|toml)\b",
    *(system.name for system in SYSTEMS.values()),
)


class _Visitor(User):
    def click(self, widget, *button):
        """First scroll to it, as one would in a long form."""
        self.scroll_to(widget)
        super().click(widget, *button)

    def scroll_to(self, widget):
        self.settle()
        area = widget
        while area := area.parentWidget():
            if isinstance(area, QScrollArea):
                area.ensureWidgetVisible(widget)


class Tour:
    def __init__(self, accounts, monkeypatch, tmp_path):
        self._accounts, self._folder = accounts, tmp_path
        self._collector = TextCollector(monkeypatch)
        self.user = None
        self.misfits = {}
        self.inaccessible = {}

    @property
    def may_scroll(self):
        return text_size.factor > 1

    def begin(self, account=None):
        self.user = _Visitor(self._accounts, account, SMALLEST)
        enlarge_text(int(os.environ.get("BLACKJACK_TEXT_PERCENT", 100)))
        return self.user

    def look(self, place, *keys):
        self.user.press(*keys)
        for _ in range(3):  # A layout within a layout takes a turn more.
            self.user.let_events_run()
        self._collector.collect(self.user.window, place)
        for fault in misfits(self.user.window, may_scroll=self.may_scroll):
            self.misfits.setdefault(fault, place)
        for part in unnamed_parts(self.user.window):
            self.inaccessible.setdefault(f"{part} has no name", place)
        for name in switches_for_clicks_only(self.user.window):
            self.inaccessible.setdefault(f"{name!r} must be followed by `toggled`", place)
        if folder := os.environ.get("BLACKJACK_SCREENSHOTS"):
            top = QApplication.activeModalWidget() or QApplication.activeWindow()
            (top or self.user.window).grab().save(f"{folder}/{place}.png")

    def look_at_dialog(self, place, *keys):
        self.look(place, *keys)
        dialogs = [each for each in self.user.window.findChildren(QDialog) if each.isVisible()]
        assert dialogs, f"{place} opened no dialog"
        for dialog in dialogs:
            dialog.reject()
        self.user.activate()

    def choose_file(self, path):
        """In the file dialog that is open."""
        dialog = QApplication.activeModalWidget()
        dialog.hide()
        dialog.fileSelected.emit(str(path))

    def tabs(self, screen):
        """Turn to each tab in turn."""
        bar = screen.findChild(QTabBar)
        for index in range(bar.count()):
            bar.setCurrentIndex(index)
            self.user.settle()
            yield index

    def choose_the_last(self, screen):
        """In each of the screen's lists in turn."""
        for index, choice in enumerate(visible(screen, QComboBox)):
            choice.setCurrentIndex(choice.count() - 1)
            choice.activated.emit(choice.currentIndex())
            yield index

    def pick(self, *path):
        """Choose from the menu bar, by the English."""
        menu = self.user.window.menuBar()
        for text in path:
            action = next(action for action in menu.actions() if action.text() == gettext(text))
            menu = QMenu.menuInAction(action)
        action.trigger()

    def excuse(self, words):
        """Forget the misfits that are meant."""
        self.misfits = {fault: at for fault, at in self.misfits.items() if words not in fault}

    def english(self):
        paths = r"\n?".join(map(re.escape, str(self._folder))) + "[^ »]*"  # It may be wrapped.
        return self._collector.english("|".join((paths, *NO_LANGUAGE)))

    def assert_translated_and_fitting(self):
        english = {} if REAL_LANGUAGE else self.english()  # Only made-up words can be told from it.
        found = [f"{place}: English in {text!r}" for text, place in english.items()]
        font = self.user.window.fontInfo().family()
        if font == MEASURED_FONT or os.environ.get("BLACKJACK_CHECK_FIT"):
            found += [f"{place}: {fault}" for fault, place in self.misfits.items()]
        found += [f"{place}: {fault}" for fault, place in self.inaccessible.items()]
        if found:
            pytest.fail("\n".join(found), pytrace=False)


def visible(screen, kind):
    return [each for each in screen.findChildren(kind) if each.isVisible() and each.isEnabled()]
