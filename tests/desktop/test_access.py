"""Enter, input methods and screen readers. The checks in tests/access use the real ones."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel

from blackjack import Move
from blackjack_ui.desktop.common.input_methods import reach_fcitx_through_ibus
from blackjack_ui.desktop.common.widgets import plain_tip


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda told: said.append(told.message())
    )
    return said


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"QT_IM_MODULE": "fcitx"}, {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}),
        (
            {"QT_IM_MODULES": "wayland;fcitx5"},
            {"QT_IM_MODULES": "wayland;ibus", "IBUS_USE_PORTAL": "1"},
        ),
        ({"QT_IM_MODULE": "ibus"}, {"QT_IM_MODULE": "ibus"}),
        ({}, {}),
    ],
)
def test_fcitx_is_reached_through_ibus(before, after):
    reach_fcitx_through_ibus(before)
    assert before == after


def compose(unfinished="", finished=""):
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(finished)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_a_syllable_being_composed_is_committed_once_before_the_field_is_read(sit_down):
    user = sit_down()
    user.press("Ctrl+1")
    players = user.home.lobby.players
    user.fill(players.name_edit, "민")
    compose(unfinished="수")
    user.press("Return")
    compose(finished="수")  # As fcitx does, after the key.
    compose(unfinished="수")
    compose(finished="수")
    compose(unfinished="지")
    user.click(players.add_button)
    assert [player.name for player in user.sitting.roster.players[1:]] == ["민수", "수지"]


def test_enter_presses_the_button_in_focus(sit_down):
    user = sit_down(cards="2S 9H 3D TC 2C")
    user.press("Space")
    user.controls.moves.buttons[Move.HIT].setFocus()
    user.press("Return")
    assert user.sitting.view.seats[0].moves == (Move.HIT,)
    user.press("S")
    user.home.edit_rules()
    dialog = QApplication.activeModalWidget()
    user.activate(dialog)
    outcomes = []
    dialog.finished.connect(outcomes.append)
    cancel = next(b for b in dialog.findChildren(type(dialog.save_button)) if b.text() == "Cancel")
    cancel.setFocus()
    user.press("Return")
    assert outcomes == [dialog.DialogCode.Rejected]


def test_the_felt_says_what_it_shows_and_no_more(heard, sit_down):
    user = sit_down("Maya", "Tom", cards="TS 2S 9H 8D 3S KC")
    user.press("Space", "S", "Ctrl+T")
    assert heard[-1] == user.table.felt.accessibleDescription()
    assert heard[-1] == (
        "Dealer: nine of hearts. "
        "Tom, with a bet of $10: two of spades, three of spades, making 5. Tom has $990. "
        "Maya, with a bet of $10: ten of spades, eight of diamonds, making 18. Maya has $990."
    )
    user.sitting.set_preferences(hide_totals=True)
    user.press("Ctrl+T")
    assert "two of spades, three of spades. Tom has" in heard[-1]


def test_a_page_is_announced_and_its_lists_have_labels(heard, sit_down):
    user = sit_down()
    user.press("Ctrl+3")
    assert "History" in heard
    choice = QApplication.focusWidget()
    labels = [each for each in user.window.findChildren(QLabel) if each.buddy() is choice]
    assert [label.accessibleName() for label in labels] == ["Player"]


def test_a_tip_has_markup_only_if_its_text_could_be_taken_for_some():
    assert plain_tip("Undo Maya's hit") == "Undo Maya's hit"
    assert plain_tip("R&D <b>") == "<qt>R&amp;D &lt;b&gt;</qt>"


def test_the_lesson_says_each_thing_once(heard, sit_down):
    user = sit_down()
    heard.clear()
    user.home.begin_lesson()
    user.sitting.set_preferences(four_colour=True)
    user.press("Space")
    titles = [said.partition("\n")[0] for said in heard if "\n" in said]
    assert titles == ["Welcome to the table!", "Hand 1 of 5: Hit and stand"]


def toggle(switch):
    """As a screen reader's default action does."""
    QAccessible.queryAccessibleInterface(switch).actionInterface().doAction("Toggle")


def test_a_screen_readers_toggle_does_what_a_click_does(sit_down):
    user = sit_down("Maya", "Tom")
    user.press("Ctrl+1")
    lobby, sitting = user.home.lobby, user.sitting
    toggle(lobby.rules.cards["Vegas"])
    assert sitting.rule_book.name == "Vegas"
    assert [card.isChecked() for card in lobby.rules.cards.values()] == [False, False, True, False]
    toggle(lobby.players.lines[2].seat)
    assert [player.name for player in sitting.roster.seated] == ["Maya"]
    lobby.pick_table_style()
    picker = QApplication.activeModalWidget()
    toggle(picker.felts.buttons["red"])
    toggle(picker.points)
    assert (sitting.preferences.felt, sitting.preferences.points) == ("red", True)
    picker.accept()


def test_the_count_is_said_as_it_opens_and_the_log_gets_a_caret(heard, sit_down):
    user = sit_down(cards="2S 4H 3D TC")
    user.press("Space", "C")
    assert heard[-1] == "Running count: +3. Decks left: 5.94. True count: +0.50"
    log = user.table.coach.log
    user.table.coach.open(log)
    log.setFocus()
    assert log.textInteractionFlags() & Qt.TextInteractionFlag.TextSelectableByKeyboard
