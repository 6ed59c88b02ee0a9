"""Playing a full-shoe test in the window."""

from blackjack.analysis import index_move
from blackjack_ui.desktop.common.move_bar import MOVE_KEYS


def take_turn(user, table, answer="1", bet="1"):
    """Skip the dealing, and then go on, give this answer, make the right play or press `bet`."""
    while table.is_dealing:
        user.press("Space")
    test = table.test
    if table.go_button.isVisible():
        user.press("Space")
    elif test.question:
        user.type(answer)
        user.press("Return")
    elif test.view.position:
        user.press(MOVE_KEYS[index_move(test.view.position, test.player.system)])
    else:
        user.press(bet)
