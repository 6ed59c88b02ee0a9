"""Side bets and several hands, as they are played in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from blackjack import Phase, Rules, SideBet
from blackjack_ui.desktop.felt.scene import Kind
from blackjack_ui.desktop.history.rounds import RoundsPage
from blackjack_ui.desktop.history.screen import TABS
from blackjack_ui.play.badges import MomentKind
from blackjack_ui.play.badges.moments import moments_of
from tests.support.felt import pieces
from tests.support.sittings import assert_books_balance

BOTH = Rules(perfect_pairs="25-12-6", twenty_one_plus_three="100-40-30-10-5")


def amounts(user):
    return [
        piece.look.amount for _, piece in sorted(pieces(user.table.felt, Kind.SIDE_AMOUNT).items())
    ]


def test_side_bets_by_mouse_and_by_key_reach_the_felt_and_history(sit_down):
    user = sit_down(rules=BOTH, cards="9S 7H 9C TD")
    felt, bets = user.table.felt, user.controls.bets
    circle = felt.bet_spot(0, SideBet.PERFECT_PAIRS).center().toPoint()
    QTest.mouseClick(felt.viewport(), Qt.MouseButton.LeftButton, pos=circle)
    assert "Perfect pair: 25 to 1" in user.controls.notice.text()
    user.click(bets.tray.chips[25])
    assert bets.bubble.text() == "A side bet goes up to the main bet of $10."
    user.click(bets.tray.chips[5], Qt.MouseButton.RightButton)
    user.press("Up", "1", "1", "Space")
    assert bets.bubble.text() == "A bet on 21+3 is from $1 up to the main bet of $10."
    user.press("2")
    assert amounts(user) == ["$5", "$2"]
    user.press("Space")
    assert amounts(user) == ["+$60", "-$2"]
    user.assert_table_agrees()
    assert_books_balance(user.sitting)
    user.press("S")
    assert user.controls.prompt.text() == "Maya wins $68 in all. Dealer has 17."
    assert amounts(user) == ["$5", "$2"]
    user.sitting.rule_book.use(Rules())
    assert not pieces(felt, Kind.SIDE_SPOT)


def test_a_second_hand_comes_from_the_players_menu_and_has_its_own_bet_and_row(sit_down):
    user = sit_down("Maya", "Tom", cards="TS TH TD 7C 9S 6H 7D TC")
    tools = user.home.tools
    tools.seats_menu.aboutToShow.emit()
    next(a for a in tools.hands_menu.actions() if a.text() == "Maya plays 2 hands").trigger()
    user.press("Right", "2", "5", "Space", "S")
    assert user.controls.prompt.text() == "Maya (second hand): 16"
    user.press("S", "S")
    user.assert_table_agrees()
    assert [seat.balance_cents for seat in user.sitting.view.seats] == [98500, 98500, 100000]
    user.table.history_requested.emit(1)
    history = user.home.history
    user.settle()
    history.tabs.setCurrentIndex(TABS.index(RoundsPage))
    user.settle()
    assert [history.page.model.cell(row, 7).text for row in (0, 1)] == ["Lost $25", "Won $10"]


def test_early_surrender_goes_round_in_one_strip_before_insurance(sit_down):
    rules = Rules(early_surrender="any")
    user = sit_down("Maya", "Tom", "Omar", rules=rules, cards="TS TH TD AC 6S 9H 9D KC")
    user.press("Space", "R")
    user.assert_table_agrees()
    user.press("Space")
    assert (user.sitting.view.phase, user.sitting.view.turn.seat) == (Phase.INSURANCE, 1)
    user.press("Space")
    assert [seat.net_cents for seat in user.sitting.view.seats] == [-500, -1000, -1000]


def test_a_charlie_is_celebrated_as_its_card_lands(sit_down):
    user, celebrated = sit_down(rules=Rules(charlie=5), cards="2S TH 3D TC 2H 4C 5S"), []
    user.table.felt.step_shown.connect(lambda step: celebrated.extend(moments_of(step)))
    user.press("Space", "H", "H", "H")
    assert (celebrated[0].kind, celebrated[0].title) == (MomentKind.CHARLIE, "Charlie!")
    user.assert_table_agrees()
