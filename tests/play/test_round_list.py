import tracemalloc
from contextlib import closing

import pytest

from blackjack_ui.play.replay.round_list import PAGE, RoundList
from blackjack_ui.records.errors import StorageError

GOOD = '{"seats": [{"name": "Zoë", "bet": 10}], "cards": "TS 6D TH TD 9C", "moves": "stand"}'


def read_all(path):
    rounds = RoundList(path)
    while not rounds.finished:
        rounds.read_page()
    return closing(rounds)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bad_lines_are_numbered_and_good_ones_open(tmp_path, encoding):
    path = tmp_path / "rounds.jsonl"
    lines = [GOOD, "", "{oops", GOOD.replace("stand", "insure"), *[GOOD] * PAGE]
    path.write_bytes("\r\n".join(lines).encode(encoding))
    with read_all(path) as rounds:
        path.unlink()
        assert len(rounds) == PAGE + 3
        assert [rounds[row].number for row in rounds.bad_rows] == [3, 4]
        assert "not JSON" in rounds[1].detail
        assert "Move 1 (insure) is not allowed" in rounds[2].detail
        assert rounds[2].record is None
        last = rounds[PAGE + 2]
        assert last[:3] == (PAGE + 4, "Dealer busts with 25", "+$10 Zoë")
        assert last.record.bets == (10,)


@pytest.mark.parametrize("name", ["missing.jsonl", "."])
def test_a_file_that_cannot_be_read_says_so(tmp_path, name):
    with closing(RoundList(tmp_path / name)) as rounds:
        with pytest.raises(StorageError, match="Could not read"):
            rounds.read_page()
        assert (rounds.finished, len(rounds)) == (True, 0)


def test_a_large_file_is_not_held_in_memory(tmp_path):
    path = tmp_path / "large.jsonl"
    path.write_text(("x" * 1000 + "\n") * 8000)
    tracemalloc.start()
    with read_all(path) as rounds:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert rounds[7999].number == 8000
    assert peak < path.stat().st_size / 4
