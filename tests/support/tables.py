"""Random rules and random play, for property tests of the table."""

from collections import Counter
from contextlib import suppress
from functools import partial

from hypothesis import strategies as st

from blackjack import BadRules, Rules, Seat, Table
from blackjack.moves import nearest_bet
from blackjack.seating import why_not_side_bets
from blackjack.settings import SETTINGS, Affects
from blackjack.side_bets import offered

RATIOS = ["1:1", "6:5", "3:2", "2:1", "7:3", "10:1"]


def random_value(setting, rng):
    if setting.key == "decks" and rng.random() < 0.5:
        return 1  # It is shuffled soonest, and can run out.
    if setting.kind == "number":
        return rng.randint(setting.lowest, setting.highest)
    values = {
        "switch": [False, True],
        "choice": list(setting.choices),
        "ratio": RATIOS,
        "percent": ["random", "random", 50, "2/3", 90],
        "pays": ["off", setting.example],
    }
    return rng.choice(values[setting.kind])


def random_rules(rng, **fixed):
    """Every declared setting at random, but for the limits and those that are `fixed`."""
    varied = [setting for setting in SETTINGS.values() if setting.affects is not Affects.LIMITS]
    for _ in range(100):
        values = {setting.key: random_value(setting, rng) for setting in varied}
        values["hole_card"] |= values["peek"] != "never"
        with suppress(BadRules):  # Those that are fixed may contradict the others.
            return Rules().changed(values | fixed)
    raise AssertionError(f"No rules go with {fixed}.")


RULES = st.randoms(use_true_random=False).map(random_rules)
BALANCES = st.lists(st.sampled_from([500, 1250, 3333, 100_000]), min_size=1, max_size=6)


@st.composite
def tables(draw):
    seats = [Seat(f"P{index}", cents) for index, cents in enumerate(draw(BALANCES))]
    for index in draw(st.sets(st.integers(0, len(seats) - 1), max_size=3)):
        seats[index] = Seat("Owner", seats[0].balance_cents, owner=1)
    return Table(draw(RULES), seats, seed=draw(st.integers(0, 10**6)))


def random_bets(table, rng):
    """Legal bets, after buying in for the broke; some seats sit out."""
    for index in range(len(table.view.seats)):
        if table.view.seats[index].balance_cents < table.rules.min_bet * 100:
            table.buy_in(index)
    bets = [nearest_bet(table.rules, rng.randint(1, 60), s.balance_cents) for s in table.view.seats]
    certain = rng.randrange(len(bets))
    return [bet if index == certain or rng.random() < 0.85 else 0 for index, bet in enumerate(bets)]


def random_deal(table, rng):
    """`table.deal`, ready to call: with side bets, shared balances and any seat first."""
    bets, side_bets, spent = random_bets(table, rng), [], Counter()
    for index, seat in enumerate(table.view.seats):
        purse = (seat.owner, seat.owner or index)
        left = seat.balance_cents - spent[purse]
        bet = bets[index] = bets[index] and nearest_bet(table.rules, bets[index], left)
        stakes = {side: rng.randint(0, bet) for side in offered(table.rules)}
        side_bets.append({} if why_not_side_bets(table.rules, stakes, bet, left) else stakes)
        spent[purse] += 100 * (bet + sum(side_bets[-1].values()))
    return partial(table.deal, *bets, side_bets=side_bets, first_seat=rng.randrange(len(bets)))


def random_move(view, rng):
    legal = view.legal_moves
    return "split" if "split" in legal and rng.random() < 0.7 else rng.choice(legal)


def finish_round(table, rng):
    steps = table.play_on()
    while table.view.turn:
        steps += table.act(random_move(table.view, rng))
    return steps
