"""One press is one move, for the person who meant it, under any keyboard layout."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from blackjack import Move, Phase
from blackjack_ui.desktop.common.text_size import text_size
from blackjack_ui.desktop.home import Page
from blackjack_ui.desktop.trainer.tray_page import TrayPage

PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
SHIFT, ALT = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.AltModifier
PLACES = {  # The numbers of a US keyboard's keys on Linux, macOS and Windows.
    "H": (43, 4, 0x48),
    "S": (39, 1, 0x53),
    "D": (40, 2, 0x44),
    "R": (27, 15, 0x52),
    "B": (56, 11, 0x42),
    "C": (54, 8, 0x43),
    "V": (55, 9, 0x56),
    "/": (61, 44, 0xBF),
    ".": (60, 47, 0xBE),
    "-": (20, 27, 0xBD),
    "1": (10, 18, 0x31),
    "2": (11, 19, 0x32),
    "3": (12, 20, 0x33),
    "6": (15, 22, 0x36),
}
MAYA_BUSTS = "TS 2S 2H 9H 9D 3S 3H TC KS 2C 2D"


def moves(user):
    return [" ".join(seat.moves) for seat in user.sitting.view.seats]


def strike(user, place, text, modifiers=PLAIN, kind=QEvent.Type.KeyPress, at=0, repeat=False):
    """A key as the system sends it: in a US keyboard's `place`, and typing `text`."""
    scan, mac, windows = PLACES[place]
    virtual = mac if sys.platform == "darwin" else windows
    event = QKeyEvent(kind, ord(text.upper()), modifiers, scan, virtual, 0, text, repeat)
    event.setTimestamp(at)
    QApplication.sendEvent(user.window.windowHandle(), event)


def pause(user, milliseconds):
    """End the guards that so long a pause would outlast."""
    for timer in user.table.findChildren(QTimer):
        if timer.isActive() and timer.interval() <= milliseconds:
            timer.stop()
            timer.timeout.emit()


@pytest.mark.parametrize("pace", ["instant", "casino"])
@pytest.mark.parametrize("by", ["key", "click"])
def test_presses_for_a_hand_that_ended_by_itself_never_reach_the_next_person(sit_down, by, pace):
    user = sit_down("Maya", "Tom", "Zoë", cards=MAYA_BUSTS, pace=pace)
    hit = user.controls.moves.buttons[Move.HIT]
    user.press("Space", "Esc")
    for _ in range(12):
        user.press_at_once("H") if by == "key" else user.click_at_once(hit)
        pause(user, 550)
    user.press_at_once("S")
    assert (moves(user), hit.dimmed) == (["hit", "", ""], True)
    assert "Tom's turn" in user.controls.notice.text()
    pause(user, 2000)
    user.press_at_once("H")
    assert (moves(user), hit.dimmed) == (["hit", "hit", ""], False)


def test_slow_presses_need_a_longer_pause(sit_down, monkeypatch):
    user = sit_down("Maya", "Tom", "Zoë", cards="TS 2S 2H 9H 2D 3S 3H TC 2C KS")
    user.press("Space")
    seconds = iter(range(100, 200))
    clock = type("Clock", (), {"monotonic": lambda: next(seconds)})
    monkeypatch.setattr("blackjack_ui.desktop.table.press_guards.time", clock)
    for _ in range(6):
        user.press_at_once("H")
        pause(user, 1000)
    assert moves(user) == ["hit hit", "", ""]


def test_one_person_playing_quickly_is_not_slowed(sit_down):
    user = sit_down(cards="8S 9H 8D TC 9S KS 9C 2S 9H 3D TC 2C 2D")
    user.press_at_once("Space", "P", "H", "S", "Space", "H", "H", "S")
    assert (moves(user), user.sitting.history.rounds_settled) == (["hit hit stand"], 2)


def test_clicks_for_the_last_hand_do_not_land_on_the_bets(sit_down):
    user = sit_down(cards="TS 9H 9D TC KS")
    user.press("Space")
    stand = user.controls.moves.buttons[Move.STAND]
    left = stand.mapTo(user.window, QPoint(2, stand.height() // 2))
    for across in range(0, stand.width() - 4, 12):
        point = left + QPoint(across, 0)
        QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        pause(user, 550)
    assert user.controls.bets.edit.text() == "$10"
    user.click_at_once(user.controls.bets.deal_button)
    assert not user.sitting.view.between_rounds


def test_a_double_press_or_click_does_not_play_the_next_persons_hand(sit_down):
    user = sit_down("Maya", "Tom", "Zoë", cards="TS 5S 4S 9H 9D 6S 4D TC")
    user.press("Space")
    user.press_at_once("S", "S")
    user.settle()
    for _ in range(2):
        user.click_at_once(user.controls.moves.buttons[Move.STAND])
    assert moves(user) == ["stand", "stand", ""]


def test_a_double_click_on_deal_makes_no_move(sit_down):
    user = sit_down(cards="TS 9H 6D TC")
    user.click_at_once(user.controls.bets.deal_button)
    user.click_at_once(user.controls.moves.buttons[Move.SURRENDER])
    assert moves(user) == [""]


def test_a_double_press_on_nobody_does_not_deal_over_the_result(sit_down):
    user = sit_down("Maya", "Tom", cards="TS 9S AH 9D 9C KC")
    user.press("Space")
    user.press_at_once("Space")
    user.wait_until(lambda: user.sitting.view.between_rounds)
    user.press_at_once("Space")
    assert (user.sitting.view.phase, user.sitting.history.rounds_settled) == (Phase.SETTLED, 1)


@pytest.mark.parametrize("flagged", [True, False])
def test_a_held_key_is_one_move(sit_down, flagged):
    user = sit_down(cards="2S 9H 3D TC 2C 2D")
    user.press("Space")
    strike(user, "H", "h", at=1000)
    for at in (1500, 1540):
        strike(user, "H", "h", kind=QEvent.Type.KeyRelease, at=at, repeat=flagged)
        strike(user, "H", "h", at=at, repeat=flagged)
    assert moves(user) == ["hit"]
    strike(user, "H", "h", kind=QEvent.Type.KeyRelease, at=1560)
    strike(user, "H", "h", at=1600)
    assert moves(user) == ["hit hit"]


@pytest.mark.parametrize(
    ("place", "text", "move"),
    [
        ("H", "\N{CYRILLIC SMALL LETTER ER}", "hit"),
        ("H", "\N{THAI CHARACTER MAI THO}", "hit"),
        ("S", "\N{DEVANAGARI VOWEL SIGN E}", "stand"),
        ("D", "\N{DEVANAGARI SIGN VIRAMA}", "double"),
        ("R", "\N{DEVANAGARI VOWEL SIGN II}", "surrender"),
        ("D", "s", "stand"),  # Colemak: a Latin letter is itself, wherever it is.
    ],
)
def test_moves_under_other_layouts(sit_down, place, text, move):
    user = sit_down(cards="2S 9H 3D TC 2C")
    user.press("Space")
    strike(user, place, text)
    assert moves(user) == [move]


def test_a_shortcut_under_another_script(sit_down):
    user = sit_down(cards="2S 9H 3D TC 2C")
    user.press("Space", "H")
    strike(user, "B", "\N{THAI CHARACTER SARA I}", CTRL)
    assert moves(user) == [""]


def test_the_same_key_counts_twice_through_a_screen_reader(sit_down):
    """Qt hands each key to the screen reader first, and it comes back with no time on it."""
    user = sit_down(cards="2S 9H 3D TC 2C 2D")
    user.press("Space")
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        strike(user, "H", "h", kind=kind, at=0)
    assert moves(user) == ["hit hit"]


def test_betting_and_the_panel_under_other_layouts(sit_down):
    user = sit_down()
    edit, coach = user.controls.bets.edit, user.table.coach
    strike(user, "2", "é")
    strike(user, "C", "\N{CYRILLIC SMALL LETTER ES}")
    assert (edit.text(), coach.count.isVisible()) == ("2", True)
    for place, text in (("2", "\N{ARABIC-INDIC DIGIT TWO}"), ("6", "-")):
        strike(user, place, text)
    assert edit.text() == "26"
    strike(user, "/", "\N{ARABIC QUESTION MARK}", SHIFT)
    assert coach.hint.isVisible()
    strike(user, "3", '"', CTRL)
    assert user.home.current is Page.HISTORY


def test_a_count_is_typed_under_other_layouts(sit_down):
    user = sit_down()
    user.press("Ctrl+4")
    user.click(user.home.trainer.tabs[TrayPage])
    edit = user.home.trainer.page.edit
    strike(user, "6", "-")
    assert edit.text() == "6"  # Decks have no sign.
    user.press("Return")
    for places, texts, count in (
        ("616", "-&-", "-16"),  # French
        ("112", "++ě", "+12"),  # Czech
        ("-1.2", "-1\N{ARABIC LETTER ZAIN}2", "-1.2"),
        ("-1/2", "\u0e02\u0e45\u0e1d/", "-1/2"),  # Thai
    ):
        edit.selectAll()
        for place, text in zip(places, texts, strict=True):
            strike(user, place, text)
        assert edit.text() == count


@pytest.mark.skipif(sys.platform == "darwin", reason="Its menus have no Alt letters.")
def test_a_menu_opens_under_another_script(sit_down):
    user = sit_down()
    strike(user, "V", "\N{CYRILLIC SMALL LETTER EM}", ALT)
    assert user.window.game_menus.view.isVisible()
    user.window.game_menus.view.close()


def test_only_the_pages_digits_go_by_place_with_ctrl(sit_down):
    user = sit_down()
    user.press("Ctrl+=")
    strike(user, "1", "+", CTRL)  # Czech
    assert (user.home.current, text_size.percent > 100) == (Page.LOBBY, True)
    strike(user, "6", "-", CTRL)  # French
    assert text_size.percent == 100
