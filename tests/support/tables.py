"""Random rules and random play, for property tests of the table."""

from hypothesis import strategies as st

from blackjack import Rules, Seat, Table
from blackjack.moves import nearest_bet
from blackjack.settings import SETTINGS

RATIOS = st.sampled_from(["1:1", "6:5", "3:2", "2:1", "7:3", "10:1"])
RULES = st.builds(
    Rules,
    decks=st.sampled_from([1, 1, 1, 2, 6, 8]),
    max_splits=st.integers(0, 7),
    blackjack_pays=RATIOS,
    insurance_pays=RATIOS,
    **{key: st.booleans() for key, s in SETTINGS.items() if s.kind == "switch"},
    **{key: st.sampled_from(list(s.choices)) for key, s in SETTINGS.items() if s.choices},
)
BALANCES = st.lists(st.sampled_from([500, 1250, 3333, 100_000]), min_size=1, max_size=6)


@st.composite
def tables(draw):
    seats = [Seat(f"P{index}", cents) for index, cents in enumerate(draw(BALANCES))]
    return Table(draw(RULES), seats, seed=draw(st.integers(0, 10**6)))


def random_bets(table, rng):
    """Legal bets, after buying in for the broke; some seats sit out."""
    for index, seat in enumerate(table.view.seats):
        if seat.balance_cents < table.rules.min_bet * 100:
            table.buy_in(index)
    bets = [nearest_bet(table.rules, rng.randint(1, 60), s.balance_cents) for s in table.view.seats]
    certain = rng.randrange(len(bets))
    return [bet if index == certain or rng.random() < 0.85 else 0 for index, bet in enumerate(bets)]


def random_move(view, rng):
    legal = view.legal_moves
    return "split" if "split" in legal and rng.random() < 0.7 else rng.choice(legal)


def finish_round(table, rng):
    steps = table.play_on()
    while table.view.turn:
        steps += table.act(random_move(table.view, rng))
    return steps
