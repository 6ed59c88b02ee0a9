import hashlib
from dataclasses import replace

import pytest

from blackjack import BadRules, IllegalBet, IllegalMove, Move
from blackjack.analysis import challenge_par
from blackjack.challenge import Challenge
from blackjack.match import Match
from blackjack.notation import format_cards


def scored(*rounds, length=10):
    """A match after rounds that left these chips, in dollars."""
    history = tuple(tuple(100 * dollars for dollars in chips) for chips in rounds)
    return Match(len(history[0]), length, history=history)


def stand_through(match, table):
    match.deal(table)
    asked = []
    while position := table.view.position:
        asked.append(table.view.turn.seat)
        table.act(Move.DECLINE if position.insuring else Move.STAND)
    return match.after(table.view), asked


def test_the_first_to_bet_and_play_moves_round_the_table():
    match = Match(3)
    table = match.table(["A", "B", "C"], seed=3)
    assert (match.chips, table.allow_undo) == ((200_000,) * 3, False)
    for expected in ([0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]):
        bettors = []
        while (seat := match.to_bet) is not None:
            bettors.append(seat)
            match = match.bet(100 + seat)
        assert (bettors, match.bets) == (expected, (100, 101, 102))
        match, asked = stand_through(match, table)
        assert list(dict.fromkeys(asked)) == [seat for seat in expected if seat in asked] != []
        assert match.chips == tuple(seat.balance_cents for seat in table.view.seats)


def test_bets_are_checked_and_all_are_needed():
    match = scored((150, 2000))
    with pytest.raises(IllegalBet, match="minimum"):
        match.bet(99)
    with pytest.raises(IllegalBet, match="balance"):
        match.bet(100).bet(200)
    with pytest.raises(IllegalBet, match="Not everyone"):
        match.bet(100).deal(match.table(["A", "B"]))
    with pytest.raises(IllegalBet, match="Everyone has"):
        match.bet(100).bet(100).bet(100)


@pytest.mark.parametrize(("seats", "rounds"), [(1, 10), (7, 10), (2, 0), (2, 101)])
def test_impossible_matches_are_refused(seats, rounds):
    with pytest.raises(BadRules):
        Match(seats, rounds)


def test_a_tie_for_first_plays_on_and_any_other_tie_is_shared():
    assert not scored((2100, 2100, 900), length=1).over
    ended = scored((2100, 2100, 900), (2200, 1800, 1800), length=1)
    assert (ended.over, ended.places, ended.to_bet) == (True, (1, 2, 2), None)
    with pytest.raises(IllegalMove, match="over"):
        ended.bet(100)


def test_whoever_cannot_bet_is_out_and_is_passed_over():
    match = scored((2000, 50, 2000))
    assert (match.order, match.out_after(1), match.over) == ((2, 0), 1, False)
    ended = scored((0, 2000, 2000), (0, 0, 2100))
    assert (ended.over, ended.places) == (True, (3, 2, 1))
    assert scored((0, 0)).places == (1, 1)


def test_a_knockout_loses_its_lowest_every_fifth_round():
    rounds = [(2500, 1900, 2000)] * 5
    assert scored(*rounds[:4], length=None).deciding
    assert scored(*rounds[:4], length=None).is_in(1)
    match = scored(*rounds, length=None)
    assert (match.out_after(1), match.decided_after, match.over) == (5, 10, False)
    ended = scored(*rounds, *[(300, 1900, 400)] * 5, length=None)
    assert (ended.over, ended.places) == (True, (2, 3, 1))


def test_a_tie_for_lowest_plays_on():
    rounds = [(2500, 1900, 1900)] * 5
    tied = scored(*rounds, length=None)
    assert (len(tied.order), tied.deciding) == (3, True)
    match = scored(*rounds, (2500, 2000, 1800), length=None)
    assert (match.out_after(2), match.decided_after) == (6, 10)


def test_what_each_seat_needs():
    match = replace(scored((2400, 2000, 900), length=2), opener=2).bet(300)
    need = match.need(1)
    assert (need.rival, need.behind_cents, need.bet, need.bet_if_both_win) == (0, 40_000, 401, 701)
    assert (match.need(2).bet, match.need(0).rival, match.need(0).behind_cents) == (
        None,
        1,
        -40_000,
    )
    assert scored((2400, 2000, 900), length=None).need(0).rival == 2


def test_a_challenge_deals_what_the_documented_method_gives():
    cards = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * 6
    for i in range(311):
        j = i + int(hashlib.sha256(f"20260101:7:{i}".encode()).hexdigest(), 16) % (312 - i)
        cards[i], cards[j] = cards[j], cards[i]
    assert list(map(str, Challenge("2026-01-01").shoe(7))) == cards


def test_a_challenge_is_the_same_in_every_release():
    challenge = Challenge("2026-01-01")
    assert format_cards(challenge.shoe(1)[:8]) == "4D KD 9C TS 4C 2H 2H AD"
    assert hashlib.sha256(challenge.rules.identity.encode()).hexdigest()[:12] == "ae1fd414ef95"
    pars = [challenge_par(code).chips[0] for code in ("2026-01-01", "game night", "李明")]
    assert pars == [209500, 199500, 200000]


@pytest.mark.parametrize(
    "spellings",
    [
        ("Game Night", " gamenight\n", "GAME-NIGHT!", "ｇａｍｅ\u00a0night", "game\u200bnight"),
        ("2026-01-05", "2026/1/5", "20260105", "2026 01 05", "2026–01–05.", "2026−01−05"),
        ("Zoë", "ZOE\u0308"),
    ],
)
def test_a_code_is_read_as_people_type_it(spellings):
    assert len({Challenge(code).shoe(1) for code in spellings}) == 1
    assert Challenge(spellings[0]).shoe(1) != Challenge(spellings[0] + "1").shoe(1)


@pytest.mark.parametrize("code", ["", " - ", "x" * 41, "a\x1b[2J", "\udcff"])
def test_what_is_no_code_is_refused(code):
    with pytest.raises(BadRules, match="A code"):
        Challenge(code)


def test_a_player_who_hits_everything_is_dealt_what_one_who_stands_is():
    def deals(wanted):
        challenge, dealt = Challenge("abc"), []
        while not challenge.over:
            table = challenge.table(["Maya"])
            challenge.deal(table)
            while position := table.view.position:
                table.act(wanted if wanted in position.legal_moves else Move.DECLINE)
            dealt.append(table.record.cards)
            challenge = challenge.after(table.view)
        return dealt

    hitting, standing = deals(Move.HIT), deals(Move.STAND)
    assert hitting != standing
    assert [cards[:4] for cards in hitting] == [cards[:4] for cards in standing]


def test_each_round_of_a_challenge_has_its_own_shoe_whatever_was_done_before():
    challenge = Challenge("abc")
    while not challenge.over:
        table = challenge.table(["Maya"])
        challenge, _ = stand_through(challenge, table)
        record = table.record
        assert record.cards == challenge.shoe(challenge.played)[: len(record.cards)]
        assert (record.bets, record.seen) == ((10,), ())
    assert challenge.played == 20
    with pytest.raises(IllegalMove, match="over"):
        challenge.deal(table)
