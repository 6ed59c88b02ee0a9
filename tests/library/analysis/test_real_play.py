"""Whatever a real table deals, the advice is legal and the numbers are sound."""

import pickle
import random

import pytest

from blackjack import Move, Seat, Table
from blackjack.analysis import Level, grade, odds, recommend, strategy_chart
from blackjack.moves import ACE_MOVES, nearest_bet
from tests.library.analysis.positions import at
from tests.support.tables import random_rules


def decisions(seed, rounds):
    """Careless play by players who are short of money, deep into each shoe."""
    rng = random.Random(seed)
    rules = random_rules(rng)
    table = Table(rules, seed=seed)
    for _ in range(rounds):
        seats = [Seat(name, rng.choice([1000, 1500, 2000, 3000, 10**5])) for name in "ABC"]
        table.seat_players(seats)
        if table.view.shoe.stop_card_movable:
            table.place_stop_card(0.9)
        table.deal(*(nearest_bet(rules, 10, seat.balance_cents) for seat in seats))
        while position := table.view.position:
            yield position
            legal = position.legal_moves
            table.act(Move.SPLIT if Move.SPLIT in legal else rng.choice(legal))


def assert_sound(position):
    legal, found = position.legal_moves, odds(position)
    assert set(found.values) == set(legal) - set(ACE_MOVES)
    most = 2 * (position.rules.max_splits + 1)
    assert all(type(v) is float and abs(v) <= most + 1e-9 for v in found.values.values())
    assert found.best_value >= max(found.values.values()) - 1e-9
    for chance in (found.bust_chance, found.dealer_bust_chance, found.dealer_natural_chance):
        assert type(chance) is float
        assert 0 <= chance <= 1
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("seed", range(5))
def test_advice_is_legal_and_sound(seed):
    for position in decisions(seed, rounds=25):
        assert_sound(position)
        for level in Level:
            move = recommend(position, level)
            assert move in position.legal_moves
            assert not grade(position, move, level).mistake
        assert grade(position, odds(position).best, Level.CHART).cost == 0
        chart = strategy_chart(position.rules)
        if cell := chart.cell(position):
            assert cell.column in chart.to_dict()[cell.section][cell.row]


@pytest.mark.parametrize("seed", range(40))
def test_the_last_few_cards_give_sound_numbers(seed):
    rng = random.Random(seed)
    rules, pair = random_rules(rng), rng.choice("A589T")
    hand = rng.choice([f"{pair} {pair}", f"{pair} 6 2"])
    unseen = " ".join(rng.choices(f"A379TT{pair}{pair}", k=rng.randint(1, 6)))
    balance = rng.choice([None, 0, 100, 300])
    position = at(hand, rng.choice("A6T"), rules, unseen=unseen, balance_cents=balance)
    assert_sound(position)
