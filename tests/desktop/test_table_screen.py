import threading

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit

from blackjack import Move, Phase, Rules, Table
from blackjack.levels import Level
from blackjack_ui.desktop.felt.scene import Kind
from blackjack_ui.desktop.table.prompts import prompt_for
from blackjack_ui.play.coach import grade_move
from blackjack_ui.play.table import CoachMode, Computer
from tests.support.felt import click_piece, pieces
from tests.support.sittings import SIX_NAMES, assert_books_balance, database_of

UNDO, REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


def moves(user):
    return [" ".join(seat.moves) for seat in user.sitting.view.seats]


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
    user.click(controls.bets.edit)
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


def test_the_undo_button_stays_under_the_pointer(sit_down):
    user = sit_down(cards="TS 9H 6D TC", pace="casino")
    user.press("Space", "Space")
    before = user.controls.undo_button.geometry()
    user.click(user.controls.undo_button)
    assert user.controls.undo_button.geometry() == before


@pytest.mark.parametrize(
    ("second_cards", "headline"),
    [
        ("6S 6S 6S 6S", "The house wins."),
        ("6S 8S 6S 6S", "Nobody wins this round."),
        ("6S 9S 6S 6S", "Tom wins $10."),
        ("9S 6S AS 6S", "Zoë wins $15 with blackjack. Maya wins $10."),
        ("9S 9S 6S 9S", "Maya, Tom and Omar win."),
        ("9S 9S 9S 9S", "Everyone wins!"),
    ],
)
def test_the_headline_names_the_winners_first(second_cards, headline):
    table = Table.stacked(
        f"TS TS TS TS 9H {second_cards} 9C", players=["Maya", "Tom", "Zoë", "Omar"]
    )
    table.deal(*[10] * 4)
    while table.view.turn:
        table.act(Move.STAND)
    assert prompt_for(table.view, hide_totals=False)[0] == f"{headline} Dealer has 18."


@pytest.mark.parametrize("size", [(910, 480), (1920, 1080)])
def test_the_panel_moves_no_button_and_leaves_all_in_view(sit_down, size):
    user = sit_down(*SIX_NAMES, cards="TS " * 6 + "9H " + "9S " * 6 + "9C")
    user.window.resize(*size)
    controls = user.controls

    def places():
        user.settle()
        shown = [b for b in controls.findChildren(QAbstractButton) if b.isVisible()]
        assert all(
            b.width() >= b.minimumSizeHint().width() - 1
            for b in shown
            if b.property("role") != "small" and b.text()
        )
        return {b: QRect(b.mapTo(user.window, QPoint()), b.size()) for b in shown}

    for keys in ([], ["Space"], ["S"] * 6):
        user.press(*keys)
        closed = places()
        for key in "?C":
            user.press(key)
            assert places() == closed
            assert user.table.size() == user.table.parent().parent().size()
        user.press("Esc")
    text, font = controls.prompt.fitted()
    assert text == "Everyone wins! Dealer has 18."
    assert font.pixelSize() >= size[1] / 30


def test_a_long_headline_says_less_rather_than_being_cut(sit_down):
    user = sit_down("W" * 24, "M" * 24, "Tom", cards="TS TS TS 9H 9S 9S 6S 9C")
    user.press("Space", "S", "S", "S")
    user.window.resize(910, 480)
    user.settle()
    assert user.controls.prompt.fitted()[0] == "2 players win."


def test_the_smallest_window_drops_buttons_and_key_caps_rather_than_clipping(sit_down):
    user = sit_down(rules=Rules(max_bet=500))
    tools, tray = user.home.tools, user.controls.bets.tray
    for width, all_shown in ((760, False), (1280, True)):
        user.window.resize(width, 480)
        user.settle()
        user.settle()
        shown = [b for b in tools.findChildren(QAbstractButton) if b.isVisible()]
        assert all(b.width() >= b.sizeHint().width() for b in shown)
        assert (tools.seats.isVisible(), tools.coach.isVisible()) == (True, all_shown)
        assert tray.width() >= tray.sizeHint().width()


def test_several_grades_at_once_do_not_move_the_felt(sit_down):
    user = sit_down("Maya", "Tom", "Zoë")
    before = user.table.felt.geometry()
    for name in ("Maya", "Tom", "Zoë"):
        user.controls.add_news(f"{name} would have done better to stand. " * 8, "accent", name)
    user.settle()
    assert user.table.felt.geometry() == before
    assert user.controls.notice.text().endswith("(2 more are in the Log.)")


def test_a_grade_that_is_too_long_for_its_line_leaves_out_the_reason(sit_down):
    user = sit_down("Maximiliane von Hohenloh", cards="TS AH 6D 9C")
    user.window.resize(910, 480)
    user.sitting.roster.update(1, coach_mode=CoachMode.AFTERWARDS)
    user.press("Space", "Y")
    notice = user.controls.notice
    assert notice.fitted()[0].endswith("“No insurance” is right.")
    assert "33.3%" in notice.toolTip()


def test_the_way_back_says_whose_decision_it_is(sit_down):
    user = sit_down("Maya", "Tom", cards="TS 5S 9H 9D 6S TC")
    said = []
    for key in ("Space", "S", "S"):
        user.press(key)
        said.append(user.controls.back_button.text())
    assert said == ["Back to the bets", "Back to Maya's decision", "Back to Tom's decision"]


def test_the_undo_buttons_shorten_a_long_name_and_never_a_word(sit_down):
    user = sit_down("Wilhelmina-Maximiliana", cards="TS 9H 9D TC")
    user.press("Space", "S")
    back, undo = user.controls.back_button, user.controls.undo_button
    assert back.text().startswith("Back to W")
    assert back.text().endswith("…'s decision")
    assert back.accessibleName() == "Back to Wilhelmina-Maximiliana's decision"
    assert undo.text() in ("Undo", undo.accessibleName())


def test_a_bust_is_not_blamed_on_the_dealers_total(sit_down):
    user = sit_down(cards="TS 4H 6D 6C KS")
    user.press("Space", "H")
    assert user.controls.prompt.text() == "Maya busts with 26 and loses $10."
