from PySide6.QtWidgets import QLabel

from blackjack_ui.desktop.home import Page


def test_the_table_says_once_what_is_ranked_and_the_lobby_shows_both_profits(sit_down):
    user = sit_down(cards="TS 7H 8D TC KS")
    user.press("Space")
    user.press("H")
    user.click(user.controls.back_button)
    assert user.controls.notice.text() == "Rankings count this round as it was first played."
    user.press("S")
    user.press("Space")
    assert user.controls.notice.text() == "A card from before the undo went to the discards: K♠."
    user.click(user.home.tabs[Page.LOBBY])
    shown = [each.text() for each in user.home.lobby.findChildren(QLabel) if each.isVisible()]
    assert shown.count("-$10 without undo") == 2
