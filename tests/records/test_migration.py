"""The migration to smaller rounds, on the account that the release stored."""

import json

from blackjack.saving import position_to_list
from blackjack_ui.play.history import EVERYTHING, Selection
from blackjack_ui.play.sitting import Sitting
from blackjack_ui.records.game.rounds import load_rounds
from tests.support.accounts import PASSWORD
from tests.support.old_accounts import ROUNDS, kill_migrations, released_account, run_sql

DECISIONS = """
    SELECT round_number, "order", seat, move, helped, position
    FROM decisions JOIN results USING (player_id, round_number) ORDER BY 1, 2
"""


def test_every_decision_comes_back_though_few_keep_a_position(accounts, data_dir):
    path = released_account(data_dir)
    run_sql(path, 'UPDATE decisions SET helped = 1 WHERE "order" % 4 = 1')
    stored = [(*row[:-1], json.loads(row[-1])) for row in run_sql(path, DECISIONS)]
    ((mistakes,),) = run_sql(path, "SELECT count(*) FROM decisions WHERE mistake")
    size = path.stat().st_size
    with accounts.log_in("Family", PASSWORD) as account, account.database.read() as session:
        rounds = load_rounds(session, range(ROUNDS + 1))
        history = Sitting(account.database).history
        assert sum(len(history.latest_mistakes(p, 999)) for p in range(1, 6)) == mistakes
        for player in range(1, 6):
            running = history.totals(player, EVERYTHING)
            added_up = history.totals(player, Selection(numbers=range(ROUNDS + 1)))
            assert added_up.given_up_cents_per_100 == running.given_up_cents_per_100
            assert running.ranked_profit_cents == running.profit_cents - running.assisted_cents
    assert stored == [
        (number, each.order, each.seat, each.move, each.helped, position_to_list(each.position))
        for number in sorted(rounds)
        for each in rounds[number].decisions
    ]
    assert 0 < sum(each.listed is not None for each in rounds.values()) < ROUNDS / 4
    assert path.stat().st_size < size * 0.75


def test_a_garbled_round_is_carried_over_and_named(accounts, data_dir):
    path = released_account(data_dir)
    run_sql(path, "UPDATE rounds SET cards = 'XS' || substr(cards, 3) WHERE number = 2")
    run_sql(path, "UPDATE results SET hands = CAST(x'ff5320' AS TEXT) WHERE round_number = 3")
    run_sql(path, "UPDATE decisions SET position = '[', move = 'stamd' WHERE round_number = 4")
    with accounts.log_in("Family", PASSWORD) as account:
        history = Sitting(account.database).history
        history.latest_mistakes(1, 999)
        history.round_results(None, EVERYTHING, range(9))
        assert [number for number in range(9) if history.is_garbled(number)] == [2, 3, 4]
    assert run_sql(path, "SELECT substr(cards, 1, 5) FROM rounds WHERE number = 2") == [("XS 5C",)]


def test_a_killed_migration_loses_nothing(tmp_path):
    assert sum(kill_migrations(tmp_path, kills=3, seed=1, times=5).values()) == 3
