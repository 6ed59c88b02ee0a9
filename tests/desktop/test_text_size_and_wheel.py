import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QMenu,
    QScrollArea,
    QSlider,
    QSpinBox,
    QTabWidget,
)

import blackjack_resources
from blackjack_ui import desktop
from blackjack_ui.desktop.common.chart_view import ChartView
from blackjack_ui.desktop.common.fitting import WINDOW_FRAME, ScrollFrame, lay_out_dialog
from blackjack_ui.desktop.common.text_size import text_size
from blackjack_ui.desktop.common.theme import apply_theme, enlarge_text
from blackjack_ui.desktop.common.widgets import column, label, scrolled
from blackjack_ui.desktop.table.coach.count_tab import RankBars
from tests.support.accounts import PASSWORD
from tests.support.fit import SMALLEST, misfits
from tests.support.tour import visible
from tests.support.user import User


@pytest.fixture(autouse=True)
def usual_size_afterwards():
    yield
    enlarge_text(100)


def settled_misfits(user):
    for _ in range(3):  # A layout within a layout takes a turn more.
        user.settle()
    return list(misfits(user.window, may_scroll=True))


def test_view_enlarges_the_text_at_once_and_it_is_remembered(sit_down, accounts):
    user = sit_down()
    user.press("Ctrl+1")
    heading = user.home.lobby.sit_button
    before = heading.font().pixelSize(), user.window.menuBar().font().pixelSize()
    user.pick("View", "Text size", "200")
    after = heading.font().pixelSize(), user.window.menuBar().font().pixelSize()
    assert after == (2 * before[0], 2 * before[1])
    for keys in (["Ctrl+1"], ["Ctrl+2", "?"]):
        user.press(*keys)
        assert settled_misfits(user) == []
    user.press("Ctrl++", "Ctrl+-")
    assert text_size.percent == 175
    assert "text_percent=175" in (accounts.data_dir / "window.ini").read_text()


def test_the_tabs_of_every_hidden_panel_are_enlarged(qtbot):
    """Qt restyles widgets in no fixed order, so it takes many to be sure."""
    panels = [QTabWidget() for _ in range(60)]
    for panel in panels:
        qtbot.addWidget(panel)
        panel.ensurePolished()
    before = panels[0].tabBar().font().pixelSize()
    enlarge_text(200)
    assert {panel.tabBar().font().pixelSize() for panel in panels} == {2 * before}


def test_what_is_drawn_grows_with_the_text_and_a_match_keeps_to_the_window(sit_down):
    user = sit_down()
    user.window.resize(1366, 700)
    user.press("C")
    drawn = [user.table.coach.findChild(kind) for kind in (RankBars, ChartView)]
    user.pick("Coach", "Strategy chart")
    before = [each.minimumSizeHint().height() for each in drawn]
    user.pick("View", "Text size", "200")
    after = [each.minimumSizeHint().height() for each in drawn]
    assert after == pytest.approx([2 * height for height in before], rel=0.05)
    user.press("Ctrl+1")
    user.home.match_buttons.match.click()
    user.settle()
    assert user.home.match.size() == user.home.match.parent().size()
    assert user.home.match.setup.font().pixelSize() >= 18


def test_the_largest_text_in_the_smallest_window_needs_no_scrolling_sideways(sit_down):
    user = sit_down()
    user.window.resize(*SMALLEST)
    user.pick("View", "Text size", "200")

    def check():
        assert settled_misfits(user) == []
        shown = visible(user.window, ScrollFrame)
        assert [each.content for each in shown if each.horizontalScrollBar().maximum()] == []

    for key in ("?", "Ctrl+1", "Ctrl+4"):
        user.press(key)
        check()
    for item in (("Account", "Delete"), ("Help", "About")):
        user.pick(*item)
        check()
        QApplication.activeModalWidget().reject()


def test_a_field_is_scrolled_to_when_it_gets_the_keyboard_but_not_when_its_window_does(user, qtbot):
    user.window.resize(*SMALLEST)
    user.pick("View", "Text size", "200")
    field = user.home.lobby.players.name_edit
    user.press("Tab")
    frames = [each for each in visible(user.window, QScrollArea) if each.isAncestorOf(field)]
    for frame in frames:
        frame.verticalScrollBar().setValue(frame.verticalScrollBar().maximum())
    assert field.visibleRegion().isEmpty()
    field.setFocus()
    user.wait_until(lambda: not field.visibleRegion().isEmpty(), seconds=10)

    for frame in frames:
        frame.verticalScrollBar().setValue(frame.verticalScrollBar().maximum())
    other = QDialog()
    qtbot.addWidget(other)
    other.show()
    user.activate(other)
    user.activate()
    assert settled_misfits(user) == []
    assert field.hasFocus()
    assert field.visibleRegion().isEmpty()


def test_a_menu_taller_than_the_screen_scrolls_in_one_column(qtbot):
    menu = QMenu()
    qtbot.addWidget(menu)
    actions = [menu.addAction(f"Item {number}") for number in range(99)]
    menu.popup(QPoint())
    assert len({menu.actionGeometry(action).left() for action in actions}) == 1
    menu.close()


def test_a_dialog_leaves_room_for_its_title_in_a_full_screen(user):
    user.press("F11")
    user.wait_until(lambda: user.window.size() == user.window.screen().size())
    dialog = QDialog(user.window)
    lay_out_dialog(dialog, column(), QSize(9000, 9000))
    assert dialog.height() == user.window.height() - WINDOW_FRAME.height()


def test_a_field_that_is_given_the_keyboard_is_scrolled_to(accounts):
    user = User(accounts, size=SMALLEST)
    enlarge_text(200)
    user.settle()
    field = user.window.login.form.password.again.edit
    assert field.visibleRegion().boundingRect() != field.rect()
    user.type("Family")
    user.press("Tab")
    user.type(PASSWORD)
    user.press("Return")
    assert field.hasFocus()
    user.wait_until(lambda: field.visibleRegion().boundingRect() == field.rect(), seconds=10)
    user.leave()


@pytest.mark.parametrize(("stored", "pixels"), [("150", 21), ("9000", 14), ("large, very", 14)])
def test_the_login_screen_opens_with_the_stored_size(accounts, stored, pixels):
    accounts.data_dir.mkdir(parents=True, exist_ok=True)
    (accounts.data_dir / "window.ini").write_text(f"[General]\ntext_percent={stored}\n")
    user = User(accounts)
    assert user.window.login.form.intro.font().pixelSize() == pixels
    user.leave()


def test_text_follows_a_large_system_font(qapp, monkeypatch):
    large = QFont()
    large.setPixelSize(21)
    with monkeypatch.context() as patch:
        patch.setattr(QFontDatabase, "systemFont", lambda _: large)
        apply_theme(qapp)
    texts = [label("a"), label("a", "caption")]
    for text in texts:
        text.ensurePolished()
    sizes = [text.font().pixelSize() for text in texts]
    apply_theme(qapp)
    assert sizes == [21, 18]


def test_no_style_sheet_fixes_the_size_of_text():
    sources = [*Path(desktop.__file__).parent.rglob("*.py")]
    sources += Path(next(iter(blackjack_resources.__path__))).rglob("*.qss")
    fixed = re.compile(r"font(-size)?:[^;\"']*\dp[xt]")
    assert [each.name for each in sources if fixed.search(each.read_text("utf-8"))] == []


def turn_wheel(field):
    window = field.window()
    QTest.wheelEvent(window.windowHandle(), field.mapTo(window, QPoint(5, 5)), QPoint(0, -120))


def test_the_wheel_scrolls_the_rules_and_leaves_the_decks(user):
    user.click(user.home.lobby.rules.edit_button)
    dialog = QApplication.activeModalWidget()
    decks = dialog.fields["decks"].control
    form = next(each for each in dialog.findChildren(QScrollArea) if each.widgetResizable())
    before = decks.currentText()
    decks.setFocus()
    turn_wheel(decks)
    assert decks.currentText() == before
    assert form.verticalScrollBar().value() > 0


@pytest.mark.parametrize("kind", [QSpinBox, QSlider])
def test_the_wheel_changes_no_other_field(qtbot, kind):
    dialog, field = QDialog(), kind()
    qtbot.addWidget(dialog)
    field.setValue(50)
    form = scrolled(column(field, 2000))
    dialog.setLayout(column(form))
    with qtbot.waitActive(dialog):
        dialog.show()
    turn_wheel(field)
    assert field.value() == 50
    assert form.verticalScrollBar().value() > 0


def test_the_wheel_scrolls_an_open_list(qtbot):
    choices = QComboBox()
    qtbot.addWidget(choices)
    choices.addItems([str(number) for number in range(99)])
    with qtbot.waitActive(choices):
        choices.show()
    choices.showPopup()
    turn_wheel(choices.view().viewport())
    assert choices.view().verticalScrollBar().value() > 0
    choices.hidePopup()
