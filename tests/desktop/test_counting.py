import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from blackjack import load_system
from blackjack.analysis import Level, index_plays
from blackjack_ui.desktop.counting.count_box import CountBox
from blackjack_ui.desktop.history.counting import CountingPage
from blackjack_ui.desktop.history.screen import TABS
from tests.support.user import User


def open_editor(user):
    user.press("C")
    user.click(user.table.coach.count.change_button)
    dialog = QApplication.activeModalWidget()
    user.activate(dialog)
    return dialog


def enter(user, box, text):
    box.setFocus()
    user.press("Ctrl+A")
    user.type(text)
    user.press("Tab")


def click_slowly(user, button):
    window = button.window()
    middle = button.mapTo(window, button.rect().center())
    for half in (QTest.mousePress, QTest.mouseRelease):
        half(window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
        user.settle()


def test_a_player_makes_their_own_system_and_the_table_follows_it(sit_down, tmp_path):
    user = sit_down()
    dialog = open_editor(user)
    enter(user, dialog.tags.tags[6], "0.3")
    assert "The tag of 7: type a whole or half number" in dialog.status.text()
    enter(user, dialog.tags.tags[6], "+1")
    assert dialog.tags.summary.text().startswith("Unbalanced: a deck adds up to +4.")
    assert dialog.tags.figures[1].figure.text() == "0.78"

    dialog.tabs.setCurrentWidget(dialog.indexes)
    plays = dialog.indexes
    plays.list.setFocus()
    user.press("Home", "Space", "Down")
    enter(user, plays.index, "-7")
    user.click(plays.set_button)
    dialog.tabs.setCurrentWidget(dialog.ramp)
    enter(user, dialog.ramp.steps[-1][1], "45")
    dialog.save_file(tmp_path / "mine.toml")
    dialog.save_card(tmp_path / "card.pdf")
    user.click(dialog.use_button)

    player = user.sitting.roster.people[0]
    assert load_system(tmp_path / "mine.toml") == player.system_with_ramp
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "card.pdf").read_bytes())) == 1
    used = {(p.hand, p.up): p.index for p in index_plays(user.sitting.rules, player.system)}
    assert (("any", "A") in used, used["16", "T"], max(player.ramp.values())) == (False, -7, 45)
    count = user.table.coach.count
    assert (count.system.text(), count.figures["Running count"].text()) == ("My count", "−24")


@pytest.mark.parametrize("slowly", [True, False])
def test_a_refused_bet_is_not_passed_over_by_a_click_on_use(sit_down, slowly):
    user = sit_down()
    dialog = open_editor(user)
    dialog.tabs.setCurrentWidget(dialog.ramp)
    dialog.ramp.steps[-1][1].setFocus()
    user.press("Ctrl+A")
    user.type("12,50")
    (click_slowly if slowly else User.click)(user, dialog.use_button)
    assert QApplication.activeModalWidget() is dialog
    assert "type a whole number" in dialog.status.text()
    user.type("45")
    user.click(dialog.use_button)
    assert QApplication.activeModalWidget() is None
    assert user.sitting.roster.people[0].system_with_ramp.ramp[-1][1] == 45


def test_a_refused_tag_is_typed_over_and_does_not_hold_up_cancel(sit_down):
    user = sit_down()
    dialog = open_editor(user)
    box = dialog.tags.findChild(CountBox)
    enter(user, box, "99")
    user.type("2")
    user.press("Tab")
    assert box.value() == 2
    box.setFocus()
    user.type("x")
    click_slowly(user, dialog.cancel_button)
    assert QApplication.activeModalWidget() is None


def test_only_a_counter_has_a_counting_page_in_the_history(sit_down):
    user = sit_down(cards="TS 3H 2D TC 9S")
    history, tab = user.home.history, TABS.index(CountingPage)
    user.press("Ctrl+3")
    assert not history.tabs.isTabVisible(tab)
    user.sitting.roster.update(1, level=Level.INDEX)
    user.press("Ctrl+2", "Space", "S", "Ctrl+3")
    assert history.tabs.isTabVisible(tab)
    history.tabs.setCurrentIndex(tab)
    user.settle()
    assert history.page.plays.note.text() == "Index plays missed: 1 of 1."
    assert history.page.list.cells.cell(0, 0).text == "12 v 3"
