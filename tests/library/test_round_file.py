import io
import json
import random

import pytest

from blackjack import (
    BlackjackError,
    RoundRecord,
    Rules,
    Table,
    read_round_file,
    replay,
)
from blackjack.text_lines import LONGEST_LINE

ROUND = {"seats": [{"bet": 10, "name": "Zoë"}], "cards": "TS 9H 6D TC 5S", "moves": "hit"}
LINE = json.dumps(ROUND, ensure_ascii=False)


def changed(**keys):
    return json.dumps({**ROUND, **keys})


def read(data):
    return list(read_round_file(io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_as_it_is_really_saved(encoding, line_end):
    record = RoundRecord.from_line(LINE)
    text = line_end.join([LINE, "", "  ", LINE])
    assert read(text.encode(encoding)) == [(1, record), (4, record)]
    assert record.seats[0].name == "Zoë"


def test_a_long_line_is_refused_and_the_next_is_read():
    longest = LINE.encode().ljust(LONGEST_LINE)
    first, second, third, last = read(b"\n".join([longest, longest + b" ", longest * 5, longest]))
    assert "64 KiB" in str(second[1])
    assert "64 KiB" in str(third[1])
    assert last == (4, first[1])
    assert isinstance(first[1], RoundRecord)


def test_the_file_is_read_as_a_stream_and_left_open():
    stream = io.BytesIO(f"{LINE}\n".encode() * 50_000)
    rounds = read_round_file(stream)
    next(rounds)
    rounds.close()
    assert stream.tell() < len(stream.getvalue()) / 10


def test_numbers_lists_and_unknown_keys():
    record = RoundRecord.from_line(
        '{"set": {"min_bet": 10.000, "blackjack_pays": 1.2}, "note": 1, "version": 1,'
        ' "seats": [{"bet": 1e1, "bank": 10.07}], "cards": ["t", 9], "moves": "Ace-Low, STAND"}'
    )
    assert record.rules == Rules().changed(min_bet=10, blackjack_pays="6:5")
    assert (record.bets, record.seats[0].balance_cents) == ((10,), 1007)
    assert (len(record.cards), record.moves) == (2, ("ace_low", "stand"))


def test_a_name_brings_no_control_characters():
    record = RoundRecord.from_line(changed(seats=[{"bet": 10, "name": "A\x1b[2J\nB"}]))
    assert record.seats[0].name == "A [2J B"


REFUSED = {
    "not JSON": "{",
    "JSON object": "[]",
    "nested too deeply": "[" * 60_000,
    "reads version 1": changed(version=3),
    '"seats" is missing': changed(seats=None),
    "at least one seat": changed(seats=[]),
    "only 6 seats": changed(seats=[{"bet": 10}] * 7),
    "needs a bet": changed(seats=[10]),
    "has cents": changed(seats=[{"bet": 10.5}]),
    "Seat 1 cannot bet 0": changed(seats=[{"bet": 0}]),
    "not '2.5'": changed(set={"decks": 2.5}),
    '"cards" must be text': changed(cards=5),
    "Did you mean stand": changed(moves="stnad"),
    "card numbers": changed(shuffles=[-1]),
    "Too many of TS": changed(set={"decks": 1}, seen="TS"),
    "more than the 4 cards": changed(cards="TS 9H 6D TC"),
    "moves end before": changed(moves=""),
    "over before move 2": changed(moves="hit stand"),
    r"Move 1 \(split\) is not allowed": changed(moves="split"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(BlackjackError, match=cause):
        replay(RoundRecord.from_line(REFUSED[cause]))


def test_rounds_that_were_played_replay_from_their_lines():
    table, rng = Table(Rules(decks=1), ["A", "李", "C"], seed=3), random.Random(3)
    shuffled = 0
    for _ in range(30):
        table.deal(5, 7, 10)
        while table.view.turn:
            table.act(rng.choice(table.view.legal_moves))
        record = RoundRecord.from_line(table.record.to_line())
        assert record == table.record
        assert replay(record)[-1].view.seats == table.view.seats
        shuffled += bool(record.shuffles)
    assert shuffled


@pytest.mark.parametrize(
    ("seat", "message"),
    [
        ('{"bet": NaN}', "'nan' is not an amount"),
        ('{"bet": 10, "bet": 20}', "'bet' is given twice"),
    ],
)
def test_a_bet_that_is_no_one_number_is_refused(seat, message):
    with pytest.raises(BlackjackError, match=message):
        RoundRecord.from_line(f'{{"seats": [{seat}], "cards": "AS 9H KD 8C"}}')


def test_null_leaves_a_setting_as_it_is():
    assert RoundRecord.from_line(changed(set={"surrender": None})).rules == Rules()


def test_keys_may_be_run_together():
    line = changed(firstSeat="2", seats=[{"bet": 5}, {"bet": 5, "sideBets": {"perfectPairs": 2}}])
    record = RoundRecord.from_line(line)
    assert (record.first_seat, record.side_bets) == (1, ({}, {"perfect_pairs": 2}))
