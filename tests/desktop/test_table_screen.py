import sys
import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from blackjack import Move, Phase, Rules
from blackjack.levels import Level
from blackjack_ui.desktop.felt.scene import Kind
from blackjack_ui.play.coach import grade_move
from blackjack_ui.play.table import CoachMode, Computer
from tests.support.felt import click_piece, pieces
from tests.support.sittings import SIX_NAMES, assert_books_balance, database_of

UNDO, REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


def moves(user):
    return [" ".join(seat.moves) for seat in user.sitting.view.seats]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4", "minimum bet"),
        ("51", "maximum bet"),
        ("7.5", "whole dollars"),
        ("45", "balance"),
        ("", "Type a bet"),
    ],
)
def test_a_bad_bet_is_explained_beside_its_field_and_nothing_is_dealt(sit_down, typed, cause):
    user = sit_down("Maya", "Tom", rules=Rules(starting_bank=40))
    bets = user.controls.bets
    user.fill(bets.boxes[1].edit, typed)
    user.press("Space")
    assert cause in bets.error.text()
    assert bets.error.isVisible()
    assert abs(bets.error.x() - bets.boxes[1].mapTo(user.table, bets.rect().topLeft()).x()) < 10
    assert bets.boxes[1].edit.hasFocus()
    assert (user.sitting.view.phase, user.sitting.bets.next(1)) == (Phase.BETTING, 10)


def test_bets_by_chips_by_keys_and_sitting_out(sit_down):
    user = sit_down("Maya", "Tom", "Zoë")
    bets = user.controls.bets
    for control in (bets.clear_button, bets.chips[1], bets.chips[25], bets.chips[5]):
        user.click(control)
    user.click(bets.chips[1], Qt.MouseButton.RightButton)
    user.click(bets.chips[25])
    assert bets.error.text() == "The maximum bet is $50."
    user.press("Right")
    user.type("17")
    user.click(bets.boxes[2].playing)
    assert pieces(user.table.felt, Kind.TAG)[2].look.word == "Sitting out"
    user.click(bets.deal_button)
    assert [seat.bet_cents for seat in user.sitting.view.seats] == [3000, 1700, 0]


def test_a_broke_player_buys_in_again(sit_down):
    user = sit_down(cards="TS TH 7D TC", rules=Rules(starting_bank=12))
    user.press("Space", "S", "Space")
    assert user.controls.notice.text().startswith("Maya cannot make the minimum bet.")
    user.click(user.controls.bets.boxes[0].buy_in)
    assert user.controls.bets.boxes[0].edit.text() == "$10"
    assert pieces(user.table.felt, Kind.PLATE)[0].look.balance_cents == 1200


def test_every_move_has_its_key(sit_down):
    user = sit_down("Maya", "Tom", cards="8S TS AH 8D 6C 9C 3H AS 5D 2C")
    user.press("Space", "Y", "N", "P")
    assert user.controls.prompt.text() == "Maya, hand 1 of 2: 11"
    user.press("D", "A", "H", "A", "R")
    assert moves(user) == ["insure split double ace_low hit ace_high", "decline surrender"]
    user.assert_table_agrees()


def test_a_move_that_is_not_allowed_says_why(sit_down):
    user = sit_down(cards="TS 9H 6D TC")
    user.press("Space", "P")
    reason = "You can split only two cards of equal value."
    assert user.controls.notice.text() == reason
    assert reason in user.controls.moves.buttons[Move.SPLIT].toolTip()


def test_standing_on_a_low_ace_asks_once_more(sit_down, qtbot):
    user = sit_down(cards="AS 9H 7D TC")
    user.press("Space")
    click_piece(qtbot, user.table.felt, Kind.ACE_SWITCH)
    user.press("S")
    assert "you would have 18" in user.controls.notice.text()
    assert moves(user) == ["ace_low"]
    user.press("S")
    assert moves(user) == ["ace_low stand"]


def test_one_key_says_that_nobody_insures(sit_down):
    user = sit_down("A", "B", "C", cards="2S 3S 4S AH 5S 6S 7S 9C")
    user.press("Space", "Space")
    assert moves(user) == ["decline"] * 3


def test_every_grade_is_told_after_nobody_insures_however_slow_the_odds(sit_down, monkeypatch):
    names, rules = ["Maya", "Tom", "Zoë"], Rules(insurance_pays="3:1")
    user = sit_down(*names, cards="2S 3S 4S AH 5S 6S 7S 9C", rules=rules)
    for player in user.sitting.roster.seated:
        user.sitting.roster.update(player.id, coach_mode=CoachMode.AFTERWARDS, level=Level.EXACT)
    all_declined = threading.Event()

    def slow_grade(*args):
        assert all_declined.wait(10)
        return grade_move(*args)

    monkeypatch.setattr("blackjack_ui.play.table.proposal.grade_move", slow_grade)
    user.press("Space")
    user.press_at_once("Space")
    user.wait_until(lambda: moves(user) == ["decline"] * 3)
    all_declined.set()
    user.settle()
    assert user.controls.notice.text().startswith("Maya, Tom, Zoë: With insurance on offer")
    logged = user.table.coach.log.toPlainText().splitlines()[-3:]
    assert [line.partition(": With insurance on offer")[0] for line in logged] == names


def test_the_screen_follows_changes_that_are_made_elsewhere(sit_down):
    user = sit_down()
    roster, boxes = user.sitting.roster, user.controls.bets.boxes
    roster.join_by_name("Tom")
    user.fill(boxes[1].edit, "4")
    user.sitting.bets.set(0, 25)
    assert [box.edit.text() for box in boxes if box.isVisible()] == ["$25", "4"]
    assert boxes[1].edit.hasFocus()
    roster.rename(1, "Mia")
    user.assert_table_agrees()


def test_a_held_key_is_one_move(sit_down):
    user = sit_down(cards="2S 9H 3D TC 2C 2D")
    user.press("Space", "H")
    repeat = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_H, Qt.KeyboardModifier.NoModifier, "h", True
    )
    QApplication.sendEvent(user.table, repeat)
    assert moves(user) == ["hit"]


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


def test_nothing_runs_ahead_of_the_cards_and_a_press_that_skips_does_not_deal(sit_down):
    user = sit_down(cards="AS 9H KD TC", pace="casino")
    user.press_at_once("Space")
    assert (user.sitting.history.rounds_settled, user.table.felt.is_animating) == (1, True)
    assert user.controls.prompt.text() == "Place your bets"
    assert user.controls.undo_button.text() == "Undo"
    user.press_at_once("Space")
    assert user.controls.prompt.text() == "Maya wins $15 with blackjack."
    assert user.sitting.view.phase is Phase.SETTLED
    user.assert_table_agrees()


def test_undo_and_redo_by_keys_and_buttons(sit_down):
    user = sit_down(cards="TS 9H 6D TC KS")
    controls = user.controls
    user.press("Space", "H")
    user.click(controls.bets.boxes[0].edit)
    user.press(UNDO)
    assert (controls.undo_button.text(), controls.strip) == (
        "Undo Maya's hit (K♠)",
        controls.paused,
    )
    user.click(controls.undo_button)
    assert "K♠" not in controls.redo_button.toolTip()
    user.assert_table_agrees()
    user.press(REDO, "Space")
    assert user.sitting.history.rounds_settled == 1
    user.click(controls.back_button)
    assert controls.prompt.text() == "Maya: 16"
    user.pick("Table", "Allow undo")
    user.press(UNDO)
    assert (controls.undo_button.isVisible(), controls.prompt.text()) == (False, "Maya: 16")
    assert_books_balance(user.sitting)


def test_players_join_and_leave_between_rounds(sit_down):
    user = sit_down("Maya", "Tom")
    menu = user.home.tools.seats_menu

    def pick(words):
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if words in action.text()).trigger()

    pick("Tom")
    pick("counts cards")
    assert [player.computer for player in user.sitting.roster.seated] == [None, Computer.COUNTER]
    assert pieces(user.table.felt, Kind.TAG)[1].look.word == "Computer"
    pick("Maya")
    assert user.home.page is user.home.lobby


def test_the_stop_card_can_be_placed_without_a_mouse(sit_down):
    user = sit_down()
    user.pick("Table", "Place the stop card", "50%")
    assert user.sitting.view.shoe.to_stop_card == 156


def test_totals_can_be_hidden_and_the_count_is_asked_now_and_then(sit_down):
    user = sit_down(cards="TS TH 6D 9C " * 5 + "KS KH 6C 9D " * 3)
    user.pick("View", "Hide totals")
    user.pick("View", "Ask me for the count")
    user.press("Space")
    assert user.controls.prompt.text() == "Maya: your move"
    user.press("S")
    while user.controls.strip is not user.controls.quiz:
        user.press("Space", "S")
    rounds = user.sitting.history.rounds_settled
    user.type("x")
    user.press("Return")
    assert user.controls.quiz.error.isVisible()
    user.fill(user.controls.quiz.edit, f"−{rounds}")
    user.press("Return")
    assert user.controls.notice.text().startswith(f"Right: the running count is −{rounds}.")
    assert (user.controls.strip, user.sitting.history.rounds_settled) == (
        user.controls.bets,
        rounds,
    )


def test_a_failed_write_refuses_the_move_and_play_goes_on_afterwards(sit_down):
    user = sit_down(cards="TS 9H 2D TC 5S")
    user.press("Space")
    driver = database_of(user.sitting)._driver
    driver.execute("PRAGMA query_only=ON")
    user.press("H")
    assert user.controls.notice.text().startswith("Could not save")
    assert moves(user) == [""]
    user.assert_table_agrees()
    driver.execute("PRAGMA query_only=OFF")
    user.press("H")
    assert user.controls.prompt.text() == "Maya: 17"
    assert_books_balance(user.sitting)


def test_six_seats_and_the_coach_fit_a_small_window_and_every_control_has_a_name(sit_down):
    user = sit_down(*SIX_NAMES[:5], "W" * 24)
    user.press("C")
    assert user.table.size() == user.table.parent().parent().size()
    for kind in (QAbstractButton, QLineEdit, QComboBox):
        for control in user.home.findChildren(kind):
            said = control.accessibleName() or (kind is QAbstractButton and control.text())
            assert said or not control.isVisible()


def test_a_bet_typed_while_the_chips_still_move_loses_no_digit(sit_down):
    user = sit_down(cards="TS 9H TD TC", pace="quick")
    user.press("Space", "Space", "S")
    user.wait_until(lambda: user.controls.strip is user.controls.bets)
    user.press_at_once("2", "5")
    assert user.controls.bets.boxes[0].edit.text() == "25"


@pytest.mark.parametrize("onward", ["Right", "Tab"])
def test_each_players_bet_is_typed_in_turn(sit_down, onward):
    user = sit_down("Maya", "Tom", "Zoë")
    user.press("2", "5", onward, "3", "0", onward, "7", "Space")
    assert [seat.bet_cents for seat in user.sitting.view.seats] == [2500, 3000, 700]


def test_the_undo_button_stays_under_the_pointer(sit_down):
    user = sit_down(cards="TS 9H 6D TC", pace="casino")
    user.press("Space", "Space")
    before = user.controls.undo_button.geometry()
    user.click(user.controls.undo_button)
    assert user.controls.undo_button.geometry() == before


def test_a_double_press_on_nobody_does_not_deal_over_the_result(sit_down):
    user = sit_down("Maya", "Tom", cards="TS 9S AH 9D 9C KC")
    user.press("Space")
    user.press_at_once("Space")
    user.wait_until(lambda: user.sitting.view.between_rounds)
    user.press_at_once("Space")
    assert (user.sitting.view.phase, user.sitting.history.rounds_settled) == (Phase.SETTLED, 1)


def test_the_keys_work_under_a_cyrillic_layout(sit_down):
    user = sit_down(cards="2S 9H 3D TC 2C")
    user.press("Space")
    key_code = 4 if sys.platform == "darwin" else ord("H")
    plain = Qt.KeyboardModifier.NoModifier
    press = QKeyEvent(QEvent.Type.KeyPress, ord("Р"), plain, 43, key_code, 0, "р")
    QApplication.sendEvent(user.table, press)
    assert moves(user) == ["hit"]


def test_a_bad_bet_keeps_its_message_when_another_field_had_the_focus(sit_down):
    user = sit_down("Maya", "Tom")
    user.press("7", "5", "Tab", "Space")
    assert user.controls.bets.error.text() == "The maximum bet is $50."


def test_a_bust_is_not_blamed_on_the_dealers_total(sit_down):
    user = sit_down(cards="TS 4H 6D 6C KS")
    user.press("Space", "H")
    assert user.controls.prompt.text() == "Maya busts with 26 and loses $10."
