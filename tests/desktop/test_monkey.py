from tests.support.monkey import Monkey


def test_2000_random_presses_raise_nothing_and_leave_the_screen_true(qtbot, accounts, account):
    monkey = Monkey(accounts, account, seed=1)
    try:
        monkey.run(2000)
        assert monkey.user.sitting.history.rounds_settled > 4
    finally:
        monkey.user.leave()
    assert (monkey.checks, monkey.steps_in_animation > 40) == (40, True)


def test_the_monkey_plays_matches_to_their_end(qtbot, accounts, account):
    monkey = Monkey(accounts, account, seed=2, matches=True)
    try:
        monkey.run(1500)
        assert monkey.user.sitting.matches.shelf().results
    finally:
        monkey.user.leave()
    assert "Match" in monkey.pages


def test_the_monkey_plays_side_bets_on_several_hands_under_casino_rules(qtbot, accounts, account):
    monkey = Monkey(accounts, account, seed=3, casino=True)
    try:
        monkey.run(200)
        totals = monkey.user.sitting.history.totals_by_player()[1]
        assert totals.side_bet_cents > 0
        assert totals.plays > monkey.user.sitting.history.rounds_settled
    finally:
        monkey.user.leave()
