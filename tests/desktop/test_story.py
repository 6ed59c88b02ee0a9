from blackjack import Phase, format_money
from tests.support.accounts import PASSWORD
from tests.support.sittings import SIX_NAMES, assert_books_balance
from tests.support.user import User

COLUMNS = ("Balance", "Rounds", "Won", "Lost", "Pushed", "Blackjacks", "Profit")
BETS = (5, 10, 15, 20, 35, 50)


def finish_round(user):
    while not user.sitting.view.between_rounds:
        view = user.sitting.view
        if view.phase is Phase.INSURANCE:
            user.press("Space")
        elif view.position.hand.total < 15:
            user.press("H")
        else:
            user.click(user.controls.moves.buttons["stand"])
        user.assert_table_agrees()
    return [seat.net_cents for seat in user.sitting.view.seats]


def log_in(accounts):
    user = User(accounts)
    assert user.home is None
    user.fill(user.window.login.form.password.edit, PASSWORD)
    user.press("Return")
    return user


def test_create_an_account_play_quit_and_find_everything_again(qtbot, accounts):
    user = User(accounts)
    assert [a.text() for a in user.window.menuBar().actions()] == ["&Account", "&Help"]
    form = user.window.login.form
    user.type("The Okafors")
    user.fill(form.password.first.edit, PASSWORD)
    user.fill(form.password.again.edit, PASSWORD)
    user.press("Return")
    user.click(user.window.login.form.submit_button)
    for name in SIX_NAMES:
        user.type(name)
        user.press("Return")
    user.pick("View", "Pace", "Instant")
    user.click(user.home.lobby.sit_button)
    for bet in BETS:
        user.press(*str(bet), "Right")
    results = []
    while len(results) < 3 or user.sitting.view.between_rounds:
        user.press("Space")
        assert [seat.bet_cents // 100 for seat in user.sitting.view.seats] == list(BETS)
        if len(results) < 3 or user.sitting.view.between_rounds:
            results.append(finish_round(user))
    unfinished = user.sitting.view
    user.press_at_once("Ctrl+Q")
    assert not user.window.isVisible()
    user.leave()

    user = log_in(accounts)
    assert user.home.lobby.sit_button.text() == "Finish the round"
    user.click(user.home.lobby.sit_button)
    assert user.sitting.view == unfinished
    results.append(finish_round(user))
    user.leave()

    user = log_in(accounts)
    lines = user.home.lobby.players.lines.values()
    for line, name, nets in zip(lines, SIX_NAMES, zip(*results, strict=True), strict=True):
        shown = {title: figure.text() for title, figure in zip(COLUMNS, line.figures, strict=True)}
        assert line.name.text() == name
        assert shown["Balance"] == format_money(100_000 + sum(nets))
        assert shown["Profit"] == format_money(sum(nets), signed=True)
        assert [int(shown[title]) for title in ("Rounds", "Won", "Lost", "Pushed")] == [
            len(nets),
            sum(net > 0 for net in nets),
            sum(net < 0 for net in nets),
            nets.count(0),
        ]
    assert_books_balance(user.sitting)
    user.leave()
