"""The simulator is a second copy of the rules. These tests hold it to the first, round by round.

They note each shoe that the simulator draws, deal the same cards with the same stop card at a real
table, and compare the count at every bet and the cents that every round wins.
"""

import math
import random
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
import pytest

from blackjack import RULE_SETS, Move, Rules, Seat
from blackjack.analysis import index_move, strategy_chart
from blackjack.cards import DECK
from blackjack.counting import cards_left
from blackjack.index_plays import IndexPlay
from blackjack.journal import Journal
from blackjack.shoe import RandomShuffler, Shoe, Shuffle
from blackjack.simulation import Setup, blocks, shoes
from blackjack.simulation.counts import KINDS, kind_of
from blackjack.simulation.outcomes import OUTCOMES, cents_won
from blackjack.simulation.playbook import Playbook
from blackjack.simulation.rounds import Rounds
from blackjack.simulation.strategies import playbook_for
from blackjack.systems import HILO, SYSTEMS, CountingSystem
from tests.support.tables import random_rules


class NotedShuffler(RandomShuffler):
    """The real rules of the stop card, over shoes that the simulator drew."""

    def __init__(self, rules, noted):
        super().__init__(rules)
        self.noted = iter(noted)

    def shuffle(self, number, on_table):
        rest = cards_left(self.rules.decks, on_table)
        if not rest:
            return Shoe.of((), number)
        kept, kinds, stop_fraction = next(self.noted, ([], [], 1))
        if kinds:  # Or else the last round is over, and this shoe is never dealt from.
            assert kept == [kind_of(card) for card in on_table]
        piles = defaultdict(list)
        for card in rest:
            piles[kind_of(card)].append(card)
        drawn = [piles[kind].pop() for kind in kinds]
        self.shuffles[number] = Shuffle((), stop_fraction)
        return Shoe.of(drawn + [card for pile in piles.values() for card in pile], number)


def simulated(setup, playbook, tables, passes, seed, monkeypatch):
    """For each table: the shoes it had, and the tally's cell for each of its rounds."""
    noted, cells = defaultdict(list), defaultdict(list)

    def noting(*arguments):
        made = shoes.Shoes(*arguments)
        cards = made.cards
        for column, table in enumerate(made.tables):
            kinds, kept = cards[: made.ends[column], column].tolist(), made.kept[column]
            if kept and setup.rules.reshuffle == "every_round":
                # No shuffle at all: a long round had more of the same shoe drawn.
                assert noted[table].pop()[1] == kinds[:kept]
                kept = 0
            noted[table].append((kinds[:kept], kinds[kept:], made.stop_fractions[column]))
        return made

    monkeypatch.setattr(blocks, "Shoes", noting)
    rounds, rng = Rounds(setup, playbook), np.random.default_rng(seed)
    on_table = shoes.OnTable.nothing(tables)
    for _ in range(passes):
        played, on_table = blocks.play_shoes(rounds, on_table, rng)
        for part in played:
            for table, cell in zip(*part, strict=True):
                cells[table].append(int(cell))
    return [(noted[table], cells[table]) for table in range(tables)]


def compare(setup, playbook, tables, passes, seed, monkeypatch, chooser=None):
    """Assert that both agree. Returns how often things of note happened."""
    rules, happened = setup.rules, Counter()
    others = chooser or strategy_chart(rules).move
    system, counts = setup.counting_system, setup.counts

    def player(position):
        count = system.count(position.unseen, rules.decks)
        if callable(setup.strategy):
            return setup.strategy(position, max(counts[0], min(count, counts[-1])))
        return (
            others(position) if setup.strategy == "basic" else index_move(position, system, count)
        )

    seats = tuple(Seat(str(number), 10**12) for number in range(setup.seats))
    for noted, cells in simulated(setup, playbook, tables, passes, seed, monkeypatch):
        journal = Journal.at_new_shoe(rules, seats, NotedShuffler(rules, noted))
        for cell in cells:
            count = system.count(journal.now.unseen, rules.decks)
            bet = setup.bet(count)
            journal.start((rules.min_bet,) * (setup.seats - 1) + (bet or rules.min_bet,))
            while journal.now.in_progress:
                if position := journal.now.open_position:
                    move = (player if journal.now.turn.seat == setup.seats - 1 else others)(
                        position
                    )
                    assert position.why_not(move) is None
                    journal.decide(move)
                else:
                    journal.go_on()
            now, (row, outcome) = journal.now, divmod(cell, OUTCOMES)
            assert counts[row] == max(counts[0], min(count, counts[-1]))
            assert cents_won(rules, bet * 100)[outcome] == (now.seats[-1].net_cents if bet else 0)
            happened.update(journal.moves)
            happened.update(rounds=1, shuffles=len(now.shuffles), void=now.void)
            happened.update(twice_shuffled=len(now.shuffles) > 1)
            happened.update(charlies=sum(played.charlie for played in now.seats[-1].hands))
            happened[f"{len(now.seats[-1].hands)} hands"] += 1
    return happened


def random_setup(rng):
    return Setup(
        random_rules(rng),
        strategy=rng.choice(["basic", "hilo", "hilo"]),
        ramp={-2: 0} | {count: rng.randint(5, 50) for count in range(-1, 5)},
        seats=rng.choice([1, 1, 2, 3, rng.randint(4, 6)]),
        stop_card=rng.choice([None, 0.5, 0.9]),
    )


def tables_for(setup, cards, passes):
    """How many tables it takes to deal about so many cards."""
    per_shoe = 3 * setup.seats + 3 if setup.rules.reshuffle == "every_round" else 0
    return max(2, cards // passes // (per_shoe or 40 * setup.rules.decks))


@pytest.mark.parametrize("seed", range(6))
def test_every_round_is_equal_under_random_rules(seed, monkeypatch):
    setup = random_setup(random.Random(seed))
    playbook = playbook_for(setup)
    happened = compare(setup, playbook, tables_for(setup, 1500, 3), 3, seed, monkeypatch)
    assert happened["rounds"] > 50


@pytest.mark.parametrize("reshuffle", ["at_stop_card", "after_round"])
def test_a_counter_plays_alike_through_shuffles_in_mid_round(reshuffle, monkeypatch):
    setup = Setup(
        RULE_SETS["house"].changed(decks=1, reshuffle=reshuffle), strategy="hilo", seats=4
    )
    happened = compare(setup, playbook_for(setup), 20, 4, 1, monkeypatch)
    assert happened["shuffles"] > 5
    assert all(happened[move] for move in (Move.INSURE, Move.SURRENDER, Move.SPLIT, Move.DOUBLE))


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [
        ({"early_surrender": "any"}, (Move.KEEP, Move.SURRENDER, Move.INSURE)),
        ({"early_surrender": "not_ace", "peek": "ace_and_ten", "surrender": False}, (Move.KEEP,)),
        ({"early_surrender": "not_ace", "peek": "never", "hole_card": False}, ("shuffles",)),
        ({"charlie": 5}, ("charlies",)),
        ({"charlie": 6, "peek": "never", "hole_card": False}, ("charlies",)),
    ],
)
def test_every_round_is_equal_under_casino_rules(settings, wanted, monkeypatch):
    setup = Setup(Rules(decks=1).changed(settings), strategy="hilo", seats=2)
    happened = compare(setup, playbook_for(setup), 40, 4, 1, monkeypatch)
    assert all(happened[each] for each in wanted)


def by_the_cards(position, count):
    """Goes by all that a strategy may, and at every count."""
    hand, moves = position.hand, [m for m in position.legal_moves if "ace" not in m]
    cards = math.prod(card.value for card in hand.cards) if len(hand.cards) == 2 else hand.total
    return moves[(cards + hand.is_soft + position.up.value + count) % len(moves)]


@pytest.mark.parametrize(
    "system",
    [
        *(SYSTEMS[name] for name in ("ko", "red_7", "halves")),
        replace(SYSTEMS["omega_2"], rounding="truncate"),
        replace(HILO, rounding="nearest"),
        CountingSystem("Tens", (4,) * 9 + (-9,)),
    ],
    ids=lambda system: system.name,
)
def test_every_round_is_equal_with_other_systems(system, monkeypatch):
    plays = [("16", "T", Move.STAND, 0), ("any", "A", Move.INSURE, 2), ("12", "4", Move.STAND, -2)]
    system = replace(system, best=0, indexes=[IndexPlay.of(*play) for play in plays])
    setup = Setup(Rules(decks=2), system=system, seats=2)
    assert compare(setup, playbook_for(setup), 8, 3, 1, monkeypatch)["shuffles"] > 5


def test_every_round_is_equal_with_a_strategy_function(monkeypatch):
    setup = Setup(Rules(decks=1, early_surrender="any"), strategy=by_the_cards, system="ko")
    happened = compare(setup, playbook_for(setup), 20, 4, 1, monkeypatch)
    assert all(happened[move] for move in (Move.INSURE, Move.KEEP, Move.SPLIT, Move.DOUBLE))


@pytest.mark.parametrize(("stop_card", "in_front"), [(None, 234), (0.5, 156)])
def test_the_rules_place_the_stop_card_unless_the_setup_does(stop_card, in_front):
    setup = Setup(Rules(penetration=75), stop_card=stop_card)
    made = shoes.Shoes(setup, shoes.OnTable.nothing(20), np.random.default_rng(1))
    assert set(made.stops) == {in_front}


def reckless(position):
    """Uses up cards as no chart would, to reach what is otherwise once in a billion rounds."""
    wanted = [Move.SPLIT, Move.HIT, Move.STAND, Move.DECLINE, Move.KEEP]
    if position.hand.total in (11, 13):
        wanted.insert(1, Move.DOUBLE)
    return next(move for move in wanted if position.why_not(move) is None)


def stack_with(monkeypatch, decks, kind, share):
    """Make the simulator's shoes begin with many cards of one kind."""
    later_kinds = decks * sum(kind_of(card) > KINDS.index(kind) for card in DECK)
    fair = shoes.random_below

    def unfair(limit, size, rng):
        favoured = (rng.random(size) < share) & (limit > later_kinds + 8)
        return np.where(favoured, later_kinds, fair(limit, size, rng))

    monkeypatch.setattr(shoes, "random_below", unfair)


@pytest.mark.parametrize("seed", [0, 1, 4, 7])
def test_long_chains_of_splits_are_equal(seed, monkeypatch):
    rules = random_rules(random.Random(seed), decks=4, max_splits=seed)
    setup = Setup(rules.changed(reshuffle="every_round", resplit_aces=seed > 3), seats=2)
    stack_with(monkeypatch, 4, KINDS[-1 - seed % 2], 0.6)
    happened = compare(
        setup, Playbook.compile(setup.rules, reckless), 40, 1, 0, monkeypatch, reckless
    )
    assert happened[f"{seed + 1} hands"] or not (seed % 2 or setup.rules.resplit_aces)


@pytest.mark.parametrize("reshuffle", ["at_stop_card", "after_round", "every_round"])
def test_a_round_that_takes_every_card_is_void(reshuffle, monkeypatch):
    setup = Setup(Rules(decks=1, max_splits=7, reshuffle=reshuffle), seats=6)
    stack_with(monkeypatch, 1, KINDS[-2], 0.97)
    happened = compare(
        setup, Playbook.compile(setup.rules, reckless), 6, 8, 0, monkeypatch, reckless
    )
    assert happened["void"]
    assert happened["twice_shuffled"] or reshuffle != "at_stop_card"
