"""Real keyboard layouts and a real input method, on Linux. It is run by name and not with the
other tests, and needs Xvfb, openbox, xdotool, xclip, setxkbmap, dbus, fcitx5 and fcitx5-hangul."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from blackjack import Table
from tests.access.session import KEY_CODES, desktop_session, game, in_background, set_layout
from tests.packaging.visit import Visit
from tests.support.virtual_screen import Screen

LAYOUTS = ("us", "th", "in", "ara", "ru", "gr", "il", "fr", "cz", "de", "es")
PAGES = {"3": "History", "4": "Trainer", "5": "Lab", "1": "Lobby", "2": "Table"}
HANGUL_PROFILE = """\
[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=hangul
[GroupOrder]
0=Default
"""


@contextmanager
def signed_up(screen, cards, **variables):
    def enter_slowly(text):
        """Keys come back from an input method late, and must not overtake a change of field."""
        Screen.enter(screen, text)
        time.sleep(2)

    screen.enter = enter_slowly
    with game(cards, **variables) as (process, folder):
        visit = Visit(process, screen, folder)
        visit.wait_for_login()
        visit.create_account("Family")
        yield visit


def strike(visit, *places):
    """Keys by their place on a US keyboard."""
    for place in places:
        *modifiers, key = place.split("+")
        visit.screen.press("+".join([*modifiers, KEY_CODES[key]]))
        time.sleep(0.3)


def open_view_menu(visit):
    """The title that is read is the topmost window's, and a menu has the program's name."""
    strike(visit, "alt+v")
    visit.wait_for("the menu", lambda: visit.screen.title() == "Blackjack")


def seat_of(visit):
    ((state,),) = visit.rows("SELECT state FROM live_table")
    return Table.restore(json.loads(state)).view.seats[0]


@pytest.fixture(scope="module")
def at_table():
    with desktop_session() as screen, signed_up(screen, "2S 9H 2D TC 3C 4D" + " T" * 20) as visit:
        visit.add_player("Maya")
        open_view_menu(visit)
        visit.screen.press("p", "i")  # The instant pace.
        visit.open("Table", "ctrl+2")
        yield visit


@pytest.mark.parametrize(
    ("layout", "places"),
    [
        *((layout, "hsdpr") for layout in LAYOUTS),
        ("us dvorak", "j;hro"),
    ],
)
def test_the_table_under(at_table, layout, places):
    visit = at_table
    set_layout(*layout.split())
    for digit, page in PAGES.items():
        strike(visit, f"ctrl+{digit}")
        visit.wait_for(page, lambda page=page: visit.screen.title().startswith(page))
    # C opens the count from within the bet box, and types nothing there.
    strike(visit, "1", "2", "i" if "dvorak" in layout else "c")
    visit.screen.press("space")
    visit.wait_for("the deal", lambda: seat_of(visit).hands)
    assert seat_of(visit).bet_cents == 1200
    for place, move in zip(places, ("hit", "stand", "double", "split", "surrender"), strict=True):
        strike(visit, place)
        visit.wait_for(move, lambda move=move: seat_of(visit).moves == (move,))
        strike(visit, "ctrl+n" if "dvorak" in layout else "ctrl+b")
        visit.wait_for("undo", lambda: not seat_of(visit).moves)
    strike(visit, "ctrl+n" if "dvorak" in layout else "ctrl+b")
    visit.wait_for("the bets", lambda: not seat_of(visit).hands)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_menu_opens_under(at_table, layout):
    set_layout(layout)
    open_view_menu(at_table)
    at_table.screen.press("Escape", "Escape")
    at_table.wait_for("it to close", lambda: at_table.screen.title() != "Blackjack")


def test_the_trainers_answers_are_typed_under_each_layout(at_table):
    visit, screen = at_table, at_table.screen

    def assert_types(layout, places, text):
        set_layout(layout)
        strike(visit, *places.split())
        set_layout("us")
        copy = partial(screen.press, "ctrl+a", "ctrl+c")
        visit.wait_for(f"{text} under {layout}", lambda: screen.clipboard() == text, copy)

    set_layout("us")
    visit.open("Trainer", "ctrl+4")
    time.sleep(3)  # The first hand takes the focus as it lands.
    screen.press(*["shift+Tab"] * 3, "space")  # The discard tray, which first asks for decks.
    assert_types("fr", "6", "6")
    assert_types("cz", "1 , 5", "1,5")
    assert_types("th", "3 . 5", "3.5")
    screen.press("Return")
    assert_types("fr", "6 1 6", "-16")
    assert_types("cz", "1 1", "+1")
    assert_types("ara", "- 1 . 5", "-1.5")
    assert_types("th", "- 2", "-2")
    assert_types("in", "- 3", "-3")
    assert_types("ru", "- 4 / 5", "-4.5")
    assert_types("de", "/ 5 , 5", "-5,5")
    assert_types("es", "/ 6", "-6")


def test_a_korean_name_keeps_its_last_syllable_under_fcitx():
    with desktop_session() as screen:
        profile = Path(os.environ["HOME"], ".config/fcitx5/profile")
        profile.parent.mkdir(parents=True)
        profile.write_text(HANGUL_PROFILE, encoding="utf-8")
        with in_background("fcitx5"), signed_up(screen, "T", QT_IM_MODULE="fcitx") as visit:
            subprocess.run(("fcitx5-remote", "-o"), check=True)
            names = "SELECT name FROM players ORDER BY id"
            strike(visit, *"alstn")
            screen.press("Return")
            visit.wait_for("Enter to add a player", lambda: visit.rows(names))
            strike(visit, *"wldms")
            corner = ("--window", "%1", "1130", "685")  # Of the lobby: "Sit down and play".
            subprocess.run(("xdotool", "getactivewindow", "mousemove", *corner, "click", "1"))
            visit.wait_for("the table", lambda: screen.title().startswith("Table"))
            assert visit.rows(names) == [("민수",), ("지은",)]
            strike(visit, "1", "2", "c")
            screen.press("space")
            visit.wait_for("the deal", lambda: seat_of(visit).hands)
            assert seat_of(visit).bet_cents == 1200
