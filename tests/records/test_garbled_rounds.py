"""A round that makes no sense is named, and the others are read as if it were not there."""

import io
import random

import pytest

from blackjack_ui.play.history import EVERYTHING, Format, Order
from blackjack_ui.records.errors import GarbledRound
from tests.support.sittings import assert_books_balance, database_of, play_round, seated_sitting

GARBLES = [
    "rounds SET cards = '0' || substr(cards, 2) WHERE number = 2",
    "rounds SET cards = CAST(x'ff53' AS TEXT) WHERE number = 2",
    "rounds SET cards = '' WHERE number = 2",
    "rounds SET moves = 'stamd' WHERE number = 2",
    "rounds SET dealer_cards = 'XS 5H' WHERE number = 2",
    "results SET hands = 'XS 5H' WHERE round_number = 2",
    "results SET at = 1 << 60 WHERE round_number = 2",
]


@pytest.fixture
def sitting(database):
    sitting = seated_sitting(database, cards="TS 9C 7D TH  TD 9D 7C TC  KS 9S 7H KH")
    for _ in range(3):
        sitting.table.deal()
        sitting.table.act("stand")
    return sitting


def garble(sitting, update):
    with database_of(sitting).write() as session:
        assert session.connection().exec_driver_sql(f"UPDATE {update}").rowcount


def exported(history, kind):
    stream = io.BytesIO()
    count = history.export(kind).write(stream)
    assert len(stream.getvalue().splitlines()) == count + (kind is Format.CSV)
    return count


@pytest.mark.parametrize("update", GARBLES)
def test_the_round_is_named_and_the_others_are_graded_listed_and_exported(sitting, update):
    history, maya = sitting.history, sitting.roster.players[0]
    garble(sitting, update)
    history.grade()
    listed = history.report(maya, EVERYTHING, Order.ROUND, False, 10).listing.results
    assert {1, 3} <= {result.number for result in listed if result.mistakes is not None}
    assert {1, 3} <= {each.number for each in history.latest_rounds(5)}
    assert all(exported(history, kind) >= 2 for kind in Format)
    (problem,) = sitting.storage.problems()
    assert problem.text.startswith("Round 2 is damaged")
    play_round(sitting, random.Random(1))
    assert_books_balance(sitting)


def test_replay_names_it_and_an_export_does_not_count_it(sitting):
    garble(sitting, GARBLES[0])
    with pytest.raises(GarbledRound, match="Round 2 is damaged"):
        sitting.history.record(2)
    assert sitting.history.record(3)
    assert exported(sitting.history, Format.ROUND_FILE) == 2
