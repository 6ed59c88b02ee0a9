import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from blackjack import __version__
from blackjack_ui.desktop.app import catch_exceptions
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.chart_drawing import MOVE_COLOURS
from blackjack_ui.desktop.felt.scene import Kind
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.window import MainWindow
from blackjack_ui.play.errors import RecordsError
from blackjack_ui.play.sitting import Sitting
from tests.support.accounts import PASSWORD
from tests.support.felt import click_piece
from tests.support.sittings import database_of
from tests.support.user import User


def test_logging_out_takes_the_game_away_and_frees_the_account(sit_down, accounts):
    user = sit_down()
    user.press("Space", "Ctrl+L", "Ctrl+2", "H")
    assert (user.home, user.window.login.isVisible()) == (None, True)
    assert [a.text() for a in user.window.menuBar().actions()] == ["&Account", "&Help"]
    accounts.log_in("Family", PASSWORD).close()


def test_deleting_the_account_returns_to_the_first_screen(sit_down, accounts):
    user = sit_down()
    user.press("Ctrl+3")
    user.pick("Account", "Delete")
    dialog = QApplication.activeModalWidget()
    user.activate(dialog)
    user.type(PASSWORD)
    user.click(dialog.form.submit_button)
    assert (user.home, accounts.names()) == (None, [])


def test_every_page_is_a_key_away_and_fits_a_small_window(sit_down):
    user = sit_down()
    for number, name in enumerate(("Lobby", "Table", "History", "Trainer", "Lab"), 1):
        user.press(f"Ctrl+{number}")
        assert user.window.windowTitle() == f"{name} – Family – Blackjack"
        assert user.home.tabs[Page[name.upper()]].accessibleDescription() == "Current page"
        assert user.home.page.size() == user.home.page.parent().parent().size()


def test_history_and_replay_open_from_the_table_and_replay_leads_back(sit_down, qtbot):
    user = sit_down(cards="TS 9H TD TC 9S 8H 9D TH")
    user.press("Space", "S")
    user.click(user.home.tools.replay)
    assert user.home.current is Page.REPLAY
    user.press("Esc", "Space")
    click_piece(qtbot, user.table.felt, Kind.PLATE, 0)
    assert user.home.current is Page.HISTORY


def test_the_windows_size_is_remembered(qtbot, accounts):
    User(accounts, size=(760, 700)).leave()
    window = MainWindow(accounts)
    qtbot.addWidget(window)
    assert window.size().toTuple() == (760, 700)


def test_help_teaches_the_rules_in_force(user):
    user.pick("Help", "How to play")
    user.activate()
    user.click(user.home.lobby.rules.cards["Classic"])
    how, rules, keys = (page.toPlainText() for page in user.window.help.pages)
    assert "pays 2 to 1 (with a plain 10, even money)" in how
    assert ("Classic rules" in rules, "$500" in rules, "Hit, stand" in keys) == (True, True, True)
    user.pick("Help", "About")
    assert __version__ in QApplication.activeModalWidget().text()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown_and_the_round_survives(
    sit_down, data_dir, monkeypatch
):
    user = sit_down(cards="TS 9H 2D TC 5S")
    user.press("Space")
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    catch_exceptions(user.window, data_dir)
    with monkeypatch.context() as broken:
        broken.setattr(user.table.felt, "play", lambda steps: 1 / 0)
        user.pick("Table", "Undo")
    assert "ZeroDivisionError" in user.window.trouble.text()
    assert "Traceback" in (data_dir / "errors.log").read_text("utf-8")
    assert Sitting(database_of(user.sitting)).view == user.sitting.view
    user.assert_table_agrees()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
@pytest.mark.parametrize("setting", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_with_no_display_the_game_points_to_the_console(setting):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {key: value for key, value in os.environ.items() if key not in hidden} | setting
    command = [sys.executable, "-m", "blackjack_ui"]
    run = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr.strip().endswith("blackjack console")) == (2, True)


def test_the_login_window_imports_nothing_of_the_game():
    script = "import sys, blackjack_ui.desktop.app; print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "blackjack_ui.desktop.login.screen" in modules
    assert not modules & {"sqlalchemy", "numpy", "blackjack_ui.desktop.home"}


def test_the_menus_follow_the_sitting_and_a_refusal_reaches_the_status_line(user, monkeypatch):
    def refuse(**_):
        raise RecordsError("The disk is full.")

    view = user.window.game_menus.view
    hide = next(action for action in view.actions() if action.text() == "&Hide totals")
    user.sitting.set_preferences(hide_totals=True)
    assert hide.isChecked()
    monkeypatch.setattr(user.sitting, "set_preferences", refuse)
    user.pick("View", "Hide totals")
    assert (user.home.status.text(), hide.isChecked()) == ("The disk is full.", True)
    user.press("Ctrl+3")
    assert not user.home.status.isVisible()


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_text_has_a_contrast_of_4_5_to_1():
    inks = (theme.TEXT, theme.MUTED, theme.GOLD, theme.WIN, theme.LOSS, theme.INFO)
    papers = (theme.BACKGROUND, theme.SURFACE, theme.STRIPE, theme.RAISED, theme.HOVER)
    pairs = [(ink, paper) for ink in inks for paper in papers]
    pairs += [(fill, theme.ON_GOLD) for fill in (theme.GOLD, theme.LOSS, *MOVE_COLOURS.values())]
    pairs += [(theme.DISABLED, theme.SURFACE), (theme.TEXT, theme.SELECTED)]
    for light, dark in pairs:
        assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5, (light, dark)


def test_on_a_small_screen_the_window_keeps_its_size_and_the_table_fits(sit_down):
    user = sit_down()
    user.window.resize(960, 540)
    user.press("C", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+2")
    assert user.window.size().toTuple() == (960, 540)
    assert 960 >= user.table.width() >= user.table.minimumSizeHint().width()
