"""A run is cut into blocks of rounds, each with random numbers of its own.

The cut does not depend on the number of jobs, so a seed gives one result whoever plays them.
"""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack.cards import DECK
from blackjack.simulation.counts import Ints
from blackjack.simulation.outcomes import empty_tally
from blackjack.simulation.rounds import Rounds
from blackjack.simulation.shoes import OnTable, Shoes

MAX_TABLES = 45_000
"""How many are played side by side. More would spare NumPy calls, at the cost of memory."""
SMALLEST_BLOCK, LARGEST_BLOCK = 5_000_000, 50_000_000
"""In rounds times seats. Each block has a cost of its own, and each is played by one process."""
ENOUGH_BLOCKS = 16
CARDS_TO_A_HAND = 2.7
WARM_UP_CARDS, WARM_UP_ROUNDS = 200, 8


class Block(NamedTuple):
    seed: int
    number: int
    rounds: int
    same_shoes: bool = False
    """The random numbers of each shoe must not depend on how those before it were played."""


class Played(NamedTuple):
    """A round at each of some tables."""

    tables: Ints
    cells: Ints


def cut_into_blocks(rounds: int, seats: int, seed: int, same_shoes: bool = False) -> list[Block]:
    count = 1  # A power of two shares out evenly on most machines.
    while count < ENOUGH_BLOCKS and 2 * count * SMALLEST_BLOCK <= rounds * seats:
        count *= 2
    count = max(count, math.ceil(rounds * seats / LARGEST_BLOCK))
    size, larger = divmod(rounds, count)
    return [Block(seed, number, size + (number < larger), same_shoes) for number in range(count)]


def play_block(rounds: Rounds, block: Block) -> Iterator[Ints]:
    """Tallies that add up to the block's rounds, one for each time that all tables shuffle.

    High and low counts come late in a shoe, so stopping every table after so many rounds would
    favour the early ones. Shoes are taken whole instead, and only the very last is cut short.
    """
    rng = np.random.Generator(np.random.SFC64([block.number, block.seed]))
    rules, left = rounds.setup.rules, block.rounds
    cards = rules.decks * len(DECK)
    cards_in_a_round = CARDS_TO_A_HAND * (rounds.setup.seats + 1)
    rounds_in_a_shoe = 0.7 * cards / cards_in_a_round
    if rules.reshuffle == "every_round":
        rounds_in_a_shoe = 1
    passes = math.ceil(left / rounds_in_a_shoe / MAX_TABLES)
    on_table = OnTable.nothing(math.ceil(left / rounds_in_a_shoe / passes))
    if rules.reshuffle == "at_stop_card":
        # Most shoes begin in mid-round, but a table's first does not, and so is not counted.
        for _ in range(math.ceil(WARM_UP_CARDS / cards)):
            on_table = _warm_up(rounds, on_table, rng, round(cards_in_a_round))
    seeds = np.random.SeedSequence([block.number, block.seed])
    while left:
        if block.same_shoes:
            rng = np.random.Generator(np.random.SFC64(*seeds.spawn(1)))
        else:
            on_table = on_table.at(slice(math.ceil(1.02 * left / rounds_in_a_shoe)))
        played, on_table = play_shoes(rounds, on_table, rng)
        dealt = sum(len(part.cells) for part in played)
        rounds_in_a_shoe = max(1, dealt / len(on_table.tables))
        cells = [part.cells for part in played] if dealt <= left else _first_rounds(played, left)
        left -= min(dealt, left)
        tally = empty_tally(rounds.setup.counts)
        for some in cells:
            tally += np.bincount(some, minlength=tally.size).reshape(tally.shape)
        yield tally


def _first_rounds(played: list[Played], wanted: int) -> list[Ints]:
    """So many cells: all those of the first tables, and the earliest of the next."""
    tables, cells = map(np.concatenate, zip(*played, strict=True))
    last = int(np.searchsorted(np.bincount(tables).cumsum(), wanted))
    whole = cells[tables < last]
    return [whole, cells[tables == last][: wanted - len(whole)]]


def play_shoes(
    rounds: Rounds, on_table: OnTable, rng: np.random.Generator
) -> tuple[list[Played], OnTable]:
    """A shoe at each table: the rounds in order, and the cards out when the stop card came."""
    played, unfinished = _play_out(rounds, Shoes(rounds.setup, on_table, rng))
    if rounds.setup.rules.reshuffle == "at_stop_card":
        return played, unfinished
    while unfinished.sizes.any():  # A shoe ran dry: its last round ends with the discards.
        refilled = Shoes(rounds.setup, unfinished.at(np.flatnonzero(unfinished.sizes)), rng)
        more, unfinished = _play_out(rounds, refilled)
        played += more
    return played, on_table


def _warm_up(
    rounds: Rounds, on_table: OnTable, rng: np.random.Generator, round_size: int
) -> OnTable:
    """Only what is on the table at the stop card matters, so only the last rounds are played."""
    shoes = Shoes(rounds.setup, on_table, rng)
    cards = WARM_UP_ROUNDS * round_size + rng.integers(round_size, size=shoes.width)
    return _play_out(rounds, shoes, np.maximum(shoes.stops - cards, 0))[1]


def _play_out(
    rounds: Rounds, shoes: Shoes, first_rows: Ints | int = 0
) -> tuple[list[Played], OnTable]:
    played, width = [], shoes.width
    places: Ints = np.arange(width) + first_rows * width
    tables = shoes.tables
    stops = np.arange(width) + shoes.stops * width
    broken_places, broken_sizes = np.zeros(width, np.intp), np.zeros(width, np.intp)
    # At one seat splits are rare and take many steps, so those of two rounds are played together.
    turns = itertools.cycle([False, rounds.setup.seats == 1])
    while places.size:
        cells, after, put_off = rounds.play(shoes, places, put_off_splits=next(turns))
        after[put_off] = places.take(put_off)
        going_on = after < stops
        going_on[put_off] = True
        whole = np.ones(len(places), np.bool_)
        whole[put_off] = False
        if going_on.all():
            played.append(Played(tables[whole], cells[whole]))
            places = after
            continue
        last = np.flatnonzero(~going_on)
        columns = places.take(last) % width
        overran = after.take(last) // width > shoes.ends.take(columns)
        broken, columns = last[overran], columns[overran]
        broken_places[columns] = places.take(broken)
        broken_sizes[columns] = shoes.ends.take(columns) - places.take(broken) // width
        whole[broken] = False
        played.append(Played(tables[whole], cells[whole]))
        more = going_on.nonzero()[0]
        places, stops, tables = after.take(more), stops.take(more), tables.take(more)
    void = np.flatnonzero(broken_sizes == shoes.size)  # Every card is on the table.
    played.append(Played(shoes.tables.take(void), rounds.even_cells(shoes, void)))
    broken_sizes[void] = 0
    return played, shoes.on_table(broken_places, broken_sizes)
