import csv
import io
import threading

import pytest

from blackjack import read_round_file, replay
from blackjack_ui.records.errors import StorageError
from blackjack_ui.records.history.export import Export, Format, as_text
from blackjack_ui.records.history.listing import round_results
from blackjack_ui.records.history.selection import EVERYTHING, Ending, Selection
from tests.support.histories import multiply_rounds, play_rounds, story_sitting
from tests.support.sittings import SIX_NAMES, seated_sitting


def test_csv_has_a_byte_order_mark_numbers_and_names_as_text(database, tmp_path):
    story_sitting(database, '=1+1, "李"')
    path = tmp_path / "rounds.csv"
    assert Export(database, Format.CSV, 1, Selection(ending=Ending.WON)).save(path) == 3
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    *_, split = csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))
    del split["date"]
    assert split == {
        "round": "4",
        "player": '\'=1+1, "李"',
        "rules": "House",
        "cards": "8S TS | 8D KS",
        "dealer": "7H TC",
        "bet": "10.00",
        "moves": "split stand stand",
        "true_count": "-0.7",
        "outcome": "won",
        "result": "20.00",
        "balance": "1055.00",
        "assisted": "no",
        "mistakes": "",
        "cost": "",
    }


def test_only_names_that_a_spreadsheet_would_change_get_an_apostrophe():
    risky = ("=1+1", "+a", "-a", "@a", "＝1", "007", "1e5", "3/4", "50%", "TRUE", "May 5", "#N/A")
    assert [as_text(name) for name in risky] == [f"'{name}" for name in risky]
    plain = ("Maya", "May", "2Pac", "Tom 2", "O'Neil", "李明", "e", "Mark 2", "a=b")
    assert tuple(map(as_text, plain)) == plain


def test_a_round_file_replays_to_the_stored_results_across_a_shuffle(database):
    play_rounds(seated_sitting(database, SIX_NAMES), 16)
    stream = io.BytesIO()
    Export(database, Format.ROUND_FILE).write(stream)
    records = [record for _, record in read_round_file(io.BytesIO(stream.getvalue()))]
    assert any(record.shuffles for record in records)
    replayed = [seat for record in records for seat in replay(record)[-1].view.seats]
    with database.read() as session:
        stored = round_results(session, None, EVERYTHING, range(1, 17))
    assert [(seat.name, seat.net_cents, seat.balance_cents) for seat in replayed] == [
        (line.player_name, line.net_cents, line.balance_cents) for line in stored
    ]


@pytest.mark.parametrize("kind", Format)
def test_a_cancelled_export_leaves_the_old_file_and_nothing_else(database, tmp_path, kind):
    story_sitting(database)
    multiply_rounds(database, 70)
    path, stop, told = tmp_path / "out" / "rounds", threading.Event(), []
    path.parent.mkdir()
    path.write_text("precious")

    def cancel(done, total):
        told.append((done, total))
        stop.set()

    assert Export(database, kind).save(path, cancel, stop) is None
    assert told == [(250, 560)]
    assert [(each, each.read_text()) for each in path.parent.iterdir()] == [(path, "precious")]


def test_an_export_to_a_bad_place_names_the_cause(database, tmp_path):
    causes = {database.path: "outside", tmp_path / "no" / "x": "no folder", tmp_path: "not a file"}
    for path, cause in causes.items():
        with pytest.raises(StorageError, match=cause):
            Export(database, Format.CSV).save(path)
