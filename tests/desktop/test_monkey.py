from tests.support.monkey import Monkey


def test_5000_random_presses_raise_nothing_and_leave_the_screen_true(qtbot, accounts, account):
    monkey = Monkey(accounts, account, seed=1)
    try:
        monkey.run(5000)
        assert monkey.user.sitting.history.rounds_settled > 10
    finally:
        monkey.user.leave()
    assert (monkey.checks, monkey.steps_in_animation > 100) == (100, True)
