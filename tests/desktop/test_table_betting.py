import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from blackjack import Phase, Rules
from blackjack_ui.desktop.felt.scene import Kind
from blackjack_ui.play.table import Computer
from tests.support.felt import click_piece, pieces

LEFT = Qt.MouseButton.LeftButton


def on_felt(user):
    stacks = pieces(user.table.felt, Kind.PENDING_BET)
    return {seat: piece.look.cents // 100 for seat, piece in stacks.items()}


def dealt(user):
    return [seat.bet_cents // 100 for seat in user.sitting.view.seats]


def drag(user, dollars, to):
    """From the tray to a point of the felt."""
    window, tray = user.window, user.controls.bets.tray
    start = tray.chips[dollars].mapTo(window, tray.chips[dollars].rect().center())
    end = user.table.felt.mapTo(window, to)
    QTest.mousePress(window.windowHandle(), LEFT, pos=start)
    QTest.mouseMove(window.windowHandle(), end)
    assert tray.loose_chip.isVisible()
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=end)
    assert not tray.loose_chip.isVisible()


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
    user.press("Right")
    user.fill(bets.edit, typed)
    user.press("Space")
    assert cause in bets.bubble.text()
    assert bets.bubble.isVisible()
    field_middle = bets.edit.mapTo(user.table, bets.edit.rect().center()).x()
    assert abs(bets.bubble.geometry().center().x() - field_middle) < 10
    assert bets.edit.hasFocus()
    assert (user.sitting.view.phase, user.sitting.bets.next(1)) == (Phase.BETTING, 10)


def test_bets_with_the_mouse_alone(sit_down, qtbot):
    user = sit_down("Maya", "Tom", "Zoë", "Omar")
    bets, felt = user.controls.bets, user.table.felt
    for dollars in (1, 25, 5):
        user.click(bets.tray.chips[dollars])
    user.click(bets.tray.chips[1], Qt.MouseButton.RightButton)
    click_piece(qtbot, felt, Kind.PLATE, 1)
    user.click(bets.max_button)
    user.click(bets.repeat_button)
    user.click(bets.double_button)
    click_piece(qtbot, felt, Kind.SPOT, 2)
    assert bets.edit.accessibleName() == "Zoë's bet"
    user.click(bets.clear_button)
    assert pieces(felt, Kind.TAG)[2].look.word == "Sitting out"
    drag(user, 25, felt.bet_spot(3).center().toPoint())
    drag(user, 5, QPoint(felt.width() // 2, 20))
    assert on_felt(user) == {0: 30, 1: 20, 3: 25}
    user.click(bets.deal_button)
    assert dealt(user) == [30, 20, 0, 25]


def test_bets_with_the_keyboard_alone(sit_down):
    user = sit_down("Maya", "Tom", "Zoë", "Omar")
    user.press("1", "2")
    assert on_felt(user)[0] == 12
    user.press("X", "Right", "M", "Right", "Del", "Right", "7", "L", "Space")
    assert dealt(user) == [24, 50, 0, 10]


@pytest.mark.parametrize("onward", ["Right", "Tab"])
def test_each_players_bet_is_typed_in_turn(sit_down, onward):
    user = sit_down("Maya", "Tom", "Zoë")
    user.press("2", "5", onward, "3", "0", onward, "7", "Space")
    assert dealt(user) == [25, 30, 7]


def test_the_bubble_goes_when_it_stops_being_true(sit_down, qtbot):
    user = sit_down("Maya", "Tom")
    bets = user.controls.bets
    for move_on in ("Right", "Esc", "Del", "3"):
        for _ in range(3):
            user.click(bets.tray.chips[25])
        assert (bets.bubble.text(), bets.edit.text()) == ("The maximum bet is $50.", "$50")
        user.press(move_on)
        assert not bets.bubble.isVisible()
    user.press("3", "3", "Space")
    click_piece(qtbot, user.table.felt, Kind.PLATE, 0)
    assert (bets.bubble.isVisible(), bets.selected) == (False, 0)


def test_a_bad_bet_is_pointed_out_before_it_is_left_behind(sit_down):
    user = sit_down("Maya", "Tom")
    bets = user.controls.bets
    user.press("7", "5", "Tab", "Space")
    assert (bets.bubble.text(), bets.selected) == ("The maximum bet is $50.", 0)
    user.press("Right")
    assert (bets.bubble.text(), bets.selected, on_felt(user)) == ("", 1, {0: 10, 1: 10})


def test_a_pile_below_the_minimum_stops_the_deal_at_its_seat(sit_down):
    user = sit_down("Maya", "Tom")
    bets = user.controls.bets
    user.click(bets.tray.chips[1])
    user.press("Right", "Space")
    assert (bets.bubble.text(), bets.selected) == ("The minimum bet is $5.", 0)
    assert user.sitting.view.phase is Phase.BETTING


def test_a_computers_seat_takes_no_chips(sit_down):
    user = sit_down("Maya", "Tom")
    user.sitting.roster.join_computer(Computer.CHART)
    before = on_felt(user)
    drag(user, 25, user.table.felt.bet_spot(2).center().toPoint())
    assert on_felt(user) == before


@pytest.mark.parametrize("way", ["bar", "felt", "key"])
def test_a_broke_player_buys_in_again(sit_down, qtbot, way):
    user = sit_down(cards="TS TH 7D TC", rules=Rules(starting_bank=12))
    user.press("Space", "S", "Space")
    assert user.controls.notice.text().startswith("Maya cannot make the minimum bet.")
    deal_was_at = user.controls.bets.deal_button.geometry()
    {
        "bar": lambda: user.click(user.controls.bets.buy_in_button),
        "felt": lambda: click_piece(qtbot, user.table.felt, Kind.BUY_IN),
        "key": lambda: user.press("B"),
    }[way]()
    user.settle()
    assert user.controls.bets.deal_button.geometry() == deal_was_at
    assert user.controls.bets.edit.text() == "$5"
    assert pieces(user.table.felt, Kind.PLATE)[0].look.balance_cents == 1200


def test_the_screen_follows_changes_that_are_made_elsewhere(sit_down):
    user = sit_down()
    roster, edit = user.sitting.roster, user.controls.bets.edit
    roster.join_by_name("Tom")
    user.press("Right", "4")
    user.sitting.bets.set(0, 25)
    assert (on_felt(user)[0], edit.text(), edit.hasFocus()) == (25, "4", True)
    roster.rename(1, "Mia")
    user.assert_table_agrees()


def test_a_bet_typed_while_the_chips_still_move_loses_no_digit(sit_down):
    user = sit_down(cards="TS 9H TD TC", pace="quick")
    user.press("Space", "Space", "S")
    user.wait_until(lambda: user.controls.strip is user.controls.bets)
    user.press_at_once("2", "5")
    assert user.controls.bets.edit.text() == "25"


def test_in_a_match_bets_are_made_in_turn(sit_down, qtbot):
    user = sit_down("Maya", "Tom", "Zoë")
    bets, prompt = user.controls.bets, user.controls.prompt
    user.sitting.matches.start([1, 2, 3], 10)
    least, most = user.sitting.rules.min_bet, user.sitting.rules.max_bet
    click_piece(qtbot, user.table.felt, Kind.PLATE, 2)
    user.press("Del", "Space")
    assert bets.bubble.text().startswith("The minimum bet is")
    assert (prompt.text(), bets.deal_button.text()) == ("Maya, your bet", "Bet")
    user.press("M")
    user.press_at_once("Space", "Space")
    assert (prompt.text(), on_felt(user)) == ("Tom, your bet", {0: most, 1: least})
    user.press("X", "Space")
    assert (prompt.text(), bets.deal_button.text()) == ("Zoë, your bet", "Deal")
    assert not pieces(user.table.felt, Kind.TAG)
    user.press("Space")
    assert dealt(user) == [most, 2 * least, least]


def test_a_challenge_has_no_chips_and_ends_on_its_results(sit_down):
    user = sit_down()
    user.sitting.matches.start_challenge(1, "abc")
    asked = []
    user.table.results_requested.connect(lambda: asked.append(True))
    assert not user.controls.bets.tray.isVisible()
    while user.controls.strip is not user.controls.results:
        user.press("S" if user.controls.strip is user.controls.moves else "Space")
    user.press("Space")
    assert asked == [True]


def test_the_selection_stays_with_its_player_when_another_leaves(sit_down):
    user = sit_down("Maya", "Tom", "Zoë", "Omar")
    user.press("Right", "Right")
    user.sitting.roster.leave(1)
    user.press("7", "Space")
    assert dealt(user) == [10, 7, 10]
