import random

import pytest

from blackjack import BadRound, IllegalMove, Move, Phase, RoundRecord, Rules, Table
from blackjack.events import Undone
from blackjack_ui.play.replay.playback import Replay, gain_cents


def recorded(cards, *moves, players=("Maya",), seen=""):
    table = Table.stacked(cards, Rules(), players, seen=seen, seed=1)
    table.deal(*[10] * len(players))
    for move in moves:
        table.act(move)
    return table.record


BUST = recorded("TS 6D 3H TD 9C", "hit", seen="2 2 3 4")


def test_forward_and_back_meet_the_same_views():
    replay = Replay(BUST)
    views = [replay.view]
    assert (replay.view.phase, replay.view.unseen.running_count) == (Phase.BETTING, 4)
    while steps := replay.forward():
        views += [step.view for step in steps]
    assert views[-1].seats[0].net_cents == -1000
    for view in reversed(views[:-1]):
        (step,) = replay.back()
        assert (type(step.events[0]), step.view) == (Undone, view)
    assert replay.back() == ()


def test_decisions_are_stops_and_say_what_was_played():
    replay = Replay(BUST)
    assert replay.recorded_move is None
    assert len(replay.next_decision()) == 4
    assert replay.recorded_move is Move.HIT
    replay.next_decision()
    assert (replay.place, replay.next_decision()) == (replay.length, ())
    replay.previous_decision()
    assert replay.place == 4
    replay.previous_decision()
    assert replay.place == 0


def test_taking_over_deals_the_recorded_cards_and_compares_the_results():
    replay = Replay(BUST)
    replay.next_decision()
    replay.act(Move.STAND)
    assert str(replay.view.dealer.hand) == "6D TD 9C"
    (seat,) = replay.comparison
    assert (seat.recorded.net_cents, seat.practised.net_cents) == (-1000, 1000)
    assert gain_cents(replay.comparison) == 2000
    replay.end_practice()
    assert (replay.place, replay.practising, replay.comparison) == (4, False, ())
    replay.next_decision()
    assert replay.view.seats[0].net_cents == -1000


def test_after_the_recorded_cards_come_random_unseen_ones():
    seen = " ".join(rank for rank in "A2345678" for _ in range(23))
    record = recorded("5S TD 6H TC", "stand", seen=seen)
    drawn = []
    for seed in range(25):
        replay = Replay(record, seed=seed)
        replay.next_decision()
        replay.act(Move.DOUBLE)
        card = replay.view.seats[0].hands[0].hand.cards[2]
        replay.previous_decision()
        replay.act(Move.HIT)
        assert replay.view.seats[0].hands[0].hand.cards[2] == card
        drawn.append(card)
    assert len(set(drawn)) > 5
    assert not {card.rank for card in drawn} & {"5", "6"}


def test_an_illegal_move_starts_no_practice():
    replay = Replay(BUST)
    with pytest.raises(IllegalMove):
        replay.act(Move.HIT)
    replay.next_decision()
    with pytest.raises(IllegalMove, match="equal value"):
        replay.act(Move.SPLIT)
    assert not replay.practising


def test_a_record_that_is_no_round_is_refused():
    with pytest.raises(BadRound, match="moves end"):
        Replay(RoundRecord(BUST.rules, BUST.seats, BUST.cards, ()))


def test_wandering_through_real_rounds_never_loses_the_recorded_one():
    rng = random.Random(1)
    table = Table(Rules(decks=1), "A B C D E F".split(), seed=1)  # noqa: SIM905
    for _ in range(25):
        table.deal(*[5] * 6)
        while table.view.turn:
            table.act(rng.choice(table.view.legal_moves))
        replay = Replay(table.record, seed=1)
        for _ in range(12):
            replay.go_to(rng.randint(0, replay.length))
            if replay.view.turn:
                replay.act(rng.choice(replay.view.legal_moves))
        replay.end_practice()
        replay.go_to(replay.length)
        assert (replay.view.seats, replay.view.dealer) == (table.view.seats, table.view.dealer)
