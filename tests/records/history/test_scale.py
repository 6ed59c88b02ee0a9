"""What must not slow down as rounds pile up. SQLite's steps are counted, not the time."""

import pytest

from blackjack_ui.play.history.grading import grade_backlog
from blackjack_ui.records.game.rounds import last_round_number, load_record
from blackjack_ui.records.history import figures
from blackjack_ui.records.history.balance_series import balance_series
from blackjack_ui.records.history.grades import Backlog
from blackjack_ui.records.history.listing import latest_rounds, round_results
from blackjack_ui.records.history.mistakes import latest_mistakes
from blackjack_ui.records.history.rankings import by_profit, by_skill
from blackjack_ui.records.history.selection import EVERYTHING, Selection
from tests.support.histories import multiply_rounds, story_sitting

VISIT = Selection(numbers=range(3, 7))
QUERIES = {
    "lobby": lambda s: (
        figures.totals_by_player(s),
        latest_rounds(s, 5),
        last_round_number(s),
        load_record(s, 2),
    ),
    "all time": lambda s: figures.totals(s, 1, EVERYTHING),
    "rankings": lambda s: (by_profit(s, EVERYTHING), by_skill(s, EVERYTHING)),
    "a page": lambda s: round_results(s, 1, EVERYTHING, [2, 5]),
    "a visit": lambda s: (figures.totals(s, 1, VISIT), balance_series(s, 1, VISIT, 4)),
    "backlog": lambda s: (Backlog().count(s), Backlog().newest(s, 9)),
    "a visit's backlog": lambda s: Backlog(VISIT.numbers, [1]).newest(s, 9),
    "latest mistakes": lambda s: latest_mistakes(s, 1, 2),
}


def steps(database, query):
    taken = []
    with database.read() as session:
        query(session)  # The first use of a connection also reads the schema.
        driver = session.connection().connection.driver_connection
        driver.set_progress_handler(lambda: taken.append(1), 1)
        query(session)
        driver.set_progress_handler(None, 1)
    return len(taken)


def test_these_take_as_many_steps_after_800_rounds_as_after_8(database):
    story_sitting(database)
    grade_backlog(database)
    few = {name: steps(database, query) for name, query in QUERIES.items()}
    multiply_rounds(database, 100)
    many = {name: steps(database, query) for name, query in QUERIES.items()}
    assert min(few.values()) > 0
    assert many == pytest.approx(few, rel=0.25)
