import json
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import (
    BlackjackError,
    Move,
    Phase,
    RoundRecord,
    Rules,
    Table,
    Unseen,
    hi_lo,
    narrate,
    replay,
)
from blackjack.cards import DECK
from blackjack.events import CardDealt, HoleTurned, Shuffled
from tests.support.tables import RULES, finish_round, random_bets, random_deal, random_move, tables

CHANCE = st.integers(0, 10**6).map(random.Random)
few = settings(max_examples=30)


def in_hand(seats):
    """All the players' money, counting a shared balance once."""
    return sum(
        {(s.owner, s.owner or index): s.balance_cents for index, s in enumerate(seats)}.values()
    )


def face_up(view):
    hands = (played.hand.cards for seat in view.seats for played in seat.hands)
    return [*view.dealer.hand.cards, *(card for cards in hands for card in cards)]


@few
@given(tables(), CHANCE)
def test_money_is_conserved_and_no_balance_goes_below_zero(table, rng):
    for _ in range(6):
        deal = random_deal(table, rng)
        money = table.view.house_net_cents + in_hand(table.view.seats)
        for step in deal() + finish_round(table, rng):
            seats = step.view.seats
            staked = 0 if step.view.between_rounds else sum(seat.staked_cents for seat in seats)
            assert step.view.house_net_cents + staked + in_hand(seats) == money
            assert all(type(s.balance_cents) is int and s.balance_cents >= 0 for s in seats)


@few
@given(tables(), CHANCE)
def test_cards_are_conserved_and_the_count_is_of_those_that_were_seen(table, rng):
    decks, seen = table.rules.decks, []
    for _ in range(8):
        on_table = []
        for step in random_deal(table, rng)() + finish_round(table, rng):
            for event in step.events:
                if isinstance(event, Shuffled):
                    seen = list(on_table) if event.mid_round else []
                elif isinstance(event, CardDealt | HoleTurned) and event.card:
                    seen.append(event.card)
                    on_table.append(event.card)
            view = step.view
            assert Counter(face_up(view)) == Counter(on_table)
            assert view.unseen == Unseen.after(decks, seen)
            assert view.unseen.running_count == hi_lo(seen)
            assert view.unseen.total == view.shoe.left + view.dealer.cards.count(None)


@few
@given(tables(), CHANCE)
def test_an_illegal_move_or_bet_changes_nothing(table, rng):
    before = table.save()
    for bet in (4, 51, -5, 7.5, "10", True):
        with pytest.raises(BlackjackError):
            table.deal(*[5] * (len(table.view.seats) - 1), bet)
    assert table.save() == before
    random_deal(table, rng)()
    while True:
        before = table.save()
        for move in {*Move, "fold"} - set(table.view.legal_moves):
            with pytest.raises(BlackjackError):
                table.act(move)
        assert table.save() == before
        if not table.view.turn:
            break
        table.act(random_move(table.view, rng))


@few
@given(RULES, st.integers(1, 6), CHANCE)
def test_the_view_never_depends_on_the_hole_card_or_the_order_to_come(rules, seats, rng):
    cards = rng.sample(DECK * rules.decks, 52 * rules.decks)
    rules, hole, other = rules.changed(hole_card=True), 2 * seats + 1, list(cards)
    other[hole], other[-1] = other[-1], other[hole]
    twins = [Table.stacked(order, rules, list("ABCDEF"[:seats])) for order in (cards, other)]
    steps = [twin.deal(*[10] * seats) for twin in twins]
    while True:
        for one, two in zip(*steps, strict=False):
            # A peek that finds a natural ends the round in front of everyone.
            if Phase.DEALER in (one.view.phase, two.view.phase) or one.view.shoe.left == 0:
                return
            assert (one, narrate(one)) == (two, narrate(two))
        assert twins[0].undo_label == twins[1].undo_label
        move = random_move(twins[0].view, rng)
        steps = [twin.act(move) for twin in twins]


@few
@given(tables(), CHANCE)
def test_undo_reaches_the_state_before_and_redo_the_state_after(table, rng):
    for _ in range(5):
        deal = random_deal(table, rng)
        table.clear()
        before = table.view
        steps = deal() + finish_round(table, rng)
        after, record = table.view, table.record
        for expected in reversed((before, *(step.view for step in steps[:-1]))):
            assert same_but_for_the_stop_card(table.undo()[0].view, expected)
        assert table.undo_label is None
        table = Table.restore(json.loads(json.dumps(table.save())))
        for step in steps:
            (redone,) = table.redo()
            assert redone.events == step.events
            assert same_but_for_the_stop_card(redone.view, step.view)
        assert (table.view, table.record, table.redo_label) == (after, record, None)


def same_but_for_the_stop_card(one, two):
    """It may not be moved once cards have been shown and taken back."""
    return replace(one, shoe=replace(one.shoe, stop_card_movable=two.shoe.stop_card_movable)) == two


@few
@given(RULES, CHANCE)
def test_playing_on_after_undo_deals_the_same_cards_across_an_unseeded_shuffle(rules, rng):
    table = Table(rules.changed(decks=1), list("ABCDEF"))
    for _ in range(4):
        bets = random_bets(table, rng)
        table.deal(*bets)
        finish_round(table, rng)
        first, following = table.record, table.copy()
        while table.undo_label:
            table.undo()
        table.deal(*bets)
        for move in first.moves:
            table.act(move)
        assert table.record == first
        assert table.view.unseen == following.view.unseen


@few
@given(tables(), CHANCE)
def test_every_round_survives_the_round_file(table, rng):
    for _ in range(5):
        random_deal(table, rng)()
        finish_round(table, rng)
        record = RoundRecord.from_line(table.record.to_line())
        assert record == table.record
        played = [seat for seat in table.view.seats if seat.hands]
        for again, seat in zip(replay(record)[-1].view.seats, played, strict=True):
            assert again == replace(seat, owner=again.owner)  # Its other seats may have sat out.


@pytest.mark.parametrize("reshuffle", ["at_stop_card", "after_round", "every_round"])
def test_one_deck_with_six_splitting_seats_never_hangs(reshuffle):
    rules = Rules(
        decks=1, max_splits=7, resplit_aces=True, hit_split_aces=True, starting_bank=10**6
    )
    table = Table(rules.changed(reshuffle=reshuffle), list("ABCDEF"), seed=5)
    most_cards = 0
    for _ in range(40):
        table.deal(*[5] * 6)
        for _ in range(200):
            if not table.view.turn:
                break
            table.act(next(m for m in ("decline", "split", "hit") if m in table.view.legal_moves))
        assert table.view.phase is Phase.SETTLED
        most_cards = max(most_cards, len(table.record.cards))
    assert most_cards > 30
