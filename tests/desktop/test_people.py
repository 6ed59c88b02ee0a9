import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from blackjack import format_money
from blackjack_ui.desktop.common import theme
from blackjack_ui.desktop.common.theme import FELTS
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.window import MainWindow
from blackjack_ui.play.history import Format
from blackjack_ui.play.table import Avatar, Colour
from tests.support.sittings import SIX_NAMES
from tests.support.user import User


@pytest.fixture
def family(sit_down):
    user = sit_down("Ann", "Bob", "Cy")
    user.press("Ctrl+1")
    return user


def seats(user):
    return [seat.player and seat.player.name for seat in user.home.lobby.seats.seats]


def choose(user, place, text):
    row = user.home.lobby.seats
    user.click(row.seats[place])
    action = next(each for each in row.menu.actions() if each.text().replace("&", "") == text)
    QTest.mouseClick(
        row.menu, Qt.MouseButton.LeftButton, pos=row.menu.actionGeometry(action).center()
    )
    user.activate()


def test_seats_are_changed_by_keyboard(family):
    family.home.lobby.seats.seats[0].setFocus()
    family.press("Shift+Left", "Shift+Right", "Right", "Shift+Right", "Shift+Right")
    assert seats(family) == ["Bob", "Ann", None, None, "Cy", None]
    family.press("Left", "Left", "Left", "Del")
    assert seats(family) == ["Bob", None, None, None, "Cy", None]


def test_a_seat_is_dragged_to_another(family):
    window, buttons = family.window, family.home.lobby.seats.seats
    start, end = (buttons[n].mapTo(window, buttons[n].rect().center()) for n in (0, 2))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(window.windowHandle(), end)
    assert [each.place for each in buttons if each.is_target] == [2]
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=end)
    assert seats(family) == ["Cy", "Bob", "Ann", None, None, None]
    assert not family.home.lobby.seats.menu.isVisible()


def test_a_seats_menu_chooses_who_sits_there(family):
    choose(family, 1, "Leave the table")
    choose(family, 5, "Bob sits here")
    choose(family, 3, "Plays by the chart")
    choose(family, 4, "A new player")
    family.type("Di")
    family.press("Return")
    assert seats(family) == ["Ann", None, "Cy", "Sprocket", "Di", "Bob"]


def test_a_face_and_a_colour_are_chosen_by_mouse_or_key(family):
    family.click(family.home.lobby.players.lines[1].face)
    picker = QApplication.activeModalWidget()
    family.activate(picker)
    family.press("Right")
    family.click(picker.colours.buttons["teal"])
    family.press("Esc")
    shown = family.home.lobby.seats.seats[0].player
    assert (shown.avatar, shown.colour) == (Avatar.PANDA, Colour.TEAL)
    assert set(theme.PLAYER_COLOURS) == set(Colour)


def test_points_felt_and_backs_belong_to_the_account(family):
    family.pick("View", "Felt, cards and chips")
    picker = QApplication.activeModalWidget()
    for choice in (picker.felts.buttons["blue"], picker.backs.buttons["night"]):
        family.click(choice)
    picker.points.click()
    family.click(picker.done_button)
    chosen = family.sitting.preferences
    assert (chosen.felt, chosen.card_back, chosen.points) == ("blue", "night", True)
    assert family.home.lobby.players.lines[1].figures[0].text() == "1,000 pts"
    family.window.log_out()
    assert format_money(100) == "$1"


def test_the_table_is_painted_in_the_chosen_felt(sit_down):
    user = sit_down()
    felt = user.table.felt
    for name, (lit, _, _) in FELTS.items():
        user.sitting.set_preferences(felt=name)
        image = felt.grab().toImage()
        cloth = image.pixelColor(image.width() // 4, image.height() // 2)
        assert cloth.hue() == pytest.approx(QColor(lit).hue(), abs=8)


def test_with_points_no_screen_speaks_of_dollars_and_files_stay_the_same(sit_down, tmp_path):
    user = sit_down(cards="TS 9H 3D TC")
    user.press("Space", "S", "Ctrl+1")

    def export():
        user.sitting.history.export(Format.CSV).save(tmp_path / "rounds.csv")
        return (tmp_path / "rounds.csv").read_bytes(), user.sitting.history.last_record().to_line()

    in_dollars = export()
    user.press("Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+R", "Ctrl+1")
    user.sitting.set_preferences(points=True)
    shown = set()
    for keys in ("Ctrl+1", "Ctrl+2", "?", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+R"):
        user.press(keys)
        labels = (*user.window.findChildren(QLabel), *user.window.findChildren(QLineEdit))
        shown |= {each.text() for each in labels if each.isVisible()}
    assert [text for text in shown if "$" in text or "dollar" in text] == []
    assert "990 pts" in shown
    assert export() == in_dollars


def test_enter_presses_the_focused_button(family):
    family.home.lobby.players.lines[2].seat.setFocus()
    family.press("Return")
    assert seats(family)[:3] == ["Ann", None, "Cy"]
    family.home.lobby.sit_button.setFocus()
    family.press("Return")
    assert family.home.at_table


def test_the_evening_has_a_standing_a_sentence_and_a_plot_for_each_person(sit_down):
    user = sit_down(*SIX_NAMES, cards="T T T T T T 9 T 9 8 7 6 5 9")
    user.press("Space", *"SSSSSS", "Ctrl+1", "Ctrl+2", "Ctrl+1")
    evening = user.home.lobby.side.evening
    assert [line.rank.text() for line in evening.standings] == list("113444")
    assert [line.amount.text() for line in evening.standings][1:4] == ["+$10", "$0", "-$10"]
    user.click(evening.figures_button)
    assert all(map(str.startswith, (each.text() for each in evening.sentences), SIX_NAMES))
    balances = [plot.series.points[-1].balance_cents for plot in evening.plots]
    assert balances == [player.balance_cents for player in user.sitting.roster.seated]
    user.click(evening.standings[5])
    assert user.home.current is Page.HISTORY
    user.press("Ctrl+1")
    user.click(evening.start_again)
    assert (evening.isVisible(), user.home.lobby.side.latest.isVisible()) == (False, True)


def test_f11_is_full_screen_and_leads_back_to_maximised(user):
    user.window.showMaximized()
    user.press("F11")
    assert (user.window.isFullScreen(), user.window.full_screen.isChecked()) == (True, True)
    user.press("F11")
    assert user.window.windowState() == Qt.WindowState.WindowMaximized


def test_maximised_is_remembered_even_if_the_window_is_never_closed(qtbot, accounts):
    first = User(accounts, size=(780, 600))
    first.window.showMaximized()
    second = MainWindow(accounts)
    qtbot.addWidget(second)
    first.leave()
    second.show()
    assert second.isMaximized()
